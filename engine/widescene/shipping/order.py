"""`Order`: what a build asks of the process that runs PyInstaller, and where both find things."""

import sys
from pathlib import Path
from typing import ClassVar

from msgspec import Struct


class Order(Struct):
    FILE: ClassVar = "order.json"

    scratch: str
    program: str
    identifier: str  # of a macOS bundle
    version: str
    files: dict[str, str]  # each one's place in the bundle, and where it is now
    packages: set[str]  # those that the game's own code imports
    languages: set[str]

    @property
    def launcher(self) -> Path:
        return Path(self.scratch, "launcher.py")

    @property
    def imports(self) -> Path:
        return Path(self.scratch, "_game_imports.py")

    @property
    def icon(self) -> Path:
        return Path(self.scratch, "icon.png")

    @property
    def unlicensed(self) -> Path:
        return Path(self.scratch, "unlicensed.txt")

    @property
    def result(self) -> Path:
        return Path(self.scratch, "dist", "game")

    @property
    def licences(self) -> Path:
        return self.result / "licences"

    @property
    def executable(self) -> Path:
        if sys.platform == "darwin":
            return self.result / f"{self.program}.app" / "Contents" / "MacOS" / self.program
        return self.result / (f"{self.program}.exe" if sys.platform == "win32" else self.program)
