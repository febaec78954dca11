"""Loads the sounds that loop in a scene, or throughout an adventure, and sounds' captions."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from ..faults import Fault
from ..model import validate
from ..model.adventure import Adventure
from ..model.loaded import LoadedSound
from ..model.objects import Sound
from .objects import LoadContext


def load_sounds(
    sounds: Iterable[Sound], things: Collection[str], context: LoadContext
) -> tuple[LoadedSound, ...]:
    """`things` has the names that a sound may come from, besides those of the context's points."""
    loaded = []
    for sound in sounds:
        with context.report.collect(sound.where):
            at = None if sound.at is None else context.point_or_thing(sound.at, things)
            file, volume = context.assets.find(sound.file), validate.share(sound.volume, "volume")
            loaded.append(LoadedSound(sound.where, file, at, volume, context.show_condition(sound)))
    return tuple(loaded)


def load_captions(adventure: Adventure, context: LoadContext) -> dict[Path, str]:
    captions = {}
    with context.report.collect(adventure.where):
        if not isinstance(adventure.captions, Mapping):
            raise Fault(f"captions must be a dict of files and words, not {adventure.captions!r}")
        for file, words in adventure.captions.items():
            with context.report.collect(adventure.where):
                captions[context.assets.find(file)] = validate.text(words, "a caption")
    return captions
