"""The body of PyInstaller's spec file. It runs in PyInstaller's process."""

import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs

from ..assets.fonts import FONT
from ..loaders.languages import po_files
from ..loaders.translations import ENGINE_LOCALE
from .excludes import engine_modules, excluded_modules, unused_files
from .licences import write_licences
from .spec import BuildSpec

# These are under the LGPL, so they stay as files that a player can swap.
_REPLACEABLE = ("bidi", "pygame", "pytmx")
_THAI_BREAKS = ["models/th.json", "skip_nodes.json"]  # budoux reads the second on import
# Prism adds their folder to its own path as it is imported, which PyInstaller cannot see.
_PRISM_BINARIES = ["*.so", "*.pyd", "*.dll", "*.dylib"]


def freeze(scratch: str) -> None:
    spec = msgspec.json.decode(Path(scratch, BuildSpec.FILE).read_bytes(), type=BuildSpec)
    found = Analysis(
        [str(spec.launcher)],
        datas=collect_data_files("budoux", includes=_THAI_BREAKS),
        binaries=collect_dynamic_libs("prism", search_patterns=_PRISM_BINARIES),
        hiddenimports=[spec.imports.stem, "_cffi_backend", *engine_modules()],
        excludes=excluded_modules(spec.packages),
        module_collection_mode=dict.fromkeys(_REPLACEABLE, "py"),
    )
    unused = unused_files(
        [each[0] for each in (*found.binaries, *found.datas)], spec.packages, spec.languages
    )
    # On Linux the links only repeat libraries that are found anyway, and a zip would copy them.
    bundled = [
        (destination, source, kind)
        for destination, source, kind in (*found.binaries, *found.datas)
        if destination not in unused and not (kind == "SYMLINK" and sys.platform == "linux")
    ]
    own = spec.files | {str(Path("widescene", "fonts", FONT.name)): str(FONT)}
    own |= {str(Path("widescene", "locale", it.name)): str(it) for it in po_files(ENGINE_LOCALE)}
    program = EXE(
        PYZ(found.pure),
        found.scripts,
        [("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=spec.program,
        console=False,
        icon=None if sys.platform == "linux" else str(spec.icon),
    )
    files = [*bundled, *((destination, source, "DATA") for destination, source in own.items())]
    if sys.platform == "darwin":
        make_bundle(spec, program, files)
    else:
        COLLECT(program, files, name=spec.result.name)
    if sys.platform == "linux":
        shutil.copyfile(spec.icon, spec.result / "icon.png")  # an executable has none of its own
        _strip(spec.result / "_internal")

    sources = [Path(source) for _, source, _ in (*found.pure, *found.scripts, *bundled) if source]
    binaries = [Path(source) for _, source, kind in bundled if kind in ("BINARY", "EXTENSION")]
    unlicensed = write_licences(sources, binaries, spec.licences)
    spec.unlicensed.write_text("\n".join(unlicensed), "utf-8")


def make_bundle(spec: BuildSpec, *contents: object) -> None:
    """Make and sign the macOS `.app`, in the result's folder."""
    try:
        app = BUNDLE(
            *contents,
            name=f"{spec.program}.app",
            icon=str(spec.icon),
            bundle_identifier=spec.identifier,
            version=spec.version,
            info_plist={"CFBundleVersion": spec.version},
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
    spec.result.mkdir()
    shutil.move(app.name, spec.result)


def _strip(folder: Path) -> None:
    """Strip debug symbols, except from wheels with patched libraries, which `strip` can corrupt."""
    libraries = [
        *folder.glob("libpython*"),
        *folder.glob("python3*/**/*.so"),
        *folder.glob("zstandard/*.so"),
    ]
    subprocess.run(["strip", *libraries], check=True)
