"""The puzzle dependency chart: which steps of the walkthrough need which others."""

import re
from dataclasses import dataclass
from statistics import fmean

import pygame
from pygame import Rect, Surface, Vector2

from ..assets.fonts import FONT, render_text
from ..world.commands import ChooseOption, EnterTrigger, Interact, ItemInteract, TimerExpired
from .move_cache import Leaf, MoveCache, Restart
from .search import MovePath
from .simulator import Move
from .variables import CONTEXT_MASK

_BOX, _GAP, _MARGIN = (230, 64), (26, 54), 36  # pixels
_PAPER, _INK, _THREAD = (255, 250, 238), (52, 34, 44), (150, 124, 120)
_SCENES = [
    (255, 214, 150),
    (176, 222, 196),
    (178, 208, 245),
    (240, 190, 214),
    (222, 220, 150),
    (206, 190, 240),
]


@dataclass(eq=False)
class Puzzle:
    text: str
    scene: str
    needs: list["Puzzle"]

    def __post_init__(self) -> None:
        self.depth: int = max((each.depth + 1 for each in self.needs), default=0)


def puzzles_of(path: MovePath, moves: MoveCache) -> list[Puzzle]:
    """A step needs another if, with that one left out, it no longer does what it did."""
    leaves = [moves.leaf(known, state) for state, known in path]
    matters = [
        n for n, (state, _) in enumerate(path) if _effect(leaves[n], state) or n == len(path) - 1
    ]
    lost = {n: _lost_without(n, path, leaves, moves) for n in matters}
    puzzles: dict[int, Puzzle] = {}
    for n in matters:
        needed = [each for each in puzzles if n in lost[each]]
        direct = [each for each in needed if not any(other in lost[each] for other in needed)]
        state, known = path[n]
        puzzles[n] = Puzzle(
            _worded(known.move), moves.frame(state).scene, [puzzles[each] for each in direct]
        )
    return list(puzzles.values())


def draw_chart(puzzles: list[Puzzle], title: str) -> Surface:
    pygame.font.init()
    rows = [
        [each for each in puzzles if each.depth == depth]
        for depth in range(max((each.depth + 1 for each in puzzles), default=0))
    ]
    across, down = _BOX[0] + _GAP[0], _BOX[1] + _GAP[1]
    width = max([2, *map(len, rows)]) * across - _GAP[0] + 2 * _MARGIN
    picture = Surface((width, len(rows) * down - _GAP[1] + 2 * _MARGIN + 56))
    picture.fill(_PAPER)
    picture.blit(render_text(pygame.Font(FONT, 26), _one_line(title, 200), _INK), (_MARGIN, 24))
    boxes: dict[Puzzle, Rect] = {}
    for depth, row in enumerate(rows):
        row.sort(key=lambda each: fmean([boxes[one].centerx for one in each.needs] or [0]))
        left = (width - len(row) * across + _GAP[0]) // 2
        boxes |= {
            each: Rect((left + n * across, _MARGIN + 56 + depth * down), _BOX)
            for n, each in enumerate(row)
        }
    for puzzle, box in boxes.items():
        for each in puzzle.needs:
            is_long = puzzle.depth - each.depth > 1
            _thread(picture, Vector2(boxes[each].midbottom), Vector2(box.midtop), is_long)
    scenes = list(dict.fromkeys(each.scene for each in puzzles))
    words, small = pygame.Font(FONT, 15), pygame.Font(FONT, 11)
    words.align = pygame.FONT_CENTER
    for puzzle, box in boxes.items():
        colour = _SCENES[scenes.index(puzzle.scene) % len(_SCENES)]
        pygame.draw.rect(picture, colour, box, border_radius=12)
        text = render_text(words, _one_line(puzzle.text, 56), _INK, box.w - 16)
        picture.blit(text, text.get_rect(center=(box.centerx, box.centery - 7)))
        note = render_text(small, _one_line(puzzle.scene, 32), (110, 84, 88))
        picture.blit(note, note.get_rect(midbottom=(box.centerx, box.bottom - 3)))
    return picture


def _one_line(text: str, most: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else f"{line[: most - 1]}…"


def _effect(leaf: Leaf, state: int) -> int:
    """The variables' bits that a move flips."""
    return (leaf.after(state) ^ state) & ~CONTEXT_MASK


def _lost_without(left_out: int, path: MovePath, leaves: list[Leaf], moves: MoveCache) -> set[int]:
    state, lost = path[left_out][0], set()
    for n in range(left_out + 1, len(path)):
        known = next((each for each in moves.of(state) if each.move == path[n][1].move), None)
        try:
            leaf = moves.leaf(known, state) if known else Leaf()
        except Restart:
            leaf = Leaf()
        wins = [moves.frame(each.put).won for each in (leaf, leaves[n])]
        if _effect(leaf, state) != _effect(leaves[n], path[n][0]) or wins[0] != wins[1]:
            lost.add(n)
        else:
            state = leaf.after(state)
    return lost


def _worded(move: Move) -> str:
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


def _thread(picture: Surface, start: Vector2, end: Vector2, is_long: bool) -> None:
    """A long one bows out, to pass beside the boxes between its ends."""
    side = 1 if end.x <= start.x else -1
    bow = Vector2(side * _BOX[0] * 0.85 if is_long else 0, 0)
    pull = Vector2(0, _GAP[1] * 0.7)
    a, b = start + pull + bow, end - pull + bow
    shares = [n / 40 for n in range(41)]
    points = [
        start * (1 - t) ** 3 + a * 3 * t * (1 - t) ** 2 + b * 3 * t**2 * (1 - t) + end * t**3
        for t in shares
    ]
    for dx, dy in ((0, 0), (0.7, 0), (0, 0.7)):
        pygame.draw.aalines(picture, _THREAD, False, [(x + dx, y + dy) for x, y in points])
    pygame.draw.aacircle(picture, _THREAD, end, 4)
