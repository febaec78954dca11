"""`Event`: something that the player or the window has done. `media.codes` has the types."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any


class Event:
    def __init__(self, type: int, fields: Mapping[str, Any] | None = None, /, **more: Any) -> None:
        vars(self).update(fields or {}, **more)
        self.type = type

    @property
    def dict(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "type"}

    def __repr__(self) -> str:
        return f"Event({self.type}, {self.dict})"

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...
