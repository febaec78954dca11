"""Flattens the visible layers of each frame, as Aseprite's editor shows them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import BinaryIO

import numpy as np

from .blend import Pixels, draw_over, times
from .cels import CelReader, as_slice, strips
from .document import INDEXED, AsepriteFile, AsepriteLayer, Cel


def draw_frames(sprite: AsepriteFile, file: BinaryIO, count: int) -> Pixels:
    """The first `count` frames in one column, as RGBA. The others are only checked for damage."""
    (width, height), reader = sprite.size, CelReader(sprite, file)
    column = np.zeros((count, height, width, 4), np.uint8)
    has_background = any(each.is_background and each.is_shown for each in sprite.layers)
    drawn: dict[tuple[tuple[Cel, ...], bytes], Pixels] = {}
    for canvas, (_, cels, palette) in zip(column, sprite.frames, strict=False):
        if (same := drawn.setdefault((cels, palette), canvas)) is not canvas:
            canvas[:] = same
            continue
        if has_background and sprite.colour_mode == INDEXED:  # where no index is transparent
            canvas.view(np.uint32)[:] = np.frombuffer(palette, np.uint32)[sprite.transparent_index]
        if sprite.composes_groups:
            _draw_group(canvas, cels, 0, reader, palette)
        else:
            for cel in sorted(cels, key=lambda it: _order(it.layer, it.layer.index, it.z_index)):
                _draw_cel(canvas, cel, reader, palette)
    for cel in {cel.block: cel for each in sprite.frames[count:] for cel in each.cels}.values():
        reader.verify(cel)
    return column.reshape(count * height, width, 4)


def _order(layer: AsepriteLayer, place: int, z_index: int) -> tuple[bool, int, int]:
    """A sort key. A z-index moves a cel past so many layers, but never behind the background."""
    return not layer.is_background, place + z_index, z_index


def _draw_cel(canvas: Pixels, cel: Cel, reader: CelReader, palette: bytes) -> None:
    opacity = times(cel.opacity, cel.layer.opacity)
    for area, pixels in reader.parts(cel, palette):
        draw_over(canvas[area], pixels, opacity, cel.layer.blend_mode)


def _draw_group(
    canvas: Pixels, cels: Sequence[Cel], depth: int, reader: CelReader, palette: bytes
) -> None:
    """Draw the cels of a group that is so many deep. Each group within it is flattened first."""
    members: dict[AsepriteLayer, list[Cel]] = defaultdict(list)
    for cel in cels:
        members[(*cel.layer.groups, cel.layer)[depth]].append(cel)

    def order(layer: AsepriteLayer) -> tuple[bool, int, int]:
        return _order(layer, layer.place, 0 if layer.is_group else members[layer][0].z_index)

    for layer in sorted(members, key=order):
        if layer.is_group:
            flattened = np.zeros(canvas.shape, np.uint8)
            _draw_group(flattened, members[layer], depth + 1, reader, palette)
            for rows in map(as_slice, strips(range(len(canvas)), canvas.shape[1])):
                draw_over(canvas[rows], flattened[rows], layer.opacity, layer.blend_mode)
        else:
            _draw_cel(canvas, members[layer][0], reader, palette)
