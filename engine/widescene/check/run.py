"""Every fault and warning that can be found without playing."""

import ast
from collections.abc import Iterator
from itertools import chain

from ..assets.images import Image
from ..faults import CheckWarning, Diagnostics, Fault, SourceLocation
from ..i18n.extract import extract_text
from ..loaders.project import Project
from ..model.loaded import LoadedAdventure
from ..source_reader import source_files
from ..world import World
from .art import check_plane_gaps, check_walk_tags
from .dead_code import check_dead_scripts, check_unused
from .reachability import check_cut_off, check_places
from .script_calls import ScriptCalls
from .script_source import NameReader
from .translations import check_translations
from .unclickable import check_unclickable

_WARNING_RULES = (
    check_unused,
    check_dead_scripts,
    check_cut_off,
    check_unclickable,
    check_walk_tags,
)


def check(project: Project, name: str) -> list[Fault]:
    """Faults and `CheckWarning`s, by file and line. Code that does not import hides the rest."""
    report = Diagnostics(collecting=True)
    for path in source_files(project.folder, name):
        with report.collect(SourceLocation(path)):
            compile(ast.parse(path.read_bytes(), path), path, "exec")
    if not report.faults:
        with report.collect(None):
            _check_loaded(project, project.load(name, report), report)
    return sorted(
        report.faults,
        key=lambda each: (str(each.where.file), each.where.line or 0) if each.where else ("", 0),
    )


def _check_loaded(project: Project, adventure: LoadedAdventure, report: Diagnostics) -> None:
    _decode_images(adventure, report)
    loaded_whole = not report.faults
    sources = source_files(project.folder, adventure.name)
    readers = [NameReader(path, adventure, report) for path in sources]
    for reader in readers:
        reader.read()
    arrivals = [each for reader in readers for each in reader.arrivals]
    controlled = {each for reader in readers for each in reader.controlled}
    for fault in check_places(adventure, arrivals, controlled):
        report.add(fault)
    for scene in adventure.scenes.values():
        with report.collect(scene.where):
            for fault in check_plane_gaps(scene):
                report.add(fault)
    found = extract_text(adventure, project.folder)
    check_translations(adventure, found.lines, report)
    if all(isinstance(each, CheckWarning) for each in report.faults):  # or faults would repeat
        for scene_name, scene in adventure.scenes.items():
            with report.collect(scene.where):
                World(adventure.starting_in(scene_name)).queries.existing_names()
    if loaded_whole:  # what failed to load is left out, and its absence would cause false warnings
        in_calls = [each for reader in readers for each in reader.warnings]
        for warning in chain(in_calls, found.missed, _warnings(project, adventure)):
            report.add(warning)


def _warnings(project: Project, adventure: LoadedAdventure) -> Iterator[CheckWarning]:
    calls = ScriptCalls(adventure, project.folder)
    for rule in _WARNING_RULES:
        yield from rule(adventure, calls)


def _decode_images(adventure: LoadedAdventure, report: Diagnostics) -> None:
    """Play reads each only when it is needed, so a damaged one would not show until then."""
    for body in adventure.bodies.values():
        with report.collect(body.where):
            for frame in body.sheet.frames:
                _ = frame.surface
    planes = [each.art for scene in adventure.scenes.values() for each in scene.planes]
    icons = [each.icon for each in adventure.items.values()]
    for image in (*planes, *icons, adventure.cover, adventure.icon):
        if isinstance(image, Image):
            with report.collect(None):
                _ = image.surface
