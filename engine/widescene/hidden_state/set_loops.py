"""Whether the outcome of a `for` loop depends on the order in which it meets its members."""

import ast
from collections.abc import Iterable, Iterator

from ..source_reader import callee_name
from .syntax import in_scope, is_speech, stored_roots, unspoken_names

_ADDING = ("give", "add", "append")
_REMOVING = ("take", "discard", "remove", "pop", "clear")


def order_matters(loop: ast.For | ast.AsyncFor, function: ast.AST) -> bool:
    """`function` holds the loop. Lists that the loop builds are the caller's concern."""
    nodes = list(in_scope(loop.body))
    members = _member_names(loop, nodes)
    if members & _read_after(loop, function, members) and not _picks_one(loop, members):
        return True
    exits = list(_exits(loop.body))
    if exits:
        return not _is_search(loop, exits, members)
    return _overwrites(loop, nodes, members) or _tests_own_changes(nodes, members)


def _member_names(loop: ast.For | ast.AsyncFor, nodes: list[ast.AST]) -> set[str]:
    """The loop's variables, and those that it works out from them."""
    names = set(stored_roots(loop.target))
    assignments = [each for each in nodes if isinstance(each, ast.Assign)]
    for each in sorted(assignments, key=lambda each: each.lineno):
        if isinstance(target := each.targets[0], ast.Name) and not _accumulates(each):
            names |= {target.id} if names & unspoken_names([each.value]) else set()
    return names


def _accumulates(node: ast.Assign) -> bool:
    """Whether it is like `total = total + x`."""
    target = ast.unparse(node.targets[0])
    return any(ast.unparse(each) == target for each in ast.walk(node.value))


def _read_after(loop: ast.For | ast.AsyncFor, function: ast.AST, names: set[str]) -> set[str]:
    """Those of the names whose next use after the loop is a read, other than for speech."""
    read: set[str] = set()
    assigned: set[str] = set()
    later = (each for each in ast.walk(function) if isinstance(each, ast.stmt))
    for statement in sorted(later, key=lambda each: each.lineno):
        if statement.lineno > (loop.end_lineno or 0):
            stored = {
                each.id
                for each in ast.walk(statement)
                if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)
            }
            is_simple = isinstance(statement, ast.Assign | ast.AugAssign)
            own = set() if is_simple and not _has_comprehension(statement) else stored
            read |= (unspoken_names([statement]) & names) - assigned - own
            assigned |= stored if is_simple or isinstance(statement, ast.For) else set()
    return read


def _has_comprehension(node: ast.AST) -> bool:
    return any(isinstance(each, ast.comprehension) for each in ast.walk(node))


def _exits(block: list[ast.stmt], *, nested: bool = False) -> Iterator[list[ast.stmt]]:
    """Each block that ends the loop. `nested` is whether `block` is in an inner loop."""
    for statement in block:
        match statement:
            case ast.Return() | ast.Break() if not (nested and isinstance(statement, ast.Break)):
                yield block
            case ast.If(_, body, otherwise):
                for each in (body, otherwise):
                    yield from _exits(each, nested=nested)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                pass
            case _:
                inner = nested or isinstance(statement, ast.For | ast.While)
                clauses = (*getattr(statement, "handlers", ()), *getattr(statement, "cases", ()))
                for clause in (statement, *clauses):
                    yield from _exits(getattr(clause, "body", []), nested=inner)


def _picks_one(loop: ast.For | ast.AsyncFor, members: set[str]) -> bool:
    """Whether the whole body is under a test like `if each == wanted`, which one member passes."""
    match loop.body:
        case [ast.If(ast.Compare(left, [ast.Eq()], [right]), body, [])]:
            sides = {ast.unparse(left), ast.unparse(right)}
            leaves = isinstance(body[-1], ast.Break | ast.Return)
            return ast.unparse(loop.target) in sides and leaves
    return False


def _is_search(
    loop: ast.For | ast.AsyncFor,
    exits: list[list[ast.stmt]],
    members: set[str],
) -> bool:
    """Whether it only asks if some member passes a test, and ends the same way whichever does."""
    if _picks_one(loop, members):
        return True
    endings = {tuple(ast.dump(each) for each in _without_speech(block)) for block in exits}
    blocks = [each for block in exits for each in block]
    if len(endings) > 1 or members & unspoken_names(blocks):
        return False
    last = {id(each) for each in in_scope(blocks)}
    rest = [each for each in in_scope(loop.body) if isinstance(each, ast.stmt)]
    return all(
        id(each) in last
        or isinstance(each, ast.If | ast.For | ast.Continue)
        or (isinstance(each, ast.Assign) and ast.unparse(each.targets[0]) in members)
        for each in _without_speech(rest)
    )


def _without_speech(block: Iterable[ast.stmt]) -> Iterator[ast.stmt]:
    """The statements that do more than speak."""
    for each in block:
        match each:
            case ast.Expr(ast.Await(call)) | ast.Expr(call) if is_speech(call):
                pass
            case ast.Pass():
                pass
            case _:
                yield each


def _overwrites(loop: ast.For | ast.AsyncFor, nodes: list[ast.AST], members: set[str]) -> bool:
    """Whether members are stored in turn in one place, so that the last wins."""
    match loop.body:
        case [ast.If(ast.Compare(ast.Name(name), [ast.Eq()]), _, [])] if name in members:
            return False
    return any(
        isinstance(each, ast.Assign)
        and isinstance(target := each.targets[0], ast.Attribute | ast.Subscript)
        and not members & unspoken_names([target])
        and members & unspoken_names([each.value])
        and not _accumulates(each)
        for each in nodes
    )


def _tests_own_changes(nodes: list[ast.AST], members: set[str]) -> bool:
    """Whether one member changes what is tested for the next, as in spending until none is left."""
    changed, containers = set(), set()
    for node in nodes:
        match node:
            case ast.Assign([target]) | ast.AugAssign(target):
                if not members & {*unspoken_names([target]), *stored_roots(target)}:
                    changed.add(ast.unparse(target))
            case ast.Call(ast.Attribute(owner)) if callee_name(node) in (*_ADDING, *_REMOVING):
                containers.add(ast.unparse(owner))
    changed |= {f"len({each})" for each in containers}
    return any(
        ast.unparse(part) in changed
        for each in nodes
        if isinstance(each, ast.If) and members & unspoken_names([*each.body, *each.orelse])
        for part in ast.walk(each.test)
    )
