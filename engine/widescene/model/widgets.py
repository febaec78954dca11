"""The widgets that a screen's function returns. They are plain data, which `ui` lays out.

Lengths are in interface units, of which at least 800 x 600 fit the view. Each widget checks its
arguments as it is made, so that a fault has the author's line.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, TypedDict, Unpack, get_args

from ..assets.fonts import Align as Align
from ..faults import Fault
from ..media import ColorLike
from ..space import Point
from . import validate

Anchor = Literal[
    "top_left", "top", "top_right", "left", "centre", "right",
    "bottom_left", "bottom", "bottom_right",
]  # fmt: skip
MenuAction = Literal[
    "new_game", "continue", "load", "save", "settings", "undo", "main_menu", "quit", "close",
    "pause", "try_again", "credits", "achievements", "accessibility", "controls", "log", "hint",
]  # fmt: skip
SCRIPT_MENU_ACTIONS = tuple(each for each in get_args(MenuAction) if each != "close")
"""Those that `game.menu` takes."""
Role = Literal["text", "muted", "accent"]
Value = str | int | float | bool | None
"""What a press can carry to its script, and so what a save can hold of it."""

MAX_WIDGETS = 5000  # on one screen
MAX_DEPTH = 50
_MAX_LENGTH = 10_000  # units
_MAX_SLIDER_STEPS = 100  # so that the pointer can reach each one


class WidgetOptions(TypedDict, total=False):
    """The keywords that every widget takes."""

    width: float | None
    height: float | None
    at: Point | None


class Widget:
    """`width` and `height` are its natural ones by default. `at` is its centre on a `Picture`."""

    children: tuple["Widget", ...] = ()
    count = depth = 1  # of the tree that starts here

    def __init__(
        self, *, width: float | None = None, height: float | None = None, at: Point | None = None
    ) -> None:
        self.width = None if width is None else _length(width, "width")
        self.height = None if height is None else _length(height, "height")
        self.at = None if at is None else validate.point(at, "at")

    def walk(self) -> Iterator["Widget"]:
        """This widget and all within it, in the order in which they were written."""
        yield self
        for child in self.children:
            yield from child.walk()

    def _hold(self, children: Iterable["Widget | None"]) -> None:
        """None is left out, so that `Text(...) if s.known else None` works."""
        self.children = tuple(each for each in children if each is not None)
        for each in self.children:
            if not isinstance(each, Widget):
                hint = "; put * before a list" if isinstance(each, list | tuple) else ""
                raise Fault(f"a {type(self).__name__} holds widgets, not {each!r}{hint}")
        self.count = 1 + sum(each.count for each in self.children)
        self.depth = 1 + max((each.depth for each in self.children), default=0)
        if self.count > MAX_WIDGETS or self.depth > MAX_DEPTH:
            raise Fault(f"a screen may have {MAX_WIDGETS:,} widgets, nested {MAX_DEPTH} deep")


class Text(Widget):
    """Text that wraps. It is translated, and then each `{name}` that is a keyword is filled in.

    `colour` is a colour, or one of the theme's roles: `"text"`, `"muted"` or `"accent"`.
    """

    def __init__(
        self,
        text: str,
        /,
        size: float = 18,
        colour: Role | ColorLike = "text",
        align: Align = "left",
        *,
        width: float | None = None,
        height: float | None = None,
        at: Point | None = None,
        **fills: object,
    ) -> None:
        super().__init__(width=width, height=height, at=at)
        self.text, self.align = validate.text(text, "text"), alignment(align)
        self.size = min(validate.positive(size, "size"), 400)
        is_role = isinstance(colour, str) and colour in get_args(Role)
        self.colour = colour if is_role else tuple(validate.colour(colour))
        self.fills = _checked_fills(fills)


class Picture(Widget):
    """An image, or a sheet's animation. It keeps its shape within any `width` and `height`.

    Each widget on it has an `at=`, in the picture's own pixels, as the places on a map do.
    """

    def __init__(
        self,
        file: str,
        /,
        *on_it: Widget | None,
        tag: str | None = None,
        **place: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(**place)
        self.file, self.tag = validate.text(file, "a file name"), tag
        self._hold(on_it)
        if any(each.at is None for each in self.children):
            raise Fault("each widget on a Picture needs at=")


class Button(Widget):
    """A press runs `@adventure.on("press", name)`, in which `game.value` is its `value`.

    `action` is one of the engine's, such as `"save"` or `"close"`, and `show` opens a screen. With
    a `picture` it shows that, and its text as a tooltip. A `main` one stands out. It takes
    fills as `Text` does.
    """

    def __init__(
        self,
        text: str,
        /,
        name: str | None = None,
        action: MenuAction | None = None,
        *,
        value: Value = None,
        show: str | None = None,
        picture: str | None = None,
        enabled: object = True,
        main: bool = False,
        size: float = 18,
        width: float | None = None,
        height: float | None = None,
        at: Point | None = None,
        **fills: object,
    ) -> None:
        super().__init__(width=width, height=height, at=at)
        self.fills = _checked_fills(fills)
        self.text, self.enabled, self.main = validate.text(text, "text"), bool(enabled), main
        self.name = None if name is None else validate.text(name, "a button's name")
        self.action = action and validate.one_of(action, "action", get_args(MenuAction))
        self.show = None if show is None else validate.text(show, "show")
        self.picture = None if picture is None else validate.text(picture, "a file name")
        self.size = min(validate.positive(size, "size"), 400)
        if unused := next((each for each in fills if f"{{{each}}}" not in text), None):
            raise Fault(f"Button has no keyword {unused!r}, and its text has no {{{unused}}}")
        if not (name or action or show):
            raise Fault(f"the button {text!r} does nothing; give it name=, action= or show=")
        if action and show:
            raise Fault("a button takes action= or show=, and not both")
        if value is not None and type(value) not in (str, int, float, bool):
            raise Fault(f"a button's value must be text, a number or a bool, not {value!r}")
        if isinstance(value, str | float):
            (validate.text if isinstance(value, str) else validate.number)(value, "value")
        self.value = value


class Toggle(Widget):
    """A switch for a `bool` field of the story. `@adventure.on("press", field)` then runs."""

    def __init__(self, text: str, /, field: str, **place: Unpack[WidgetOptions]) -> None:
        super().__init__(**place)
        self.text, self.field = validate.text(text, "text"), validate.text(field, "field")


class Slider(Widget):
    """Like a `Toggle`, for a number in the story, from `low` to `high` by `step`."""

    def __init__(
        self,
        text: str,
        /,
        field: str,
        low: float = 0,
        high: float = 10,
        step: float = 1,
        **place: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(**place)
        self.text, self.field = validate.text(text, "text"), validate.text(field, "field")
        span = validate.number(high, "high") - validate.number(low, "low")
        steps = span / validate.positive(step, "step") + 1e-9
        if not 1 <= steps < _MAX_SLIDER_STEPS + 1:
            raise Fault(f"a slider needs 1 to {_MAX_SLIDER_STEPS:,} steps from low up to high")
        self.values = [round(low + n * step, 9) for n in range(int(steps) + 1)]


class Space(Widget):
    """A gap of so many units. With no size, it takes what its row or column has left."""

    def __init__(self, size: float | None = None) -> None:
        super().__init__(width=size, height=size)


class Group(Widget):
    """`gap` lies between its widgets, and `padding` round them. `panel` draws the theme's behind.

    With no `align`, a column's widgets are as wide as the column. In a right-to-left language it is
    mirrored, with all that it holds, unless it has `mirror=False`, as a keypad should.
    """

    def __init__(
        self,
        *widgets: Widget | None,
        gap: float = 8,
        padding: float | None = None,
        align: Align | None = None,
        panel: bool = False,
        mirror: bool = True,
        **place: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(**place)
        self._hold(widgets)
        self.gap, self.panel = _length(gap, "gap"), bool(panel)
        self.padding = 16 * self.panel if padding is None else _length(padding, "padding")
        self.align, self.mirror = align and alignment(align), bool(mirror)


class Column(Group):
    """Widgets from top to bottom."""


class Row(Group):
    """Widgets side by side, in the direction of reading."""


class Grid(Group):
    """Widgets in rows of `columns` cells, which are all as wide."""

    def __init__(
        self,
        *widgets: Widget | None,
        columns: int,
        gap: float = 8,
        padding: float | None = None,
        align: Align | None = None,
        panel: bool = False,
        mirror: bool = True,
        **place: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(
            *widgets, gap=gap, padding=padding, align=align, panel=panel, mirror=mirror, **place
        )
        if type(columns) is not int or not 1 <= columns <= 100:
            raise Fault(f"columns must be a whole number from 1 to 100, not {columns!r}")
        self.columns = columns


class ScrollList(Group):
    """A column that scrolls, when it is taller than its `height` or than the room that it has."""


class Rolling(Group):
    """A column that rolls upward by itself, as credits do."""


class Setting(Widget):
    """A row that changes one of the player's settings, such as `"music"` or `"language"`."""

    def __init__(self, name: str, /, **place: Unpack[WidgetOptions]) -> None:
        super().__init__(**place)
        self.name = validate.text(name, "a setting's name")


class Saves(Widget):
    """The grid of saved games, to `"save"` into or to `"load"` from."""

    def __init__(self, use: Literal["save", "load"], /, **place: Unpack[WidgetOptions]) -> None:
        super().__init__(**place)
        self.use = validate.one_of(use, "use of the saves", ("save", "load"))


class Achievements(Widget):
    """The adventure's achievements, as a list that scrolls."""


def widgets_in(root: Widget | None) -> Iterable[Widget]:
    """All the widgets of a layout, which may be None, in the order in which they were written."""
    return root.walk() if root else ()


def _checked_fills(fills: dict[str, object]) -> dict[str, str]:
    return {name: validate.text(str(value), name) for name, value in fills.items()}


def alignment(align: Align) -> Align:
    return validate.one_of(align, "alignment", get_args(Align))


def _length(value: object, what: str) -> float:
    if validate.not_negative(value, what) > _MAX_LENGTH:
        raise Fault(f"{what} must be at most {_MAX_LENGTH:,}, not {value!r}")
    return validate.number(value, what)
