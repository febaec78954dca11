"""`Stagehand`: reads pictures and sounds on another thread, before a frame has to wait for them."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event

from ..faults import Fault
from ..model.art import Picture
from ..model.loaded import LoadedAdventure, LoadedScene
from .audio import MOST_KEPT, Audio

_FAR_AHEAD = 256 * 2**20  # bytes of pictures, past which scenes that are not next door must wait
_SOUNDS = (".ogg", ".wav", ".mp3", ".flac")
_SHORT = 200_000  # bytes of a file; a larger one is probably music, which is streamed


class Stagehand:
    """A fault that it meets is left for the frame that needs the file, and can report it."""

    def __init__(self, audio: Audio) -> None:
        self._audio, self._thread = audio, ThreadPoolExecutor(1, "stagehand")
        self._outdated = Event()

    def get_ready(self, adventure: LoadedAdventure, scene: LoadedScene) -> None:
        """Start on this scene, and then on those that may come after it."""
        self._outdated.set()
        self._outdated = Event()
        self._audio.open()
        self._thread.submit(self._read, adventure, scene, self._outdated)

    def close(self) -> None:
        self._outdated.set()
        self._thread.shutdown()

    def _read(self, adventure: LoadedAdventure, here: LoadedScene, outdated: Event) -> None:
        near = [here, *(adventure.scenes[each.to] for each in here.hotspots if each.to)]
        size = 0
        for scene in dict.fromkeys([*near, *adventure.scenes.values()]):
            for picture in (
                _pictures(adventure, scene) if scene in near or size < _FAR_AHEAD else ()
            ):
                if outdated.is_set():
                    return
                with suppress(Fault):
                    size += 4 * picture.surface.width * picture.surface.height
            if scene is here:
                self._read_sounds(adventure, outdated)

    def _read_sounds(self, adventure: LoadedAdventure, outdated: Event) -> None:
        folder = adventure.files.folder
        files = (each for each in folder.rglob("*.*") if each.suffix.lower() in _SOUNDS)
        short = [
            each
            for each in files
            if not each.is_relative_to(folder / "voice") and each.stat().st_size < _SHORT
        ]
        for file in short[: MOST_KEPT // 2]:
            if not outdated.is_set():
                with suppress(Fault):
                    self._audio.seconds(file)


def _pictures(adventure: LoadedAdventure, scene: LoadedScene) -> Iterator[Picture]:
    yield from (each.art for each in scene.planes if isinstance(each.art, Picture))
    cast = (each for each in adventure.actors.values() if each.key == each.name)
    first = scene is next(iter(adventure.scenes.values()))
    bodies = (*scene.props, *scene.actors, *(cast if first else ()))
    for sprite in dict.fromkeys(each.sprite for each in bodies):
        yield from sprite.frames
    yield from (each.icon for each in adventure.items.values() if first)
