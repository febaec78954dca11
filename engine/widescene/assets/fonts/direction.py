"""Right-to-left text: which way a language or a paragraph runs, and the bidirectional algorithm."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from unicodedata import bidirectional

from ...baked import IN_BROWSER

_LANGUAGES = {"ar", "arz", "ckb", "dv", "fa", "he", "iw", "ks", "ps", "sd", "syr", "ug", "ur", "yi"}
_SCRIPTS = {"adlm", "arab", "hebr", "nkoo", "rohg", "syrc", "thaa"}
_RIGHT_TO_LEFT = {"R", "AL"}
_REORDERING = {*_RIGHT_TO_LEFT, "AN", "RLE", "RLO", "RLI"}


@lru_cache(maxsize=64)
def is_rtl_language(code: str) -> bool:
    """By the script that a code such as `pa_Arab` names, or else by the language's usual one."""
    language, *subtags = re.split(r"[-_]", code.lower())
    script = next((each for each in subtags if len(each) == 4 and each.isalpha()), None)
    return script in _SCRIPTS if script else language in _LANGUAGES


def is_rtl_text(text: str, *, in_rtl_language: bool = False) -> bool:
    """Its first letter decides, but an Arabic sentence may well start with a Latin name."""
    if text.isascii():
        return False
    for kind in map(bidirectional, text):
        if kind in _RIGHT_TO_LEFT:
            return True
        if kind == "L" and not in_rtl_language:
            return False
    return False


def embedding_levels(paragraph: str, *, rtl: bool) -> list[int]:
    """The level of each character, by Unicode's Annex 9. An odd one runs from right to left."""
    if not rtl and _REORDERING.isdisjoint(map(bidirectional, paragraph)):
        return [0] * len(paragraph)
    if IN_BROWSER:
        from widescene_page import embeddingLevels

        return list(embeddingLevels(paragraph, rtl))
    from bidi import get_display

    # The library gives levels only in its debug report, which has one for each byte of UTF-8.
    report = str(get_display(paragraph, base_dir="R" if rtl else "L", debug=True))
    levels = re.findall(r"\d+", report.rpartition("levels:")[2].partition("]")[0])
    offsets = accumulate((len(each.encode()) for each in paragraph[:-1]), initial=0)
    return [int(levels[offset]) for offset in offsets]


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indices of a row's runs from left to right, given their levels."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        groups = groupby(order, key=[each >= level for each in levels].__getitem__)
        order = [index for flips, group in groups for index in list(group)[:: -1 if flips else 1]]
    return order
