"""Starting up, beside a bare pygame-ce program; and what a game costs when it is left alone."""

import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from time import perf_counter

from tools.benchmarks.report import ROOT, Row, median

_RUNS = 11
_BARE = """
import os, pygame
pygame.display.init()
pygame.display.set_mode((800, 600))
pygame.display.flip()
os._exit(0)
"""
# Clicks on the first frame that has every cover, and exits when the application acts on the click.
_LAUNCHER = """
import os, pygame
from widescene.cli import main
from widescene.app.application import App
from widescene.app.catalog import Catalog
from widescene.render.renderer import Renderer

cards, show, shown = Catalog.cards, Renderer.show, []
def note_cards(*given):
    shown[:] = cards(*given)
    return shown
def show_and_click(*given):
    show(*given)
    if all(each.cover for each in shown):
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(200, 200), button=1))
Catalog.cards, Renderer.show, App.dispatch = note_cards, show_and_click, lambda *_: {end}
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
    yield from to_first_click("dummy", "Start")

    harbour = ["play", "lighthouse", "--scene", "harbour"]
    for name, arguments, settle, minimised in (
        ("The hub, left alone", [], 12, False),
        ("The harbour, left alone", harbour, 14, False),
        ("The harbour, minimised", harbour, 5, True),
    ):
        share = run(_LEFT_ALONE.format(arguments=arguments, settle=settle, minimised=minimised))
        yield Row(f"{name}: its share of a core", float(share), "over 4 s, drawn in software")


def to_first_click(driver: str, title: str) -> Iterator[Row]:
    """The median times of a bare program, a later launch and a first one, which take turns."""
    times, launcher = defaultdict(list), _LAUNCHER.format(end="os._exit(0)")
    with TemporaryDirectory() as cached:
        run(_LAUNCHER.format(end="exit()"), driver, XDG_DATA_HOME=cached)  # which writes the covers
        for _ in range(_RUNS):
            for name, program, more in (
                ("bare", _BARE, {}),
                ("covers cached", launcher, {"XDG_DATA_HOME": cached}),
                ("first launch", launcher, {}),
            ):
                start = perf_counter()
                run(program, driver, **more)
                times[name].append(perf_counter() - start)
    bare = median(times.pop("bare"))
    for name, taken in times.items():
        work = f"{title} to the first answered click, {name}, over a bare program"
        yield Row(
            work, median(taken) / bare, f"{1000 * median(taken):.0f} ms and {1000 * bare:.0f}"
        )


def run(program: str, driver: str = "dummy", **more: str) -> str:
    with TemporaryDirectory() as data:
        quiet = {"SDL_VIDEODRIVER": driver, "SDL_AUDIODRIVER": "dummy", "XDG_DATA_HOME": data}
        compiled = {"PYTHONDONTWRITEBYTECODE": ""}  # as is what pip installs
        env = os.environ | quiet | compiled | more
        command = [sys.executable, "-c", program]
        return subprocess.check_output(command, cwd=ROOT, env=env, text=True)
