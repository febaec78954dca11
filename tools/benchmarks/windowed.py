"""In a real window, where `DISPLAY` names an X server: starting, and the harbour's frames."""

import json
import os
from collections.abc import Iterator, Sequence
from itertools import product

from tools.benchmarks import starting
from tools.benchmarks.report import Row, median, p99

_HARBOUR = """
import json, time, pygame
from widescene.loaders.project import Project
from widescene.platform.main_loop import open_app

def frame():
    start, cpu_start = time.perf_counter(), time.process_time()
    pygame.event.get()
    app.tick((), 1 / 60)
    app.show()
    return 1000 * (time.perf_counter() - start), 1000 * (time.process_time() - cpu_start)

project = Project.demos()
with open_app(project, {size}) as (app, platform):
    session = app.start(project.load("lighthouse").starting_in("harbour"))
    platform.window.window.size = {size}
    for _ in range({rest}):
        frame()
    rig = session.stage.camera.rig
    {move}
    print(json.dumps([frame() for _ in range(120)]))
"""
_MOVES = {
    "still": "pass",
    "shaking": "rig.shake(12, 2)",
    "zooming": "rig.zoom_to(1.5, 2)",
    "turned": "rig.rotate_to(10, 0)",
    "turning": "rig.rotate_to(30, 2)",
    "zooming and turned": "rig.rotate_to(10, 0); rig.zoom_to(1.5, 2)",
}
_ALSO_ON_OPENGL = "still", "zooming", "turned"
_REST_FRAMES = 90  # before the move, so that the software back end's caches are full, as in play


def measure() -> Iterator[Row]:
    if "DISPLAY" not in os.environ:
        return
    yield from starting.to_first_click("x11", "In an X window: start")
    for size, name in product([(1280, 720), (1920, 1080)], _MOVES):
        work = f"The harbour, {name}, in an X window of {size[0]}x{size[1]}"
        wall, cpu = _frame_times(size, name, _REST_FRAMES)
        detail = f"{median(cpu):.1f} ms and {p99(cpu):.1f} at p99; {median(wall):.1f} by the clock"
        yield Row(f"{work}: p99 of CPU time, over 1/60 s", p99(cpu) * 60 / 1000, detail)
        if name in _ALSO_ON_OPENGL:
            opengl = median(_frame_times(size, name, 1, SDL_RENDER_DRIVER="opengl")[0])
            detail = f"{opengl:.1f} ms and {median(wall):.1f}"
            yield Row(f"{work}: OpenGL over our choice", opengl / median(wall), detail)


def _frame_times(
    size: tuple[int, int], move: str, rest: int, **environment: str
) -> tuple[Sequence[float], Sequence[float]]:
    """Milliseconds for each frame of a two-second move: by the clock, and of CPU time."""
    program = _HARBOUR.format(size=size, move=_MOVES[move], rest=rest)
    wall, cpu = zip(*json.loads(starting.run(program, "x11", **environment)), strict=True)
    return wall, cpu
