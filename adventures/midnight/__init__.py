"""Ten Past Midnight: a voiced detective story in pixel art, with a verb bar and a notebook.

The solution is in `notebook.py`, so play it first.
"""

from dataclasses import replace

from widescene import ANY, NINE_VERBS, Actor, Adventure, Game, line

from .alley import alley
from .club import club, delphine_talk, otto_talk
from .doyle import (
    accusation,
    doyle,
    doyle_talk,
    greet_doyle,
    hand_over_ledger,
    show_doyle,
    show_garter,
)
from .items import ITEMS
from .menus import ACHIEVEMENTS, CREDITS, by_the_book, main_menu, rain_check, title
from .notebook import CLUES, DEDUCTIONS, hints_for, notebook, pick_clue
from .roof import roof
from .shop import shop
from .story import Story
from .street import LAST_HINTS, oda_talk, password, street
from .theme import THEME
from .workroom import workroom

REPLIES = {
    "give": line("I'll hang on to it."),
    "open": line("It doesn't open. I know the feeling."),
    "close": line("I only close cases."),
    "pick_up": line("I have pockets, not a van."),
    "look": line("It has nothing to add."),
    "talk": line("No comment, apparently."),
    "use": line("That gets us nowhere, and I've been."),
    "push": line("I lean on people, not on things."),
    "pull": line("It stays where it is."),
}
CAPTIONS = {
    "sound/pencil.ogg": line("Quill makes a note"),
    "sound/coin.ogg": line("A coin drops"),
    "sound/knock.ogg": line("Knocking"),
    "sound/unlock.ogg": line("A lock turns"),
    "sound/cuckoo.ogg": line("Cuckoo"),
    "sound/ladder.ogg": line("The ladder rattles down"),
    "sound/buzz.ogg": line("The sign buzzes and spits"),
    "sound/zap.ogg": line("A crack of electricity"),
    "sound/cuffs.ogg": line("Handcuffs close"),
    "sound/splash.ogg": line("A splash, far below"),
}
STEPS = ["sound/step_1.ogg", "sound/step_2.ogg", "sound/step_3.ogg"]

quill = Actor(
    "quill",
    "cast/quill.json",
    speed=(84, 40),
    stride=56,
    sounds={tag: {0: STEPS, 4: STEPS} for tag in ("walk", "torch_walk")},
    pose=lambda s: "torch" if s.scene == "shop" else None,
    label="Quill",
    colour="#f2e2c0",
    portrait="cast/quill_face.json",
    shadow=22,
)

adventure = Adventure(
    "Ten Past Midnight",
    id="midnight-40e7da90",  # players' saves are filed under this, so keep it
    blurb="The clock says when. The rain says otherwise.",
    cover="cover.png",
    icon="icon.png",
    story=Story,
    player=quill,
    cast=[doyle],
    scenes=[title, street, shop, workroom, alley, roof, club],
    items=ITEMS,
    dialogues=[doyle_talk, accusation, oda_talk, password, otto_talk, delphine_talk],
    verbs=[replace(each, reply=REPLIES[each.name]) for each in NINE_VERBS],
    controls="verb_bar",
    theme=THEME,
    achievements=ACHIEVEMENTS,
    credits=CREDITS,
    hints=True,
    captions=CAPTIONS,
    view=(480, 270),
    pixel_art=True,
    transition="dissolve",
)


async def face_the_camera(game: Game[Story]) -> None:
    game.player.face("down")


adventure.screen("main_menu", scene="title", start="begin", anchor="bottom_left", panel=False)(
    main_menu
)
adventure.screen("ending", ending="book", backdrop="endings/book.png", anchor="left")(by_the_book)
adventure.screen("ending", ending="rain", backdrop="endings/rain.png", anchor="left")(rain_check)
adventure.screen(
    "notebook", key="n", label="Notebook", anchor="top", when=lambda s: s.scene != "title"
)(notebook)
for scene in (street, workroom, alley, roof, club):
    scene.arrive(face_the_camera)
for clue in CLUES | DEDUCTIONS:
    adventure.on("press", clue, hints=hints_for(clue))(pick_clue)

adventure.remark(ANY, using=ANY, use="An interesting theory. No.", give="It has no pockets.")
adventure.remark(
    "doyle", look="Sergeant Doyle. Thirty years on the force, and never once in its way."
)
adventure.on("talk", "doyle")(greet_doyle)
for verb in ("give", "use"):
    adventure.on(verb, "doyle", using=ANY)(show_doyle)
    adventure.on(verb, "doyle", using="garter")(show_garter)
    adventure.on(verb, "doyle", using="ledger", hints=LAST_HINTS)(hand_over_ledger)
