"""Write the tower's pictures and mask: `python -m tools.art.lighthouse.tower [PICTURE ...]`."""

import sys
from functools import partial

import skia
from PIL import Image

from tools.art.lighthouse.furniture.lamps import candle_flame
from tools.art.lighthouse.furniture.lighting import lit, lit_prop, whole_room
from tools.art.lighthouse.press import Job, cropped, cutout, idle, loop, publish, save_mask
from tools.art.lighthouse.tower import air, night, quarters, shell, stairs, store
from tools.art.lighthouse.tower.keepsakes import keepsakes
from tools.art.lighthouse.tower.layout import FLIGHTS, SIZE, Flight, light, walkable


def _furnished(canvas: skia.Canvas) -> None:
    shell.whitewash(canvas)
    shell.windows(canvas)
    shell.floors(canvas)
    stairs.clockwork(canvas)
    store.store(canvas)
    quarters.kitchen(canvas)
    quarters.bedroom(canvas)
    quarters.landing(canvas)
    keepsakes(canvas)
    shell.cut_walls(canvas)
    shell.gallery(canvas)
    stairs.ladder(canvas)
    shell.footings(canvas)
    for flight in FLIGHTS:
        stairs.treads(canvas, flight)


def _walls() -> Image.Image:
    whole = (0, 0, *SIZE)
    walls = lit(_furnished, light, whole)
    walls.alpha_composite(cropped(air.lights, whole))
    return walls


def _banister(flight: Flight) -> Job:
    return lit_prop(partial(stairs.banister, flight=flight), light, stairs.extent(flight))


_JOBS: dict[str, Job] = {
    "sky": cutout(night.sky, (0, 0, 1280, 572)),
    "far_clouds": cutout(night.far_clouds, (0, 0, 1280, 114)),
    "near_clouds": cutout(night.near_clouds, (0, 0, 1280, 168)),
    "sea": cutout(night.sea, (0, 0, 1280, 376)),
    "village": cutout(night.village, (0, 0, 340, 440)),
    "walls": whole_room(_walls),
    **{f"banister_{n}": _banister(flight) for n, flight in enumerate(FLIGHTS, 1)},
    "can": cutout(store.oil_can, (756, 1922, 106, 70)),
    "matches": cutout(quarters.matches, (849, 938, 56, 50)),
    "candle": idle(candle_flame),
    "dust": loop(air.dust, (0, 0, 184, 170), 32, 110),
    "moths": idle(air.moths),
}


def main(names: list[str]) -> None:
    publish("tower", _JOBS, names)
    save_mask("tower", walkable, SIZE)


if __name__ == "__main__":
    main(sys.argv[1:])
