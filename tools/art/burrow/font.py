"""A TrueType font whose outlines are the square pixels of the glyphs."""

import re
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from tools.art.burrow.glyphs import Glyph, glyphs

_PIXEL = 128  # font units
_EM, _ASCENT, _DESCENT = 10 * _PIXEL, 9 * _PIXEL, 2 * _PIXEL
_MISSING: Glyph = 7, ["####", *["#..#"] * 5, "####"]
_MADE = 3_850_000_000  # seconds since 1904; a fixed date keeps the file the same


def _outline(glyph: Glyph) -> Any:
    top, rows = glyph
    pen = TTGlyphPen(None)
    for down, row in enumerate(rows):
        high, low = (top - down) * _PIXEL, (top - down - 1) * _PIXEL
        for run in re.finditer("#+", row):
            left, right = run.start() * _PIXEL, run.end() * _PIXEL
            pen.moveTo((left, low))
            for corner in (left, high), (right, high), (right, low):
                pen.lineTo(corner)
            pen.closePath()
    return pen.glyph()


def _metrics(glyph: Glyph) -> tuple[int, int]:
    rows = glyph[1]
    bearing = min((row.index("#") for row in rows if "#" in row), default=0)
    return (len(rows[0]) + 1) * _PIXEL, bearing * _PIXEL


def write_font(path: Path) -> None:
    write_glyphs(path, "Burrow", glyphs())


def write_glyphs(path: Path, family: str, drawn: dict[str, Glyph]) -> None:
    names = {letter: f"uni{ord(letter):04X}" for letter in sorted(drawn)}
    shapes = {".notdef": _MISSING} | {name: drawn[letter] for letter, name in names.items()}
    font = FontBuilder(_EM)
    font.updateHead(created=_MADE, modified=_MADE)
    font.setupGlyphOrder(list(shapes))
    font.setupCharacterMap({ord(letter): name for letter, name in names.items()})
    font.setupGlyf({name: _outline(glyph) for name, glyph in shapes.items()})
    font.setupHorizontalMetrics({name: _metrics(glyph) for name, glyph in shapes.items()})
    font.setupHorizontalHeader(ascent=_ASCENT, descent=-_DESCENT)
    font.setupNameTable({"familyName": family, "styleName": "Regular"})
    font.setupOS2(
        sTypoAscender=_ASCENT,
        sTypoDescender=-_DESCENT,
        usWinAscent=_ASCENT,
        usWinDescent=_DESCENT,
        fsType=0,
    )
    font.setupPost()
    font.save(path)
