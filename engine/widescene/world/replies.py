"""The engine's own scripts, for when the author wrote none."""

from typing import Any

from ..model.loaded import Cause, LoadedHotspot
from ..model.phrases import Phrase
from ..model.scripts import Script, saying
from .game import Game

_STOCK_LINES = {
    "look": Phrase.NOTHING_TO_SEE,
    "use": Phrase.NOTHING_TO_DO,
    "talk": Phrase.NO_ANSWER,
}


def stock_reply(cause: Cause) -> Script:
    return saying(Phrase.NO_USE if cause.using else _STOCK_LINES[cause.verb])


def out_of_reach() -> Script:
    return saying(Phrase.OUT_OF_REACH)


def travel(way_out: LoadedHotspot) -> Script:
    async def script(game: Game[Any]) -> None:
        assert way_out.to is not None
        await game.go(way_out.to, way_out.arrive)

    return script
