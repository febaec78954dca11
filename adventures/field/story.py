"""What the adventure remembers, and what the fox can carry."""

from dataclasses import dataclass

from widescene import Game, Item


@dataclass
class Story:
    berries_picked: bool = False
    leaf_picked: bool = False
    knows_toll: bool = False
    gate_open: bool = False


berries = Item("berries", "berries.png", label="blackberries")
leaf = Item("leaf", "leaf.png", label="dock leaf")
parcel = Item("parcel", "parcel.png", label="berry parcel")


@berries.on("look")
async def look_at_berries(game: Game[Story]) -> None:
    await game.say("Ripe, sweet, and getting all over everything.")


@leaf.on("look")
async def look_at_leaf(game: Game[Story]) -> None:
    await game.say("Broad and bendy. You could wrap something in it.")


@parcel.on("look")
async def look_at_parcel(game: Game[Story]) -> None:
    await game.say("Fit for a king. Or for someone who thinks he is one.")


@leaf.on("use", using="berries")
async def wrap_berries(game: Game[Story]) -> None:
    game.take("leaf")
    game.take("berries")
    game.give("parcel")
    await game.say("Fold, tuck, tie. Not bad, with no thumbs.")
