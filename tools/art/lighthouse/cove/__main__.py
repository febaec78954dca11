"""Write the cove's pictures and walk mask: `python -m tools.art.lighthouse.cove [PICTURE ...]`."""

import sys

from tools.art.lighthouse.coast.finish import still
from tools.art.lighthouse.cove import agency, beach, cliffs, distance, props, shore_life, surf
from tools.art.lighthouse.cove.layout import HEIGHT, SIZE, WIDTH
from tools.art.lighthouse.cove.wreck import wreck
from tools.art.lighthouse.press import Job, loop, publish, save_mask
from tools.art.mask import clear_of
from tools.art.paths import oval, rounded

_JOBS: dict[str, Job] = {
    "sky": still(distance.sky, (0, 0, distance.SKY_WIDTH, HEIGHT), 0.6, full_colour=True),
    "sun_path": loop(distance.sun_path, (810, 336, 280, 124), 14, 110),
    "clouds": still(distance.clouds, (0, 30, 1860, 190), 0.9),
    "isles": still(distance.isles, (0, 246, 1480, 102), 0.9),
    "stacks": still(distance.stacks, (310, 120, 1360, 400)),
    "reef": still(distance.reef, (280, 376, 1420, 90)),
    "surf": loop(surf.surf, (0, 430, surf.SPAN, 96), 48, 125, columns=2),
    "beach": still(beach.beach, (0, 440, WIDTH, 280)),
    "west_cliff": still(cliffs.west_cliff, (0, 0, 310, 630)),
    "east_cliff": still(cliffs.east_cliff, (2000, 0, 560, 640)),
    "agency": still(agency.agency, (0, 380, 580, 340)),
    "foreground": still(beach.foreground, (0, 520, 2944, 200)),
    "pool_life": loop(agency.pool_life, (150, 590, 300, 80), 16, 130),
    "wreck": still(wreck, (-380, -290, 760, 300)),
    "stone": still(props.stone, (-50, -46, 100, 46)),
    "oar": still(props.oar, (-100, -54, 200, 54)),
    "bottle": loop(props.bottle, (-54, -72, 108, 72), 24, 90),
    "sandcastle": still(props.sandcastle, (-96, -116, 192, 116)),
    "boulders": still(props.boulders, (-84, -82, 168, 82)),
    "sandpipers": loop(shore_life.sandpipers, (-72, -54, 144, 54), 24, 90),
    "terns": loop(shore_life.terns, (-64, -84, 128, 84), 10, 70),
}

_SAND = rounded(
    [(530, 700), (520, 560), (700, 534), (1100, 530), (1700, 528), (2010, 540), (2100, 578),
     (2250, 592), (2290, 570), (2370, 584), (2400, 630), (2500, 640), (2490, 700)],
    0.12,
)  # fmt: skip
_FOOTPRINTS = [
    oval(1400, 590, 290, 24),
    oval(1830, 600, 70, 16),
    oval(1090, 682, 66, 20),
    oval(570, 622, 80, 20),
]


def main(names: list[str]) -> None:
    publish("cove", _JOBS, names)
    save_mask("cove", clear_of(_SAND, _FOOTPRINTS), SIZE)


if __name__ == "__main__":
    main(sys.argv[1:])
