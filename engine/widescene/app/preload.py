"""`Preloader`: reads pictures and sounds on another thread, before a frame has to wait for them."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from pathlib import Path
from threading import Event
from types import FunctionType, ModuleType

from ..assets.images import Image
from ..faults import PROJECT_PACKAGE, Fault
from ..model.loaded import Body, LoadedAdventure, LoadedScene
from .audio import MOST_KEPT, Audio

_SOUNDS = (".ogg", ".wav", ".mp3", ".flac")
_SHORT = 200_000  # bytes of a file; a larger one is probably music, which is streamed


class Preloader:
    """A fault that it meets is left for the frame that needs the file, and can report it."""

    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._thread = ThreadPoolExecutor(1, "stagehand")
        self._outdated = Event()  # stops the reading that is under way
        self._kept: set[Image] = set()

    def get_ready(self, adventure: LoadedAdventure, scene: LoadedScene) -> None:
        """Have the pictures of this scene and of those next to it in memory, and no others."""
        self._outdated.set()
        self._outdated = Event()
        wanted = list(dict.fromkeys(_wanted(adventure, scene)))
        for picture in self._kept.difference(wanted):
            picture.unload()
        self._kept = set(wanted)
        self._audio.open()  # here, since only this thread may start a part of SDL
        self._thread.submit(self._read, wanted, adventure.files.folder, self._outdated)

    def close(self) -> None:
        self._outdated.set()
        self._thread.shutdown()

    def _read(self, pictures: list[Image], assets: Path, outdated: Event) -> None:
        for picture in pictures:
            if outdated.is_set():
                return
            with suppress(Fault):
                _ = picture.surface
        for file in islice(_short_sounds(assets, outdated), MOST_KEPT // 2):
            with suppress(Fault):
                self._audio.seconds(file)


def _wanted(adventure: LoadedAdventure, here: LoadedScene) -> Iterator[Image]:
    """The soonest needed first."""
    cast = (each for each in adventure.actors.values() if each.key == each.name)
    yield from _pictures(here)
    yield from _frames(cast)
    yield from (each.icon for each in adventure.items.values())
    for name in _next_door(here):
        if name in adventure.scenes:
            yield from _pictures(adventure.scenes[name])


def _next_door(scene: LoadedScene) -> Iterator[str]:
    """Where its exits lead, and each text in its scripts, which may name a scene to go to."""
    yield from (each.to for each in scene.hotspots if each.to)
    functions = [each for each in scene.scripts.values() if isinstance(each, FunctionType)]
    for function in functions:  # which grows by those that they call
        code = function.__code__
        yield from (each for each in code.co_consts if isinstance(each, str))
        functions += (each for each in _called_by(function) if each not in functions)


def _called_by(function: FunctionType) -> list[FunctionType]:
    """The author's functions that it names, bare or through a module."""
    names = function.__code__.co_names
    named = [function.__globals__.get(name) for name in names]
    modules = [vars(each) for each in named if isinstance(each, ModuleType)]
    named += [module.get(name) for module in modules for name in names]
    found = (each for each in named if isinstance(each, FunctionType))
    return [each for each in found if str(each.__module__).startswith(PROJECT_PACKAGE)]


def _pictures(scene: LoadedScene) -> Iterator[Image]:
    yield from (each.art for each in scene.planes if isinstance(each.art, Image))
    yield from _frames((*scene.props, *scene.actors))


def _frames(bodies: Iterable[Body]) -> Iterator[Image]:
    for sprite in dict.fromkeys(each.sheet for each in bodies):
        for frame in sprite.frames:
            if frame.atlas:
                yield frame.atlas
            yield frame


def _short_sounds(assets: Path, outdated: Event) -> Iterator[Path]:
    for file in assets.rglob("*"):
        if outdated.is_set():  # a map that is played by itself may lie in a huge folder
            return
        if file.suffix.lower() in _SOUNDS and not file.is_relative_to(assets / "voice"):
            with suppress(OSError):  # a broken link, or a file that an editor is replacing
                if file.stat().st_size < _SHORT:
                    yield file
