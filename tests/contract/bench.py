"""`Bench`: the demos and a renderer, with no sound, no clock and no lasting storage."""

from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

from widescene.app.application import App
from widescene.loaders.project import Project
from widescene.render.renderer import Renderer


class _Ignored(Executor):
    """A window's other methods, the sound, the storage and background work."""

    position = None

    def __init__(self, **members):
        vars(self).update(members)

    def __getattr__(self, name):
        return lambda *arguments, **keywords: self

    def submit(self, job, /, *arguments):
        return SimpleNamespace(done=lambda: True, result=lambda: None, exception=lambda: None)

    def duration(self, file):
        return 2.0

    def loudness(self, file, seconds):
        return [0.0]


@dataclass
class Bench:
    project: Project
    renderer: Renderer
    fonts: tuple[Path, ...] = ()  # for other scripts

    def start(self, adventure, scene=None):
        """A new game of one of the demos."""
        platform = _Ignored(
            window=_Ignored(renderer=self.renderer, to_pixels=tuple),
            audio=_Ignored(),
            storage=_Ignored(root=self.project.folder / "no such folder"),
            system_language=None,
        )
        app, loaded = App(self.project, platform, strict=True), self.project.load(adventure)
        app.seed = 1
        app.start(loaded.starting_in(scene) if scene else loaded)
        app.tick((), 0)
        return app
