"""Loads an adventure whose code may name things that are as yet only among the unsaved edits."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ...faults import Diagnostics, Fault
from ...loaders.adventures import load_adventure
from ...loaders.asset_folder import AssetFolder
from ...loaders.project import Project, is_map
from ...loaders.walk_masks import MaskFolder
from ...model.loaded import LoadedAdventure
from .document import LayoutDocument

DRAFTS = "drafts"
"""The folder, in the workshop's data, of all projects' unsaved strokes and edits."""


def load_for_workshop(project: Project, name: str, data: Path) -> LoadedAdventure:
    """As its files have it, without the edits. `data` is the workshop's data folder.

    An author may write a thing's script before saving the thing. If that were a fault, the edit
    that mends it could never be saved. So it raises only the faults that the edits do not mend.
    """
    try:
        return project.load(name, fit_masks=True)
    except Fault:
        if not is_map(name):
            with suppress(Fault):
                return _mended(project, name, data)
        raise


def _mended(project: Project, name: str, data: Path) -> LoadedAdventure:
    partial = project.load(name, Diagnostics(collecting=True), fit_masks=True)
    if partial.scenes.keys() != set(partial.declared["scene"]):
        raise Fault("a scene is missing")
    edited = LayoutDocument(partial, project.folder, data / DRAFTS).current.layout.declarations
    assert partial.source and isinstance(partial.files, AssetFolder)
    masks = MaskFolder(project.folder / "walkmasks" / name, fit=True)
    whole = load_adventure(
        partial.source, edited.adventure, partial.files, masks, Diagnostics(), edited
    )
    return replace(partial, scripts=whole.scripts, sounds=whole.sounds)
