"""Where the pictures and masks of `lighthouse` go."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image

from tools.art.indexed import indexed
from tools.art.mask import mask_text

_ROOT = Path(__file__).resolve().parents[3]


def asset(name: str) -> Path:
    """The path for a file such as `inn/room.png`, with its folder made."""
    path = _ROOT / "assets" / "lighthouse" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def save(name: str, picture: Image.Image, *, full_colour: bool = False) -> None:
    """Write a picture in 256 colours, unless that would band it, as it does a soft glow."""
    (picture if full_colour else indexed(picture)).save(asset(name), optimize=True)


def save_mask(scene: str, walkable: Callable[[float, float], bool], size: tuple[int, int]) -> None:
    path = _ROOT / "walkmasks" / "lighthouse" / f"{scene}.walk"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(mask_text(walkable, *size), encoding="ascii", newline="\n")
