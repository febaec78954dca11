"""What the commands share: choosing the project and adventure, writing files, printing faults."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from os import sep
from pathlib import Path

import click

from ..faults import Fault, unknown
from ..files import write_atomic
from ..loaders.project import Project, is_map
from ..loaders.unsupported import advice_for
from ..model.loaded import LoadedAdventure

FILE = click.Path(dir_okay=False, path_type=Path)

project_option = click.option(
    "--project",
    "folder",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    metavar="DIR",
    help="The project's folder. By default the one you are in, or else the demos.",
)


def find_project(folder: Path | None) -> Project:
    folder = folder or click.get_current_context().obj  # --project may come before the command
    if folder is None:
        return Project.around(Path.cwd()) or Project.demos()
    if not Project(folder).names():
        raise click.UsageError(f"{folder} is not a project: it has no adventures/NAME/__init__.py")
    return Project(folder)


def chosen(kind: str, name: str, known: Collection[str]) -> str:
    """Validate a name from the command line. An unknown one is a usage error, not a `Fault`."""
    if name not in known:
        if advice := advice_for(name):
            raise click.UsageError(f"{name}: {advice}")
        raise click.UsageError(str(unknown(kind, name, known)))
    return name


def one_or_all(project: Project, adventure: str | None) -> list[str]:
    return [chosen("adventure", adventure, project.names())] if adventure else project.names()


def load(project: Project, name: str) -> LoadedAdventure:
    """An adventure of the project, or a map by its path."""
    if not is_map(name):
        return project.load(chosen("adventure", name, project.names()))
    if not Path(name).is_file():
        raise click.UsageError(f"there is no map {name}")
    return Project(Path()).load(name)


@contextmanager
def writing(what: Path | str) -> Iterator[None]:
    """Turn an `OSError` into a usage error that names what could not be written."""
    try:
        yield
    except OSError as error:
        raise click.UsageError(f"cannot write {what}: {error.strerror}") from error


def write(path: Path, data: bytes) -> None:
    with writing(path):
        write_atomic(path, data)


def shown(fault: Fault) -> str:
    """A fault as text, with its path relative to the working directory where possible."""
    return str(fault).removeprefix(f"{Path.cwd()}{sep}")
