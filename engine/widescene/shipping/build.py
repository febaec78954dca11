"""The steps of a build. All but the last happen in a scratch folder."""

import ast
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import pygame

from ..app.pictures import icon_picture
from ..app.shipped import TRIAL
from ..faults import Fault
from ..loaders import translations
from .contents import game_files, outside_imports, packages_of
from .licences import copy_own_licences
from .order import Order
from .release import Release
from .shelving import check_place, shelve

_ICON = 256  # pixels
_TRIAL_SECONDS = 300

_LAUNCHER = """\
import sys
from pathlib import Path

from widescene.app.brand import Brand
from widescene.app.shipped import Shipped, main

sys.exit(main(Shipped(Path(sys._MEIPASS, "game"), {names!r}), {brand!r}))
"""
_SPEC = """\
from widescene.shipping.freeze import freeze

freeze(SPECPATH)
"""


@dataclass(frozen=True)
class Built:
    program: Path
    size: int  # bytes, of the whole folder
    unlicensed: list[str]  # what is bundled, with no licence to be found


def build_release(release: Release, target: Path) -> Built:
    check_place(target)
    files = game_files(release.project.folder, [each.name for each in release.adventures])
    target.parent.mkdir(parents=True, exist_ok=True)
    # Beside the target, so that the last step is a rename.
    with TemporaryDirectory(prefix=".building-", dir=target.parent) as scratch:
        order = _prepare(release, files, Path(scratch))
        _freeze(order)
        copy_own_licences(release.project.folder, files, order.licences / "game")
        _try(order)
        size = sum(each.lstat().st_size for each in order.result.rglob("*"))
        shelve(order.result, target, Path(scratch, "last"))
        unlicensed = order.unlicensed.read_text("utf-8").splitlines()
    return Built(target / order.executable.relative_to(order.result), size, unlicensed)


def _prepare(release: Release, files: list[Path], scratch: Path) -> Order:
    """Write all that PyInstaller is given."""
    imports = outside_imports(files)
    order = Order(
        scratch=str(scratch),
        program=release.program,
        identifier=release.identifier,
        version=release.version,
        files={str("game" / each.relative_to(release.project.folder)): str(each) for each in files},
        packages=packages_of(imports),
        languages={
            language
            for each in release.adventures
            for language in translations.languages(each.files.folder, each.language)
        },
    )
    order.files[str(Path("game", "icon.png"))] = str(order.icon)
    pygame.image.save(icon_picture(release.adventures[0], _ICON), order.icon)
    names = tuple(each.name for each in release.adventures)
    order.launcher.write_text(_LAUNCHER.format(names=names, brand=release.brand), "utf-8")
    # The game's code is shipped as files, where PyInstaller would not look for imports.
    order.imports.write_text("\n".join(sorted(set(map(ast.unparse, imports)))), "utf-8")
    (scratch / Order.FILE).write_bytes(msgspec.json.encode(order))
    return order


def _freeze(order: Order) -> None:
    """In a process of its own, since PyInstaller takes over logging and the import path."""
    Path(order.scratch, "game.spec").write_text(_SPEC, "utf-8")
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "PyInstaller", "--log-level=WARN", "game.spec"],
        cwd=order.scratch,
        # By default PyInstaller only logs a failure to sign a macOS bundle, and exits with 0.
        env=os.environ | {"PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise Fault("\n".join(["PyInstaller failed:", *done.stderr.splitlines()[-12:]]))


def _try(order: Order) -> None:
    """Start each adventure in the built game, which shows whether anything was left behind."""
    report = Path(order.scratch, "trial.txt")
    try:
        done = subprocess.run(
            [order.executable],
            cwd=order.scratch,
            env=os.environ | {TRIAL: str(report)},
            capture_output=True,
            timeout=_TRIAL_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise Fault(f"the built game did not start in {_TRIAL_SECONDS} seconds") from error
    if done.returncode:
        why = (report.read_bytes() if report.exists() else done.stderr).decode(errors="replace")
        why = why.replace(f"{order.result / '_internal' / 'game'}{os.sep}", "").strip()
        raise Fault(f"the built game does not start: {why or f'exit status {done.returncode}'}")
