"""What is laid over the finished rooms: signposts, and hotspots on things drawn in the tiles."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tools.art.burrow.fittings import arrow
from tools.art.burrow.plan import (
    BUCKET_X,
    HOLE_X,
    LOWER,
    MIDDLE,
    TURF,
    UPPER,
    ZONES,
    Box,
    Thing,
)

# Where one can stand in each zone: the floor's height, its left and its right.
_FOOTINGS = {
    "meadow": [(TURF, 30, 1090)],
    "kitchen": [(UPPER, 48, 296)],
    "lane": [(UPPER, 344, 390), (UPPER, 464, 780)],
    "bedroom": [(MIDDLE, 104, 286)],
    "garden": [(MIDDLE, 344, 780)],
    "grotto": [(LOWER, 44, 296)],
    "lake": [(LOWER, 344, 388), (LOWER, 716, 780)],
    "shaft": [(UPPER, 826, 940), (MIDDLE, 826, 922), (LOWER, 826, 1036)],
}
_SLIVER = 5  # px: less of a find than this is not worth a hotspot


def _hotspot(name: str, box: Box, zone: str) -> Thing:
    """It is seen from its own zone, though the floor of another may be nearer."""
    left, top, width, height = box
    x, y = left + width // 2, top + height
    spots = [(min(max(x, first), last), floor) for floor, first, last in _FOOTINGS[zone]]
    stand, floor = min(spots, key=lambda spot: abs(spot[0] - x) + 2 * abs(spot[1] - y))
    if zone == "lake" and x > 480:  # in sight of the near shore
        stand = max(stand, 716)
    return Thing(name, (width, height), x, y, stand, floor=floor)


def finds(buried: Sequence[tuple[str, Box]]) -> Iterator[Thing]:
    """A hotspot on each find, cut in two where it lies across the edge of a zone."""
    counts: Counter[str] = Counter()
    for name, (x, y, width, height) in buried:
        for zone, (zone_x, zone_y, zone_width, zone_height) in ZONES.items():
            left, top = max(x, zone_x), max(y, zone_y)
            right = min(x + width, zone_x + zone_width)
            bottom = min(y + height, zone_y + zone_height)
            if min(right - left, bottom - top) >= _SLIVER:
                box = left, top, right - left, bottom - top
                yield _hotspot(name, box, zone).one_of(counts[name])
                counts[name] += 1


def scenery() -> list[Thing]:
    """The roofs also catch clicks that would otherwise send one to the floor above.

    They stop short of their zones' edges, or the next room would show their labels.
    """
    ropes = ((180, 200), (380, 150), (530, 80))  # the top and length of each stretch
    return [
        _hotspot("rafters", (2, 362, 316, 46), "bedroom"),
        _hotspot("ivy", (322, 362, 476, 46), "garden"),
        _hotspot("stalactites", (2, 542, 316, 42), "grotto").one_of(0),
        _hotspot("stalactites", (480, 542, 318, 32), "lake").one_of(1),
        _hotspot("stalactites", (322, 542, 156, 32), "lake").one_of(2),
        _hotspot("cavern", (480, 574, 200, 60), "lake").having(when="not bridged"),
        _hotspot("fish", (480, 666, 200, 54), "lake").having(when="lit"),
        _hotspot("root_in_well", (990, 280, 50, 76), "shaft").having(label="stray root"),
        *(
            _hotspot("well_rope", (BUCKET_X - 4, top, 8, length), "shaft").one_of(number)
            for number, (top, length) in enumerate(ropes)
        ),
    ]


def signposts() -> list[Thing]:
    def post(name: str, label: str, x: int, y: int, floor: int, *, left: bool = False) -> Thing:
        art = arrow().flipped() if left else arrow()
        stand = x + 12 if left else x - 12
        return Thing(name, art, x, y, stand, floor=floor).having(label=label)

    return [
        post("lane_to_kitchen", "to the kitchen", 331, 284, UPPER, left=True),
        post("lane_to_well", "to the well", 789, 284, UPPER),
        post("well_to_lane", "to Root Lane", 822, 284, UPPER, left=True),
        post("garden_to_well", "to the well", 789, 456, MIDDLE),
        post("garden_to_bedroom", "to Hazel's bedroom", 333, 462, MIDDLE, left=True).having(
            when="unbolted"
        ),
        post("lake_to_well", "to the well", 789, 608, LOWER),
        post("lake_to_grotto", "to the grotto", 331, 612, LOWER, left=True),
        post("grotto_to_lake", "to the lake", 309, 612, LOWER),
        Thing("stairs_down", (24, 38), HOLE_X, 358, HOLE_X, floor=UPPER).having(
            when="floor_dug", label="to Hazel's bedroom"
        ),
        Thing("stairs_up", (24, 98), HOLE_X, 460, HOLE_X, floor=MIDDLE).having(
            when="floor_dug", label="to the kitchen"
        ),
    ]
