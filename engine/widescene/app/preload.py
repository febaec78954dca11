"""What stays in memory: `ScenePins` keeps a scene's images, and `Preloader` decodes ahead."""

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import suppress
from itertools import islice, pairwise
from math import dist
from pathlib import Path
from threading import Event

from ..assets.images import Image, roots_of
from ..assets.memory import BUDGET, Cached, NoRoom
from ..faults import Fault
from ..loaders.voices import SOUND_SUFFIXES, VOICE_FOLDER
from ..media import Surface
from ..model.loaded import LoadedScene
from ..stage import Stage
from .platform import AudioOutput

_MAX_SOUND_BYTES = 200_000  # a larger file is probably music, which is streamed
_MAX_SOUNDS = 64


class ScenePins:
    """Pins the images that the scene on show needs, so that the budget never evicts them."""

    def __init__(self) -> None:
        self._key: object = None

    def update(self, stage: Stage | None) -> None:
        """Call it before each frame is built."""
        key = stage and (stage.queries.scene, *stage.sprites, *stage.queries.player.inventory)
        if key != self._key:
            self._key = key
            roots = stage.queries.scene.image_roots | roots_of(_visitors(stage)) if stage else ()
            BUDGET.pin(self, roots)


class Preloader:
    """Decodes in the background, before a frame has to wait, as far as the budget has room.

    It ignores a file that cannot be read. The frame that needs the file reports the fault.
    """

    def __init__(self, audio: AudioOutput, executor: Executor) -> None:
        self._audio, self._executor = audio, executor
        self._cancelled = Event()  # of the job that is under way

    def start(self, stage: Stage, last_scene: str | None) -> None:
        """Decode all that the scene on show needs, and then what is likely to be needed next."""
        needed = needed_images(stage)
        likely = list(dict.fromkeys(nearest_first(stage, last_scene)))
        assets = stage.queries.adventure.files.folder
        self._audio.open()
        self._executor.submit(self._decode, needed, likely, assets, self._replace_job())

    def prioritise(self, scene: LoadedScene) -> None:
        """Decode a scene's images next, since a transition to it has begun."""
        self._executor.submit(_decode_ahead, list(scene.images), self._replace_job())

    def cancel(self) -> None:
        self._cancelled.set()

    def _replace_job(self) -> Event:
        """Cancel the job that is under way, and return the event that will cancel the next."""
        self.cancel()
        self._cancelled = Event()
        return self._cancelled

    def _decode(
        self, needed: list[Image], likely: list[Image], assets: Path, cancelled: Event
    ) -> None:
        _decode_images(needed, cancelled)
        _decode_ahead(likely, cancelled)
        with suppress(NoRoom), BUDGET.preloading(roots_of(likely)):
            for file in islice(_short_sounds(assets, cancelled), _MAX_SOUNDS):
                with suppress(Fault):
                    self._audio.duration(file)


def _decode_images(images: Iterable[Image], cancelled: Event) -> None:
    for image in images:
        if cancelled.is_set():
            return
        with suppress(Fault):
            image.get()


def _decode_ahead(images: list[Image], cancelled: Event) -> None:
    """In order, until one does not fit. An image may evict later ones, but no earlier one."""
    nearer: set[Cached[Surface]] = set()
    _mark_order(images)
    with suppress(NoRoom), BUDGET.preloading(nearer):
        for image in images:
            nearer.add(image.root)
            _decode_images([image], cancelled)
    _mark_order(images)


def _mark_order(images: list[Image]) -> None:
    """Have the budget evict the last of these first, and anything else before them."""
    for image in reversed(images):
        image.touch()


def needed_images(stage: Stage) -> list[Image]:
    """All that the scene on show may draw."""
    return [*stage.queries.scene.images, *_visitors(stage)]


def _visitors(stage: Stage) -> Iterator[Image]:
    """What shows in a scene and may not be its own: the actors who are there, and carried items."""
    for sheet in dict.fromkeys(each.body.sheet for each in stage.sprites.values()):
        yield from sheet.frames
    items = stage.queries.adventure.items
    yield from (items[name].icon for name in stage.queries.player.inventory)


def nearest_first(stage: Stage, last_scene: str | None) -> Iterator[Image]:
    """The images that are likely to be needed next, the likeliest first."""
    queries = stage.queries
    adventure, scene, here = queries.adventure, queries.scene, queries.player.at
    yield from (each.icon for each in adventure.items.values())
    hotspots = sorted(scene.hotspots, key=lambda each: dist(here, each.shape.box.nearest(here)))
    # Authors tend to list scenes in the order of the story, so a script may well go to the next.
    following = dict(pairwise(adventure.scenes)).get(scene.name)
    for name in dict.fromkeys((*(each.to for each in hotspots), following, last_scene)):
        if name and name in adventure.scenes:
            yield from adventure.scenes[name].images
    for actor in adventure.actors.values():
        if actor.key == actor.name:  # one of the cast, whom a script may bring anywhere
            yield from actor.sheet.frames


def _short_sounds(assets: Path, cancelled: Event) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(assets):
        if Path(folder) == assets and VOICE_FOLDER in subfolders:  # it may hold thousands
            subfolders.remove(VOICE_FOLDER)
        for file in (Path(folder, name) for name in names):
            if cancelled.is_set():  # a map that is played by itself may lie in a huge folder
                return
            is_sound = file.suffix.lower() in SOUND_SUFFIXES
            with suppress(OSError):  # a broken link, or a file that an editor is replacing
                if is_sound and file.stat().st_size < _MAX_SOUND_BYTES:
                    yield file
