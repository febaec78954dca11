"""The engine's own scripts, for when the author wrote none."""

from typing import Any

from ..model.loaded import Cause, LoadedHotspot, LoadedOption
from ..model.scripts import Script
from .game import Game

_STOCK_LINES = {
    "look": "Nothing special about it.",
    "use": "I can't think what to do with that.",
    "talk": "No answer.",
}


def stock_reply(cause: Cause) -> Script:
    return _saying("That doesn't work." if cause.using else _STOCK_LINES[cause.verb])


def out_of_reach() -> Script:
    return _saying("I can't get there from here.")


def travel(way_out: LoadedHotspot) -> Script:
    async def script(game: Game[Any]) -> None:
        assert way_out.to is not None
        await game.go(way_out.to, way_out.arrive)

    return script


def speak(option: LoadedOption) -> Script:
    return _saying(option.text)


def _saying(line: str) -> Script:
    async def script(game: Game[Any]) -> None:
        await game.say(line)

    return script
