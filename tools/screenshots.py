"""Takes the pictures in docs/, from the engine: `python -m tools.screenshots`."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame import Surface

from widescene.app.save_slots import new_autosave_name
from widescene.cli.new import new
from widescene.cli.solve import solve
from widescene.testing import Player
from widescene.ui.actions import OpenScreen
from widescene.world.state import Loss

ROOT = Path(__file__).parent.parent
_GAP = 8  # pixels between pictures in a row


def save(name: str, pictures: Sequence[Surface], height: int = 330) -> None:
    shrunk = [pygame.transform.smoothscale_by(each, height / each.height) for each in pictures]
    row = Surface((sum(each.width + _GAP for each in shrunk) - _GAP, height))
    row.fill("white")
    left = 0
    for each in shrunk:
        left = row.blit(each, (left, 0)).right + _GAP
    pygame.image.save(row, ROOT / "docs" / "pictures" / f"{name}.jpg")


def after(
    fox: Player, *signs: str, walk_to: tuple[int, int] | None = None, seconds: float = 2
) -> Surface:
    for name in signs:
        fox.use(name)
    if walk_to:
        fox.walk_to(walk_to)
    fox.app.tick([pygame.Event(pygame.WINDOWLEAVE)], 0)
    fox.wait(seconds)
    return fox.screenshot()


def demos() -> None:
    fennel = Player(ROOT, "lighthouse", scene="inn")
    fennel.talk("osgood", wait=False)
    while len(fennel.lines) < 3:
        fennel.wait(0.5)
    fennel.app.tick([pygame.Event(pygame.WINDOWLEAVE)], 0)
    fennel.wait(0.5)
    tilda = Player(ROOT, "burrow", (1280, 720), scene="warren")
    tilda.look("clock", wait=False)
    while not tilda.lines:
        tilda.wait(0.5)
    save("demos", [fennel.screenshot(), after(tilda, seconds=0.5)], height=450)


def cameras() -> None:
    fox = Player(ROOT, "cameras")
    save("camera-following", [after(fox, "look_ahead"), after(fox, "exponential", "ledge")])
    save("camera-moves", [after(fox, "to_green", "zoom"), after(fox, "zoom", "rotate")])
    insets = after(fox, "rotate", "minimap", "picture", walk_to=(1400, 630))
    save("camera-insets", [insets, after(fox, "minimap", "picture", "split")])
    fox.resize((1280, 720))
    save("camera-pixels", [after(fox, "pixels", walk_to=(330, 160))], height=360)
    fox.resize((800, 600))
    corridor = after(fox, "back", "to_tower", "corridor")
    save("camera-zones", [corridor, after(fox, walk_to=(2000, 965))])


def tutorial() -> None:
    """The project that `widescene new` makes, in the workshop."""
    with TemporaryDirectory() as folder:
        new.main([str(Path(folder, "seaside"))], standalone_mode=False)
        fox = Player(Path(folder, "seaside"), "seaside", debug=True)
        fox.walk_to((1150, 500))
        fox.use("crow", wait=False)
        fox.key("f1")
        fox.key("f4")
        fox.wait(0.2)
        save("workshop-overlay", [fox.screenshot()], height=600)
        for key in ("f1", "f4", "f2"):
            fox.key(key)
        fox.wait(4)
        fox.drag((150, 380), (300, 600), button=3)
        fox.drag((500, 330), (560, 300))
        fox.move((700, 560))
        save("workshop-painter", [fox.screenshot()], height=600)
        cliff = Player(Path(folder, "seaside"), "seaside", scene="cliff")
        save(
            "tutorial-scenes",
            [Player(Path(folder, "seaside"), "seaside").screenshot(), cliff.screenshot()],
        )


def load_page() -> None:
    with TemporaryDirectory() as data:
        for number, scene in enumerate(("harbour", "inn", "cove", "headland", "tower")):
            fennel = Player(ROOT, "lighthouse", scene=scene, data=data)
            fennel.settle()
            fennel.key("right", seconds=0.5)
            fennel.wait(25 * (number + 1), fps=1)
            saving = fennel.session.saving
            fennel.save(saving.slots.path_to_write(new_autosave_name()))
        fennel.save(saving.slots.path_to_write("slot-1"))
        fennel.app.dispatch(OpenScreen("load"))
        save("load-page", [fennel.screenshot()], height=450)


def loss_card() -> None:
    fox = Player(ROOT, "field")
    fox.session.queries.state.lost = Loss("The ice was thinner than it looked.")
    save("loss-card", [after(fox)], height=450)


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


def screens() -> None:
    with TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "assets" / "field", Path(folder, "assets", "screens"))
        (code := Path(folder, "adventures", "screens")).mkdir(parents=True)
        (code / "__init__.py").write_text(_SCREENS, "utf-8")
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


def chart() -> None:
    path = ROOT / "docs" / "pictures" / "chart.png"
    solve.main(["field", "--project", str(ROOT), "--chart", str(path)], standalone_mode=False)


if __name__ == "__main__":
    demos()
    cameras()
    tutorial()
    load_page()
    loss_card()
    screens()
    chart()
