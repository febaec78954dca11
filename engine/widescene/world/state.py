"""`State`, the whole of a game as plain data, and the `Codec` that turns it into bytes and back.

Saves store these structs, so their field names are part of the save format. Authors reach their own
part, the story, through a proxy: type-checked in scripts, and read-only everywhere else.
"""

import copy
import dataclasses
import inspect
from collections.abc import Callable
from types import FunctionType, MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, get_type_hints

import msgspec
from msgspec import Struct, field
from msgspec import inspect as schema

from ..assets.images import Facing
from ..faults import Fault, unknown
from ..space import Box, Point
from .containers import unshared, with_drawing_sets

if TYPE_CHECKING:
    from .chance import Chance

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


class GuardedStory:
    """`game.story`. An unknown field or a wrongly typed value is a fault at the author's line.

    With a `chance`, the sets that it hands out are sorted, and pop by that.
    """

    __slots__ = ("_chance", "_codec", "_story")
    _chance: "Chance | None"
    _story: Any
    _codec: Codec

    def __init__(self, story: object, codec: Codec, chance: "Chance | None" = None) -> None:
        object.__setattr__(self, "_chance", chance)
        object.__setattr__(self, "_story", story)
        object.__setattr__(self, "_codec", codec)

    @property
    def __dict__(self) -> MappingProxyType[str, Any]:  # type: ignore[override]
        return MappingProxyType({name: self._read(name) for name in self._codec.field_types})

    def __eq__(self, other: object) -> bool:
        fields = vars(self).items()
        return all(hasattr(other, name) and getattr(other, name) == own for name, own in fields)

    def __getattr__(self, name: str) -> Any:
        if name in self._codec.field_types:
            return self._read(name)
        member = inspect.getattr_static(type(self._story), name, None)
        if isinstance(member, property | FunctionType):
            return member.__get__(self)  # bound to the proxy, so that it is checked too
        if name.startswith("__") or hasattr(self._story, name):
            return getattr(self._story, name)
        raise unknown("story field", name, self._codec.field_types)

    def __setattr__(self, name: str, value: object) -> None:
        if name not in self._codec.field_types:
            raise unknown("story field", name, self._codec.field_types)
        self._codec.check_field(name, value)
        # Copy it, or two fields could share one list, which a save and load would separate.
        setattr(self._story, name, copy.deepcopy(value))

    def __repr__(self) -> str:
        return repr(self._story)

    def _read(self, name: str) -> Any:
        value = getattr(self._story, name)
        if self._chance is not None and name in self._codec.fields_with_sets:
            value = with_drawing_sets(value, self._chance)
            object.__setattr__(self._story, name, value)  # the story may be frozen
        return value


class ReadOnlyStory(GuardedStory):
    """The argument of a `when=` function. It also has `has(item)`, `playing` and `scene`."""

    __slots__ = ("_playing", "_scene", "has")
    _playing: Callable[[], str]
    _scene: Callable[[], str]

    def __init__(
        self,
        story: object,
        codec: Codec,
        has: Callable[[str], bool],
        playing: Callable[[], str],
        scene: Callable[[], str],
    ) -> None:
        super().__init__(story, codec)
        object.__setattr__(self, "has", has)
        object.__setattr__(self, "_playing", playing)
        object.__setattr__(self, "_scene", scene)

    @property
    def playing(self) -> Any:
        """The name of the actor under control, unless the story has a `playing` of its own."""
        return self.__getattr__("playing") if self._has_own("playing") else self._playing()

    @property
    def scene(self) -> Any:
        """The name of the scene on show, unless the story has a `scene` of its own."""
        return self.__getattr__("scene") if self._has_own("scene") else self._scene()

    def _has_own(self, name: str) -> bool:
        return name in self._codec.field_types or hasattr(type(self._story), name)

    def __setattr__(self, name: str, value: object) -> None:
        raise Fault(f"only a script can change the story, so {name!r} cannot be set here")

    def _read(self, name: str) -> Any:
        value = getattr(self._story, name)
        if isinstance(value, int | str):
            return value
        value = copy.deepcopy(value)
        return unshared(value) if name in self._codec.fields_with_sets else value
