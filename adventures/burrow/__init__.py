"""Tilda & Pip: pixel art, one large Tiled map, and two characters to play.

`warren` loads the map, and each room's file scripts the things in it by their names there.
"""

from widescene import ANY, Adventure, Game

from . import (
    bedroom,
    finds,
    garden,
    grotto,
    kitchen,
    lake,
    lane,
    meadow,
    partners,
    shaft,
    signposts,
)
from .captions import CAPTIONS
from .items import ITEMS
from .story import Story
from .theme import theme
from .title import main_menu, title
from .warren import pip, tilda, warren

__all__ = [
    "adventure",
    "bedroom",
    "finds",
    "garden",
    "grotto",
    "kitchen",
    "lake",
    "meadow",
    "shaft",
    "signposts",
]

adventure = Adventure(
    "Tilda & Pip",
    blurb="A mole who digs, a newt who swims, and a spring that is three weeks late.",
    cover="cover.png",
    story=Story,
    player=tilda,
    cast=[pip],
    scenes=[title, warren],
    items=ITEMS,
    dialogues=[partners.huddle, lane.post_office],
    view=(320, 180),
    pixel_art=True,
    font="burrow.ttf",
    font_pixels=10,
    theme=theme,
    hints=True,
    captions=CAPTIONS,
)
adventure.screen("main_menu", scene="title", start="start")(main_menu)


@adventure.on("use", ANY, using=ANY)
async def refuse(game: Game[Story]) -> None:
    game.sound("sound/nope.ogg")
    if game.playing == "pip":
        await game.say(game.vary("Bold! Daring! Useless!", "It worked beautifully in my head."))
    else:
        await game.say(game.vary("No.", "I'm short-sighted, not daft."))
