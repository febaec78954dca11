"""Words as outlines, in the engine's own typeface."""

from functools import cache
from pathlib import Path

import skia

from tools.art.paths import Point

_FONT = Path(__file__).resolve().parents[2] / "engine/widescene/fonts/Nunito-Bold.ttf"
_EM = 200  # Skia rounds advances to whole pixels, so set the words large and shrink them


@cache
def _font() -> skia.Font:
    return skia.Font(skia.Typeface.MakeFromFile(str(_FONT)), _EM)


def words(text: str, at: Point, size: float, room: float = 1e6, spacing: float = 0) -> skia.Path:
    """One line with `at` the middle of its baseline, made smaller if it is wider than `room`."""
    glyphs = _font().textToGlyphs(text)
    path, width = skia.Path(), 0.0
    for glyph, advance in zip(glyphs, _font().getWidths(glyphs), strict=True):
        if (outline := _font().getPath(glyph)) is not None:
            path.addPath(outline, width, 0)
        width += advance + spacing * _EM
    width -= spacing * _EM
    scale = min(size / _EM, room / width)
    path.transform(skia.Matrix.Translate(*at).preScale(scale, scale).preTranslate(-width / 2, 0))
    return path
