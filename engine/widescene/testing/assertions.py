"""The solver's proof as one assertion, and its steps played by real clicks."""

import ast
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from ..faults import Fault
from ..loaders.project import Project
from .driver import Stuck
from .player import Player


def assert_winnable(
    project_folder: str | PathLike[str], adventure: str, most_seconds: float = 300
) -> None:
    """Fail, with the whole report, unless a win can be reached from every state."""
    from ..solver import solve  # every pytest run imports this package

    project = Project(Path(project_folder).resolve())
    proof = solve(project.load(adventure), most_seconds=most_seconds)
    if proof.verdict != "winnable":
        raise AssertionError(str(proof))


def take_steps(player: Player, steps: Iterable[str]) -> None:
    """Play steps as the solver writes them, such as `use("well", using="rod")`."""
    for step in steps:
        call = ast.parse(step, mode="eval").body
        assert isinstance(call, ast.Call) and isinstance(call.func, ast.Name), step
        keywords = {each.arg or "": ast.literal_eval(each.value) for each in call.keywords}
        getattr(player, call.func.id)(*map(ast.literal_eval, call.args), **keywords)
    player.settle()


def replay(project_folder: Path, adventure: str, walkthrough: Iterable[str]) -> str | None:
    """Why a walkthrough does not win in real game time, or None if it does."""
    player = Player(project_folder, adventure)
    try:
        take_steps(player, walkthrough)
    except (Stuck, Fault) as error:
        return f"{error}\n{player.report()}"
    finally:
        player.close()
    return None if player.won else f"It does not win.\n{player.report()}"
