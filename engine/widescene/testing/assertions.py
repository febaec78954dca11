"""The solver's proof as one assertion, and its steps played by real clicks."""

from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from ..faults import Fault
from ..loaders.project import Project
from .calls import make_call
from .driver import Stuck
from .player import Player

if TYPE_CHECKING:
    from ..solver import Proof


def assert_winnable(
    project_folder: str | PathLike[str], adventure: str, most_seconds: float = 300
) -> None:
    """Fail, with the whole report, unless a win can be reached from every state."""
    from ..solver import solve  # every pytest run imports this package

    project = Project(Path(project_folder).resolve())
    proof = solve(project.load(adventure), most_seconds=most_seconds)
    proof = confirmed(proof, project.folder, adventure)
    if proof.verdict != "winnable":
        raise AssertionError(str(proof))


def confirmed(proof: "Proof", project_folder: Path, adventure: str) -> "Proof":
    """A proof whose walkthrough has won by real clicks, or else one that claims no win."""
    claims_win = proof.walkthrough or proof.verdict in ("winnable", "dead-ends")
    if not (claims_win and (failure := replay(project_folder, adventure, proof.walkthrough))):
        return proof
    if proof.verdict in ("error", "inconclusive"):
        return replace(proof, walkthrough=[])
    steps = "\n  ".join(proof.walkthrough)
    cause = f"The solver's win does not work by real clicks in game time:\n  {steps}\n{failure}"
    return replace(proof, verdict="inconclusive", cause=cause, walkthrough=[])


def take_steps(player: Player, steps: Iterable[str]) -> None:
    """Play steps as the solver writes them, such as `use("well", using="rod")`."""
    for step in steps:
        make_call(player, step)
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
