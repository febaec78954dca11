"""The engine's own scripts, for when the author wrote none."""

from typing import Any

from ..model.loaded import LoadedHotspot, ScriptKey
from ..model.scripts import Script, saying
from ..model.strings import UiString
from .script.game import Game

_STOCK_LINES = {
    "look": UiString.NOTHING_TO_SEE,
    "use": UiString.NOTHING_TO_DO,
    "talk": UiString.NO_ANSWER,
}


def stock_reply(cause: ScriptKey) -> Script:
    return saying(UiString.NO_USE if cause.using else _STOCK_LINES[cause.verb])


def out_of_reach() -> Script:
    return saying(UiString.OUT_OF_REACH)


def travel(way_out: LoadedHotspot) -> Script:
    async def script(game: Game[Any]) -> None:
        assert way_out.to is not None
        await game.go(way_out.to, way_out.arrive)

    return script
