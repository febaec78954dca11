"""Language codes: which ones an adventure has, what they are called, and their plural rules."""

import gettext
import re
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..baked import IN_BROWSER, language_facts

if TYPE_CHECKING:
    from babel import Locale

LOCALE_FOLDER = "locale"

PluralRule = Callable[[int], int]
"""From a number to the index of the form that goes with it."""

_TRADITIONAL_CHINESE = {"hant", "tw", "hk", "mo"}


def languages(folder: Path, source: str) -> list[str]:
    """The language that an adventure is written in, then those that it is translated into."""
    translated = sorted(each.stem for each in po_files(folder / LOCALE_FOLDER))
    return list(dict.fromkeys([source, *translated]))


def po_files(locale: Path) -> list[Path]:
    """A folder's `.po` files, except hidden ones such as the `._it.po` that macOS leaves."""
    return sorted(locale.glob("[!.]*.po"))


def language_folders(parent: Path) -> list[Path]:
    """The folders in `voice/` or `locale/`, each of which is named after a language."""
    return sorted(parent.glob("[!.]*/"))


def closest_language(wanted: str | None, available: Iterable[str]) -> str | None:
    """The best of some codes for a reader of `wanted`, such as `de` for `de-AT`, or None."""
    language, *details = _subtags(wanted or "")

    def likeness(code: str) -> tuple[bool, bool, int, int]:
        own = set(_subtags(code)[1:])
        same_script = language != "zh" or (
            _TRADITIONAL_CHINESE.isdisjoint(own) == _TRADITIONAL_CHINESE.isdisjoint(details)
        )
        return code == wanted, same_script, len(own.intersection(details)), -len(own)

    same = (each for each in available if _subtags(each)[0] == language)
    return max(same, key=likeness, default=None)


def is_same(code: str, other: str) -> bool:
    """Whether one code at most says more than the other, as `pt_BR` does beside `pt`."""
    (language, *one), (other_language, *two) = _subtags(code), _subtags(other)
    return language == other_language and ({*one} <= {*two} or {*two} <= {*one})


def is_english(code: str) -> bool:
    return _subtags(code)[0] == "en"


def locale_of(code: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError  # slow to import, and few games need it

    try:
        return Locale.parse(code.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        return None


def language_name(code: str) -> str:
    """A language's name in that language, such as "Italiano"."""
    if IN_BROWSER:
        return str(language_facts(code).get("name", code))
    name = (locale := locale_of(code)) and locale.display_name
    return name[:1].upper() + name[1:] if name else code


@cache
def english_name(code: str) -> str:
    if IN_BROWSER:
        return str(language_facts(code).get("english_name", code))
    return ((locale := locale_of(code)) and locale.english_name) or code


@cache
def plural_rule(code: str) -> PluralRule:
    """A language's own rule. One that Babel does not know has that of English."""
    return gettext.c2py(plural_expression(code))


def plural_expression(code: str) -> str:
    """That rule, as a `.po` file's header would give it."""
    if IN_BROWSER:
        return str(language_facts(code)["plural"])
    from babel.messages import Catalog

    return Catalog(locale_of(code)).plural_expr


def _subtags(code: str) -> list[str]:
    return re.split("[-_]", code.lower())
