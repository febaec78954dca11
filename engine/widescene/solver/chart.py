"""Draws the puzzle dependency chart, for `widescene solve --chart`."""

from statistics import fmean

import pygame
from pygame import Rect, Surface, Vector2

from ..assets.fonts import Typeface, render_text
from .puzzle_graph import Puzzle

_BOX, _GAP, _MARGIN = (230, 64), (26, 54), 36  # pixels
_BACKGROUND, _TEXT, _EDGE = (255, 250, 238), (52, 34, 44), (150, 124, 120)
_SCENE_COLOURS = [
    (255, 214, 150),
    (176, 222, 196),
    (178, 208, 245),
    (240, 190, 214),
    (222, 220, 150),
    (206, 190, 240),
]


def draw_chart(puzzles: list[Puzzle], title: str, typeface: Typeface | None = None) -> Surface:
    """Draw the puzzles in rows, each below those that it depends on, and coloured by scene."""
    fonts = (typeface or Typeface()).as_fallback().fonts()
    rows = [
        [each for each in puzzles if each.depth == depth]
        for depth in range(max((each.depth + 1 for each in puzzles), default=0))
    ]
    column_width, row_height = _BOX[0] + _GAP[0], _BOX[1] + _GAP[1]
    width = max([2, *map(len, rows)]) * column_width - _GAP[0] + 2 * _MARGIN
    picture = Surface((width, len(rows) * row_height - _GAP[1] + 2 * _MARGIN + 56))
    picture.fill(_BACKGROUND)
    picture.blit(render_text(fonts(26), _one_line(title, 200), _TEXT), (_MARGIN, 24))
    boxes: dict[Puzzle, Rect] = {}
    for depth, row in enumerate(rows):
        row.sort(key=lambda each: fmean([boxes[one].centerx for one in each.needs] or [0]))
        left = (width - len(row) * column_width + _GAP[0]) // 2
        boxes |= {
            each: Rect((left + n * column_width, _MARGIN + 56 + depth * row_height), _BOX)
            for n, each in enumerate(row)
        }
    for puzzle, box in boxes.items():
        for each in puzzle.needs:
            is_long = puzzle.depth - each.depth > 1
            _draw_edge(picture, Vector2(boxes[each].midbottom), Vector2(box.midtop), is_long)
    scenes = list(dict.fromkeys(each.scene for each in puzzles))
    for puzzle, box in boxes.items():
        colour = _SCENE_COLOURS[scenes.index(puzzle.scene) % len(_SCENE_COLOURS)]
        pygame.draw.rect(picture, colour, box, border_radius=12)
        text = render_text(fonts(15), _one_line(puzzle.text, 56), _TEXT, box.w - 16, "centre")
        picture.blit(text, text.get_rect(center=(box.centerx, box.centery - 7)))
        note = render_text(fonts(11), _one_line(puzzle.scene, 32), (110, 84, 88))
        picture.blit(note, note.get_rect(midbottom=(box.centerx, box.bottom - 3)))
    return picture


def _one_line(text: str, max_length: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= max_length else f"{line[: max_length - 1]}…"


def _draw_edge(picture: Surface, start: Vector2, end: Vector2, is_long: bool) -> None:
    """Draw a cubic Bézier curve. One that skips a row bows out, to pass beside the boxes."""
    side = 1 if end.x <= start.x else -1
    bow = Vector2(side * _BOX[0] * 0.85 if is_long else 0, 0)
    pull = Vector2(0, _GAP[1] * 0.7)
    a, b = start + pull + bow, end - pull + bow
    samples = [n / 40 for n in range(41)]
    points = [
        start * (1 - t) ** 3 + a * 3 * t * (1 - t) ** 2 + b * 3 * t**2 * (1 - t) + end * t**3
        for t in samples
    ]
    for dx, dy in ((0, 0), (0.7, 0), (0, 0.7)):
        pygame.draw.aalines(picture, _EDGE, False, [(x + dx, y + dy) for x, y in points])
    pygame.draw.aacircle(picture, _EDGE, end, 4)
