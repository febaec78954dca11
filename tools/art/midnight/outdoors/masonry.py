"""The parts that every building is made of, in their daylight colours."""

from collections.abc import Iterable
from random import Random

import numpy as np

from tools.art.midnight.canvas import Canvas, Colour, Lamp, Mask, blurred, mix, shade

BRICK, UMBER, STONE, IRON = "#7d5560", "#7a5e50", "#8d8794", "#39404f"
BRASS, WOOD, PAPER, BLACK = "#c9a05a", "#76503c", "#ddd2b8", "#07080f"
WARM = ["#5a2c2c", "#96482f", "#d47f3c", "#ffb454", "#ffe0a0"]
GLASS = ["#090c18", "#0e1424", "#17263b", "#23445a"]


def bricks(
    c: Canvas, mask: Mask, colour: Colour, seed: int, size: tuple[int, int] = (10, 4), z: float = 0
) -> None:
    width, height = size
    row = c.y // height
    along = c.x + row % 2 * (width // 2)
    luck = np.random.default_rng(seed).random((128, 512))[row % 128, along // width % 512]
    c.fill(mask, colour, z + 0.7)
    c.fill(mask & (luck > 0.8), mix(colour, "#b08468", 0.25))
    c.fill(mask & (luck < 0.2), mix(colour, "#45455f", 0.35))
    c.tone(mask & (luck < 0.04), -1).tone(mask & (luck > 0.97), 0.7)
    c.tone(mask & (c.y % height == 0) & (c.noise(5, 2, seed) > 0.15), 0.6)
    joints = (c.y % height == height - 1) | (along % width == 0)
    c.fill(mask & joints, shade(colour, -1.1), z)
    c.tone(mask & joints & (c.noise(14, 7, seed + 1) > 0), -0.9)
    c.tone(mask & (c.noise(1.6, 1, seed + 2) > 0.95), -0.8)


def cornice(c: Canvas, x: int, y: int, width: int, colour: Colour = STONE) -> None:
    c.block(x, y + 3, width, 6, shade(colour, -1.5), 3)
    for left in range(x + 1, x + width - 2, 5):
        c.block(left, y + 4, 3, 3, colour, 5)
    c.block(x - 2, y, width + 4, 4, colour, 7)


def panel(c: Canvas, x: int, y: int, width: int, height: int, colour: Colour) -> None:
    """A sunken panel with a raised middle."""
    c.rect(x, y, width, height, shade(colour, 1.2))
    c.rect(x, y, width - 1, height - 1, shade(colour, -2.5))
    c.rect(x + 1, y + 1, width - 2, height - 2, shade(colour, -0.8))
    c.block(x + 3, y + 3, width - 6, height - 6, colour)
    c.relief[y : y + height, x : x + width] -= 1
    c.relief[y + 3 : y + height - 3, x + 3 : x + width - 3] += 1


def sheen(c: Canvas, mask: Mask, amount: float = 0.07) -> None:
    """Slanting reflections on glass."""
    slant = (c.x + c.y * 0.6) % 47
    c.add((mask & ((slant < 7) | ((slant > 10) & (slant < 12)))) * amount, "#70b0e0", 100, 0)


def window(c: Canvas, x: int, y: int, kind: str, width: int = 24, height: int = 38) -> None:
    """A sash window. `kind` is "dark", "blind", or "curtains", and the last two are lit."""
    c.block(x - 4, y - 7, width + 8, 6, STONE, 3).block(x + width // 2 - 3, y - 9, 6, 9, STONE, 4)
    c.rect(x - 1, y - 1, width + 2, height + 1, "#1c1a26", -2)
    c.rect(x, y, width, height, "#6b6f78", -1)
    pane = c.box(x + 2, y + 2, width - 4, height - 4)
    if kind == "dark":
        c.ramp(pane, (c.y - y) / height * 0.8, GLASS, glow=True)
        blind = pane & (c.y < y + 8 + x * 7 % 17)
        c.fill(blind, "#55596a").tone(blind & (c.y % 2 == 0), -1.5)
        sheen(c, pane, 0.05)
    else:
        light = c.falloff(x + width * 0.6, y + height * 0.7, width, height) + 0.12
        if kind == "blind":
            light -= (c.y % 3 == 0) * 0.3
            head = c.oval(x + 9, y + height - 18, 3, 4) | c.oval(x + 9, y + height - 3, 7, 10)
            light -= head * 0.55
        else:
            drape = abs(c.x - x - width / 2 + 0.5) > 1 + ((c.y - y) / height) ** 2 * 14
            light -= drape * (0.25 + (c.x % 3 == 0) * 0.22)
        c.ramp(pane, light, WARM, 0.3, glow=True)
    c.rect(x, y + height // 2, width, 2, "#4a4a56").rect(x + width // 2, y, 1, height, "#3a3844")
    c.block(x - 4, y + height, width + 8, 4, STONE, 5)


def pipe(
    c: Canvas, x: int, top: int, bottom: int, width: int = 4, colour: Colour = "#566070"
) -> None:
    c.rect(x, top, width, bottom - top, colour, 4)
    c.rect(x + 1, top, 1, bottom - top, shade(colour, 2))
    c.rect(x + width - 1, top, 1, bottom - top, shade(colour, -3))
    for y in range(top + 14, bottom - 6, 34):
        c.block(x - 1, y, width + 2, 4, colour, 5).rect(x - 3, y + 1, 2, 2, IRON)
        c.rect(x + 1, y + 4, 2, 4, "#7a4c38")


def planks(
    c: Canvas, x: int, y: int, width: int, height: int, colour: Colour, step: int = 6
) -> None:
    rng = Random(x + y)
    for left in range(x, x + width, step):
        board = shade(colour, rng.uniform(-0.6, 0.5))
        c.rect(left, y, min(step, x + width - left), height, board, 2)
        c.rect(left, y, 1, height, shade(colour, -2.5), 1)
        for _ in range(height // 9):
            across = min(left + rng.randrange(1, step), x + width - 1)
            c.rect(across, y + rng.randrange(height - 5), 1, rng.randint(2, 5), shade(board, -1))


def crate(c: Canvas, x: int, y: int, width: int, height: int, colour: Colour = "#94744f") -> None:
    planks(c, x, y, width, height, shade(colour, -1.2))
    c.line([x + 2, y + height - 3, x + width - 3, y + 3], shade(colour, -3.5), 4)
    c.line([x + 2, y + height - 4, x + width - 3, y + 2], colour, 3)
    for left in (x, x + width - 3):
        c.block(left, y, 3, height, colour, 4)
    for top in (y, y + height - 4):
        c.block(x, top, width, 4, colour, 5)
        c.rect(x + 1, top + 1, 1, 1, IRON).rect(x + width - 3, top + 1, 1, 1, IRON)


def print_lines(c: Canvas, x: int, y: int, width: int, rows: int, colour: Colour) -> None:
    """Type that is too small to read."""
    rng = Random(x * y)
    for row in range(rows):
        left = x
        while left < x + width - 1:
            word = min(rng.randint(2, 5), x + width - left)
            c.rect(left, y + row * 2, word, 1, colour)
            left += word + 1


def weather(c: Canvas, ground: int, seed: int) -> None:
    """Shade under whatever juts out, and stain the walls where rain runs down them."""
    paint = c.ink & ~c.glowing
    shadow = np.zeros_like(paint)
    for drop in range(1, 7):
        shadow[drop:] |= c.relief[:-drop] - c.relief[drop:] > drop * 0.9 + 0.4
    c.tone(paint & shadow, -2)
    c.tone(paint & (blurred(c.relief, 2.5) - c.relief > 1.1), -0.8)
    wall = paint & (c.relief < 1)
    runs = c.noise(2.5, 34, seed) * 0.6 + c.noise(26, 40, seed + 1) * 0.7
    c.tone(wall & (runs > 0.38), -0.8)
    c.tone(paint & (c.y + c.noise(5, 9, seed) * 5 + c.dither * 6 > ground - 9), -0.8)


def lit_at(c: Canvas, x: int, y: int, ambient: Colour, lamps: Iterable[Lamp]) -> Canvas:
    """Light a prop as if its top left were at a point of the scene."""
    moved = [lamp._replace(x=lamp.x - x, y=lamp.y - y, mask=None) for lamp in lamps]
    return c.light(ambient, moved)
