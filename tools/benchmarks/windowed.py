"""In a real window, where `DISPLAY` names an X server: starting, and the harbour's frames."""

import os
from collections.abc import Iterator
from itertools import product

from tools.benchmarks import starting
from tools.benchmarks.report import Row

_HARBOUR = """
import statistics, time, pygame
from widescene.loaders.project import Project
from widescene.platform.main_loop import open_app

project, times = Project.demos(), []
with open_app(project, {size}) as (app, platform):
    session = app.start(project.load("lighthouse").starting_in("harbour"))
    platform.window.window.size = {size}
    session.stage.camera.rig.{move}
    for _ in range(120):
        start = time.perf_counter()
        pygame.event.get()
        app.tick((), 1 / 60)
        app.show()
        times.append(time.perf_counter() - start)
print(1000 * statistics.median(times))
"""
_MOVES = {"still": "release()", "zooming": "zoom_to(1.5, 2)", "turned": "rotate_to(10, 0)"}


def measure() -> Iterator[Row]:
    if "DISPLAY" not in os.environ:
        return
    yield from starting.to_first_click("x11", "In an X window: start")
    for (name, move), size in product(_MOVES.items(), [(1280, 720), (1920, 1080)]):
        program = _HARBOUR.format(size=size, move=move)
        chosen = float(starting.run(program, "x11"))
        opengl = float(starting.run(program, "x11", SDL_RENDER_DRIVER="opengl"))
        work = f"The harbour, {name}, in an X window of {size[0]}x{size[1]}: OpenGL over our choice"
        yield Row(work, opengl / chosen, f"{opengl:.1f} ms and {chosen:.1f}")
