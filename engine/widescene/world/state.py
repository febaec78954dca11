"""The one way in which a `State` becomes bytes and comes back.

`State`: all that is so in a game, as plain data.
"""

import dataclasses
from typing import Any, Generic, Literal, TypeVar, get_type_hints

import msgspec
from msgspec import Struct, field
from msgspec import inspect as schema

from ..assets.images import Facing
from ..faults import Fault
from ..space import Box, Point

StoryT = TypeVar("StoryT")


_SCALARS = (
    schema.NoneType,
    schema.BoolType,
    schema.IntType,
    schema.FloatType,
    schema.StrType,
    schema.EnumType,
    schema.LiteralType,
    schema.AnyType,
)


class BodyState(Struct):
    """An actor, or a prop that a script has moved."""

    scene: str | None  # None for one who is nowhere
    at: Point  # where it last came to rest; only the stage knows a place in mid-walk
    facing: Facing
    inventory: list[str] = []
    post: Point | None = None  # what its `at=` last gave: it moves when that changes


class CameraState(Struct):
    """What scripts have asked of the camera that holds until the scene is left."""

    name: str | None = None
    zoom: float | None = None
    rotation: float | None = None
    follow: tuple[str | Point | None, bool] | None = None  # the target, and whether rigidly
    bounds: Box | Literal["none", "scene"] | None = None


class State(Struct, Generic[StoryT]):
    story: StoryT
    scene: str  # the one on show
    player: str  # the key of the actor who takes commands
    bodies: dict[str, BodyState]
    picked_up: set[str] = set()  # the keys of `item=` props
    dialogues: list[str] = []  # those that are open, innermost last
    used_options: set[str] = set()
    timers: dict[str, float] = {}  # seconds left
    camera: CameraState = field(default_factory=CameraState)
    won: bool = False


AnyState = State[Any]


class Codec:
    """Equal states encode to equal bytes, so the bytes serve as a snapshot and as a key."""

    def __init__(self, story: type) -> None:
        hints = get_type_hints(story)
        self.field_types = {field.name: hints[field.name] for field in dataclasses.fields(story)}
        for name, hint in self.field_types.items():
            if not _is_storable(hint):
                raise Fault(
                    f"the story field {name!r} cannot be {_type_name(hint)}; use a scalar, "
                    "an enum, or a tuple, list, set or string-keyed dict of them"
                )
        self._decoder = msgspec.json.Decoder(State[story])  # type: ignore[valid-type]

    def encode(self, state: State[Any]) -> bytes:
        story = {name: _with_sorted_sets(getattr(state.story, name)) for name in self.field_types}
        # Apart from the rest, since scripts can see the order of a dict's keys.
        with_raw_story = msgspec.structs.replace(
            state, story=msgspec.Raw(msgspec.json.encode(story))
        )
        return msgspec.json.encode(with_raw_story, order="deterministic")

    def decode(self, data: bytes) -> State[Any]:
        return self._decoder.decode(data)

    def encode_field(self, value: object) -> bytes:
        return msgspec.json.encode(_with_sorted_sets(value))

    def decode_field(self, name: str, data: bytes) -> Any:
        return msgspec.json.decode(data, type=self.field_types[name])

    def check_field(self, name: str, value: object) -> None:
        """Refuse a value that would not come back from a snapshot as it went in."""
        hint = self.field_types[name]
        try:
            round_trips = msgspec.json.decode(msgspec.json.encode(value), type=hint) == value
        except (TypeError, ValueError, OverflowError, RecursionError, msgspec.MsgspecError):
            round_trips = False
        if not round_trips:
            raise Fault(
                f"the story field {name!r} is {_type_name(hint)}, and cannot hold {value!r}"
            )

    def check_story(self, story: object) -> None:
        for name in self.field_types:
            self.check_field(name, getattr(story, name))


def _with_sorted_sets(value: Any) -> Any:
    """Sets as sorted lists. msgspec would sort them itself, but enums have no order."""
    if isinstance(value, set | frozenset):
        return sorted(map(_with_sorted_sets, value), key=repr)
    if isinstance(value, list | tuple):
        return [_with_sorted_sets(each) for each in value]
    if isinstance(value, dict):
        return {key: _with_sorted_sets(each) for key, each in value.items()}
    return value


def _is_storable(hint: Any) -> bool:
    def allowed(kind: schema.Type) -> bool:
        match kind:
            case schema.CollectionType():
                return allowed(kind.item_type)
            case schema.TupleType(item_types=parts) | schema.UnionType(types=parts):
                return all(map(allowed, parts))
            case schema.DictType(key_type=schema.StrType() | schema.AnyType()):
                return allowed(kind.value_type)
        return isinstance(kind, _SCALARS)

    try:
        return allowed(schema.type_info(hint))
    except TypeError:
        return False


def _type_name(hint: Any) -> str:
    return hint.__name__ if isinstance(hint, type) else str(hint)
