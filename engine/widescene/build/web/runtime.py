"""The Python that a page runs: the standard library, the engine and its libraries.

Modules that starting imports are downloaded first, as bytecode. All the others are in one more
download, which `platform/web/late_imports.py` asks for only if one of them is ever imported.
"""

import hashlib
import io
import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from importlib.metadata import Distribution
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

import msgspec
import zstandard
from msgspec import Struct
from pygame.colordict import THECOLORS

from ...cache import cache_folder
from ...files import write_atomic
from ...loaders.languages import po_files
from ...loaders.translations import ENGINE_LOCALE, baked_translation
from ..excludes import play_files
from .node import run_node
from .packages import PYODIDE, WHEELS, archive_of, npm_files
from .packs import bundle, compressed

LIBRARIES = ("budoux", "pytmx", "pytweening", "uniseg")
"""Those of the engine's that are in pure Python, and so are copied as they are installed."""

_HERE = Path(__file__).parent
_ENGINE = _HERE.parents[1]
_STDLIB_ZIP, _STDLIB = "/lib/python314.zip", "/lib/python3.14"
_SITE_PACKAGES = f"{_STDLIB}/site-packages"
_KEPT_RUNTIMES = 8  # in the cache
_NOT_FOR_PLAY = (".pyi", ".pyc", ".a", ".h", ".c", ".pxd", ".typed")
_ONLY_DOCSTRINGS = ("numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py")
_COMPILED = "compiled.marshal"  # see `prelude.py`
_FIRST_LEVEL, _LATE_LEVEL = 17, 9  # of Zstandard

# All that play needs, with what is imported only inside some function.
_REQUIRED = (
    *("widescene.platform.web.start", "widescene.loaders.tiled", "widescene.widgets"),
    *("compression.zstd", "encodings.utf_8_sig", "encodings.ascii"),
    *("encodings.utf_16_be", "encodings.utf_16_le"),
    *("numpy.ma", "numpy.rec", "uniseg.graphemecluster", "uniseg.linebreak", "pyodide.ffi"),
)


class Runtime(Struct):
    stdlib: bytes  # a compressed zip file, from which Pyodide starts
    first: bytes  # a bundle, compressed by Zstandard, which Python unpacks
    late: bytes  # likewise
    modules: list[str]  # those that are in the first two
    failures: dict[str, str]  # why each of some import statements failed


def make_runtime(statements: Mapping[str, bool], extra: Sequence[Distribution]) -> Runtime:
    """`statements` are a game's imports, each with whether it has to work, and `extra` the packages
    that they need. If one that has to work fails, the result has only its `failures`.
    """
    files = dict(_engine_files()) | _files_of(map(Distribution.from_name, LIBRARIES))
    del files["pytmx/util_pygame.py"]  # pytmx tries it, which would set off the late download
    # Most games import nothing that the engine does not, and so share one runtime.
    plain = _cached(files, {})
    novel = {it: statements[it] for it in sorted(statements) if not _is_loaded(it, plain.modules)}
    return _cached(files | _files_of(extra), novel) if novel or extra else plain


def _is_loaded(statement: str, modules: Collection[str]) -> bool:
    """Whether an import statement would load nothing more, as far as can be told by its names."""
    _, module, *names = statement.replace(",", "").split()
    if module not in modules:
        return False
    is_package = any(each.startswith(f"{module}.") for each in modules)
    is_public = module == "widescene"  # its names are checked when the adventure is loaded
    return is_public or not is_package or all(f"{module}.{it}" in modules for it in names[1:])


def _cached(files: Mapping[str, bytes], statements: dict[str, bool]) -> Runtime:
    recipe = [each.read_bytes() for each in sorted(_HERE.iterdir()) if each.is_file()]
    key = hashlib.sha256(msgspec.msgpack.encode([recipe, sorted(files.items()), statements]))
    path = cache_folder("web") / f"{key.hexdigest()[:24]}.runtime"
    with suppress(OSError, msgspec.DecodeError):
        digest, data = (stored := path.read_bytes())[:32], stored[32:]
        if hashlib.sha256(data).digest() == digest:
            path.touch()
            return msgspec.msgpack.decode(data, type=Runtime)
    runtime = _compiled({**files, **dict(_wheel_files())}, statements)
    data = msgspec.msgpack.encode(runtime)
    write_atomic(path, hashlib.sha256(data).digest() + data)
    with suppress(OSError):  # another build may be doing the same
        by_age = sorted(path.parent.glob("*.runtime"), key=lambda each: -each.stat().st_mtime)
        for old in by_age[_KEPT_RUNTIMES:]:
            old.unlink()
    return runtime


def _compiled(files: Mapping[str, bytes], statements: dict[str, bool]) -> Runtime:
    pyodide = npm_files(PYODIDE)
    engine = [name for name in map(_module_name, files) if name and name.startswith("widescene.")]
    # An engine module that needs pygame fails to import, and is left out.
    request = {"required": _REQUIRED, "optional": engine, "statements": statements}
    with TemporaryDirectory() as name:
        folder = Path(name)
        _write(folder / "pyodide", pyodide)
        _write(folder / "packages", files)
        _write(folder, {"script.py": (_HERE / "compile_modules.py").read_bytes()})
        _write(folder / "exchange", {"request.json": json.dumps(request).encode()})
        run_node(_HERE / "run_pyodide.mjs", cwd=folder)
        result = json.loads((folder / "exchange" / "result.json").read_bytes())
        if not result["loaded"]:
            return Runtime(b"", b"", b"", [], result["failures"])
        compiled = (folder / "packages" / _COMPILED).read_bytes()
        bytecode = {
            path: file.read_bytes()
            for path in result["loaded"]
            if (file := folder / "exchange" / f"{path[1:]}c").exists()
        }

    loaded, modules = set(result["loaded"]), set(result["modules"])
    boot, first, late, late_modules = {}, {}, {}, {}
    with ZipFile(io.BytesIO(pyodide["python_stdlib.zip"])) as stdlib:
        for name in filter(_module_name, stdlib.namelist()):
            if code := bytecode.get(f"{_STDLIB_ZIP}/{name}"):
                boot[f"{name}c"] = code
            else:
                late[path := f"{_STDLIB}/{name}"] = stdlib.read(name)
                late_modules[_module_name(name)] = path
    for name, data in files.items():
        path, module = f"{_SITE_PACKAGES}/{name}", _module_name(name)
        if path in bytecode:
            first[f"{path}c"] = bytecode[path]
        elif path in loaded and path.endswith(".py"):
            continue  # it is in `compiled`
        elif path in loaded or (not module and _is_wanted(name.partition("/")[0], modules)):
            first[path] = data
        elif not name.startswith("widescene/"):
            late[path] = data
            late_modules |= {module: path} if module else {}
    first[f"{_SITE_PACKAGES}/late_modules.json"] = json.dumps(late_modules).encode()
    first[f"{_SITE_PACKAGES}/{_COMPILED}"] = compiled
    return Runtime(
        compressed(_stored_zip(boot)),
        zstandard.compress(bundle(first), _FIRST_LEVEL),
        zstandard.compress(bundle(late), _LATE_LEVEL),
        result["modules"],
        result["failures"],
    )


def _is_wanted(folder: str, modules: Collection[str]) -> bool:
    """Whether the data files in a folder of site-packages may be read without a late import."""
    return folder in modules or folder.endswith(".dist-info")


def _engine_files() -> Iterator[tuple[str, bytes]]:
    for path in (*play_files(), *_ENGINE.glob("fonts/*.ttf")):
        yield path.relative_to(_ENGINE.parent).as_posix(), path.read_bytes()
    for path in po_files(ENGINE_LOCALE):
        yield path.relative_to(_ENGINE.parent).as_posix(), baked_translation(path)
    yield "widescene/media/browser/colours.json", json.dumps(THECOLORS).encode()
    yield "widescene_prelude.py", (_HERE / "prelude.py").read_bytes()


def _files_of(packages: Iterable[Distribution]) -> dict[str, bytes]:
    return {name: data for each in packages for name, data in _package_files(each)}


def _package_files(package: Distribution) -> Iterator[tuple[str, bytes]]:
    for file in package.files or ():
        is_own_data = file.parts[0].endswith(".dist-info") and file.name != "METADATA"
        is_manual = package.name in LIBRARIES and ("docs" in file.parts or file.name == "METADATA")
        if not (is_own_data or is_manual or ".." in file.parts or file.suffix in _NOT_FOR_PLAY):
            yield file.as_posix(), Path(file.locate()).read_bytes()


def _wheel_files() -> Iterator[tuple[str, bytes]]:
    for pin in WHEELS:
        with ZipFile(archive_of(pin)) as wheel:
            for name in wheel.namelist():
                if _module_name(name) and "/tests/" not in name:
                    yield name, b"" if name in _ONLY_DOCSTRINGS else wheel.read(name)


def _module_name(file: str) -> str | None:
    """That of a file, by its path from a folder on `sys.path`. None if it is no module."""
    path = PurePosixPath(file)
    parts = *path.parent.parts, path.name.partition(".")[0]
    return ".".join(parts).removesuffix(".__init__") if path.suffix in (".py", ".so") else None


def _stored_zip(files: Mapping[str, bytes]) -> bytes:
    """It is not compressed, since it shrinks more as a whole than file by file."""
    with io.BytesIO() as data:
        with ZipFile(data, "w") as archive:
            for name, contents in files.items():
                archive.writestr(ZipInfo(name), contents)
        return data.getvalue()


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
