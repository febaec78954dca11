"""`Trace`: what one run of a move reads and writes, as the proxies in its `State` report."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any

from ..faults import SourceLocation
from ..model.scripts import Script
from .forks import Cause, Forks, MustTrack
from .screen_parts import ReadKind
from .screen_survey import Assumptions
from .sites import authored_line
from .speech import SpeechIndex
from .variables import Kind, Variable, Variables

_READ_KINDS: dict[Kind, ReadKind] = {"story": "field", "member": "member", "has": "item"}


@dataclass
class Footprint:
    """All that a move has touched from one state, on any of its paths. Dicts are ordered sets."""

    reads: dict[Variable, None] = field(default_factory=dict)  # tracked variables
    guesses: dict[Variable, None] = field(default_factory=dict)  # ignored ones that were read
    writes: dict[tuple[Variable, Hashable], None] = field(default_factory=dict)  # to ignored ones
    # The scripts that have run, and the kind and name of each scene, thing, option or item met.
    met: set[Script | tuple[str, Hashable]] = field(default_factory=set)
    lines: dict[Variable, SourceLocation | None] | None = None  # if wanted: where each was written


class WriteAttempted(BaseException):
    """A run that was to change no variable is about to."""


class Trace:
    def __init__(
        self, variables: Variables, speech: SpeechIndex, state: int, footprint: Footprint
    ) -> None:
        self.variables, self.speech = variables, speech
        self.state, self.footprint = state, footprint
        self.forks = Forks()
        self.may_write = True
        self.given_up: MustTrack | None = None
        self.only_shows = False  # whether all text that is made now is thrown away
        self.writes: dict[Variable, Hashable] = {}
        self.initial: dict[Variable, Hashable] = {}  # the values that have been read or guessed
        self.fields: dict[str, Any] = {}  # the story fields that have been decoded or assigned
        self.assumptions: Assumptions | None = None  # while a screen's function runs
        self.typed: Any = None  # a `TypedText`, if one is in use

    def read(self, variable: Variable) -> Hashable:
        if variable in self.writes:
            return self.writes[variable]
        return self.read_initial(variable)

    def read_initial(self, variable: Variable) -> Hashable:
        """The value that it had before the move. An ignored variable's is guessed."""
        if self.assumptions and variable.is_boolean and variable.kind in _READ_KINDS:
            # Even one that no move has changed yet, so that the screen need not be tried again.
            differs = self.assumptions.assume(_READ_KINDS[variable.kind], variable)
            if differs is not None:
                return variable.values[0] != differs
        if variable in self.initial:
            return self.initial[variable]
        may_be_speech = variable.is_boolean and variable.kind in _READ_KINDS
        if may_be_speech and (statement := self.speech.statement()):
            self.depend_on(variable)
            if variable.tracked or len(variable.values) > 1:
                return variable.values[0] != self.forks.guess_for_speech(variable, statement)
        if variable.tracked:
            self.footprint.reads[variable] = None
            value = variable.value_in(self.state)
        else:
            self.depend_on(variable)
            value = variable.values[self.forks.guess((variable,), len(variable.values))]
        self.initial[variable] = value
        return value

    def depend_on(self, variable: Variable) -> None:
        """Have the move run again if an ignored variable gains values or becomes tracked."""
        if not variable.tracked:
            self.footprint.guesses[variable] = None

    def write(self, variable: Variable, value: Hashable) -> None:
        self.note_line(variable)
        self.writes[variable] = value

    def note_line(self, variable: Variable) -> None:
        """The author's code is about to change a variable, or may do so in place."""
        if not self.may_write:
            raise WriteAttempted
        if self.footprint.lines is not None and (line := authored_line()):
            self.footprint.lines[variable] = line

    def pick(self, count: int) -> int:
        """A draw of chance. This makes a trace a `Chance`."""
        return self.forks.draw(count)

    def give_up(self, causes: Iterable[Cause]) -> MustTrack:
        """The exception to raise. It is kept too, in case a bare `except:` swallows it."""
        self.given_up = self.given_up or MustTrack(causes)
        return self.given_up

    def is_making_text(self) -> bool:
        return self.only_shows or self.speech.is_making_text()
