"""Where a text may be cut: between grapheme clusters, and at the end of a row."""

import re
from collections.abc import Callable
from functools import cache
from itertools import accumulate

from ...baked import IN_BROWSER

_THAI_LETTERS = re.compile(r"[\u0e01-\u0e3a\u0e40-\u0e4e]{4,}")
_THAI_LEADING_VOWELS, _THAI_ENDINGS = "เแโใไ", "ะาๅๆฯ"


def graphemes(text: str) -> list[str]:
    """What a reader takes for single characters, such as a letter with its accents."""
    if IN_BROWSER:  # which has this slower library, in pure Python
        from uniseg.graphemecluster import grapheme_clusters

        return list(text if text.isascii() and "\r" not in text else grapheme_clusters(text))
    from unicode_segmentation_rs import graphemes

    return graphemes(text, True)


def line_breaks(paragraph: str) -> list[int]:
    """The indices at which a row may end, by Unicode's Annex 14. The last is the length."""
    ends = list(accumulate(map(len, _line_break_units(paragraph))))
    if paragraph.isascii():
        return ends
    between_clusters = set(accumulate(map(len, graphemes(paragraph))))
    return sorted(between_clusters.intersection([*ends, *_thai_word_ends(paragraph)]))


def _line_break_units(paragraph: str) -> list[str]:
    if IN_BROWSER:
        from uniseg import linebreak

        return list(linebreak.line_break_units(paragraph))
    from unicode_segmentation_rs import line_break_units

    return line_break_units(paragraph)


def _thai_word_ends(paragraph: str) -> list[int]:
    """Thai has no spaces between words, and Annex 14 leaves finding them to a model."""
    ends = (
        phrase.start() + end
        for phrase in _THAI_LETTERS.finditer(paragraph)
        for end in accumulate(map(len, _thai_splitter()(phrase[0])[:-1]))
    )
    # The model now and then cuts a vowel off its consonant.
    return [
        end
        for end in ends
        if paragraph[end - 1] not in _THAI_LEADING_VOWELS and paragraph[end] not in _THAI_ENDINGS
    ]


@cache
def _thai_splitter() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_thai_parser().parse
