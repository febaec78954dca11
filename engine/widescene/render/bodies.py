"""Poses actors and props for a frame, and places them in a view."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from operator import itemgetter

from ..assets.images import Animation, Image
from ..media import Rect
from ..model.loaded import Body, LoadedActor, LoadedPlane, LoadedProp
from ..space import Box, Point, add_points
from ..stage import CameraView, SpriteView, Stage
from ..world import verbs
from .draw_list import SpriteItem
from .parallax import LayerTransform
from .styles import resolve_style

DraggedProp = tuple[LoadedProp, Point]
"""A prop that the player is dragging, and its offset in scene pixels."""

_UNTRACKED = (False, False)  # the camera follows on neither axis

_Depth = tuple[int, float, int]
_PosedBody = tuple[_Depth, Body, Point, Image, bool, SpriteView | None]
"""A prop or actor in this frame: (depth sort key, body, position, image, flipped, live sprite).

It is a plain tuple for speed, since one is made for every visible body in every frame.
"""


@dataclass(slots=True)
class PlacedBody:
    """A prop or actor in one view. It may be just outside that, and still show in a mirror."""

    depth: _Depth  # (layer, y, order of declaration)
    body: Body
    at: Point
    image: Image
    sprite: SpriteView | None
    item: SpriteItem
    scale: float

    def grounded_rect(self, layer: LayerTransform) -> Rect:
        """Its item's rectangle, moved so that the bottom centre is the ground point."""
        if self.image.pivot is None:
            return self.item.rect
        x, y = layer.window_offset(self.image.ground_offset(self.item.flip), self.scale)
        return self.item.rect.move(-x, -y)


class BodyPlacer:
    """Serves all the passes of one frame. `omitted` is the key of a body to leave out."""

    def __init__(self, stage: Stage, dragged: DraggedProp | None, omitted: str | None) -> None:
        self._stage, self._omitted = stage, omitted
        self.dragged = dragged[0] if dragged else None
        self._drag_offset = dragged[1] if dragged else (0, 0)
        self.animated: dict[LoadedPlane | None, list[SpriteView]] = defaultdict(list)
        self.casting_shadows: list[LoadedActor] = []
        here = stage.queries.scene.name
        for sprite in stage.sprites.values():
            body = sprite.body
            self.animated[body.plane if body.home == here else None].append(sprite)
            if isinstance(body, LoadedActor) and body.shadow:
                self.casting_shadows.append(body)

    def place(
        self,
        bodies: Iterable[Body],
        plane: LoadedPlane | None,
        box: Box,
        layer: LayerTransform,
        controller: CameraView | None,
    ) -> list[PlacedBody]:
        """These bodies, and those with a live sprite in a box of the layer, back to front."""
        followed = controller.followed_actor() if controller else None
        queries, scene, placed = self._stage.queries, self._stage.queries.scene, []
        for depth, thing, at, image, flip, sprite in self._posed(bodies, plane, box):
            surface, scale = image.surface, scene.scale_of(thing, at[1])
            tracked, offset = _UNTRACKED, image.ground_offset(flip)
            if thing is followed and controller and sprite and (sprite.route or at != sprite.at):
                tracked = controller.can_move
            if thing is self.dragged:
                at = add_points(at, self._drag_offset)
            if sprite:
                rect = layer.moving_rect(at, surface.size, scale, tracked, offset)
            else:
                rect = layer.static_rect(at, surface.size, scale, offset)
            # A dragged prop is not clickable, so that a drop picks what is under it.
            if thing is not self.dragged and verbs.is_clickable(queries, thing):
                item = SpriteItem(surface, rect, flip, thing, False, image.opaque_rect)
            else:
                item = SpriteItem(surface, rect, flip)
            if thing.style:
                item.tint, item.blend = resolve_style(thing.style, self._stage)
                item.takes_light = thing.style.lit
            placed.append(PlacedBody(depth, thing, at, image, sprite, item, scale))
        return placed

    def _posed(
        self, bodies: Iterable[Body], plane: LoadedPlane | None, box: Box
    ) -> list[_PosedBody]:
        """A body with a live sprite is drawn where the sprite is.

        The world's state may already have it at the end of its walk.
        """
        queries, stage, sprites = self._stage.queries, self._stage, self._stage.sprites
        posed: list[_PosedBody] = []
        animated, seconds = [], stage.seconds_shown
        for thing in (each for each in bodies if each.key not in sprites):
            if sprite := sprite_of(thing, stage):
                animated.append(sprite)
            else:
                at, animation, flip = static_pose(thing, stage)
                depth = thing.layer, at[1] + thing.sort_offset, thing.order
                posed.append((depth, thing, at, animation.frame_at(seconds), flip, None))
        interpolation = stage.interpolation
        left, top, right, bottom = box
        for sprite in self.animated.get(plane, ()):
            thing, (x, y) = sprite.body, sprite.at
            near = (left <= x <= right and top <= y <= bottom) or box.touches(
                queries.scene.box_of(thing, sprite.at)
            )
            if (
                near
                and thing.key != self._omitted
                and (queries.exists(thing) or stage.is_leaving(thing.key))
            ):
                animated.append(sprite)
        for sprite in animated:
            thing, at = sprite.body, sprite.position_at(interpolation)
            image, flip = sprite.frame()
            depth = thing.layer, at[1] + thing.sort_offset, thing.order
            posed.append((depth, thing, at, image, flip, sprite))
        posed.sort(key=itemgetter(0))
        return posed


def sprite_of(thing: Body, stage: Stage) -> SpriteView | None:
    """A body's live sprite, if it has one. A body with a `pose` is given one on demand."""
    return stage.sprite(thing.key) if thing.pose else stage.sprites.get(thing.key)


def static_pose(thing: Body, stage: Stage) -> tuple[Point, Animation, bool]:
    """The position, animation and flip of a body that has no live sprite."""
    queries = stage.queries
    state = queries.body(thing) if thing.derived_at or thing.key in queries.state.bodies else thing
    return state.at, *thing.sheet.animation((), state.facing)
