"""Takes the pictures in docs/, from the engine: `python -m tools.screenshots`."""

from pathlib import Path

import pygame

from widescene.testing import Player

ROOT = Path(__file__).parent.parent


def save(player: Player, name: str) -> None:
    pygame.image.save(player.screenshot(), ROOT / "docs" / "pictures" / f"{name}.jpg")


def field() -> None:
    fox = Player(ROOT, "field")
    fox.use("bramble")
    fox.use("dock")
    fox.walk_to((150, 500))
    fox.look("gorse", wait=False)
    fox.wait(1.6)
    save(fox, "field")


if __name__ == "__main__":
    field()
