"""Takes the pictures of docs/themes.md: `python -m tools.theme_screenshots`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from pygame import Surface

from tools.screenshots import ROOT, after, save
from widescene.testing import Player, targeting
from widescene.ui.actions import ToggleInventory

_DARK = 'panel="#10141c", text="#e8eef5", accent="#e0443e", radius=3, speech="box"'
_LIGHT = 'panel="#f3e6c4", accent="#1d6a8a", speech="outline", inventory="popup", item_labels=True'
# Declarations are frozen, and a copy of one would lose its scripts.
_RESTYLE = """
from widescene import Theme
object.__setattr__(adventure, "theme", Theme({}))
object.__setattr__(adventure.player, "colour", "gold")
object.__setattr__(adventure.player, "portrait", "cast/fennel.json")
"""


def inn(theme: str) -> list[Surface]:
    """The lighthouse's inn in another theme: a line of speech, and then the inventory."""
    with TemporaryDirectory() as folder:
        for part in ("adventures", "assets", "walkmasks"):
            shutil.copytree(ROOT / part / "lighthouse", Path(folder, part, "lighthouse"))
        with Path(folder, "adventures/lighthouse/__init__.py").open("a") as source:
            source.write(_RESTYLE.format(theme))
        fennel = Player(Path(folder), "lighthouse", scene="inn")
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


def pixels() -> list[Surface]:
    tilda = Player(ROOT, "burrow", (1280, 720), scene="warren")
    tilda.use("kettle")
    tilda.look("clock", wait=False)
    while tilda.busy and not tilda.session.stage.active_lines:
        tilda.wait(0.2)
    speech = after(tilda, seconds=0.3)
    tilda.settle()
    tilda.key("m")
    return [speech, after(tilda)]


if __name__ == "__main__":
    save("themes", [inn(_DARK)[0], inn(_LIGHT)[1]], height=360)
    save("theme-pixels", pixels(), height=360)
