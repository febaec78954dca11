"""Tells the `when=` conditions that depend on the story from those that do not."""

from typing import NoReturn

from ..faults import Fault
from ..model.loaded import Condition, Interactable


class _UnreadableStory:
    """A stand-in story that raises when read, to detect conditions that depend on the story."""

    def __getattribute__(self, name: str) -> NoReturn:
        raise Fault("it reads the story")


def constant_value(*conditions: Condition) -> bool | None:
    """Whether all these `when=` conditions are true, or None if that depends on the story."""
    result: bool | None = True
    for when in conditions:
        try:
            if not when(_UnreadableStory()):
                return False
        except Fault:
            result = None
    return result


def exists(thing: Interactable) -> bool | None:
    """Whether a thing's and its plane's `when=` are true, or None if that depends on the story."""
    return constant_value(thing.when, *([thing.plane.when] if thing.plane else []))
