"""Nine-slices of black lacquer and brass. Each is drawn as its top left quarter, and mirrored."""

import numpy as np

from tools.art.midnight.canvas import Canvas

INKS = {
    "k": "#07080f",
    "n": "#0e1424",
    "b": "#17263b",
    "t": "#23445a",
    "T": "#3d7285",
    "d": "#5c4430",
    "g": "#b08848",
    "G": "#f0cc80",
    "a": "#ffb454",
    "A": "#ffe0a0",
    "o": "#c87838",
    "w": "#f2e2c0",
    "c": "#4fe8ff",
    "r": "#e8384f",
}

_QUARTERS = {
    "panel": """
        kkkkk.kkkkkk
        kGGGkkkGgggg
        kGnGkkkGnnnn
        kGGGGGGGnddd
        kkkGnnnnndnn
        .kkGnGndddnn
        kkkGnnnnnnnn
        kGGGndnnnnnn
        kgnnndnnnnnn
        kgndddnnnnnn
        kgndnnnnnnnn
        kgndnnnnnnnn
    """,
    "speech": """
        ....kkkk
        ..kkkGgg
        .kGGGGnn
        .kGnnnnn
        kkGnGnnn
        kGGnnnnn
        kgnnnnnn
        kgnnnnnn
    """,
    "bar": """
        gggggggg
        kkkkkkkk
        dndddddd
        nnnnnnnn
        dnnnnnnn
        dnnnnnnn
    """,
    "button": "..kkk .kTtt kTbbb ktbbb ktbbb",
    "hovered": "..kkk .kGgg kGttt kgttt kgttt",
    "selected": "..kkk .kAoo kAaaa koaaa koaaa",
    "label": "..kkk .kGdd kGnnn kdnnn kdnnn",
}


def _mirrored(quarter: str) -> Canvas:
    """The last row and column are the middle, and are not repeated."""
    letters = np.array([list(row) for row in quarter.split()])
    whole = np.pad(letters, [(0, side - 1) for side in letters.shape], "reflect")
    return picture(" ".join(map("".join, whole)))


def picture(rows: str) -> Canvas:
    return Canvas(len(rows.split()[0]), len(rows.split())).stamp(rows, 0, 0, INKS)


def main() -> None:
    for name, quarter in _QUARTERS.items():
        frame = _mirrored(quarter)
        if name == "hovered":  # it is laid over a main button too, whose words are dark
            frame.erase(frame.box(2, 2, 5, 5))
        frame.save(f"interface/{name}.png")
