"""Write the pictures and walk mask: `python -m tools.art.lighthouse.harbour [PICTURE ...]`."""

import sys
from collections.abc import Callable
from functools import partial

from PIL import Image

from tools.art.lighthouse.harbour import (
    bell,
    boats,
    downs,
    foreground,
    headland,
    life,
    machinery,
    pot,
    props,
    quay,
    quayside,
    sky,
    town,
)
from tools.art.lighthouse.harbour.fittings import street_lamp
from tools.art.lighthouse.harbour.layout import HEIGHT, WATERLINE, WIDTH
from tools.art.lighthouse.harbour.lighting import lamplit, reflected
from tools.art.lighthouse.harbour.stores import bollard
from tools.art.lighthouse.harbour.street import street
from tools.art.lighthouse.harbour.walk import walkable
from tools.art.lighthouse.press import (
    Crop,
    Job,
    cropped,
    cutout,
    idle,
    loop,
    picture,
    publish,
    save_mask,
    sheet,
)
from tools.art.raster import Drawing, grain, standing


def _afloat(drawing: Drawing, crop: Crop, shore: int) -> Image.Image:
    return reflected(cropped(drawing, crop), shore - crop[1], 1.5, 0.7)


def _street() -> Image.Image:
    crop = (20, 90, 2530, 500)
    houses = Image.alpha_composite(cropped(street, crop), cropped(quayside.street_furniture, crop))
    return lamplit(houses, crop[:2])


def _quayside() -> Image.Image:
    crop = (2590, 180, 2380, 390)
    return lamplit(cropped(quayside.quayside, crop), crop[:2])


def _quay() -> Image.Image:
    crop = (0, 510, WIDTH, HEIGHT - 510)
    stone = reflected(lamplit(cropped(quay.quay, crop), crop[:2]), WATERLINE - crop[1], 1, 0.85)
    return Image.alpha_composite(stone, cropped(quay.water, crop))


def _grained(paint: Callable[[], Image.Image], *, full_colour: bool = False) -> Job:
    return picture(lambda: grain(paint()), full_colour=full_colour)


def _prop(drawing: Drawing, size: tuple[int, int], margin: int) -> Job:
    return picture(partial(standing, drawing, size, margin))


_JOBS: dict[str, Job] = {
    "sky": _grained(partial(cropped, sky.sky, (0, 0, sky.SKY_WIDTH, HEIGHT)), full_colour=True),
    "high_clouds": _grained(partial(cropped, sky.high_clouds, (0, 60, sky.CLOUD_TILE, 184))),
    "low_clouds": _grained(partial(cropped, sky.low_clouds, (0, 226, sky.CLOUD_TILE, 106))),
    "islands": _grained(partial(cropped, sky.islands, (0, 324, 1980, 96))),
    "far_downs": _grained(partial(cropped, downs.far_downs, (0, 140, 1190, 268))),
    "downs": _grained(partial(cropped, downs.near_downs, (60, 196, 1280, 212))),
    "town": _grained(partial(_afloat, town.town, (120, 60, 1630, 420), town.TOWN_SHORE)),
    "headland": _grained(partial(_afloat, headland.headland, (-350, 84, 770, 436), headland.SHORE)),
    "back_streets": _grained(
        partial(_afloat, town.back_streets, (300, 220, 1720, 325), town.STREETS_SHORE)
    ),
    "street": _grained(_street, full_colour=True),
    "quayside": _grained(_quayside),
    "quay": _grained(_quay),
    "far_glints": cutout(
        partial(sky.glints, top=400, bottom=460, size=20), (0, 400, sky.GLINT_TILE, 60)
    ),
    "near_glints": cutout(
        partial(sky.glints, top=450, bottom=670, size=38), (0, 450, sky.GLINT_TILE, 220)
    ),
    "far_moorings": picture(
        partial(_afloat, boats.far_moorings, (70, 340, 2240, 140), boats.FAR_MOORINGS)
    ),
    "moorings": picture(
        partial(_afloat, boats.near_moorings, (2100, 460, 2030, 58), boats.NEAR_MOORINGS)
    ),
    "ripples": cutout(quay.ripples, (0, WATERLINE, sky.GLINT_TILE, HEIGHT - WATERLINE)),
    "piles": cutout(foreground.moorings, (0, 560, 6680, HEIGHT - 560)),
    "bunting": cutout(foreground.bunting, (0, 0, 4820, 150)),
    "rigging": cutout(foreground.rigging, (-156, 0, 400, HEIGHT)),
    "street_lamp": _prop(street_lamp, (80, 288), 14),
    "bollard": _prop(bollard, (56, 52), 6),
    "postbox": _prop(props.postbox, (80, 130), 6),
    "cask": _prop(props.cask, (150, 134), 6),
    "herring_barrel": _prop(props.herring_barrel, (100, 80), 6),
    "fish_boxes": _prop(props.fish_boxes, (104, 70), 6),
    "fishbone": _prop(props.fishbone, (100, 48), -62),
    "vinegar": _prop(props.vinegar, (56, 70), -54),
    "lobster_pot": sheet(pot.lobster_pot, once={"open"}),
    "bell": sheet(bell.bell, once={"ring"}),
    "lever": sheet(machinery.lever, once={"pulled"}),
    "bridge": sheet(machinery.bridge, once={"shut"}),
    "smoke": loop(life.smoke, (-70, -146, 140, 146), 20, 80),
    "halo": loop(life.halo, (-64, -64, 128, 128), 10, 110),
    "gull": idle(life.gull),
    "sign": loop(life.sign, (-50, -2, 100, 122), 20, 130),
    "lugger": idle(partial(life.bobbing, boats.lugger, 226)),
    "crabber": idle(partial(life.bobbing, boats.crabber, 164)),
    "smack": idle(partial(life.bobbing, boats.smack, 204)),
}


def main(names: list[str]) -> None:
    publish("harbour", _JOBS, names)
    save_mask("harbour", walkable, (WIDTH, HEIGHT))


if __name__ == "__main__":
    main(sys.argv[1:])
