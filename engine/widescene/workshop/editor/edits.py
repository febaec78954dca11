"""`Edit`: one change to a scene. Drafts store these, so their field names are a file format."""

from typing import Any
from uuid import uuid4

from msgspec import Struct, field
from msgspec.structs import replace

_NOUNS = {"at": "position", "stand": "stand point", "arrive": "arrival", "depth": "depth line"}


def _new_id() -> str:
    return uuid4().hex


class ThingRef(Struct, frozen=True):
    """Names a declaration. With no `kind` it is the scene, and with no `scene` one of the cast."""

    scene: str
    kind: str = ""  # the name of its class
    name: str = ""
    nth: int = 0  # among those of that kind and name, since zones have none


class ValuePath(Struct, frozen=True):
    thing: ThingRef
    field: str = ""
    key: str | int | None = None  # of one named point, floor or depth line

    @property
    def is_nameless(self) -> bool:
        """Whether only its value tells it from others of its kind, as for a floor or a zone."""
        return isinstance(self.key, int) or bool(self.thing.kind and not self.thing.name)

    def __str__(self) -> str:
        if isinstance(self.key, str):
            return f"the point {self.key!r}"
        owner = self.thing.name or self.thing.kind or self.thing.scene
        return (
            f"the {_NOUNS.get(self.field, self.field)} of {owner!r}" if self.field else repr(owner)
        )


class ValueEdit(Struct, frozen=True, tag="value"):
    """None stands for a value that is absent."""

    path: ValuePath
    before: Any
    after: Any
    added_by: str = ""  # the id of the edit that added its thing, if that is in no file yet
    id: str = field(default_factory=_new_id)

    def inverse(self) -> "ValueEdit":
        return ValueEdit(self.path, self.after, self.before)


class ListPlace(Struct, frozen=True):
    """Where a thing goes among the others: in its scene, and in the source."""

    after: ThingRef | None = None
    index: int = (
        -1
    )  # among the call's or list's items. With no `after`, -1 is last and any other first
    file: str = ""  # with `variable`, a list that holds it in place of the scene's own call
    variable: str = ""

    def names_list(self, other: "ListPlace") -> bool:
        """Whether the two are in one named list."""
        return bool(self.variable) and (self.file, self.variable) == (other.file, other.variable)


class ThingEdit(Struct, frozen=True, tag="thing"):
    """Adds a thing or removes it."""

    thing: ThingRef
    adds: bool
    values: dict[str, Any]  # its arguments; with `code`, only those that the editor can change
    placement: ListPlace
    code: str = ""  # how it was written, if it has been in a file
    added_by: str = ""  # as for a `ValueEdit`
    id: str = field(default_factory=_new_id)

    @property
    def path(self) -> ValuePath:
        return ValuePath(self.thing)

    def inverse(self) -> "ThingEdit":
        return replace(self, adds=not self.adds, added_by="", id=_new_id())


Edit = ValueEdit | ThingEdit


def in_scene(edit: Edit, scene: str) -> Edit:
    """The same edit, for a scene that has been renamed."""
    thing = replace(edit.path.thing, scene=scene)
    if isinstance(edit, ValueEdit):
        return replace(edit, path=replace(edit.path, thing=thing))
    after = edit.placement.after and replace(edit.placement.after, scene=scene)
    return replace(edit, thing=thing, placement=replace(edit.placement, after=after))
