"""Reads translations: an adventure's `locale/LANGUAGE.po`, and those of the engine's own texts."""

import gettext
import io
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from ..baked import IN_BROWSER
from ..faults import Fault, SourceLocation
from ..files import read_text
from ..model.lines import LineParts
from ..model.strings import EngineText
from .languages import (
    LOCALE_FOLDER,
    PluralRule,
    closest_language,
    locale_of,
    plural_rule,
    po_files,
)

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

ENGINE_LOCALE = Path(__file__).parents[1] / LOCALE_FOLDER

USUAL_COUNTS = range(200)
"""They bring out each plural form of any language, but for those that only millions take."""

_UNQUOTED = re.compile(
    r'^[^\S\n]*+(?:msg[a-z_]++(?:\[\d+\])?+[^\S\n]*+|(?="))(?!".*"[^\S\n]*$)', re.MULTILINE
)


@dataclass(frozen=True)
class Translation:
    """What a `.po` file has translated, less its fuzzy entries. A key is a text and its context."""

    texts: Mapping[str, str] = field(default_factory=dict)
    plurals: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    rule: PluralRule = lambda count: 0


class Translator:
    """An adventure's texts in one language. The engine's own need no work from the author."""

    def __init__(self, own: Translation, language: str, source: str) -> None:
        """`source` is the language that the adventure is written in."""
        self._own, self._source = own, source
        self._engine = engine_translation(language).texts

    @classmethod
    def read(cls, folder: Path, language: str, source: str) -> "Translator":
        return cls(read_translation(folder, language), language, source)

    def text(self, text: str, count: int | None = None) -> str:
        """As it is written, if it is not translated. `count` picks among plural forms."""
        return self.form(text, count)[1]

    def form(self, text: str, count: int | None) -> tuple[int, str]:
        """Like `text`, with the index of the plural form."""
        if count is None:
            return 0, self._single(text) or str(LineParts.of(text).text)
        parts = LineParts.of(text)
        forms, rule = self._own.plurals.get(_key(parts)), self._own.rule
        if not forms:
            forms, rule = parts.forms, plural_rule(self._source)
        index = rule(count)
        if not (index < len(forms) and forms[index]):
            index = max(n for n, each in enumerate(forms) if each)
        return index, forms[index]

    def forms(self, text: str) -> dict[int, str]:
        """By index, each form of a text that a number brings out. Most texts have only one."""
        counts = USUAL_COUNTS if LineParts.of(text).plurals else [None]
        return dict(sorted({self.form(text, each) for each in counts}))

    def has(self, text: str) -> bool:
        """Whether a text is translated, in every form that it needs."""
        if not (parts := LineParts.of(text)).plurals:
            return self._single(text) is not None
        forms = self._own.plurals.get(_key(parts))
        return forms is not None and all(forms[self._own.rule(each)] for each in USUAL_COUNTS)

    def _single(self, text: str) -> str | None:
        # An author's word may be spelt like one of the engine's, and mean something else.
        stock = self._engine.get(text) if isinstance(text, EngineText) else None
        return self._own.texts.get(text, stock)


def read_catalog(path: Path) -> "Catalog":
    return _parse_catalog(read_text(path, "translation"), path)


def read_translation(folder: Path, language: str) -> Translation:
    path = folder / LOCALE_FOLDER / f"{language}.po"
    if not path.is_file():
        return Translation()
    return _parse_translation(read_text(path, "translation"), path)


@cache
def engine_translation(language: str) -> Translation:
    """The engine's own texts in the nearest language that it has, if any."""
    code = closest_language(language, (each.stem for each in po_files(ENGINE_LOCALE)))
    return _translation_in(ENGINE_LOCALE / f"{code}.po") if code else Translation()


def baked_translation(path: Path) -> bytes:
    """What a web build has in place of a `.po` file, since a browser has no Babel to parse one."""
    catalog = read_catalog(path)
    found = _translation_of(catalog, path)
    rule = catalog.plural_expr if found.plurals else "0"
    return msgspec.json.encode([found.texts, found.plurals, rule], enc_hook=str)


def parts_of(message: "Message") -> LineParts:
    """The line that an entry of a catalog is for."""
    text, *plurals = [message.id] if isinstance(message.id, str) else message.id
    return LineParts(text, message.context or "", tuple(plurals))


def _key(parts: LineParts) -> str:
    """As in gettext, a plural is no part of it."""
    return LineParts(parts.text, parts.context).tagged


@lru_cache(maxsize=2)  # parsing is slow, and each new game and each reload asks for it again
def _parse_translation(text: str, path: Path) -> Translation:
    return _translation_from(text, path)


def _translation_in(path: Path) -> Translation:
    return _translation_from(read_text(path, "translation"), path)


def _translation_from(text: str, path: Path) -> Translation:
    if not IN_BROWSER:
        return _translation_of(_parse_catalog(text, path), path)
    texts, plurals, rule = msgspec.json.decode(
        text, type=tuple[dict[str, str], dict[str, tuple[str, ...]], str]
    )
    return Translation(texts, plurals, gettext.c2py(rule))


def _translation_of(catalog: "Catalog", path: Path) -> Translation:
    entries = [each for each in catalog if each.id and each.string and not each.fuzzy]
    texts, plurals = {}, {}
    for each in entries:
        if isinstance(each.string, str):
            texts[_key(parts_of(each))] = each.string
        elif each.string and any(each.string):
            plurals[_key(parts_of(each))] = tuple(each.string)
    rule = _checked_rule(catalog, path) if plurals else Translation.rule
    texts |= {key: forms[rule(1)] for key, forms in plurals.items() if forms[rule(1)]}
    # A file that `widescene lines` has never written may give a context to a text that has none.
    uses = Counter(parts_of(each).text for each in catalog)
    for each in (it for it in entries if it.context and not (it.auto_comments or it.locations)):
        if isinstance(each.id, str) and isinstance(each.string, str) and uses[each.id] == 1:
            texts[each.id] = each.string
    return Translation(texts, plurals, rule)


def _checked_rule(catalog: "Catalog", path: Path) -> PluralRule:
    """The rule in the file's header, since that is what its translator has followed."""
    try:
        rule = gettext.c2py(catalog.plural_expr)
        if max(map(rule, USUAL_COUNTS)) >= catalog.num_plurals:
            raise ValueError(f"it gives more than {catalog.num_plurals} forms")
    except (ValueError, ArithmeticError) as error:
        cause = f"cannot use the Plural-Forms in this file's header: {error}"
        raise Fault(cause, SourceLocation(path)) from error
    return rule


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
    catalog = PoCatalog(locale_of(path.stem))
    try:
        PoFileParser(catalog, abort_invalid=True).parse(io.StringIO(text))
    except PoFileError as error:
        raise Fault(
            f"this is not a valid .po file: {error}", SourceLocation(path, error.lineno + 1)
        ) from error
    except Exception as error:  # Babel raises all sorts for an entry that is not as it expects
        raise Fault(f"cannot read this translation: {error}", SourceLocation(path)) from error
    return catalog
