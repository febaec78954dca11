"""`State`, the whole of a game as plain data, and the `Codec` that turns it into bytes and back.

Saves store these structs, so their field names are part of the save format.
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
    """The state of an actor, or of a prop that a script has changed."""

    scene: str | None  # None if it is in no scene
    at: Point  # where it last stopped; only the stage knows positions in mid-walk
    facing: Facing
    inventory: list[str] = []
    # The position that its `at=` last evaluated to. When that gives a new one, the body is moved
    # there; until then, it stays wherever scripts put it.
    post: Point | None = None


class CameraState(Struct):
    """The camera settings that scripts have overridden. They last until the scene is left."""

    name: str | None = None
    zoom: float | None = None
    rotation: float | None = None
    follow: tuple[str | Point | None, bool] | None = None  # the target, and whether rigidly
    bounds: Box | Literal["none", "scene"] | None = None


class Loss(Struct, frozen=True):
    """What `game.lose` was given."""

    text: str  # as written: not yet translated or filled in
    fills: tuple[tuple[str, str], ...] = ()


class State(Struct, Generic[StoryT]):
    story: StoryT
    scene: str  # the current scene
    player: str  # the key of the actor who takes commands
    bodies: dict[str, BodyState]
    picked_up: set[str] = set()  # the keys of the `item=` props that have been taken
    dialogues: list[str] = []  # the open dialogues, prompts and modal screens, innermost last
    used_options: set[str] = set()
    timers: dict[str, float] = {}  # seconds left
    camera: CameraState = field(default_factory=CameraState)
    won: bool = False
    ending: str | None = None  # its name, if the game is won and the ending has one
    lost: Loss | None = None
    seed: int = 0  # decides the next draw of chance
    screens: dict[str, bool] = {}  # whether a modeless one is up, if that is not as declared

    @property
    def is_over(self) -> bool:
        """Whether the game is won or lost, so that time stops and no command is taken."""
        return self.won or self.lost is not None


AnyState = State[Any]


class Codec:
    """Encodes and decodes the states of one story class.

    Equal states encode to equal bytes, so the bytes serve both as a snapshot and as a key.
    """

    def __init__(self, story: type) -> None:
        hints = get_type_hints(story)
        self.field_types = {field.name: hints[field.name] for field in dataclasses.fields(story)}
        for name, hint in self.field_types.items():
            if not _is_storable(hint):
                raise Fault(
                    f"the story field {name!r} cannot be {_type_name(hint)}; use a scalar, "
                    "an enum, or a tuple, list, set or string-keyed dict of them"
                )
        self.fields_with_sets = {
            name for name, hint in self.field_types.items() if _has_sets(schema.type_info(hint))
        }
        self._decoder = msgspec.json.Decoder(State[story])  # type: ignore[valid-type]

    def encode(self, state: State[Any]) -> bytes:
        story = {name: _with_sorted_sets(getattr(state.story, name)) for name in self.field_types}
        # The story is encoded separately so that its dicts are not sorted, since scripts can see
        # the order of their keys.
        raw_story = msgspec.Raw(msgspec.json.encode(story))
        with_raw_story = msgspec.structs.replace(state, story=raw_story)
        return msgspec.json.encode(with_raw_story, order="deterministic")

    def decode(self, data: bytes) -> State[Any]:
        return self._decoder.decode(data)

    def encode_field(self, value: object) -> bytes:
        return msgspec.json.encode(_with_sorted_sets(value))

    def decode_field(self, name: str, data: bytes) -> Any:
        return msgspec.json.decode(data, type=self.field_types[name])

    def check_field(self, name: str, value: object) -> None:
        """Raise `Fault` for a value that would not survive encoding and decoding unchanged."""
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
    """Replace sets by sorted lists. msgspec can sort sets itself, but not those of enums."""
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


def _has_sets(kind: schema.Type) -> bool:
    match kind:
        case schema.SetType() | schema.FrozenSetType():
            return True
        case schema.CollectionType(item_type=part) | schema.DictType(value_type=part):
            return _has_sets(part)
        case schema.TupleType(item_types=parts) | schema.UnionType(types=parts):
            return any(map(_has_sets, parts))
    return False


def _type_name(hint: Any) -> str:
    return hint.__name__ if isinstance(hint, type) else str(hint)
