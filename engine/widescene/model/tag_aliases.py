"""Other names that artists give to the tags `idle`, `walk` and `talk`."""

import re
from collections.abc import Collection
from itertools import takewhile

_VERBS = {  # the best stand-in first
    "idle": ("idle", "idling", "standing"),
    "walk": ("walk", "walking", "run", "running"),
    "talk": ("talk", "talking", "speak", "speaking"),
}
_DIRECTIONS = {
    **dict.fromkeys(("left", "west"), "_left"),
    **dict.fromkeys(("right", "east"), "_right"),
    **dict.fromkeys(("up", "north", "back"), "_up"),
    **dict.fromkeys(("down", "south", "front"), "_down"),
    "side": "",
}
_DIRECTION, _FILLER = "|".join(_DIRECTIONS), "(?:cycle|loop|anim|animation)?"


def tag_aliases(tags: Collection[str]) -> dict[str, str]:
    """For a standard tag that is missing, such as `walk_left`, the one that serves as it."""
    # All may start with the character's name, as in `hero_walk` and `hero/idle`.
    words = zip(*(re.findall(r"[^_/]*[_/]", tag) for tag in tags), strict=False)
    prefix = "".join(each[0] for each in takewhile(lambda each: len(set(each)) == 1, words))
    aliases: dict[str, str] = {}
    for pose, verbs in _VERBS.items():
        standard = [pose + each for each in ("", "_left", "_right", "_up", "_down")]
        if any(each in tags for each in standard):  # then `run` and `walk_back` are gestures
            found = {each: joined for each in standard if (joined := each.replace("_", "")) in tags}
        else:
            found = next(filter(None, (_spellings(pose, each, tags, prefix) for each in verbs)), {})
        aliases |= {name: tag for name, tag in found.items() if name not in tags}
    return aliases


def _spellings(pose: str, verb: str, tags: Collection[str], prefix: str) -> dict[str, str]:
    pattern = re.compile(rf"({_DIRECTION})?{verb}{_FILLER}({_DIRECTION})?{_FILLER}")
    found: dict[str, str] = {}
    for tag in tags:
        for name in (tag, tag.removeprefix(prefix), tag.rpartition("/")[2]):
            if match := pattern.fullmatch(re.sub(r"[\W_]", "", name)):
                found.setdefault(pose + _DIRECTIONS.get(match[1] or match[2], ""), tag)
                break
    return found
