"""Turns a project's files into what a browser gets, with the facts that `widescene.baked` reads."""

import io
import os
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import soundfile

from ...app.preload import needed_images
from ...assets.fonts import FONT
from ...assets.images import Image
from ...baked import PROJECT
from ...faults import Fault
from ...hints.guide import bundled_path
from ...loaders.images import IMAGE_SUFFIXES
from ...loaders.languages import (
    LOCALE_FOLDER,
    english_name,
    language_name,
    plural_expression,
)
from ...loaders.mouth_cues import cue_files, read_cues
from ...loaders.translations import baked_translation
from ...loaders.voices import SOUND_SUFFIXES, VOICE_FOLDER, voice_languages
from ...model.lines import without_tags
from ...model.lip_sync import LOUDNESS_STEP
from ...model.loaded import LoadedAdventure
from ...platform import InlineExecutor
from ...platform.mixer import SdlMixer
from ...render.previews import render_cover
from ...stage import Stage
from ...ui.theme import theme_of
from ...world import World
from ..spec import Release
from .pictures import bake_picture, shrunk, smallest, web_picture

_LOUDNESS_LEVELS = 999
_CARD_SIDE = 960  # pixels, at most, of a cover in the hub


@dataclass
class BakedGame:
    """Each key is a path in the browser's file system."""

    files: dict[str, bytes] = field(default_factory=dict)  # those that are there from the start
    media: dict[str, bytes] = field(default_factory=dict)  # pictures and sounds, which come later
    facts: dict[str, dict[str, Any]] = field(default_factory=dict)
    groups: dict[str, Hashable] = field(default_factory=dict)  # media that are wanted together
    opening: set[str] = field(default_factory=set)  # the media that play cannot start without


def bake_game(release: Release, files: Iterable[Path]) -> BakedGame:
    root, game = release.project.folder, BakedGame()
    mixer = SdlMixer(InlineExecutor(), silent=True)
    needs_loudness = {each for it in release.adventures for each in _voices_without_cues(it)}
    for path in files:
        key, suffix = _key(path, root), path.suffix.lower()
        is_asset = path.relative_to(root).parts[0] != "adventures"
        # A file that cannot be read is one that the game does not use, since `check` has passed.
        with suppress(Fault):
            if is_asset and suffix in IMAGE_SUFFIXES:
                game.media[key], game.facts[key] = bake_picture(path)
            elif is_asset and suffix in SOUND_SUFFIXES:
                game.facts[key] = _sound_facts(path, mixer, path in needs_loudness)
                game.media[key] = _web_sound(path)
        if key in game.media:
            game.files[key], game.groups[key] = b"", (path.parent, suffix in SOUND_SUFFIXES)
        elif suffix == ".po" and path.parent.name == LOCALE_FOLDER:
            game.files[key] = baked_translation(path)
        else:
            game.files[key] = path.read_bytes()
    if (order := root / "adventures" / "order.txt").is_file():
        game.files[_key(order, root)] = order.read_bytes()
    for name, guide in release.guides.items():
        game.files[(PROJECT / bundled_path(name)).as_posix()] = guide.encode()

    game.facts |= dict(_language_facts(release.languages))
    for adventure in release.adventures:
        _group_by_scene(game, adventure, root, is_opened=release.info.single_game)
        if not release.info.single_game:
            _add_card(game, adventure, root)
    game.media |= {key: smallest(game.media[key]) for key in game.opening}
    return game


def _key(path: Path, root: Path) -> str:
    return (PROJECT / Path(os.path.normpath(path)).relative_to(root)).as_posix()


def _group_by_scene(
    game: BakedGame, adventure: LoadedAdventure, root: Path, *, is_opened: bool
) -> None:
    def keys(images: Iterable[Image | None]) -> set[str]:
        files = adventure.files.files_of(filter(None, images))
        return {_key(each, root) for each in files} & game.media.keys()

    scenes: dict[str, list[str]] = {}
    for name, scene in adventure.scenes.items():
        for key in keys(scene.images):
            scenes.setdefault(key, []).append(name)
    game.groups |= {key: (adventure.name, *names) for key, names in scenes.items()}

    menu = adventure.menus.get("main_menu")
    stage = Stage(World(adventure.starting_in(menu.scene) if menu and menu.scene else adventure))
    backdrop = menu.backdrop if menu else None
    opening = keys([adventure.cover, backdrop, *adventure.theme.images])
    opening |= keys(needed_images(stage))
    game.groups |= dict.fromkeys(opening, adventure.name)
    game.opening |= opening if is_opened else set()


def _add_card(game: BakedGame, adventure: LoadedAdventure, root: Path) -> None:
    """So that the hub need not download and load every adventure, to draw its cover."""
    whole, focus = render_cover(adventure)
    cover, folder = shrunk(whole, _CARD_SIDE), PROJECT / "adventures" / adventure.name
    key = (PROJECT / "covers" / f"{adventure.name}.webp").as_posix()
    game.files[key], game.media[key], game.groups[key] = b"", web_picture(cover), "covers"
    game.facts[key] = {"size": cover.size}
    game.opening.add(key)
    fonts = [each for each in theme_of(adventure).typeface.files if each != FONT]
    game.facts[folder.as_posix()] = {
        "id": adventure.id,
        "title": without_tags(str(adventure.title)),
        "blurb": without_tags(str(adventure.blurb)),
        "fonts": [_key(each, root) for each in fonts],
        "cover": key,
        "cover_focus": focus * cover.height / whole.height,
    }


def _language_facts(codes: Iterable[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    for code in codes:
        names = {"name": language_name(code), "english_name": english_name(code)}
        yield (PROJECT / "languages" / code).as_posix(), names | {"plural": plural_expression(code)}


def _voices_without_cues(adventure: LoadedAdventure) -> Iterator[Path]:
    folder = adventure.files.folder
    for language in voice_languages(folder):
        cues = cue_files(folder, language)
        for path in (folder / VOICE_FOLDER / language).iterdir():
            with suppress(Fault):
                if read_cues(cues.get(path.name.partition(".")[0].lower(), ())):
                    continue
            yield path


def _sound_facts(path: Path, mixer: SdlMixer, with_loudness: bool) -> dict[str, Any]:
    """The desktop's own mixer measures it, so that a line lasts as long as it does there."""
    facts: dict[str, Any] = {"seconds": mixer.duration(path)}
    with suppress(soundfile.LibsndfileError):
        facts["rate"] = soundfile.info(io.BytesIO(path.read_bytes())).samplerate
    if with_loudness:
        loudness = mixer.loudness(path, LOUDNESS_STEP)
        loudest = max(loudness, default=0) or 1
        facts["loudness"] = [round(each / loudest * _LOUDNESS_LEVELS) for each in loudness]
    mixer.clear_cache()
    return facts


def _web_sound(path: Path) -> bytes:
    """A WAV file becomes FLAC, which is smaller. Browsers also read only some kinds of WAV."""
    data = path.read_bytes()
    if path.suffix.lower() == ".wav":
        with suppress(soundfile.LibsndfileError), io.BytesIO() as flac:
            samples, rate = soundfile.read(io.BytesIO(data), dtype="float32")
            soundfile.write(flac, samples.clip(-1, 1), rate, "PCM_16", format="FLAC")
            return flac.getvalue() or data
    return data
