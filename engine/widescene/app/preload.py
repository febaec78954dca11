"""`Preloader`: decodes images and sounds in the background, before a frame has to wait for them."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import suppress
from itertools import islice, pairwise
from pathlib import Path
from threading import Event

from ..assets.images import Image
from ..faults import Fault
from ..model.loaded import Body, LoadedAdventure, LoadedScene
from .platform import AudioOutput

_SOUND_SUFFIXES = (".ogg", ".wav", ".mp3", ".flac")
_MAX_SOUND_BYTES = 200_000  # a larger file is probably music, which is streamed
_MAX_SOUNDS = 64  # half of what the mixer caches


class Preloader:
    """It ignores a file that cannot be read. The frame that needs the file reports the fault."""

    def __init__(self, audio: AudioOutput, executor: Executor) -> None:
        self._audio, self._executor = audio, executor
        self._cancelled = Event()  # of the job that is under way
        self._loaded: set[Image] = set()

    def start(self, adventure: LoadedAdventure, scene_names: Iterable[str]) -> None:
        """Keep in memory only the images of these scenes and of the likely next ones."""
        cancelled = self._replace_job()
        scenes = [adventure.scenes[name] for name in scene_names if name in adventure.scenes]
        wanted = list(dict.fromkeys(_images_by_priority(adventure, scenes)))
        for image in self._loaded.difference(wanted):
            image.unload()
        self._loaded = set(wanted)
        self._audio.open()
        self._executor.submit(self._decode, wanted, adventure.files.folder, cancelled)

    def prioritise(self, scene: LoadedScene) -> None:
        """Decode a scene's images next, unless they are already among those that are wanted."""
        if not self._loaded.issuperset(images := list(_images_of(scene))):
            self._loaded.update(images)
            self._executor.submit(_decode_images, images, self._replace_job())

    def cancel(self) -> None:
        self._cancelled.set()

    def _replace_job(self) -> Event:
        """Cancel the job that is under way, and return the event that will cancel the next."""
        self.cancel()
        self._cancelled = Event()
        return self._cancelled

    def _decode(self, images: list[Image], assets: Path, cancelled: Event) -> None:
        _decode_images(images, cancelled)
        for file in islice(_short_sounds(assets, cancelled), _MAX_SOUNDS):
            with suppress(Fault):
                self._audio.duration(file)


def _decode_images(images: list[Image], cancelled: Event) -> None:
    for image in images:
        if cancelled.is_set():
            return
        with suppress(Fault):
            _ = image.surface


def _images_by_priority(adventure: LoadedAdventure, scenes: list[LoadedScene]) -> Iterator[Image]:
    for scene in scenes:
        yield from _images_of(scene)
    yield from _frames(each for each in adventure.actors.values() if each.key == each.name)
    yield from (each.icon for each in adventure.items.values())
    # Authors tend to list scenes in the order of the story, so a script may well go to the next.
    following = dict(pairwise(adventure.scenes))
    exits = [each.to for scene in scenes for each in scene.hotspots]
    for name in (*exits, *(following.get(scene.name) for scene in scenes)):
        if name and name in adventure.scenes:
            yield from _images_of(adventure.scenes[name])


def _images_of(scene: LoadedScene) -> Iterator[Image]:
    yield from (each.art for each in scene.planes if isinstance(each.art, Image))
    yield from _frames((*scene.props, *scene.actors))


def _frames(bodies: Iterable[Body]) -> Iterator[Image]:
    for sheet in dict.fromkeys(each.sheet for each in bodies):
        for frame in sheet.frames:
            if frame.atlas:
                yield frame.atlas
            yield frame


def _short_sounds(assets: Path, cancelled: Event) -> Iterator[Path]:
    for file in assets.rglob("*"):
        if cancelled.is_set():  # a map that is played by itself may lie in a huge folder
            return
        if file.suffix.lower() in _SOUND_SUFFIXES and not file.is_relative_to(assets / "voice"):
            with suppress(OSError):  # a broken link, or a file that an editor is replacing
                if file.stat().st_size < _MAX_SOUND_BYTES:
                    yield file
