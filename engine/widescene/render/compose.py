"""Lays out a scene through a view."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import floor

from pygame import Rect

from ..camera import GROUND, View, whole
from ..model.art import Clip, Facing
from ..model.loaded import LoadedPlane, LoadedProp
from ..space import Box, Point, lerp
from ..stage import Stage
from .tableau import Stamp, Tableau


@dataclass(frozen=True, slots=True)
class _Body:
    """A prop or actor as it stands in this frame."""

    thing: LoadedProp
    at: Point
    clip: Clip
    flip: bool
    seconds: float


def compose(stage: Stage, view: View, *, with_player: bool = True) -> Tableau:
    facts, scenery, scene = stage.facts, stage.scenery, stage.scenery.scene
    bodies = [
        _Body(prop, prop.at, *prop.sprite.clip("idle", Facing()), scenery.seconds)
        for prop in facts.props()
    ]
    head = None
    for actor in facts.actors():
        figure = scenery.figure(actor.key)
        at = lerp(figure.before, figure.at, stage.between)
        clip, flip = actor.sprite.clip(figure.pose, figure.facing)
        if with_player or actor.key != facts.state.player:
            bodies.append(_Body(actor, at, clip, flip, figure.posed_for))
        if stage.speech and stage.speech.actor == actor.key:
            # Under a turned camera the head may not be the highest part, so take the whole body.
            top = at[1] - clip.height * scene.scale_of(actor, at[1])
            head = min(view.to_window(at), view.to_window((at[0], top)), key=lambda end: end[1])
    bodies.sort(key=lambda body: (body.thing.layer, body.at[1], body.thing.order))

    stamps = [each for plane in scene.planes if not plane.front for each in _tiles(plane, view)]
    cover = view.cover
    for body in bodies:
        surface = body.clip.frame_at(body.seconds).surface
        rect = _standing(body.at, surface.size, scene.scale_of(body.thing, body.at[1]), view)
        if rect.colliderect(cover):
            thing = body.thing if facts.clickable(body.thing) else None
            stamps.append(Stamp(surface, rect, body.flip, thing))
    stamps += [each for plane in scene.planes if plane.front for each in _tiles(plane, view)]
    return Tableau(scene, view, tuple(stamps), tuple(facts.hotspots()), head)


def _standing(at: Point, size: Point, scale: float, view: View) -> Rect:
    """Its size is rounded apart from its place, so that a walker does not pulse by a pixel."""
    k = view.magnification
    width, height = (max(1, whole(side * scale * k)) for side in size)
    scroll_x, scroll_y = view.scroll(GROUND)
    left, bottom = whole(at[0] * k - width / 2), whole(at[1] * k)
    return Rect(left - scroll_x, bottom - height - scroll_y, width, height)


def _tiles(plane: LoadedPlane, view: View) -> Iterator[Stamp]:
    """Neighbours round the edge that they share alike, so no seam opens between them."""
    surface, k = plane.picture.surface, view.magnification
    seen, scroll, cover = view.visible(plane.parallax), view.scroll(plane.parallax), view.cover
    for tile in product(*(_copies(plane, seen, axis) for axis in (0, 1))):
        (left, right), (top, bottom) = (
            [whole((plane.at[i] + n * surface.size[i]) * k) - scroll[i] for n in (copy, copy + 1)]
            for i, copy in enumerate(tile)
        )
        rect = Rect(left, top, right - left, bottom - top)
        if rect.colliderect(cover):
            yield Stamp(surface, rect)


def _copies(plane: LoadedPlane, seen: Box, axis: int) -> range:
    """Which copies of a plane are in view along one axis. Copy 0 is the one at `at`."""
    if not plane.repeat[axis]:
        return range(1)
    side = plane.picture.surface.size[axis]
    first, last = (floor((edge - plane.at[axis]) / side) for edge in (seen[axis], seen[axis + 2]))
    return range(first, last + 1)
