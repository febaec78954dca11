"""Turns the difference between a `Layout` and what was loaded into new text for the files."""

import ast
from functools import cache
from typing import Any

from ...model.scene import Scene
from ..source.calls import SourceCall, SourceFile, frozen
from ..source.writing import rewriter_of
from .edits import ListPlace
from .layout import KINDS, SCENE_FIELDS, THING_FIELDS, Addition, Layout
from .sources import Lock


def new_contents(layout: Layout) -> dict[SourceFile, bytes]:
    """Those of each file that differs."""
    sources, touched, written = layout.sources, {}, set()

    @cache
    def rewriter(file: SourceFile) -> Any:
        touched[file] = rewriter_of(file)
        return touched[file]

    for declared, origin in layout.origins.items():
        if isinstance(origin, Addition):
            continue
        own = sources.own_scene(origin.name) if isinstance(origin, Scene) else origin
        if changes := _changes(declared, origin, own):
            call = sources.call_of(own)
            assert isinstance(call, SourceCall)
            rewriter(call.file).change(call, changes)
    for name, scene in layout.declarations.scenes.items():
        kept = {layout.origin_of(each) for each in scene.things}
        for thing in (each for each in layout.origin_of(scene).things if each not in kept):
            placement = _placement_of(layout, thing, name)
            if placement:  # otherwise another scene, which shares it, has the list that holds it
                file, container = _container_of(layout, placement, name)
                rewriter(file).remove(container, placement.index)
        for position, thing in enumerate(scene.things):
            if isinstance(origin := layout.origin_of(thing), Addition) and origin not in written:
                written.add(origin)  # one in a named list may be in several scenes
                file, container = _container_of(layout, origin.edit.placement, name)
                index = _index_for(layout, scene, position, container)
                values = origin.edit.values | {
                    field: new for field, (_, new) in _changes(thing, origin.first).items()
                }
                kind, code = KINDS[origin.edit.thing.kind], origin.edit.code
                rewriter(file).insert_call(container, index, kind, frozen(values), code)
    results = {file: each.result() for file, each in touched.items()}
    return {file: data for file, data in results.items() if data != file.data}


def _changes(new: Any, old: Any, own: Any = None) -> dict[str, tuple[Any, Any]]:
    """Each changed argument, before and after. `own` is a scene without what its map adds."""
    changes = {}
    for field in SCENE_FIELDS if isinstance(new, Scene) else THING_FIELDS:
        before, after = (frozen(getattr(each, field, None)) for each in (old, new))
        if before == after:
            continue
        if isinstance(new, Scene):
            before, of_map = frozen(getattr(own, field)), new.map_locations
            if field == "floor":
                after = tuple(each for each in after if (field, each) not in of_map)
            elif field == "points":
                after = {name: it for name, it in after.items() if (field, name) not in of_map}
        changes[field] = before, after
    return changes


def _placement_of(layout: Layout, origin: Any, scene: str) -> ListPlace | None:
    placement = layout.sources.placement_of(origin, scene)
    return None if isinstance(placement, Lock) else placement


def _container_of(layout: Layout, placement: ListPlace, scene: str) -> tuple[SourceFile, Any]:
    container = layout.sources.container_of(placement, scene)
    assert not isinstance(container, Lock)
    return container


def _index_for(layout: Layout, scene: Scene, position: int, container: Any) -> int:
    """Where in a call or list to write an added thing: after the last before it that is there."""
    origins = [layout.origin_of(each) for each in scene.things[: position + 1]]
    own: ListPlace = origins.pop().edit.placement
    if isinstance(container, ast.Call):
        arguments = layout.sources.arguments_of(scene.name)
        earlier = [arguments[each] for each in origins if each in arguments]
        return max(earlier) + 1 if earlier else 2 if scene.map else 1  # after its name and map
    loaded = (each for each in origins if not isinstance(each, Addition))
    places = (_placement_of(layout, each, scene.name) for each in loaded)
    return max((each.index + 1 for each in places if each and each.names_list(own)), default=0)
