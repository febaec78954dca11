"""Write the cove's pictures and walk mask: `python -m tools.art.lighthouse.cove [PICTURE ...]`."""

from tools.art.lighthouse.coast.plates import Loop, Plate, Still, write_plates
from tools.art.lighthouse.cove import agency, beach, cliffs, distance, props, shore_life, surf
from tools.art.lighthouse.cove.layout import HEIGHT, SIZE, WIDTH
from tools.art.lighthouse.cove.wreck import wreck
from tools.art.lighthouse.output import save_mask
from tools.art.paths import oval, rounded

_PLATES: dict[str, Plate] = {
    "sky": Still(distance.sky, (0, 0, distance.SKY_WIDTH, HEIGHT), 0.6, full_colour=True),
    "sun_path": Loop(distance.sun_path, (810, 336, 280, 124), 14, 110),
    "clouds": Still(distance.clouds, (0, 30, 1860, 190), 0.9),
    "isles": Still(distance.isles, (0, 246, 1480, 102), 0.9),
    "stacks": Still(distance.stacks, (310, 120, 1360, 400)),
    "reef": Still(distance.reef, (280, 376, 1420, 90)),
    "surf": Loop(surf.surf, (0, 430, surf.SPAN, 96), 48, 125),
    "beach": Still(beach.beach, (0, 440, WIDTH, 280)),
    "west_cliff": Still(cliffs.west_cliff, (0, 0, 310, 630)),
    "east_cliff": Still(cliffs.east_cliff, (2000, 0, 560, 640)),
    "agency": Still(agency.agency, (0, 380, 580, 340)),
    "foreground": Still(beach.foreground, (0, 520, 2944, 200)),
    "pool_life": Loop(agency.pool_life, (150, 590, 300, 80), 16, 130),
    "wreck": Still(wreck, (-380, -290, 760, 300)),
    "stone": Still(props.stone, (-50, -46, 100, 46)),
    "oar": Still(props.oar, (-100, -54, 200, 54)),
    "bottle": Loop(props.bottle, (-54, -72, 108, 72), 24, 90),
    "sandcastle": Still(props.sandcastle, (-96, -116, 192, 116)),
    "boulders": Still(props.boulders, (-84, -82, 168, 82)),
    "sandpipers": Loop(shore_life.sandpipers, (-72, -54, 144, 54), 24, 90),
    "terns": Loop(shore_life.terns, (-64, -84, 128, 84), 10, 70),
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


def _walkable(x: float, y: float) -> bool:
    return _SAND.contains(x, y) and not any(each.contains(x, y) for each in _FOOTPRINTS)


def main() -> None:
    write_plates("cove", _PLATES)
    save_mask("cove", _walkable, SIZE)


if __name__ == "__main__":
    main()
