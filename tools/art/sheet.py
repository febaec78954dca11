"""Sprite sheets in the json-array form that Aseprite exports."""

import json
import math
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image


class Frame(NamedTuple):
    picture: Image.Image
    duration: int  # ms


def write_sheet(
    png: Path,
    tags: Mapping[str, Sequence[Frame]],
    columns: int = 8,
    once: Collection[str] = (),
    pack: Callable[[Image.Image], Image.Image] = Image.Image.copy,
) -> None:
    """Write `png` and the .json beside it. All frames must be one size.

    The tags in `once` stay on their last frame. `pack` may reduce the sheet's colours.
    """
    frames = [frame for tagged in tags.values() for frame in tagged]
    columns = min(columns, len(frames))
    width, height = frames[0].picture.size
    sheet = Image.new("RGBA", (width * columns, height * math.ceil(len(frames) / columns)))
    entries = []
    for index, frame in enumerate(frames):
        x, y = index % columns * width, index // columns * height
        sheet.paste(frame.picture, (x, y))
        entries.append(
            {
                "filename": f"{png.stem} {index}.aseprite",
                "frame": {"x": x, "y": y, "w": width, "h": height},
                "rotated": False,
                "trimmed": False,
                "spriteSourceSize": {"x": 0, "y": 0, "w": width, "h": height},
                "sourceSize": {"w": width, "h": height},
                "duration": frame.duration,
            }
        )
    spans = []
    first = 0
    for name, tagged in tags.items():
        last = first + len(tagged) - 1
        span = {"name": name, "from": first, "to": last, "direction": "forward"}
        spans.append(span | {"repeat": "1"} if name in once else span)
        first = last + 1
    meta = {
        "image": png.name,
        "format": "RGBA8888",
        "size": {"w": sheet.width, "h": sheet.height},
        "scale": "1",
        "frameTags": spans,
    }
    pack(sheet).save(png, optimize=True)
    text = json.dumps({"frames": entries, "meta": meta}, indent=1) + "\n"
    png.with_suffix(".json").write_text(text, encoding="utf-8", newline="\n")
