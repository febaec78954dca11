"""`python -m tools.benchmarks [NAME ...]` prints the figures for docs/performance.md."""

import subprocess
import sys
from importlib import import_module

import click

from tools.benchmarks.report import show

NAMES = (
    *("routes", "frames", "light", "playthrough", "starting", "windowed"),
    *("growth", "wide_worlds", "size", "solver", "hints", "web_start", "web_frames"),
)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names: tuple[str, ...]) -> None:
    """Run the named benchmarks, or all of them."""
    if len(names) == 1:
        show(import_module(f"tools.benchmarks.{names[0]}").measure())
        return
    for name in names or NAMES:  # each in its own process, since a process has one memory budget
        subprocess.run([sys.executable, "-m", "tools.benchmarks", name], check=True)


if __name__ == "__main__":
    main()
