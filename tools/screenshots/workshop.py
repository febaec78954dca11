"""The pictures of the tutorial and the workshop."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from tools.screenshots.taking import after, save, write_in_field
from widescene import WalkGrid
from widescene.cli.new import new
from widescene.testing import Player

_RESIZED = """
from widescene import *

planes = Plane("sky.png"), Plane("hills.png", at=(0, 220)), Plane("ground.png")
meadow = Scene("meadow", *planes, size=(800, 600), cell=10, spawn=(200, 520))
adventure = Adventure("Resized", player=Actor("fox", "fox.json"), scenes=[meadow])
"""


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


def resize_card() -> None:
    """A scene that has been made narrower, with larger cells, since its mask was painted."""
    cells = np.zeros((60, 80), bool)
    cells[44:58, 4:78] = True
    cells[44:58, 36:42] = False
    cells[50, 36:42] = True  # a passage that is narrower than the new cells
    with TemporaryDirectory() as folder, TemporaryDirectory() as data:
        write_in_field(folder, "resized", _RESIZED)
        (masks := Path(folder, "walkmasks", "resized")).mkdir(parents=True)
        WalkGrid(cells).save(masks / "meadow.walk")
        painter = Player(folder, "resized", debug=True, data=data)
        painter.key("f2")
        painter.drag((100, 440), (300, 440))
        painter.key("ctrl+s")  # which records the size and cell that it was painted for
        resized = _RESIZED.replace("(800, 600), cell=10", "(700, 600), cell=25")
        Path(folder, "adventures", "resized", "__init__.py").write_text(resized, "utf-8")
        fox = Player(folder, "resized", debug=True, data=data)
        save("workshop-resize", [after(fox, seconds=6)], height=600)
