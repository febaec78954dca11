"""Take the manual's picture of the four demos: `python -m tools.art.interfaces.screenshots`."""

from collections.abc import Callable

import pygame
from PIL import Image

from tools.art.interfaces.looks import ROOT
from widescene.testing import Player

_WINDOW, _TILE = (1280, 800), (640, 400)


def _at_the_door(adventure: str, shove: str, take: str, lid: str) -> Player:
    player = Player(ROOT, adventure, _WINDOW)
    player.do(shove, "barrel")
    player.do(take, "coin")
    player.do(lid, "crate")
    player.use("drain", using="magnet")
    player.look("guard")
    player.wait(2)
    return player


def _hear(player: Player, line: str) -> None:
    while line not in player.lines[-1]:
        player.wait(0.2)
    player.wait(0.3)


def _bar() -> Player:
    player = _at_the_door("interfaces", "push", "pick_up", "open")
    player.press("Give")
    player.click((710, 665))  # the coins
    player.move(player.view.to_window((567, 135)))
    return player


def _coin() -> Player:
    player = _at_the_door("interfaces_coin", "kick", "use", "use")
    x, y = player.view.to_window((1362, 330))
    player.click((x, y), button=3)
    player.move((x + 26, y + 92))
    return player


def _cycle() -> Player:
    player = _at_the_door("interfaces_cycle", "use", "use", "use")
    player.talk("guard")
    player.choose("Offer a bribe.", wait=False)
    _hear(player, "rented")
    player.move((1000, 730))
    return player


def _buttons() -> Player:
    player = _at_the_door("interfaces_buttons", "use", "use", "use")
    player.talk("guard", wait=False)
    _hear(player, "Members")
    player.move((420, 740))
    return player


def main() -> None:
    page = Image.new("RGB", _WINDOW)
    scenes: list[Callable[[], Player]] = [_bar, _coin, _cycle, _buttons]
    for index, scene in enumerate(scenes):
        player = scene()
        player.wait(0.2)
        shot = Image.frombytes("RGB", _WINDOW, pygame.image.tobytes(player.screenshot(), "RGB"))
        page.paste(shot.reduce(2), (index % 2 * _TILE[0], index // 2 * _TILE[1]))
    page.save(ROOT / "docs/pictures/interfaces.jpg", quality=78, optimize=True)


if __name__ == "__main__":
    main()
