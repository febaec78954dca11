"""What a game's code imports, and whether a browser can run it."""

import ast
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import Distribution, PackageNotFoundError, packages_distributions
from pathlib import Path

from ...faults import Fault, SourceLocation, author_errors
from .packages import WHEELS

_NATIVE_SUFFIXES = (".so", ".pyd", ".dll", ".dylib")
_PROVIDED = {"widescene", "js", "pyodide", *(each.name for each in WHEELS)}
_CATCH_A_FAILED_IMPORT = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}

# These can be imported in a browser, and fail only once they are used.
_USELESS = {
    "it cannot start a thread": ("threading", "_thread"),
    "it cannot start a program": ("subprocess", "multiprocessing"),
    "it has no sockets": (
        *("socket", "socketserver", "ssl", "http.client", "http.server", "urllib.request"),
        *("ftplib", "imaplib", "poplib", "smtplib", "xmlrpc"),
    ),
}


@dataclass(frozen=True)
class GameImport:
    module: str
    names: tuple[str, ...]  # those of a `from` statement, each of which may be a module
    where: SourceLocation
    is_optional: bool  # whether the code goes on without it

    @property
    def statement(self) -> str:
        names = ", ".join(self.names)
        return f"from {self.module} import {names}" if names else f"import {self.module}"

    def fault(self, reason: str) -> Fault:
        return Fault(
            f"a browser cannot run `{self.statement}`: {reason}. If the game can do without it, "
            'put it under `if sys.platform != "emscripten":`',
            self.where,
        )


def game_imports(files: Iterable[Path]) -> list[GameImport]:
    """Every absolute import that may run in a browser."""
    found: list[GameImport] = []
    for path in (each for each in files if each.suffix == ".py"):
        with author_errors(SourceLocation(path)):
            found += _imports_in(ast.parse(path.read_bytes(), path), path, is_optional=False)
    return found


def import_faults(imports: Iterable[GameImport]) -> list[Fault]:
    """Those that are known before Pyodide has been started."""
    required = (each for each in imports if not each.is_optional)
    return [each.fault(reason) for each in required if (reason := _why_not(each))]


def distributions_for(imports: Iterable[GameImport]) -> list[Distribution]:
    """The installed packages, all in pure Python, that a game's imports need."""
    return [found for each in imports if not _why_not(each) for found in _needed_by(each.module)]


def _why_not(wanted: GameImport) -> str | None:
    modules = wanted.module, *(f"{wanted.module}.{each}" for each in wanted.names)
    for reason, useless in _USELESS.items():
        if any(f"{module}.".startswith(f"{each}.") for module in modules for each in useless):
            return reason
    for each in _needed_by(wanted.module):
        if any(file.suffix in _NATIVE_SUFFIXES for file in each.files or ()):
            return f"{each.name} has compiled code, which was not made for a browser"
    return None


@cache
def _needed_by(module: str) -> list[Distribution]:
    package = module.partition(".")[0]
    if package in _PROVIDED or package in sys.stdlib_module_names:
        return []
    found: dict[str, Distribution] = {}
    pending = list(packages_distributions().get(package, ()))
    while pending:
        name = re.sub(r"[-_.]+", "-", pending.pop()).lower()
        with suppress(PackageNotFoundError):  # one that only another system needs
            if name not in found and name not in _PROVIDED:
                found[name] = Distribution.from_name(name)
                wanted = (each for each in found[name].requires or () if "extra ==" not in each)
                pending += (re.split(r"[^\w.-]", each)[0] for each in wanted)
    return list(found.values())


def _imports_in(node: ast.AST, path: Path, *, is_optional: bool) -> Iterator[GameImport]:
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    match node:
        case ast.Import(names):
            where = SourceLocation(path, node.lineno)
            yield from (GameImport(each.name, (), where, is_optional) for each in names)
        case ast.ImportFrom(str() as module, names, 0) if module != "__future__":
            named = tuple(each.name for each in names if each.name != "*")
            yield GameImport(module, named, SourceLocation(path, node.lineno), is_optional)
        case ast.If(test, body, orelse) if (holds := _holds_in_browser(test)) is not None:
            children = body if holds else orelse
        case ast.Try(body, handlers) if any(map(_catches_a_failed_import, handlers)):
            for each in body:
                yield from _imports_in(each, path, is_optional=True)
            children = (each for each in children if each not in body)
    for child in children:
        yield from _imports_in(child, path, is_optional=is_optional)


def _holds_in_browser(test: ast.expr) -> bool | None:
    """The value of a test of `TYPE_CHECKING` or `sys.platform`. None for any other test."""
    match test:
        case ast.Name("TYPE_CHECKING") | ast.Attribute(_, "TYPE_CHECKING"):
            return False
        case ast.Compare(
            ast.Attribute(ast.Name("sys"), "platform"),
            [ast.Eq() | ast.NotEq() as operator],
            [ast.Constant(platform)],
        ):
            return (platform == "emscripten") == isinstance(operator, ast.Eq)
    return None


def _catches_a_failed_import(handler: ast.ExceptHandler) -> bool:
    if handler.type is None:
        return True
    names = (each.id for each in ast.walk(handler.type) if isinstance(each, ast.Name))
    return not _CATCH_A_FAILED_IMPORT.isdisjoint(names)
