"""Small projects for tests, written to disk from a few lines of source."""

import io
import json
import os
import re
import wave
from contextlib import contextmanager
from pathlib import Path
from textwrap import dedent

import pygame
import pytest

from widescene.testing import targeting

ROOT = Path(__file__).parent.parent
SHARED = (ROOT.parent / "shared").resolve()
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is absent")

PRELUDE = """\
from dataclasses import dataclass, field
from widescene import *
hero = Actor("hero", "white_20x60.png")
items, dialogues = [], []
@dataclass
class Story:
    flag: bool = False
    shut: bool = False
    count: int = 0
    log: list[str] = field(default_factory=list)
def made(**more):
    scenes = [each for each in globals().values() if isinstance(each, Scene)]
    usual = dict(story=Story, player=hero, scenes=scenes, items=items, dialogues=dialogues)
    return Adventure("Test", **usual | more)
"""


def write_project(folder, source, files=None, name="test"):
    """An adventure of every scene in `source`. An image named `red_20x60.png` is made to match."""
    source = PRELUDE + dedent(source)
    if "adventure =" not in source:
        source += "\nadventure = made()\n"
    everything = {f"adventures/{name}/__init__.py": source}
    for image, colour, width, height in re.findall(r'"(([a-z]+)_(\d+)x(\d+)\.png)"', source):
        everything[f"assets/{name}/{image}"] = filled(colour, (int(width), int(height)))
    for path, content in (everything | (files or {})).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, pygame.Surface):
            pygame.image.save(content, folder / path)
        else:
            (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def filled(colour, size):
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    return surface


def line_of(fault):
    """The line of source that a fault points at."""
    return Path(fault.where.file).read_text().splitlines()[fault.where.line - 1].strip()


def extent(picture, colour):
    """The rectangle round all pixels of a colour, or None if there are none."""
    rects = pygame.mask.from_threshold(picture, colour, (6, 6, 6, 255)).get_bounding_rects()
    return rects[0].unionall(rects[1:]) if rects else None


def rgb(picture, point):
    return tuple(picture.get_at((round(point[0]), round(point[1]))))[:3]


def frames(player, most=3000):
    """Let time pass a frame at a time, until the game is idle."""
    for _ in range(most):
        if not player.busy:
            return
        player.wait(1 / 60)
        yield
    raise AssertionError("the game is still busy")


def tone(seconds):
    """A WAV file of a set length."""
    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(b"\0\x10" * round(8000 * seconds))
    return data.getvalue()


def sheet_files(name, tags, adventure="test"):
    """A sheet of 40x60 frames, 0.1 s each. `tags` has each one's colours; `once_` ones hold."""
    colours, spans = [], []
    for tag, its_colours in tags.items():
        span = {"from": len(colours), "to": len(colours) + len(its_colours) - 1}
        once = {"repeat": "1"} if tag.startswith("once_") else {}
        spans.append({"name": tag.removeprefix("once_"), **span, **once})
        colours += its_colours
    atlas = pygame.Surface((40 * len(colours), 60), pygame.SRCALPHA)
    for n, colour in enumerate(colours):
        atlas.fill(colour, (40 * n, 0, 40, 60))
    frames = [{"frame": {"x": 40 * n, "y": 0, "w": 40, "h": 60}} for n in range(len(colours))]
    data = {"frames": frames, "meta": {"image": f"{name}.png", "frameTags": spans}}
    return {
        f"assets/{adventure}/{name}.json": json.dumps(data),
        f"assets/{adventure}/{name}.png": atlas,
    }


def state_of(player):
    """The state as plain data, less the seed, which each new game has its own of."""
    queries = player.session.queries
    state = json.loads(queries.codec.encode(queries.state))
    del state["seed"]
    return state


def press(player, *actions):
    """Click the widgets that have these actions, in turn."""
    for each in actions:
        player.click(targeting.on_widget(player.app.frame, each))


@contextmanager
def disk_calls():
    """Gives a list of the paths that are opened, listed or asked about within the block."""
    paths = []

    def noting(function):
        return lambda path, *more, **keywords: (
            paths.append(str(path)) or function(path, *more, **keywords)
        )

    with pytest.MonkeyPatch.context() as patch:
        for name in ("stat", "lstat", "listdir", "scandir"):
            patch.setattr(os, name, noting(getattr(os, name)))
        patch.setattr(io, "open", noting(io.open))
        yield paths


def voice_files(count, adventure="test"):
    return {f"assets/{adventure}/voice/en/line-{n}.ogg": "" for n in range(count)}
