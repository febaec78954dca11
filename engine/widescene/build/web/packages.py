"""The pinned third-party packages of a web build. pip and npm get them, from wherever they are
set up to, and a file is used only if its SHA-256 is the one that is listed here.
"""

import hashlib
import sys
import tarfile
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from ...cache import cache_folder
from ...faults import Fault
from ...files import write_atomic
from .node import run, run_npm

PYTHON, _WHEEL_PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"


@dataclass(frozen=True)
class Pin:
    name: str
    version: str
    sha256: str
    is_wheel: bool  # or else it is from npm


PYODIDE = Pin(
    "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb", False
)
BIDI = Pin(
    "bidi-js", "1.1.0", "8a89fce4e2b00c5141929ecde8336e955901e8fa2c7f01c6b5c9732639dd4175", False
)
WHEELS = (
    Pin("numpy", "2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc", True),
    Pin(
        "msgspec",
        "0.23.0",
        "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
        True,
    ),
)


def archive_of(pin: Pin) -> Path:
    """The package's file in the cache. One that is absent or damaged is downloaded."""
    path = cache_folder("web") / f"{pin.name}-{pin.version}.{'whl' if pin.is_wheel else 'tgz'}"
    if not (path.is_file() and _sha256(path.read_bytes()) == pin.sha256):
        data = _download(pin)
        if (found := _sha256(data)) != pin.sha256:
            raise Fault(
                f"the {pin.name} {pin.version} that was downloaded is not the one expected: "
                f"its SHA-256 is {found}, and should be {pin.sha256}"
            )
        write_atomic(path, data)
    return path


def npm_files(pin: Pin) -> dict[str, bytes]:
    """The contents of a package from npm, by their paths within it."""
    with tarfile.open(archive_of(pin)) as archive:
        files = ((each.name, archive.extractfile(each)) for each in archive)
        return {name.partition("/")[2]: file.read() for name, file in files if file}


def _download(pin: Pin) -> bytes:
    with TemporaryDirectory() as name:
        folder = Path(name)
        try:
            if pin.is_wheel:
                command = [sys.executable, "-m", "pip", "download", f"{pin.name}=={pin.version}"]
                command += ["--no-deps", "--only-binary=:all:", f"--python-version={PYTHON}"]
                run("pip", [*command, f"--platform={_WHEEL_PLATFORM}", "--dest=."], folder)
            else:
                run_npm("pack", f"{pin.name}@{pin.version}", "--ignore-scripts", cwd=folder)
        except Fault as fault:
            raise Fault(f"cannot download {pin.name} {pin.version}. {fault.cause}") from fault
        [file] = folder.iterdir()
        return file.read_bytes()


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
