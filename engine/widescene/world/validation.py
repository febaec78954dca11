"""Calls the author's functions of the story early, so that a fault in one can still be rolled back.

Otherwise a `when=` or a label that fails for the new state would only fail while drawing a frame.
"""

from ..model.loaded import Body, Interactable
from ..space import Box
from .queries import WorldQueries


def validate_derived(queries: WorldQueries) -> None:
    """Evaluate every derived value near the player. Raises `Fault` if one fails."""
    story, scene = queries.story, queries.scene
    near = queries.around(queries.player.at if scene.has_player else scene.spawn)
    list(queries.areas(object, near))  # evaluates the `when=` of every kind of area
    for kind in (scene.planes, scene.insets):
        for each in kind:
            each.when(story)
    for thing in queries.within(near):
        validate_appearance(queries, thing)
    for actor in queries.cast_here().values():
        at = queries.body(actor).at
        if near.touches(Box(*at, *at)) and queries.exists(actor):
            validate_appearance(queries, actor)
    for item in queries.player.inventory:
        queries.adventure.items[item].label_in(story)
    queries.music_and_ambience()


def validate_appearance(queries: WorldQueries, thing: Interactable) -> None:
    """Evaluate a thing's label and pose."""
    story = queries.story
    thing.label_in(story)
    if isinstance(thing, Body) and thing.pose:
        thing.pose(story)
