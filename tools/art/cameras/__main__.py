"""Write every picture and the tower's walk mask: `python -m tools.art.cameras`."""

from pathlib import Path

from PIL import Image

from tools.art import fox_poses
from tools.art.cameras import (
    backdrop,
    chart,
    chart_figures,
    crab,
    fair,
    pixel_planes,
    pixel_sprites,
    tower_plan,
    turf,
    vignette,
)
from tools.art.cameras.green import green
from tools.art.cameras.promenade import promenade
from tools.art.cameras.signs import signs
from tools.art.cameras.tower import tower
from tools.art.indexed import indexed
from tools.art.raster import Drawing, render, standing
from tools.art.sheet import write_sheet

_ROOT = Path(__file__).resolve().parents[3]

# Each plane's drawing, its size, and the pixel at which the drawing's (0, 0) lies.
_PLANES: dict[str, tuple[Drawing, tuple[int, int], tuple[int, int]]] = {
    "clouds": (backdrop.clouds, (backdrop.TILE, 300), (0, 150)),
    "islands": (backdrop.islands, (backdrop.TILE, 80), (0, 60)),
    "sea": (backdrop.sea, (backdrop.TILE, 900), (0, 0)),
    "promenade": (promenade, (turf.WIDTH, turf.HEIGHT), (0, 0)),
    "green": (green, (turf.WIDTH, turf.HEIGHT), (0, 0)),
    "tower": (tower, (tower_plan.WIDTH, tower_plan.HEIGHT), (0, 0)),
    "chart": (chart.chart, (chart.WIDTH, chart.HEIGHT), (0, 0)),
}
_PROPS: dict[str, tuple[Drawing, tuple[int, int]]] = {
    "bell": (fair.bell, (110, 148)),
    "balloon": (fair.balloon, (90, 130)),
    "chart_pin": (chart_figures.pin, (110, 120)),
}


def _pictures() -> dict[str, Image.Image]:
    pictures = {name: indexed(render(*plane)) for name, plane in _PLANES.items()}
    pictures |= {name: standing(*prop) for name, prop in (_PROPS | signs()).items()}
    return pictures | {
        # These two are all gradient, which would band with a palette.
        "sky": render(backdrop.sky, (backdrop.TILE, 1100), (400, 250)).convert("RGB"),
        "vignette": render(vignette.vignette, vignette.SIZE),
        "pixel_sky": pixel_planes.sky(),
        "pixel_hills": pixel_planes.hills(),
        "pixel_trees": pixel_planes.trees(),
        "pixel_ground": pixel_planes.ground(),
        "pixel_sign": pixel_sprites.fingerpost(),
    }


def main() -> None:
    assets, masks = _ROOT / "assets" / "cameras", _ROOT / "walkmasks" / "cameras"
    for folder in (assets, masks):
        folder.mkdir(parents=True, exist_ok=True)
    for name, picture in _pictures().items():
        picture.save(assets / f"{name}.png", optimize=True)
    write_sheet(assets / "fox.png", fox_poses.animations())
    write_sheet(assets / "crab.png", crab.animations())
    write_sheet(assets / "pixel_fox.png", pixel_sprites.fox_animations())
    (masks / "tower.walk").write_text(tower_plan.walk_mask(), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
