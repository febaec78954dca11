"""The proxies through which authors reach their story.

Scripts get one that checks types. All their other functions get one that is read-only.
"""

import copy
import inspect
from collections.abc import Callable
from types import FunctionType, MappingProxyType
from typing import TYPE_CHECKING, Any

from ..faults import Fault, unknown
from .containers import unshared, with_drawing_sets
from .state import Codec

if TYPE_CHECKING:
    from .chance import Chance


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
