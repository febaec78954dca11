"""`StoryTracer`: a story whose fields are decoded from a `Trace` when they are read."""

import copy
from collections.abc import Hashable
from functools import partial
from math import inf
from typing import Any, get_args, get_origin

from ..faults import Fault
from ..hidden_state import has_shared_rows
from ..hints.guide import TYPED
from ..world.containers import with_drawing_sets
from ..world.state import Codec
from .forks import MustTrack
from .screen_survey import Assumptions
from .story_sets import SetField, TracedMembers, with_real_sets
from .trace import Trace
from .typed_text import TypedText, restored, stored
from .unknowns import Unknown, UnknownCounts, UnknownList, UnknownNumber, interval_of
from .variables import AtLeast, Interval, Variable, Variables

_FIRST_CAP = 8
_TYPED = TYPED.encode()
_COUNTS = {dict[str, int]: int, dict[str, float]: float, dict[str, bool]: bool}
_SHARED_ROWS = (
    "this leaves rows of {!r} that are one shared list, which play separates; "
    "make each row by itself, as in [[0] * 2 for _ in range(2)]"
)


class TracingCodec(Codec):
    """Lets a script assign a stand-in to a field. `StoryTracer` checks it when the move ends."""

    def check_field(self, name: str, value: object) -> None:
        is_stand_in = isinstance(value, set) and not issubclass(type(value), set)
        if type(value) is TypedText or not (is_stand_in or isinstance(value, Unknown)):
            super().check_field(name, stored(value))


class StoryTracer:
    def __init__(self, story: Any, codec: Codec, variables: Variables, has_screens: bool) -> None:
        self._has_screens = has_screens
        self._codec, self._hints, self._initial = codec, codec.field_types, story
        self._sets: dict[str, SetField] = {}
        self._fields: dict[str, Variable] = {}
        for name, hint in self._hints.items():
            value = getattr(story, name)
            if (get_origin(hint) or hint) is set:
                self._sets[name] = SetField(name, value, variables)
            elif hint is bool:
                self._fields[name] = variables.get("story", name, value)
            else:
                encoded = codec.encode_field(value)
                self._fields[name] = variables.get("story", name, encoded, wide=True)
                self._fields[name].cap = _FIRST_CAP if hint is int and value < _FIRST_CAP else inf
        codec.fields_with_sets -= self._sets.keys()  # so that the world does not read all members
        self._decoded: dict[tuple[str, Hashable], Any] = {}
        members: dict[str, Any] = {
            name: property(partial(self._get, name), partial(self._set, name))
            for name in self._hints
        }
        members["__setattr__"] = object.__setattr__
        self._traced_class = type(type(story).__name__, (type(story),), members)
        self._unchanged: dict[str, bytes] = {}

    def new_story(self, trace: Trace) -> Any:
        """A story for the trace's state. Only the latest one may be used."""
        self._trace, self._unchanged = trace, {}
        return object.__new__(self._traced_class)

    def record_writes(self) -> None:
        """Record a write for each field that was assigned, or changed in place."""
        trace = self._trace
        for name, own in trace.fields.items():
            value = stored(own) if trace.typed is not None else own
            if name in self._sets:
                if isinstance(value, Unknown):
                    raise MustTrack(value.causes)
                self._sets[name].write(trace, value, partial(self._codec.check_field, name))
            elif isinstance(value, Unknown):
                trace.writes[self._fields[name]] = self._summary_of_unknown(name, value)
            else:
                self._record_value(name, value)

    def _get(self, name: str, _: object) -> Any:
        trace = self._trace
        if self._hints[name] is bool:
            return trace.read(self._fields[name])
        if trace.assumptions and (listed := self._listed(name, trace.assumptions)) is not None:
            return listed
        if name not in trace.fields:
            trace.fields[name] = self._load(name)
        if name in self._fields and isinstance(trace.fields[name], list | dict | set):
            trace.note_line(self._fields[name])
        return trace.fields[name]

    def _set(self, name: str, _: object, value: Any) -> None:
        trace = self._trace
        if self._hints[name] is bool:
            if type(value) is not bool:
                self._check_concrete(name, value)
            trace.write(self._fields[name], value)
            return
        trace.note_line(self._fields.get(name) or self._sets[name].size)
        trace.fields[name] = value
        self._unchanged.pop(name, None)

    def _listed(self, name: str, assumptions: Assumptions) -> list[Any] | set[Any] | None:
        """What a screen's loop over a field is to run over, unless the field must be read."""
        trace, variable = self._trace, self._fields.get(name)
        is_list = variable not in assumptions.exact and _is_list(self._hints[name])
        if not ((is_list or name in self._sets) and (place := assumptions.place("listing"))):
            return None
        if variable is None:
            return self._sets[name].listed(trace, assumptions, place)
        trace.depend_on(known := trace.variables.get("known", ("elements", name)))
        first = [self._codec.encode_field([each]) for each in getattr(self._initial, name)]
        lists: list[Any] = list(dict.fromkeys([*first, *known.values[1:]]))
        branch = assumptions.choose(place, [variable] * len(lists))
        return self._decode(name, lists[branch - 1], is_guess=True) if branch else []

    def _note_elements(self, name: str, elements: list[Any]) -> None:
        """Note all that a list may hold, for the screens that loop over it."""
        for each in elements if self._has_screens else ():
            known = self._trace.variables.get("known", ("elements", name))
            self._trace.footprint.writes[known, self._codec.encode_field([each])] = None

    def _load(self, name: str) -> Any:
        trace, hint = self._trace, self._hints[name]
        if name in self._sets:
            return TracedMembers(trace, self._sets[name])
        variable = self._fields[name]
        if not variable.tracked and variable.interval:
            if trace.speech.may_notice_stand_ins():
                raise trace.give_up((variable,))
            trace.depend_on(variable)
            if _is_list(hint):
                return UnknownList(trace, (variable,))
            number = UnknownNumber(trace, (variable,), variable.interval, _COUNTS.get(hint, hint))
            keys = getattr(self._initial, name)
            return UnknownCounts(trace, (variable,), keys, number) if hint in _COUNTS else number
        encoded = trace.read_initial(variable)
        if isinstance(encoded, AtLeast):
            if encoded.low != variable.cap:  # from a state that was met before the cap was raised
                return encoded.low
            if trace.speech.may_notice_stand_ins():
                raise trace.give_up((variable,))
            return UnknownNumber(trace, (variable,), Interval(encoded.low, inf), int)
        assert isinstance(encoded, bytes)
        self._unchanged[name] = encoded
        return self._decode(name, encoded, is_guess=not variable.tracked)

    def _decode(self, name: str, encoded: bytes, *, is_guess: bool) -> Any:
        trace = self._trace
        if (name, encoded) not in self._decoded:
            self._decoded[name, encoded] = self._codec.decode_field(name, encoded)
        value = copy.deepcopy(self._decoded[name, encoded])
        if _TYPED in encoded:
            typed = TypedText(trace, self._fields[name] if is_guess else None)
            if trace.speech.may_notice_stand_ins():
                raise trace.give_up(typed.causes)
            value = restored(value, typed)
        return with_drawing_sets(value, trace) if name in self._codec.fields_with_sets else value

    def _record_value(self, name: str, value: Any) -> None:
        variable, hint = self._fields[name], self._hints[name]
        if name in self._codec.fields_with_sets:  # it may hold a stand-in for a set
            value = with_real_sets(value)
        self._check_concrete(name, value)
        encoded = self._codec.encode_field(value)
        if encoded == self._unchanged.get(name):
            return
        if has_shared_rows(value):
            raise MustTrack([Fault(_SHARED_ROWS.format(name))])
        if _is_list(hint):
            self._note_elements(name, value)
        initial = getattr(self._initial, name)
        summary: Hashable = encoded
        if variable.tracked:
            summary = (
                AtLeast(int(variable.cap)) if hint is int and value >= variable.cap else encoded
            )
        elif _is_list(hint):
            summary = Interval(0, 0)
        elif hint in (int, float):
            summary = _hull([initial, value])
        elif hint in _COUNTS:
            if not initial.keys() <= value.keys():
                raise MustTrack([variable])
            summary = _hull([0, *initial.values(), *value.values()])
        self._trace.writes[variable] = summary

    def _summary_of_unknown(self, name: str, value: Unknown) -> Interval | AtLeast:
        """What to write to an ignored field. A tracked one needs the true value, up to its cap."""
        hint, initial = self._hints[name], getattr(self._initial, name)
        is_own = value.causes == (self._fields[name],)
        if (variable := self._fields[name]).tracked:
            if (
                type(value) is UnknownNumber
                and value.kind is int
                and value.interval.low >= variable.cap
            ):
                return AtLeast(int(variable.cap))
        elif type(value) is UnknownNumber and hint in (value.kind, float):
            return _hull([initial, value])
        elif type(value) is UnknownList and is_own:
            self._check_concrete(name, added := stored(value.added))
            self._note_elements(name, added)
            return Interval(0, 0)
        elif type(value) is UnknownCounts and is_own:
            kinds, values = (int, get_args(hint)[1]), value.entries.values()
            is_of_flags = bool in kinds
            fits = all(isinstance(it, kinds) and (type(it) is bool) == is_of_flags for it in values)
            if fits and all(isinstance(each, str) for each in value.entries):
                return _hull([0, *initial.values(), *values])
        raise MustTrack(value.causes)

    def _check_concrete(self, name: str, value: Any) -> None:
        if isinstance(value, Unknown):
            raise MustTrack(value.causes)
        Codec.check_field(self._codec, name, value)


def _is_list(hint: Any) -> bool:
    return (get_origin(hint) or hint) is list


def _hull(numbers: list[Any]) -> Interval:
    intervals = [interval for each in numbers if (interval := interval_of(each))]
    return Interval(min(each.low for each in intervals), max(each.high for each in intervals))
