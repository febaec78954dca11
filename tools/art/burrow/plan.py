"""Where the rooms are, and what a room's file hands to the map. All is in map pixels."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cache

import numpy as np

from tools.art.burrow import fields
from tools.art.burrow.fields import Mask
from tools.art.burrow.pixels import Art

TILE = 8
WIDTH, HEIGHT = 1120, 720
# Terrain changes in the middle of a tile, so each floor is half a tile off the grid.
TURF, UPPER, MIDDLE, LOWER = 148, 316, 500, 644
WATERLINE = 648
HOLE_X, LADDER_X, ROPE_LADDER_X, BUCKET_X = 140, 908, 948, 972

Box = tuple[int, int, int, int]
ZONES: dict[str, Box] = {
    "meadow": (0, 0, WIDTH, 180),
    "kitchen": (0, 180, 320, 180),
    "lane": (320, 180, 480, 180),
    "bedroom": (0, 360, 320, 180),
    "garden": (320, 360, 480, 180),
    "grotto": (0, 540, 320, 180),
    "lake": (320, 540, 480, 180),
    "shaft": (800, 180, 320, 540),
}

# The outline of each cave, as x y x y..., by the floor that cuts it off.
_CAVES = {
    UPPER: """
        22 322 16 290 22 256 48 224 100 208 170 204 240 210 286 232 302 266 330 270 340 320 170
        324,
        310 320 326 268 364 250 420 262 460 244 520 226 590 222 660 234 720 242 780 256 830 268
        900 262 910 320
    """,
    MIDDLE: """
        26 506 18 480 22 446 48 408 104 392 170 390 236 402 276 430 292 456 330 456 336 504 170
        508,
        314 504 326 446 360 410 420 390 480 396 540 380 620 382 690 398 750 408 790 440 830 452
        900 448 910 504
    """,
    LOWER: """
        24 652 14 628 20 602 44 570 100 556 170 552 236 562 286 584 320 600 350 596 360 650 180
        654,
        330 650 340 596 384 568 450 556 520 552 600 554 680 560 750 576 800 596 850 598 900 590
        910 650,
        880 660 876 560 884 480 874 400 882 320 888 262 924 232 960 226 1000 232 1030 262 1038
        340 1030 420 1040 500 1052 580 1066 620 1060 660
    """,
}
_LAKE_BED = (398, 630, 398, 680, 424, 706, 680, 706, 706, 684, 706, 630)


@dataclass(frozen=True)
class Thing:
    """An object on the map, by its bottom centre. With no name it is scenery."""

    name: str
    looks: Art | Sequence[Art] | tuple[int, int]  # a picture, an animation, or a hotspot's size
    x: int
    y: int
    stand: int | None = None  # the x at which one stands, on the room's floor
    _: KW_ONLY
    kind: str = "Prop"
    beat: int = 160  # ms for each frame
    floor: int | None = None  # if it is not the room's
    shadow: bool = True
    properties: dict[str, str | int] = field(default_factory=dict)

    @property
    def frames(self) -> list[Art]:
        looks = [self.looks] if isinstance(self.looks, Art) else self.looks
        return [each for each in looks if isinstance(each, Art)]

    @property
    def size(self) -> tuple[int, int]:
        match self.looks:
            case (int(width), int(height)):
                return width, height
        return self.frames[0].size

    def one_of(self, number: int) -> "Thing":
        """One of several that are alike: each has a name of its own, and they share a label."""
        label = {"label": self.name.replace("_", " ")}
        return replace(self, name=f"{self.name}_{number}", properties=self.properties | label)

    def having(self, **properties: str | int) -> "Thing":
        self.properties.update(properties)
        return self


@dataclass(frozen=True)
class Room:
    name: str
    floor: int
    backdrop: Art | None
    things: Sequence[Thing]


@cache
def solid_corners() -> Mask:
    """For each corner of the tile grid, whether it is in the earth."""
    plan = Art(WIDTH + 1, HEIGHT + 1)
    hollow = plan.box(0, 0, WIDTH + 1, TURF) | plan.box(936, 0, 52, 260)
    hollow |= plan.polygon(_LAKE_BED)
    for floor, caves in _CAVES.items():
        for outline in caves.split(","):
            hollow |= plan.blob([*map(int, outline.split())]) & plan.box(0, 0, WIDTH, floor)
    return ~hollow[::TILE, ::TILE]


@cache
def _nearness() -> fields.Field:
    corners = np.kron(solid_corners(), np.ones((TILE, TILE), bool))
    earth = corners[TILE // 2 :, TILE // 2 :][:HEIGHT, :WIDTH]
    return fields.blurred(earth, 60)


def gloom(zone: str) -> fields.Field:
    """From 0 in the open to 1 against the earth, for the shade round a room's edge."""
    x, y, width, height = ZONES[zone]
    return np.minimum(1, 2 * _nearness()[y : y + height, x : x + width])
