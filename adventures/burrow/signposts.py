"""The arrows, stairs and door between the rooms. Using one walks through to the next zone."""

from widescene import Game, line

from .story import Story
from .warren import describe, warren


def way(name: str, beyond: str) -> None:
    @warren.on("use", name)
    async def follow(game: Game[Story]) -> None:
        await game.player.walk_to(beyond)


def signpost(name: str, beyond: str) -> None:
    warren.remark(name, look="It's never been wrong yet.")
    way(name, beyond)


signpost("to_lane", "street_sign")
signpost("to_garden", "watering_can")
signpost("to_lake", "boat")
signpost("lane_to_kitchen", "dresser")
signpost("lane_to_well", "lantern_5")
signpost("well_to_lane", "barrow")
signpost("garden_to_bedroom", "acorns")
signpost("garden_to_well", "lantern_6")
signpost("lake_to_well", "lantern_8")
signpost("lake_to_grotto", "quartz_1")
signpost("grotto_to_lake", "reeds")

way("stairs_down", "bookcase")
way("stairs_up", "table")
way("open_door", "notice")
describe(
    "stairs_down",
    "stairs_up",
    tilda=line("Straight, dry and mine."),
    pip=line("A secret passage! In our own kitchen!"),
    use=False,
)
describe(
    "open_door",
    tilda=line("Open. It saves the ladder."),
    pip=line("A back door to the mushroom garden!"),
    use=False,
)
