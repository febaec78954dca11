"""`MenuScreen`: a screen of widgets that is no part of the game's state, such as the pause menu.

`stock_menus` has the engine's own. An author's screen of the same name is shown in the same way.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from typing import Protocol

from ...assets.images import Image
from ...faults import SourceLocation, script_errors
from ...input.bindings import InputAction
from ...input.gestures import ButtonPress, Gesture
from ...media import Rect
from ...model.loaded import LoadedAdventure
from ...model.strings import UiString
from ...model.widgets import Anchor, Button, Widget
from ...visibility.buttons import corner_buttons
from ..actions import BlockClicks, GoToLauncher, UiAction
from ..frame import Frame
from ..help import help_row
from ..layout import WidgetHost, lay_out_screen
from ..layout.host import MenuServices
from ..layout.tree import lay_out_backdrop
from ..stack import Screen
from ..widgets import Ui


class MenuLook(Protocol):
    """`LoadedScreen` documents the members."""

    @property
    def where(self) -> SourceLocation | None: ...
    @property
    def anchor(self) -> Anchor: ...
    @property
    def panel(self) -> bool: ...
    @property
    def backdrop(self) -> Image | None: ...


class MenuHost(WidgetHost):
    """`named` has the actions of buttons that go by name, which authors' menus do not have."""

    def __init__(
        self,
        adventure: LoadedAdventure | None,
        services: MenuServices | None = None,
        named: Mapping[str, UiAction] | None = None,
    ) -> None:
        super().__init__(adventure, services)
        self._named = named or {}
        self.can_close = True

    def action_of(self, button: Button) -> UiAction | None:
        if button.action == "close" and not self.can_close:
            return None
        return self._named.get(button.name or "") or super().action_of(button)


class MenuScreen(Screen):
    """`widgets` is called in each frame. With no `look`, they lie on a panel in the middle."""

    dims = True  # whether what is behind it is darkened
    leads_to_launcher = False  # by Escape, and by a button in the corner
    takes_undo = False  # whether the undo key works on it

    def __init__(
        self,
        name: str,
        widgets: Callable[[], Widget | None],
        host: WidgetHost,
        look: MenuLook | None = None,
    ) -> None:
        self.name, self.host = name, host
        self._widgets, self._look = widgets, look
        self.backdrop = look.backdrop if look else None
        self.help_rows: Sequence[Sequence[str]] = ()  # along the bottom of the view
        self.spoken_help_lines: Sequence[str] = ()  # in their place, for self-voicing

    def lay_out(self, frame: Frame) -> None:
        ui, look, host = frame.ui, self._look, self.host
        with script_errors(look.where) if look and look.where else nullcontext():
            if self.backdrop:
                lay_out_backdrop(ui, self.backdrop, host)
            if self.dims:
                ui.gradient(*ui.theme.dim)
            ui.clickable(ui.area, BlockClicks())
            if self.leads_to_launcher:
                [corner], chip = corner_buttons(ui.area, 1), ui.theme.chip
                ui.icon_button(
                    corner, "home", GoToLauncher(), UiString.HUB, chip, takes_focus=False
                )
            lines = [help_row(each, self.stack.input, ui.translate) for each in self.help_rows]
            with ui.unread():
                area = _lay_out_help(ui, list(filter(None, lines))) if any(lines) else ui.area
            if root := self._widgets():
                anchor, panel = (look.anchor, look.panel) if look else ("centre", True)
                box = lay_out_screen(ui, root, host, anchor, panel=panel, area=area, grows=True)
                ui.taken.append(box)

    def current_backdrop(self) -> Image | None:
        return self.backdrop

    def spoken_help(self) -> Sequence[str]:
        return self.spoken_help_lines

    def on_action(self, action: UiAction, *, secondary: bool) -> bool:
        return self.host.on_action(action, self.stack, secondary=secondary)

    def on_gesture(self, gesture: Gesture, frame: Frame) -> None:
        key = gesture.action if isinstance(gesture, ButtonPress) else None
        services = self.host.services
        if key is InputAction.UNDO and self.takes_undo and services:
            if undo := services.action_for("undo"):
                self.stack.dispatch(undo)
            else:
                self.stack.announce(UiString.NOTHING_TO_UNDO)
        elif key in (InputAction.ESCAPE, InputAction.BACK) and self.leads_to_launcher:
            self.stack.dispatch(GoToLauncher())
        elif not self.host.on_gesture(gesture, frame, self.stack):
            super().on_gesture(gesture, frame)


def _lay_out_help(ui: Ui, lines: Sequence[str]) -> Rect:
    """Returns the area that is left above them."""
    chip, room = ui.theme.chip, (ui.area.w - ui.px(48), ui.px(21))
    rows = [ui.text_within(each, 14, ui.theme.text_on(chip), room) for each in lines]
    box = Rect(0, 0, max(each.width for each in rows), sum(each.height for each in rows))
    box.midbottom = ui.area.centerx, ui.area.bottom - ui.px(8)
    ui.panel(box.inflate(ui.px(24), ui.px(8)), chip)
    top = box.top
    for each in rows:
        top = ui.put(each, midtop=(box.centerx, top)).bottom
    return Rect(ui.area.topleft, (ui.area.w, box.top - ui.area.top))
