"""`Renames`: maps the names in a save to the current ones, by `Adventure(renamed=)`."""

from collections.abc import Collection, Iterable, Mapping
from itertools import product
from typing import Any

from msgspec import inspect as schema

from ..faults import Fault
from .format import Save

# Some keys in the `State` are names joined by "/". These give the kind of each name, by the number
# of parts in the key.
BODY_KEY = {1: ("body",), 2: ("scene", "body")}
OPTION_KEY = {3: ("dialogue", "number", "option")}

Kind = str | Mapping[int, tuple[str, ...]]


class Renames:
    """Applies only the renames that were declared after the save was made.

    An old name may since have been reused for something new, so applying every rename would be
    wrong. A save therefore records the renames that were declared at the time, and the names that
    existed.
    """

    def __init__(self, renamed: Mapping[str, str], save: Save) -> None:
        self._renamed = renamed
        self._existed = {kind: set(names) for kind, names in save.names.items()}
        self._existed["field"] = set(save.state.story)
        earlier = self._infer_saved_renames() if save.renamed is None else save.renamed
        self._since_save = {
            old
            for old, new in renamed.items()
            if old not in earlier or new not in self._chain(earlier[old])
        }

    def current_name(self, name: str, kind: Kind, known: Collection[str]) -> str | None:
        """The current name among `known`, or None if it is gone. Keys are mapped part by part."""
        if isinstance(kind, str):
            return next((each for each in self._candidates(name, kind) if each in known), None)
        parts = name.split("/", max(kind) - 1)
        choices = map(self._candidates, parts, kind.get(len(parts), ()))
        return next((key for key in map("/".join, product(*choices)) if key in known), None)

    def current_names(self, names: Iterable[str], kind: Kind, known: Collection[str]) -> list[str]:
        """The current names, without duplicates or those that are gone."""
        found = (self.current_name(name, kind, known) for name in names)
        return list(dict.fromkeys(filter(None, found)))

    def required(self, name: str, kind: Kind, known: Collection[str], role: str) -> str:
        """The current name, or a `Fault` if it is gone. `role` is for the message."""
        if found := self.current_name(name, kind, known):
            return found
        raise Fault(f"this save's {role}, {name!r}, is no longer in the adventure")

    def current_value(self, value: Any, of_type: schema.Type) -> Any:
        """A story field's value, with the values of its enums and literals renamed."""
        match value, of_type:
            case str(), _ if known := _allowed_strings(of_type):
                return self.current_name(value, "value", known) or value
            case _, schema.UnionType(types=members):
                for member in members:  # at most one of them is a list, and one a dict
                    value = self.current_value(value, member)
            case list(), schema.CollectionType(item_type=item):
                return [self.current_value(each, item) for each in value]
            case list(), schema.TupleType(item_types=items) if len(value) == len(items):
                return list(map(self.current_value, value, items))
            case dict(), schema.DictType(value_type=item):
                return {key: self.current_value(each, item) for key, each in value.items()}
        return value

    def _candidates(self, name: str, kind: str) -> list[str]:
        """What a saved name may be called now, the likeliest first."""
        chain, existed, step = self._chain(name), self._existed.get(kind, ()), 0
        if name in self._since_save and not self._is_meant_for_another_kind(name, kind):
            step = 1
            # Follow the chain past names that did not exist at the time of saving: their renames
            # must have come later still.
            while step + 1 < len(chain) and chain[step] not in existed:
                step += 1
        return chain[step:] + chain[:step][::-1]

    def _is_meant_for_another_kind(self, name: str, kind: str) -> bool:
        """Whether a rename is for a different kind of thing that has the same name.

        For example, an item is renamed from "a" to "b", while props "a" and "b" both existed
        already. The prop "a" must keep its name.
        """
        new = self._renamed[name]
        is_taken = new in self._existed.get(kind, ()) and new not in self._since_save
        return is_taken and any(name in each for key, each in self._existed.items() if key != kind)

    def _chain(self, name: str) -> list[str]:
        """A name, and each that it has been renamed to in turn."""
        chain = [name]
        while (name := self._renamed.get(name, name)) not in chain:
            chain.append(name)
        return chain

    def _infer_saved_renames(self) -> Mapping[str, str]:
        """Guess which renames had been declared when a save in format 1 was made.

        That format did not record them, but a save that contains a new name was made after that
        rename.
        """
        last = {old: new for old, new in self._renamed.items() if new not in self._renamed}
        groups = self._existed.values()
        if any({old, new} <= names for old, new in last.items() for names in groups):
            return self._renamed  # an old name was already in use again
        return {old: new for old, new in last.items() if any(new in names for names in groups)}


def _allowed_strings(of_type: schema.Type) -> set[str]:
    """The strings that an enum or a literal allows."""
    match of_type:
        case schema.EnumType(cls=enum):
            return {each.value for each in enum if isinstance(each.value, str)}
        case schema.LiteralType(values=values):
            return {each for each in values if isinstance(each, str)}
    return set()
