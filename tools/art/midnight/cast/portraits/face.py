"""A portrait's moving parts: its eyes, brows and mouth."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tools.art.midnight.cast import palette as p
from tools.art.midnight.cast.figure import Tags
from tools.art.midnight.cast.portraits.painting import Painting, X, Y

# U and L are the lips, l a highlight, n the line between them, and s the shadow below.
_MOUTHS = {
    "a": "...UUUU.. .nnnnnnn. ...LLlL.. ....ss...",
    "b": "...UUUU.. .UnuttnU. .nUdddUn. ...LllL.. ....ss...",
    "c": "..UUUUU.. .ndtttdn. .UdddddU. .LLdTTLL. ..LLllL.. ...sss...",
    "d": "..UUUUU.. .Unuttnn. .ndddddn. .UdddddU. ..LdTTdL. ..LLllL.. ...sss...",
    "e": "...UUUU.. ..UduudU. ..UddddU. ..LdTTdL. ...LllL.. ....ss...",
    "f": "....UU... ...UUUU.. ...UddU.. ...LllL.. ....ss...",
    "g": "..UUUUU.. .nuttttn. ..LtttL.. ...sss...",
    "h": "..UUUUU.. .ndtttdn. .UdTTTdU. .LLdTdLL. ..LLllL.. ...sss...",
}
_JAW_DROPS = "cdeh"
_EYEBALL = "kwWiI*"


def features(skin: int, iris: int, lips: int | None = None) -> p.Key:
    """The letters of every face. In an eye, k is the lash, w and W white, i and I the iris."""
    lip = skin + 2 if lips is None else lips
    return (
        p.complexion(skin)
        | p.key(k=p.BLACK, wW=p.LINEN + 4, i=p.BLACK + 1, I=iris, ULl=lip, s=skin + 3)
        | p.key(n=lip - 1, d=p.SCARLET, t=p.LINEN + 5, u=p.LINEN + 3, T=p.RUDDY + 3)
        | {"*": p.LINEN + 6}
        | (p.key(Ll=skin + 4) if lips is None else {})
    )


class Part(NamedTuple):
    rows: str
    x: int
    y: int


def shut(eyes: Part) -> Part:
    """The lid covers each eyeball, and the lash lies along its bottom."""
    grid = np.array([list(row) for row in eyes.rows.split()])
    ball = np.isin(grid, list(_EYEBALL))
    lowest = ball & ~np.roll(ball, -1, axis=0)
    grid = np.where(lowest, "k", np.where(ball, "3", grid))
    return eyes._replace(rows=" ".join(map("".join, grid)))


@dataclass(frozen=True)
class Face:
    base: Painting
    backdrop: p.Pixels
    eyes: Part
    brows: Part
    mouth: Part  # at rest
    chin: int  # its row
    front: tuple[Part, ...] = ()  # a moustache or spectacles

    def draw(self, shape: str = "x", blink: bool = False, raised: bool = False) -> p.Pixels:
        art = Painting(self.base.colours)
        art.pixels = self.base.pixels.copy()
        _, x, y = self.mouth
        if shape in _JAW_DROPS:
            jaw = (y + 2 < Y) & (self.chin + 2 >= Y) & (abs(X - x - 3) <= 7)
            art.pixels = np.where(jaw, p.neighbour(art.pixels, 0, -1), art.pixels)
        art.stamp(*(shut(self.eyes) if blink else self.eyes))
        art.stamp(*self.brows._replace(y=self.brows.y - raised))
        art.stamp(_MOUTHS.get(shape, self.mouth.rows), x, y)
        for part in self.front:
            art.stamp(*part)
        pixels = art.finished()
        return np.where(pixels > 0, pixels, self.backdrop)

    def tags(self) -> Tags:
        """The mouths share one clock, so a blink or a lift of the brows runs through them all."""
        tags = {"idle": [(self.draw(), 2800), (self.draw(blink=True), 130)]}
        beats = (False, False, 700), (False, True, 800), (False, False, 1100), (True, False, 130)
        for shape in "abcdefghx":
            tags[f"mouth_{shape}"] = [(self.draw(shape, blink, up), ms) for blink, up, ms in beats]
        return tags
