"""An adventure's languages: `locale/LANGUAGE.po`, and the voices in `voice/LANGUAGE/`."""

import hashlib
import io
import os
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeGuard

from ..faults import Fault, SourceLocation
from ..files import read_text

if TYPE_CHECKING:
    from babel.messages import Catalog

VOICE_FOLDER = "voice"

_VOICE_SUFFIXES = (".ogg", ".opus", ".wav", ".mp3", ".flac")
_UNQUOTED = re.compile(
    r'^[^\S\n]*+(?:msg[a-z_]++(?:\[\d+\])?+[^\S\n]*+|(?="))(?!".*"[^\S\n]*$)', re.MULTILINE
)


def languages(folder: Path, source: str) -> list[str]:
    """The language that an adventure is written in, then those that it is translated into."""
    translated = sorted(each.stem for each in po_files(folder / "locale"))
    return list(dict.fromkeys([source, *translated]))


def po_files(locale: Path) -> list[Path]:
    """A folder's `.po` files, except hidden ones such as the `._it.po` that macOS leaves."""
    return sorted(locale.glob("[!.]*.po"))


def language_name(code: str) -> str:
    """A language's name in that language, such as "Italiano"."""
    from babel import Locale, UnknownLocaleError  # slow to import, and few games need it

    try:
        name = Locale.parse(code.replace("-", "_")).display_name or code
    except (ValueError, UnknownLocaleError):
        return code
    return name[:1].upper() + name[1:]


def read_catalog(path: Path) -> "Catalog":
    return _parse_catalog(read_text(path, "translation"), path)


def _parse_catalog(text: str, path: Path) -> "Catalog":
    from babel.messages.pofile import PoFileError, PoFileParser

    from .po_catalog import PoCatalog

    # Babel takes off a string's first and last character, whether or not they are quotes.
    if unquoted := _UNQUOTED.search(text):
        raise Fault(
            'this is not a valid .po file: the text must stand in "straight double quotes"',
            SourceLocation(path, text.count("\n", 0, unquoted.start()) + 1),
        )
    # msgmerge writes `#~|` for an obsolete entry's earlier text, which Babel cannot parse.
    text = re.sub(r"(?m)^#~\|", "#|", text)
    catalog = PoCatalog()
    try:
        PoFileParser(catalog, abort_invalid=True).parse(io.StringIO(text))
    except PoFileError as error:
        raise Fault(
            f"this is not a valid .po file: {error}", SourceLocation(path, error.lineno + 1)
        ) from error
    except Exception as error:  # Babel raises all sorts for an entry that is not as it expects
        raise Fault(f"cannot read this translation: {error}", SourceLocation(path)) from error
    return catalog


def read_translation(folder: Path, language: str) -> Mapping[str, str]:
    """A map from each source text to its translation. Fuzzy entries are left out."""
    path = folder / "locale" / f"{language}.po"
    return _parse_translation(read_text(path, "translation"), path) if path.is_file() else {}


@lru_cache(maxsize=1)  # parsing is slow, and each new game and each reload asks for it again
def _parse_translation(text: str, path: Path) -> Mapping[str, str]:
    return {
        each.id: each.string
        for each in _parse_catalog(text, path)
        if _is_one_text(each.id) and _is_one_text(each.string) and not each.fuzzy
    }


def voice_name(speaker: str | None, text: str) -> str:
    """The name of a line's voice file, without a suffix. It depends on the untranslated text."""
    words = "-".join(_plain_words(text)[:4])[:30]
    digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:6]
    return "_".join(each for each in ("-".join(_plain_words(speaker or "")), words, digest) if each)


def voices(folder: Path, language: str) -> dict[str, str]:
    """A language's voice files, by name. Each is given as a string, since there are thousands."""
    found = {}
    with suppress(OSError), os.scandir(folder / VOICE_FOLDER / language) as entries:
        for path, name in sorted((each.path, each.name) for each in entries):
            stem, dot, suffix = name.rpartition(".")
            if dot + suffix.lower() in _VOICE_SUFFIXES and not name.startswith("."):
                found[stem] = path
    return found


def _is_one_text(value: object) -> TypeGuard[str]:
    """False for the header, whose id is empty, and for plural forms, which are a sequence."""
    return isinstance(value, str) and value != ""


def _plain_words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.findall(r"[a-z0-9]+", plain.lower().replace("'", ""))
