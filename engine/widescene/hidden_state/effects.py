"""Effects: what running a piece of an author's code may do that bears on hidden state."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from ..faults import SourceLocation


class EffectKind(Enum):
    READ = auto()  # reads a variable, attribute or container that outlives the script
    CHANGE = auto()  # changes one
    ADVANCE = auto()  # uses an iterator that outlives the script
    ASSIGN_NON_FIELD = auto()  # assigns a story attribute that is not a field
    INPUT = auto()  # reads the clock, the environment or the like
    READ_FILE = auto()
    DRAW = auto()  # calls one of the `random` module's functions
    DRAW_OWN = auto()  # uses a random generator that outlives the script
    TAKE_ORDER = auto()  # depends on the order of a set
    KEEP_ORDER = auto()  # on import, makes a list or dict in the order of a set
    VARY_BY_LAUNCH = auto()  # reads a global that was set from an input, chance or a set's order
    ACT = auto()  # changes the `State`, or a variable from within an expression


HARMLESS_IN_SPEECH = frozenset(EffectKind) - {
    EffectKind.CHANGE,
    EffectKind.ADVANCE,
    EffectKind.ASSIGN_NON_FIELD,
    EffectKind.ACT,
}


class Slot(NamedTuple):
    """A place that holds a value: a real object, and its key or attribute, or None for any."""

    identity: int
    key: Hashable = None


class Effect(NamedTuple):
    kind: EffectKind
    subject: str
    file: str
    line: int
    slot: Slot | None = None

    @property
    def where(self) -> SourceLocation:
        return SourceLocation(self.file, self.line or None)


class EffectLog:
    """The effects found so far, and the line that is being traced."""

    def __init__(self) -> None:
        self.found: set[Effect] = set()
        self.file, self.line = "", 0
        self.in_set_loop = False  # whether the line is in a loop over a set

    def add(self, kind: EffectKind, subject: str = "", slot: Slot | None = None) -> None:
        self.found.add(Effect(kind, subject, self.file, self.line, slot))
