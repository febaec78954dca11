"""What an import wrote, so that the next can tell its own files from the author's."""

import hashlib
from pathlib import Path

import msgspec
import numpy as np
from PIL import Image

from ..faults import Fault, SourceLocation
from ..files import read_text

RECORD_NAME = ".import.json"  # hidden, so that it is neither an asset nor a part of a build


class ArgumentHistory(msgspec.Struct, omit_defaults=True):
    """One argument of one call. Values are Python source."""

    agreed: str | None  # what the painting gave when the code was last in step with it
    advised: str | None = None  # what it gave at the last import, if the code has yet to follow
    code: str | None = None  # what the code had then


class ImportRecord(msgspec.Struct):
    painting: str = ""  # its path from the project
    view: tuple[int, int] = (800, 600)
    taken: list[str] = []  # the names that the player and the cast had at the first import
    code: str = ""  # a digest, as the mask's and the pictures' are
    mask: str = ""
    pictures: dict[str, str] = {}
    kinds: dict[str, str] = {}  # of the things that the pictures are for
    things: dict[str, dict[str, ArgumentHistory]] = {}  # by each `Declaration`'s key

    def encode(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self)) + b"\n"


def read_record(path: Path) -> ImportRecord | None:
    if not path.exists():
        return None
    try:
        return msgspec.json.decode(read_text(path, "record of an import"), type=ImportRecord)
    except msgspec.MsgspecError as error:
        raise Fault(
            f"this record of the last import is damaged ({error}); restore it, or delete it",
            SourceLocation(path),
        ) from error


def text_digest(data: bytes) -> str:
    """It ignores line ends, which Git may change."""
    return hashlib.sha256(b"\n".join(data.splitlines())).hexdigest()[:32]


def picture_digest(image: Image.Image) -> str:
    """It covers only what shows, so a picture that was compressed again is still the same."""
    pixels = np.array(image.convert("RGBA"))
    pixels[pixels[..., 3] == 0] = 0
    digest = hashlib.sha256(repr(image.size).encode())
    digest.update(pixels.data)
    return digest.hexdigest()[:32]
