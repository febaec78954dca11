"""`Theme`: how an adventure's interface looks and sounds.

A theme's pictures are drawn at the scale of the scenes: one of their pixels is one of the view's.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, TypeAlias

from ..media import ColorLike
from ..space import Point
from .objects import Declared

SpeechStyle = Literal["bubble", "outline", "box"]
InventoryPlace = Literal["top", "bottom", "popup"]

CURSOR_STATES = ("default", "hover", "walk", "item", "busy")
ICONS = ("bag", "menu", "home", "cross", "left", "right", "up", "down", "walk")
SOUNDS = ("click", "hover", "open", "close")
HIDEABLE = (
    *("main_menu", "pause", "undo", "log", "save", "load", "settings", "quit", "new_game"),
    *("continue", "credits", "achievements", "bag", "help", "walk_marker", "hint"),
)


@dataclass(frozen=True, eq=False)
class NineSlice(Declared):
    """A picture for a panel of any size. Its corners stay as they are, and the rest stretches."""

    image: str
    border: int | tuple[int, int, int, int] | None = None
    """The pixels that do not stretch: one number, or left, top, right, bottom. By default, thirds.
    """
    _: KW_ONLY
    scale: float = 1
    """How many times larger it is drawn. 0.5 suits a picture painted at twice the view's size."""
    tile: bool = False
    """Repeats the edges and the middle in place of stretching them, to keep a pattern."""
    padding: int | None = None
    """The pixels of its edge that speech and options keep off. By default, half the border."""


@dataclass(frozen=True, eq=False)
class Cursor(Declared):
    """A pointer: a still, or a sheet whose animation loops."""

    image: str
    hot: Point | Literal["centre"] = (0, 0)
    """The pixel of the picture that points."""
    _: KW_ONLY
    tag: str | None = None
    """Which of a sheet's animations it is, so that one sheet can hold every cursor."""
    scale: float = 1


Fill: TypeAlias = ColorLike | NineSlice
"""A colour, a `NineSlice`, or the name of a picture whose thirds are its nine slices."""

FontFile: TypeAlias = str | Sequence[str] | tuple[str | Sequence[str], int]
"""A font's file name, or a list of them. For a pixel font, that and its native size."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Theme(Declared):
    """How the interface looks and sounds.

    Give `panel`, `text` and `accent`, and the other colours follow from them.
    """

    text: ColorLike | None = None
    """Of words and icons on a panel."""
    accent: ColorLike | None = None
    """Of titles, and of whatever is pointed at or chosen."""
    muted: ColorLike | None = None
    """Of notes, and of dialogue options that have been asked."""
    selected_text: ColorLike | None = None
    """Of words on `selected`."""
    bubble_text: ColorLike | None = None
    """Of words on `bubble`."""
    outline: ColorLike | None = None
    """Round outlined speech. By default black, or white round dark words."""
    border: ColorLike | None = None
    """The line round panels and buttons that are plain colours."""
    dim: ColorLike | None = None
    """Laid over the scene behind a menu or a title. If it is opaque, it is made translucent."""

    panel: Fill | None = None
    """Behind menus, captions and dialogue options."""
    button: Fill | None = None
    """Behind buttons, and the inventory's items."""
    hovered: Fill | None = None
    """Over a button that is pointed at."""
    selected: Fill | None = None
    """Behind a main button, and the item in hand."""
    bubble: Fill | None = None
    """Behind speech, in a bubble or a box."""
    label: Fill | None = None
    """Behind the name at the pointer, and the buttons in the corners."""
    bar: Fill | None = None
    """Behind a verb bar."""
    coin: str | None = None
    """A picture for the verb coin, which is scaled to lie under the ring of verbs."""
    radius: float | None = None
    """Of the corners of panels that are plain colours. 0 is square, and the engine's own is 16."""

    font: FontFile | None = None
    """For the interface. By default the adventure's."""
    speech_font: FontFile | None = None
    """For lines, captions and dialogue options. By default `font`."""
    heading_font: FontFile | None = None
    """For titles. By default `font`."""
    text_scale: float = 1
    """How many times larger all text is, from 0.5 to 2. It is for a font with small letters."""

    cursor: str | Cursor | Mapping[str, str | Cursor] | None = None
    """One pointer, or several by a verb's name or by a state.

    The states are `"default"`, `"hover"` (over what can be clicked), `"walk"`, `"item"` (with one
    in hand) and `"busy"` (while a script runs).
    """
    icons: Mapping[str, str] = field(default_factory=dict)
    """Pictures for `"bag"`, `"menu"`, `"home"`, `"cross"`, `"left"`, `"right"`, `"up"`, `"down"`.

    `"walk"` is for the cursors that cycle.
    """
    sounds: Mapping[str, str] = field(default_factory=dict)
    """Files for `"click"` and `"hover"` on a button, and for the `"open"` and `"close"` of a menu.
    """

    speech: SpeechStyle = "bubble"
    """`"outline"` is bare text in each actor's `colour`. `"box"` has their name and `portrait`."""
    option_numbers: bool = True
    """Whether dialogue options show the number keys that choose them."""

    inventory: InventoryPlace = "top"
    """`"popup"` is a bag, which opens a panel."""
    item_labels: bool = False
    """Shows each item's label under it."""
    counts: Mapping[str, str | Callable[[Any], int]] = field(default_factory=dict)
    """How many there are of an item, by its name: a story field, or a function of the story."""

    pixel_grid: bool = False
    """For pixel art: draws the whole interface in the view's own pixels."""
    hide: Collection[str] = ()
    """Stock buttons to leave out, by their actions' names. Also "bag", "help" and "walk_marker"."""
