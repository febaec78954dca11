"""The parts of a language code such as `zh-Hant_HK`, which fonts and loaders both go by."""

import re

_TRADITIONAL_CHINESE = {"hant", "tw", "hk", "mo"}


def subtags(code: str) -> list[str]:
    """In lower case: the language, and then any script, region or variant."""
    return re.split("[-_]", code.lower())


def is_traditional_chinese(code: str) -> bool:
    """By the script that it names, or else by its region."""
    language, *details = subtags(code)
    is_simplified = "hans" in details or _TRADITIONAL_CHINESE.isdisjoint(details)
    return language == "zh" and not is_simplified
