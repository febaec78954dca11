"""What to type into a prompt when any text will do."""

from collections.abc import Iterable
from itertools import chain, count

from ..model.loaded import LoadedOption
from ..model.strings import folded


def unmatched_answer(answers: Iterable[LoadedOption]) -> str:
    """Something to type that only a prompt's `ANY` takes."""
    known = {folded(each.text) for each in answers}
    texts = chain(["something"], (f"something {n}" for n in count(2)))
    return next(each for each in texts if each not in known)
