"""The buttons under the selected item's values, and the values that they add to it."""

from collections.abc import Iterator
from functools import partial

from ..toolbar import ToolButton
from .deleting import delete_item
from .edits import ValueEdit, ValuePath
from .handles import AreaHandle, rounded
from .items import SceneItem
from .layout import Addition
from .picking import body_of
from .scripts import can_have_script, open_script
from .sources import Lock
from .workspace import Workspace


def buttons_for(workspace: Workspace, item: SceneItem) -> Iterator[ToolButton]:
    thing, layout = item.declared, workspace.preview.layout

    def can_add(field: str) -> bool:
        is_absent = getattr(thing, field, True) is None
        return is_absent and not layout.lock_on(ValuePath(item.id.thing, field))

    label, target = ("Script", "its script") if can_have_script(item) else ("Code", "its line")
    yield ToolButton(
        label, partial(open_script, workspace, item), f"E: open {target} in your editor"
    )
    yield ToolButton(
        "Delete", partial(delete_item, workspace, item), is_enabled=_can_delete(workspace, item)
    )
    first = next(iter(item.handles), None)
    if isinstance(first, AreaHandle) and first.is_rectangle and not layout.lock_on(first.path):
        edit = ValueEdit(first.path, first.value, first.as_polygon())
        yield ToolButton("Polygon", partial(workspace.make, edit), "So that corners can be added")
    if can_add("stand") and workspace.preview.scene.has_player:
        tip = "Where the player stands to use it"
        yield ToolButton("+ Stand", partial(_add_stand, workspace, item), tip)
    if item.kind == "prop" and can_add("baseline") and not callable(thing.at):
        tip = "The y by which it is sorted, for a thing on a table"
        yield ToolButton("+ Baseline", partial(_add_baseline, workspace, item), tip)


def _can_delete(workspace: Workspace, item: SceneItem) -> bool:
    layout = workspace.preview.layout
    if not item.declared:
        return item.kind != "spawn" and not (
            layout.value_at(item.id) is None or layout.lock_on(item.id)
        )
    origin = layout.origin_of(item.declared)
    if isinstance(origin, Addition):
        return True
    scene = item.id.thing.scene
    return bool(scene) and not isinstance(layout.sources.placement_of(origin, scene), Lock)


def _add_stand(workspace: Workspace, item: SceneItem) -> None:
    """On the nearest ground: beside a picture, or below an area, as the camera now is."""
    preview, grip = workspace.preview, body_of(item, workspace.preview)
    assert grip
    queries, space = preview.stage.queries, preview.space
    x, y = space.from_window(space.to_window(grip.at, grip.handle.plane))
    if item.picture:
        x -= queries.player_actor.sheet.figure_size[0]
    stand = queries.ground((x, y)).nearest((x, y)) or (x, y)
    _add_value(workspace, item, "stand", rounded(stand), "")


def _add_baseline(workspace: Workspace, item: SceneItem) -> None:
    grip = body_of(item, workspace.preview)
    assert grip
    _add_value(workspace, item, "baseline", round(grip.at[1]), "0")


def _add_value(workspace: Workspace, item: SceneItem, field: str, value: object, role: str) -> None:
    """The arrows then move the grip of that role."""
    workspace.make(ValueEdit(path := ValuePath(item.id.thing, field), None, value))
    workspace.grip_id = path, role
