"""`BackgroundGuides`: proves an adventure for its hints while `widescene play` goes on."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from ..hints.guide import Guide
from ..loaders.project import Project
from ..model.loaded import LoadedAdventure

_PROVER = "widescene.solver.guides"


class BackgroundGuides:
    """A `GuideSource` for a window. A thread would not do: the solver would hold up its frames."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._job: tuple[LoadedAdventure, subprocess.Popen[bytes], Path] | None = None
        self._folder = TemporaryDirectory(prefix="widescene-")

    def __call__(self, adventure: LoadedAdventure) -> Guide | None:
        if not (self._job and self._job[0] is adventure):
            self._stop()
            result = Path(self._folder.name, "guide.bin")
            result.unlink(missing_ok=True)
            arguments = str(self._project.folder), adventure.name, str(result)
            process = subprocess.Popen([sys.executable, "-P", "-m", _PROVER, *arguments])
            self._job = adventure, process, result
        _, process, result = self._job
        if process.poll() is None:
            return None
        if process.returncode:
            return Guide("error", "the solver has stopped")
        return Guide.decode(result.read_bytes())

    def close(self) -> None:
        self._stop()
        self._folder.cleanup()

    def _stop(self) -> None:
        if self._job:
            self._job[1].kill()
            self._job[1].wait()
