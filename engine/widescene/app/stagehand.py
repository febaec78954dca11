"""`Stagehand`: reads pictures and sounds on another thread, before a frame has to wait for them."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event

from ..faults import Fault
from ..model.art import Picture
from ..model.loaded import Body, LoadedAdventure, LoadedScene
from .audio import MOST_KEPT, Audio

_SOUNDS = (".ogg", ".wav", ".mp3", ".flac")
_SHORT = 200_000  # bytes of a file; a larger one is probably music, which is streamed


class Stagehand:
    """A fault that it meets is left for the frame that needs the file, and can report it."""

    def __init__(self, audio: Audio) -> None:
        self._audio, self._thread = audio, ThreadPoolExecutor(1, "stagehand")
        self._outdated = Event()
        self._kept: dict[Picture, None] = {}

    def get_ready(self, adventure: LoadedAdventure, scene: LoadedScene) -> None:
        """Have the pictures of this scene and of those next to it in memory, and no others."""
        self._outdated.set()
        self._outdated = Event()
        wanted = dict.fromkeys(_wanted(adventure, scene))
        for picture in self._kept.keys() - wanted.keys():
            picture.forget()
        self._kept = wanted
        self._audio.open()
        self._thread.submit(self._read, adventure, wanted, self._outdated)

    def close(self) -> None:
        self._outdated.set()
        self._thread.shutdown()

    def _read(
        self, adventure: LoadedAdventure, pictures: Iterable[Picture], outdated: Event
    ) -> None:
        todo: list[Picture | Path] = [*pictures, *_short_sounds(adventure)]
        for each in todo:
            if outdated.is_set():
                return
            with suppress(Fault):
                _ = each.surface if isinstance(each, Picture) else self._audio.seconds(each)


def _wanted(adventure: LoadedAdventure, here: LoadedScene) -> Iterator[Picture]:
    yield from _pictures(here)
    yield from _frames(each for each in adventure.actors.values() if each.key == each.name)
    yield from (each.icon for each in adventure.items.values())
    # A scene's name in a script is most likely that of one that it goes to.
    codes = (getattr(each, "__code__", None) for each in here.scripts.values())
    named = [name for code in codes if code for name in code.co_consts]
    for name in (*(each.to for each in here.hotspots), *named):
        if isinstance(name, str) and name in adventure.scenes:
            yield from _pictures(adventure.scenes[name])


def _pictures(scene: LoadedScene) -> Iterator[Picture]:
    yield from (each.art for each in scene.planes if isinstance(each.art, Picture))
    yield from _frames((*scene.props, *scene.actors))


def _frames(bodies: Iterable[Body]) -> Iterator[Picture]:
    for sprite in dict.fromkeys(each.sprite for each in bodies):
        for frame in sprite.frames:
            yield from filter(None, (frame.cut_from, frame))


def _short_sounds(adventure: LoadedAdventure) -> list[Path]:
    folder = adventure.files.folder
    files = (each for each in folder.rglob("*.*") if each.suffix.lower() in _SOUNDS)
    return [
        each
        for each in files
        if not each.is_relative_to(folder / "voice") and each.stat().st_size < _SHORT
    ][: MOST_KEPT // 2]
