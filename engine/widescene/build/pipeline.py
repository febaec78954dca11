"""The steps of a build: prepare, freeze, smoke test and install.

All but the last happen in a scratch folder, so a failed build leaves the previous one untouched.
"""

import ast
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import pygame

from ..faults import Fault, SourceLocation
from ..hints.guide import bundled_path
from ..loaders.languages import languages
from ..loaders.manifest import outside_imports, packages_of
from ..loaders.voices import voice_languages
from ..platform.bundled import SMOKE_TEST
from ..render.previews import render_icon
from .licences import copy_own_licences
from .spec import BuildSpec, Release

_MARKER_FILE = ".widescene-build"
"""Marks a folder as a build, and lists the entries that the build put there."""

_ICON_SIZE = 256  # pixels
_TRIAL_SECONDS = 300

_LAUNCHER = """\
import sys
from pathlib import Path

from widescene.app.info import AppInfo
from widescene.loaders.project import BundledProject
from widescene.platform.bundled import main

sys.exit(main(BundledProject(Path(sys._MEIPASS, "game"), {names!r}), {info!r}))
"""
_SPEC = """\
from widescene.build.freeze import freeze

freeze(SPECPATH)
"""


def check_destination(target: Path) -> None:
    """Raise a `Fault` unless `target` is absent, empty or an earlier build."""
    vacant = not target.exists() or (target.is_dir() and not any(target.iterdir()))
    if target.is_symlink() or not (vacant or (target / _MARKER_FILE).is_file()):
        raise Fault(
            "this is in the way, and is not a build; move it, or give --output",
            SourceLocation(target),
        )


def install_build(fresh: Path, target: Path, backup: Path) -> None:
    """Replace the previous build, which is moved to `backup`. A failure undoes every rename.

    Files that the author added to the previous build, such as a manual, are carried over.
    """
    check_destination(target)
    made = sorted(each.name for each in fresh.iterdir())
    (fresh / _MARKER_FILE).write_text("\n".join(made), "utf-8")
    moves = [(fresh, target)]
    if target.exists():
        listed = target / _MARKER_FILE
        last = [_MARKER_FILE, *listed.read_text("utf-8").split("\n")] if listed.exists() else []
        added = [each for each in target.iterdir() if each.name not in last]
        if clash := next((each for each in added if each.name in made), None):
            raise Fault("the build has a file of this name; move this one", SourceLocation(clash))
        moves = [(target, backup), *moves, *((backup / each.name, each) for each in added)]
    done: list[tuple[Path, Path]] = []
    try:
        for source, destination in moves:
            source.rename(destination)
            done.append((source, destination))
    except BaseException:
        for source, destination in reversed(done):
            destination.rename(source)
        raise


@dataclass(frozen=True)
class Built:
    program: Path
    size: int  # bytes, of the whole folder
    unlicensed: list[str]  # what is bundled, with no licence to be found


def build_release(release: Release, target: Path) -> Built:
    check_destination(target)
    files = release.files()
    target.parent.mkdir(parents=True, exist_ok=True)
    # Beside the target, so that the last step is a rename.
    with TemporaryDirectory(prefix=".building-", dir=target.parent) as scratch:
        spec = _prepare(release, files, Path(scratch))
        _freeze(spec)
        copy_own_licences(release.project.folder, files, spec.licences / "game")
        _smoke_test(spec)
        size = sum(each.lstat().st_size for each in spec.result.rglob("*"))
        install_build(spec.result, target, Path(scratch, "last"))
        unlicensed = spec.unlicensed.read_text("utf-8").splitlines()
    return Built(target / spec.executable.relative_to(spec.result), size, unlicensed)


def _prepare(release: Release, files: list[Path], scratch: Path) -> BuildSpec:
    """Write PyInstaller's inputs to the scratch folder."""
    imports = outside_imports(files)
    spec = BuildSpec(
        scratch=str(scratch),
        program=release.program,
        identifier=release.identifier,
        version=release.version,
        files={str("game" / each.relative_to(release.project.folder)): str(each) for each in files},
        packages=packages_of(imports),
        languages={
            language
            for each in release.adventures
            for language in (
                *languages(each.files.folder, each.language),
                *voice_languages(each.files.folder),
            )
        },
    )
    spec.files[str(Path("game", "icon.png"))] = str(spec.icon)
    pygame.image.save(render_icon(release.adventures[0], _ICON_SIZE), spec.icon)
    for name, guide in release.guides.items():
        (file := scratch / bundled_path(name).name).write_bytes(guide.encode())
        spec.files[str("game" / bundled_path(name))] = str(file)
    names = tuple(each.name for each in release.adventures)
    spec.launcher.write_text(_LAUNCHER.format(names=names, info=release.info), "utf-8")
    # The game's code is shipped as files, where PyInstaller would not look for imports.
    spec.imports.write_text("\n".join(sorted(set(map(ast.unparse, imports)))), "utf-8")
    (scratch / BuildSpec.FILE).write_bytes(msgspec.json.encode(spec))
    return spec


def _freeze(spec: BuildSpec) -> None:
    """Run PyInstaller in a subprocess, since it takes over logging and the import path."""
    Path(spec.scratch, "game.spec").write_text(_SPEC, "utf-8")
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "PyInstaller", "--log-level=WARN", "game.spec"],
        cwd=spec.scratch,
        # By default PyInstaller only logs a failure to sign a macOS bundle, and exits with 0.
        env=os.environ | {"PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise Fault("\n".join(["PyInstaller failed:", *done.stderr.splitlines()[-12:]]))


def _smoke_test(spec: BuildSpec) -> None:
    """Start each adventure in the built game, to catch any file or module that was left out."""
    report = Path(spec.scratch, "trial.txt")
    try:
        done = subprocess.run(
            [spec.executable],
            cwd=spec.scratch,
            env=os.environ | {SMOKE_TEST: str(report)},
            capture_output=True,
            timeout=_TRIAL_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise Fault(f"the built game did not start in {_TRIAL_SECONDS} seconds") from error
    if done.returncode:
        why = (report.read_bytes() if report.exists() else done.stderr).decode(errors="replace")
        why = why.replace(f"{spec.result / '_internal' / 'game'}{os.sep}", "").strip()
        raise Fault(f"the built game does not start: {why or f'exit status {done.returncode}'}")
