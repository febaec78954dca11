"""Starting up, beside a bare pygame-ce program; and what a game costs when it is left alone."""

import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from time import perf_counter

from tools.benchmarks.report import ROOT, Row, median
from widescene.ui.shelf import PER_PAGE

_RUNS = 11
BARE = """
import os, pygame
pygame.display.init()
pygame.display.set_mode((800, 600))
pygame.display.flip()
os._exit(0)
"""
HUB = """
import itertools, os
from widescene.cli import main
from widescene.render.canvas import Canvas

show, shown = Canvas.show, itertools.count(1)
Canvas.show = lambda *given: show(*given) or (next(shown) == {frames} and os._exit(0))
main([])
"""
_LEFT_ALONE = """
import os, threading, time, pygame
from widescene.cli import main

def watch():
    time.sleep({settle})
    if {minimised}:
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    start = time.process_time()
    time.sleep(4)
    print((time.process_time() - start) / 4, flush=True)
    os._exit(0)

threading.Thread(target=watch).start()
main({arguments})
"""


def measure() -> Iterator[Row]:
    bare, first, whole = seconds([BARE, HUB.format(frames=1), HUB.format(frames=1 + PER_PAGE)])
    for name, taken, must, aim in (
        ("first frame", first, 2.5, 1.5),
        ("last cover", whole, None, None),
    ):
        detail = f"{1000 * taken:.0f} ms and {1000 * bare:.0f}"
        yield Row(
            f"Start to the hub's {name}, over a bare program", taken / bare, detail, must, aim
        )

    harbour = ["play", "lighthouse", "--scene", "harbour"]
    for name, arguments, settle, minimised in (
        ("The hub, left alone", [], 12, False),
        ("The harbour, left alone", harbour, 14, False),
        ("The harbour, minimised", harbour, 5, True),
    ):
        share = run(_LEFT_ALONE.format(arguments=arguments, settle=settle, minimised=minimised))
        yield Row(f"{name}: its share of a core", float(share), "over 4 s, drawn in software")


def seconds(programs: list[str], driver: str = "dummy") -> list[float]:
    """The median time that each takes. They take turns."""
    times = defaultdict(list)
    for _ in range(_RUNS):
        for program in programs:
            start = perf_counter()
            run(program, driver)
            times[program].append(perf_counter() - start)
    return [median(times[each]) for each in programs]


def run(program: str, driver: str = "dummy", **more: str) -> str:
    with TemporaryDirectory() as data:
        quiet = {"SDL_VIDEODRIVER": driver, "SDL_AUDIODRIVER": "dummy", "XDG_DATA_HOME": data}
        compiled = {"PYTHONDONTWRITEBYTECODE": ""}  # as is what pip installs
        env = os.environ | quiet | compiled | more
        command = [sys.executable, "-c", program]
        return subprocess.check_output(command, cwd=ROOT, env=env, text=True)
