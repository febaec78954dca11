"""The pictures of the control schemes, themes and screens."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import pygame
from pygame import Surface

from tools.screenshots.taking import ROOT, after, changed_demo, save, write_in_field
from widescene.space import Size
from widescene.testing import Player, targeting
from widescene.ui.actions import PickItem, ToggleInventory, UiAction
from widescene.ui.schemes.actions import PickVerb, ToggleVerbs

_FIVE_VERBS = '[Verb(each) for each in ("look", "talk", "use", "give", "pick_up")]'
_DARK = 'panel="#10141c", text="#e8eef5", accent="#e0443e", radius=3, speech="box"'
_LIGHT = 'panel="#f3e6c4", accent="#1d6a8a", speech="outline", inventory="popup", item_labels=True'
# Declarations are frozen, and a copy of one would lose its scripts.
_RESTYLE = """
from widescene import Theme
object.__setattr__(adventure, "theme", Theme({}))
object.__setattr__(adventure.player, "colour", "gold")
object.__setattr__(adventure.player, "portrait", "cast/fennel.json")
"""

_SCREENS = """
from dataclasses import dataclass
from widescene import *
from widescene.widgets import *

@dataclass
class Story:
    lamp: bool = True

meadow = Scene("meadow", Plane("sky.png"), Plane("hills.png", at=(0, 220)), Plane("ground.png"))
password = Prompt("password", "Who sent you?")
adventure = Adventure(
    "Screens", story=Story, player=Actor("fox", "fox.json"), scenes=[meadow], dialogues=[password]
)

@adventure.screen("notebook", key="n")
def notebook(s):
    clues = "The crow was not on its fence at noon.", "There are crumbs under the oak."
    return Column(
        Text("Notebook", size=28, colour="accent"),
        *[Row(Text(each), panel=True, padding=10) for each in clues],
        Row(Button("Accuse", "accuse", main=True), Button("Close", action="close")),
    )

@adventure.on("press", "accuse")
async def accuse(game):
    game.hide("notebook")
    game.open("password")
"""


def controls() -> None:
    with _by_the_crow("verb_bar", "NINE_VERBS") as (fox, crow):
        fox.click(_place_of(fox, PickVerb("give")))
        fox.click(_place_of(fox, PickItem("berries")))
        fox.move(crow)
        bar = fox.screenshot()
    with _by_the_crow("verb_coin", _FIVE_VERBS) as (fox, crow):
        fox.click(crow, 3)
        fox.move(_place_of(fox, PickVerb("talk")))
        coin = fox.screenshot()
    with _by_the_crow("verb_cycle", _FIVE_VERBS) as (fox, crow):
        fox.click(crow, 3)
        fox.click(_place_of(fox, ToggleVerbs()))
        fox.move(crow)
        save("controls", [bar, coin, fox.screenshot()])


def themes() -> None:
    save("themes", [_inn(_DARK)[0], _inn(_LIGHT)[1]], height=360)
    save("theme-pixels", _pixels(), height=360)


def screens() -> None:
    with TemporaryDirectory() as folder:
        write_in_field(folder, "screens", _SCREENS)
        fox = Player(folder, "screens")
        fox.key("n")
        notebook = after(fox)
        fox.press("accuse")
        fox.press("keyboard")
        fox.app.tick([pygame.Event(pygame.TEXTINPUT, text="Marl")], 0)
        save("screens", [notebook, after(fox)], height=450)
    fennel = Player(ROOT, "lighthouse")
    fennel.press("main_menu")
    save("main-menu", [after(fennel)], height=450)


@contextmanager
def _by_the_crow(scheme: str, verbs: str) -> Iterator[tuple[Player, Size]]:
    """`field` under other controls, and the crow's pixel."""

    def change(source: str) -> str:
        source = source.replace("story=Story,", f"story=Story, controls={scheme!r}, verbs={verbs},")
        return f"from widescene import NINE_VERBS, Verb\n{source}"

    with changed_demo("field", change) as folder:
        fox = Player(folder, "field")
        fox.settle()
        queries = fox.session.queries
        queries.player.inventory += list(queries.adventure.items)[:2]
        fox.walk_to((1150, 500))
        fox.wait(2)
        crow = queries.find_existing("crow")
        pixel = fox.app.frame.pixel_of(crow) if crow else None
        assert pixel
        yield fox, pixel


def _place_of(player: Player, action: UiAction) -> Size:
    place = targeting.on_widget(player.app.frame, action)
    assert place
    return place


def _inn(theme: str) -> list[Surface]:
    """The lighthouse's inn in another theme: a line of speech, and then the inventory."""
    with changed_demo("lighthouse", lambda source: source + _RESTYLE.format(theme)) as folder:
        fennel = Player(folder, "lighthouse", scene="inn")
        fennel.settle()
        fennel.session.queries.player.inventory += list(fennel.session.adventure.items)[:6]
        fennel.talk("osgood")
        fennel.choose(fennel.options[0], wait=False)
        speech = after(fennel, seconds=0.5)
        fennel.settle()
        fennel.choose(fennel.options[-1])
        if bag := targeting.on_widget(fennel.app.frame, ToggleInventory()):
            fennel.click(bag)
        return [speech, after(fennel)]


def _pixels() -> list[Surface]:
    tilda = Player(ROOT, "burrow", (1280, 720), scene="warren")
    tilda.use("kettle")
    tilda.look("clock", wait=False)
    while tilda.busy and not tilda.session.stage.active_lines:
        tilda.wait(0.2)
    speech = after(tilda, seconds=0.3)
    tilda.settle()
    tilda.key("m")
    return [speech, after(tilda)]
