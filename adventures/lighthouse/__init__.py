"""A Light for the Night Boat: nine illustrated scenes, and three chains of puzzles.

Each scene has a file, and so has each character who can be talked to. The chains for the oil, the
wick and the prism can be done in any order, and meet in `lamp_room`.
"""

from widescene import ANY, Actor, Adventure, Game

from .big_len import len_comes_back, len_talk
from .biscuit import biscuit, biscuit_talk, flying_lesson, greet_biscuit
from .captions import CAPTIONS
from .cove import cove
from .dimmock import dimmock_talk
from .footing import FOOTSTEPS
from .harbour import harbour
from .headland import headland
from .inn import inn
from .items import ITEMS
from .lamp_room import lamp_room
from .lens import lens
from .maureen import maureen_talk
from .night import night
from .osgood import osgood_talk
from .story import Story
from .title import main_menu, title
from .tower import tower
from .whelkin import whelkin_talk

adventure = Adventure(
    "A Light for the Night Boat",
    blurb="The lamp is out, and Gran is on the boat.",
    cover="cover.png",
    story=Story,
    player=Actor(
        "fennel",
        "cast/fennel.json",
        speed=480,
        stride=219,
        run=1.6,
        sounds=FOOTSTEPS,
        label="Fennel",
        shadow=130,
    ),
    cast=[biscuit],
    scenes=[title, harbour, inn, cove, headland, tower, lamp_room, lens, night],
    items=ITEMS,
    dialogues=[
        biscuit_talk,
        flying_lesson,
        osgood_talk,
        dimmock_talk,
        len_talk,
        whelkin_talk,
        maureen_talk,
    ],
    view=(1280, 720),
    hints=True,
    captions=CAPTIONS,
)

adventure.screen("main_menu", scene="title", start="begin", anchor="bottom")(main_menu)
adventure.on("timer", "len")(len_comes_back)
adventure.on("talk", "biscuit")(greet_biscuit)
adventure.remark("biscuit", look="Biscuit. Nine parts fluff to one part confidence.")
adventure.remark("biscuit", using="butter", use="No. However much he asks.")
adventure.remark("biscuit", using="matches", use="Absolutely not.")
adventure.remark("biscuit", using=ANY, use="He would only try to eat it.")


@adventure.on("use", using=ANY)
async def wrong_idea(game: Game[Story]) -> None:
    await game.say(
        game.vary(
            "Wrong address, I think.",
            "I can't see that helping the boat.",
            "Those two have nothing to say to each other.",
            "Return to sender.",
        )
    )
