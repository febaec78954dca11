"""The pictures of the demos, their cameras, saves and losses, and the puzzle chart."""

from tempfile import TemporaryDirectory

import pygame

from tools.screenshots.taking import ROOT, after, save
from widescene.app.save_slots import new_autosave_name
from widescene.cli.solve import solve
from widescene.testing import Player
from widescene.ui.actions import OpenScreen
from widescene.world.state import Loss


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
    quill = Player(ROOT, "midnight", (960, 540), scene="street")
    quill.walk_to((1160, 182))
    pictures = [fennel.screenshot(), after(tilda, seconds=0.5), after(quill, seconds=3)]
    save("demos", pictures, height=360)


def hints() -> None:
    pictures = []
    for name, window, asks in (
        ("field", None, 2),
        ("lighthouse", None, 1),
        ("burrow", (960, 540), 1),
    ):
        player = Player(ROOT, name, window)
        player.follow_hint()
        for _ in range(asks - 1):
            player.hint()
        player.key("/")
        pictures.append(after(player, seconds=0.5))
    save("hints", pictures)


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


def chart() -> None:
    path = ROOT / "docs" / "pictures" / "chart.png"
    solve.main(["field", "--project", str(ROOT), "--chart", str(path)], standalone_mode=False)
