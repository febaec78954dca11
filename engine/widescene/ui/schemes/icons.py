"""The picture of a verb: the author's own, a stock drawing, or its first letter."""

from math import cos, radians, sin

from ...assets.fonts.breaks import graphemes
from ...media import SRCALPHA, Rect, Surface, draw_lines, scale_by
from ...model.lines import plain
from ...model.loaded_interface import LoadedVerb
from ...space import Point
from .. import surfaces
from ..colours import WHITE
from ..theme import Colour
from ..widgets import Ui

_CURSOR = 46  # units
_STROKE = 0.06  # of an icon's side


def _arc(x: float, y: float, rx: float, ry: float, start: int = 0, end: int = 360) -> list[Point]:
    """Part of an ellipse, clockwise from the right, in degrees."""
    steps = max(2, abs(end - start) // 20)
    angles = (radians(start + (end - start) * n / steps) for n in range(steps + 1))
    return [(x + rx * cos(each), y + ry * sin(each)) for each in angles]


def _path(text: str) -> list[Point]:
    """Points written as "x,y x,y", in hundredths of the side."""
    pairs = (each.split(",") for each in text.split())
    return [(int(x) / 100, int(y) / 100) for x, y in pairs]


_DRAWINGS: dict[str, list[list[Point]]] = {
    "walk": [
        _arc(0.55, 0.17, 0.045, 0.045),
        _path("52,32 46,55 60,68 63,86"),
        _path("46,55 41,72 29,84"),
        _path("31,52 36,39 52,32 60,46 72,51"),
    ],
    "look": [
        _arc(0.5, 0.72, 0.44, 0.44, 210, 330),
        _arc(0.5, 0.28, 0.44, 0.44, 30, 150),
        _arc(0.5, 0.5, 0.11, 0.11),
        _arc(0.5, 0.5, 0.02, 0.02),
    ],
    "talk": [
        [*_arc(0.5, 0.45, 0.35, 0.26, 140, 460), (0.23, 0.83), (0.232, 0.617)],
        *(_arc(x, 0.45, 0.012, 0.012) for x in (0.35, 0.5, 0.65)),
    ],
    "use": [
        _path("37,58 37,19 40,14 45,14 48,19 48,48"),
        _path("48,41 54,38 60,42 60,50"),
        _path("60,45 66,42 71,46 71,53"),
        _path("71,50 77,48 81,53 81,68 73,86 42,86 20,59 21,53 28,51 37,60"),
    ],
    "pick_up": [
        _path("50,52 50,15"),
        _path("35,29 50,14 65,29"),
        _path("34,64 66,64 66,86 34,86 34,64"),
    ],
    "give": [
        _path("17,37 83,37 83,51 17,51 17,37"),
        _path("23,51 23,84 77,84 77,51"),
        _path("50,37 50,84"),
        _path("50,37 42,20 33,17 29,25 36,35"),
        _path("50,37 58,20 67,17 71,25 64,35"),
    ],
    "open": [
        _path("56,80 76,80 76,18 30,18"),
        _path("27,18 55,29 55,90 27,79 27,18"),
        _arc(0.46, 0.58, 0.008, 0.008),
    ],
    "close": [
        _path("29,84 29,16 71,16 71,84"),
        _path("17,84 83,84"),
        _arc(0.6, 0.53, 0.012, 0.012),
    ],
    "push": [
        _path("12,50 50,50"),
        _path("36,35 51,50 36,65"),
        _path("63,24 86,24 86,76 63,76 63,24"),
    ],
    "pull": [
        _path("63,50 14,50"),
        _path("28,35 13,50 28,65"),
        _path("63,24 86,24 86,76 63,76 63,24"),
    ],
}


def own_picture(ui: Ui, verb: LoadedVerb | None) -> Surface | None:
    """The author's icon for a verb or for walking, or else their cursor for it."""
    theme = ui.theme.declared
    if verb and verb.icon:
        return verb.icon.default.frame_at(ui.seconds).surface
    if verb is None and "walk" in theme.icons:
        return theme.icons["walk"].surface
    cursor = theme.cursors.get(verb.name if verb else "walk")
    return cursor.animation.frame_at(ui.seconds).surface if cursor else None


def verb_icon(ui: Ui, verb: LoadedVerb | None, button: Rect, colour: Colour) -> Surface:
    """For a square button. None is for walking."""
    side = max(1, round(button.w * 0.76) if ui.grid == 1 else button.w - ui.grid)
    if picture := own_picture(ui, verb):
        return ui.fitted(picture, side)
    return _stock_icon(ui, verb, side, colour)


def cursor_icon(ui: Ui, verb: LoadedVerb | None) -> Surface:
    """To stand in for the pointer, in the pixels of the theme's pictures. It shows on any scene."""
    if picture := own_picture(ui, verb):
        return picture
    icon = ui.outlined(_stock_icon(ui, verb, ui.px(_CURSOR), WHITE), WHITE)
    side = max(1, round(icon.width / ui.art_scale))
    return ui.cached(surfaces.resized, icon, (side, side), ui.grid == 1)


def _stock_icon(ui: Ui, verb: LoadedVerb | None, side: int, colour: Colour) -> Surface:
    name, grid = verb.name if verb else "walk", ui.grid
    if verb and name not in _DRAWINGS:
        initial = "".join(graphemes(plain(ui.translate(verb.label)).strip())[:1]).upper()
        return ui.cached(_centred, ui.text(initial, 0.72 * side / ui.unit, colour), side, grid)
    if grid == 1:
        return ui.icon(_smooth, name, side, colour)
    return ui.cached(_blocky, name, max(1, side // grid), grid, colour)


def _smooth(name: str, side: int, colour: Colour) -> Surface:
    return surfaces.strokes(side, _DRAWINGS[name], _STROKE, colour)


def _blocky(name: str, side: int, grid: int, colour: Colour) -> Surface:
    """In lines one pixel wide, and then enlarged."""
    icon = Surface((side, side), SRCALPHA)
    for line in _DRAWINGS[name]:
        draw_lines(icon, colour, [(int(x * side), int(y * side)) for x, y in line])
    return scale_by(icon, grid)


def _centred(letter: Surface, side: int, grid: int) -> Surface:
    icon, ink = Surface((side, side), SRCALPHA), letter.get_bounding_rect()
    icon.blit(letter, [(side - each) // 2 // grid * grid for each in ink.size], ink)
    return icon
