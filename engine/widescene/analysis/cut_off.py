"""Warns of scripted things whose default stand point the player can never walk to."""

from collections.abc import Iterator

from ..model.loaded import LoadedAdventure, Target
from ..space import Box
from ..world import Facts, walks
from .calls import ScriptCalls
from .motion import entries_of
from .warning import CheckWarning


def check_cut_off(adventure: LoadedAdventure, calls: ScriptCalls) -> Iterator[CheckWarning]:
    """A stand point that the author gave, or an exit's, is left to `places`."""
    facts = Facts(adventure)
    for scene in adventure.scenes.values():
        if not scene.has_player or scene.bounds != scene.box or scene.ground.cells.all():
            continue
        entries = [Box.around([scene.spawn]), *entries_of(scene, adventure, calls)]
        if any(each.size != (0, 0) for each in entries) or not scene.ground.cells.any():
            continue
        starts = {scene.ground.nearest(each.centre) or each.centre for each in entries}
        facts.state.scene = facts.player.scene = scene.name
        things: list[Target] = [
            *(each for each in scene.props if facts.clickable(each) and each not in calls.moved),
            *(each for each in scene.hotspots if each.name in scene.verbs and not each.to),
        ]
        for thing in (each for each in things if each.stand is None and not each.afloat):
            x, y = walks.stand_point(facts, thing)
            if not any(scene.ground.joins(each, (x, y)) for each in starts):
                yield CheckWarning(
                    f"the player can never act on {thing.name!r}: the ground nearest to it, "
                    f"({x:g}, {y:g}), is cut off from every way into the scene; give it a stand=",
                    thing.where,
                )
