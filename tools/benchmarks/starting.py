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
_BARE = """
import os, pygame
pygame.display.init()
pygame.display.set_mode((800, 600))
pygame.display.flip()
os._exit(0)
"""
_HUB = """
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
    programs = {
        "bare": _BARE,
        "first frame": _HUB.format(frames=1),
        "frame with every cover": _HUB.format(frames=1 + PER_PAGE),
    }
    times = defaultdict(list)
    for _ in range(_RUNS):
        for name, program in programs.items():
            start = perf_counter()
            _run(program)
            times[name].append(perf_counter() - start)
    bare = median(times.pop("bare"))
    for (name, each), targets in zip(times.items(), [(2.5, 1.5), (None, None)], strict=True):
        detail = f"{1000 * median(each):.0f} ms and {1000 * bare:.0f}"
        work = f"Start to the hub's {name}, over a bare program"
        yield Row(work, median(each) / bare, detail, *targets)

    harbour = ["play", "lighthouse", "--scene", "harbour"]
    for name, arguments, settle, minimised in (
        ("The hub, left alone", [], 12, False),
        ("The harbour, left alone", harbour, 14, False),
        ("The harbour, minimised", harbour, 5, True),
    ):
        share = _run(_LEFT_ALONE.format(arguments=arguments, settle=settle, minimised=minimised))
        yield Row(f"{name}: its share of a core", float(share), "over 4 s, drawn in software")


def _run(program: str) -> str:
    with TemporaryDirectory() as data:
        quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "XDG_DATA_HOME": data}
        env = os.environ | quiet | {"PYTHONDONTWRITEBYTECODE": ""}  # pip compiles what it installs
        command = [sys.executable, "-c", program]
        return subprocess.check_output(command, cwd=ROOT, env=env, text=True)
