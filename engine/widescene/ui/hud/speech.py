"""Lines on screen: speech in the theme's style, a caption, or a title.

None covers another, nor anything else that the `Ui` has marked as `taken`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...media import Rect, Surface
from ...space import Point, Size, clamp
from .. import surfaces
from ..colours import readable, with_alpha
from ..theme import Colour
from ..widgets import Ui, overlap

_SHRINKING = (1, 0.85, 0.7, 0.55, 0.4, 0.3)  # text sizes to try in turn, until all lines fit
_BOX_WIDTH, _PORTRAIT = 700, 112  # units


class Bubble(NamedTuple):
    """A line that someone says, in whichever style it is drawn."""

    text: str
    speaker: str
    head: Point | None  # in the window
    faces: Sequence[Rect]  # of the listeners
    colour: Colour | None = None
    portrait: Surface | None = None


class _NoRoom(Exception):
    pass


def lay_out_lines(
    ui: Ui, titles: Sequence[str], captions: Sequence[str], bubbles: Sequence[Bubble]
) -> None:
    widgets, taken = len(ui.widgets), len(ui.taken)
    for scale in _SHRINKING:
        placer = _Placer(ui, scale, must_fit=scale != _SHRINKING[-1])
        styles = {"bubble": placer.bubble, "outline": placer.outline, "box": placer.box}
        try:
            placer.titles(titles)
            for caption in reversed(captions):  # from the bottom up
                placer.caption(caption)
            for bubble in bubbles:
                styles[ui.theme.declared.speech](bubble)
        except _NoRoom:
            del ui.widgets[widgets:], ui.taken[taken:]
        else:
            return


def lay_out_wait_mark(ui: Ui) -> None:
    """At the corner of the last line that was laid out, which is waiting for a click."""
    line = next((each for each in reversed(ui.taken) if each.w > ui.px(40)), ui.scene_area)
    mark, style = Rect(0, 0, ui.px(24), ui.px(24)), ui.theme.selected
    mark.center = ui.mirrored(Rect(line.bottomright, (0, 0)), line).topleft
    ui.put_on(mark.clamp(ui.area), style, ui.glyph("down", mark.w, ui.theme.text_on(style)))


def lay_out_sound_captions(ui: Ui, captions: Sequence[str]) -> None:
    """Below the top of the view, or as near as lines and screens leave room."""
    area, style = ui.scene_area, ui.theme.chip
    for caption in captions:
        room = ui.px(520), ui.px(70)
        words = ui.text_within(caption, 17 * ui.text_size, ui.theme.text_on(style), room)
        rect = words.get_rect().inflate(ui.margins(style, 22, 8))
        rect.midtop = area.centerx, area.top + ui.px(14)
        rect = ui.free_place(rect, area) or rect
        ui.put_on(rect, style, words)
        ui.taken.append(rect)


class _Placer:
    """Lays lines out at one `scale`. With `must_fit`, one that finds no room raises `_NoRoom`."""

    def __init__(self, ui: Ui, scale: float, *, must_fit: bool) -> None:
        self._ui, self._scale, self._must_fit = ui, scale, must_fit
        self._bar = ui.blank_bar
        self._room = ui.snapped(ui.scene_area.inflate(-ui.px(20), -ui.px(20)))

    def titles(self, titles: Sequence[str]) -> None:
        """Several stand one below another, in the middle."""
        if not titles:
            return
        ui, px, scale = self._ui, self._ui.px, self._scale
        theme, rows = ui.theme, []
        # These lie on the tinted scene, where a light theme's dark words would be lost.
        accent, text = (readable(theme.title_tint, each) for each in (theme.accent, theme.text))
        for heading, _, rest in (each.partition("\n") for each in titles):
            room = px(700), px(280)
            rows.append(ui.text_within(heading, 54 * scale, accent, room, heading=True))
            if rest:
                rows.append(ui.text_within(rest, 22 * scale, text, (px(620), px(220))))
        block = Rect(0, 0, max(each.width for each in rows), sum(each.height for each in rows))
        block.center = ui.scene_area.center
        if block.h > self._room.h and self._must_fit:
            raise _NoRoom
        ui.tint(ui.theme.title_tint)
        x, top = self._reserve_place(block).midtop
        for row in rows:
            top = ui.put(row, midtop=(x, top)).bottom

    def caption(self, text: str) -> None:
        ui, px, area, scale = self._ui, self._ui.px, self._ui.scene_area, self._scale
        theme, size = ui.theme, 21 * ui.text_size * scale
        room = px(620 if ui.grid == 1 else 720), round((area.h - px(80)) * scale)
        words = ui.text_within(text, size, theme.text, room, speech=True)
        if is_bare := theme.declared.speech == "outline":
            words = ui.outlined(words, theme.text)
        rect = words.get_rect()
        if not is_bare:
            rect.inflate_ip(ui.margins(theme.panel, 44 * scale, 22 * scale))
        rect.midbottom = area.centerx, area.bottom - px(28)
        rect = self._reserve_place(rect)
        if not is_bare:
            ui.panel(rect, theme.panel)
        ui.put(words, center=rect.center)

    def bubble(self, bubble: Bubble) -> None:
        ui, px, style = self._ui, self._ui.px, self._ui.theme.bubble
        margins, ink = ui.margins(style, 32, 16), ui.theme.bubble_text
        rect, name, words, points = self._over_head(
            bubble, 20, margins, ink, self._name_colour(bubble)
        )
        ui.panel(rect, style)
        if points and bubble.head:
            middle = round(clamp(round(bubble.head[0]), rect.left + px(24), rect.right - px(24)))
            ui.taken.append(ui.put(self._tail(), midtop=(middle, rect.bottom - 1)))
        edge = max(px(8), margins[1] // 2)
        if name:
            ui.put(name, midtop=(rect.centerx, rect.top + edge))
        ui.put(words, midbottom=(rect.centerx, rect.bottom - edge))

    def outline(self, bubble: Bubble) -> None:
        ui, colour = self._ui, bubble.colour or self._ui.theme.text
        edge = 2 * ui.outline_width
        rect, name, words, _ = self._over_head(bubble, 23, (edge, edge), colour, colour)
        if name:
            ui.put(ui.outlined(name, colour), midtop=rect.midtop)
        ui.put(ui.outlined(words, colour), midbottom=rect.midbottom)

    def box(self, bubble: Bubble) -> None:
        """In a blank bar, or along the bottom, or along the top if it hides fewer faces there."""
        ui, px, scale, room = self._ui, self._ui.px, self._scale, self._room
        size, style = ui.text_size * scale, ui.theme.bubble
        across, down = ui.margins(style, 36 * scale, 24 * scale)
        portrait = bubble.portrait and self._portrait(bubble.portrait)
        indent = portrait.width + px(16 * scale) if portrait else 0
        bar, self._bar = self._bar, None  # only the first line goes in the bar
        width = bar.w if bar else min(px(_BOX_WIDTH * max(1, ui.text_size)), room.w)
        column = width - across - indent
        colour = self._name_colour(bubble)
        name = ui.text_within(bubble.speaker, 17 * size, colour, (column, px(60)), False)
        left = column, round(room.h * scale) - down - name.height
        words = ui.text_within(
            bubble.text, 20 * size, ui.theme.bubble_text, left, False, speech=True
        )
        # It has room for two lines at least, so that it keeps still through most conversations.
        two_lines = ui.text("A\nA", 20 * size, speech=True).height if scale == 1 else 0
        height = max(name.height + max(words.height, two_lines), portrait.height if portrait else 0)
        bottom = Rect(0, 0, width, height + down)
        bottom.midbottom = room.midbottom
        top = bottom.move(0, min(0, ui.scene_area.top + px(56) - bottom.top))  # below the buttons
        faces = [*bubble.faces, *self._own_face(bubble)]
        places = (ui.free_place(each, room) or each for each in (bottom, top))
        if bar:  # one that needs more room rises over the scene
            rect = bar.union(bottom.move_to(midbottom=bar.midbottom))
            ui.taken.append(rect)
        else:
            rect = self._reserve_place(min(places, key=lambda each: overlap(each, faces)))
        ui.panel(rect, style)
        x, y = rect.x + across // 2, rect.y + (rect.h - height) // 2
        with ui.mirroring(rect):
            if portrait:
                ui.put(portrait, topleft=(x, y))
            y = ui.put(name, topleft=(x + indent, y)).bottom
            # A right-to-left line in a game of another language still starts from the right.
            is_foreign = not ui.is_mirrored and ui.side("left", bubble.text) == "right"
            ui.put(words, topleft=(x + indent + (column - words.width) * is_foreign, y))

    def _tail(self) -> Surface:
        ui, style = self._ui, self._ui.theme.bubble
        colour = with_alpha(style.picture.rim, 255) if style.picture else style.fill
        if ui.grid == 1:
            return ui.icon(surfaces.wedge, (ui.px(22), ui.px(12)), colour)
        size = 2 * ui.px(14) + ui.grid, ui.px(14) + ui.grid
        return ui.cached(surfaces.enlarged, surfaces.hard_wedge, ui.grid, size, colour)

    def _portrait(self, image: Surface) -> Surface:
        """Pixel art is not shrunk, unless it is very large or the lines are short of room."""
        ui, side = self._ui, self._ui.px(_PORTRAIT * self._scale)
        if ui.theme.declared.pixel_art and side <= max(image.size) * ui.art_scale <= 1.6 * side:
            return ui.picture(image)
        return ui.fitted(image, side)

    def _name_colour(self, bubble: Bubble) -> Colour:
        theme = self._ui.theme
        return (
            readable(theme.bubble.fill, bubble.colour, least=3) if bubble.colour else theme.speaker
        )

    def _own_face(self, bubble: Bubble) -> list[Rect]:
        """That of the speaker, if it is in view."""
        if bubble.head is None:
            return []
        px, (x, y) = self._ui.px, map(round, bubble.head)
        in_view = self._ui.scene_area.collidepoint(x, y)
        return [Rect(x - px(24), y, px(48), px(48))] if in_view else []

    def _over_head(
        self, bubble: Bubble, units: float, margins: Size, ink: Colour, name_colour: Colour
    ) -> tuple[Rect, Surface | None, Surface, bool]:
        """A line's place, its speaker's name, its words, and whether it can point at them.

        It is always wholly in view, and it has the name only if it cannot be over their head.
        """
        ui, px, size = self._ui, self._ui.px, self._ui.text_size * self._scale
        x, y = tuple(map(round, bubble.head)) if bubble.head else self._room.midtop
        own_face = self._own_face(bubble)
        narrowest = 360 if ui.grid == 1 else 480  # letters on the grid are large
        for named in (False, True) if own_face else (True,):
            name = ui.text(bubble.speaker, 14 * size, name_colour) if named else None
            padding = margins[0], margins[1] + (name.height if name else 0)
            # Widen the line before letting it come down over the head.
            headroom = y - px(14) - self._room.top - padding[1] if own_face else self._room.h
            for width in (px(narrowest * size), px((narrowest + 180) * size), self._room.w):
                width = min(width, self._room.w - padding[0])
                room = width, round(self._room.h * self._scale) - padding[1]
                words = ui.text_within(bubble.text, units * size, ink, room, speech=True)
                if words.height <= min(headroom, width * 0.45):
                    break
            rect = words.get_rect().inflate(padding)
            rect.w = max(rect.w, px(64), name.width + padding[0] if name else 0)
            rect.midbottom = x, y - px(14)
            if above := self._above_head(rect, bubble.faces):
                rect = above
                break
        rect = self._reserve_place(rect.clamp(self._room), [*bubble.faces, *own_face])
        return rect, name, words, bool(own_face and above and rect.bottom < y - px(8))

    def _above_head(self, centred: Rect, faces: Sequence[Rect]) -> Rect | None:
        """It leans to whichever side is free and hides least of the listeners' faces."""
        px, taken = self._ui.px, self._ui.taken
        lean = centred.w // 2 - px(28)
        places = (centred.move(way, 0).clamp(self._room) for way in (0, lean, -lean))
        free = (each for each in places if each.union(each.move(0, px(12))).collidelist(taken) < 0)
        return min(free, key=lambda each: overlap(each, faces), default=None)

    def _reserve_place(self, wanted: Rect, avoid: Sequence[Rect] = ()) -> Rect:
        ui = self._ui
        wanted = ui.snapped(wanted)
        rect = ui.free_place(wanted, self._room, avoid)
        if rect is None and self._must_fit:
            raise _NoRoom
        ui.taken.append(rect or wanted)
        return rect or wanted
