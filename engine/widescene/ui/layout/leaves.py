"""Measures and lays out the widgets that hold no others."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any

from ... import media
from ...assets.images import Facing
from ...faults import Fault
from ...media import Rect, Surface
from ...model import validate
from ...model.strings import UiString
from ...model.widgets import Align, Button, Picture, Saves, Setting, Slider, Text, Toggle, Widget
from ...settings import setting_labels
from ...space import Size
from ..actions import ChangeSetting, PickSetting
from ..theme import Colour
from ..widgets import PlacedWidget, Ui
from . import sliders
from .host import MenuServices, WidgetHost
from .language_names import legible_name
from .slot_grid import SlotGrid

_WIDEST_TEXT = 560  # units, unless it is given more; longer lines are hard to read
_ROW_SIZE = 472, 40  # units, of a toggle or a setting
_BUTTON_PADDING = 36, 18  # units
_DISABLED = 0.4  # opacity
_MAX_TEXT_SIZES = 20_000
_ANCHORS = {"left": "midleft", "centre": "center", "right": "midright"}


class DrawnWidget(Widget):
    """A widget of the engine's own that draws itself, in the size that it is given."""

    def lay_out(self, ui: Ui, rect: Rect) -> None:
        raise NotImplementedError


class Prose(Text):
    """Words of the story, which have the player's text size even where the screen cannot grow."""


class Leaves:
    def __init__(self, ui: Ui, host: WidgetHost) -> None:
        self._ui, self._host = ui, host

    def is_absent(self, widget: Widget) -> bool:
        """A setting is left out where it would change nothing, as in a game of one language."""
        return isinstance(widget, Setting) and not self._services.has_setting(widget.name)

    def measure(self, widget: Widget, room: int) -> Size:
        """Its natural size in window pixels, if it may be `room` wide."""
        px = self._ui.px
        match widget:
            case Text():
                with self._zoom_of(widget):
                    return self._text_size(self._words(widget), widget.size, room)
            case Button(picture=str(file)):
                return self.picture_size(widget, self.surface_of(file), room)
            case Button():
                across, down = map(px, _BUTTON_PADDING)
                words = self._words(widget)
                width, height = self._text_size(words, widget.size, room - px(12))
                return width + across, max(px(widget.size * 7 / 3), height + down // 2)
            case Slider():
                return px(sliders.WIDTH), px(sliders.HEIGHT)
            case Toggle() | Setting():
                return px(_ROW_SIZE[0]), px(_ROW_SIZE[1])
            case Saves():
                return self._slot_grid(widget).size(self._ui)
        return 0, 0

    def natural_room(self, widget: Widget, room: int) -> int:
        """The width to wrap a widget to, where nothing says how wide it is."""
        is_free_text = isinstance(widget, Text) and widget.width is None
        return min(room, self._ui.px(_WIDEST_TEXT)) if is_free_text else room

    def lay_out(self, widget: Widget, rect: Rect) -> None:
        match widget:
            case Text():
                with self._zoom_of(widget):
                    self._text(widget, rect)
            case Button():
                self._button(widget, rect)
            case Toggle():
                self._toggle(widget, rect)
            case Slider():
                host = self._host
                actions = [host.action_to_set(widget, each) for each in widget.values]
                value, confirms = host.value_of(widget), host.is_scripted(widget)
                number = value if isinstance(value, int | float) else 0
                host.sliders.lay_out(
                    self._ui, widget, rect, number, actions, needs_confirming=confirms
                )
            case Setting():
                self._setting(widget.name, rect)
            case Saves():
                self._slot_grid(widget).lay_out(self._ui, rect)
            case DrawnWidget():
                widget.lay_out(self._ui, rect)

    # Pictures

    def surface_of(self, file: str, tag: str | None = None) -> Surface:
        assert self._host.adventure
        sheet = self._host.adventure.files.sheet(file)
        animation, _ = sheet.animation([sheet.validate_tag(tag)] if tag else [], Facing())
        return animation.frame_at(self._ui.seconds - (self._host.opened_at or 0)).surface

    def picture_size(self, widget: Picture | Button, surface: Surface, room: int) -> Size:
        """As large as it would be in a scene, unless the widget has a size."""
        assert self._host.adventure
        ui, (width, height) = self._ui, surface.size
        given = [
            ui.px(side) / own
            for side, own in ((widget.width, width), (widget.height, height))
            if side
        ]
        scale = min(min(given, default=ui.area.w / self._host.adventure.view[0]), room / width)
        return max(1, round(width * scale)), max(1, round(height * scale))

    def put_picture(self, surface: Surface, rect: Rect) -> None:
        """Stretch a surface over a rectangle, with no smoothing if the game is pixel art."""
        adventure = self._host.adventure
        if adventure and next(iter(adventure.scenes.values())).pixel_art and rect.w > surface.width:
            surface = self._ui.cached(media.scale, surface, rect.size)
        self._ui.widgets.append(PlacedWidget(rect, surface))

    # Text

    def _zoom_of(self, text: Text) -> AbstractContextManager[None]:
        ui = self._ui
        if not isinstance(text, Prose):
            return nullcontext()
        return ui.zoomed(ui.zooms()[0] if ui.text_size > 1 else ui.text_size)

    def _words(self, widget: Text | Button) -> str:
        return self._ui.translate(widget.text, widget.fills)

    def _render(
        self, words: str, size: float, room: int, colour: Colour, align: Align = "left"
    ) -> Surface:
        ui = self._ui
        return ui.text(words, size, colour, max(1, room), align=align, heading=size >= 26)

    def _text_size(self, words: str, size: float, room: int) -> Size:
        ui, sizes = self._ui, self._host.text_sizes
        key = words, ui.px(size), ui.zoom, room, ui.language
        if key not in sizes:
            if len(sizes) > _MAX_TEXT_SIZES:
                sizes.clear()
            width, height = self._render(words, size, room, self._ui.theme.text).size
            # The surface is trimmed to its ink. Add some room, or the text would wrap differently.
            sizes[key] = min(room, width + self._ui.px(size / 3)), height
        return sizes[key]

    def _text(self, widget: Text, rect: Rect) -> None:
        theme = self._ui.theme
        roles: dict[Any, Any] = {
            "text": theme.text,
            "muted": theme.text_muted,
            "accent": theme.accent,
        }
        own = theme.text if theme.is_high_contrast else widget.colour
        colour, words = roles.get(widget.colour, own), self._words(widget)
        surface = self._render(words, widget.size, rect.w, colour, widget.align)
        side = _ANCHORS[self._ui.side(widget.align, words)]
        place = surface.get_rect(**{side: getattr(rect, side)})
        if theme.is_high_contrast and words.strip():  # it may lie on a picture, or on the scene
            self._ui.widgets.append(PlacedWidget(self._ui.snapped(place), fill=theme.panel.fill))
        self._ui.put(surface, topleft=place.topleft)

    # Controls

    def _button(self, button: Button, rect: Rect) -> None:
        ui, theme, first = self._ui, self._ui.theme, len(self._ui.widgets)
        action = self._host.action_of(button) if button.enabled else None
        is_lit = action is not None and ui.hovered(rect)
        if button.picture:
            has_hover = is_lit and self._has_tag(button.picture, "hover")
            surface = self.surface_of(button.picture, "hover" if has_hover else None)
            if is_lit and not has_hover:
                ui.panel(rect.inflate(ui.px(8), ui.px(8)), theme.highlight)
            self.put_picture(surface, surface.get_rect().fit(rect))
        else:
            if button.at:  # on a picture, which may be of any colour
                ui.panel(rect, theme.chip)
            ui.button_face(rect, self._words(button), button.size, main=button.main, lit=is_lit)
        if action is None:
            ui.forget_words(first)
            ui.widgets[first:] = [each._replace(opacity=_DISABLED) for each in ui.widgets[first:]]
        else:
            words = self._words(button)
            text = words if button.fills else button.text
            ui.clickable(rect, action, words if button.picture else "", text=text)
            self._host.buttons.append((button, action))

    def _has_tag(self, file: str, tag: str) -> bool:
        return bool(self._host.adventure and tag in self._host.adventure.files.sheet(file).poses)

    def _toggle(self, toggle: Toggle, rect: Rect) -> None:
        ui, is_on = self._ui, bool(self._host.value_of(toggle))
        self._labelled_row(toggle.text, rect, ui.px(120))
        switch = Rect(0, 0, ui.px(76), rect.h - ui.px(10))
        switch.midright = rect.right - ui.px(6), rect.centery
        switch = ui.mirrored(switch, rect)
        ui.button_face(switch, UiString.ON if is_on else UiString.OFF, 16, main=is_on, lit=False)
        if action := self._host.action_to_set(toggle, not is_on):
            ui.clickable(rect, action, text=toggle.text)

    def _setting(self, name: str, rect: Rect) -> None:
        ui, px, labels = self._ui, self._ui.px, setting_labels()
        label = labels[validate.one_of(name, "setting", labels)]
        self._labelled_row(label, rect, px(242))
        ui.clickable(rect, PickSetting(name), text=label)
        value = ui.text_within(self._setting_value(name), 18, ui.theme.accent, (px(130), rect.h))
        # Mirrored, the arrows change sides together and keep their meaning. If they swapped, going
        # on through the languages would turn back at the first that is read from the right.
        right = rect.x + px(216) if ui.is_mirrored else rect.right
        ui.put(value, center=(right - px(108), rect.centery))
        for glyph, by, inset in (("left", -1, 212), ("right", 1, 44)):
            button = Rect(right - px(inset), rect.y, px(40), rect.h)
            ui.icon_button(button, glyph, ChangeSetting(name, by), takes_focus=False)

    def _labelled_row(self, label: str, rect: Rect, reserved: int) -> None:
        ui, theme = self._ui, self._ui.theme
        ui.panel(rect, theme.highlight if ui.hovered(rect) else theme.control)
        words = ui.text_within(ui.translate(label), 18, theme.text, (rect.w - reserved, rect.h))
        with ui.mirroring(rect):
            ui.put(words, midleft=(rect.x + ui.px(16), rect.centery))

    def _setting_value(self, name: str) -> str:
        if name == "language":
            return legible_name(self._ui, self._services.language)
        if name == "voice_language":
            chosen = self._services.voice_language
            return legible_name(self._ui, chosen) if chosen else UiString.SAME_AS_TEXT
        value = getattr(self._services.settings, name)
        if isinstance(value, bool):
            return UiString.ON if value else UiString.OFF
        return f"{value:.0%}"

    def _slot_grid(self, widget: Saves) -> SlotGrid:
        grids = self._host.slot_grids
        if widget.use not in grids:
            grids[widget.use] = SlotGrid(self._services.slots, for_saving=widget.use == "save")
        return grids[widget.use]

    @property
    def _services(self) -> MenuServices:
        if self._host.services is None:
            raise Fault("only a screen can hold settings, saves or achievements")
        return self._host.services
