"""Opens a thing's script in the author's text editor, and first writes an empty one if need be."""

import ast
import inspect
from pathlib import Path
from typing import TYPE_CHECKING

from ...faults import Fault, SourceLocation
from ...model.loaded import LoadedAdventure
from ...model.scene import Scene
from ..source.calls import SourceFile, literal_of
from ..source.writing import rewriter_of, write_sources
from ..text_editor import open_in_text_editor
from .items import SceneItem
from .naming import as_name, free_name
from .workspace import Workspace

if TYPE_CHECKING:
    from ..source.rewriter import Rewriter

_VERBS = {"hotspot": "use", "prop": "use", "actor": "talk", "exit": "look", "trigger": "enter"}


def can_have_script(item: SceneItem) -> bool:
    return item.kind in _VERBS and not item.name.startswith("#")


def open_script(workspace: Workspace, item: SceneItem) -> None:
    """For what can have no script, it opens the declaration."""
    where = item.where
    if can_have_script(item):
        where = _script_of(workspace, item) or _write_script(workspace, item)
    if where and Path(where.file).suffix == ".py":
        open_in_text_editor(where)
    else:
        raise Fault(f"{item.name!r} is drawn in Tiled", where)


def _script_of(workspace: Workspace, item: SceneItem) -> SourceLocation | None:
    declarations = workspace.preview.layout.declarations
    bindings = [
        *declarations.scenes[workspace.scene_name].bindings,
        *declarations.adventure.bindings,
    ]
    own = (
        it
        for it in bindings
        if it.name == item.name and it.verb not in ("arrive", "press", "timer")
    )
    return next((it.where for it in own if (it.verb == "enter") == (item.kind == "trigger")), None)


def _write_script(workspace: Workspace, item: SceneItem) -> SourceLocation:
    sources = workspace.preview.layout.sources
    scene = sources.own_scene(workspace.scene_name)
    if not (scene.where and sources.file(scene.where.file)):
        raise Fault(f"the scene {scene.name!r} has no file of its own to write a script in")
    if workspace.document.is_unsaved:  # or the script might be for a thing that no file has
        workspace.document.save()
    file = SourceFile(Path(scene.where.file))
    verb = "look" if getattr(item.declared, "item", None) else _VERBS[item.kind]
    rewriter, variable = rewriter_of(file), _variable_of(scene, file)
    decorator = f"@{variable}.on({rewriter.style.code(verb)}, {rewriter.style.code(item.name)})"
    if decorator in file.lines:  # written a moment ago, and not yet reloaded
        return SourceLocation(file.path, file.lines.index(decorator) + 3)
    stem = f"{verb}_{as_name(item.name)}"
    stem = stem if stem.isidentifier() and stem.isascii() else verb
    name = free_name(stem, file.top_level_names)
    signature = _signature(file, rewriter, sources.adventure)
    rewriter.append(f"{decorator}\nasync def {name}{signature}:\n{rewriter.style.indent}pass\n")
    data = rewriter.result()
    write_sources({file.path: (file.data, data)})
    return SourceLocation(file.path, len(data.splitlines()))


def _variable_of(scene: Scene, file: SourceFile) -> str:
    for call in (each for each in file.calls if file.makes(each, Scene) and each.args):
        if literal_of(call.args[0]) == scene.name and (variable := file.variable_of(call)):
            return variable
    cause = (
        f"to give it scripts, assign the scene to a name, as in `room = Scene({scene.name!r}, ...)`"
    )
    raise Fault(cause, scene.where)


def _signature(file: SourceFile, rewriter: "Rewriter", adventure: LoadedAdventure) -> str:
    """That of the file's last script, or else one with the adventure's story."""
    for node in reversed(file.tree.body):
        if isinstance(node, ast.AsyncFunctionDef) and node.decorator_list:
            returns = f" -> {ast.unparse(node.returns)}" if node.returns else ""
            return f"({ast.unparse(node.args)}){returns}"
    game, story = rewriter.engine_name("Game"), adventure.story
    if adventure.declarations.adventure.story is None:
        return f"(game: {game}[None]) -> None"
    home = Path(inspect.getfile(story))
    if story.__name__ not in file.top_level_names:
        # An import from the package itself would be circular.
        if home.parent != file.path.parent or home.stem == "__init__" or home == file.path:
            return f"(game: {game}) -> None"
        rewriter.add_import(f".{home.stem}", story.__name__)
    return f"(game: {game}[{story.__name__}]) -> None"
