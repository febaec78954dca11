"""Works out which frames each animation of an Aseprite or TexturePacker sheet plays.

TexturePacker lists its animations, or else they are grouped by frame name.

Aseprite is harder. A tag's `from` and `to` are frame numbers in the original sprite. Several export
options drop or repeat frames without updating those numbers, and only the frames' names reveal it.
So `aseprite_animations` tries each way of matching numbers to frames in turn, and refuses a sheet
whose names fit none of them.

A frame's name follows the export's Item Filename template. The default one gives `hero (hat) #walk
3.aseprite`, with the layer only for Split Layers and the tag only for Split Tags, but any template
is possible.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...faults import Fault
from .document import (
    SheetAnimation,
    SheetAnimations,
    SheetDocument,
    SheetTag,
    check_frame_count,
    in_name_order,
)

_NUMBER = re.compile(r"([0-9]{1,9})")
_DEFAULT_NAME = re.compile(
    r".*?(?: \((?P<layer>.*)\))?(?: #(?P<tag>.*?))?(?: (?P<number>0|[1-9][0-9]*))?\.ase(?:prite)?"
)

Positions = dict[int, int]
"""For each frame number of the sprite, its position in the sheet."""

_RENUMBERS_TAGS = re.compile(r"1\.(1|2\.([12]?\d|3[0-4]))\b")
"""Before 1.2.35, Ignore Empty moved the tags to count the sheet's frames."""

_NUMBERED = re.compile(r"(?P<stem>.*?)[\s_./-]?(?P<number>\d{0,9})(\.[a-z]{3,4})?", re.I | re.S)


class FrameName(NamedTuple):
    stem: str  # what is left without the tag and the number
    tag: str | None
    number: int | None


def parse_names(names: Sequence[str], tags: Collection[str] = ()) -> list[FrameName]:
    """Split each frame name into its stem, its tag (one of `tags`) and its frame number."""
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
    return bool((found := _DEFAULT_NAME.fullmatch(name)) and found["number"])


def layers_in(names: Sequence[str], listed: Collection[str]) -> set[str]:
    """The layers that the names mention. `listed` are those that the sheet's `meta` has."""
    found = {match["layer"] for name in names if (match := _DEFAULT_NAME.fullmatch(name))}
    longest_first = sorted((each for each in listed if not each.isdigit()), key=len, reverse=True)
    mentioned = {next((each for each in longest_first if each in name), None) for name in names}
    return max(set(filter(None, found)), set(filter(None, mentioned)), key=len)


def _without_tag(name: str, longest_first: Sequence[str]) -> tuple[str, str | None]:
    """A name with its tag removed, and the tag.

    The sprite's title may contain a tag's name too, so prefer a match after `#`, then the last one.
    """
    if (default := _DEFAULT_NAME.fullmatch(name)) and default["tag"]:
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
    """Later matches rank higher. For numeric tags earlier ones do, as the frame number is last."""
    return -title.find(tag) if tag.isdigit() else title.rfind(tag) + len(tag)


def aseprite_animations(sheet: SheetDocument) -> SheetAnimations:
    tags = sheet.meta.frame_tags
    check_tags(tags)
    names = [each.filename for each in sheet.frames]
    tag_names = {each.name for each in tags}
    layers = layers_in(names, {each.name for each in sheet.meta.layers} - tag_names)
    if len(layers) > 1:
        raise Fault("the sheet has each layer as frames of its own; export without Split Layers")
    tagged = parse_names(names, tag_names)
    plain = parse_names(names, [each for each in tag_names if not each.isdigit()])
    if not tags:
        return SheetAnimations({}, _untagged(sheet, plain))
    positions = (
        _by_tag_name(tags, tagged) or _by_number(sheet, plain) or _by_position(sheet, tagged)
    )
    exported = [tag for tag in tags if all(number in positions for number in tag.numbers)]
    return SheetAnimations(
        {tag.name: tag_animation(tag, positions) for tag in exported},
        [positions[number] for number in sorted(positions)],
    )


def check_tags(tags: list[SheetTag]) -> None:
    for tag in tags:
        if not 0 <= tag.first <= tag.last:
            raise Fault(f"the tag {tag.name!r} runs from frame {tag.first} to {tag.last}")
    check_frame_count(sum((tag.last - tag.first + 1) * (tag.repeat or 1) for tag in tags))


def _untagged(sheet: SheetDocument, names: list[FrameName]) -> list[int]:
    """The frame order of a sheet with no tags. Its frames must form one unbroken sequence."""
    order = in_name_order(sheet)
    if "aseprite" in sheet.meta.app.lower() or has_default_number(sheet.frames[0].filename):
        numbers = [names[position].number for position in order]
        if len({each.stem for each in names}) > 1 and len(set(numbers)) < len(numbers):
            raise Fault(
                "the sheet has several sets of frames and no tags; export one sprite, "
                "with Tags ticked and without Split Layers"
            )
        if (
            None not in numbers
            and len(set(numbers)) > 1
            and not _is_consecutive(_sorted_numbers(names))
        ):
            raise Fault(
                "the frames' numbers skip or repeat; export without Ignore Empty, "
                "Split Layers or Split Tags"
            )
    return order


def _by_tag_name(tags: list[SheetTag], names: list[FrameName]) -> Positions | None:
    """Match frames by the tag in every name, as Split Tags or an export of one tag writes."""
    groups: dict[str | None, list[int]] = defaultdict(list)
    for position, name in enumerate(names):
        groups[name.tag].append(position)
    if None in groups or len({each.stem for each in names}) > 1:
        return None
    positions: Positions = {}
    for tag in (each for each in tags if each.name in groups):
        group = sorted(groups[tag.name], key=lambda position: names[position].number or 0)
        numbers = _sorted_numbers([names[position] for position in group])
        if len(group) != len(tag.numbers) or not _is_consecutive(numbers):
            return None
        positions.update(zip(tag.numbers, group, strict=True))
    return positions if len(groups) == 1 or _first_missing(tags, positions) is None else None


def _by_number(sheet: SheetDocument, names: list[FrameName]) -> Positions | None:
    """Match frames by the sprite frame number in every name, as the default template writes."""
    tags = sheet.meta.frame_tags
    numbers = [each.number for each in names if each.number is not None]
    if len(set(numbers)) < len(names) or not (sheet.is_hash or numbers == sorted(numbers)):
        return None
    if len({each.stem for each in names}) > 1 and not _is_consecutive(sorted(numbers)):
        return None  # these may be the numbers of anything
    lowest, end = min(numbers), max(tag.last for tag in tags) + 1
    if _RENUMBERS_TAGS.match(str(sheet.meta.version)) and end <= len(names):
        return dict(enumerate(sorted(range(len(numbers)), key=numbers.__getitem__)))
    # A lowest number of 1 comes from {frame1}, or from Ignore Empty and an empty first frame.
    starts = [1] if lowest == 1 and not has_default_number(sheet.frames[0].filename) else [0]
    if end == len(names) and _is_consecutive(sorted(numbers)):
        starts.append(lowest)
    for start in starts:
        positions = {number - start: position for position, number in enumerate(numbers)}
        if _first_missing(tags, positions) is None and _tags_fit(tags, names, positions):
            return positions
    present = {number - starts[0]: position for position, number in enumerate(numbers)}
    if len({(each.stem, each.tag) for each in names}) == 1:
        raise _missing_frames(tags, present)
    return None


def _by_position(sheet: SheetDocument, names: list[FrameName]) -> Positions:
    """Assume that the sheet has the whole sprite in order. Raises if the names contradict that."""
    tags = sheet.meta.frame_tags
    positions = {position: position for position in range(len(names))}
    if _first_missing(tags, positions) is not None:
        raise _missing_frames(tags, positions)
    if not (_tags_fit(tags, names, positions) and _numbers_fit(tags, names)):
        raise Fault(
            "the frames' names do not match the tags; export one sprite with the default Item "
            "Filename, and without Split Layers, Split Tags or Ignore Empty"
        )
    return positions


def _tags_fit(tags: list[SheetTag], names: list[FrameName], positions: Positions) -> bool:
    """Whether each frame named after a tag lies in that tag. A word in every name is the title."""
    within = {(tag.name, positions[number]) for tag in tags for number in tag.numbers}
    return len({each.tag for each in names}) == 1 or all(
        (name.tag, position) in within
        for position, name in enumerate(names)
        if name.tag and not name.tag.isdigit()
    )


def _numbers_fit(tags: list[SheetTag], names: list[FrameName]) -> bool:
    """Whether the names' numbers count from the sprite's start or, like {tagframe}, a tag's."""
    numbers = _sorted_numbers(names)
    if len({each.stem for each in names}) > 1:
        # Layers and separate sprites each count from 0, and the tags fit within one of them.
        end = max(tag.last for tag in tags)
        return len(set(names)) == len(names) and not (numbers and end <= numbers[-1])
    if not numbers or (len(set(names)) == 1 and numbers[0]):  # none, or only the title's
        return True
    expected: dict[int, set[int]] = defaultdict(set)
    for tag in tags:
        for number in tag.numbers:
            expected[number].add(number - tag.first)
    counted = [(each.number or 0) - numbers[0] for each in names]
    return counted == list(range(len(names))) or all(
        number in expected.get(position, {position}) for position, number in enumerate(counted)
    )


def _sorted_numbers(names: list[FrameName]) -> list[int]:
    return sorted(each.number for each in names if each.number is not None)


def _is_consecutive(numbers: list[int]) -> bool:
    return all(b == a + 1 for a, b in pairwise(numbers))


def _first_missing(tags: list[SheetTag], positions: Positions) -> SheetTag | None:
    return next((tag for tag in tags for n in tag.numbers if n not in positions), None)


def _missing_frames(tags: list[SheetTag], positions: Positions) -> Fault:
    tag = _first_missing(tags, positions)
    assert tag
    return Fault(
        f"the tag {tag.name!r} runs from frame {tag.first} to {tag.last}, and the sheet lacks some "
        'of those; export with Frames set to "All frames", and without Ignore Empty or Split Tags'
    )


def tag_animation(tag: SheetTag, positions: Positions) -> SheetAnimation:
    return SheetAnimation([positions[n] for n in _playback_order(tag)], not tag.repeat)


def _playback_order(tag: SheetTag) -> list[int]:
    """A tag's frame numbers in playing order, with its direction and repeats applied."""
    numbers = list(tag.numbers)
    if tag.direction.endswith("reverse"):
        numbers.reverse()
    if not tag.direction.startswith("pingpong"):
        return numbers * max(1, tag.repeat)
    there_and_back = numbers + numbers[-2:0:-1]
    if not tag.repeat:
        return there_and_back
    # Aseprite counts each way as one repeat.
    return (there_and_back * tag.repeat)[: 1 + (len(numbers) - 1) * tag.repeat]


def is_texturepacker(sheet: SheetDocument) -> bool:
    """Whether it is from TexturePacker or a similar tool. Aseprite gives every frame a duration."""
    timed = any(each.duration for each in sheet.frames)
    return not sheet.meta.frame_tags and (bool(sheet.animations) or not timed)


def texturepacker_animations(sheet: SheetDocument) -> SheetAnimations:
    """Its `animations`, then other frames by name: `walk_1.png` and `walk_2.png` are `walk`."""
    if any(each.triangles for each in sheet.frames):
        raise Fault("the frames are polygons; publish with a Trim Mode other than Polygon")
    check_frame_count(sum(map(len, sheet.animations.values())))
    positions = {each.filename: n for n, each in enumerate(sheet.frames)}
    listed = {}
    for tag, names in sheet.animations.items():
        if missing := [name for name in names if name not in positions]:
            raise Fault(
                f"the animation {tag!r} has the frame {missing[0]!r}, which is not in this sheet; "
                "publish without Multipack"
            )
        if names:
            listed[tag] = SheetAnimation([positions[name] for name in names])

    used = {position for each in listed.values() for position in each.positions}
    groups: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for position, frame in enumerate(sheet.frames):
        if position not in used and (name := _NUMBERED.fullmatch(frame.filename)):
            groups[name["stem"]].append((int(name["number"] or 0), position))
    if not listed and len(groups) == 1:
        return SheetAnimations({}, in_name_order(sheet))
    named = {stem: SheetAnimation([n for _, n in sorted(group)]) for stem, group in groups.items()}
    return SheetAnimations(named | listed, in_name_order(sheet))
