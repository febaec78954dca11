"""Write the harbour's pictures, or only those that are named, and its walk mask."""

import sys
from collections.abc import Callable
from functools import partial

from PIL import Image

from tools.art.indexed import indexed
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
from tools.art.lighthouse.output import asset, save, save_mask
from tools.art.raster import Drawing, grain, render, standing
from tools.art.sheet import Frame, write_sheet

Bounds = tuple[int, int, int, int]  # left, top, right, bottom; where the drawing is cropped


def _plain(drawing: Drawing, bounds: Bounds) -> Image.Image:
    left, top, right, bottom = bounds
    return render(drawing, (right - left, bottom - top), (-left, -top))


def _afloat(drawing: Drawing, bounds: Bounds, shore: int) -> Image.Image:
    return reflected(_plain(drawing, bounds), shore - bounds[1], 1.5, 0.7)


def _street() -> Image.Image:
    bounds = (20, 90, 2550, 590)
    houses = Image.alpha_composite(
        _plain(street, bounds), _plain(quayside.street_furniture, bounds)
    )
    return lamplit(houses, bounds[:2])


def _quayside() -> Image.Image:
    bounds = (2590, 180, 4970, 570)
    return lamplit(_plain(quayside.quayside, bounds), bounds[:2])


def _quay() -> Image.Image:
    bounds = (0, 510, WIDTH, HEIGHT)
    stone = reflected(
        lamplit(_plain(quay.quay, bounds), bounds[:2]), WATERLINE - bounds[1], 1, 0.85
    )
    return Image.alpha_composite(stone, _plain(quay.water, bounds))


_GRAINED: dict[str, Callable[[], Image.Image]] = {
    "sky": partial(_plain, sky.sky, (0, 0, sky.SKY_WIDTH, HEIGHT)),
    "high_clouds": partial(_plain, sky.high_clouds, (0, 60, sky.CLOUD_TILE, 244)),
    "low_clouds": partial(_plain, sky.low_clouds, (0, 226, sky.CLOUD_TILE, 332)),
    "islands": partial(_plain, sky.islands, (0, 324, 1980, 420)),
    "far_downs": partial(_plain, downs.far_downs, (0, 140, 1190, 408)),
    "downs": partial(_plain, downs.near_downs, (60, 196, 1340, 408)),
    "town": partial(_afloat, town.town, (120, 60, 1750, 480), town.TOWN_SHORE),
    "headland": partial(_afloat, headland.headland, (-350, 84, 420, 520), headland.SHORE),
    "back_streets": partial(_afloat, town.back_streets, (300, 220, 2020, 545), town.STREETS_SHORE),
    "street": _street,
    "quayside": _quayside,
    "quay": _quay,
}
_SMOOTH: dict[str, Callable[[], Image.Image]] = {
    "far_glints": partial(
        _plain, partial(sky.glints, top=400, bottom=460, size=20), (0, 400, sky.GLINT_TILE, 460)
    ),
    "near_glints": partial(
        _plain, partial(sky.glints, top=450, bottom=670, size=38), (0, 450, sky.GLINT_TILE, 670)
    ),
    "far_moorings": partial(_afloat, boats.far_moorings, (70, 340, 2310, 480), boats.FAR_MOORINGS),
    "moorings": partial(_afloat, boats.near_moorings, (2100, 460, 4130, 518), boats.NEAR_MOORINGS),
    "ripples": partial(_plain, quay.ripples, (0, WATERLINE, sky.GLINT_TILE, HEIGHT)),
    "piles": partial(_plain, foreground.moorings, (0, 560, 6680, HEIGHT)),
    "bunting": partial(_plain, foreground.bunting, (0, 0, 4820, 150)),
    "rigging": partial(_plain, foreground.rigging, (-156, 0, 244, HEIGHT)),
    "street_lamp": partial(standing, street_lamp, (80, 288), 14),
    "bollard": partial(standing, bollard, (56, 52), 6),
    "postbox": partial(standing, props.postbox, (80, 130), 6),
    "cask": partial(standing, props.cask, (150, 134), 6),
    "herring_barrel": partial(standing, props.herring_barrel, (100, 80), 6),
    "fish_boxes": partial(standing, props.fish_boxes, (104, 70), 6),
    "fishbone": partial(standing, props.fishbone, (100, 48), -62),
    "vinegar": partial(standing, props.vinegar, (56, 70), -54),
}
_SHEETS: dict[str, Callable[[], dict[str, list[Frame]]]] = {
    "lobster_pot": pot.lobster_pot,
    "bell": bell.bell,
    "lever": machinery.lever,
    "bridge": machinery.bridge,
    "smoke": life.smoke,
    "halo": life.halo,
    "gull": life.gull,
    "sign": life.sign,
    "lugger": partial(life.bobbing, boats.lugger, 226),
    "crabber": partial(life.bobbing, boats.crabber, 164),
    "smack": partial(life.bobbing, boats.smack, 204),
}
_BANDING = {"sky", "street"}  # too many gradients for 256 colours
_ONCE = {"open", "ring", "pulled", "shut"}


def main() -> None:
    for name in sys.argv[1:] or [*_GRAINED, *_SMOOTH, *_SHEETS]:
        file = f"harbour/{name}.png"
        if name in _SHEETS:
            write_sheet(asset(file), _SHEETS[name](), once=_ONCE, pack=indexed)
        else:
            picture = grain(_GRAINED[name]()) if name in _GRAINED else _SMOOTH[name]()
            save(file, picture, full_colour=name in _BANDING)
    save_mask("harbour", walkable, (WIDTH, HEIGHT))


if __name__ == "__main__":
    main()
