"""`OpenMasks`: the drafts of all scenes, kept through changes of scene, reloads and renames."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from ..app.session import Session
from ..loaders.project import is_map
from ..model.loaded import LoadedAdventure, LoadedScene
from .draft_store import DraftStore
from .mask_document import MaskDocument
from .mask_file import MaskFile


class OpenMasks:
    def __init__(self, data: Path, masks: Path) -> None:
        """`data` is the folder of all projects' drafts, and `masks` the project's `walkmasks`."""
        self._data, self._masks = data, masks
        self._drafts: dict[tuple[str, str], MaskDocument] = {}  # by adventure and record file
        self._stores: dict[str, DraftStore] = {}

    @property
    def all_strokes_stored(self) -> bool:
        """Whether all unsaved strokes are in the data folder."""
        files = (each.file for each in self._drafts.values())
        return all(each.is_stored or not each.record.strokes for each in files)

    def of_scene(self, session: Session) -> MaskDocument | None:
        """That of the scene on show, or None if it can have no mask."""
        adventure, scene = session.adventure, session.queries.scene
        if not _can_have_mask(adventure, scene):
            return None
        return self._drafts[adventure.name, self._open(adventure).file_of(scene.name)]

    def with_strokes(self, adventure: LoadedAdventure) -> list[MaskDocument]:
        """Those with unsaved strokes. One that no longer fits its scene needs a preview first."""
        store = self._open(adventure)
        files = ((adventure.name, store.file_of(name)) for name in adventure.scenes)
        painted = (it for it in map(self._drafts.get, files) if it and it.file.record.strokes)
        return [each for each in painted if each.unsaved and not each.file.mismatch]

    def with_masks_placed(self, adventure: LoadedAdventure) -> LoadedAdventure:
        """The adventure, with each mask that does not fit its scene resampled."""
        return replace(adventure, scenes={**adventure.scenes, **self._misplaced(adventure)})

    def take_reload_request(self, adventure: LoadedAdventure) -> bool:
        """Whether the game's ground is out of date though no file has changed. It says so once."""
        is_new = not self._is_open(adventure)
        self._open(adventure)
        moved = [each.file for each in self._drafts.values() if each.file.has_moved]
        for file in moved:
            file.has_moved = False
        return bool((is_new or moved) and self._misplaced(adventure))

    def _misplaced(self, adventure: LoadedAdventure) -> dict[str, LoadedScene]:
        store, scenes = self._open(adventure), {}
        for name, scene in adventure.scenes.items():
            if _can_have_mask(adventure, scene):
                grid = self._drafts[adventure.name, store.file_of(name)].saved
                has_ground = (grid.cells & ~scene.walls.cells).any()
                if has_ground and not np.array_equal(grid.cells, scene.mask.cells):
                    scenes[name] = replace(scene, mask=grid)
        return scenes

    def _is_open(self, adventure: LoadedAdventure) -> bool:
        store = self._stores.get(adventure.name)
        return store is not None and store.adventure.declarations is adventure.declarations

    def _open(self, adventure: LoadedAdventure) -> DraftStore:
        """Each load notes every scene's mask, so that its geometry is known after a change."""
        if self._is_open(adventure):
            return self._stores[adventure.name]
        masks, previous = self._masks / adventure.name, self._stores.get(adventure.name)
        store = self._stores[adventure.name] = DraftStore(self._data, masks, adventure, previous)
        for name, scene in adventure.scenes.items():
            if (key := (adventure.name, store.file_of(name))) in self._drafts:
                self._drafts[key].rebase(scene, store)
            elif _can_have_mask(adventure, scene):
                self._drafts[key] = MaskDocument(MaskFile(scene, store), store.legacy_draft(name))
        return store


def _can_have_mask(adventure: LoadedAdventure, scene: LoadedScene) -> bool:
    return not (scene.is_endless or is_map(adventure.name))
