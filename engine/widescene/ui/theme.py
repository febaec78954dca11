"""`UiTheme`: how the interface looks, as data, with every role that a `Theme` left out filled."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..assets.fonts import Typeface
from ..assets.images import roots_of
from ..assets.memory import BUDGET
from ..model.loaded import LoadedAdventure
from ..model.loaded_theme import Colour, LoadedNineSlice, LoadedTheme
from ..space import Size
from .colours import BLACK, WHITE, contrast, mixed, opposite, over, readable, with_alpha

__all__ = ["Colour", "PanelStyle", "UiTheme", "theme_of"]

_STYLES = {  # the field of `UiTheme` for each of `Theme`'s
    "panel": "panel",
    "label": "chip",
    "button": "control",
    "hovered": "highlight",
    "selected": "selected",
    "bubble": "bubble",
    "bar": "bar",
}


@dataclass(frozen=True)
class PanelStyle:
    """A rounded rectangle, or a `picture` whose middle is `fill`. Lengths are interface units."""

    fill: Colour
    radius: float
    border: Colour | None = None
    shadow: float = 0
    shadow_colour: Colour = (24, 10, 24, 110)
    picture: LoadedNineSlice | None = None


@dataclass(frozen=True)
class UiTheme:
    typeface: Typeface = field(default_factory=Typeface)
    declared: LoadedTheme = field(default_factory=LoadedTheme)  # cursors, icons and choices
    view: Size = (800, 600)  # the adventure's, to whose scale the theme's pictures are painted

    text: Colour = (255, 247, 230, 255)
    text_muted: Colour = (205, 182, 176, 255)
    text_dark: Colour = (52, 34, 44, 255)  # on `selected`
    bubble_text: Colour = (52, 34, 44, 255)
    accent: Colour = (255, 192, 96, 255)
    speaker: Colour = (176, 84, 52, 255)  # a name in a speech bubble

    panel: PanelStyle = PanelStyle((40, 27, 38, 235), 16, border=(255, 225, 190, 46), shadow=12)
    chip: PanelStyle = PanelStyle((40, 27, 38, 200), 14, border=(255, 225, 190, 40))  # labels, HUD
    control: PanelStyle = PanelStyle((255, 235, 210, 24), 10)  # buttons, rows and items
    highlight: PanelStyle = PanelStyle((255, 225, 190, 56), 10, border=(255, 192, 96, 220))
    selected: PanelStyle = PanelStyle((255, 192, 96, 255), 10)
    bubble: PanelStyle = PanelStyle((255, 247, 230, 255), 14, shadow=7)
    bar: PanelStyle = PanelStyle((40, 27, 38, 255), 0)  # behind a verb bar

    # Vertical gradients, from top to bottom.
    dim: tuple[Colour, Colour] = (22, 12, 28, 130), (22, 12, 28, 200)  # over the scene, for menus
    backdrop: tuple[Colour, Colour] = (30, 21, 42, 255), (74, 40, 52, 255)  # where no scene shows
    title_tint: Colour = (22, 12, 28, 128)  # over the scene, for a title card

    is_high_contrast: bool = False

    def text_on(self, style: PanelStyle, wanted: Colour | None = None) -> Colour:
        """`wanted`, or else `text`, unless it would be lost on a panel of this style."""
        if style is self.selected and wanted is None:
            return self.text_dark
        wanted = wanted or self.text
        if style is self.panel:
            return wanted
        ground = over(style.fill, self.panel.fill)
        if contrast(wanted, ground) >= 3:
            return wanted
        return readable(ground, self.text, self.panel.fill)

    def dimmed_on(self, style: PanelStyle) -> Colour:
        """For words that are of less interest, such as a dialogue option that has been asked."""
        given = self.declared.colours.get("muted")
        return given or readable(style.fill, mixed(self.text_on(style), style.fill, 0.5), least=3)


def theme_of(adventure: LoadedAdventure) -> UiTheme:
    """It also pins the theme's images, for as long as the adventure is loaded."""
    declared = adventure.theme
    BUDGET.pin(declared, roots_of(declared.images))
    theme = UiTheme(declared.fonts.get("font", adventure.font), declared, adventure.view)
    if "panel" in declared.fills or "text" in declared.colours:
        theme = _recoloured(theme, declared.colours, declared.fills.get("panel"))
    elif "accent" in declared.colours:
        theme = _accented(theme, declared.colours["accent"])
    return _with_given_roles(theme, declared)


def _recoloured(
    stock: UiTheme, colours: Mapping[str, Colour], fill: Colour | LoadedNineSlice | None
) -> UiTheme:
    """Derive every role from the panel and the text, of which at least one is given."""
    if fill is None:
        fill = mixed(opposite(colours["text"]), colours["text"], 0.08)
    panel = _filled(replace(stock.panel, shadow_colour=(0, 0, 0, 110)), fill)
    ground = with_alpha(panel.fill, 255)
    text = colours.get("text") or readable(ground, mixed(opposite(ground), ground, 0.08), least=7)
    line, shade = with_alpha(text, 70), mixed(ground, opposite(text), 0.5)
    panel = replace(panel, border=line)
    theme = replace(
        stock,
        text=text,
        text_muted=readable(ground, mixed(text, ground, 0.42), least=3.5),
        bubble_text=text,
        panel=panel,
        chip=replace(stock.chip, fill=with_alpha(ground, max(200, panel.fill[3])), border=line),
        control=replace(stock.control, fill=with_alpha(text, 26)),
        highlight=replace(stock.highlight, fill=with_alpha(text, 44)),
        bubble=replace(panel, radius=stock.bubble.radius, shadow=stock.bubble.shadow),
        bar=replace(stock.bar, fill=ground, picture=panel.picture),
        backdrop=(shade, ground),
    )
    darkest = mixed(min(ground, text, key=lambda each: contrast(each, BLACK)), BLACK, 0.6)
    return _accented(_dimmed(theme, darkest), colours.get("accent", text))


def _accented(theme: UiTheme, accent: Colour) -> UiTheme:
    return replace(
        theme,
        accent=accent,
        speaker=readable(theme.bubble.fill, accent, least=3),
        text_dark=readable(accent, theme.panel.fill, theme.text),
        highlight=replace(theme.highlight, border=with_alpha(accent, 220)),
        selected=replace(theme.selected, fill=accent),
    )


def _dimmed(theme: UiTheme, colour: Colour) -> UiTheme:
    if colour[3] < 255:
        return replace(theme, dim=(colour, colour), title_tint=colour)
    dim = with_alpha(colour, theme.dim[0][3]), with_alpha(colour, theme.dim[1][3])
    return replace(theme, dim=dim, title_tint=with_alpha(colour, theme.title_tint[3]))


def _with_given_roles(theme: UiTheme, declared: LoadedTheme) -> UiTheme:
    colours, fills = declared.colours, declared.fills
    styles: dict[str, Any] = {}
    for role, name in _STYLES.items():
        style = getattr(theme, name)
        if role in fills:
            style = _filled(style, fills[role])
        if declared.radius is not None:
            style = replace(style, radius=style.radius * declared.radius / UiTheme.panel.radius)
        if "border" in colours and role not in ("hovered", "bar"):
            style = replace(style, border=colours["border"])
        styles[name] = style
    theme = replace(theme, **styles)
    inks = theme.text, theme.panel.fill, BLACK, WHITE
    if "selected" in fills:
        theme = replace(theme, text_dark=readable(over(theme.selected.fill, inks[1]), *inks))
    if "bubble" in fills:
        ground = theme.bubble.fill
        speaker = readable(ground, theme.accent, least=3)
        theme = replace(theme, bubble_text=readable(ground, *inks), speaker=speaker)
    return replace(
        _dimmed(theme, colours["dim"]) if "dim" in colours else theme,
        text_muted=colours.get("muted", theme.text_muted),
        text_dark=colours.get("selected_text", theme.text_dark),
        bubble_text=colours.get("bubble_text", theme.bubble_text),
    )


def _filled(style: PanelStyle, fill: Colour | LoadedNineSlice) -> PanelStyle:
    if isinstance(fill, LoadedNineSlice):
        return replace(style, fill=fill.middle, picture=fill)
    return replace(style, fill=fill, picture=None)
