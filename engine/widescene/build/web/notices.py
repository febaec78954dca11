"""The licences of what a web build hands out."""

import tomllib
from collections.abc import Iterable
from importlib.metadata import Distribution
from pathlib import Path
from zipfile import ZipFile

from ..licences import NOTICES, engine_licences, is_licence, package_licence
from .packages import BIDI, PYODIDE, PYTHON, WHEELS, Pin, archive_of, npm_files
from .runtime import LIBRARIES


def write_site_licences(extra: Iterable[Distribution], folder: Path) -> list[str]:
    """`extra` has the packages that the game itself imports. Returns the names that have none."""
    installed = *map(Distribution.from_name, LIBRARIES), *extra
    texts = engine_licences(PYTHON) | {each.name: package_licence(each) for each in installed}
    texts |= {each.name: _of_wheel(each) for each in WHEELS}
    texts[BIDI.name] = f"{BIDI.name} {BIDI.version}\n\n{npm_files(BIDI)['LICENSE.txt'].decode()}"
    parts = tomllib.loads((NOTICES / "pyodide.toml").read_text("utf-8"))
    texts["Pyodide"] = f"Pyodide {PYODIDE.version}, unchanged, and what is compiled into it\n"
    for name, part in parts.items():
        notice = (NOTICES / part["notice"]).read_text("utf-8")
        texts["Pyodide"] += f"\n==== {name} ====\nSource: {part['source']}\n\n{notice}"

    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        if text:
            (folder / f"{name}.txt").write_text(text, "utf-8")
    return sorted(name for name, text in texts.items() if not text)


def _of_wheel(pin: Pin) -> str:
    with ZipFile(archive_of(pin)) as wheel:
        names = [each for each in wheel.namelist() if ".dist-info/" in each and each[-1] != "/"]
        parts = [
            f"==== {name} ====\n\n{wheel.read(name).decode(errors='replace')}"
            for name in names
            if "/licenses/" in name or is_licence(Path(name))
        ]
    return "\n\n".join([f"{pin.name} {pin.version}", *parts]) if parts else ""
