"""Takes the pictures in docs/, from the engine: `python -m tools.screenshots`."""

from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame import Surface

from widescene.testing import Player

ROOT = Path(__file__).parent.parent
_GAP = 8  # pixels between pictures in a row


def save(name: str, pictures: Sequence[Surface], height: int = 330) -> None:
    shrunk = [pygame.transform.smoothscale_by(each, height / each.height) for each in pictures]
    row = Surface((sum(each.width + _GAP for each in shrunk) - _GAP, height))
    row.fill("white")
    left = 0
    for each in shrunk:
        left = row.blit(each, (left, 0)).right + _GAP
    pygame.image.save(row, ROOT / "docs" / "pictures" / f"{name}.jpg")


def after(fox: Player, *signs: str, walk_to: tuple[int, int] | None = None) -> Surface:
    for name in signs:
        fox.use(name)
    if walk_to:
        fox.walk_to(walk_to)
    fox.app.handle(pygame.Event(pygame.WINDOWLEAVE))
    fox.wait(2)
    return fox.screenshot()


def field() -> None:
    fox = Player(ROOT, "field")
    fox.use("bramble")
    fox.use("dock")
    fox.walk_to((150, 500))
    fox.look("gorse", wait=False)
    fox.app.handle(pygame.Event(pygame.WINDOWLEAVE))
    fox.wait(1.6)
    save("field", [fox.screenshot()], height=600)


def cameras() -> None:
    fox = Player(ROOT, "cameras")
    save("camera-following", [after(fox, "look_ahead"), after(fox, "exponential", "ledge")])
    save("camera-moves", [after(fox, "to_green", "zoom"), after(fox, "zoom", "rotate")])
    insets = after(fox, "rotate", "minimap", "picture", walk_to=(1400, 630))
    save("camera-insets", [insets, after(fox, "minimap", "picture", "split")])
    fox.resize((1280, 720))
    save("camera-pixels", [after(fox, "pixels", walk_to=(330, 160))], height=360)
    fox.resize((800, 600))
    corridor = after(fox, "back", "to_tower", "corridor")
    save("camera-zones", [corridor, after(fox, walk_to=(2000, 965))])


if __name__ == "__main__":
    field()
    cameras()
