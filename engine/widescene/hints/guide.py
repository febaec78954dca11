"""`Guide`: what hints need of a proof, as plain data. `solver/guide_export.py` makes one."""

import zlib
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct

from ..space import Point
from ..world.commands import Command
from .schedule import MoveTiming

Assignment = tuple[tuple[int, int], ...]
"""Pairs of a fact's number and the number of one of its values."""

TYPED = "\ue000typed"
"""Stands for any text that the player has typed, in a fact's value. It starts with a private-use
character."""


class Spot(Struct, frozen=True, array_like=True):
    """Where a body is. For an actor, the point may stand for all of its region."""

    scene: str | None
    at: Point
    carried: tuple[str, ...] = ()  # by a prop
    region: int = 0  # a party stands for the lowest-numbered one that it can walk to


class Fact(Struct, frozen=True, array_like=True):
    """A part of the state that decides something. It has a `kind` of the solver's variables."""

    kind: str
    name: str
    member: str  # of a set as JSON, or of an inventory
    values: tuple[str | Spot | None, ...]  # JSON, but for a place, where None is as declared
    cap: int | None = None  # all numbers from this one up count as it


class GuideLocation(Struct, frozen=True, array_like=True):
    """The rest of a state."""

    scene: str
    dialogues: tuple[str, ...]
    timers: tuple[str, ...]
    party: tuple[tuple[str, Spot], ...]  # the player first
    is_lagging: bool
    seconds_left: float  # at most, until a timer runs out
    is_won: bool


class GuideMove(Struct, frozen=True, array_like=True):
    """A command, and how the proof came to it."""

    command: Command
    via: tuple[Point, ...]  # where to walk first
    side: int  # from which to come to an actor: -1, 1, or 0 for any
    crossing: tuple[Point, ...]  # for a trigger: a point outside it, and one inside
    draws: tuple[int, ...]
    may_lose: bool  # with other draws
    is_in_time: bool = True  # False if the proof has left open whether the timers allow it
    timing: MoveTiming = MoveTiming()


class Rule(Struct, frozen=True, array_like=True):
    """From a location, where `needs` holds, a move `sets` facts and leads to `target`."""

    move: int
    needs: int  # the number of an `Assignment`
    sets: int
    target: int


class Diagram(Struct, frozen=True, array_like=True):
    """A set of states, as a binary decision diagram. Node 0 is no state, and node 1 is all.

    Each later node has a fact, a bit of its value's number, and the nodes for 0 and for 1.
    """

    roots: dict[int, int] = {}  # by location
    nodes: list[tuple[int, int, int, int]] = []


class Guide(Struct, frozen=True):
    verdict: str
    trouble: str | None = None  # for the author: why it has no hints
    states: float = 0
    facts: list[Fact] = []
    locations: list[GuideLocation] = []
    moves: list[GuideMove] = []
    assignments: list[Assignment] = []
    rules: list[list[Rule]] = []  # by location
    dead: Diagram = Diagram()  # the states from which no win is left

    def encode(self) -> bytes:
        return zlib.compress(msgspec.msgpack.encode(self, enc_hook=_plain), 9)

    @classmethod
    def decode(cls, data: bytes) -> Self:
        """Raises `ValueError` if it is damaged."""
        try:
            return msgspec.msgpack.decode(zlib.decompress(data), type=cls)
        except (zlib.error, msgspec.DecodeError) as error:
            raise ValueError(f"damaged hints: {error}") from error


def bundled_path(adventure: str) -> Path:
    """Where a built game has an adventure's guide, within its project."""
    return Path("hints", f"{adventure}.bin")


def _plain(value: object) -> object:
    """An author's names may be of a subclass of `str`, and points may be numpy's numbers."""
    return str.__str__(value) if isinstance(value, str) else float(value)  # type: ignore[arg-type]
