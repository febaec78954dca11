"""Which modules and files to leave out of a build, of those that PyInstaller would bundle."""

import re
import sys
from collections.abc import Collection, Iterator
from contextlib import suppress
from importlib.metadata import packages_distributions, requires
from pathlib import Path
from pkgutil import iter_modules

import PIL
from babel import Locale, UnknownLocaleError
from babel.core import get_global

from ..loaders.manifest import outside_imports, packages_of

_ENGINE = Path(__file__).parents[1]
_AUTHORING_PARTS = (
    "__main__",
    "build",
    "check",
    "solver",
    "i18n",
    "codegen",
    "hidden_state",
    "source_reader",
    "cli",
    "demos",
    "painting_import",
    "testing",
    "workshop",
)

# readline is here because it is under the GPL.
_ALWAYS_EXCLUDED = ("pytest", "_pytest", "hypothesis", "_uuid", "readline")

_KNOWN_IMPORTS = {
    *("widescene", "numpy", "pygame", "msgspec", "pytweening", "abc", "bisect", "collections"),
    *("contextlib", "copy", "dataclasses", "datetime", "enum", "functools", "heapq", "itertools"),
    *("json", "math", "operator", "os", "pathlib", "random", "re", "string", "sys", "textwrap"),
    *("time", "types", "typing"),
}
"""If a game imports only these, the modules that it needs are known and the rest can go."""
_UNUSED_MODULES = (
    *("_bz2", "_decimal", "_hashlib", "_lzma", "_ssl", "ssl"),
    *("multiprocessing", "doctest", "pdb", "pydoc", "unittest", "tkinter", "numpy.f2py"),
    *("numpy.testing", "uniseg", "zstandard._cffi", "zstandard.backend_cffi"),
)
"""Optional dependencies that neither the engine nor anything in `_KNOWN_IMPORTS` needs."""

_SYSTEM_LIBRARIES = re.compile(r"lib(stdc\+\+|gcc_s)\.so.*")
"""Every Linux has these, and its graphics drivers fail to load if an older copy is bundled."""

_PILLOW_PLUGINS = ("Png", "Jpeg", "Mpo", "Tiff", "WebP")  # MPO is the JPEG of many phones
_PILLOW_UNUSED = ("_avif", "_imagingcms", "_imagingft", "_imagingmath", "_imagingtk")


def engine_modules() -> list[str]:
    """Every engine module that play may need, since PyInstaller cannot see dynamic imports."""
    parts = (each.relative_to(_ENGINE.parent).with_suffix("").parts for each in _desktop_files())
    return [".".join(each).removesuffix(".__init__") for each in parts]


def excluded_modules(imported: Collection[str]) -> list[str]:
    """The modules to leave out. `imported` has the packages that the game's own code imports.

    If any of those is not in `_KNOWN_IMPORTS`, its needs are unknown and very little is excluded.
    """
    never = [*(f"widescene.{part}" for part in _AUTHORING_PARTS), *_ALWAYS_EXCLUDED]
    if not _KNOWN_IMPORTS.issuperset(imported):
        return never
    installed = packages_distributions()
    wanted = {*imported, *packages_of(outside_imports(_desktop_files()))} - {"widescene"}
    owners = {owner for package in wanted for owner in installed.get(package, ())}
    needed = {"widescene", *(each for owner in owners for each in _with_requirements(owner))}
    merely_installed = [
        package
        for package, its_owners in installed.items()
        if package not in sys.stdlib_module_names
        and needed.isdisjoint(map(_normalized_name, its_owners))
    ]
    return [*never, *_UNUSED_MODULES, *_unused_in_pillow(), *merely_installed]


def unused_files(
    destinations: Collection[str], imported: Collection[str], languages: Collection[str]
) -> set[str]:
    """Files to leave out: Babel's data for other languages, pygame's font and system libraries."""
    spoken = _with_parents(languages)

    def is_unused(path: Path) -> bool:
        if path.parent.name == "locale-data" and path.suffix == ".dat":
            return "babel" not in imported and path.stem.partition("_")[0] not in spoken
        if path.name == "freesansbold.ttf":
            return "pygame" not in imported
        return bool(_SYSTEM_LIBRARIES.fullmatch(str(path)))

    return {destination for destination in destinations if is_unused(Path(destination))}


def _unused_in_pillow() -> list[str]:
    """The decoders that `read_image` does not use, and libraries for fonts and colour profiles."""
    kept = {f"{each}ImagePlugin" for each in _PILLOW_PLUGINS}
    plugins = {
        each.name for each in iter_modules(PIL.__path__) if each.name.endswith("ImagePlugin")
    }
    return [f"PIL.{each}" for each in (*sorted(plugins - kept), *_PILLOW_UNUSED)]


def _desktop_files() -> list[Path]:
    parts = (_ENGINE / "platform" / "web", _ENGINE / "media" / "browser")
    return [each for each in play_files() if not any(map(each.is_relative_to, parts))]


def play_files() -> list[Path]:
    """The engine's code, less the author's tools."""
    return [
        each
        for each in _ENGINE.rglob("[!.]*.py")
        if each.relative_to(_ENGINE).with_suffix("").parts[0] not in _AUTHORING_PARTS
    ]


def _with_parents(codes: Collection[str]) -> set[str]:
    """These languages and those that Babel falls back on: English, and parents (no, for nb)."""
    found = {"root", "en"}
    for code in codes:
        with suppress(ValueError, UnknownLocaleError):
            language = Locale.parse(code.replace("-", "_")).language
            found |= {language, get_global("parent_exceptions").get(language, "root").split("_")[0]}
    return found


def _with_requirements(distribution: str) -> Iterator[str]:
    yield _normalized_name(distribution)
    with suppress(ModuleNotFoundError):  # one that only another system needs
        for requirement in requires(distribution) or ():
            if "extra ==" not in requirement:
                yield from _with_requirements(re.split(r"[^\w.-]", requirement)[0])


def _normalized_name(distribution: str) -> str:
    return re.sub(r"[-_.]+", "-", distribution).lower()
