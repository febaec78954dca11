"""`Destination`: where in a project a painting goes, and what is there already."""

import keyword
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Self

from ..faults import Diagnostics, Fault
from ..files import RESERVED_NAMES, as_spelled_on_disk
from ..loaders.languages import LOCALE_FOLDER
from ..loaders.project import Project
from ..loaders.voices import VOICE_FOLDER
from ..loaders.walk_masks import find_mask, mask_name
from ..model.loaded import LoadedAdventure, LoadedScene
from ..source_reader import source_files
from ..space import Size
from ..walk.resample import Geometry
from .author_code import SceneCode, find_scene, given, imports_module, names_in, parse
from .code_changes import SCENE_KEY, value_of
from .layer_names import identifier
from .record import RECORD_NAME, ImportRecord, read_record, text_digest

_CELL = 10  # pixels; a scene's default


def safe_name(scene: str) -> str:
    """A scene's name as a Python variable, a module and a folder, on any system."""
    name = identifier(scene)
    is_reserved = keyword.iskeyword(name) or re.fullmatch(RESERVED_NAMES, name)
    if is_reserved or name in (LOCALE_FOLDER, VOICE_FOLDER):
        return f"{name}_scene"
    return name if name.isidentifier() else f"scene_{name}".rstrip("_")


def record_path(project: Project, adventure: str, scene: str) -> Path:
    folder = project.folder / "assets" / adventure / safe_name(scene)
    return as_spelled_on_disk(folder) / RECORD_NAME


def path_from(project: Project, painting: Path) -> str:
    with suppress(ValueError):  # on Windows, there is no path from one drive to another
        return Path(os.path.relpath(painting.resolve(), project.folder.resolve())).as_posix()
    return painting.resolve().as_posix()


@dataclass(frozen=True)
class Destination:
    project: Project
    adventure: str
    scene: str
    folder: str  # of the pictures, within the adventure's assets
    record: ImportRecord  # a blank one, before the first import
    code: SceneCode | None
    loaded: LoadedAdventure | None  # None if it cannot be loaded at present

    @classmethod
    def find(cls, project: Project, adventure: str, scene: str) -> Self:
        loaded = None
        with suppress(Fault):  # it may well be waiting for the very files that are to be written
            loaded = project.load(adventure, Diagnostics(collecting=True), fit_masks=True)
        record = read_record(record_path(project, adventure, scene)) or ImportRecord(
            taken=sorted(loaded.actors.keys() - _local_actors(loaded)) if loaded else []
        )
        code = find_scene(source_files(project.folder, adventure), scene, record.pictures)
        name = (code and code.name) or scene
        if not code and loaded and scene in loaded.scenes:
            raise Fault(
                f"{adventure} has a scene {scene!r} already, which is not a plain Scene(...) call; "
                "give the new one another name with --scene",
                loaded.scenes[scene].where,
            )
        return cls(project, adventure, name, safe_name(scene), record, code, loaded)

    @property
    def assets(self) -> Path:
        return self.project.folder / "assets" / self.adventure

    @property
    def package(self) -> Path:
        return self.project.folder / "adventures" / self.adventure

    @property
    def mask(self) -> Path:
        folder = self.project.folder / "walkmasks" / self.adventure
        return find_mask(self.scene, folder) or folder / mask_name(self.scene)

    @property
    def loaded_scene(self) -> LoadedScene | None:
        return self.loaded.scenes.get(self.scene) if self.loaded else None

    @property
    def view(self) -> Size:
        if scene := self.loaded_scene:
            return scene.screen
        return self.loaded.view if self.loaded else self.record.view

    @property
    def authors_code(self) -> SceneCode | None:
        """The scene's code, unless it is still exactly what the last import wrote."""
        is_untouched = self.code and text_digest(self.code.path.read_bytes()) == self.record.code
        return None if is_untouched else self.code

    def module_name(self) -> str:
        """A name for a new scene's file and variable, which the adventure uses for nothing else."""
        init = parse(self.package / "__init__.py")
        used = {each.stem.casefold() for each in self.package.iterdir()}
        name = self.folder
        # The author may have deleted the file, to have it written afresh.
        while name in used or (name in names_in(init) and not imports_module(init, name)):
            name += "_scene"
        return name

    def geometry(self, canvas: Size) -> Geometry:
        """That of the mask. It follows the scene, unless that has yet to take the canvas's size."""
        cell: float = _CELL
        if scene := self.loaded_scene:
            size = self.record.things.get(SCENE_KEY, {}).get("size")
            if self.authors_code and size and value_of(size.agreed) == canvas:
                return Geometry.of(scene.mask)
            cell = scene.mask.cell
        elif self.code and (node := given(self.code.call, "cell")):
            written = getattr(node, "value", None)
            cell = written if isinstance(written, int | float) and written >= 1 else cell
        return Geometry((0, 0), cell, (ceil(canvas[0] / cell), ceil(canvas[1] / cell)))


def _local_actors(adventure: LoadedAdventure) -> set[str]:
    return {key for key in adventure.actors if "/" in key}
