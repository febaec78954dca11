"""A sheet's JSON, parsed and checked against its schema."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from ...faults import Fault
from ...files import read_text
from ...space import Size
from ..unsupported import refuse_ldtk

MAX_FRAMES = 100_000  # in all of a sheet's tags, with their repeats

_Pixels = Annotated[int, msgspec.Meta(ge=0, le=32_768)]
_SideLength = Annotated[int, msgspec.Meta(ge=1, le=8_192)]


class _SheetRect(Struct):
    x: _Pixels
    y: _Pixels
    w: _Pixels
    h: _Pixels


class _SheetSize(Struct):
    w: _SideLength
    h: _SideLength


class SheetFrame(Struct, rename="camel"):
    frame: _SheetRect
    filename: str = ""
    duration: Annotated[float, msgspec.Meta(ge=1, le=86_400_000)] | None = None  # milliseconds
    rotated: bool = False  # a quarter turn clockwise; `frame` has the size from before the turn
    sprite_source_size: _SheetRect | None = None  # where a trimmed frame lay on its canvas
    source_size: _SheetSize | None = None  # that canvas
    triangles: list[Any] = []

    @property
    def canvas(self) -> Size:
        canvas = self.source_size or self.frame
        return canvas.w, canvas.h


class SheetTag(Struct, rename={"first": "from", "last": "to"}):
    name: str
    first: int
    last: int
    direction: Literal["forward", "reverse", "pingpong", "pingpong_reverse"] = "forward"
    repeat: Annotated[int, msgspec.Meta(ge=0, le=1000)] = 0  # 0 is for ever

    @property
    def numbers(self) -> range:
        """Frame numbers in the sprite, which need not be positions in the sheet."""
        return range(self.first, self.last + 1)


class _SheetLayer(Struct):
    name: str = ""


class SheetMeta(Struct, rename="camel"):
    app: str = ""
    version: str | float = ""
    image: str | None = None
    frame_tags: list[SheetTag] = []
    layers: list[_SheetLayer] = []


class _SheetFile(Struct):
    frames: list[SheetFrame] | dict[str, SheetFrame] | None = None
    animations: dict[str, list[str]] = {}
    meta: SheetMeta = msgspec.field(default_factory=SheetMeta)


@dataclass(frozen=True)
class SheetDocument:
    frames: list[SheetFrame]
    is_hash: bool  # so a JSON formatter may have sorted its frames by name
    animations: dict[str, list[str]]
    meta: SheetMeta


class SheetAnimation(NamedTuple):
    positions: list[int]  # in the sheet's frames, in playing order
    loops: bool = True


class SheetAnimations(NamedTuple):
    by_tag: dict[str, SheetAnimation]
    every_frame: list[int]  # positions, in the sprite's order


def read_document(path: Path) -> SheetDocument:
    text = read_text(path, "sheet")
    try:
        file = msgspec.json.decode(text, type=_SheetFile, strict=False)  # takes 16.0 for 16
        members = dict(json.loads(text, object_pairs_hook=list))  # which keeps repeated keys
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Fault(f"cannot read this as a JSON sprite sheet: {error}") from error
    if not file.frames:
        refuse_ldtk(path)
        raise Fault(
            "the sheet has no frames; use Aseprite's Export Sprite Sheet, "
            "or TexturePacker with the Data Format JSON (Hash), JSON (Array) or PixiJS"
        )
    if len(members["frames"]) != len(file.frames):
        raise Fault(
            "several frames have the same name; export with {frame}, not {tagframe}, in the "
            "Item Filename, and without Split Layers or Split Tags"
        )
    if isinstance(file.frames, list):
        return SheetDocument(file.frames, False, file.animations, file.meta)
    frames = [msgspec.structs.replace(each, filename=name) for name, each in file.frames.items()]
    return SheetDocument(frames, True, file.animations, file.meta)


def check_frame_count(count: int) -> None:
    """Limit the total, since a few bytes of JSON can ask for many repeats of a long animation."""
    if count > MAX_FRAMES:
        raise Fault(f"the sheet plays over the limit of {MAX_FRAMES:,} frames")


def in_name_order(sheet: SheetDocument) -> list[int]:
    """Frame positions in natural order. A JSON formatter that sorts keys puts 10 before 2."""
    names = [each.filename for each in sheet.frames]
    positions = list(range(len(names)))
    if sheet.is_hash and len({re.sub(r"\d+", "", name) for name in names}) == 1:
        positions.sort(key=lambda n: [each.zfill(12) for each in re.findall(r"\d+", names[n])])
    return positions
