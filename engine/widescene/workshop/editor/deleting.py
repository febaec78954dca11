"""Deletes what is selected. If the author's code names it, a card says where, and asks first."""

import ast
import re
from collections.abc import Iterator

from ...faults import Fault, SourceLocation
from ...loaders.manifest import code_parts
from ...model.adventure import Dialogue, Item
from ...model.scene import Scene
from ..source.calls import SourceFile
from .card import Card
from .edits import Edit, ValueEdit, ValuePath
from .handles import Grip
from .items import SceneItem
from .layout import KINDS
from .sources import Sources, short_location
from .workspace import Workspace

_SCRIPTED = ("prop", "actor", "hotspot", "exit", "trigger", "point")
_MOST_LISTED = 8


def delete_grip(workspace: Workspace, grip: Grip) -> bool:
    """Remove a polygon's corner, a stand point or a baseline. False if it is none of those."""
    handle, item = grip.handle, workspace.selected
    assert item
    if grip.shape == "corner" and isinstance(handle.value[0], tuple):
        if grip.without is None:
            raise Fault("a polygon needs at least three corners")
        workspace.make(ValueEdit(handle.path, handle.value, grip.without))
    elif (field := handle.label.split()[0]) == "stand" or (
        field == "baseline" and item.kind != "walk-behind"
    ):
        path = ValuePath(item.id.thing, field)  # not the named point that it may stand for
        workspace.make(ValueEdit(path, workspace.preview.layout.value_at(path), None))
    else:
        return False
    workspace.grip_id = None
    return True


def delete_item(workspace: Workspace, item: SceneItem) -> None:
    layout, document = workspace.document.current.layout, workspace.document
    of_map = getattr(layout.find(item.id.thing), "map_locations", {})
    edit: Edit
    if item.declared:
        edit = layout.removal_of(item.id.thing)
    elif item.kind == "spawn":
        raise Fault("Every scene has a spawn. Drag it to where the player should start.")
    elif (value := layout.value_at(item.id)) is None:
        raise Fault(f"{item.name} is where it is by default, so there is nothing to delete")
    elif where := of_map.get(("overridden", item.id.key)):
        raise Fault(
            f"the map has {item.name!r} too, at {short_location(where)}, so delete it in the code"
        )
    else:
        edit = ValueEdit(item.id, value, None)
    try:
        document.try_out(edit)
    except Fault as fault:
        if fault.where is None:
            raise
        needed = f"{item.name!r} cannot go while {short_location(fault.where)} needs it"
        raise Fault(f"{needed}: {fault.cause}") from fault
    document.try_out(None)

    def delete(_: object = None) -> None:
        workspace.make(edit)
        workspace.select(None)
        workspace.notify(f"Deleted {item.name}. Ctrl+Z puts it back.")

    uses = uses_of(item, workspace) if item.kind in _SCRIPTED else []
    if not uses:
        return delete()
    places = ", ".join(map(short_location, uses[:_MOST_LISTED]))
    more = f" and {len(uses) - _MOST_LISTED} more" if len(uses) > _MOST_LISTED else ""
    text = (
        f"Your code names it, at {places}{more}.\n"
        "That code is left as it is. Once you save, it is a fault until you change it."
    )
    workspace.card = Card(f"Delete {item.name}?", delete, "Delete", text)


def uses_of(item: SceneItem, workspace: Workspace) -> list[SourceLocation]:
    """The lines that name it, other than declarations and other scenes' own scripts."""
    sources = workspace.preview.layout.sources
    scenes = sources.adventure.declarations.scenes.values()
    others = (each for each in scenes if each.name != workspace.scene_name)
    elsewhere = {it.where for scene in others for it in scene.bindings if it.name == item.name}
    found = (
        SourceLocation(str(file.path), line)
        for file in _code_files(sources)
        for line in _lines_naming(item.name, file)
    )
    return [each for each in found if each not in elsewhere]


def _code_files(sources: Sources) -> Iterator[SourceFile]:
    parts = code_parts(sources.project, [sources.adventure.name]).values()
    return filter(None, map(sources.file, sorted(each for files in parts for each in files)))


def _lines_naming(name: str, file: SourceFile) -> list[int]:
    """A screenplay names its speakers at the start of a row."""
    if name not in file.text:
        return []
    speaker, lines = re.compile(rf"^\s*{re.escape(name)}\s*:", re.MULTILINE), set()
    for node in ast.walk(file.tree):
        is_text = isinstance(node, ast.Constant) and isinstance(text := node.value, str)
        if is_text and (text == name or speaker.search(str(text))):
            call = file.parents[node]
            while not isinstance(call, ast.Call | ast.stmt):
                call = file.parents[call]
            if not (isinstance(call, ast.Call) and _declares(call, file)):
                lines.add(call.lineno)
    return sorted(lines)


def _declares(call: ast.Call, file: SourceFile) -> bool:
    """Whatever a declaration needs is found when the scene is loaded without it."""
    return any(file.makes(call, kind) for kind in (*KINDS.values(), Scene, Item, Dialogue))
