"""Makes an adventure from a lone Tiled map, so that it can be walked through with no code."""

from functools import partial
from pathlib import Path
from typing import Any

from .. import media
from ..assets.images import Image, SpriteSheet
from ..faults import Diagnostics, SourceLocation
from ..media import Surface
from ..model.adventure import Adventure
from ..model.cameras import Camera
from ..model.loaded import LoadedAdventure
from ..model.objects import Actor
from ..model.scene import Scene
from .adventures import load_adventure
from .asset_folder import AssetFolder

_PIXEL_ART_TILE = 16  # pixels; a map with tiles up to this size is taken for pixel art


def load_preview(path: Path) -> LoadedAdventure:
    """An adventure in which a stand-in walks through one map."""
    from .tiled import declare_at, read_map  # slow to import, and most projects have no maps

    tiled = read_map(path)
    tile = max(tiled.tile_size)
    pixel_art = tile <= _PIXEL_ART_TILE and any(layer.cells for layer in tiled.layers)
    if pixel_art:
        max_view = 400, 300
    elif tiled.size[1] <= 900:
        max_view = 800, 600
    else:
        max_view = 1280, 720
    view = (
        max_view
        if tiled.infinite
        else (min(max_view[0], tiled.size[0]), min(max_view[1], tiled.size[1]))
    )
    height = max(8, min(2 * tile if pixel_art else view[1] // 8, view[1] // 3))
    pawn: Any = SpriteSheet.still(Image(partial(_pawn, height, pixel_art)))
    scene = Scene.from_tiled(path.stem, path.name, camera=Camera())
    scene.where = SourceLocation(path)
    adventure = declare_at(
        Adventure,
        SourceLocation(path),
        path.name,
        player=Actor("stand-in", pawn, speed=max(40, view[0] / 3)),
        scenes=[scene],
        view=view,
        pixel_art=pixel_art,
    )
    return load_adventure(path, adventure, AssetFolder(path.parent), None, Diagnostics())


def _pawn(height: int, pixel_art: bool) -> Surface:
    """A chess pawn with an eye, so that it shows which way it faces."""
    unit = height / 16 * (1 if pixel_art else 4)
    surface = Surface((round(10 * unit), round(16 * unit)), media.SRCALPHA)
    surface.fill((52, 34, 44, 0))
    for colour, inset in (((52, 34, 44), 0), ((255, 192, 96), 0.8)):
        body = [
            (3 + inset, 6),
            (7 - inset, 6),
            (10 - 1.4 * inset, 16 - inset),
            (1.4 * inset, 16 - inset),
        ]
        media.draw_polygon(surface, colour, [(x * unit, y * unit) for x, y in body])
        media.draw_circle(surface, colour, (5 * unit, 4 * unit), (4 - inset) * unit)
    media.draw_circle(surface, (52, 34, 44), (6.5 * unit, 3.6 * unit), max(1, 0.6 * unit))
    return surface if pixel_art else media.smoothscale_by(surface, 0.25)
