"""`widescene build`: packages a game with PyInstaller, as a folder that runs without Python.

- `pipeline` runs the steps: prepare, freeze, smoke test and install.
- `spec` has `Release`, which says what to build, and `BuildSpec`, which is passed to PyInstaller.
- `freeze` runs inside PyInstaller's process. It uses `excludes` to leave out what is not needed,
  and `licences` to gather the licences of what remains.
- `web` builds for a browser instead.
"""

from .pipeline import Built, build_release
from .spec import Release

__all__ = ["Built", "Release", "build_release"]
