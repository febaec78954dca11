"""An adventure's recordings, in `voice/LANGUAGE/`, and the names that tie them to lines.

A name is `SPEAKER_FIRST-WORDS_DIGEST`, where the digest is of the untranslated line. Authors' files
have these names, so they must never change.
"""

import hashlib
import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from ..model.lines import LineParts
from .languages import language_folders

VOICE_FOLDER = "voice"
SOUND_SUFFIXES = (".ogg", ".opus", ".wav", ".mp3", ".flac")

_DIGEST_LENGTH, _SHORT_DIGEST_LENGTH = 16, 6  # hexadecimal digits
_PLAIN_SPEAKER = re.compile(r"(?=.{,40}\Z)[a-z0-9]+(_[a-z0-9]+)*")


def voice_name(speaker: str | None, text: str, form: int = 0) -> str:
    """The name for a line's recording, without a suffix. `form` is that of a plural.

    With no speaker, it is that of a recording for whoever says the line.
    """
    parts, name = LineParts.of(text), _slug(speaker or "")
    # Names such as "Маша" and "Даша", or "Bob" and "bob", have the same slug.
    if speaker and not _PLAIN_SPEAKER.fullmatch(speaker):
        name = f"{name[:40]}--{_digest(speaker)[:8]}".lstrip("-")
    return _joined(name, parts.text, digests_of(text, form)[0])


def digests_of(text: str, form: int = 0) -> list[str]:
    """What the name of a line's recording may end in, best first.

    Release 0.1 gave out short digests, which two lines may share. Files that have them still play.
    """
    if (parts := LineParts.of(text)).context or parts.plurals:
        return [_digest("\0".join((*parts.forms, parts.context, str(form))))[:_DIGEST_LENGTH]]
    return [_digest(text)[:length] for length in (_DIGEST_LENGTH, _SHORT_DIGEST_LENGTH)]


def digest_in(name: str) -> str:
    """The digest that a recording's name ends in."""
    return name.rpartition("_")[2]


def names_for(speaker: str | None, text: str, form: int = 0) -> list[str]:
    """Each name that a recording of a line may have, best first."""
    names, short_digests = [], digests_of(text, form)[1:]
    for each in dict.fromkeys((speaker, None)):
        names.append(voice_name(each, text, form))
        names += [_joined(_slug(each or ""), text, digest) for digest in short_digests]
    return list(dict.fromkeys(names))


def first_words(text: str) -> str:
    """The part of a recording's name that is there for people to read."""
    return "-".join(_plain_words(text)[:4])[:30]


def recordings(folder: Path, language: str) -> dict[str, str]:
    """A language's voice files, by name. Each is given as a string, since there are thousands."""
    return dict(named_files(folder, language, SOUND_SUFFIXES))


def named_files(folder: Path, language: str, suffixes: tuple[str, ...]) -> list[tuple[str, str]]:
    """The name and the path of each file of some kinds, among a language's recordings."""
    with suppress(OSError), os.scandir(folder / VOICE_FOLDER / language) as entries:
        files = sorted((it.name, it.path) for it in entries if _is_of_kind(it.name, suffixes))
        # Windows hides suffixes, so that NAME.wav.ogg is easily made.
        return [(name.partition(".")[0].lower(), path) for name, path in files]
    return []


def voice_languages(folder: Path) -> list[str]:
    """The languages that have at least one recording."""
    found = []
    for each in language_folders(folder / VOICE_FOLDER):
        with suppress(OSError), os.scandir(each) as entries:
            if any(_is_of_kind(it.name, SOUND_SUFFIXES) for it in entries):
                found.append(each.name)
    return found


def _is_of_kind(name: str, suffixes: tuple[str, ...]) -> bool:
    return name.lower().endswith(suffixes) and not name.startswith(".")


def _joined(speaker: str, text: str, digest: str) -> str:
    return "_".join(each for each in (speaker, first_words(text), digest) if each)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def _slug(text: str) -> str:
    return "-".join(_plain_words(text))


def _plain_words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.findall(r"[a-z0-9]+", plain.lower().replace("'", ""))
