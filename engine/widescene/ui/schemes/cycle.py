"""`VerbCycleScheme`: the cursor is the verb. A right click changes it, and so does an icon bar."""

from math import ceil

from ...input.bindings import InputAction
from ...media import Rect, Surface
from ...model.controls import Target
from ...model.strings import UiString
from ...render.draw_list import DrawList
from ...space import Size
from ..actions import UiAction
from ..frame import Frame
from ..hud.cursor import PointerLook
from ..theme import Colour
from ..widgets import PlacedWidget, Ui
from .actions import PickVerb, ToggleVerbs
from .base import Under
from .icons import cursor_icon, verb_icon
from .sentences import VerbScheme

_BUTTON, _GAP, _MARGIN = 52, 5, 10  # units


class VerbCycleScheme(VerbScheme):
    """The cursor keeps its verb after a click."""

    help_lines = UiString.CYCLE_CONTROLS, UiString.VERB_KEYS

    is_open = False  # whether the icon bar shows
    _last_held: tuple[str, Target] | None = None  # the verb and item that the cycle comes round to

    def on_action(self, action: UiAction, *, secondary: bool) -> bool:
        if not isinstance(action, ToggleVerbs | PickVerb):
            return False
        focus = self._owner.stack.focus
        if secondary:
            self._step_verb(1)
        elif isinstance(action, ToggleVerbs):
            self.is_open = not self.is_open
            focus.on = focus.on and (PickVerb(self.sentence.verb) if self.is_open else action)
        else:
            self._choose(action.verb)
            self.is_open, focus.on = False, focus.on and ToggleVerbs()
        return True

    def on_button(self, button: InputAction, frame: Frame) -> bool:
        if button is InputAction.LOOK:  # whatever has the focus
            self._step_verb(1)
            return True
        return super().on_button(button, frame)

    def put_away(self) -> None:
        super().put_away()
        self.is_open = False

    def reset(self) -> None:
        super().reset()
        self._last_held = None

    def pointer_look(self, ui: Ui, under: Under) -> PointerLook:
        look = super().pointer_look(ui, under)
        is_on_button = isinstance(under, PlacedWidget) and self._target_of(under) is None
        if not self._session.free or is_on_button or look.held:
            return look
        verb = self.sentence.verb
        icon = cursor_icon(ui, self._verbs[verb] if verb else None)
        return look._replace(verb=verb or "walk", icon=icon)

    def _step_verb(self, steps: int) -> None:
        sentence = self.sentence
        order: list[tuple[str | None, Target | None]] = [(None, None)]
        order += [(each, None) for each in sentence.labels]
        if self._last_held and self._is_at_hand(self._last_held[1]):
            order.append(self._last_held)
        index = order.index((sentence.verb, sentence.item))
        sentence.verb, sentence.item = order[(index + steps) % len(order)]

    def _click(self, target: Target, point: Size, *, secondary: bool) -> None:
        if secondary:
            self._step_verb(1)
            return
        sentence, self.is_open = self.sentence, False
        kept = None if sentence.item else sentence.verb
        super()._click(target, point, secondary=False)
        if sentence.verb and sentence.item:
            self._last_held = sentence.verb, sentence.item
        else:
            sentence.verb = kept

    def _click_ground(self, shown: DrawList, point: Size, *, secondary: bool) -> None:
        """Any cursor walks on bare ground."""
        if secondary:
            self._step_verb(1)
        else:
            self.is_open = False
            self._walk_to_pixel(shown, point)

    # Drawing

    def lay_out_menu(self, frame: Frame) -> None:
        if not self._session.free:
            return
        ui, theme, button = frame.ui, frame.ui.theme, _button_place(frame)
        colour = theme.text_on(theme.chip, theme.accent if ui.hovered(button) else theme.text)
        if in_hand := None if self.dragged else self.in_hand():
            icon = ui.fitted(in_hand.image.surface, max(1, button.w - ui.px(8)))
        else:
            icon = self._icon(ui, self.sentence.verb, button, colour)
        ui.put_on(button, theme.chip, icon)
        ui.clickable(button, ToggleVerbs(), UiString.VERBS)
        ui.taken.append(button)
        if self.is_open:
            self._lay_out_icon_bar(ui, button)

    def _lay_out_icon_bar(self, ui: Ui, button: Rect) -> None:
        theme, gap, verbs = ui.theme, ui.px(_GAP), [None, *self._sentence.labels]
        step, edge = button.w + gap, ui.padding(theme.panel, _GAP)
        extra = 2 * edge - gap
        rows = ceil(len(verbs) / max(1, (ui.area.w - 2 * ui.px(_MARGIN) - extra) // step))
        columns = ceil(len(verbs) / rows)
        bar = Rect(0, 0, columns * step + extra, rows * step + extra)
        bar.bottomright = button.right, button.top - gap
        bar.clamp_ip(ui.area)
        ui.blocking_panel(bar, theme.panel)
        for index, verb in enumerate(verbs):
            row, column = divmod(index, columns)
            rect = Rect((bar.x + edge + column * step, bar.y + edge + row * step), button.size)
            is_chosen = verb == self.sentence.verb
            style = theme.highlight if ui.hovered(rect) else theme.control
            style = theme.selected if is_chosen else style
            colour = theme.text_on(style)
            icon = self._icon(ui, verb, rect, colour)
            ui.put_on(rect, style, icon)
            ui.clickable(
                rect, PickVerb(verb), self._verbs[verb].label if verb else UiString.WALK_TO
            )

    def _icon(self, ui: Ui, verb: str | None, button: Rect, colour: Colour) -> Surface:
        return verb_icon(ui, self._verbs[verb] if verb else None, button, colour)


def _button_place(frame: Frame) -> Rect:
    """The bottom right corner, or higher up if it would leave something with no pixel to click."""
    ui = frame.ui
    side, margin = ui.px(_BUTTON), ui.px(_MARGIN)
    corner = Rect(ui.area.right - margin - side, ui.area.bottom - margin - side, side, side)
    places = (corner.move(0, -n * (side + margin)) for n in range(6))
    free = (each for each in places if each.collidelist(ui.taken) < 0)
    return next((each for each in free if not frame.is_wholly_hiding(each)), corner)
