"""What every room is built of: floor, ceiling, walls in perspective, and doors."""

import numpy as np

from tools.art.midnight.canvas import ASSETS, Canvas, Colour, Field, Mask, blurred, mix, shade
from tools.art.midnight.indoors.shading import rounded, wood_grain
from tools.art.midnight.outdoors.masonry import BLACK, BRASS, panel

HEIGHT = 202
HORIZON, FLOOR = 92, 152  # the height of the eye, and the foot of the back wall
SIDE = 64  # how much of the picture's width a side wall takes
MAHOGANY, OAK, CREAM = "#8a4c38", "#a07448", "#f0e4c4"


def floor_plan(c: Canvas) -> tuple[Field, Field]:
    """For each pixel of the floor, how far across the room it is, and how far from the wall."""
    depth = (c.y - FLOOR).clip(0)
    return (c.x - c.width / 2) / (1 + depth / 150), np.log1p(depth / 42) * 84


def floorboards(c: Canvas, colour: Colour, seed: int) -> None:
    across, out = floor_plan(c)
    floor, row = c.y >= FLOOR, (out / 6.4).astype(int)
    board = ((across + 900 + row * row * 37) / 84).astype(int)
    luck = np.random.default_rng(seed).random((32, 128))[row, board % 128]
    c.fill(floor, colour, 0).tone(floor & (luck > 0.66), 0.5).tone(floor & (luck < 0.3), -0.6)
    wood_grain(c, floor, seed)
    gap, end = row != np.roll(row, -1, 0), board != np.roll(board, 1, 1)
    c.tone(floor & (gap | end), -2.6).tone(floor & np.roll(gap, 1, 0), 0.6)
    c.tone(floor & np.roll(end, 3, 1) & np.roll(gap, 2, 0), -3)
    c.tone(floor & (c.y + c.dither * 4 < FLOOR + 5), -1.3)


def wallpaper(c: Canvas, colour: Colour, figure: Colour, seed: int) -> None:
    """Stripes and a small damask figure, faded by damp."""
    c.rect(0, 0, c.width, FLOOR, colour, 0)
    wall = c.y < FLOOR
    c.tone(wall & (c.x % 16 < 3), -0.7).tone(wall & (c.x % 16 == 1), 1.2)
    motif = "...x... ..xxx.. x..x..x .x.x.x. ..xxx.. ...x... ..x.x.."
    for x in range(6, c.width, 16):
        for y in range(x // 16 % 2 * 8, FLOOR - 8, 16):
            c.stamp(motif, x, y, {"x": figure})
    damp = c.noise(30, 36, seed) + c.noise(3, 22, seed + 1) * 0.35 + c.dither * 0.2
    c.tone(wall & (damp > 0.35), -0.6).tone(wall & (damp > 0.8), -0.6)


def wainscot(c: Canvas, top: int, colour: Colour, bay: int = 28) -> None:
    c.rect(0, top, c.width, FLOOR - top, colour, 1)
    for x in range(3, c.width - bay + 6, bay):
        panel(c, x, top + 7, bay - 5, FLOOR - top - 16, colour)
    wood_grain(c, c.box(0, top, c.width, FLOOR - top), top, upright=True)
    c.rect(0, top + 3, c.width, 1, shade(colour, -3)).block(0, top, c.width, 3, shade(colour, 1), 3)
    c.block(0, FLOOR - 6, c.width, 6, shade(colour, -1), 2)


def ceiling(c: Canvas, depth: int, colour: Colour) -> None:
    """Joists that run toward the viewer, above a moulding."""
    above = c.y < depth
    along = (c.x - c.width / 2) / (1 + (depth - c.y).clip(0) / 80)
    c.fill(above, shade(colour, -5), 0).tone(above & (c.y % 4 == 0), -1.5)
    c.fill(above & (abs(along) % 44 < 13) & (c.y < depth - 2), shade(colour, -3.4), 0)
    c.fill(above & (abs(abs(along) % 44 - 13) < 4), shade(colour, -1.6), 1)
    c.tone(c.box(0, depth, c.width, 10), -1).tone(c.box(0, depth, c.width, 8), -1)
    c.block(0, depth + 2, c.width, 4, shade(colour, -1), 2).block(0, depth, c.width, 3, colour, 3)
    c.tone((c.y > depth + 2) & (c.y < depth + 5) & (c.x % 4 == 0), -3)


def side_wall(c: Canvas, flat: Canvas, width: int = SIDE, right: bool = False) -> None:
    """Lay a wall that was painted flat along one side of the room, coming toward the viewer."""
    out = (c.x - (c.width - 1 - width) if right else width - c.x).clip(0)
    scale = 1 + out / SIDE * 0.3
    rows = np.floor(HORIZON + (c.y - HORIZON) / scale).astype(int)
    along = out / scale * (1 + width / SIDE * 0.3) / width * (flat.width - 1)
    columns = np.rint(along if right else flat.width - 1 - along).astype(int)
    wall = (out > 0) & (rows < FLOOR)
    at = rows[wall], columns[wall].clip(0, flat.width - 1)
    c.rgb[wall], c.relief[wall], c.glowing[wall] = flat.rgb[at], flat.relief[at], flat.glowing[at]
    c.tone(wall & ~c.glowing, -0.9).tone(wall & (out < 3), -1.6)
    c.tone((out > 0) & (rows >= FLOOR) & (rows < FLOOR + 3), -1.5)


def door_frame(c: Canvas, x: int, width: int, colour: Colour) -> None:
    """The casing round a doorway 86 high, whose left is at `x`."""
    top = FLOOR - 86
    c.block(x - 5, top - 5, width + 10, 91, colour, 3)
    c.rect(x - 3, top - 3, width + 6, 89, shade(colour, -1.5))
    c.rect(x - 2, top - 2, width + 4, 88, shade(colour, 0.8))
    c.block(x - 7, top - 9, width + 14, 4, shade(colour, 0.6), 5)
    c.rect(x, top, width, 86, BLACK, -2)


def door(width: int, colour: Colour) -> Canvas:
    """Four panels, with the knob at the left."""
    c, half = Canvas(width, 86, colour), width // 2
    for x in (5, half + 2):
        panel(c, x, 6, half - 7, 38, colour)
        panel(c, x, 55, half - 7, 24, colour)
    wood_grain(c, c.ink, width, upright=True)
    c.tone((c.x == 0) | (c.y < 2) | (c.x == width - 1), -3)
    c.block(3, 44, 5, 13, shade(BRASS, -1), 1).rect(5, 52, 1, 3, BLACK)
    rounded(c, c.oval(5, 47, 2), mix(BRASS, CREAM, 0.3))
    return c


def occlusion(c: Canvas) -> None:
    """Darken the hollows beside whatever stands out."""
    c.tone(c.ink & ~c.glowing & (blurred(c.relief, 3) - c.relief + c.dither * 0.4 > 1), -1)


def save_room(c: Canvas, name: str) -> None:
    """In true colour, since one palette cannot hold a room's many small things and its shadows."""
    (ASSETS / name).mkdir(exist_ok=True)
    c.rgb = np.rint(np.sqrt(c.rgb) * 56) ** 2 / 56**2
    c.image().convert("RGB").save(ASSETS / name / f"{name}.png", optimize=True)


def save_mask(mask: Mask, name: str) -> None:
    """The outline of a walk-behind, as a picture the size of its scene."""
    Canvas(mask.shape[1], mask.shape[0]).fill(mask, "white").save(name)
