"""Maps the names that artists give their tags, such as `Running NE`, to the standard ones."""

import re
from collections.abc import Collection, Mapping
from itertools import product, takewhile

DIAGONALS = ("up_left", "up_right", "down_left", "down_right")
DIRECTIONS = (*DIAGONALS, "left", "right", "up", "down")
"""What a standard tag may end in."""

# In order of preference.
_POSE_SYNONYMS = {
    "idle": ("idle", "idling", "standing"),
    "walk": ("walk", "walking", "run", "running"),
    "run": ("run", "running"),
    "talk": ("talk", "talking", "speak", "speaking"),
}
_FILLER_PATTERN = "(?:cycle|loop|anim|animation)?"


def _spellings(up: str, down: str, left: str, right: str) -> dict[str, str]:
    """The direction that each of four words means, and each pair of them."""
    vertical, horizontal = {up: "up", down: "down"}, {left: "left", right: "right"}
    found = vertical | horizontal
    for y, x in product(vertical, horizontal):
        for pair in (y + x, f"{y}_{x}", x + y, f"{x}_{y}"):
            found[pair] = f"{vertical[y]}_{horizontal[x]}"
    return found


_PLAIN = _spellings("up", "down", "left", "right")
_COMPASS = _spellings("north", "south", "west", "east")
_VIEWS = _spellings("back", "front", "left", "right")
_LETTERS = {
    **{"n": "up", "s": "down", "w": "left", "e": "right"},
    **{"nw": "up_left", "ne": "up_right", "sw": "down_left", "se": "down_right"},
}


def tag_aliases(tags: Collection[str]) -> dict[str, str]:
    """Map each missing standard tag, such as `walk_left`, to the sheet's own name for it."""
    # The tags may share a prefix, such as the character's name in `hero_walk` or `hero/idle`.
    words = zip(*(re.findall(r"[^_/]*[_/]", tag) for tag in tags), strict=False)
    prefix = "".join(each[0] for each in takewhile(lambda each: len(set(each)) == 1, words))
    in_use = _spellings_in_use(tags)
    aliases = _with_standard_directions(tags, in_use)
    directions = {**_PLAIN, **_COMPASS, **_VIEWS, "side": "", **in_use}
    for pose, synonyms in _POSE_SYNONYMS.items():
        standard = [pose, *(f"{pose}_{each}" for each in DIRECTIONS)]
        if any(each in tags for each in standard):
            # The sheet uses standard names, so `run` or `walk_back` is an animation of its own.
            found = {each: joined for each in standard if (joined := each.replace("_", "")) in tags}
        else:
            matches = (_match_tags(pose, each, tags, prefix, directions) for each in synonyms)
            found = next(filter(None, matches), {})
        aliases |= found
    return {name: tag for name, tag in aliases.items() if name not in tags}


def _spellings_in_use(tags: Collection[str]) -> dict[str, str]:
    """A sheet with `walk_ne` means a direction by `wave_e`, which another sheet may not."""
    found: dict[str, str] = {}
    for spellings in (_PLAIN, _COMPASS, _LETTERS):
        endings = tuple(f"_{word}" for word, meant in spellings.items() if meant in DIAGONALS)
        if any(each.endswith(endings) for each in tags):
            found |= spellings
    return found


def _with_standard_directions(
    tags: Collection[str], spellings: Mapping[str, str]
) -> dict[str, str]:
    """For a tag of any pose that ends in a direction, the same with the standard word for it."""
    found: dict[str, str] = {}
    longest_first = sorted(spellings, key=len, reverse=True)
    for tag in tags:
        if word := next((each for each in longest_first if tag.endswith(f"_{each}")), None):
            found.setdefault(tag.removesuffix(word) + spellings[word], tag)
    return found


def _match_tags(
    pose: str, synonym: str, tags: Collection[str], prefix: str, directions: Mapping[str, str]
) -> dict[str, str]:
    """Map the standard tags of a pose to the tags that spell `synonym`, with any direction."""
    if not any(synonym in re.sub(r"[\W_]", "", each) for each in tags):
        return {}  # the pattern is slow to compile, which a browser's start would feel
    direction = f"({'|'.join(directions)})?"
    pattern = re.compile(direction + synonym + _FILLER_PATTERN + direction + _FILLER_PATTERN)
    found: dict[str, str] = {}
    for tag in tags:
        for name in (tag, tag.removeprefix(prefix), tag.rpartition("/")[2]):
            if match := pattern.fullmatch(re.sub(r"[\W_]", "", name)):
                meant = directions.get(match[1] or match[2])
                found.setdefault(f"{pose}_{meant}" if meant else pose, tag)
                break
    return found
