"""Works out where a mask lies in its scene, since a `.walk` file does not say."""

from math import ceil

from msgspec.structs import replace

from ..model.loaded import LoadedScene
from ..space import Size
from ..walk.mask import Cells
from ..walk.resample import Geometry
from .draft_store import MaskVersion, Record
from .layers import Layer, compose

_DEFAULT_CELL = 10


def place(content: bytes, cells: Cells, record: Record, scene: LoadedScene) -> MaskVersion:
    """A file that was seen before lies where it did then. Any other is placed by its size."""
    now, last = Geometry.of(scene.painted), record.mask
    layer = Layer.whole(now.grid(cells))
    size = layer.geometry.size
    earlier = [each for refit in reversed(record.refits) for each in (refit.after, refit.before)]
    for each in [last, *earlier]:
        if each and each.known and each.layer.pattern == layer.pattern:
            return MaskVersion(content, each.layer)

    was = last.layer.geometry if last and last.known and last.layer.geometry.size == size else now
    if size == now.size and last and was != now:
        # The scene and the file have both changed. Was the file made for the old scene or the new?
        as_old, as_new = ((compose([last.layer], each) != cells).sum() for each in (was, now))
        was = was if as_old < as_new else now
    if size == now.size and was == now:
        return MaskVersion(content, layer)
    guess = was if was != now else guesses(size, scene)[0]
    return MaskVersion(
        content, replace(layer, geometry=guess), known=False, wrong_size=size != now.size
    )


def guesses(size: Size, scene: LoadedScene) -> list[Geometry]:
    """Geometries that a mask of this size may have been painted for, the likeliest first."""
    now, sides = Geometry.of(scene.painted), scene.box.size
    stretched = max(side / count for side, count in zip(sides, size, strict=True))
    covering = [
        cell
        for cell in (_DEFAULT_CELL, ceil(stretched), stretched)
        if (ceil(sides[0] / cell), ceil(sides[1] / cell)) == size
    ]
    cells, origins = [*covering[:1], now.cell, _DEFAULT_CELL], [(0, 0), now.origin]
    candidates = dict.fromkeys(Geometry(at, cell, size) for cell in cells for at in origins)

    def likelihood(each: Geometry) -> float:
        shared_edges = sum(abs(a - b) < each.cell for a, b in zip(each.box, scene.box, strict=True))
        # A scene starts out as large as its view, with the default cell.
        was_default = each.cell == _DEFAULT_CELL and each.box.size == scene.view
        return shared_edges + 2.5 * was_default + 0.25 * (each.cell == now.cell)

    return sorted(candidates, key=likelihood, reverse=True)
