"""`Tracer`: follows calls through an author's code without running it, and logs their effects."""

import ast
import builtins
import dataclasses
from collections import Counter
from collections.abc import Callable, Hashable
from functools import cache, partial
from types import FunctionType, MethodType
from typing import Any

from ..faults import SourceLocation
from ..source_reader import Function
from .access import ValueAccess
from .effects import HARMLESS_IN_SPEECH, Effect, EffectKind, EffectLog, Slot
from .evaluator import BodyEvaluator
from .inputs import method_owner
from .launch_values import LaunchValues
from .library import CallArguments, LibraryCalls
from .scopes import InnerFunction, VariableScope
from .syntax import ParsedFile, parameter_defaults, spoken_names
from .values import (
    NOTHING,
    UNKNOWN,
    Abstract,
    Allocated,
    Applied,
    Concrete,
    LibraryMethod,
    Values,
    is_project_code,
    of_object,
    one,
    own_attributes,
    union,
)

_MAX_DEPTH = 24  # calls within calls; each takes some 30 of Python's 1,000 frames
_MAX_CALLS = 200  # of one function, with different arguments, from one entry point
_MAX_ALL_CALLS = 2000  # from one entry point; beyond that, each function is traced only once


class Tracer:
    def __init__(self, story: type) -> None:
        self.log = EffectLog()
        self.access = ValueAccess(story, self.log)
        self.library = LibraryCalls(self.access, self.call)
        self.parsed = cache(ParsedFile)
        self.spoken_names = cache(spoken_names)
        self.launch = LaunchValues(self.parsed, self._effects_on_import)
        self.reached: set[FunctionType] = set()
        self._running: list[Hashable] = []
        self._calls: Counter[Hashable] = Counter()
        self._all_calls = self._calls_cut_short = 0
        self._summaries: dict[Hashable, tuple[Values, set[Effect]]] = {}

    def effects_of(
        self, function: object, argument: Values | None, where: SourceLocation | None
    ) -> set[Effect]:
        """All that calling a function may do. `where` stands in if it is a library's function."""
        self._calls.clear()
        self._all_calls = 0
        self.log.file, self.log.line = (str(where.file), where.line or 0) if where else ("", 0)
        arguments = CallArguments([argument] if argument else [])
        return self._logged(lambda: self.call(of_object(function, "this function"), arguments))[1]

    def _effects_on_import(self, expression: ast.expr, module: dict[str, Any]) -> set[Effect]:
        scope = VariableScope(module.get("__file__") or "", module, expression)
        in_set_loop, self.log.in_set_loop = self.log.in_set_loop, False
        values, effects = self._logged(lambda: BodyEvaluator(self, scope).evaluate(expression))
        self.log.in_set_loop = in_set_loop
        if any(isinstance(each, Allocated) and each.set_order for each in values):
            effects.add(Effect(EffectKind.KEEP_ORDER, "", scope.file, expression.lineno))
        return effects

    def spoken(self, evaluate: Callable[[], Any]) -> Any:
        """Evaluate what is only said. Its inputs are harmless, unless it changes the state too."""
        result, effects = self._logged(evaluate)
        if all(each.kind is not EffectKind.ACT for each in effects):
            effects = {each for each in effects if each.kind not in HARMLESS_IN_SPEECH}
        self.log.found |= effects
        return result

    def read_global(self, module: dict[str, Any], name: str) -> Values:
        label, slot = f"the global {name!r}", Slot(id(module), name)
        if name not in module and hasattr(builtins, name):
            return of_object(getattr(builtins, name), label)
        self.log.add(EffectKind.READ, label, slot)
        if name not in module:
            return UNKNOWN
        effects, values = self.launch.of_global(module, name), of_object(module[name], label)
        self.log.found |= {each for each in effects if each.kind is EffectKind.VARY_BY_LAUNCH}
        if any(each.kind is EffectKind.KEEP_ORDER for each in effects):
            kind = dict if isinstance(module[name], dict) else list
            values |= one(Allocated(kind, set_order=True))
        return values

    def call(self, functions: Values, arguments: CallArguments) -> Values:
        return union([self._call(each, arguments) for each in functions])

    def _call(self, function: Abstract, arguments: CallArguments) -> Values:
        match function:
            case Applied(inner, first, keywords):
                positional = [*first, *arguments.positional]
                named = {**dict(keywords), **(arguments.keywords or {})}
                return self._call(inner, CallArguments(positional, named, arguments.spread))
            case LibraryMethod(receiver, name):
                return self.library.method(receiver, name, arguments)
            case InnerFunction(node, outer, defaults):
                return self._run(node, outer.inner(node), dict(defaults), arguments)
            case Concrete():
                return self._call_object(function, arguments)
        if methods := self.access.special_methods(function, ["__call__"]):
            return self.call(methods, arguments)
        return self.library.method(function, "__call__", arguments)

    def _call_object(self, value: Concrete, arguments: CallArguments) -> Values:
        obj, label = value.obj, value.label
        if is_project_code(obj):
            if isinstance(obj, FunctionType):
                return self._call_function(obj, arguments)
            return self._instantiate(obj, arguments) if isinstance(obj, type) else UNKNOWN
        if methods := self.access.special_methods(value, ["__call__"]):
            return self.call(methods, arguments)
        if isinstance(obj, partial):
            first = tuple(of_object(each, label) for each in obj.args)
            named = tuple(
                (name, of_object(each, _default_label(name))) for name, each in obj.keywords.items()
            )
            inner = of_object(obj.func, label)
            return self.call(frozenset(Applied(each, first, named) for each in inner), arguments)
        if isinstance(obj, MethodType) and is_project_code(obj.__func__):
            receiver = of_object(
                obj.__self__, f"an object of the class {type(obj.__self__).__name__!r}"
            )
            return self._call(
                Applied(Concrete(id(obj.__func__), obj.__func__, label), (receiver,)), arguments
            )
        wrapped = own_attributes(obj).get("__wrapped__")
        if is_project_code(wrapped):
            result = self.call(of_object(wrapped, label), arguments)
            if hasattr(obj, "cache_info"):
                result = frozenset(
                    dataclasses.replace(each, cached_by=obj.__name__)
                    if isinstance(each, Allocated)
                    else each
                    for each in result
                )
            return result
        if not callable(obj):
            return UNKNOWN
        if (owner := method_owner(obj)) is not None:
            name = getattr(obj, "__name__", "")
            return union(
                self.library.method(each, name, arguments) for each in of_object(owner, label)
            )
        return self.library.function(obj, arguments)

    def _instantiate(self, kind: type, arguments: CallArguments) -> Values:
        if hasattr(kind, "__members__"):  # an enum
            return self.access.members(of_object(kind, f"the class {kind.__name__!r}"))
        instance = Allocated(kind)
        names = getattr(kind, "__match_args__", ())  # those of a dataclass or a named tuple
        instance.attributes = dict(zip(names, arguments.positional, strict=False))
        instance.attributes |= {
            name: arguments.named(name) for name in names if arguments.named(name)
        }
        self.call(self.access.special_methods(instance, ["__init__"]), arguments)
        self.call(self.access.special_methods(instance, ["__post_init__"]), CallArguments())
        return one(instance)

    def _call_function(self, function: FunctionType, arguments: CallArguments) -> Values:
        code = function.__code__
        node = self.parsed(code.co_filename).function(code)
        if node is None:
            return UNKNOWN
        self.reached.add(function)
        self.log.found |= self.launch.of_function(node, function.__globals__, code.co_freevars)
        named = tuple((arguments.keywords or {}).items())
        key = function, tuple(arguments.positional), named, arguments.spread, self.log.in_set_loop
        if key in self._summaries:
            result, effects = self._summaries[key]
        else:
            cells = dict(zip(code.co_freevars, function.__closure__ or (), strict=True))
            scope = VariableScope(code.co_filename, function.__globals__, node, cells)
            given = parameter_defaults(node, function.__defaults__, function.__kwdefaults__)
            defaults = {name: of_object(each, _default_label(name)) for name, each in given.items()}
            cut_short = self._calls_cut_short
            result, effects = self._logged(
                lambda: self._run(node, scope, defaults, arguments, function)
            )
            is_whole = not self._running or cut_short == self._calls_cut_short
            if is_whole and not any(isinstance(each, Allocated) for each in result | arguments.all):
                self._summaries[key] = result, effects
        self.log.found |= effects
        return result

    def _run(
        self,
        node: Function,
        scope: VariableScope,
        defaults: dict[str, Values],
        arguments: CallArguments,
        function: FunctionType | None = None,
    ) -> Values:
        key = function or node
        self._calls[key] += 1
        too_deep = self._running.count(key) > 1 or len(self._running) > _MAX_DEPTH
        most = _MAX_CALLS if self._all_calls < _MAX_ALL_CALLS else 1
        if too_deep or self._calls[key] > most:
            self._calls_cut_short += 1
            return NOTHING
        self._all_calls += 1
        self._running.append(key)
        place = self.log.file, self.log.line
        scope.spoken = self.spoken_names(node)
        result = BodyEvaluator(self, scope).run(node, defaults, arguments)
        self.log.file, self.log.line = place
        self._running.pop()
        return result

    def _logged(self, evaluate: Callable[[], Any]) -> tuple[Any, set[Effect]]:
        """Evaluate with an empty log. Returns the result, and the effects that were logged."""
        log = self.log
        before, log.found = (log.found, log.file, log.line), set()
        result, effects = evaluate(), log.found
        log.found, log.file, log.line = before
        return result, effects


def _default_label(parameter: str) -> str:
    return f"the default argument {parameter!r}"
