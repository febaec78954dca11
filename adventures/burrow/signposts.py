"""The arrows at the mouths of the passages. Using one walks through to the next zone."""

from widescene import Game

from .story import Story
from .warren import warren


def signpost(name: str, beyond: str) -> None:
    warren.remark(name, look="It's never been wrong yet.")

    @warren.on("use", name)
    async def follow(game: Game[Story]) -> None:
        await game.player.walk_to(beyond)


signpost("to_lane", "street_sign")
signpost("to_garden", "watering_can")
signpost("to_lake", "boat")
