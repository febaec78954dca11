"""`check`: loads an adventure and runs every rule in `RULES` on it."""

import ast
from collections.abc import Iterable

from ..assets.images import Image
from ..faults import CheckWarning, Diagnostics, Fault, SourceLocation, place_order
from ..loaders.project import Project
from ..model.loaded import LoadedAdventure
from ..source_reader import source_files
from ..world import World
from .animation import check_direction_tags, check_strides
from .art import check_plane_gaps, check_walk_tags
from .atmosphere import check_initial_atmosphere, check_sound_files, check_walk_behinds
from .context import CheckContext, Rule, if_fully_loaded
from .dead_code import check_unused
from .dead_scripts import check_dead_scripts
from .hints import check_hints_are_on, check_hints_have_a_proof
from .outside_state import check_outside_state
from .picture_versions import check_picture_versions
from .reachability import check_cut_off, check_places
from .screens import (
    check_ending_screens,
    check_hud,
    check_initial_screens,
    check_unawarded,
    check_unpressed,
    check_widget_calls,
)
from .translations import check_extractable, check_translations
from .unclickable import check_unclickable
from .voices import check_voices


def check_names_and_calls(context: CheckContext) -> Iterable[Fault]:
    """Names that do not exist, calls that do not fit their signature, and misplaced `await`s."""
    return context.source.faults


@if_fully_loaded
def check_suspect_calls(context: CheckContext) -> Iterable[CheckWarning]:
    """Fill keywords that the text does not use, and unknown attributes of a guessed type."""
    return context.source.warnings


def check_initial_states(context: CheckContext) -> Iterable[Fault]:
    """Start a game in each scene, which evaluates its conditions against the initial story."""
    if context.has_faults:  # it would report the same mistakes again
        return ()
    report = Diagnostics(collecting=True)
    for name, scene in context.adventure.scenes.items():
        with report.collect(scene.where):
            World(context.adventure.starting_in(name)).queries.existing_names()
    return report.faults


RULES: tuple[Rule, ...] = (
    check_names_and_calls,
    check_widget_calls,
    check_places,
    check_plane_gaps,
    check_translations,
    check_initial_states,  # after the other rules that find faults, since it skips if they did
    check_initial_screens,
    check_initial_atmosphere,
    check_suspect_calls,
    check_extractable,
    check_voices,
    check_unused,
    check_dead_scripts,
    check_unpressed,
    check_unawarded,
    check_ending_screens,
    check_hud,
    check_cut_off,
    check_unclickable,
    check_picture_versions,
    check_walk_tags,
    check_direction_tags,
    check_strides,
    check_walk_behinds,
    check_sound_files,
    check_outside_state,
    check_hints_are_on,
    check_hints_have_a_proof,
)
"""Run in this order. To add a rule, write a function of a `CheckContext` and list it here."""


def check(project: Project, name: str) -> list[Fault]:
    """An adventure's faults and `CheckWarning`s, sorted by file and line.

    If its code cannot be compiled or imported, only that is reported, and no rule runs.
    """
    report = Diagnostics(collecting=True)
    for path in source_files(project.folder, name):
        with report.collect(SourceLocation(path)):
            compile(ast.parse(path.read_bytes(), path), path, "exec")
    if not report.faults:
        with report.collect(None):
            adventure = project.load(name, report)
            _decode_images(adventure, report)
            context = CheckContext(adventure, project.folder, report)
            for rule in RULES:
                for finding in rule(context):
                    report.add(finding)
    return sorted(report.faults, key=place_order)


def _decode_images(adventure: LoadedAdventure, report: Diagnostics) -> None:
    """Decode every image now. Loading is lazy, so a damaged file would otherwise go unnoticed."""
    for body in adventure.bodies.values():
        with report.collect(body.where):
            for frame in body.sheet.frames:
                _ = frame.surface
    planes = [each.art for scene in adventure.scenes.values() for each in scene.planes]
    sheets = [it.animation for each in adventure.scenes.values() for it in each.planes]
    sheets += [it.animation for each in adventure.scenes.values() for it in each.particles]
    planes += [frame for each in sheets if each for frame in each.frames]
    planes += [each.light_map for each in adventure.scenes.values()]
    icons = [each.icon for each in adventure.items.values()]
    for image in (*planes, *icons, adventure.cover, adventure.icon):
        if isinstance(image, Image):
            with report.collect(None):
                _ = image.surface
