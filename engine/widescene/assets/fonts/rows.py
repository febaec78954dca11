"""Draws one row of a paragraph: its runs in visual order on one baseline, and its underlines."""

from collections.abc import Iterator
from typing import NamedTuple

from ... import media
from ...media import ColorLike, Rect, Surface
from .characters import Span
from .direction import visual_order
from .font_stack import FontStack
from .paragraph import Paragraph
from .runs import Run
from .scripts import ALPHABET
from .shaping import advance, draw_plain, draw_run

# In ems. Fonts for Arabic and the like leave room for stacks of marks that few texts have.
_MOST_ASCENT, _MOST_DESCENT = 1.1, 0.45
_UNDERLINE_DEPTH, _LOW_UNDERLINE_DEPTH, _UNDERLINE_WIDTH = 0.14, 0.2, 0.065


class DrawnRow(NamedTuple):
    """Places are measured from the left end of its baseline."""

    pieces: list[tuple[Surface, Rect]]
    box: Rect  # its advance and its line's height, and any ink that goes beyond them
    ink: Rect  # empty if it was not worth finding

    @property
    def is_one_surface(self) -> bool:
        return self.box.w > 0 and [place for _, place in self.pieces] == [self.box] and not self.ink


def draw_row(paragraph: Paragraph, span: Span, colour: ColorLike, *, smooth: bool) -> DrawnRow:
    fonts = paragraph.fonts
    font = fonts.font(fonts.latin)
    ascent, descent = font.get_ascent(), font.get_height() - font.get_ascent()
    if paragraph.is_plain:
        surface = draw_plain(fonts, paragraph.text[slice(*span)], colour, smooth=smooth)
        if surface.height <= font.get_height():  # or else its baseline has to be found
            box = surface.get_rect(top=-ascent)
            return DrawnRow([(surface, box)], box, Rect())

    runs = list(paragraph.runs_in(*span))
    pieces, underlines, x = [], [], 0
    for run, text in (runs[index] for index in visual_order([it.style.level for it, _ in runs])):
        drawn = draw_run(fonts, run.style, text, colour, smooth=smooth)
        if inked := drawn.surface.get_bounding_rect():
            pieces.append(
                (drawn.surface.subsurface(inked), inked.move(x - drawn.left, -drawn.baseline))
            )
        width = advance(fonts, run.style, text)
        underlines += [(x + a, x + b) for a, b in _underlined_parts(paragraph, run, text, width)]
        x += width
    has_other_script = any(run.style.script != ALPHABET for run in paragraph.runs)
    if underlines:
        pieces += list(_underline(fonts, underlines, pieces, colour, is_low=has_other_script))
    if has_other_script:
        ascent = min(ascent, round(fonts.size * _MOST_ASCENT))
        descent = min(descent, round(fonts.size * _MOST_DESCENT))
    places = [place for _, place in pieces]
    ink = places[0].unionall(places) if places else Rect()
    return DrawnRow(pieces, Rect(0, -ascent, x, ascent + descent).unionall(places), ink)


def _underlined_parts(paragraph: Paragraph, run: Run, text: str, width: int) -> Iterator[Span]:
    """In pixels from the run's left. The run is not cut there, so its letters stay joined."""
    for span in paragraph.underlined:
        start, end = max(span[0], run.start) - run.start, min(span[1], run.end) - run.start
        if start < end:
            near, far = (advance(paragraph.fonts, run.style, text[:each]) for each in (start, end))
            near, far = min(near, far, width), min(max(near, far), width)
            yield (width - far, width - near) if run.style.level % 2 else (near, far)


def _underline(
    fonts: FontStack,
    parts: list[Span],
    letters: list[tuple[Surface, Rect]],
    colour: ColorLike,
    *,
    is_low: bool,
) -> Iterator[tuple[Surface, Rect]]:
    """It leaves gaps for what hangs below the baseline, as the dots that tell Arabic letters do."""
    native = fonts.latin.native_size
    pixel = max(1, fonts.size // native) if native else 1
    depth = fonts.size * (_LOW_UNDERLINE_DEPTH if is_low else _UNDERLINE_DEPTH)
    top, thickness = (
        max(1, round(each / pixel)) * pixel for each in (depth, fonts.size * _UNDERLINE_WIDTH)
    )
    gap = 0 if native else thickness
    inked: set[int] = set()  # the columns in which a letter reaches the line
    for surface, at in letters:
        rows = slice(max(0, top - at.y), max(0, top + thickness + gap - at.y))
        columns = (media.read_alpha(surface)[:, rows] > 64).nonzero()[0]
        inked.update((columns + at.x).tolist())
    for left, right in parts:
        line = Surface((right - left, thickness), media.SRCALPHA)
        for x in range(left, right):
            if inked.isdisjoint(range(x - gap, x + gap + 1)):
                line.fill(colour, (x - left, 0, 1, thickness))
        yield line, line.get_rect(topleft=(left, top))
