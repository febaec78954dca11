"""`Figure`: a thing at one place with the frames that it may show, for testing without a stage."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import get_args

from ..assets.images import Diagonal, Direction, Facing, Image
from ..model.loaded import Body, Interactable, LoadedActor, LoadedHotspot, LoadedPlane, LoadedScene
from ..render.draw_list import MIN_CLICK_ALPHA, DrawItem, SpriteItem
from ..render.parallax import LayerTransform
from ..space import Box, Point

Frames = tuple[tuple[Image, bool], ...]
"""Images, each with whether it is flipped."""

_FACINGS = (
    *(Facing.of(each) for each in get_args(Direction)),
    Facing("left", "up"),
    Facing("left", "down"),
)
_DIAGONALS: list[Diagonal] = [None, "up", "down"]


@dataclass(frozen=True)
class Figure:
    scene: LoadedScene
    thing: Interactable
    at: Point = (0, 0)  # of a prop or an actor
    frames: Frames = ()
    is_moved: bool = False  # whether a script has touched it, which changes how it is rounded
    # As a cover it takes the pixels that all its frames take, or with this those that any does.
    in_any_frame: bool = False

    @classmethod
    def declared(cls, scene: LoadedScene, thing: Interactable) -> "Figure":
        """A thing at its declared place, in any frame of its sheet."""
        if not isinstance(thing, Body):
            return cls(scene, thing)
        flips = (False, True) if isinstance(thing, LoadedActor) else (thing.facing.side == "left",)
        return cls(scene, thing, thing.at, tuple(product(thing.sheet.frames, flips)))

    @property
    def plane(self) -> LoadedPlane | None:
        """A body that has left its own scene stands on the ground."""
        thing = self.thing
        return None if isinstance(thing, Body) and thing.home != self.scene.name else thing.plane

    @cached_property
    def box(self) -> Box:
        """Its bounding box, in the coordinates of its plane."""
        if isinstance(self.thing, Body):
            return self.scene.box_of(self.thing, self.at).inflated(-1, -1)
        assert isinstance(self.thing, LoadedHotspot)
        return self.thing.shape.box

    @property
    def depth(self) -> tuple[float, ...]:
        """A sort key that matches the draw list within a plane: hotspots, then bodies."""
        thing = self.thing
        if isinstance(thing, Body):
            return 1, thing.layer, self.at[1] + thing.sort_offset, thing.order
        assert isinstance(thing, LoadedHotspot)
        return 0, thing.order

    @property
    def is_transparent(self) -> bool:
        """Whether it has a picture, and no pixel of that takes a click."""
        solid = (image.surface.get_bounding_rect(MIN_CLICK_ALPHA) for image, _ in self.frames)
        return bool(self.frames) and not any(solid)

    def items(self, layer: LayerTransform) -> list[DrawItem]:
        """Its draw item in each of its frames."""
        thing = self.thing
        if isinstance(thing, LoadedHotspot):
            return [layer.hit_area(thing)]
        assert isinstance(thing, Body)
        has_sprite = self.is_moved or thing.pose or thing.sounds or isinstance(thing, LoadedActor)
        place = layer.moving_rect if has_sprite else layer.static_rect
        scale = self.scene.scale_of(thing, self.at[1])
        return [
            SpriteItem(
                image.surface,
                place(self.at, image.size, scale, offset=image.ground_offset(flip)),
                flip,
                thing,
                opaque_rect=image.opaque_rect,
            )
            for image, flip in self.frames
        ]


def frames_of(body: Body, poses: Iterable[str], *, may_turn: bool) -> Frames:
    """What a body shows while it rests in these poses, and fidgets."""
    found: list[tuple[Image, bool]] = []
    sheet, is_actor = body.sheet, isinstance(body, LoadedActor)
    diagonals = _DIAGONALS if may_turn and is_actor and sheet.has_diagonals else [None]
    facings = _FACINGS if may_turn else [body.facing]
    for pose, facing, diagonal in product(poses, facings, diagonals):
        animation, flip = sheet.animation((f"{pose}_{pose}", pose), facing, diagonal)
        shown = animation.frames if animation.loops else animation.frames[-1:]
        found += ((each, flip) for each in shown)
        for tag in sheet.fidgets.get(pose, ()) if is_actor else ():
            if sheet.can_replace(tag, pose, facing, diagonal):
                animation, flip = sheet.animation((tag,), facing, diagonal)
                found += ((each, flip) for each in animation.frames)
    return tuple(dict.fromkeys(found))


def poses_of(body: Body) -> list[str]:
    """Every pose that a body may rest in."""
    return ["idle", *sorted(body.sheet.poses)] if body.pose else ["idle"]
