"""Reads what marker layers mark: an area, the walkable ground, a place to start."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image
from pygame import Rect
from scipy import ndimage

from ..space import Point
from ..walk import WalkGrid
from ..walk.mask import Cells
from .compositing import Cutout

Corner = tuple[int, int]

_DARK = 64  # out of 255
_FLAT_RANGE = 24  # how far the channels of one colour may vary under a brush, out of 255
_MAX_CORNERS = 12  # of each piece of an area
_MAX_PIECES = 6
_RECTANGLE_FILL = 0.93  # the share of its box that an area fills, to be written as that box
_SPAWN_CLEARANCE = 3  # cells from the edge of the ground


def is_one_colour(cutout: Cutout) -> bool:
    """Whether a layer was filled in as a marker, black aside, rather than painted as art."""
    alpha = cutout.alpha
    colours = np.asarray(cutout.image)[alpha > alpha.max() // 2, :3].astype(np.int16)
    brightest = colours[colours.sum(axis=1).argmax()]
    # Between black and a colour, smooth edges have darker shades of that colour.
    shades = colours.max(axis=1, keepdims=True) / max(1, brightest.max())
    is_between = (shades[:, 0] > 0.1) & (shades[:, 0] < 0.9)
    return bool(np.abs(colours - shades * brightest).max() <= _FLAT_RANGE) and (
        is_between.mean() < 0.1
    )


def coverage(cutout: Cutout, *, is_art: bool) -> Cutout | None:
    """White where a marker is painted, at any opacity. Beside another colour, black erases."""
    alpha = cutout.alpha / np.float32(cutout.alpha.max())
    brightness = np.asarray(cutout.image)[..., :3].max(axis=2)
    solid = brightness[alpha > 0.5]
    if not is_art and solid.min() < _DARK <= solid.max() // 2 + _DARK // 2:
        alpha *= np.minimum(1, brightness / np.float32(np.median(solid[solid >= _DARK])))
    image = Image.new("RGBA", cutout.rect.size, "white")
    image.putalpha(Image.fromarray((alpha * 255 + 0.5).astype(np.uint8)))
    return Cutout(image, cutout.rect).trimmed()


def area_of(marker: Cutout) -> tuple[int, int, int, int] | list[Corner]:
    """A rectangle or a polygon of few corners. A ring counts as filled, and specks are dropped."""
    labels, _ = ndimage.label(ndimage.binary_fill_holes(marker.alpha >= 128), np.ones((3, 3)))
    sizes = np.bincount(labels.ravel())[1:]
    pieces = np.flatnonzero(sizes * 50 >= sizes.max()) + 1
    [(rows, columns)] = ndimage.find_objects(np.isin(labels, pieces).astype(np.uint8))
    box = Rect(columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start)
    is_full = sizes[pieces - 1].sum() >= _RECTANGLE_FILL * box.w * box.h
    outlines = [_outline(labels == each) for each in pieces[:_MAX_PIECES]]
    left, top = marker.rect.topleft
    if is_full or len(pieces) > _MAX_PIECES or min(map(len, outlines)) < 3:
        return left + box.x, top + box.y, box.w, box.h
    # Further pieces are joined on by an edge that goes there and back, and so encloses nothing.
    corners = list(outlines[0])
    for outline in outlines[1:]:
        corners += [corners[0], *outline, outline[0]]
    return [(left + x, top + y) for x, y in corners]


def _outline(pixels: Cells) -> list[Corner]:
    corners = ndimage.binary_dilation(np.pad(pixels, ((0, 1), (0, 1))), np.ones((2, 2)), origin=-1)
    surface = pygame.surfarray.make_surface(corners.T.astype(np.uint8))
    surface.set_colorkey(0)
    ring = np.array(pygame.mask.from_surface(surface).outline())
    return [(int(x), int(y)) for x, y in ring[_salient_points(ring)[:-1]]]


def _salient_points(ring: NDArray[np.integer]) -> list[int]:
    """Douglas-Peucker on a closed line: keeps adding the point that is furthest from the result."""
    kept = [0, len(ring) - 1]
    while len(kept) <= _MAX_CORNERS:
        errors = np.zeros(len(ring))
        for start, end in pairwise(kept):
            offsets, edge = ring[start:end] - ring[start], ring[end] - ring[start]
            along = (offsets @ edge / max(1, edge @ edge)).clip(0, 1)
            errors[start:end] = np.hypot(*(offsets - along[:, None] * edge).T)
        if errors.max() < 1.5:
            break
        kept = sorted([*kept, int(errors.argmax())])
    return kept


def walkable_pixels(markers: Sequence[Cutout], canvas: Rect) -> Cells:
    walkable: Cells = np.any([each.within(canvas).alpha >= 128 for each in markers], axis=0)
    return walkable


def place_to_start(ground: WalkGrid, wanted: Point) -> Corner:
    """The point nearest to `wanted` that is well inside the largest piece of the ground."""
    labels, _ = ndimage.label(ground.cells)
    largest = labels == np.bincount(labels.ravel())[1:].argmax() + 1
    clearance = ndimage.distance_transform_cdt(np.pad(largest, 1))[1:-1, 1:-1]
    rows, columns = np.nonzero(clearance >= min(_SPAWN_CLEARANCE, clearance.max()))
    centres = (np.column_stack([columns, rows]) + 0.5) * ground.cell + ground.origin
    x, y = centres[np.hypot(*(centres - wanted).T).argmin()]
    is_good = dist((x, y), wanted) <= ground.cell and ground.walkable(wanted)
    return (int(wanted[0]), int(wanted[1])) if is_good else (int(x), int(y))
