"""A commercial game's size: the memory and time of each way of running, at 10 and 100 scenes.

Each piece of work runs in a process of its own, whose peak resident memory is what counts. The
window is a real one if `DISPLAY` names an X server.
"""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools import commercial_game
from tools.benchmarks.report import ROOT, Row
from tools.commercial_game import NAME

_SMALL, _LARGE = 10, 100  # scenes


class _Usage(NamedTuple):
    megabytes: float
    seconds: float  # of CPU
    output: str


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as temporary:
        data = Path(temporary, "data")
        small, large = (commercial_game.write(Path(temporary, str(n)), n) for n in (_SMALL, _LARGE))
        for work, arguments in (
            ("`check`", ["widescene", "check", NAME]),
            ("`build`", ["widescene", "build", NAME]),
            ("`Player` through every scene", ["tools.benchmarks.size_runs", "player"]),
            ("A window through every scene", ["tools.benchmarks.size_runs", "tour"]),
            ("A window on the map", ["tools.benchmarks.size_runs", "map"]),
        ):
            few, many = (_run(each, data, *arguments) for each in (small, large))
            detail = (
                f"{many.megabytes:.0f} MB and {few.megabytes:.0f}; "
                f"{many.seconds:.1f} s and {few.seconds:.1f}"
            )
            ratio = many.megabytes / few.megabytes
            yield Row(f"{work}: memory at {_LARGE} scenes, over {_SMALL}", ratio, detail)
        peak = _run(ROOT, data, "tools.benchmarks.size_runs", "lighthouse").megabytes
        yield Row("`lighthouse` in a window: memory, over 350 MB", peak / 350, f"{peak:.0f} MB")
        for project, scenes in ((small, _SMALL), (large, _LARGE)):
            yield _idle_workshop(project, scenes, data)
            yield _lines(project, scenes, data)


def _idle_workshop(project: Path, scenes: int, data: Path) -> Row:
    voiced = float(_run(project, data, "tools.benchmarks.size_runs", "workshop").output)
    commercial_game.write(project, scenes, voices=False)
    silent = float(_run(project, data, "tools.benchmarks.size_runs", "workshop").output)
    work = f"An idle second of the workshop with {_count(scenes)} voice files, over none"
    return Row(work, voiced / silent, f"{1000 * voiced:.0f} ms of CPU and {1000 * silent:.0f}")


def _lines(project: Path, scenes: int, data: Path) -> Row:
    first = _run(project, data, "widescene", "lines", NAME, "--language", "it").seconds
    po = project / "assets" / NAME / "locale" / "it.po"
    translated = re.sub(r'(?<!msgid "")\nmsgstr ""', '\nmsgstr "Ciao."', po.read_text("utf-8"))
    po.write_text(translated, "utf-8")
    commercial_game.write(project, scenes, extra_lines=100, voices=False)
    second = _run(project, data, "widescene", "lines", NAME).seconds
    work = f"`lines` after adding 100 to {_count(scenes)} translated ones, over its first run"
    return Row(work, second / first, f"{second:.1f} s and {first:.1f}")


def _count(scenes: int) -> str:
    return f"{scenes * commercial_game.LINES_PER_SCENE:,}"


def _run(project: Path, data: Path, *module_and_arguments: str) -> _Usage:
    environment = os.environ | {
        "PYTHONPATH": str(ROOT),
        "XDG_DATA_HOME": str(data),
        "SDL_AUDIODRIVER": "dummy",
        "SDL_VIDEODRIVER": "x11" if "DISPLAY" in os.environ else "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    command = [sys.executable, "-m", *module_and_arguments]
    with subprocess.Popen(
        command, cwd=project, env=environment, stdout=subprocess.PIPE, text=True
    ) as run:
        assert run.stdout
        output = run.stdout.read()
        _, status, usage = os.wait4(run.pid, 0)
    if status:
        raise RuntimeError(f"{' '.join(module_and_arguments)} failed:\n{output}")
    return _Usage(usage.ru_maxrss / 1024, usage.ru_utime + usage.ru_stime, output)
