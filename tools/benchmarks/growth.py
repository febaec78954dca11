"""Time and memory at a usual size and at ten times it. Masks are in `routes`."""

import tracemalloc
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import thread_time

import pygame

from tools.benchmarks.report import Row, median
from widescene.testing import Player

_USUAL = {"width": 3200, "things": 100, "actors": 10, "facts": 1000}
_ADVENTURE = """
from dataclasses import dataclass, field
from widescene import Actor, Adventure, Camera, Hotspot, Plane, Prop, Scene

@dataclass
class Story:
    hidden: bool = False
    facts: dict[str, int] = field(default_factory=lambda: {{f"f{{n}}": n for n in range({facts})}})

def at(n, count):
    return {width} * n // count, 420 + n * 37 % 160

props = [Prop(f"p{{n}}", "thing.png", at(n, {things}), when="not hidden") for n in range({things})]
actors = [Actor(f"a{{n}}", "thing.png", at(n, {actors})) for n in range({actors})]
scene = Scene(
    "scene", Plane("ground.png"), *props, *actors,
    size=({width}, 600), spawn=(400, 590), camera=Camera(), floor=[(0, 400, {width}, 200)],
)

def wanders(actor):
    @scene.ambient
    async def wander(game):
        while True:
            await game.actor(actor.name).wander((actor.at[0], 410, 400, 180))

for each in actors:
    wanders(each)
adventure = Adventure("Growth", story=Story, player=Actor("hero", "thing.png"), scenes=[scene])
"""


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        usual = _write(Path(folder, "usual"), _USUAL)
        for name, size in _USUAL.items():
            large = _write(Path(folder, name), _USUAL | {name: 10 * size})
            jobs = {"save and load": _round_trips} if name == "facts" else _PLAYING
            for job, run in jobs.items():
                pairs = [(run(usual), run(large)) for _ in range(3)]
                before, after = (1000 * median(each) for each in zip(*pairs, strict=True))
                detail = f"{size:,}: {before:.1f} ms; ten times that: {after:.1f}"
                yield Row(f"Ten times the {name}: time to {job}", after / before, detail)
            before, after = _memory(usual), _memory(large)
            detail = f"{before / 1e6:.1f} MB and {after / 1e6:.1f}"
            yield Row(f"Ten times the {name}: memory", after / before, detail)


def _write(folder: Path, sizes: dict[str, int]) -> Path:
    assets, code = folder / "assets" / "growth", folder / "adventures" / "growth"
    for each in (assets, code):
        each.mkdir(parents=True)
    (code / "__init__.py").write_text(_ADVENTURE.format(**sizes), encoding="utf-8")
    for name, size in (("ground", (sizes["width"], 600)), ("thing", (32, 48))):
        picture = pygame.Surface(size)
        picture.fill("olive")
        pygame.image.save(picture, assets / f"{name}.png")
    return folder


def _opening(project: Path) -> float:
    start = thread_time()
    player = Player(project, "growth")
    player.app.show()
    player.close()
    return thread_time() - start


def _frames(project: Path) -> float:
    player, times = Player(project, "growth"), []
    with player.holding("right"):
        for _ in range(120):
            start = thread_time()
            player.wait(1 / 60)
            player.app.show()
            times.append(thread_time() - start)
    player.close()
    return median(times)


def _round_trips(project: Path) -> float:
    player = Player(project, "growth")
    start = thread_time()
    player.save(project / "save.json")
    player.load(project / "save.json")
    player.close()
    return thread_time() - start


def _memory(project: Path) -> int:
    """Python's peak over a start, a frame and a save; and SDL's pixels, which it cannot see."""
    tracemalloc.start()
    player = Player(project, "growth")
    player.app.show()
    player.save(project / "save.json")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    width, height = player.session.queries.scene.box.size
    pixels = 4 * int(width * height) + player.app.window.renderer.textures.size_bytes
    player.close()
    return peak + pixels


_PLAYING: dict[str, Callable[[Path], float]] = {"open": _opening, "draw a frame": _frames}
