"""Reading and changing the attributes and items of abstract values."""

import sys
from collections import defaultdict
from collections.abc import Hashable, Iterable
from contextlib import suppress
from dataclasses import fields
from enum import Enum
from functools import cached_property, partialmethod
from pathlib import PurePath
from types import FunctionType, MemberDescriptorType, ModuleType
from typing import get_type_hints

from ..faults import is_engine_code
from .effects import EffectKind, EffectLog, Slot
from .inputs import effect_of_use
from .values import (
    MAPPINGS,
    NOTHING,
    NUMBER,
    PATH,
    SEQUENCES,
    SETS,
    STORY,
    UNKNOWN,
    Abstract,
    Allocated,
    Applied,
    Concrete,
    LibraryMethod,
    Scalar,
    StoryPart,
    Superclass,
    Values,
    WholeStory,
    is_project_code,
    kind_of,
    of_annotation,
    of_object,
    one,
    own_attributes,
    union,
)


class ValueAccess:
    """Gives the parts of values, and logs each read or change of one that outlives the script."""

    def __init__(self, story: type, log: EffectLog) -> None:
        self.story, self.log = story, log
        hints: dict[str, object] = {}
        with suppress(Exception):  # starting a game reports a faulty annotation
            hints = get_type_hints(story)
        self.fields = {each.name: of_annotation(hints.get(each.name)) for each in fields(story)}
        self._used: dict[int, Concrete] = {}
        self._contents: dict[tuple[Concrete, str], tuple[Values, Values]] = {}

    def use(self, value: Abstract) -> None:
        """Log that the code depends on the whole of a value."""
        if isinstance(value, Concrete):
            if not (callable(value.obj) or own_attributes(value.obj)):
                self._used[value.identity] = value
                self.log.add(EffectKind.READ, value.label, Slot(value.identity))
            if effect := effect_of_use(value.obj, value.label):
                self.log.add(*effect)

    def slots_within(self, slot: Slot) -> list[Slot]:
        """A slot that is read, and for a whole container, those of all the containers in it."""
        if slot.key is not None or slot.identity not in self._used:
            return [slot]
        pending: list[Abstract] = [self._used[slot.identity]]
        found = set()
        while pending:
            each = pending.pop()
            if isinstance(each, Concrete) and each not in found and not own_attributes(each.obj):
                found.add(each)
                pending += self._concrete_contents(each)[1]
        return [Slot(each.identity) for each in found]

    def change(self, value: Abstract, key: Hashable = None) -> None:
        """Log that the code changes a container in place."""
        if isinstance(value, Concrete):
            self.log.add(EffectKind.CHANGE, value.label, Slot(value.identity, key))
        elif isinstance(value, Allocated) and value.cached_by:
            self.log.add(
                EffectKind.CHANGE, f"the cached result of {value.cached_by!r}", Slot(id(value))
            )
        elif isinstance(value, StoryPart):
            self.log.add(EffectKind.ACT)

    def put(self, owner: Abstract, values: Values, *, set_order: bool = False) -> None:
        """Note that values go into a container. `set_order` is whether a set gave their order."""
        set_order = set_order and not issubclass(kind_of(owner), SETS)
        if isinstance(owner, Allocated):
            owner.members |= values
            owner.set_order |= set_order
        elif isinstance(owner, StoryPart | WholeStory):
            ordered = any(isinstance(each, Allocated) and each.set_order for each in values)
            if set_order or ordered:
                self.log.add(EffectKind.TAKE_ORDER)

    def members(self, values: Values) -> Values:
        """What iterating gives."""
        return union(self._parts(each)[0] for each in values)

    def items(self, values: Values) -> Values:
        """What indexing gives."""
        return union(self._parts(each)[1] for each in values)

    def item(self, value: Abstract, key: Hashable) -> Values:
        """What indexing gives for a key that is written out, or for any key if that is None."""
        if (
            key is not None
            and isinstance(value, Concrete)
            and type(value.obj) in (dict, list, tuple)
        ):
            is_dict = type(value.obj) is dict
            self.log.add(
                EffectKind.READ, value.label, Slot(value.identity, key if is_dict else None)
            )
            with suppress(LookupError, TypeError):
                return of_object(value.obj[key], value.label)
            return UNKNOWN
        if isinstance(value, Allocated) and value.parts and isinstance(key, int):
            with suppress(IndexError):
                return value.parts[key]
        self.use(value)
        return self._parts(value)[1]

    def has_set_order(self, values: Values) -> bool:
        """Whether iterating may give a different order on each launch."""
        return any(map(self._has_set_order, values))

    def take_order(self, values: Values) -> None:
        if self.has_set_order(values):
            self.log.add(EffectKind.TAKE_ORDER)

    def set_operation(self, left: Values, right: Values, *, narrows: bool) -> Values:
        """The set that an operator gives. `narrows` is whether it has only members of `left`."""
        members, result = self.members(left if narrows else left | right), NOTHING
        for each in left:
            kind = frozenset if kind_of(each) is frozenset else set
            # Python prefers the right operand's method if its class is a subclass of the left's.
            sorted_sets = frozenset(
                other for other in right if isinstance(other, StoryPart) and other.kind is kind
            )
            if isinstance(each, StoryPart) and each.kind in SETS:
                result |= one(each)
            elif right and sorted_sets == right and kind_of(each) is kind:
                result |= sorted_sets
            else:
                result |= one(Allocated(kind, members))
        return result

    def hashes_alike(self, values: Values) -> bool:
        """Whether the hashes are the same on each launch, as those of numbers are."""
        return all(
            self.hashes_alike(self.members(one(each))) if kind_of(each) is tuple else each in NUMBER
            for each in values
        )

    def attribute(self, value: Abstract, name: str) -> Values:
        match value:
            case WholeStory() if name in self.fields:
                return self.fields[name]
            case Concrete(obj=ModuleType() as module):
                label = f"the global {name!r}"
                self.log.add(EffectKind.READ, label, Slot(id(vars(module)), name))
                with suppress(Exception):
                    return of_object(getattr(module, name), label)
                return UNKNOWN
            case Concrete(obj=obj) if name == "__dict__":
                return of_object(own_attributes(obj), value.label)
            case Concrete(obj=obj) if isinstance(obj, type):
                if is_project_code(obj):
                    return self._inherited(obj.__mro__, name, None, obj) or UNKNOWN
                return of_object(getattr(obj, name, None), value.label) or UNKNOWN
            case Concrete(obj=obj):
                self.log.add(EffectKind.READ, _attribute_label(value, name), _slot(obj, name))
                if name in own_attributes(obj) and not is_engine_code(type(obj)):
                    return of_object(own_attributes(obj)[name], _attribute_label(value, name))
            case Allocated() if name in value.attributes:
                return value.attributes[name]
            case Superclass(receiver, after):
                order = self.class_of(receiver).__mro__
                rest = order[order.index(after) + 1 :] if after in order else after.__mro__[1:]
                found = self._inherited(rest, name, receiver, order[0])
                return found or one(LibraryMethod(receiver, name))
            case Scalar(kind) if kind is PurePath and name in ("parent", "parents"):
                return PATH
        kind = self.class_of(value)
        if name == "__class__":
            return of_object(kind, f"the class {kind.__name__!r}")
        if found := self._inherited(kind.__mro__, name, value, kind):
            return found
        if name == "story" and not isinstance(value, Concrete):
            return STORY
        return one(LibraryMethod(value, name))

    def attribute_names(self, value: Abstract) -> list[str]:
        """The names that `getattr` may be given, when the source does not say which."""
        obj = value.obj if isinstance(value, Concrete) else None
        kind = obj if isinstance(obj, type) else self.class_of(value)
        names = {name for each in kind.__mro__ if is_project_code(each) for name in vars(each)}
        if isinstance(value, WholeStory):
            names |= set(self.fields)
        elif not isinstance(obj, ModuleType) or is_project_code(obj):
            names |= set(value.attributes if isinstance(value, Allocated) else own_attributes(obj))
        return [each for each in names if not each.startswith("__")]

    def set_attribute(self, owner: Abstract, name: str | None, values: Values) -> None:
        """`name` is None if the source does not say which."""
        if isinstance(owner, WholeStory):
            self.log.add(EffectKind.ACT)
            self.put(owner, values)
            if name is not None and name not in self.fields:
                self.log.add(EffectKind.ASSIGN_NON_FIELD, name)
        elif isinstance(owner, Concrete):
            label = _attribute_label(owner, name) if name else owner.label
            self.log.add(EffectKind.CHANGE, label, _slot(owner.obj, name))
        elif isinstance(owner, Allocated):
            self.change(owner)
            if name is not None:
                owner.attributes[name] = owner.attributes.get(name, NOTHING) | values

    def setter(self, owner: Abstract, name: str) -> Values:
        """The project's function that assigning to a property calls, if it has one."""
        found = next(
            (vars(each)[name] for each in self.class_of(owner).__mro__ if name in vars(each)), None
        )
        return _bound(found.fset, one(owner)) if isinstance(found, property) else NOTHING

    def special_methods(self, value: Abstract, names: Iterable[str]) -> Values:
        """Those of these methods that the project defines for a value, bound to it."""
        kinds = [each for each in self.class_of(value).__mro__ if is_project_code(each)]
        methods = (vars(kind).get(name) for kind in kinds for name in names)
        return union(_bound(each, one(value)) for each in methods if is_project_code(each))

    def class_of(self, value: Abstract) -> type:
        return self.story if isinstance(value, WholeStory) else kind_of(value)

    def _inherited(
        self, classes: Iterable[type], name: str, instance: Abstract | None, kind: type
    ) -> Values:
        """An attribute that one of the project's classes defines."""
        owner = next((each for each in classes if name in vars(each)), None)
        if owner is None or not (is_project_code(owner) or owner is self.story):
            return NOTHING
        member, label = vars(owner)[name], class_attribute_label(owner, name)
        for each in {owner, kind}:
            self.log.add(EffectKind.READ, label, Slot(id(each), name))
        if isinstance(member, staticmethod):
            return of_object(member.__func__, label)
        if isinstance(member, classmethod):
            return _bound(member.__func__, of_object(kind, f"the class {kind.__name__!r}"))
        if instance is not None:
            if isinstance(member, property):
                return _bound(member.fget, one(instance), is_property=True)
            if isinstance(member, cached_property):
                return _bound(member.func, one(instance), is_property=True)
            if isinstance(member, partialmethod):
                return _bound(member.func, one(instance))
            if isinstance(member, FunctionType) or "__wrapped__" in own_attributes(member):
                return _bound(member, one(instance))
            if isinstance(instance, Concrete) and hasattr(type(member), "__set__"):
                is_slot = isinstance(member, MemberDescriptorType)
                if is_slot or (isinstance(instance.obj, tuple) and not is_project_code(member)):
                    found = getattr(instance.obj, name, None)
                    return of_object(found, _attribute_label(instance, name)) or UNKNOWN
        return of_object(member, label) or UNKNOWN

    def _has_set_order(self, value: Abstract) -> bool:
        if isinstance(value, Allocated) and value.set_order:
            return True
        if not issubclass(kind_of(value), SETS):
            return False
        if isinstance(value, StoryPart):
            return False  # the world makes its order repeatable
        if isinstance(value, Concrete) and len(value.obj) < 2:
            return False
        return not self.hashes_alike(self.members(one(value)))

    def _parts(self, value: Abstract) -> tuple[Values, Values]:
        """What iterating gives, and what indexing gives."""
        match value:
            case Concrete():
                return self._concrete_contents(value)
            case Allocated():
                return value.keys if issubclass(value.kind, dict) else value.members, value.members
            case StoryPart(kind, arguments) if arguments:
                if kind is dict:
                    return UNKNOWN, of_annotation(arguments[-1])
                members = union(map(of_annotation, arguments))
                return members, members
            case Scalar(kind) if kind is PurePath:
                return PATH, PATH
        return UNKNOWN, UNKNOWN

    def _concrete_contents(self, value: Concrete) -> tuple[Values, Values]:
        obj, label = value.obj, value.label
        if (value, label) not in self._contents:
            members = items = UNKNOWN
            if obj is sys.modules:
                items = union(
                    of_object(each, label) for each in obj.values() if is_project_code(each)
                )
            elif issubclass(type(obj), MAPPINGS):
                members = union(of_object(each, label) for each in obj)
                items = union(of_object(each, label) for each in obj.values())
                if isinstance(obj, defaultdict) and (factory := obj.default_factory):
                    # What a `defaultdict` makes for a missing key stays in it.
                    items |= (
                        of_object(factory(), label) if factory in (list, set, dict) else one(value)
                    )
            elif issubclass(type(obj), (*SEQUENCES, *SETS)) or _is_enum(obj):
                members = items = union(of_object(each, label) for each in obj)
            elif type(obj) is range:
                members = items = NUMBER
            elif hasattr(type(obj), "__array_interface__"):
                members = items = one(value) if obj.ndim > 1 else NUMBER  # a row is a view
            self._contents[value, label] = members, items
        return self._contents[value, label]


def class_attribute_label(owner: type, name: str) -> str:
    return f"the class attribute '{owner.__name__}.{name}'"


def _attribute_label(owner: Concrete, name: str) -> str:
    if isinstance(owner.obj, ModuleType):
        return f"the global {name!r}"
    if isinstance(owner.obj, type):
        return class_attribute_label(owner.obj, name)
    if isinstance(owner.obj, FunctionType):
        return f"the function attribute '{owner.obj.__name__}.{name}'"
    return owner.label


def _slot(obj: object, name: str | None) -> Slot:
    """An attribute is an item of the `__dict__`, if there is one that code can change."""
    namespace = own_attributes(obj)
    # An object with no `__dict__` gives a new empty one on each call.
    is_real = type(namespace) is dict and namespace is own_attributes(obj)
    return Slot(id(namespace if is_real else obj), name)


def _bound(function: object, receiver: Values, *, is_property: bool = False) -> Values:
    return frozenset(
        Applied(each, (receiver,), (), is_property) for each in of_object(function, "")
    )


def _is_enum(obj: object) -> bool:
    return isinstance(obj, type) and issubclass(obj, Enum)
