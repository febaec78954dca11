"""Lays the tiles: the earth by its corners, then what lies in it and on it."""

from itertools import product
from random import Random

import numpy as np

from tools.art.burrow import finds, plan, terrain
from tools.art.burrow.plan import TILE, Box, solid_corners
from tools.art.burrow.terrain import STRATA, VARIANTS, Corners
from tools.art.burrow.tilesets import Sheet
from tools.art.burrow.tmx import COLUMNS, ROWS, Cells

_SEAMS = {42: ("loam", "clay"), 65: ("clay", "slate")}  # by their top row
_SOLID: Corners = (True, True, True, True)
_ROOF: Corners = (True, True, False, False)
_FLOOR: Corners = (False, False, True, True)


def _blank() -> Cells:
    return np.zeros((ROWS, COLUMNS), int)


def _corners(column: int, row: int) -> Corners:
    a, b, c, d = solid_corners()[row : row + 2, column : column + 2].ravel().tolist()
    return a, b, c, d


def _stratum(row: int) -> str:
    return list(STRATA)[sum(row > top for top in _SEAMS)]


def _press(cells: Cells, stamp: list[list[int]], column: int, row: int) -> None:
    cells[row : row + len(stamp), column : column + len(stamp[0])] = stamp


def earth(tiles: Sheet) -> Cells:
    fills, edges = {}, {}
    for stratum in STRATA:
        fills[stratum] = tiles.stamp(terrain.fill(stratum))
        brush = tiles.terrains[stratum] = {gid: _SOLID for row in fills[stratum] for gid in row}
        for a, b, c, d in list(product((False, True), repeat=4))[1:-1]:
            corners = a, b, c, d
            gids = [tiles.gid([terrain.edge(stratum, corners, each)]) for each in range(VARIANTS)]
            edges[stratum, corners] = gids
            brush.update(dict.fromkeys(gids, corners))
    seams = {top: tiles.stamp(terrain.seam(*strata)) for top, strata in _SEAMS.items()}
    cells, rng = _blank(), Random(1)
    for row, column in np.ndindex(ROWS, COLUMNS):
        corners, stratum = _corners(column, row), _stratum(row)
        if corners == _SOLID:
            band = [seams[top][row - top] for top in seams if 0 <= row - top < 3]
            cells[row, column] = (band[0] if band else fills[stratum][row % 6])[column % 12]
        elif any(corners):
            cells[row, column] = rng.choice(edges[stratum, corners])
    return cells


def buried(tiles: Sheet) -> tuple[Cells, list[tuple[str, Box]]]:
    """The layer, and the name and place of each find in it that is more than a stone."""
    cells, rng, found = _blank(), Random(4), []
    free = np.array([[_corners(x, y) == _SOLID for x in range(COLUMNS)] for y in range(ROWS)])
    free[:21] = free[81:, 6:31] = free[36:51, 130:] = False  # turf, sea dragon and ants
    bone, fish = ("bone", finds.bone()), ("fossil_fish", finds.fish())
    curios = {
        "loam": [
            bone,
            ("broken_bowl", finds.shard()),
            ("bottle", finds.bottle()),
            ("ammonite", finds.ammonite(6, "nbto")),
        ],
        "clay": [("ammonite", finds.ammonite(9, "kubt")), bone, fish],
        "slate": [
            ("ammonite", finds.ammonite(10, "kBsl")),
            ("ammonite", finds.ammonite(6, "kBsl")),
            fish,
        ],
    }
    ramps = {"loam": "npubt", "clay": "knpub", "slate": "kNBBs"}
    for _ in range(1300):
        column, row = rng.randrange(COLUMNS - 3), rng.randrange(ROWS - 2)
        stratum = _stratum(row)
        name, art = (
            rng.choice(curios[stratum])
            if rng.random() < 0.24
            else ("", finds.stone(rng.randrange(5), ramps[stratum]))
        )
        stamp = tiles.stamp(art)
        if free[row : row + len(stamp), column : column + len(stamp[0])].all():
            _press(cells, stamp, column, row)
            free[max(0, row - 2) : row + 4, max(0, column - 3) : column + 5] = False
            if name:
                found.append((name, (column * TILE, row * TILE, *art.size)))
    return cells, found


def fringes(tiles: Sheet) -> Cells:
    cells, rng = _blank(), Random(2)
    floorboards = tiles.stamp(terrain.boards())
    for row, column in np.ndindex(ROWS, COLUMNS):
        corners, stratum = _corners(column, row), _stratum(row)
        indoors, garden = (
            column < 39 and stratum != "slate",
            stratum == "clay" and 41 < column < 104,
        )
        if row < 22:
            continue
        if corners == _FLOOR and indoors:
            _press(cells, [[each[column % 4]] for each in floorboards], column, row)
        elif corners == _FLOOR and (garden or rng.random() < 0.4):
            fringe = terrain.fringe("moss" if garden else "pebbles", rng.randrange(6))
            _press(cells, tiles.stamp(fringe), column, row - 1)
        elif corners == _ROOF and rng.random() < (0.3 if indoors else 0.85):
            kind = "ivy" if garden else "stalactites" if stratum == "slate" else "rootlets"
            _press(cells, tiles.stamp(terrain.fringe(kind, rng.randrange(8))), column, row)
    return cells


def turf(tiles: Sheet, *, spring: bool) -> Cells:
    cells, rng = _blank(), Random(3)
    for column in range(COLUMNS):
        if _corners(column, plan.TURF // TILE) == _FLOOR:
            stamp = tiles.stamp(terrain.turf(rng.randrange(12), spring=spring))
            _press(cells, stamp, column, plan.TURF // TILE - 1)
    return cells


def ladders(tiles: Sheet, runs: list[tuple[int, int, int]], *, rope: bool = False) -> Cells:
    """Each run is its x, its top and its bottom."""
    cells, rung = _blank(), tiles.stamp(terrain.ladder(rope=rope))
    for x, top, bottom in runs:
        for row in range(top // TILE, bottom // TILE + 1):
            _press(cells, rung, x // TILE - 1, row)
    return cells


def water(tiles: Sheet) -> Cells:
    cells = _blank()
    first, last = 49, 88
    for column, down in product(range(first, last + 1), (0, 1)):
        frames = [
            terrain.water(column % 4, each).cut(0, down * TILE, TILE, TILE) for each in range(8)
        ]
        for art in frames if column in (first, last) else ():  # the bank is half of this tile
            art.rect(0 if column == first else TILE // 2, 0, TILE // 2, TILE, ".")
        cells[plan.WATERLINE // TILE + down, column] = tiles.gid(frames, 150)
    return cells
