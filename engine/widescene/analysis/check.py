"""Every fault that can be found without playing."""

import ast

from ..faults import Fault, Report, Where
from ..loaders.project import Project
from ..model.art import Picture
from ..model.loaded import LoadedAdventure
from ..world import World
from .holes import check_holes
from .lines import find_lines
from .names import NameReader
from .places import check_places
from .source import source_files
from .wording import check_wording


def check(project: Project, name: str) -> list[Fault]:
    """By file and line. Code that does not import hides the faults that lie behind it."""
    report = Report(collecting=True)
    for path in source_files(project.folder, name):
        with report.noting(Where(path)):
            compile(ast.parse(path.read_bytes(), path), path, "exec")
    if not report.faults:
        with report.noting(None):
            _check_loaded(project, project.load(name, report), report)
    return sorted(
        report.faults,
        key=lambda each: (str(each.where.file), each.where.line or 0) if each.where else ("", 0),
    )


def _check_loaded(project: Project, adventure: LoadedAdventure, report: Report) -> None:
    sources = source_files(project.folder, adventure.name)
    readers = [NameReader(path, adventure, report) for path in sources]
    for reader in readers:
        reader.read()
    arrivals = [each for reader in readers for each in reader.arrivals]
    controlled = {each for reader in readers for each in reader.controlled}
    for fault in check_places(adventure, arrivals, controlled):
        report.add(fault)
    _read_pictures(adventure, report)
    for scene in adventure.scenes.values():
        with report.noting(scene.where):
            for fault in check_holes(scene):
                report.add(fault)
    check_wording(adventure, find_lines(adventure, project.folder).lines, report)
    if not report.faults:  # or this would trip over the same ones again
        for scene_name, scene in adventure.scenes.items():
            with report.noting(scene.where):
                World(adventure.starting_in(scene_name)).facts.names()


def _read_pictures(adventure: LoadedAdventure, report: Report) -> None:
    """Play reads each only when it is needed, so a damaged one would not show until then."""
    for body in adventure.bodies.values():
        with report.noting(body.where):
            for frame in body.sprite.frames:
                _ = frame.surface
    planes = [each.art for scene in adventure.scenes.values() for each in scene.planes]
    icons = [each.icon for each in adventure.items.values()]
    for picture in (*planes, *icons, adventure.cover, adventure.icon):
        if isinstance(picture, Picture):
            with report.noting(None):
                _ = picture.surface
