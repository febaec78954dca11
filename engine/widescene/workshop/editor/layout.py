"""`Layout`: an adventure's declarations with some edits applied. It is immutable."""

import ast
from collections import Counter
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, Self, get_args

from msgspec import structs

from ...faults import Fault
from ...model.loaded import Declarations
from ...model.objects import Actor, Exit, Hotspot, Plane, Prop, Trigger
from ...model.scene import Scene, Thing
from ..source.calls import COMPUTED, SourceCall, bind_arguments, frozen, literal_of
from .edits import Edit, ListPlace, ThingEdit, ThingRef, ValueEdit, ValuePath
from .sources import IN_CODE, Lock, Sources

KINDS: Mapping[str, Any] = {each.__name__: each for each in get_args(Thing)}
THING_FIELDS = ("at", "area", "stand", "arrive", "baseline", "radius", "offset", "shift")
SCENE_FIELDS = ("spawn", "floor", "depth", "points")
"""The values that the editor can change."""


@dataclass(frozen=True, eq=False)
class Addition:
    """The origin of a thing that is in no file yet."""

    edit: ThingEdit
    first: Any  # the thing as it was added


def kind_of(thing: Any) -> str:
    """The name of the engine's class, even for a subclass."""
    return next(name for name, kind in KINDS.items() if isinstance(thing, kind))


def name_of(thing: Any) -> str:
    name = getattr(thing, "name", None) or getattr(thing, "image", "") or getattr(thing, "file", "")
    return name if isinstance(name, str) else ""


@dataclass(frozen=True)
class Layout:
    sources: Sources
    declarations: Declarations
    origins: Mapping[Any, Any] = field(default_factory=dict)
    """For each declaration that is not as it was loaded: the one that was, or an `Addition`."""

    @classmethod
    def of(cls, sources: Sources) -> Self:
        return cls(sources, sources.adventure.declarations)

    def things_in(self, scene: str) -> Iterator[tuple[ThingRef, Any]]:
        """With no scene, the player and the cast."""
        declarations, seen = self.declarations, Counter[tuple[str, str]]()
        for thing in declarations.scenes[scene].things if scene else declarations.global_actors:
            if not scene or thing not in declarations.global_actors:
                key = kind_of(thing), name_of(thing)
                yield ThingRef(scene, *key, seen[key]), thing
                seen[key] += 1

    def find(self, ref: ThingRef) -> Any:
        """None if there is no such thing."""
        if ref.scene and ref.scene not in self.declarations.scenes:
            return None
        if not ref.kind:
            return self.declarations.scenes[ref.scene]
        return next((thing for each, thing in self.things_in(ref.scene) if each == ref), None)

    def origin_of(self, declared: Any) -> Any:
        return self.origins.get(declared, declared)

    def lock_on(self, path: ValuePath) -> Lock | None:
        declared = self.find(path.thing)
        origin = self.origin_of(declared)
        if not isinstance(origin, Addition):
            return self.sources.lock_on(origin, path.field, path.key, _value(declared, path))
        is_computed = _literals_in(origin.edit).get(path.field) is COMPUTED
        return Lock(IN_CODE, declared.where) if is_computed else None

    def removal_of(self, ref: ThingRef) -> ThingEdit:
        """The edit that deletes a thing. Raises `Fault` if that is locked."""
        thing, refs = self.find(ref), [each for each, _ in self.things_in(ref.scene)]
        if thing is None:
            raise Fault(f"{ValuePath(ref)} has gone")
        after = refs[refs.index(ref) - 1] if refs[0] != ref else None
        paths = (ValuePath(ref, each) for each in THING_FIELDS if hasattr(thing, each))
        values = {it.field: _value(thing, it) for it in paths if not self.lock_on(it)}
        if isinstance(origin := self.origin_of(thing), Addition):
            added, first = origin.edit, origin.first
            changed = {name: it for name, it in values.items() if it != getattr(first, name)}
            placement = structs.replace(added.placement, after=after)
            return ThingEdit(ref, False, added.values | changed, placement, added.code)
        if not ref.scene:
            raise Lock("is one of the cast", thing.where).fault(ValuePath(ref))
        placed, call = self.sources.placement_of(origin, ref.scene), self.sources.call_of(origin)
        if isinstance(placed, Lock):
            raise placed.fault(ValuePath(ref))
        assert not isinstance(call, Lock)
        code = call.file.code_of(call.node)
        return ThingEdit(ref, False, values, structs.replace(placed, after=after), code)

    def edited(self, edit: Edit, deleted: Mapping[str, Any]) -> Self:
        """Raises `Fault` if the edit does not fit. `deleted` has things by their code."""
        scene = edit.path.thing.scene
        if scene and scene not in self.declarations.scenes:
            raise Fault(f"the scene {scene!r} has gone")
        if isinstance(edit, ValueEdit):
            return self._with_value(edit)
        return self._with_thing(edit, deleted) if edit.adds else self._without_thing(edit)

    def value_at(self, path: ValuePath) -> Any:
        return _value(self.find(path.thing), path)

    def _with_value(self, edit: ValueEdit) -> Self:
        before, after = frozen(edit.before), frozen(edit.after)
        path = self._relocated(edit.path, before)
        if (declared := self.find(path.thing)) is None:
            raise Fault(f"{ValuePath(path.thing)} has gone")
        is_insertion = isinstance(path.key, int) and before is None
        if is_insertion and after in frozen(getattr(declared, path.field)):
            return self
        if not is_insertion and (now := _value(declared, path)) != before:
            if now == after or (after is None and path.is_nameless):
                return self
            raise Fault(f"{path} is now {now} in the code, and you made it {after}")
        if lock := self.lock_on(structs.replace(path, key=-1) if is_insertion else path):
            raise lock.fault(path)
        value, whole = after, frozen(getattr(declared, path.field))
        if isinstance(path.key, str):
            value = {name: it for name, it in (whole | {path.key: after}).items() if it is not None}
        elif path.key is not None:
            rest = whole[path.key + (not is_insertion) :]
            value = (*whole[: path.key], *([] if after is None else [after]), *rest)
        return self._replaced(declared, _with_fields(declared, **{path.field: value}))

    def _relocated(self, path: ValuePath, value: Any) -> ValuePath:
        """What has no name of its own is found by its value, if the code has reordered it."""
        if value is None:
            return path
        if isinstance(path.key, int):
            count = len(getattr(self.find(path.thing), path.field))
            others = [structs.replace(path, key=each) for each in range(count)]
        else:
            others = [structs.replace(path, thing=each) for each in self._namesakes(path.thing)]
        return next((each for each in (path, *others) if self.value_at(each) == value), path)

    def _namesakes(self, ref: ThingRef) -> list[ThingRef]:
        refs = (each for each, _ in self.things_in(ref.scene))
        return [each for each in refs if (each.kind, each.name) == (ref.kind, ref.name)]

    def _with_thing(self, edit: ThingEdit, deleted: Mapping[str, Any]) -> Self:
        scene, placement = self.declarations.scenes[edit.thing.scene], edit.placement
        self.sources.require_container(placement, scene.name)
        namesakes = (self.origin_of(self.find(each)) for each in self._namesakes(edit.thing))
        calls = (self.sources.call_of(it) for it in namesakes if not isinstance(it, Addition))
        if any(
            isinstance(it, SourceCall) and it.file.code_of(it.node) == edit.code for it in calls
        ):
            return self  # the file has been put back as it was
        values = frozen(edit.values)
        if edit.code in deleted:
            thing = _with_fields(deleted[edit.code], **values)
        else:
            literals = {name: it for name, it in _literals_in(edit).items() if it is not COMPUTED}
            try:
                thing = KINDS[edit.thing.kind](**literals | values)
            except (KeyError, TypeError) as error:
                raise Fault(f"{edit.path} cannot be made again: {edit.code}") from error
            thing = _with_fields(thing, where=scene.where)
        layout = replace(self, origins={**self.origins, thing: Addition(edit, thing)})
        after = placement.after and self.find(placement.after)
        is_first = placement.after is None and placement.index >= 0
        index = scene.things.index(after) + 1 if after else 0 if is_first else len(scene.things)
        for each, at in {**self._places_in_list(placement, after), scene: index}.items():
            layout = layout.with_things(each, [*each.things[:at], thing, *each.things[at:]])
        return layout

    def _places_in_list(self, placement: ListPlace, after: Any) -> dict[Scene, int]:
        """Where a thing that goes into a named list then is, in each scene that unpacks it."""

        def is_in_list(thing: Any, scene: str) -> bool:
            origin = self.origin_of(thing)
            is_added = isinstance(origin, Addition)
            own = origin.edit.placement if is_added else self.sources.placement_of(origin, scene)
            return own.names_list(placement) if isinstance(own, ListPlace) else False

        places = {}
        for scene in self.declarations.scenes.values() if placement.variable else ():
            if siblings := [each for each in scene.things if is_in_list(each, scene.name)]:
                neighbour = after if after in siblings else siblings[0]
                places[scene] = scene.things.index(neighbour) + (neighbour is after)
        return places

    def _without_thing(self, edit: ThingEdit) -> Self:
        if not (candidates := self._namesakes(edit.thing)):
            return self
        for ref in sorted(candidates, key=lambda each: each != edit.thing):
            thing = self.find(ref)
            is_as_it_was = all(
                frozen(getattr(thing, k)) == frozen(v) for k, v in edit.values.items()
            )
            if is_as_it_was and _same_code(self.removal_of(ref).code, edit.code):
                return self._replaced(thing, None)
        if edit.path.is_nameless:
            return self
        raise Fault(f"{edit.path} has been changed in the code")

    def _replaced(self, old: Any, new: Any) -> Self:
        """In every scene that has it. With None, it is removed."""
        origins = {key: each for key, each in self.origins.items() if key is not old}
        if new:
            origins[new] = self.origin_of(old)
        declarations = self.declarations
        if isinstance(old, Scene):
            declarations = replace(declarations, scenes={**declarations.scenes, old.name: new})
            return replace(self, declarations=declarations, origins=origins)
        actors = tuple(new if each is old else each for each in declarations.global_actors)
        declarations = replace(declarations, global_actors=actors)
        layout = replace(self, declarations=declarations, origins=origins)
        for scene in (each for each in declarations.scenes.values() if old in each.things):
            things = (new if each is old else each for each in scene.things)
            layout = layout.with_things(scene, [each for each in things if each])
        return layout

    def with_things(self, scene: Scene, things: list[Any]) -> Self:
        """The scripts of a deleted thing are left out, or the scene could not be shown."""
        first = self.origin_of(scene)
        gone = _script_targets(first.things) - _script_targets(things)
        bindings = [
            each
            for each in first.bindings
            if each.verb in ("arrive", "press")
            or not (
                (each.verb == "enter", each.name) in gone or each.using in _dragged(first, gone)
            )
        ]
        return self._replaced(scene, _with_fields(scene, things=tuple(things), bindings=bindings))


def _script_targets(things: Any) -> set[tuple[bool, str]]:
    """The names that a script can be for, each with whether it is a trigger's."""
    named = (it for it in things if isinstance(it, Prop | Actor | Hotspot | Exit | Trigger))
    return {(isinstance(each, Trigger), each.name) for each in named}


def _dragged(scene: Scene, gone: set[tuple[bool, str]]) -> set[str]:
    props = (each for each in scene.things if isinstance(each, Prop) and each.draggable)
    return {each.name for each in props if (False, each.name) in gone} if gone else set()


def placement_for(layout: Layout, scene: str, kind: type) -> ListPlace:
    """A new thing goes after the last of its sort that the scene's code declares.

    If that one is in a list that the scene unpacks, it goes after the whole list.
    """
    sort = next((it for it in (Hotspot | Exit, Prop | Actor) if issubclass(kind, it)), kind)
    arguments, after, argument = layout.sources.arguments_of(scene), None, None
    for ref, thing in layout.things_in(scene):
        origin = layout.origin_of(thing)
        is_alike = isinstance(thing, sort) and not getattr(thing, "front", False)
        if isinstance(origin, Addition):
            after, argument = (ref, None) if is_alike else (after, argument)
        elif origin in arguments and (is_alike or arguments[origin] == argument):
            after, argument = ref, arguments[origin]
    return ListPlace(index=0) if kind is Plane and not after else ListPlace(after)


def _value(declared: Any, path: ValuePath) -> Any:
    value = frozen(getattr(declared, path.field, None))
    if isinstance(path.key, str):
        return value.get(path.key)
    if path.key is not None:
        return value[path.key] if 0 <= path.key < len(value) else None
    return value


def _with_fields(declared: Any, **values: Any) -> Any:
    """Unlike `dataclasses.replace`, this keeps the line that declared it."""
    changed = copy(declared)
    vars(changed).update(values)
    return changed


def _literals_in(edit: ThingEdit) -> dict[str, Any]:
    call = ast.parse(edit.code or "f()", mode="eval").body
    assert isinstance(call, ast.Call)
    arguments = bind_arguments(call, KINDS[edit.thing.kind])
    return {name: literal_of(each) for name, each in arguments.items()}


def _same_code(one: str, other: str) -> bool:
    """Whatever its spacing and its quotes. A thing that was never in a file has no code."""
    return not (one and other) or ast.dump(ast.parse(one)) == ast.dump(ast.parse(other))
