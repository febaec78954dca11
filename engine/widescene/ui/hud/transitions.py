"""Draws the screen fade, in the style of the transition that it is part of."""

from itertools import groupby
from math import dist, sqrt

from ...media import Rect, Surface
from ...space import Point, clamp
from ...stage import FadeView
from ..theme import Colour
from ..widgets import PlacedWidget, Ui

_WIPE_EDGE, _WIPE_BANDS = 0.12, 24  # its soft edge: a share of the width, and its steps


def lay_out_fade(
    ui: Ui,
    fade: FadeView,
    focus: Point,
    pixel: int,
    last_scene: Surface | None,
    *,
    reduced_motion: bool,
) -> None:
    """An iris closes on `focus`, in steps of `pixel`. A dissolve is from the `last_scene`."""
    solid = (*fade.colour, 255)
    if fade.style == "dissolve" and last_scene and fade.opacity:
        ui.widgets.append(PlacedWidget(last_scene.get_rect(), last_scene, opacity=fade.opacity))
    elif fade.style not in ("iris", "wipe") or reduced_motion or not 0 < fade.opacity < 1:
        ui.tint((*fade.colour, round(255 * fade.opacity)))
    elif fade.style == "iris":
        _iris(ui, focus, 1 - fade.opacity, pixel, solid)
    else:
        _wipe(ui, fade, solid)


def _iris(ui: Ui, focus: Point, openness: float, pixel: int, colour: Colour) -> None:
    """Row by row, which costs less than a mask as large as the window."""
    area = ui.area
    x, y = clamp(focus[0], area.left, area.right), clamp(focus[1], area.top, area.bottom)
    corners = (area.topleft, area.topright, area.bottomleft, area.bottomright)
    radius = max(dist((x, y), each) for each in corners) * openness**2  # it slows as it closes

    def half_width(top: int) -> int:
        return round(sqrt(max(0, radius**2 - (top + pixel / 2 - y) ** 2)) / pixel) * pixel

    middle = area.x + round((x - area.x) / pixel) * pixel
    for half, tops in groupby(range(area.top, area.bottom, pixel), half_width):
        first, *others = tops
        row = Rect(area.x, first, area.w, pixel * (1 + len(others)))
        for side in (row.move(middle - half - area.right, 0), row.move(middle + half - area.x, 0)):
            if side := side.clip(area):
                ui.widgets.append(PlacedWidget(side, fill=colour))


def _wipe(ui: Ui, fade: FadeView, colour: Colour) -> None:
    """From left to right, both to cover the old scene and to uncover the new."""
    area, band = ui.area, max(1, round(ui.area.w * _WIPE_EDGE / _WIPE_BANDS))
    solid = round(fade.opacity * (area.w + band * _WIPE_BANDS)) - band * _WIPE_BANDS
    parts = [(solid - area.w, area.w, 255)]
    parts += [
        (solid + n * band, band, 255 * (_WIPE_BANDS - n) // (_WIPE_BANDS + 1))
        for n in range(_WIPE_BANDS)
    ]
    for start, width, alpha in parts:
        left = area.x + start if fade.is_rising else area.right - start - width
        if rect := Rect(left, area.y, width, area.h).clip(area):
            ui.widgets.append(PlacedWidget(rect, fill=(*colour[:3], alpha)))
