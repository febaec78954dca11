"""Aseprite's JSON sprite sheets, in its hash or its array form."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Annotated, Literal

import msgspec
import pygame
from msgspec import Struct
from pygame import Rect, Surface

from ..faults import Fault, Where, blame
from ..files import read_text
from ..model.art import Clip, Picture, Sprite, plain_tag
from ..space import Size
from .images import MOST_PIXELS

MOST_FRAMES = 100_000  # in all of a sheet's tags, with their repeats

_Pixels = Annotated[int, msgspec.Meta(ge=0, le=32_768)]
_Side = Annotated[int, msgspec.Meta(ge=1, le=8_192)]


class _Rect(Struct):
    x: _Pixels
    y: _Pixels
    w: _Pixels
    h: _Pixels


class _Size(Struct):
    w: _Side
    h: _Side


class _Frame(Struct, rename="camel"):
    frame: _Rect
    duration: Annotated[float, msgspec.Meta(ge=1, le=86_400_000)] = 100  # milliseconds
    rotated: bool = False
    sprite_source_size: _Rect | None = None  # where a trimmed frame lay on its canvas
    source_size: _Size | None = None  # that canvas


class _Tag(Struct, rename={"first": "from", "last": "to"}):
    name: str
    first: int
    last: int
    direction: Literal["forward", "reverse", "pingpong", "pingpong_reverse"] = "forward"
    repeat: Annotated[int, msgspec.Meta(ge=0, le=1000)] = 0  # 0 is for ever


class _Meta(Struct, rename="camel"):
    image: str
    frame_tags: list[_Tag] = []


class _Sheet(Struct):
    frames: list[_Frame] | dict[str, _Frame]
    meta: _Meta


def read_sheet(path: Path, picture_beside: Callable[[str], Picture]) -> Sprite:
    """Read a sheet. `picture_beside` finds an image by its name in the sheet's folder."""
    where, text = Where(path), read_text(path, "sheet")
    try:
        sheet = msgspec.json.decode(text, type=_Sheet, strict=False)  # takes 16.0 for 16
    except (msgspec.DecodeError, RecursionError) as error:
        raise Fault(f"cannot read this as an Aseprite JSON sheet: {error}", where) from error

    frames = sheet.frames if isinstance(sheet.frames, list) else _in_order(sheet.frames)
    if not frames:
        raise Fault("the sheet has no frames", where)
    if any(frame.rotated for frame in frames):
        raise Fault("the sheet has rotated frames; export it without rotation", where)
    _check_limits(frames, sheet.meta.frame_tags, where)
    # Aseprite may write the image's whole path on the artist's machine.
    written = PureWindowsPath(sheet.meta.image)
    with blame(where):
        atlas = picture_beside(written.name if written.anchor else written.as_posix())
    pictures = [
        Picture(partial(_cut_out, atlas, frame, where), _canvas(frame), atlas) for frame in frames
    ]

    def clip(numbers: list[int], loops: bool = True) -> Clip:
        durations = tuple(frames[number].duration / 1000 for number in numbers)
        return Clip(tuple(pictures[number] for number in numbers), durations, loops)

    clips = {
        plain_tag(tag.name): clip(_played(tag, len(frames), where), loops=not tag.repeat)
        for tag in sheet.meta.frame_tags
    }
    # With tags but no `idle`, standing still is the first frame, not every clip in turn.
    return Sprite(clips, clip([0] if clips else list(range(len(frames)))))


def _check_limits(frames: list[_Frame], tags: list[_Tag], where: Where) -> None:
    """A few bytes can ask for many copies of a large frame, or of a long clip."""
    if sum(width * height for width, height in map(_canvas, frames)) > MOST_PIXELS:
        raise Fault(f"the sheet's frames are over the limit of {MOST_PIXELS:,} pixels", where)
    played = (min(len(frames), abs(tag.last - tag.first) + 1) * (tag.repeat or 1) for tag in tags)
    if max(len(frames), sum(played)) > MOST_FRAMES:
        raise Fault(f"the sheet plays over the limit of {MOST_FRAMES:,} frames", where)


def _in_order(frames: dict[str, _Frame]) -> list[_Frame]:
    """Numbered frames go by number, since a formatter that sorts keys puts 10 before 2."""
    names = list(frames)
    if len({re.sub(r"\d+", "", name) for name in names}) == 1:
        names.sort(key=lambda name: [digits.zfill(12) for digits in re.findall(r"\d+", name)])
    return [frames[name] for name in names]


def _played(tag: _Tag, count: int, where: Where) -> list[int]:
    if not 0 <= tag.first <= tag.last < count:
        raise Fault(
            f"the tag {tag.name!r} runs from frame {tag.first} to {tag.last}, "
            f"but the sheet has frames 0 to {count - 1}",
            where,
        )
    numbers = list(range(tag.first, tag.last + 1))
    if tag.direction.endswith("reverse"):
        numbers.reverse()
    if not tag.direction.startswith("pingpong"):
        return numbers * max(1, tag.repeat)
    there_and_back = numbers + numbers[-2:0:-1]
    if not tag.repeat:
        return there_and_back
    # Aseprite counts each way as one repeat.
    return (there_and_back * tag.repeat)[: 1 + (len(numbers) - 1) * tag.repeat]


def _canvas(frame: _Frame) -> Size:
    canvas = frame.source_size or frame.frame
    return canvas.w, canvas.h


def _cut_out(atlas: Picture, frame: _Frame, where: Where) -> Surface:
    """A frame on its whole canvas, so that trimming does not move its ground point."""
    area = Rect(frame.frame.x, frame.frame.y, frame.frame.w, frame.frame.h)
    if area.right > atlas.surface.width or area.bottom > atlas.surface.height:
        width, height = atlas.surface.size
        raise Fault(f"the frame at {tuple(area)} lies outside its {width}x{height} image", where)
    place = frame.sprite_source_size
    untrimmed = place is None or (place.x, place.y, place.w, place.h) == (0, 0, *area.size)
    if untrimmed and _canvas(frame) == area.size:
        return atlas.surface.subsurface(area)  # which shares its memory
    surface = Surface(_canvas(frame), pygame.SRCALPHA)
    if place is None:
        surface.blit(atlas.surface, (0, 0), area)
    else:
        # Aseprite's inner padding surrounds the frame, and is no part of the canvas.
        padding = (area.w - place.w) // 2, (area.h - place.h) // 2
        surface.blit(atlas.surface, (place.x - padding[0], place.y - padding[1]), area)
    return surface
