"""Write canvases as a sprite sheet under the game's assets."""

from collections.abc import Sequence

from tools.art.midnight.canvas import ASSETS, Canvas, indexed
from tools.art.sheet import Frame, write_sheet


def save_sheet(name: str, **tags: Sequence[tuple[Canvas, int]]) -> None:
    """Each frame comes with its length in milliseconds."""
    path = ASSETS / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    frames = {tag: [Frame(c.image(), ms) for c, ms in each] for tag, each in tags.items()}
    write_sheet(path, frames, min(4, sum(map(len, frames.values()))), pack=indexed)
