"""Rules about art: planes that leave a gap in the view, and sheets with no walk animation."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import product
from math import ceil, floor, isinf
from typing import Literal, get_args

import numpy as np
import pygame
from numpy.typing import NDArray

from ..assets.images import Direction, Facing, Image
from ..camera import CameraConfig, Framing
from ..camera.constraints import centres_within
from ..camera.view import rotated_half_size
from ..faults import CheckWarning, Diagnostics, Fault
from ..model.loaded import LoadedActor, LoadedAdventure, LoadedPlane, LoadedScene
from ..space import Box, Point
from .context import CheckContext, if_fully_loaded
from .script_calls import PLAYER, ScriptCalls

_PROBES, _CAMERA_SAMPLES = 48, 9  # samples per axis: of the view, and of the camera's travel

OpaquePixels = Callable[[Image], NDArray[np.bool_]]
"""Gives the mask of an image's opaque pixels."""

_SIDES: tuple[Literal["left", "right"], ...] = "left", "right"
_FACINGS = [Facing(side, direction) for side, direction in product(_SIDES, get_args(Direction))]


def check_plane_gaps(context: CheckContext) -> Iterable[Fault]:
    """Backdrops that end before the camera's travel does, where nothing else fills the gap."""
    report = Diagnostics(collecting=True)
    for scene in context.adventure.scenes.values():
        with report.collect(scene.where):
            for fault in _plane_gaps(scene):
                report.add(fault)
    return report.faults


def _plane_gaps(scene: LoadedScene) -> Iterator[Fault]:
    if scene.background is not None:
        return
    too_small: dict[LoadedPlane, Box] = {}  # the extent that each would need
    opaque = cache(lambda image: pygame.surfarray.array_alpha(image.surface) >= 128)
    for config in scene.cameras.values():
        (width, height), framing = config.rect.size, Framing((0, 0), config.zoom, config.rotation)
        bounds = scene.box if isinf(config.bounds.area) else config.bounds
        travel = centres_within(bounds, (width, height), framing)
        samples = (
            np.unique(np.linspace(travel[i], travel[i + 2], _CAMERA_SAMPLES)) for i in (0, 1)
        )
        half_x, half_y = rotated_half_size(
            (width / config.zoom, height / config.zoom), config.rotation
        )
        half_view = Box(-half_x, -half_y, half_x, half_y)
        for x, y in product(*samples):
            plane = _plane_with_gap(scene, (x, y), half_view, opaque)
            if plane and isinstance(plane.art, Image) and _is_backdrop(plane.art, config):
                ends = Box(
                    *(_middle(plane, scene, travel[i], i % 2) + half_view[i] for i in range(4))
                )
                too_small[plane] = Box.bounding(
                    [*ends.corners, *too_small.get(plane, ends).corners]
                )
    for plane, needed in too_small.items():
        yield _too_small(plane, needed)


def _plane_with_gap(
    scene: LoadedScene, centre: Point, half_view: Box, opaque: OpaquePixels
) -> LoadedPlane | None:
    """The first plane that would fill a gap in the view from this centre, if it were larger."""
    probes = [np.linspace(half_view[i] + 1, half_view[i + 2] - 1, _PROBES) for i in (0, 1)]
    places = [probes[i] + centre[i] for i in (0, 1)]
    inside = [(scene.box[i] <= places[i]) & (places[i] <= scene.box[i + 2]) for i in (0, 1)]
    hole, would_fill = np.outer(*inside), {}
    for plane in (each for each in scene.planes if each.art and not each.front):
        xs, ys = (probes[i] + _middle(plane, scene, centre[i], i) for i in (0, 1))
        is_opaque, in_range = _sample(plane, xs, ys, opaque)
        hole &= ~(is_opaque & in_range)
        would_fill[plane] = is_opaque & ~in_range
    return next((plane for plane, fills in would_fill.items() if (hole & fills).any()), None)


def _middle(plane: LoadedPlane, scene: LoadedScene, centre: float, axis: int) -> float:
    """The pixel of a plane that is in the middle of the view."""
    half = scene.view[axis] / 2
    moved = 0 if plane.screen else (centre - half) * plane.parallax[axis]
    return half + moved - plane.at[axis] - plane.shift[axis]


def _sample(
    plane: LoadedPlane, xs: NDArray[np.floating], ys: NDArray[np.floating], opaque: OpaquePixels
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """For each point: whether the plane's nearest pixel is opaque, and whether it is in range."""
    if not isinstance(plane.art, Image):  # an empty tile is the author's choice
        everywhere = np.ones((len(xs), len(ys)), bool)
        return everywhere, everywhere
    size = plane.art.size
    places = [each % size[i] if plane.repeat[i] else each for i, each in enumerate((xs, ys))]
    nearest = [each.clip(0, size[i] - 1).astype(int) for i, each in enumerate(places)]
    in_range = [(each >= 0) & (each < size[i]) for i, each in enumerate(places)]
    return opaque(plane.art)[np.ix_(*nearest)], np.outer(*in_range)


def _is_backdrop(image: Image, config: CameraConfig) -> bool:
    """Whether an image is large enough that it was probably meant to fill the view."""
    return any(side >= whole / 2 for side, whole in zip(image.size, config.rect.size, strict=True))


def _too_small(plane: LoadedPlane, needed: Box) -> Fault:
    assert isinstance(plane.art, Image)
    size = plane.art.size
    low = [0 if plane.repeat[i] else min(0, floor(needed[i] + 1e-6)) for i in (0, 1)]
    wanted = [
        size[i] if plane.repeat[i] else max(size[i], ceil(needed[i + 2] - 1e-6)) - low[i]
        for i in (0, 1)
    ]
    place = f" at ({plane.at[0] + low[0]:g}, {plane.at[1] + low[1]:g})" if any(low) else ""
    return Fault(
        f"this plane is {size[0]}x{size[1]}, and leaves a hole as the camera travels; "
        f"it must be {wanted[0]}x{wanted[1]}{place}, or repeat",
        plane.where,
    )


@if_fully_loaded
def check_walk_tags(context: CheckContext) -> Iterator[CheckWarning]:
    """Actors who walk, but whose sheet has no walk animation."""
    adventure, calls = context.adventure, context.calls
    for actor, reason in _walkers(adventure, calls).items():
        if actor.sheet.animations and not _has_walk(actor):
            tags = ", ".join(map(repr, list(actor.sheet.animations)[:8]))
            yield CheckWarning(
                f"{actor.name!r} {reason}, but its sheet has no walk tag, so it will slide; "
                f"name a tag 'walk' (the sheet has {tags})",
                actor.where,
            )


def _walkers(adventure: LoadedAdventure, calls: ScriptCalls) -> dict[LoadedActor, str]:
    """The actors that certainly walk, each with the reason, for the message."""
    walkers = {each: "follows another actor" for each in adventure.actors.values() if each.follows}
    has_player = any(each.has_player for each in adventure.scenes.values())
    for call in calls.of("walk_to", "wander", *(["control"] if has_player else [])):
        is_control = call.method == "control"
        for name in (call.first if is_control else call.receivers) or ():
            named = calls.named(name) if isinstance(name, str) and name != PLAYER else []
            if len(named) > 1:  # several scenes have one of this name
                named = [each for each in named if each.home in calls.scenes_of(call)]
            for actor in (each for each in named if isinstance(each, LoadedActor)):
                walkers[actor] = "can be controlled" if is_control else "is sent walking"
    if has_player:
        walkers[adventure.player] = "is the player"
    return walkers


def _has_walk(actor: LoadedActor) -> bool:
    sheet = actor.sheet
    if actor.pose and any("_walk" in each for each in sheet.animations):  # as in `swim_walk`
        return True
    return any(
        sheet.animation(("walk",), each)[0] is not sheet.animation(("idle",), each)[0]
        for each in _FACINGS
    )
