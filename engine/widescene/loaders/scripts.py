"""Validates and wraps the author's functions: scripts, `when=` conditions and derived values."""

import dataclasses
import inspect
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, TypeVar

from ..faults import Diagnostics, Fault, ShowFault, SourceLocation, script_errors, source_of
from ..model import validate
from ..model.loaded import Condition, LoadedHints, ScriptKey, Scripts
from ..model.loaded_interface import LoadedVerb
from ..model.objects import When
from ..model.scripts import ANY, Binding, Script

T = TypeVar("T")


def load_scripts(
    bindings: Iterable[Binding],
    names_by_verb: Mapping[str, Collection[str] | None],
    items: Collection[str],
    verbs: Mapping[str, LoadedVerb],
    report: Diagnostics,
) -> Scripts:
    """Index scripts by key. `names_by_verb` has the names each verb accepts, or None for any."""
    scripts: dict[ScriptKey, Script] = {}
    for binding in bindings:
        key = ScriptKey(binding.verb, binding.name, binding.using)
        with report.collect(binding.where):
            names = names_by_verb[validate.one_of(key.verb, "verb", names_by_verb)]
            if names is not None and key.name != ANY:
                validate.one_of(key.name, "trigger" if key.verb == "enter" else "thing", names)
            if key.using is not None:
                if not (key.verb in verbs and verbs[key.verb].joins):
                    joining = " or ".join(repr(name) for name in verbs if verbs[name].joins)
                    raise Fault(f"using= goes with the verb {joining}, not {key.verb!r}")
                if key.using != ANY:
                    validate.one_of(key.using, "item", items)
            if key in scripts:
                first = source_of(scripts[key])
                raise Fault(f"{key.verb} {key.name!r} already has a script, at {first}")
            scripts[key] = checked_script(binding.script)
    return scripts


def load_hints(
    bindings: Mapping[str | None, Iterable[Binding]], report: Diagnostics
) -> tuple[LoadedHints, ...]:
    """`bindings` are by scene."""
    loaded = []
    for scene, own in bindings.items():
        for each in own:
            with report.collect(each.where):
                if texts := checked_hints(each.hints):
                    key = ScriptKey(each.verb, each.name, each.using)
                    loaded.append(LoadedHints(each.where, scene, key, each.script, texts))
    return tuple(loaded)


def checked_hints(hints: object) -> tuple[str, ...]:
    if not isinstance(hints, list | tuple):
        raise Fault(f"hints must be a list of texts, from nudge to answer, not {hints!r}")
    if not all(validate.text(each, "a hint").strip() for each in hints):
        raise Fault("a hint cannot be empty")
    return tuple(hints)


def checked_script(script: Script) -> Script:
    if not inspect.iscoroutinefunction(script):
        raise Fault("a script must be written `async def`", source_of(script))
    return script


def load_condition(
    when: When | tuple[str, ...], story: type, where: SourceLocation | None
) -> Condition:
    if when is None:
        return lambda story: True
    if isinstance(when, tuple):  # a Tiled object's own condition, and those of its layers
        parts = [load_condition(each, story, where) for each in when]
        return lambda story: all(each(story) for each in parts)
    if isinstance(when, str):
        negated = when.startswith("not ")
        known = [each.name for each in dataclasses.fields(story)]
        known += [name for name, each in inspect.getmembers(story) if isinstance(each, property)]
        name = validate.one_of(when.removeprefix("not ").strip(), "story field", known)
        return load_derived(lambda story: bool(getattr(story, name)) != negated, bool, where)
    if not callable(when) or inspect.iscoroutinefunction(when):
        raise Fault(f"when must be a story field's name or a function of the story, not {when!r}")

    return load_derived(when, bool, where)


def with_fallback(derived: Callable[[Any], T], fallback: T) -> Callable[[Any], T]:
    """Raises a function's first fault, and gives `fallback` for each later one.

    This is for what is evaluated in every frame, where the fault would never let the player go on.
    """
    has_failed = False

    def guarded(story: object) -> T:
        nonlocal has_failed
        try:
            return derived(story)
        except Fault as fault:
            if has_failed:
                return fallback
            has_failed = True
            raise ShowFault(fault.cause, fault.where) from fault

    return guarded


def load_derived(
    value: Any, checked: Callable[[Any], T], where: SourceLocation | None
) -> Callable[[Any], T]:
    """Wrap a constant, or a function of the story, as a function whose result is validated."""
    if not callable(value):
        constant = checked(value)
        return lambda story: constant

    def derived(story: object) -> T:
        try:
            return checked(value(story))
        # This runs many times a frame, so enter the slow `with` only on error.
        except BaseException:
            with script_errors(where):
                raise

    return derived
