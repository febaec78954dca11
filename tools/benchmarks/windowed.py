"""In a real window, where `DISPLAY` names an X server: starting, and the harbour's frames."""

import os
from collections.abc import Iterator

from tools.benchmarks import starting
from tools.benchmarks.report import Row

_HARBOUR = """
import statistics, time, pygame
from widescene.app.opening import opened
from widescene.loaders.project import Project

project, times = Project.demos(), []
with opened(project, project.load("lighthouse").starting_in("harbour")) as app:
    app.display.window.size = {size}
    for _ in range(200):
        start = time.perf_counter()
        pygame.event.get()
        app.advance(1 / 60)
        app.show()
        times.append(time.perf_counter() - start)
print(1000 * statistics.median(times))
"""


def measure() -> Iterator[Row]:
    if "DISPLAY" not in os.environ:
        return
    bare, first = starting.seconds([starting.BARE, starting.HUB.format(frames=1)], "x11")
    detail = f"{1000 * first:.0f} ms and {1000 * bare:.0f}"
    yield Row("In an X window: start to the hub's first frame", first / bare, detail, 2.5, 1.5)
    for size in (1280, 720), (1920, 1080):
        program = _HARBOUR.format(size=size)
        chosen = float(starting.run(program, "x11"))
        opengl = float(starting.run(program, "x11", SDL_RENDER_DRIVER="opengl"))
        work = "In an X window of {}x{}: the harbour by OpenGL, over our choice".format(*size)
        yield Row(work, opengl / chosen, f"{opengl:.1f} ms and {chosen:.1f}")
