"""`python -m tools.benchmarks [NAME ...]` prints the figures for docs/performance.md."""

from importlib import import_module

import click

from tools.benchmarks.report import show

NAMES = (
    *("routes", "frames", "playthrough", "starting", "windowed"),
    *("growth", "wide_worlds", "size", "solver"),
)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names: tuple[str, ...]) -> None:
    """Run the named benchmarks, or all of them."""
    modules = (import_module(f"tools.benchmarks.{name}") for name in names or NAMES)
    show(row for module in modules for row in module.measure())


if __name__ == "__main__":
    main()
