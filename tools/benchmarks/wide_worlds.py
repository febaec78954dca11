"""Walks across a narrow and a wide tile world, frame for frame.

A frame is all that the game does for it: input, a step, layout and drawing in software.
"""

import base64
import random
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from time import thread_time

import numpy as np
import pygame

from tools.benchmarks.report import Row
from widescene.render.textures import MAX_TEXTURE_BYTES
from widescene.testing import Player

NARROW, WIDE = 2_000, 100_000  # pixels
TILE, ROWS = 20, 30
PIXELS_PER_PROP = 8
SPEED = 600  # pixels a second: three times the default, which makes chunks come three times as fast

ADVENTURE = f"""
from dataclasses import dataclass
from widescene import Actor, Adventure, Camera, Scene

@dataclass
class Story:
    felled: bool = False

world = Scene.from_tiled("world", "world.tmx", camera=Camera(), spawn=(400, 590))
hero = Actor("hero", "tree.png", speed={SPEED})
adventure = Adventure("World", story=Story, player=hero, scenes=[world])
"""


def write_world(folder: Path, width: int) -> None:
    """Three tile layers, one with parallax and one animated, and props that have a `when`."""
    assets, code = folder / "assets" / "world", folder / "adventures" / "world"
    for each in (assets, code):
        each.mkdir(parents=True)
    (code / "__init__.py").write_text(ADVENTURE)
    _write_art(assets)
    columns, rng = width // TILE, random.Random(1)
    numbers = np.random.default_rng(1).integers(1, 8, (3, ROWS, columns))
    numbers[1, :12] = 0
    numbers[2] = np.where(numbers[2] == 1, 8, 0) * (np.arange(ROWS) > 26)[:, None]
    layers = "".join(
        f'<layer width="{columns}" height="{ROWS}" parallaxx="{parallax}">'
        '<data encoding="base64" compression="zlib">'
        f"{base64.b64encode(zlib.compress(each.astype('<u4').tobytes())).decode()}</data></layer>"
        for each, parallax in zip(numbers, (0.5, 1, 1), strict=True)
    )
    props = "\n".join(
        f'<object id="{n + 1}" type="Prop" gid="9" x="{x}" y="{rng.randrange(280, 580)}">'
        '<properties><property name="when" value="not felled"/></properties></object>'
        for n, x in enumerate(range(0, width, PIXELS_PER_PROP))
    )
    (assets / "world.tmx").write_text(
        f'<map width="{columns}" height="{ROWS}" tilewidth="{TILE}" tileheight="{TILE}">'
        f'<tileset firstgid="1" tilewidth="{TILE}" tileheight="{TILE}"><image source="tiles.png"/>'
        '<tile id="7"><animation><frame tileid="7" duration="300"/>'
        '<frame tileid="6" duration="300"/>'
        '</animation></tile></tileset><tileset firstgid="9"><tile id="0"><image source="tree.png"/>'
        f"</tile></tileset>{layers}<objectgroup>{props}</objectgroup></map>"
    )


def _write_art(assets: Path) -> None:
    tiles, tree = pygame.Surface((8 * TILE, TILE)), pygame.Surface((32, 48), pygame.SRCALPHA)
    for n in range(8):
        tiles.fill((40 + 10 * n, 120 + 12 * n, 70), (n * TILE, 0, TILE, TILE))
    pygame.draw.ellipse(tree, (20, 80, 40), tree.get_rect())
    pygame.image.save(tiles, assets / "tiles.png")
    pygame.image.save(tree, assets / "tree.png")


def frame(player: Player, key: int) -> float:
    start = thread_time()
    events = [
        pygame.Event(pygame.KEYDOWN if each == key else pygame.KEYUP, key=each, mod=0)
        for each in (pygame.K_LEFT, pygame.K_RIGHT)
    ]
    player.app.tick(events, 1 / 60)
    player.app.show()
    return (thread_time() - start) * 1000


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        for width in (NARROW, WIDE):
            write_world(Path(folder, str(width)), width)
        narrow, wide = (Player(Path(folder, str(width)), "world") for width in (NARROW, WIDE))
        times: list[tuple[float, float]] = []
        direction = pygame.K_RIGHT
        while wide.position()[0] < WIDE - 400:
            turn = narrow.position()[0]
            direction = (
                pygame.K_LEFT
                if turn > NARROW - 400
                else pygame.K_RIGHT
                if turn < 400
                else direction
            )
            times.append((frame(narrow, direction), frame(wide, pygame.K_RIGHT)))
    (usual, far), worst = np.median(times, axis=0), np.percentile(times, 99, axis=0)[1]
    work = f"A tile world {WIDE:,} pixels wide"
    detail = f"{far:.2f} ms and {usual:.2f}; {WIDE // PIXELS_PER_PROP:,} props"
    yield Row(f"{work}: median frame, over one {NARROW:,} wide", far / usual, detail)
    yield Row(f"{work}: p99 frame, over its median", worst / far, f"{worst:.2f} ms")
    texture_bytes = [each.app.window.renderer.textures.size_bytes for each in (wide, narrow)]
    wide_mb, narrow_mb = (each / 1e6 for each in texture_bytes)
    detail = f"{wide_mb:.0f} MB and {narrow_mb:.0f}, at the end of the walk"
    yield Row(f"{work}: textures, over their cap", texture_bytes[0] / MAX_TEXTURE_BYTES, detail)
