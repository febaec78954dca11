"""Builds a game into a folder that runs with no Python.

A `release` says what is built, and `contents` which of the project's files it takes. `build` writes
an `order`, on which `freeze` runs PyInstaller, less what `trimming` leaves out and with the
`licences` of the rest. It tries the result, and `shelving` puts that in the last build's place.
"""

from .pipeline import Built, build_release
from .spec import Release

__all__ = ["Built", "Release", "build_release"]
