"""The puzzle dependency chart: which steps of the walkthrough depend on which, and its drawing."""

import re
from dataclasses import dataclass
from statistics import fmean

import pygame
from pygame import Rect, Surface, Vector2

from ..assets.fonts import FONT, render_text
from ..world.commands import ChooseOption, EnterTrigger, Interact, ItemInteract, TimerExpired
from .move_cache import Leaf, MoveCache, RestartSearch
from .search import MovePath
from .simulator import Move
from .variables import CONTEXT_MASK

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


@dataclass(eq=False)
class Puzzle:
    """A step of the walkthrough, with the steps that it directly depends on."""

    text: str
    scene: str
    needs: list["Puzzle"]

    def __post_init__(self) -> None:
        self.depth: int = max((each.depth + 1 for each in self.needs), default=0)


def puzzle_graph(path: MovePath, moves: MoveCache) -> list[Puzzle]:
    """The steps of a winning path that change a variable, and its last step.

    One step depends on another if its effect differs when the path is replayed without that other.
    Dependencies that follow from others are left out (a transitive reduction).
    """
    leaves = [moves.leaf(cached, state) for state, cached in path]
    significant = [
        n
        for n, (state, _) in enumerate(path)
        if _flipped_bits(leaves[n], state) or n == len(path) - 1
    ]
    broken = {n: _broken_without(n, path, leaves, moves) for n in significant}
    puzzles: dict[int, Puzzle] = {}
    for n in significant:
        needed = [each for each in puzzles if n in broken[each]]
        direct = [each for each in needed if not any(other in broken[each] for other in needed)]
        state, cached = path[n]
        puzzles[n] = Puzzle(
            _describe(cached.move),
            moves.context_of(state).scene,
            [puzzles[each] for each in direct],
        )
    return list(puzzles.values())


def draw_chart(puzzles: list[Puzzle], title: str) -> Surface:
    """Draw the puzzles in rows, each below those that it depends on, and coloured by scene."""
    pygame.font.init()
    rows = [
        [each for each in puzzles if each.depth == depth]
        for depth in range(max((each.depth + 1 for each in puzzles), default=0))
    ]
    column_width, row_height = _BOX[0] + _GAP[0], _BOX[1] + _GAP[1]
    width = max([2, *map(len, rows)]) * column_width - _GAP[0] + 2 * _MARGIN
    picture = Surface((width, len(rows) * row_height - _GAP[1] + 2 * _MARGIN + 56))
    picture.fill(_BACKGROUND)
    picture.blit(render_text(pygame.Font(FONT, 26), _one_line(title, 200), _TEXT), (_MARGIN, 24))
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
    font, small_font = pygame.Font(FONT, 15), pygame.Font(FONT, 11)
    font.align = pygame.FONT_CENTER
    for puzzle, box in boxes.items():
        colour = _SCENE_COLOURS[scenes.index(puzzle.scene) % len(_SCENE_COLOURS)]
        pygame.draw.rect(picture, colour, box, border_radius=12)
        text = render_text(font, _one_line(puzzle.text, 56), _TEXT, box.w - 16)
        picture.blit(text, text.get_rect(center=(box.centerx, box.centery - 7)))
        note = render_text(small_font, _one_line(puzzle.scene, 32), (110, 84, 88))
        picture.blit(note, note.get_rect(midbottom=(box.centerx, box.bottom - 3)))
    return picture


def _one_line(text: str, max_length: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= max_length else f"{line[: max_length - 1]}…"


def _flipped_bits(leaf: Leaf, state: int) -> int:
    """The bits of the variables that a move changes in a state."""
    return (leaf.apply(state) ^ state) & ~CONTEXT_MASK


def _broken_without(
    left_out: int, path: MovePath, leaves: list[Leaf], moves: MoveCache
) -> set[int]:
    """The indexes of the later steps whose effect changes if one step is left out."""
    state, broken = path[left_out][0], set()
    for n in range(left_out + 1, len(path)):
        move = path[n][1].move
        cached = next((each for each in moves.moves_in(state) if each.move == move), None)
        try:
            leaf = moves.leaf(cached, state) if cached else Leaf()
        except RestartSearch:
            leaf = Leaf()
        wins = [moves.context_of(each.set_bits).won for each in (leaf, leaves[n])]
        if _flipped_bits(leaf, state) != _flipped_bits(leaves[n], path[n][0]) or wins[0] != wins[1]:
            broken.add(n)
        else:
            state = leaf.apply(state)
    return broken


def _describe(move: Move) -> str:
    match move.command:
        case Interact(verb, name, using) | ItemInteract(verb, name, using):
            doing = {"look": "look at", "talk": "talk to"}.get(verb, verb)
            return (f"use {using} on {name}" if using else f"{doing} {name}").replace("_", " ")
        case ChooseOption(key):
            return f"“{re.split(r'/[0-9]+/', key, maxsplit=1)[1]}”"
        case EnterTrigger(trigger):
            return f"walk into {trigger}"
        case TimerExpired(timer):
            return f"wait for {timer}"
    return "go on"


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
