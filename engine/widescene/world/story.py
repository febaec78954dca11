"""Proxies for the author's story object: checked in scripts, and read-only everywhere else."""

import copy
import inspect
from collections.abc import Callable
from types import FunctionType, MappingProxyType
from typing import Any

from ..faults import Fault, unknown
from .state import Codec


class GuardedStory:
    """`game.story`. An unknown field or a wrongly typed value is a fault at the author's line."""

    __slots__ = ("_codec", "_story")
    _story: Any
    _codec: Codec

    def __init__(self, story: object, codec: Codec) -> None:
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
        return getattr(self._story, name)


class ReadOnlyStory(GuardedStory):
    """The argument of a `when=` function. It also has `has(item)` and `playing`."""

    __slots__ = ("_playing", "has")
    _playing: Callable[[], str]

    def __init__(
        self, story: object, codec: Codec, has: Callable[[str], bool], playing: Callable[[], str]
    ) -> None:
        super().__init__(story, codec)
        object.__setattr__(self, "has", has)
        object.__setattr__(self, "_playing", playing)

    @property
    def playing(self) -> Any:
        """The name of the actor under control, unless the story has a `playing` of its own."""
        own = "playing" in self._codec.field_types or hasattr(type(self._story), "playing")
        return self.__getattr__("playing") if own else self._playing()

    def __setattr__(self, name: str, value: object) -> None:
        raise Fault(f"only a script can change the story, so {name!r} cannot be set here")

    def _read(self, name: str) -> Any:
        value = getattr(self._story, name)
        return value if isinstance(value, int | str) else copy.deepcopy(value)
