"""Sets up a game, takes a picture with no pointer in it, and saves a row of pictures."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame import Surface

from widescene.testing import Player

ROOT = Path(__file__).parents[2]
_GAP = 8  # pixels between pictures in a row


def save(name: str, pictures: Sequence[Surface], height: int = 330) -> None:
    shrunk = [pygame.transform.smoothscale_by(each, height / each.height) for each in pictures]
    row = Surface((sum(each.width + _GAP for each in shrunk) - _GAP, height))
    row.fill("white")
    left = 0
    for each in shrunk:
        left = row.blit(each, (left, 0)).right + _GAP
    pygame.image.save(row, ROOT / "docs" / "pictures" / f"{name}.jpg")


def after(
    fox: Player, *signs: str, walk_to: tuple[int, int] | None = None, seconds: float = 2
) -> Surface:
    for name in signs:
        fox.use(name)
    if walk_to:
        fox.walk_to(walk_to)
    fox.app.tick([pygame.Event(pygame.WINDOWLEAVE)], 0)
    fox.wait(seconds)
    return fox.screenshot()


def write_in_field(folder: str, name: str, source: str) -> None:
    """Write an adventure that has the art of `field`."""
    shutil.copytree(ROOT / "assets" / "field", Path(folder, "assets", name))
    (code := Path(folder, "adventures", name)).mkdir(parents=True)
    (code / "__init__.py").write_text(source, "utf-8")


@contextmanager
def changed_demo(name: str, change: Callable[[str], str]) -> Iterator[Path]:
    """A project with a copy of one demo, whose `__init__.py` has been through `change`."""
    with TemporaryDirectory() as folder:
        for part in ("adventures", "assets", "walkmasks"):
            shutil.copytree(ROOT / part / name, Path(folder, part, name))
        source = Path(folder, "adventures", name, "__init__.py")
        source.write_text(change(source.read_text("utf-8")), "utf-8")
        yield Path(folder)
