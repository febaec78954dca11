"""Write the pictures and walk mask: `python -m tools.art.lighthouse.headland [PICTURE ...]`."""

import sys

from tools.art.lighthouse.coast.finish import change, still
from tools.art.lighthouse.headland import distance, garden, ground, plants, tower
from tools.art.lighthouse.headland.cottage import cottage
from tools.art.lighthouse.headland.harbour import harbour
from tools.art.lighthouse.headland.layout import SIZE, WIDTH
from tools.art.lighthouse.press import Job, loop, publish, save_mask
from tools.art.mask import clear_of
from tools.art.paths import oval, rounded

_JOBS: dict[str, Job] = {
    "sky": still(distance.sky, (0, 0, distance.SKY_WIDTH, 560), 0.6, full_colour=True),
    "shooting_star": change(distance.shooting_star, (-6, -6, 184, 78), "fall", 12),
    "moon_path": loop(distance.moon_path, (410, 364, 300, 180), 14, 120),
    "night_boat": loop(distance.night_boat, (-44, -54, 88, 54), 16, 140),
    "clouds": still(distance.clouds, (0, 30, 1920, 220), 0.9),
    "dentures": still(distance.dentures, (-150, -84, 300, 124)),
    "breakers": loop(distance.breakers, (-150, -56, 300, 82), 24, 120),
    "harbour": still(harbour, (0, 280, 570, 280), 0.9),
    "ground": still(ground.ground, (0, 310, WIDTH, 410)),
    "cottage": still(cottage, (-300, -310, 520, 340)),
    "tower": still(tower.tower, (-330, -548, 560, 590)),
    "foreground": still(ground.foreground, (0, 530, 2944, 190)),
    "hawthorn": still(plants.hawthorn, (-290, -370, 580, 370)),
    "gorse": still(plants.gorse_bush, (-110, -100, 220, 100)),
    "pinks": loop(plants.pinks, (-56, -78, 112, 78), 12, 110),
    "grass": loop(plants.waving_grass, (-70, -76, 140, 76), 16, 90),
    "fireflies": loop(plants.fireflies, (-116, -116, 232, 116), 40, 110),
    "moths": loop(plants.moths, (-46, -72, 92, 72), 32, 60),
    "washing_line": still(garden.washing_line, (1270, 340, 410, 234)),
    "long_johns": loop(garden.long_johns, (1324, 352, 210, 190), 16, 70),
    "towel": loop(garden.towel, (1526, 368, 110, 128), 14, 65),
    "potato_patch": change(garden.potato_patch, (-146, -114, 292, 114), "dug", 1),
    "door": change(tower.door, (-104, -194, 208, 262), "open", 9),
}

_TURF = rounded(
    [(60, 700), (70, 610), (110, 566), (180, 570), (260, 580), (700, 572), (900, 562), (1150, 552),
     (1300, 574), (1700, 570), (2050, 562), (2160, 580), (2230, 566), (2350, 566), (2460, 596),
     (2480, 700)],
    0.12,
)  # fmt: skip
_FOOTPRINTS = [
    oval(1034, 590, 60, 14),
    oval(800, 590, 100, 18),
    oval(1860, 656, 146, 32),
    oval(1480, 684, 76, 18),
]


def main(names: list[str]) -> None:
    publish("headland", _JOBS, names)
    save_mask("headland", clear_of(_TURF, _FOOTPRINTS), SIZE)


if __name__ == "__main__":
    main(sys.argv[1:])
