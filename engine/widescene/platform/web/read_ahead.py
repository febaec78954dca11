"""Which files to download while the player is busy with a scene, most likely first."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from ...app.preload import nearest_first, needed_images
from ...app.session import Session
from ...assets.images import Image
from ...baked import facts, key_of
from ...files import scan_folders
from ...loaders.languages import closest_language
from ...loaders.voices import VOICE_FOLDER
from ...model.loaded import LoadedAdventure

_SHORT_SOUND = 10  # seconds; a longer one is probably some scene's music


def picture_files(adventure: LoadedAdventure, images: Iterable[Image]) -> list[str]:
    return [key_of(each) for each in adventure.files.files_of(images) if facts(each)]


def scene_files(session: Session) -> list[str]:
    """The pictures of the scene on show."""
    return picture_files(session.adventure, needed_images(session.stage))


def likely_files(session: Session, last_scene: str | None) -> list[str]:
    return list(dict.fromkeys(_likely_files(session, last_scene)))


def _likely_files(session: Session, last_scene: str | None) -> Iterator[str]:
    adventure, stage, voices = session.adventure, session.stage, session.voices
    folder = adventure.files.folder
    own = _media_in(folder, folder / VOICE_FOLDER)
    yield from picture_files(adventure, (each.icon for each in adventure.items.values()))
    yield from (it for it in own if facts(it).get("seconds", _SHORT_SOUND) < _SHORT_SOUND)
    yield from picture_files(adventure, nearest_first(stage, last_scene))
    wanted = voices.wanted_language, adventure.language
    spoken = (closest_language(each, voices.languages) for each in wanted)
    if language := next(filter(None, spoken), None):
        yield from _media_in(folder / VOICE_FOLDER / language, None)
    yield from own


@cache
def _media_in(folder: Path, without: Path | None) -> list[str]:
    return sorted(filter(facts, scan_folders([folder], without={str(without)}).stamps))
