"""Write the tower's pictures and mask: `python -m tools.art.lighthouse.tower [PICTURE ...]`."""

from functools import partial

import skia
from PIL import Image

from tools.art.lighthouse.furniture.lamps import candle_flame
from tools.art.lighthouse.furniture.lighting import cutout, lit
from tools.art.lighthouse.furniture.studio import Loops, Stills, write_pictures
from tools.art.lighthouse.output import save_mask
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
    walls.alpha_composite(cutout(air.lights, whole))
    return walls


def _banister(flight: Flight) -> Image.Image:
    return lit(partial(stairs.banister, flight=flight), light, stairs.extent(flight))


_STILLS: Stills = {
    "sky": partial(cutout, night.sky, (0, 0, 1280, 572)),
    "far_clouds": partial(cutout, night.far_clouds, (0, 0, 1280, 114)),
    "near_clouds": partial(cutout, night.near_clouds, (0, 0, 1280, 168)),
    "sea": partial(cutout, night.sea, (0, 0, 1280, 376)),
    "village": partial(cutout, night.village, (0, 0, 340, 440)),
    "walls": _walls,
    **{f"banister_{n}": partial(_banister, flight) for n, flight in enumerate(FLIGHTS, 1)},
    "can": partial(cutout, store.oil_can, (756, 1922, 106, 70)),
    "matches": partial(cutout, quarters.matches, (849, 938, 56, 50)),
}
_LOOPS: Loops = {"candle": candle_flame, "dust": air.dust, "moths": air.moths}


def main() -> None:
    write_pictures("tower", _STILLS, _LOOPS, room="walls")
    save_mask("tower", walkable, SIZE)


if __name__ == "__main__":
    main()
