"""Values that are set once, as the project is imported, but differently on each launch."""

import ast
from collections.abc import Callable, Hashable, Iterable
from types import ModuleType
from typing import Any

from ..faults import is_engine_code
from ..source_reader import Function
from .access import class_attribute_label
from .effects import Effect, EffectKind
from .syntax import (
    ParsedFile,
    body_of,
    definitions_in,
    unspoken_names,
    written_defaults,
)
from .values import globals_of

Globals = dict[str, Any]


class LaunchValues:
    """Each method gives an effect for each reason why a value may differ, at its definition."""

    def __init__(
        self,
        parsed: Callable[[str], ParsedFile],
        trace: Callable[[ast.expr, Globals], set[Effect]],
    ) -> None:
        """`trace` gives the effects of an expression at the top level of a module."""
        self._parsed, self._trace = parsed, trace
        self._found: dict[Hashable, set[Effect]] = {}

    def of_expressions(
        self, expressions: Iterable[ast.expr], module: Globals, subject: str
    ) -> set[Effect]:
        causes = {EffectKind.INPUT, EffectKind.TAKE_ORDER}
        if not self._file(module).seeds_random:
            causes.add(EffectKind.DRAW)
        found = set()
        for expression in (each for each in expressions if not isinstance(each, ast.Constant)):
            for each in self._trace(expression, module):
                if each.kind in causes:
                    found.add(each._replace(kind=EffectKind.VARY_BY_LAUNCH, subject=subject))
                elif each.kind in (EffectKind.VARY_BY_LAUNCH, EffectKind.KEEP_ORDER):
                    found.add(each)
        return found

    def of_global(self, module: Globals, name: str) -> set[Effect]:
        key, obj = (id(module), name), module.get(name)
        if key not in self._found:
            found = self._found[key] = set()  # first, since a definition may read the global itself
            is_declaration = is_engine_code(type(obj))
            if not (callable(obj) or isinstance(obj, ModuleType) or is_declaration):
                file = self._file(module)
                expressions = file.definitions.get(name, ())
                found |= self.of_expressions(expressions, module, f"the global {name!r}")
                for source, original in file.imported_as(name, module):
                    found |= self.of_global(source, original)
        return self._found[key]

    def of_class_attribute(self, kind: type, name: str) -> set[Effect]:
        if (kind, name) not in self._found:
            found = self._found[kind, name] = set()
            module = globals_of(kind)
            if node := self._file(module).classes.get(kind.__name__):
                expressions = definitions_in(node.body).get(name, ())
                found |= self.of_expressions(expressions, module, class_attribute_label(kind, name))
        return self._found[kind, name]

    def of_function(self, node: Function, module: Globals, closure: Iterable[str]) -> set[Effect]:
        """For the default arguments and closure variables that it uses for more than speech."""
        if node not in self._found:
            found = self._found[node] = set()
            defaults = written_defaults(node)
            names = {*defaults, *closure}
            for name in names and names & unspoken_names(body_of(node)):
                expressions = [defaults[name]] if name in defaults else []
                source = defaults.get(name, ast.Name(name))
                if isinstance(source, ast.Name):
                    expressions += self._file(module).outer_definitions(node, source.id)
                found |= self.of_expressions(expressions, module, f"the variable {name!r}")
        return self._found[node]

    def _file(self, module: Globals) -> ParsedFile:
        return self._parsed(module.get("__file__") or "")
