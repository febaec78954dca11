"""Gathers the licence texts that a build must include, from the files that were bundled."""

import os
import platform
import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Collection, Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

from ..assets.fonts import FONT

NOTICES = Path(__file__).with_name("notices")
_LICENCE = re.compile(
    r"(.*[-_. ])?(licen[cs]e|copying|ofl)([-_. ].*)?|copyright|notice|credits|authors|lgpl", re.I
)
_TEXT_SUFFIXES = ("", ".txt", ".md", ".rst", ".pdf", ".html")


def write_licences(sources: Iterable[Path], binaries: Collection[Path], folder: Path) -> list[str]:
    """Write the licences for `sources`, the bundled files. Returns the names that have none."""
    owners = {
        os.path.normpath(str(each.locate_file(file))): each
        for each in distributions()
        for file in each.files or ()
    }
    packages = {each.name: each for path in sources if (each := owners.get(str(path)))}
    packages.pop("widescene", None)
    texts = {name: package_licence(each) for name, each in packages.items()}
    texts |= engine_licences(platform.python_version())

    libraries = tomllib.loads(_read(NOTICES / "libraries.toml"))
    for path in binaries:
        known = [
            name for name, each in libraries.items() if re.match(each["files"], path.name, re.I)
        ]
        for name in known:
            notices = [_read(NOTICES / each) for each in libraries[name]["notices"]]
            texts[name] = "\n\n".join([f"{name}\n{libraries[name]['source']}", *notices])
        if not (known or _is_licensed(path, owners.get(str(path)))):
            texts[path.name] = ""

    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        if text:
            (folder / f"{name}.txt").write_text(text, "utf-8")
    return sorted(name for name, text in texts.items() if not text)


def engine_licences(python_version: str) -> dict[str, str]:
    """Those of widescene, its font and Python. One that cannot be found is empty."""
    python_folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    python = [_read(file) for home in python_folders for file in home.glob("LICENSE*.txt")]
    return {
        "widescene": _read(NOTICES / "widescene.txt"),
        "Nunito": _read(FONT.with_name("OFL.txt")),
        "Python": f"Python {python_version}\n\n{python[0]}" if python else "",
    }


def copy_own_licences(project: Path, files: Iterable[Path], folder: Path) -> None:
    """Copy the game's own licences: from the project's root, its licences/ and its assets."""
    named = [each for each in (*project.iterdir(), *files) if is_licence(each)]
    for path in (*named, *project.glob("licen[cs]es/**/*")):
        if path.is_file() and not path.name.startswith("."):
            (copy := folder / path.relative_to(project)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)


def package_licence(package: Distribution) -> str:
    files = [
        each
        for each in package.files or ()
        if is_licence(Path(each)) or each.parent.name == "licenses" or each.stem == "LICENSE"
    ]
    links = [
        *package.metadata.get_all("Home-page", []),
        *package.metadata.get_all("Project-URL", []),
    ]
    parts = [f"==== {each} ====\n\n{_read(Path(each.locate()))}" for each in files]
    heading = "\n".join([f"{package.name} {package.version}", *links])
    return "\n\n".join([heading, *parts]) if parts else ""


def _is_licensed(binary: Path, owner: Distribution | None) -> bool:
    """Whether Python's or a wheel's licence covers a binary. pygame-ce's omits its libraries."""
    is_module = binary.suffix == ".pyd" or ".cpython-" in binary.name
    if is_module or re.match(r"(lib)?python|vcruntime|ucrtbase|api-ms-", binary.name, re.I):
        return True
    return owner is not None and owner.name != "pygame-ce"


def is_licence(path: Path) -> bool:
    return path.suffix.lower() in _TEXT_SUFFIXES and bool(_LICENCE.fullmatch(path.stem))


def _read(path: Path) -> str:
    return path.read_text("utf-8", "replace")
