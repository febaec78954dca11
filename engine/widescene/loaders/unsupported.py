"""Other tools' files that the engine does not read, and what to do with each."""

import re
from pathlib import Path, PurePath

from ..faults import Fault, SourceLocation

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
"""Those of the maps that it does read."""

_LDTK = (
    "widescene does not read LDtk files; in LDtk's project settings turn on the export to Tiled, "
    "and use the .tmx file that it writes for each level"
)
_PHOTOSHOP = (
    "a game does not read Photoshop's files; make a scene of this one with `widescene import`, "
    "or export the picture as a PNG"
)
_PAINTING_PROGRAMS = {
    ".ai": "Illustrator",
    ".kra": "Krita",
    ".ora": "OpenRaster",
    ".clip": "Clip Studio",
    ".procreate": "Procreate",
    ".afphoto": "Affinity",
    ".afdesign": "Affinity",
    ".pdn": "Paint.NET",
    ".pxo": "Pixelorama",
    ".piskel": "Piskel",
    ".pyxel": "Pyxel Edit",
    ".blend": "Blender",
    ".heic": "HEIC",
    ".avif": "AVIF",
    ".jxl": "JPEG XL",
}
_ADVICE = {
    ".psd": _PHOTOSHOP,
    ".psb": _PHOTOSHOP,
    ".ldtk": _LDTK,
    ".ldtkl": _LDTK,
    ".world": "widescene does not read Tiled's worlds; make a scene of each map in it",
    ".tiled-project": "this is a Tiled project, not a map; name one of its .tmx or .tmj files",
    ".ogmo": "widescene does not read Ogmo's files; draw the map in Tiled, as a .tmx file",
    ".tps": "this is a TexturePacker project; publish it as JSON (Hash), and name the .json file",
    ".atlas": "widescene does not read .atlas files; export the sheet as JSON (Hash)",
    ".plist": "widescene does not read .plist files; export the sheet as JSON (Hash)",
} | {
    suffix: f"widescene does not read {program} files ({suffix}); export the picture as a PNG"
    for suffix, program in _PAINTING_PROGRAMS.items()
}


def advice_for(name: str | PurePath) -> str | None:
    """What to do instead, if this is the name of a file that the engine does not read."""
    return _ADVICE.get(PurePath(name).suffix.lower())


def refuse_unsupported(path: Path) -> None:
    if advice := advice_for(path):
        raise Fault(advice, SourceLocation(path))


def refuse_ldtk(json_file: Path) -> None:
    """LDtk can also save its project as `.json`, which starts with a header that names it."""
    with json_file.open("rb") as file:
        if re.search(rb'"fileType"\s*:\s*"LDtk', file.read(200)):
            raise Fault(_LDTK, SourceLocation(json_file))
