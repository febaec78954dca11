"""Suggests names for new things, scenes and scripts."""

import re
from collections.abc import Container
from itertools import count


def as_name(text: str) -> str:
    return re.sub(r"\W+", "_", text.lower()).strip("_") or "thing"


def free_name(stem: str, taken: Container[str]) -> str:
    """The first of `stem`, `stem_2`, `stem_3` and so on that is not taken."""
    names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(each for each in names if each not in taken)
