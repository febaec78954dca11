"""`VerbCoinScheme`: holding or right clicking a thing brings up its verbs, in a ring."""

from dataclasses import replace
from functools import partial
from math import cos, dist, pi, sin, tau

from ...assets.images import Image
from ...input.bindings import InputAction
from ...input.gestures import PointerGesture, PointerUp
from ...media import SRCALPHA, Rect, Surface, draw_ellipse
from ...model.controls import Target
from ...model.loaded_interface import LoadedVerb
from ...model.strings import UiString
from ...space import Size
from ...visibility.seen import pick
from .. import surfaces
from ..actions import UiAction
from ..frame import Frame
from ..hud.cursor import label_chip
from ..stack import TAB_STEPS
from ..theme import PanelStyle
from ..widgets import PlacedWidget, Ui
from .actions import CloseVerbs, PickVerb
from .base import Under
from .icons import own_picture, verb_icon
from .sentences import VerbScheme

_HOLD_SECONDS = 0.3
_BUTTON, _GAP, _LEAST_RADIUS = 54, 5, 58  # units
_SLIDE = 16  # units that the pointer must move before its release picks a verb
_TURNS = {
    **TAB_STEPS,
    **dict.fromkeys((InputAction.RIGHT, InputAction.DOWN, InputAction.NEXT_VERB), 1),
    **dict.fromkeys((InputAction.LEFT, InputAction.UP, InputAction.PREVIOUS_VERB), -1),
}


class VerbCoinScheme(VerbScheme):
    """The coin is open while the sentence has a `target`."""

    help_lines = UiString.COIN_CONTROLS, UiString.VERB_KEYS
    waits_for_hold = True

    _is_held_open = False  # whether the press that opened it is still down

    def on_pointer(self, gesture: PointerGesture, frame: Frame) -> None:
        if not (self.is_modal and isinstance(gesture, PointerUp)):
            super().on_pointer(gesture, frame)
            return
        # A coin that is kept inside the view may have a verb under a pointer that has not moved.
        has_slid = dist(gesture.point, self._opened_at) > _SLIDE * frame.ui.unit
        widget = frame.ui.widget_at(gesture.point)
        if self._is_held_open and has_slid and widget and widget.action:
            self._owner.stack.activate(widget.action)
        self._is_held_open = False

    def on_action(self, action: UiAction, *, secondary: bool) -> bool:
        if isinstance(action, PickVerb) and not secondary:
            self._choose(action.verb)
        elif isinstance(action, PickVerb | CloseVerbs):
            self.put_away()
        return isinstance(action, PickVerb | CloseVerbs)

    def on_button(self, button: InputAction, frame: Frame) -> bool:
        if not self.is_modal:
            return super().on_button(button, frame)
        if button in _TURNS:
            self._step_focus([PickVerb(each) for each in self._sentence.labels], _TURNS[button])
        return button in _TURNS

    def update(self, seconds: float) -> None:
        super().update(seconds)
        press = self._press
        if (
            press
            and not press.drag.has_moved
            and self._session.clock - press.since >= _HOLD_SECONDS
        ):
            thing = pick(press.shown, press.drag.start)
            if thing and self._session.free and press.shown.scene is self._queries.scene:
                self.cancel_press()
                self._click_thing(thing, press.drag.start, secondary=True)

    def label(self, under: Under) -> str:
        if not (self.is_modal and isinstance(under, PlacedWidget)):
            return super().label(under)
        target = self.sentence.target
        assert target
        if not isinstance(under.action, PickVerb):
            return self._label_of(target)
        verb = under.action.verb
        takes_it = verb in target.joining_verbs
        return self._words(verb, None, target) if takes_it else self._words(verb, target)

    def shows_tooltip(self, under: Under) -> bool:
        return not self.is_modal

    def _choose(self, verb: str | None) -> None:
        if verb and (target := self.sentence.target):
            self._give(verb, target)
            self._return_focus()
        else:
            super()._choose(verb)

    def _click(self, target: Target, point: Size, *, secondary: bool) -> None:
        """With no verb chosen, Enter opens it too, and so does a click that cannot walk."""
        stack = self._owner.stack
        walks = target.is_exit or (self._can_walk_to(target) and stack.focus.on is None)
        if not secondary and (self.sentence.verb or walks):
            super()._click(target, point, secondary=False)
            return
        self._sentence.clear()
        self._sentence.target = target
        self._is_held_open = bool(stack.input.press_start or stack.input.touch.finger)
        self._open_menu(point, PickVerb(target.default_verb))

    # Drawing

    def lay_out_menu(self, frame: Frame) -> None:
        if not self.is_modal:
            return
        ui = frame.ui
        disc, buttons = self._places(ui)
        ui.clickable(ui.area, CloseVerbs(), takes_focus=False)
        ui.taken.append(disc)
        _lay_out_disc(ui, disc, band=buttons[0].w + 2 * (buttons[0].top - disc.top))
        verbs = list(zip(self._sentence.labels, buttons, strict=True))
        for verb, rect in verbs:  # so that a release between two buttons is not lost
            ui.clickable(rect.inflate(rect.w // 2, rect.h // 2), PickVerb(verb), takes_focus=False)
        for verb, rect in verbs:
            ui.clickable(rect, PickVerb(verb), text=self._verbs[verb].label)
        pointed = ui.widget_at(ui.pointer)
        for verb, rect in verbs:
            is_lit = pointed is not None and pointed.action == PickVerb(verb)
            _lay_out_verb(ui, self._verbs[verb], rect, is_lit=is_lit)

    def lay_out_front(self, frame: Frame, under: Under) -> None:
        """The sentence, above the coin, where a finger does not hide it."""
        if not (self.is_modal and (target := self.sentence.target)):
            return
        ui, px, (disc, _) = frame.ui, frame.ui.px, self._places(frame.ui)
        words, chip = label_chip(ui, self.label(under) or self._label_of(target), 17, (22, 8))
        chip.midbottom = disc.centerx, disc.top - px(6)
        if chip.top < ui.area.top:
            chip.top = disc.bottom + px(6)
        ui.put_on(chip.clamp(ui.area), ui.theme.chip, words)

    def _places(self, ui: Ui) -> tuple[Rect, list[Rect]]:
        """The coin, and its buttons clockwise from the top."""
        count, side = len(self._sentence.labels), ui.px(_BUTTON)
        radius = max(_LEAST_RADIUS, (_BUTTON + _GAP) / 2 / sin(pi / count)) * ui.unit
        margin = side / 2 + ui.px(_GAP)
        radius = max(0, min(radius, min(ui.area.size) / 2 - margin))
        width = 2 * round(radius + margin)
        disc = Rect(0, 0, width, width)
        disc.center = self._opened_at
        disc.clamp_ip(ui.area)
        buttons = [Rect(0, 0, side, side) for _ in range(count)]
        for index, rect in enumerate(buttons):
            angle = tau * index / count
            rect.center = (
                round(disc.centerx + radius * sin(angle)),
                round(disc.centery - radius * cos(angle)),
            )
        return disc, buttons


def _lay_out_disc(ui: Ui, disc: Rect, band: int) -> None:
    """The theme's picture, or else a ring, so that the thing shows through it."""
    declared, style, grid = ui.theme.declared, _plain(ui.theme.panel), ui.grid
    if declared.coin:
        smooth = not declared.pixel_art
        surface = ui.cached(surfaces.enlarged, _picture, grid, disc.size, declared.coin, smooth)
    elif grid > 1:
        surface = ui.cached(surfaces.enlarged, _hard_ring, grid, disc.size, band // grid, style)
    else:
        surface = ui.icon(_ring, disc.w, band, style, ui.px(1.2))
    ui.put(surface, center=disc.center)


def _lay_out_verb(ui: Ui, verb: LoadedVerb, rect: Rect, *, is_lit: bool) -> None:
    """On a theme's picture, only the verb that is lit has a button behind it."""
    theme = ui.theme
    style = theme.selected if is_lit else theme.control
    icon = verb_icon(ui, verb, rect, theme.text_on(style))
    if is_lit or not theme.declared.coin:
        ui.panel(rect, replace(_plain(style), radius=rect.w))
    elif not own_picture(ui, verb):
        icon = ui.outlined(icon, theme.text_on(style))
    ui.put(icon, center=rect.center)


def _plain(style: PanelStyle) -> PanelStyle:
    """A nine-slice cannot be made round, so its colours stand in for it."""
    return replace(style, picture=None, border=style.picture.rim) if style.picture else style


def _picture(size: Size, image: Image, smooth: bool) -> Surface:
    fitted = Rect((0, 0), image.size).fit((0, 0), size)
    surface = Surface(size, SRCALPHA)
    surface.blit(surfaces.resized(image.surface, fitted.size, smooth), fitted)
    return surface


def _hard_ring(size: Size, band: int, style: PanelStyle) -> Surface:
    ring, lines = Surface(size, SRCALPHA), Surface(size, SRCALPHA)
    outer = ring.get_rect()
    hole = outer.inflate(-2 * band, -2 * band)
    draw_ellipse(ring, style.fill, outer)
    draw_ellipse(ring, (0, 0, 0, 0), hole)
    for edge in (outer, hole) if style.border else ():
        draw_ellipse(lines, style.border or style.fill, edge, 1)
    ring.blit(lines)
    return ring


def _ring(side: int, band: int, style: PanelStyle, line: int) -> Surface:
    circle = partial(surfaces.rounded, (side, side), side / 2)
    ring = circle(style.fill, outline=band)
    for inset in (0, band - line) if style.border else ():
        ring.blit(circle(style.border or style.fill, inset=inset, outline=line))
    return ring
