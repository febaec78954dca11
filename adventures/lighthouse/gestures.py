"""Stage business that several scenes share."""

from widescene import Game

from .story import Story


async def pick_up(game: Game[Story], how: str = "reach") -> None:
    game.sound("sound/pick_up.ogg")
    await game.player.play(how)
