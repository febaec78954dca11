"""Tells a `when=` that is the same in every game from one that depends on the story."""

from typing import NoReturn

from ..faults import Fault
from ..model.loaded import Condition


class _UnreadableStory:
    def __getattribute__(self, name: str) -> NoReturn:
        raise Fault("it reads the story")


def constant_value(*conditions: Condition) -> bool | None:
    """Whether all of them hold, or None if that depends on the story."""
    result: bool | None = True
    for when in conditions:
        try:
            if not when(_UnreadableStory()):
                return False
        except Fault:
            result = None
    return result
