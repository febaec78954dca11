"""Which frames each animation of a TexturePacker sheet plays."""

import re
from collections import defaultdict

from ...faults import Fault
from .document import (
    SheetAnimation,
    SheetAnimations,
    SheetDocument,
    check_frame_count,
    in_name_order,
)

_NUMBERED = re.compile(r"(?P<stem>.*?)[\s_./-]?(?P<number>\d{0,9})(\.[a-z]{3,4})?", re.I | re.S)


def is_texturepacker(sheet: SheetDocument) -> bool:
    """Or another packer of separate pictures. Aseprite gives every frame a duration."""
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
