"""What an Aseprite file holds, apart from its pixels."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ...faults import Fault
from ...space import Size

INDEXED, GREYSCALE, RGBA = 1, 2, 4  # the colour modes, by their bytes to a pixel

_GROUND_NAMES = ("ground", "feet", "pivot", "origin")


def damaged(detail: str) -> Fault:
    return Fault(f"this Aseprite file is damaged or only partly saved: {detail}")


class PixelBlock(NamedTuple):
    """Where in the file a rectangle of pixels, or of tile numbers, is stored."""

    start: int
    end: int
    size: Size
    is_compressed: bool = True


class TileBits(NamedTuple):
    """The masks for the parts of each 32-bit cell of a tilemap."""

    number: int
    flip_x: int
    flip_y: int
    flip_diagonal: int


class AsepriteTileset(NamedTuple):
    tile_size: Size
    pixels: PixelBlock  # the tiles in one column
    zero_is_empty: bool


@dataclass(frozen=True, eq=False)
class AsepriteLayer:
    name: str
    index: int  # from the bottom, with groups and hidden layers counted
    groups: tuple["AsepriteLayer", ...]  # those that it is in, outermost first
    place: int  # among the layers of its own group
    is_group: bool
    is_shown: bool  # false for a reference layer, and for all that is in a hidden group
    is_background: bool
    blend_mode: int
    opacity: int
    tileset: int | None


class Cel(NamedTuple):
    """One layer's picture in one frame. Linked cels have the same `block`."""

    layer: AsepriteLayer
    corner: Size  # on the canvas, which it may overhang
    opacity: int
    z_index: int
    block: PixelBlock
    tile_bits: TileBits | None


class AsepriteFrame(NamedTuple):
    duration: int  # milliseconds
    cels: tuple[Cel, ...]  # of the layers that are shown
    palette: bytes  # 256 RGBA colours


class AsepriteTag(NamedTuple):
    name: str
    first: int
    last: int
    direction: int  # forward, reverse, ping-pong or reverse ping-pong
    repeat: int  # 0 is for ever


class PivotSlice(NamedTuple):
    name: str
    keys: dict[int, Size | None]  # from each of these frames on, its pivot, or None if it is hidden


@dataclass
class AsepriteFile:
    size: Size
    colour_mode: int
    transparent_index: int
    composes_groups: bool  # if not, a group has no opacity or blend mode of its own
    layers: list[AsepriteLayer] = field(default_factory=list)
    frames: list[AsepriteFrame] = field(default_factory=list)
    tags: list[AsepriteTag] = field(default_factory=list)
    slices: list[PivotSlice] = field(default_factory=list)  # only those that have a pivot
    tilesets: dict[int, AsepriteTileset] = field(default_factory=dict)

    def tileset_of(self, layer: AsepriteLayer) -> AsepriteTileset:
        if layer.tileset is None or layer.tileset not in self.tilesets:
            raise Fault(f"the tiles of the layer {layer.name!r} are not in this Aseprite file")
        return self.tilesets[layer.tileset]

    def size_of(self, cel: Cel) -> Size:
        """In pixels, also for a tilemap's cel."""
        across, down = self.tileset_of(cel.layer).tile_size if cel.tile_bits else (1, 1)
        return cel.block.size[0] * across, cel.block.size[1] * down

    def ground_points(self) -> list[Size | None]:
        """Each frame's pivot on the canvas. All are None if no slice has one.

        A frame in which the slice is absent keeps the pivot of the frame before it, or else takes
        the first that there is, so that the sprite does not jump.
        """
        named = [each for each in self.slices if each.name.strip().lower() in _GROUND_NAMES]
        count = len(self.frames)
        points: list[Size | None] = [None] * count
        for each in reversed(named or self.slices):  # so the first slice is written last
            starts = sorted(start for start in each.keys if start < count)
            for start, end in zip(starts, [*starts[1:], count], strict=False):
                if pivot := each.keys[start]:
                    points[start:end] = [pivot] * (end - start)
        latest = next(filter(None, points), None)
        return [latest := each or latest for each in points]
