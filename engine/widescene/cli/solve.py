"""`widescene solve`."""

import dataclasses
import json
from pathlib import Path
from time import monotonic

import click

from ..loaders.images import as_png
from .options import FILE, chosen, find_project, project_option, write, writing


@click.command()
@click.argument("adventure")
@click.option("--json", "as_json", is_flag=True, help="Print the proof as JSON.")
@click.option(
    "--test", type=FILE, metavar="TEST.py", help="Write the walkthrough as a playthrough."
)
@click.option("--chart", type=FILE, metavar="OUT.png", help="Draw the puzzle dependency chart.")
@click.option(
    "--max-states",
    default=2_000_000,
    show_default=True,
    type=click.IntRange(1),
    help="To visit one by one.",
)
@click.option("--max-seconds", default=300.0, show_default=True, type=click.FloatRange(0))
@project_option
@click.pass_context
def solve(
    context: click.Context,
    adventure: str,
    as_json: bool,
    test: Path | None,
    chart: Path | None,
    max_states: int,
    max_seconds: float,
    folder: Path | None,
) -> None:
    """Prove that ADVENTURE can always be finished. It exits with 0 only if so."""
    # Imported here, since `--help` needs none of these.
    from ..codegen import as_test
    from ..solver import guides
    from ..solver.chart import draw_chart
    from ..solver.limits import Limits
    from ..solver.solver import Solver
    from ..testing.assertions import confirmed

    if chart and chart.suffix.lower() != ".png":
        raise click.UsageError(f"the chart is a PNG, so name it {chart.stem}.png")
    if test and not _may_be_replaced(test):
        raise click.UsageError(f"{test} is already there, and is not just a walkthrough")
    project = find_project(folder)
    loaded = project.load(chosen("adventure", adventure, project.names()))
    solver = Solver(loaded, max_states, Limits(max_seconds, _Progress()))
    guide_path = guides.cache_path(project, loaded) if loaded.gives_hints else None
    stopped_by = solver.search()
    if guide_path:  # so that hints need no proof of their own, and may have had longer for it
        guides.store(solver.guide(stopped_by), guide_path, project, loaded)
    proof = confirmed(solver.report(stopped_by), project.folder, loaded.name)
    click.echo(json.dumps(dataclasses.asdict(proof), indent=1) if as_json else proof)

    win = solver.win if proof.walkthrough or proof.verdict == "winnable" else None
    if win is None and (test or chart):
        click.echo("There is no walkthrough, so no file was written.", err=True)
    if win and test:
        steps = [f"player.{each}" for each in proof.walkthrough or ["settle()"]]
        write(test, as_test(loaded, "walkthrough", [*steps, "assert player.won"]).encode())
    if win and chart:
        write(chart, as_png(draw_chart(solver.puzzles(), loaded.title, loaded.font)))
    context.exit(0 if proof.verdict == "winnable" else 1)


class _Progress:
    def __init__(self) -> None:
        self._started = self._shown = monotonic()

    def __call__(self, states: int) -> None:
        if (now := monotonic()) - self._shown > 3:
            self._shown = now
            click.echo(f"{now - self._started:.0f} s: {states:,} states", err=True)


def _may_be_replaced(test: Path) -> bool:
    """Whether it holds no more than one test, which is a walkthrough."""
    with writing(test):
        lines = test.read_text("utf-8", "replace").splitlines() if test.exists() else []
    unindented = [each for each in lines if each[:1].strip()]
    if len(unindented) == 1:
        return unindented[0].endswith("_walkthrough(play):")
    return not any(map(str.strip, lines))
