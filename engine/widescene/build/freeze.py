"""The body of PyInstaller's spec file. It runs in PyInstaller's process."""

import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from ..assets.fonts import FONT
from .excludes import engine_modules, excluded_modules, spare_files
from .licences import write_licences
from .spec import BuildSpec

_REPLACEABLE = ("pygame", "pytmx")  # under the LGPL, so they stay as files that a player can swap


def freeze(scratch: str) -> None:
    order = msgspec.json.decode(Path(scratch, BuildSpec.FILE).read_bytes(), type=BuildSpec)
    found = Analysis(
        [str(order.launcher)],
        hiddenimports=[order.imports.stem, *engine_modules()],
        excludes=excluded_modules(order.packages),
        module_collection_mode=dict.fromkeys(_REPLACEABLE, "py"),
    )
    spare = spare_files(
        [each[0] for each in (*found.binaries, *found.datas)], order.packages, order.languages
    )
    # On Linux the links only repeat libraries that are found anyway, and a zip would copy them.
    bundled = [
        (place, source, kind)
        for place, source, kind in (*found.binaries, *found.datas)
        if place not in spare and not (kind == "SYMLINK" and sys.platform == "linux")
    ]
    own = order.files | {str(Path("widescene", "fonts", FONT.name)): str(FONT)}
    program = EXE(
        PYZ(found.pure),
        found.scripts,
        [("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=order.program,
        console=False,
        icon=None if sys.platform == "linux" else str(order.icon),
    )
    files = [*bundled, *((place, source, "DATA") for place, source in own.items())]
    if sys.platform == "darwin":
        make_bundle(order, program, files)
    else:
        COLLECT(program, files, name=order.result.name)
    if sys.platform == "linux":
        shutil.copyfile(order.icon, order.result / "icon.png")  # an executable has none of its own
        _strip(order.result / "_internal")

    sources = [Path(source) for _, source, _ in (*found.pure, *found.scripts, *bundled) if source]
    binaries = [Path(source) for _, source, kind in bundled if kind in ("BINARY", "EXTENSION")]
    unlicensed = write_licences(sources, binaries, order.licences)
    order.unlicensed.write_text("\n".join(unlicensed), "utf-8")


def make_bundle(order: BuildSpec, *contents: object) -> None:
    """Make and sign the macOS `.app`, in the result's folder."""
    try:
        app = BUNDLE(
            *contents,
            name=f"{order.program}.app",
            icon=str(order.icon),
            bundle_identifier=order.identifier,
            version=order.version,
            info_plist={"CFBundleVersion": order.version},
        )
    except RuntimeError as error:
        if "codesign" not in str(error):
            raise
        # A build shows only the end of this process's output, where a traceback has no reason.
        reason = " ".join(str(error.__cause__ or error).split())
        raise SystemExit(
            f"The bundle could not be signed, so other Macs would refuse to open it: {reason}\n"
            "If the project is in a synced folder such as iCloud Drive, build elsewhere with -o."
        ) from error
    order.result.mkdir()
    shutil.move(app.name, order.result)


def _strip(folder: Path) -> None:
    """Drop debugging symbols, but not from wheels with patched libraries, which that can break."""
    libraries = [
        *folder.glob("libpython*"),
        *folder.glob("python3*/**/*.so"),
        *folder.glob("zstandard/*.so"),
    ]
    subprocess.run(["strip", *libraries], check=True)
