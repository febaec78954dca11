"""`BodyEvaluator`: traces the statements and expressions of one call of a function."""

import ast
from collections.abc import Hashable, Iterable, KeysView, Sequence
from pathlib import PurePath
from types import ModuleType
from typing import TYPE_CHECKING

from ..source_reader import Function, callee_name, positional_parameters
from .effects import EffectKind
from .library import CallArguments
from .scopes import InnerFunction, Variables, VariableScope, merged
from .set_loops import order_matters
from .syntax import (
    body_of,
    import_for,
    is_speech,
    source_of_import,
    written_defaults,
)
from .values import (
    MAPPINGS,
    NOTHING,
    NUMBER,
    PATH,
    SETS,
    STORY,
    TEXT,
    UNKNOWN,
    Allocated,
    Applied,
    Concrete,
    LibraryMethod,
    StoryPart,
    Superclass,
    Values,
    is_a,
    is_project_code,
    kind_of,
    of_object,
    one,
    tuple_of,
    union,
)

if TYPE_CHECKING:
    from .tracer import Tracer

# Any use of an instance is taken to call all of these that its class defines.
_READING_METHODS = (
    *("__bool__", "__len__", "__contains__", "__iter__", "__next__", "__getitem__", "__eq__"),
    *("__lt__", "__gt__", "__int__", "__index__", "__str__", "__enter__", "__exit__"),
    *("__aenter__", "__aexit__", "__await__"),
)
_IN_PLACE_METHODS = {
    **{ast.Add: "__iadd__", ast.Sub: "__isub__", ast.Mult: "__imul__"},
    **{ast.BitOr: "__ior__", ast.BitAnd: "__iand__", ast.BitXor: "__ixor__"},
}
_ORDERLESS_TESTS = (ast.In, ast.NotIn, ast.Is, ast.IsNot)
_LEAVING = (ast.Return, ast.Raise)


class BodyEvaluator:
    """Takes every branch, and each loop twice. Variables hold all that any path gives them."""

    def __init__(self, tracer: "Tracer", scope: VariableScope) -> None:
        self._tracer, self._scope = tracer, scope
        self._access, self._log = tracer.access, tracer.log

    def run(self, node: Function, defaults: Variables, arguments: CallArguments) -> Values:
        """Trace a call, and return what it may return."""
        scope, parameters = self._scope, node.args
        names = positional_parameters(node)
        given = dict(zip(names, arguments.positional, strict=False))
        extra = dict(arguments.keywords or {})
        for name in (*names, *(each.arg for each in parameters.kwonlyargs)):
            otherwise = (defaults.get(name, NOTHING) | arguments.spread) or UNKNOWN
            scope.variables[name] = given.get(name, extra.pop(name, otherwise))
        if parameters.vararg:
            rest = tuple(arguments.positional[len(names) :])
            packed = Allocated(tuple, union(rest) | arguments.spread)
            packed.parts = None if arguments.spread else rest
            scope.variables[parameters.vararg.arg] = one(packed)
        if parameters.kwarg:
            packed = Allocated(dict, union(extra.values()), TEXT, attributes=extra)
            scope.variables[parameters.kwarg.arg] = one(packed)
        scope.first_argument = scope.variables[names[0]] if names else NOTHING
        self._block(body_of(node))
        return one(scope.yielded) if scope.yielded else scope.returned

    def evaluate(self, node: ast.expr | None) -> Values:
        """The value of an expression that is used as a whole."""
        values = self._refer(node)
        for each in values if node else ():
            if isinstance(each, Concrete | Allocated):
                self._access.use(each)
                if is_project_code(kind_of(each)) and not isinstance(node, ast.Call):
                    methods = self._access.special_methods(each, _READING_METHODS)
                    self._tracer.call(methods, CallArguments())
        return values

    def _block(self, statements: Iterable[ast.stmt]) -> None:
        for each in statements:
            self._statement(each)

    def _branches(self, *blocks: Sequence[ast.stmt]) -> None:
        scope, before, after = self._scope, self._scope.variables, []
        for block in blocks:
            scope.variables = dict(before)
            self._block(block)
            if not (block and isinstance(block[-1], _LEAVING)):
                after.append(scope.variables)
        scope.variables = merged(*after) if after else before

    def _statement(self, node: ast.stmt) -> None:
        scope = self._scope
        match node:
            case ast.Expr(value):
                self.evaluate(value)
            case ast.Assign([ast.Name(name)], value) if name in scope.spoken:
                scope.variables[name] = self._tracer.spoken(lambda: self.evaluate(value))
            case ast.Assign(targets, value):
                values = self._refer(value)
                for each in targets:
                    self._assign(each, values)
            case ast.AnnAssign(target, _, value):
                if value:
                    self._assign(target, self._refer(value))
            case ast.AugAssign():
                self._assign_in_place(node)
            case ast.Delete(targets):
                for each in targets:
                    self._assign(each, NOTHING)
            case ast.Return(value):
                values = self.evaluate(value)
                scope.returned |= values
            case ast.If(
                ast.Compare(ast.Call(ast.Name("len"), [ast.Name(name)]), [ast.Eq()], [size])
            ) if _constant(size) == 1 and name in scope.variables:
                self._with_one_member(node, name)
            case ast.If(test, body, otherwise):
                self.evaluate(test)
                self._branches(body, otherwise)
            case ast.For() | ast.AsyncFor():
                self._loop(node)
            case ast.While(test, body, otherwise):
                for _ in range(2):
                    self.evaluate(test)
                    self._branches(body, [])
                self._branches(otherwise, [])
            case ast.With(items, body) | ast.AsyncWith(items, body):
                for item in items:
                    values = self.evaluate(item.context_expr)
                    if item.optional_vars:
                        self._assign(item.optional_vars, values)
                self._block(body)
            case ast.Try() | ast.TryStar():
                self._branches(node.body + node.orelse, [])
                for handler in node.handlers:
                    scope.variables |= {handler.name: UNKNOWN} if handler.name else {}
                self._branches(*(each.body for each in node.handlers), [])
                self._block(node.finalbody)
            case ast.Match(subject, cases):
                self._match(self.evaluate(subject), cases)
            case ast.Global(names) | ast.Nonlocal(names):
                scope.declared |= dict.fromkeys(names, type(node))
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                values = self._define(node)
                for each in reversed(node.decorator_list):
                    values |= self._tracer.call(self._refer(each), CallArguments([values]))
                scope.assign(node.name, values, self._log)
            case ast.ClassDef(name):
                scope.variables[name] = UNKNOWN
                for method in (each for each in node.body if isinstance(each, Function)):
                    self._tracer.call(self._define(method), CallArguments())
            case ast.Import() | ast.ImportFrom():
                for name, obj in import_for(node, scope.module).items():
                    scope.variables[name] = of_object(obj, f"the global {name!r}") or UNKNOWN
                if isinstance(node, ast.ImportFrom) and node.level:
                    self._at(node)
                    for alias in node.names:  # each is read afresh on every call
                        source = source_of_import(node, scope.module) or {}
                        self._tracer.read_global(source, alias.name)
            case _:
                self._evaluate_parts(node)

    def _with_one_member(self, node: ast.If, name: str) -> None:
        """Trace `if len(name) == 1:`, within which a set that the script made has no order."""
        scope, before = self._scope, self.evaluate(ast.copy_location(ast.Name(name), node))
        self._branches(node.orelse, [])
        whole = scope.variables[name]
        scope.variables[name] = frozenset(
            Allocated(list, each.members)
            if isinstance(each, Allocated) and not each.cached_by
            else each
            for each in before
        )
        self._branches(node.body, [])
        scope.variables[name] |= whole

    def _loop(self, node: ast.For | ast.AsyncFor) -> None:
        values, log = self.evaluate(node.iter), self._log
        over_set = self._access.has_set_order(values)
        if over_set and order_matters(node, self._scope.node):
            self._at(node)
            log.add(EffectKind.TAKE_ORDER)
        before, log.in_set_loop = log.in_set_loop, log.in_set_loop or over_set
        for _ in range(2):
            self._assign(node.target, self._access.members(values) or UNKNOWN)
            self._branches(node.body, [])
        log.in_set_loop = before
        self._branches(node.orelse, [])

    def _match(self, subject: Values, cases: list[ast.match_case]) -> None:
        for case in cases:
            for part in ast.walk(case.pattern):
                if isinstance(part, ast.MatchValue):
                    self.evaluate(part.value)
                elif isinstance(part, ast.MatchSequence) and len(part.patterns) > 1:
                    self._access.take_order(subject)
                elif isinstance(part, ast.MatchAs | ast.MatchStar) and part.name:
                    values = subject if part is case.pattern else self._access.items(subject)
                    self._scope.assign(part.name, values, self._log)
            self.evaluate(case.guard)
        self._branches(*(each.body for each in cases), [])

    def _assign(self, target: ast.expr, values: Values) -> None:
        access = self._access
        match target:
            case ast.Name(name):
                self._at(target)
                self._scope.assign(name, values, self._log)
            case ast.Starred(inner):
                self._assign(inner, one(Allocated(list, values)))
            case ast.Tuple(parts) | ast.List(parts):
                self._at(target)
                if len(parts) > 1:
                    access.take_order(values)
                is_exact = not any(isinstance(each, ast.Starred) for each in parts)
                for n, part in enumerate(parts):
                    found = (
                        access.item(each, n)
                        if is_exact and issubclass(kind_of(each), tuple | list)
                        else access.members(one(each))
                        for each in values
                    )
                    self._assign(part, union(found))
            case ast.Attribute(owner, name):
                for each in self._refer(owner):
                    self._at(target)
                    if setter := access.setter(each, name):
                        self._tracer.call(setter, CallArguments([values]))
                    else:
                        access.set_attribute(each, name, values)
            case ast.Subscript(owner, index):
                keys = self.evaluate(index)
                for each in self._refer(owner):
                    self._at(target)
                    is_dict = issubclass(kind_of(each), dict)
                    access.change(each, _constant(index) if is_dict else None)
                    access.put(each, values)
                    if isinstance(each, Allocated):
                        each.keys |= keys
                        each.set_order |= is_dict and self._log.in_set_loop

    def _assign_in_place(self, node: ast.AugAssign) -> None:
        access, old, added = self._access, self.evaluate(node.target), self.evaluate(node.value)
        self._at(node)
        method = _IN_PLACE_METHODS.get(type(node.op), "__iadd__")
        changed = frozenset(
            each
            for each in old
            if isinstance(each, Concrete | Allocated | StoryPart) and hasattr(kind_of(each), method)
        )
        for each in changed:
            access.change(each)
            set_order = self._log.in_set_loop or access.has_set_order(added)
            access.put(each, access.items(added), set_order=set_order and method == "__iadd__")
        rest = old - changed
        self._assign(node.target, changed | (self._combine(rest, node.op, added) if rest else rest))

    def _define(self, node: Function) -> Values:
        defaults = tuple((name, self._refer(it)) for name, it in written_defaults(node).items())
        return one(InnerFunction(node, self._scope, defaults))

    def _at(self, node: ast.expr | ast.stmt) -> None:
        self._log.file, self._log.line = self._scope.file, node.lineno

    def _evaluate_parts(self, node: ast.AST) -> Values:
        parts = (each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr))
        return union([self.evaluate(each) for each in parts])

    def _refer(self, node: ast.expr | None) -> Values:
        """The value of an expression of which only a part may be used."""
        if node is None:
            return NOTHING
        scope, access = self._scope, self._access
        self._at(node)
        match node:
            case ast.Constant(value):
                return of_object(value, "") if value is not Ellipsis else UNKNOWN
            case ast.Name(name):
                local = scope.read(name, self._log)
                return self._tracer.read_global(scope.module, name) if local is None else local
            case ast.Attribute(owner, name):
                return self._attribute(self._refer(owner), name)
            case ast.Call():
                return self._call(node)
            case ast.Await(value):
                return self.evaluate(value)
            case ast.Subscript(owner, index):
                owners = self._refer(owner)
                self.evaluate(index)
                self._at(node)
                access.take_order(frozenset(each for each in owners if kind_of(each) is not dict))
                if isinstance(index, ast.Slice):
                    return self._tracer.library.copy(self.evaluate(owner))
                methods = union(access.special_methods(each, ["__getitem__"]) for each in owners)
                found = union([access.item(each, _constant(index)) for each in owners])
                return found | self._tracer.call(methods, CallArguments([UNKNOWN]))
            case ast.IfExp(test, first, second):
                self.evaluate(test)
                return self._refer(first) | self._refer(second)
            case ast.BoolOp():
                return self._evaluate_parts(node)
            case ast.BinOp(left, operator, right):
                return self._combine(self.evaluate(left), operator, self.evaluate(right))
            case ast.Compare(left, operators, others):
                sides = [self.evaluate(each) for each in (left, *others)]
                is_emptiness = any(getattr(each, "elts", None) == [] for each in others)
                if not (is_emptiness or isinstance(operators[0], _ORDERLESS_TESTS)):
                    lists = (each for each in union(sides) if kind_of(each) in (list, tuple))
                    access.take_order(frozenset(lists))
                return NUMBER
            case ast.UnaryOp(_, value):
                self.evaluate(value)
                return NUMBER
            case ast.NamedExpr(target, value):
                values = self.evaluate(value)
                self._log.add(EffectKind.ACT)
                self._assign(target, values)
                return values
            case ast.Lambda():
                return self._define(node)
            case ast.List(parts) | ast.Tuple(parts) | ast.Set(parts):
                return self._display(node, parts)
            case ast.Dict(keys, items):
                made = Allocated(dict)
                for key, item in zip(keys, items, strict=True):
                    values = self.evaluate(item)
                    made.keys |= self.evaluate(key) if key else access.members(values)
                    made.members |= values if key else access.items(values)
                return one(made)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                return BodyEvaluator(self._tracer, scope.inner(scope.node)).comprehend(node, scope)
            case ast.Yield(value) | ast.YieldFrom(value):
                values, scope.yielded = self.evaluate(value), scope.yielded or Allocated(list)
                set_order = self._log.in_set_loop
                if isinstance(node, ast.YieldFrom):
                    set_order, values = access.has_set_order(values), access.members(values)
                access.put(scope.yielded, values, set_order=set_order)
                return UNKNOWN
            case ast.JoinedStr() | ast.FormattedValue():
                access.take_order(self._evaluate_parts(node))
                return TEXT
        self._evaluate_parts(node)
        return UNKNOWN

    def _attribute(self, owners: Values, name: str) -> Values:
        found = NOTHING
        for owner in owners or UNKNOWN:
            obj = owner.obj if isinstance(owner, Concrete) else None
            if isinstance(obj, ModuleType) and is_project_code(obj) and name in vars(obj):
                found |= self._tracer.read_global(vars(obj), name)
            if owner not in STORY or name not in self._access.fields:
                kind = obj if isinstance(obj, type) else self._access.class_of(owner)
                for base in kind.__mro__:
                    if name in vars(base) and is_project_code(base):
                        self._log.found |= self._tracer.launch.of_class_attribute(base, name)
            for each in self._access.attribute(owner, name):
                if isinstance(each, Applied) and each.is_property:
                    found |= self._tracer.call(one(each), CallArguments())
                else:
                    found |= one(each)
                if isinstance(each, LibraryMethod):
                    self._access.use(owner)
        return found

    def _combine(self, left: Values, operator: ast.operator, right: Values) -> Values:
        """The result of a binary operator."""
        access, both = self._access, left | right
        if is_a(both, (*SETS, KeysView)):
            narrows = isinstance(operator, ast.Sub | ast.BitAnd)
            return access.set_operation(left, right, narrows=narrows)
        if is_a(both, MAPPINGS) and isinstance(operator, ast.BitOr):
            return one(Allocated(dict, access.items(both), access.members(both)))
        if lists := frozenset(each for each in both if issubclass(kind_of(each), list | tuple)):
            return one(
                Allocated(list, access.members(lists), set_order=access.has_set_order(lists))
            )
        if is_a(both, PurePath):
            return PATH
        is_numeric = both <= NUMBER or (both & NUMBER and isinstance(operator, ast.Add | ast.Sub))
        return NUMBER if is_numeric else UNKNOWN

    def _display(self, node: ast.expr, parts: list[ast.expr]) -> Values:
        if isinstance(node, ast.Tuple) and not any(isinstance(each, ast.Starred) for each in parts):
            return tuple_of(*(self.evaluate(each) for each in parts))
        made = Allocated(set if isinstance(node, ast.Set) else list)
        for each in parts:
            if isinstance(each, ast.Starred):
                values = self.evaluate(each.value)
                set_order = self._access.has_set_order(values)
                self._access.put(made, self._access.members(values), set_order=set_order)
            else:
                made.members |= self.evaluate(each)
        return one(made)

    def comprehend(
        self,
        node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp,
        outer: VariableScope,
    ) -> Values:
        """Trace a comprehension, which has a scope of its own within `outer`."""
        made = Allocated({ast.SetComp: set, ast.DictComp: dict}.get(type(node), list))
        for each in node.generators:
            values = self.evaluate(each.iter)
            self._access.put(made, NOTHING, set_order=self._access.has_set_order(values))
            self._assign(each.target, self._access.members(values) or UNKNOWN)
            for test in each.ifs:
                self.evaluate(test)
        if isinstance(node, ast.DictComp):
            made.keys, made.members = self.evaluate(node.key), self.evaluate(node.value)
        else:
            made.members = self.evaluate(node.elt)
        for part in ast.walk(node):
            if isinstance(part, ast.NamedExpr):  # it assigns in the function's scope
                values = self._scope.variables.get(part.target.id, UNKNOWN)
                outer.assign(part.target.id, values, self._log)
        return one(made)

    def _call(self, node: ast.Call) -> Values:
        functions = self._refer(node.func)
        is_library = all(
            isinstance(each, LibraryMethod) or (isinstance(each, Concrete) and each.obj is print)
            for each in functions
        )
        if is_speech(node) and is_library:
            self._tracer.spoken(lambda: self._arguments(node))
            return UNKNOWN
        arguments = self._arguments(node)
        self._at(node)
        match list(functions), node.args:
            case [LibraryMethod(Concrete(obj=dict()) as table, "get")], [ast.Constant(key), *_]:
                return self._access.item(table, key) | arguments.at(1)
        is_builtin = isinstance(node.func, ast.Name) and node.func.id not in self._scope.module
        if is_builtin and (result := self._reflect(node, arguments)) is not None:
            return result
        return self._tracer.call(functions, arguments)

    def _arguments(self, node: ast.Call) -> CallArguments:
        positional: list[Values] = []
        keywords, spread = {}, NOTHING
        for each in node.args:
            if not isinstance(each, ast.Starred):
                positional.append(self.evaluate(each))
                continue
            match list(values := self.evaluate(each.value)):
                case [Allocated(parts=tuple() as parts)]:
                    positional += parts
                case _:
                    spread |= self._access.members(values)
        for keyword in node.keywords:
            match list(values := self.evaluate(keyword.value)):
                case _ if keyword.arg:
                    keywords[keyword.arg] = values
                case [Allocated() as packed] if packed.attributes:  # a function's own `**keywords`
                    keywords |= packed.attributes
                case _:
                    spread |= self._access.items(values)
        return CallArguments(positional, keywords, spread)

    def _reflect(self, node: ast.Call, arguments: CallArguments) -> Values | None:
        """The result of a builtin that works on names or scopes. None for any other function."""
        scope, access, owners = self._scope, self._access, arguments.at(0)
        name = _constant(node.args[1]) if len(node.args) > 1 else None
        attribute = name if isinstance(name, str) else None
        match callee_name(node):
            case "getattr" | "hasattr":
                found = [
                    self._attribute(one(owner), each)
                    for owner in owners
                    for each in ([attribute] if attribute else access.attribute_names(owner))
                ]
                return union([*found, arguments.at(2)]) or UNKNOWN
            case "setattr" | "delattr":
                for owner in owners:
                    access.set_attribute(owner, attribute, arguments.at(2))
                return NOTHING
            case "__import__" if node.args and isinstance(module := _constant(node.args[0]), str):
                statement = ast.fix_missing_locations(ast.Import([ast.alias(module)]))
                return union(of_object(each, module) for each in import_for(statement, {}).values())
            case "globals":
                return of_object(scope.module, "globals()")
            case "open" if attribute and attribute[0] in "wax" and "+" not in attribute:
                return UNKNOWN
            case "super" if "__class__" in scope.cells:
                after = scope.cells["__class__"].cell_contents
                return frozenset(Superclass(each, after) for each in scope.first_argument)
        return None


def _constant(node: ast.expr) -> Hashable:
    return node.value if isinstance(node, ast.Constant) else None
