"""`VariableScope`: the variables that one call of a function can see."""

import ast
from contextlib import suppress
from dataclasses import dataclass, field
from types import CellType
from typing import Any

from ..source_reader import Function
from .effects import EffectKind, EffectLog, Slot
from .values import NOTHING, UNKNOWN, Abstract, Allocated, Values, of_object

Variables = dict[str, Values]


@dataclass(eq=False)
class VariableScope:
    file: str
    module: dict[str, Any]  # the real globals
    node: ast.AST
    cells: dict[str, CellType] = field(default_factory=dict)  # the real closure
    outer: "VariableScope | None" = None  # for a function that is defined as the script runs
    variables: Variables = field(default_factory=dict)
    declared: dict[str, type] = field(default_factory=dict)  # `ast.Global` or `ast.Nonlocal`
    spoken: set[str] = field(default_factory=set)  # the variables that only go into speech
    first_argument: Values = NOTHING
    returned: Values = NOTHING
    yielded: Allocated | None = None

    def inner(self, node: ast.AST) -> "VariableScope":
        return VariableScope(self.file, self.module, node, self.cells, self)

    def read(self, name: str, log: EffectLog) -> Values | None:
        """The value of a local or closure variable. None if the name is a global or a builtin."""
        if self.declared.get(name) is ast.Global:
            return None
        if owner := self._owner(name):
            return owner.variables[name]
        if name not in self.cells:
            return None
        label = f"the closure variable {name!r}"
        log.add(EffectKind.READ, label, Slot(id(self.cells[name])))
        with suppress(ValueError):  # it has no value yet
            return of_object(self.cells[name].cell_contents, label)
        return UNKNOWN

    def assign(self, name: str, values: Values, log: EffectLog) -> None:
        if name not in self.declared:
            self.variables[name] = values
        elif self.declared[name] is ast.Global:
            log.add(EffectKind.CHANGE, f"the global {name!r}", Slot(id(self.module), name))
        elif owner := self._owner(name):
            owner.variables[name] |= values
        elif name in self.cells:
            log.add(EffectKind.CHANGE, f"the closure variable {name!r}", Slot(id(self.cells[name])))

    def _owner(self, name: str) -> "VariableScope | None":
        scope: VariableScope | None = self
        while scope and name not in scope.variables:
            scope = scope.outer
        return scope


@dataclass(frozen=True)
class InnerFunction(Abstract):
    """A function that is defined as the script runs."""

    node: Function
    scope: VariableScope
    defaults: tuple[tuple[str, Values], ...]


def merged(*branches: Variables) -> Variables:
    """The variables after any one of several branches."""
    result: Variables = {}
    for branch in branches:
        for name, values in branch.items():
            result[name] = result.get(name, NOTHING) | values
    return result
