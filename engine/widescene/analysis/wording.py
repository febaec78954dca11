"""Checks that all text is translated, and that the font can draw it."""

from collections.abc import Iterator, Sequence

from pygame import freetype

from ..faults import Fault, Report, Where
from ..loaders.translations import languages, read_translation
from ..model.loaded import LoadedAdventure
from ..model.phrases import ONLY_WHEN_BUILT
from .lines import Line


def check_wording(adventure: LoadedAdventure, lines: Sequence[Line], report: Report) -> None:
    freetype.init()
    font, folder = freetype.Font(adventure.font.file, 20), adventure.files.folder
    texts = {each.text: each.where for each in reversed(lines) if each.text.strip()}
    shown = [(text, where or adventure.where) for text, where in texts.items()]
    for language in languages(folder, adventure.language)[1:]:
        file = Where(folder / "locale" / f"{language}.po")
        with report.noting(file):
            known = read_translation(folder, language)
            shown += [(known[text], file) for text in texts if text in known]
            missing = {text: where for text, where in texts.items() if text not in known}
            for fault in _untranslated(missing, language, file):
                report.add(fault)
    for text, where in shown:
        letters = sorted(filter(str.isprintable, set(text)))
        if lacking := [each for each in letters if font.get_metrics(each) == [None]]:
            named = ", ".join(f"{each!r} (U+{ord(each):04X})" for each in lacking[:8])
            report.add(Fault(f"the font lacks {named}; name another with Adventure(font=)", where))


def _untranslated(missing: dict[str, Where | None], language: str, file: Where) -> Iterator[Fault]:
    for text, where in missing.items():
        if where:
            yield Fault(f"{text!r} is not translated in {language}.po", where)
    if own := [text for text, where in missing.items() if not (where or text in ONLY_WHEN_BUILT)]:
        yield Fault(
            f"{len(own)} of the engine's own texts, such as {own[0]!r}, are not translated", file
        )
