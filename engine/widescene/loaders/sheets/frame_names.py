"""Reads the tag, layer and number out of the names that Aseprite gives to frames.

A name follows the export's Item Filename. The default gives `hero (hat) #walk 3.aseprite`, with
the layer only for Split Layers and the tag only for Split Tags, but any template is possible.
"""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

_NUMBER = re.compile(r"([0-9]{1,9})")
_DEFAULT = re.compile(
    r".*?(?: \((?P<layer>.*)\))?(?: #(?P<tag>.*?))?(?: (?P<number>0|[1-9][0-9]*))?\.ase(?:prite)?"
)


class FrameName(NamedTuple):
    stem: str  # what is left without the tag and the number
    tag: str | None
    number: int | None


def parse_names(names: Sequence[str], tags: Collection[str] = ()) -> list[FrameName]:
    """Finds one of `tags` in each name, and then the number that counts the frames."""
    longest_first = sorted(filter(None, tags), key=len, reverse=True)
    untagged = [_without_tag(name, longest_first) for name in names]
    parts = [_NUMBER.split(rest) for rest, _ in untagged]  # numbers are at the odd places
    # A number that starts every name, and is never its last, belongs to the title.
    while max(map(len, parts)) > 3 and len({tuple(each[:2]) for each in parts}) == 1:
        parts = [["".join(each[:3]), *each[3:]] for each in parts]

    def changes(place: int) -> int:
        return sum(a != b for a, b in pairwise(each[place] for each in parts if len(each) > -place))

    # A title, a layer or a duration may have digits too, but the frame's number changes most.
    place = max((-2, -4, -6), key=changes)
    result = []
    for pieces, (_, tag) in zip(parts, untagged, strict=True):
        number = int(pieces.pop(place)) if len(pieces) > -place else None
        result.append(FrameName("".join(pieces).replace(" .", "."), tag, number))
    return result


def has_default_number(name: str) -> bool:
    """Whether it looks like the default template's, whose numbers start at 0."""
    return bool((found := _DEFAULT.fullmatch(name)) and found["number"])


def layers_in(names: Sequence[str], listed: Collection[str]) -> set[str]:
    """The layers that the names mention. `listed` are those that the sheet's `meta` has."""
    found = {match["layer"] for name in names if (match := _DEFAULT.fullmatch(name))}
    longest_first = sorted((each for each in listed if not each.isdigit()), key=len, reverse=True)
    mentioned = {next((each for each in longest_first if each in name), None) for name in names}
    return max(set(filter(None, found)), set(filter(None, mentioned)), key=len)


def _without_tag(name: str, longest_first: Sequence[str]) -> tuple[str, str | None]:
    """The title may hold a tag's name too, so prefer the one after a `#`, then the last."""
    if (default := _DEFAULT.fullmatch(name)) and default["tag"]:
        for end in (default.end("tag"), default.end("number")):  # the tag may be `pose 2`
            if (tag := name[default.start("tag") : end]) in longest_first:
                return name[: default.start("tag")] + name[end:], tag
    present = [each for each in longest_first if each in name]
    for tag in present:
        if f"#{tag}" in name:
            return name.replace(f"#{tag}", "#", 1), tag
    title = name.removesuffix(".aseprite").removesuffix(".ase")
    lone_number = len(_NUMBER.findall(title)) < 2  # is the frame's, even if a tag has that name
    present = [each for each in present if each in title and not (each.isdigit() and lone_number)]
    if tag := max(present, key=lambda each: _rank(title, each), default=""):
        start = title.find(tag) if tag.isdigit() else title.rfind(tag)
        return name[:start] + name[start + len(tag) :], tag
    return name, None


def _rank(title: str, tag: str) -> int:
    """A tag that is a number could be the frame's number, so the first such wins."""
    return -title.find(tag) if tag.isdigit() else title.rfind(tag) + len(tag)
