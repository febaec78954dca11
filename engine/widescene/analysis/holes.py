"""Finds planes that run out before the camera does, where nothing else fills the gap."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from math import ceil, floor, isinf

import numpy as np
import pygame
from numpy.typing import NDArray

from ..camera import Framing, Setup
from ..camera.steps import centres_within
from ..camera.view import turned_half
from ..faults import Fault
from ..model.art import Picture
from ..model.loaded import LoadedPlane, LoadedScene
from ..space import Box

_PROBES, _STOPS = 48, 9  # along each axis: of the view, and of the camera's travel


def check_holes(scene: LoadedScene) -> Iterator[Fault]:
    if scene.background is not None:
        return
    planes = [each for each in scene.planes if each.art and not each.front]
    short: dict[LoadedPlane, Box] = {}
    alpha = cache(lambda picture: pygame.surfarray.array_alpha(picture.surface) >= 128)
    for setup in scene.cameras.values():
        lens = Framing((0, 0), setup.zoom, setup.rotation)
        travel = centres_within(
            scene.box if isinf(setup.bounds.area) else setup.bounds, setup.rect.size, lens
        )
        stops = (np.unique(np.linspace(travel[i], travel[i + 2], _STOPS)) for i in (0, 1))
        half_x, half_y = turned_half(
            (setup.rect.size[0] / setup.zoom, setup.rect.size[1] / setup.zoom), setup.rotation
        )
        reach = Box(-half_x, -half_y, half_x, half_y)
        for centre in product(*stops):
            probes = [np.linspace(reach[i] + 1, reach[i + 2] - 1, _PROBES) for i in (0, 1)]
            inside = [
                (scene.box[i] <= probes[i] + centre[i])
                & (probes[i] + centre[i] <= scene.box[i + 2])
                for i in (0, 1)
            ]
            hole = np.outer(*inside)
            would_fill = []
            for plane in planes:
                xs, ys = (probes[i] + _middle(plane, scene, centre[i], i) for i in (0, 1))
                painted, there = _sample(plane, xs, ys, alpha)
                hole &= ~(painted & there)
                would_fill.append(painted & ~there)
            culprit = next(
                (
                    each
                    for each, fills in zip(planes, would_fill, strict=True)
                    if (hole & fills).any()
                ),
                None,
            )
            if culprit and isinstance(culprit.art, Picture) and _is_backdrop(culprit.art, setup):
                ends = [(_middle(culprit, scene, travel[i], i % 2) + reach[i]) for i in range(4)]
                short[culprit] = Box.around(
                    [*Box(*ends).corners, *(short[culprit].corners if culprit in short else ())]
                )
    for plane, needed in short.items():
        yield _too_small(plane, needed)


def _middle(plane: LoadedPlane, scene: LoadedScene, centre: float, axis: int) -> float:
    """The pixel of a plane that is in the middle of the view."""
    half = scene.view[axis] / 2
    moved = 0 if plane.screen else (centre - half) * plane.parallax[axis]
    return half + moved - plane.at[axis] - plane.shift[axis]


def _sample(
    plane: LoadedPlane,
    xs: NDArray[np.floating],
    ys: NDArray[np.floating],
    alpha: Callable[[Picture], NDArray[np.bool_]],
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Whether the nearest pixel of a plane is painted, and whether the plane reaches there."""
    if not isinstance(plane.art, Picture):  # an empty tile is the author's choice
        return (np.ones((len(xs), len(ys)), bool),) * 2
    size = plane.art.surface.size
    places = [each % size[i] if plane.repeat[i] else each for i, each in enumerate((xs, ys))]
    nearest = [each.clip(0, size[i] - 1).astype(int) for i, each in enumerate(places)]
    return alpha(plane.art)[np.ix_(*nearest)], np.outer(
        *((each >= 0) & (each < size[i]) for i, each in enumerate(places))
    )


def _is_backdrop(picture: Picture, setup: Setup) -> bool:
    """A small picture was never meant to fill the view."""
    return any(
        side >= whole / 2 for side, whole in zip(picture.surface.size, setup.rect.size, strict=True)
    )


def _too_small(plane: LoadedPlane, needed: Box) -> Fault:
    assert isinstance(plane.art, Picture)
    size = plane.art.surface.size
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
