"""The pointers that move."""

from functools import partial

from PIL import Image

from tools.art.brush import placed
from tools.art.interfaces.harbour import FLAME, NIGHT
from tools.art.interfaces.inks import Ink
from tools.art.interfaces.looks import Look
from tools.art.interfaces.roadhouse import CHROME, YELLOW
from tools.art.paths import box, oval, polygon
from tools.art.sheet import Frame
from tools.art.timing import phases, sine


def _cross(ink: Ink, colour: int) -> None:
    for rim, paint in ((3, ink.dark), (0, colour)):
        for turn in range(0, 360, 90):
            with placed(ink.canvas, (0, 0), turn):
                ink.flat(box(7.5 - rim, -1.5 - rim, 12 + 2 * rim, 3 + 2 * rim), paint)


def crosshair(look: Look) -> dict[str, list[Frame]]:
    """Fifteen pixels across, in colours that cycle."""

    def frame(colour: int) -> Frame:
        return Frame(look.draw(partial(_cross, colour=colour), (45, 45), (22.5, 22.5)), 140)

    return {
        "idle": [frame(NIGHT[n]) for n in (7, 6, 5, 6)],
        "hover": [frame(FLAME[n]) for n in (3, 2, 1, 2)],
    }


def _sight(ink: Ink, phase: float, colour: int, pulse: float) -> None:
    for turn in range(0, 360, 90):
        with placed(ink.canvas, (0, 0), turn + 90 * phase):
            near = 8 + pulse * sine(phase)
            ink.body(polygon([(near, 0), (near + 13, -7), (near + 13, 7)]), colour, 0)
    ink.body(oval(0, 0, 2.5, 2.5), colour, 0)


def sight(look: Look) -> dict[str, list[Frame]]:
    """It turns, and over a thing it throbs too."""

    def frames(colour: int, pulse: float, duration: int) -> list[Frame]:
        sketches = [partial(_sight, phase=n, colour=colour, pulse=pulse) for n in phases(8)]
        pictures: list[Image.Image] = [look.draw(each, (56, 56), (28, 28), 2) for each in sketches]
        return [Frame(each, duration) for each in pictures]

    return {"idle": frames(CHROME, 0, 110), "hover": frames(YELLOW, 3, 55)}
