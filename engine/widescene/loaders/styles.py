"""Loads `tint=`, `alpha=` and `blend=`, each of which may be a function of the story."""

from collections.abc import Callable
from numbers import Real
from typing import Any, TypeVar, get_args

from ..faults import Fault, SourceLocation
from ..model import validate
from ..model.loaded_atmosphere import LoadedStyle, Rgb
from ..model.objects import Blend, Styled
from ..space import clamp
from .scripts import load_derived, with_fallback

T = TypeVar("T")


def load_style(thing: Styled, blend: Blend = "normal") -> LoadedStyle:
    """`blend` is the mode for a thing that gives none."""

    def checked_blend(name: Blend | None) -> Blend:
        return validate.one_of(name or blend, "blend mode", get_args(Blend))

    def checked_alpha(alpha: object) -> float:
        if callable(thing.alpha):  # a sum such as `1 - s.count / 3` may run past the end
            alpha = clamp(validate.number(alpha, "alpha"), 0, 1)
        return validate.share(alpha, "alpha")

    return LoadedStyle(
        tint=load_colour(thing.tint, thing.where),
        alpha=_load(thing.alpha, checked_alpha, 1, thing.where),
        blend=_load(thing.blend, checked_blend, blend, thing.where),
        lit=_checked_lit(thing.lit),
    )


def style_if_any(thing: Styled) -> LoadedStyle | None:
    """None for a thing that is drawn as it was painted, which then costs nothing more."""
    is_plain = thing.tint is None and thing.alpha == 1 and thing.blend in (None, "normal")
    return None if is_plain and thing.lit is True else load_style(thing)


def _checked_lit(lit: object) -> bool:
    if not isinstance(lit, bool):
        raise Fault(f"lit must be True or False, not {lit!r}")
    return lit


def load_colour(colour: Any, where: SourceLocation | None) -> Callable[[Any], Rgb]:
    return _load(colour, _computed_rgb if callable(colour) else as_rgb, (255, 255, 255), where)


def _load(
    value: Any, checked: Callable[[Any], T], fallback: T, where: SourceLocation | None
) -> Callable[[Any], T]:
    derived = load_derived(value, checked, where)
    return with_fallback(derived, fallback) if callable(value) else derived


def as_rgb(colour: Any) -> Rgb:
    """A constant colour. One like (1.0, 0.8, 0.6) is refused, since it would be nearly black."""
    rgb = _computed_rgb(colour)
    if max(rgb) <= 1 and any(isinstance(each, float) and each for each in colour):
        raise _not_a_colour(colour)
    return rgb


def _computed_rgb(colour: Any) -> Rgb:
    """None is white, which changes nothing that it is multiplied with."""
    if isinstance(colour, Real):  # pygame would read 1 or True as 0xRRGGBBAA, and so as black
        raise _not_a_colour(colour)
    red, green, blue, _ = validate.colour("white" if colour is None else colour)
    return red, green, blue


def _not_a_colour(value: object) -> Fault:
    return Fault(f"a colour must be a name, or (red, green, blue) from 0 to 255, not {value!r}")
