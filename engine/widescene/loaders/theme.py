"""Loads a `Theme`."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import fields
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar, get_args

from .. import media
from ..assets.fonts import Typeface
from ..assets.images import Facing
from ..faults import Fault
from ..media import Rect, Surface
from ..model import validate
from ..model.adventure import Adventure
from ..model.loaded_theme import Colour, LoadedCursor, LoadedNineSlice, LoadedTheme
from ..model.theme import (
    CURSOR_STATES,
    HIDEABLE,
    ICONS,
    SOUNDS,
    Cursor,
    InventoryPlace,
    NineSlice,
    SpeechStyle,
    Theme,
)
from .asset_folder import AssetFolder
from .objects import LoadContext
from .scripts import load_derived

T = TypeVar("T")

_COLOURS = ("text", "accent", "muted", "selected_text", "bubble_text", "outline", "border", "dim")
_FILLS = ("panel", "button", "hovered", "selected", "bubble", "label", "bar")
_FONTS = ("font", "speech_font", "heading_font")
_MAX_SCALE = 16
_MAX_CURSOR_SIDE = 512  # view pixels


def load_theme(adventure: Adventure, context: LoadContext) -> LoadedTheme:
    if (theme := adventure.theme) is None:
        return LoadedTheme()
    if not isinstance(theme, Theme):
        raise Fault(f"theme must be a Theme, not {theme!r}")
    with context.report.collect(theme.where):
        return _load(theme, context, pixel_art=bool(adventure.pixel_art))
    return LoadedTheme()


def _load(theme: Theme, context: LoadContext, *, pixel_art: bool) -> LoadedTheme:
    assets = context.assets

    def roles(names: Collection[str], load: Callable[[str, Any], T]) -> dict[str, T]:
        """Load the fields that are given. One at fault is left out, so that `check` finds all."""
        loaded = {}
        for name in names:
            if (value := getattr(theme, name)) is not None:
                with context.report.collect(getattr(value, "where", theme.where)):
                    loaded[name] = load(name, value)
        return loaded

    def keyed(
        given: Any, what: str, kind: str, known: Collection[str], load: Callable[[Any], T]
    ) -> dict[str, T]:
        if not isinstance(given, Mapping):
            raise Fault(f"{what} must be a dict, not {given!r}")
        loaded = {}
        for name, value in given.items():
            with context.report.collect(getattr(value, "where", theme.where)):
                loaded[validate.one_of(name, kind, known)] = load(value)
        return loaded

    cursors = {"default": theme.cursor} if isinstance(theme.cursor, str | Cursor) else theme.cursor
    states = (*CURSOR_STATES, *context.verbs)
    return LoadedTheme(
        colours=roles(_COLOURS, _colour),
        fills=roles(_FILLS, partial(_fill, assets)),
        coin=roles(["coin"], lambda _, name: assets.image(name)).get("coin"),
        text_scale=_text_scale(theme.text_scale),
        radius=None if theme.radius is None else _radius(theme.radius),
        fonts=roles(_FONTS, partial(_font, assets)),
        cursors=keyed(cursors or {}, "cursor", "verb or state", states, partial(_cursor, assets)),
        icons=keyed(theme.icons, "icons", "icon", ICONS, assets.image),
        sounds=keyed(theme.sounds, "sounds", "interface sound", SOUNDS, assets.find),
        speech=validate.one_of(theme.speech, "style of speech", get_args(SpeechStyle)),
        option_numbers=bool(theme.option_numbers),
        inventory=validate.one_of(theme.inventory, "inventory place", get_args(InventoryPlace)),
        item_labels=bool(theme.item_labels),
        counts=keyed(
            theme.counts, "counts", "item", context.items, partial(_count, theme, context.story)
        ),
        pixel_grid=bool(theme.pixel_grid),
        pixel_art=pixel_art or bool(theme.pixel_grid),
        hidden=_hidden(theme),
    )


def _colour(role: str, value: Any, other: str = "") -> Colour:
    try:
        red, green, blue, alpha = validate.colour(value)
    except Fault as fault:
        wanted = f'a colour such as "gold" or (red, green, blue){other}'
        raise Fault(f"{role} must be {wanted}, not {value!r}") from fault
    return red, green, blue, alpha


def _fill(assets: AssetFolder, role: str, value: Any) -> Colour | LoadedNineSlice:
    if isinstance(value, str) and "." in value:  # no colour's name has a dot
        value = NineSlice(value)
    if isinstance(value, NineSlice):
        return _nine_slice(assets, value)
    return _colour(role, value, ", a picture's file name or a NineSlice")


def _nine_slice(assets: AssetFolder, declared: NineSlice) -> LoadedNineSlice:
    image = assets.image(declared.image)
    (width, height), border = image.size, declared.border
    if border is None:
        border = width // 3, height // 3, width // 3, height // 3
    sides = tuple(border) if isinstance(border, list | tuple) else (border,) * 4
    if len(sides) != 4 or any(type(each) is not int or each < 0 for each in sides):
        raise Fault(f"border must be whole pixels, or (left, top, right, bottom), not {border!r}")
    left, top, right, bottom = sides
    middle = Rect(left, top, width - left - right, height - top - bottom)
    if min(middle.size) < 1:
        raise Fault(
            f"a border of {border!r} leaves no middle in {declared.image!r}, "
            f"which is {width}x{height}"
        )
    padding = max(sides) / 2 if declared.padding is None else declared.padding
    if validate.not_negative(padding, "padding") > max(width, height):
        raise Fault(f"a padding of {padding!r} is more than {declared.image!r} is wide or high")
    rim = Rect(middle.bottomleft, (middle.w, bottom)) or middle
    return LoadedNineSlice(
        image,
        (left, top, right, bottom),
        _scale(declared.scale),
        bool(declared.tile),
        padding,
        _mean(image.surface, middle),
        _mean(image.surface, rim),
    )


def _mean(picture: Surface, part: Rect) -> Colour:
    """Clear pixels count toward its alpha, but not toward its colour."""
    red, green, blue, _ = media.average_color(picture, part, True)
    return red, green, blue, media.average_color(picture, part)[3]


def _cursor(assets: AssetFolder, value: Any) -> LoadedCursor:
    if not isinstance(value, str | Cursor):
        raise Fault(f"a cursor must be a file name or a Cursor, not {value!r}")
    declared = Cursor(value) if isinstance(value, str) else value
    sheet, scale = assets.sheet(declared.image), _scale(declared.scale)
    tags = () if declared.tag is None else (sheet.validate_tag(declared.tag),)
    animation, _ = sheet.animation(tags, Facing())
    width, height = animation.frames[0].size
    if max(width, height) * scale > _MAX_CURSOR_SIDE:
        raise Fault(
            f"{declared.image!r} is {width}x{height}, and a cursor may be {_MAX_CURSOR_SIDE} "
            "pixels a side; make it smaller, or give scale="
        )
    if isinstance(declared.hot, str) and declared.hot == "centre":
        return LoadedCursor(animation, (width // 2, height // 2), scale)
    x, y = validate.point(declared.hot, "hot", 'a point (x, y) or "centre"')
    if not (0 <= x <= width and 0 <= y <= height):
        raise Fault(f"hot={declared.hot!r} is outside {declared.image!r}, of {width}x{height}")
    return LoadedCursor(animation, (x, y), scale)


def _font(assets: AssetFolder, role: str, value: Any) -> Typeface:
    match value:
        case str() | [str(), *_] if all(isinstance(each, str) for each in value):
            return assets.typeface(value)
        case (str() | list() | tuple() as files, int(pixels)) if 0 < pixels <= 256:
            return assets.typeface(files, pixels)
    raise Fault(
        f"{role} must be a file name, a list of them, or (either, a pixel font's size), "
        f"not {value!r}"
    )


def _count(theme: Theme, story: type, value: Any) -> Callable[[Any], int]:
    def whole(count: Any) -> int:
        if type(count) is not int:
            raise Fault(f"an item's count must be a whole number, not {count!r}")
        return count

    if isinstance(value, str):
        defaults = {each.name: each.default for each in fields(story)}
        name = validate.one_of(value, "story field", defaults)
        if type(defaults[name]) is not int:
            raise Fault(f"a count must be a whole number, and the story's {name!r} is not one")
        value = attrgetter(name)
    if not callable(value):
        raise Fault(f"a count must be a story field's name or a function, not {value!r}")
    return load_derived(value, whole, theme.where)


def _hidden(theme: Theme) -> frozenset[str]:
    if not isinstance(theme.hide, list | tuple | set | frozenset):
        raise Fault(f"hide must be a list, not {theme.hide!r}")
    hidden = frozenset(validate.one_of(each, "stock button", HIDEABLE) for each in theme.hide)
    if "bag" in hidden and theme.inventory == "popup":
        raise Fault('inventory="popup" opens from the bag, so "bag" cannot be hidden')
    return hidden


def _radius(value: Any) -> float:
    return min(validate.not_negative(value, "radius"), 100)


def _text_scale(value: Any) -> float:
    if not 0.5 <= validate.number(value, "text_scale") <= 2:
        raise Fault(f"text_scale must be from 0.5 to 2, not {value!r}")
    return float(value)


def _scale(value: Any) -> float:
    if validate.positive(value, "scale") > _MAX_SCALE:
        raise Fault(f"scale must be at most {_MAX_SCALE}, not {value!r}")
    return float(value)
