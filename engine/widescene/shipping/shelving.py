"""Putting a build in the place of the last one, and harming nothing else."""

from pathlib import Path

from ..faults import Fault, Where

_LIST = ".widescene-build"
"""In a build's folder. It marks the folder as a build, and names what the build put there."""


def check_place(target: Path) -> None:
    vacant = not target.exists() or (target.is_dir() and not any(target.iterdir()))
    if target.is_symlink() or not (vacant or (target / _LIST).is_file()):
        raise Fault(
            "this is in the way, and is not a build; move it, or give --output", Where(target)
        )


def shelve(fresh: Path, target: Path, aside: Path) -> None:
    """The last build goes `aside`, but for what its author added to it, such as a manual."""
    check_place(target)
    made = sorted(each.name for each in fresh.iterdir())
    (fresh / _LIST).write_text("\n".join(made), "utf-8")
    moves = [(fresh, target)]
    if target.exists():
        listed = target / _LIST
        last = [_LIST, *listed.read_text("utf-8").split("\n")] if listed.exists() else []
        added = [each for each in target.iterdir() if each.name not in last]
        if clash := next((each for each in added if each.name in made), None):
            raise Fault("the build has a file of this name; move this one", Where(clash))
        moves = [(target, aside), *moves, *((aside / each.name, each) for each in added)]
    done: list[tuple[Path, Path]] = []
    try:
        for source, destination in moves:
            source.rename(destination)
            done.append((source, destination))
    except BaseException:
        for source, destination in reversed(done):
            destination.rename(source)
        raise
