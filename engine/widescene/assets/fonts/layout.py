"""`TextLayout`: wraps a text, and draws its rows one below another."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import Literal

from ... import media
from ...media import ColorLike, Surface
from .characters import Span, split_paragraphs
from .font_stack import FontStack
from .paragraph import Paragraph
from .rows import DrawnRow, draw_row
from .scripts import ALPHABET

Align = Literal["left", "centre", "right"]

_SHARES = {"left": 0, "centre": 0.5, "right": 1}  # of a row's spare room that lies to its left
_MAX_TEXT_LENGTH = 5000  # characters; more would not fit on screen at a readable size
_MAX_TEXT_PIXELS = 32_000_000
_LEAST_ROW_GAP = 0.12  # ems between the ink of one row and the next, in scripts with tall marks
_LEAST_PITCH, _MOST_PITCH = 1.35, 1.55  # ems from baseline to baseline, in those scripts


class TextLayout:
    """Any string, with emphasis marked. Very long text is truncated."""

    def __init__(
        self, fonts: FontStack, text: str, *, in_rtl_language: bool = False, smooth: bool = True
    ) -> None:
        self._fonts, self._smooth = fonts, smooth
        can_slant = smooth and not fonts.is_pixel_font
        self.paragraphs = [
            Paragraph(fonts, words, spans, in_rtl_language=in_rtl_language, can_slant=can_slant)
            for words, spans in split_paragraphs(text[:_MAX_TEXT_LENGTH])
        ]

    @property
    def is_alphabetic(self) -> bool:
        return all(run.style.script == ALPHABET for each in self.paragraphs for run in each.runs)

    @property
    def needs_fine_pixels(self) -> bool:
        """Whether a scalable font sets an intricate script, or stands in for a pixel font."""
        fonts, styles = self._fonts, (run.style for each in self.paragraphs for run in each.runs)
        return any(
            each.script != ALPHABET or (fonts.is_pixel_font and each.file is not fonts.latin)
            for each in styles
            if not each.file.native_size
        )

    @property
    def widest_word(self) -> int:
        return max(each.widest_word for each in self.paragraphs)

    def rows(self, width: int = 0) -> list[str]:
        """The text of each row, in the order of reading. A `width` of 0 is no limit."""
        return [paragraph.text[start:end] for paragraph, (start, end) in self._wrap(width)]

    def draw(
        self, colour: ColorLike, width: int = 0, align: Align = "left", pitch: int | None = None
    ) -> Surface:
        """It is as wide as its longest row, and wider than `width` only if one cluster is.

        `pitch` is the distance between baselines, in place of the font's own.
        """
        rows = self._draw_rows(colour, width)
        if len(rows) == 1 and self.paragraphs[0].is_plain and rows[0].is_one_surface:
            return rows[0].pieces[0][0]
        overhang = max(row.box.w for row in rows) - width
        if width and 0 < overhang < width and not all(each.is_plain for each in self.paragraphs):
            # Wrapping goes by advances, and a slanted letter or a swash may reach past its own.
            rows = self._draw_rows(colour, max(1, width - overhang - self._fonts.size // 4))
        pitch = pitch or self._pitch(rows)
        boxes = [row.box.move(0, number * pitch) for number, row in enumerate(rows)]
        top, bottom = min(box.top for box in boxes), max(box.bottom for box in boxes)
        widest = max(1, *(box.w for box in boxes))
        surface = Surface((widest, max(1, bottom - top)), media.SRCALPHA)
        # Scaling blends clear pixels into their neighbours, so they need the text's colour too.
        surface.fill((*media.Color(colour)[:3], 0))
        for number, row in enumerate(rows):
            shift = int((widest - row.box.w) * _SHARES[align]) - row.box.x, number * pitch - top
            surface.blits([(piece, place.move(shift)) for piece, place in row.pieces], False)
        return surface

    def _wrap(self, width: int) -> list[tuple[Paragraph, Span]]:
        return [(each, span) for each in self.paragraphs for span in each.wrap(width)]

    def _draw_rows(self, colour: ColorLike, width: int) -> list[DrawnRow]:
        rows: list[DrawnRow] = []
        widest, height = 1, 2 * self._fonts.size
        for number, (paragraph, (start, end)) in enumerate(self._wrap(width), 1):
            while paragraph.width(start, end) * height > _MAX_TEXT_PIXELS and end > start + 1:
                end = (start + end) // 2
            widest = max(widest, paragraph.width(start, end))
            if rows and widest * height * number > _MAX_TEXT_PIXELS:
                break
            rows.append(draw_row(paragraph, (start, end), colour, smooth=self._smooth))
        return rows

    def _pitch(self, rows: Sequence[DrawnRow]) -> int:
        size, pitch = self._fonts.size, self._fonts.font(self._fonts.latin).get_linesize()
        if self.is_alphabetic:
            return pitch
        if self.needs_fine_pixels:
            pitch = min(max(pitch, round(size * _LEAST_PITCH)), round(size * _MOST_PITCH))
        needed = max(
            (upper.ink.bottom - lower.ink.top for upper, lower in pairwise(rows)), default=0
        )
        return max(pitch, min(needed + ceil(size * _LEAST_ROW_GAP), 2 * size))


def render_text(
    fonts: FontStack,
    text: str,
    colour: ColorLike,
    width: int = 0,
    align: Align = "left",
    *,
    in_rtl_language: bool = False,
) -> Surface:
    """Render any string, wrapped to `width` if that is given."""
    return TextLayout(fonts, text, in_rtl_language=in_rtl_language).draw(colour, width, align)
