"""From takes to a sheet whose frames are as tight as they can be about the ground point."""

from collections.abc import Callable
from pathlib import Path

from tools.art.indexed import indexed
from tools.art.lighthouse.cast.acting import Takes
from tools.art.raster import standing
from tools.art.sheet import Frame, write_sheet

_ONCE = {"reach", "stoop", "cheer", "hop"}
_WIDEST_SHEET = 4096  # px; long rows pack better, since neighbouring frames are alike


def write_takes(takes: Callable[[], Takes], stage: tuple[int, int], png: Path) -> None:
    """Every pose must fit on `stage`, whose width is even."""
    tags = {
        tag: [Frame(standing(drawing, stage), ms) for drawing, ms in take]
        for tag, take in takes().items()
    }
    boxes = (frame.picture.getbbox() for frames in tags.values() for frame in frames)
    bounds = [box for box in boxes if box]
    side = min(min(left, stage[0] - right) for left, _, right, _ in bounds) - 1
    top = min(top for _, top, _, _ in bounds) - 1
    if min(side, top) < 0:
        raise ValueError(f"{png.stem} does not fit in {stage}")
    crop = (side, top, stage[0] - side, stage[1])
    tight = {
        tag: [Frame(picture.crop(crop), ms) for picture, ms in frames]
        for tag, frames in tags.items()
    }
    columns = _WIDEST_SHEET // (stage[0] - 2 * side)
    write_sheet(png, tight, columns, _ONCE, indexed)
