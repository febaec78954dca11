"""Makes a scene from a painting: a new file, and its place in the adventure's list of scenes."""

import ast
import keyword
from pathlib import Path, PurePath

from ...faults import Fault, SourceLocation
from ...model.adventure import Adventure
from ...model.loaded import LoadedAdventure
from ..source.calls import SourceFile
from ..source.writing import rewriter_of, write_sources
from .adding import as_name, picture_card
from .card import Card
from .pictures import first_frame
from .workspace import Workspace


def ask_for_scene(workspace: Workspace) -> None:
    def accept(card: Card) -> None:
        name = card.name.strip()
        write_scene(workspace.session.adventure, name, card.choice)
        workspace.awaited_scene = name

    text = "Choose its painting. The scene gets a file of its own, which is written at once."
    workspace.card = picture_card(
        workspace, "New scene", accept, lambda picture: as_name(PurePath(picture).stem), text
    )


def write_scene(adventure: LoadedAdventure, name: str, painting: str) -> None:
    where = adventure.where
    if not (where and Path(where.file).suffix == ".py"):
        raise Fault("a map with no adventure can have no other scene")
    file = SourceFile(Path(where.file))
    if not name.isidentifier() or keyword.iskeyword(name) or name.startswith("_"):
        raise Fault("a scene's name must be a Python name: letters, digits and underscores")
    path = file.path.with_name(f"{name}.py")
    siblings = {each.stem.casefold() for each in path.parent.iterdir()}
    if name in {*adventure.scenes, *file.top_level_names} or name.casefold() in siblings:
        raise Fault(f"the name {name!r} is already taken")
    scenes, rewriter = _scene_list(file, adventure), rewriter_of(file)
    rewriter.insert(scenes, len(scenes.elts), name)
    rewriter.add_import(f".{name}", name)
    data, style, size = rewriter.result(), rewriter.style, first_frame(adventure, painting).size
    scrolls = size[0] > adventure.view[0] or size[1] > adventure.view[1]
    lines = [style.code(name), f"Plane({style.code(painting)})", f"size={size}"]
    arguments = style.one_to_a_line([*lines, "camera=Camera()"] if scrolls else lines, "")
    imports = f"from widescene import {'Camera, ' * scrolls}Plane, Scene"
    try:
        with path.open("x", encoding="utf-8", newline=rewriter.newline) as new:
            new.write(f"{imports}\n\n{name} = Scene({arguments})\n")
    except OSError as error:
        raise Fault(f"cannot write {path.name}: {error.strerror}") from error
    try:
        write_sources({file.path: (file.data, data)})
    except Fault:
        path.unlink()
        raise


def _scene_list(file: SourceFile, adventure: LoadedAdventure) -> ast.List | ast.Tuple:
    calls = [each for each in file.calls if file.makes(each, Adventure)]
    values = [it.value for call in calls for it in call.keywords if it.arg == "scenes"]
    if len(values) == 1 and adventure.source == file.path.parent:
        listed = file.list_named(values[0].id) if isinstance(values[0], ast.Name) else values[0]
        if isinstance(listed, ast.List | ast.Tuple):
            return listed
    place = SourceLocation(file.path.name, calls[0].lineno if calls else None)
    raise Fault(f"scenes= is worked out in code, at {place}, so add this scene there by hand")
