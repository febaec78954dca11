"""Rules about text: that it can be extracted, is translated, and can be drawn in the fonts.

Problems with the engine's own texts are only warnings, since a new release may change them.
"""

import os
from collections.abc import Iterable, Iterator, Sequence

from ..assets.fonts import Typeface
from ..faults import CheckWarning, Diagnostics, Fault, SourceLocation
from ..i18n import SourceText
from ..loaders.languages import LOCALE_FOLDER, is_english, languages, plural_rule
from ..loaders.translations import USUAL_COUNTS, Translator
from ..model.lines import LineParts, plain
from ..model.loaded import LoadedAdventure, LoadedOption
from ..model.loaded_interface import CANCEL
from ..model.scripts import ANY
from ..model.strings import MAX_TYPED, folded
from .context import CheckContext, if_fully_loaded

_ANOTHER_FONT = "add one that has them with Adventure(font=[...])"


def check_translations(context: CheckContext) -> Iterable[Fault]:
    """Text that a language does not translate, and characters that the fonts lack."""
    return translation_faults(context.adventure, context.text.lines)


@if_fully_loaded
def check_extractable(context: CheckContext) -> Iterable[Fault]:
    """Screenplays that cannot be read, and text that is only known at run time."""
    return [*context.text.faults, *context.text.missed]


def translation_faults(adventure: LoadedAdventure, lines: Sequence[SourceText]) -> list[Fault]:
    report, folder = Diagnostics(collecting=True), adventure.files.folder
    texts: dict[tuple[str, bool, bool], SourceText] = {}
    for each in (each for each in lines if LineParts.of(each.text).text.strip()):
        texts.setdefault((each.text, each.is_engines, each.spoken), each)
    for language in languages(folder, adventure.language):
        file = SourceLocation(folder / LOCALE_FOLDER / f"{language}.po")
        with report.collect(file):
            translator = Translator.read(folder, language, adventure.language)
            for rule in (_untranslated, _undrawable, _untypable):
                for fault in rule(adventure, [*texts.values()], language, translator, file):
                    report.add(fault)
    return report.faults


def _untranslated(
    adventure: LoadedAdventure,
    texts: Sequence[SourceText],
    language: str,
    translator: Translator,
    file: SourceLocation,
) -> Iterator[Fault]:
    missing = [each for each in texts if not translator.has(each.text)]
    own = {it.text: it.where for it in reversed(missing) if it.where and not it.is_engines}
    for text, where in own.items() if language != adventure.language else ():
        parts = LineParts.of(text)
        cause = f"{parts} is not translated in {language}.po"
        yield Fault(cause + ", in each plural form" * bool(parts.plurals), where)
    if language == adventure.language:
        for parts, where in ((LineParts.of(text), where) for text, where in own.items()):
            needed = parts.plurals and max(map(plural_rule(language), USUAL_COUNTS)) + 1
            if needed and needed > len(parts.forms):
                cause = f"{parts} needs {needed} forms in this language; give plural= a tuple"
                yield CheckWarning(cause, where)
    engines = [*dict.fromkeys(it.text for it in missing if it.is_engines or not it.where)]
    if engines and not is_english(language) and os.path.isfile(file.file):
        yield CheckWarning(
            f"{len(engines)} of the engine's own texts, such as {str(engines[0])!r}, will show in "
            f"English; run `widescene lines {adventure.name}` and translate them",
            file,
        )


def _undrawable(
    adventure: LoadedAdventure,
    texts: Sequence[SourceText],
    language: str,
    translator: Translator,
    file: SourceLocation,
) -> Iterator[Fault]:
    main = adventure.theme.fonts.get("font", adventure.font)
    speech = adventure.theme.fonts.get("speech_font", main)
    engines: set[str] = set()
    for typeface, spoken in ((main, False), (speech, True)):
        shown = [
            (each, "".join(translator.forms(each.text).values()))
            for each in texts
            if each.spoken == spoken
        ]
        absent = _lacking(typeface, language, (words for _, words in shown))
        for each, words in (pair for pair in shown if not absent.isdisjoint(pair[1])):
            if each.is_engines or not each.where:
                engines |= absent.intersection(words)
            else:
                cause = f"the font lacks {_listed(absent.intersection(words))}; {_ANOTHER_FONT}"
                kind = CheckWarning if language == adventure.language else Fault
                is_translated = translator.has(each.text)
                yield kind(cause, file) if is_translated else Fault(cause, each.where)
    if engines:
        yield CheckWarning(
            f"the font lacks {_listed(engines)}, which the engine's own texts use; "
            f"{_ANOTHER_FONT}, or reword those texts in {LOCALE_FOLDER}/{language}.po",
            adventure.where,
        )


def _untypable(
    adventure: LoadedAdventure,
    texts: Sequence[SourceText],
    language: str,
    translator: Translator,
    file: SourceLocation,
) -> Iterator[Fault]:
    """The proof and the hints take it that a player can give each of a prompt's answers."""
    for prompt in adventure.prompts:
        taken: dict[str, LoadedOption] = {}
        for each in (it for it in adventure.dialogues[prompt] if it.text not in (ANY, CANCEL)):
            words = translator.text(each.text)
            subject = f"the answer {plain(each.text)!r} is {words!r} in {language}.po"
            first = taken.setdefault(folded(words), each)
            if first.where != each.where:
                cause = f"{subject}, which is typed just like the answer for {plain(first.text)!r}"
                yield Fault(f"{cause}, and so runs that one's script", each.where)
            elif len(words) > MAX_TYPED:
                yield Fault(f"{subject}, but only {MAX_TYPED} characters can be typed", each.where)


def _lacking(typeface: Typeface, language: str, texts: Iterable[str]) -> set[str]:
    return set(typeface.in_language(language).lacking("".join(texts)))


def _listed(characters: Iterable[str]) -> str:
    """The first few, for a message."""
    return ", ".join(f"{each!r} (U+{ord(each):04X})" for each in sorted(characters)[:8])
