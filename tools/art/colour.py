"""Colours as 0xAARRGGBB integers, which is how Skia takes them."""

from collections.abc import Sequence

Colour = int
Ramp = Sequence[Colour]  # darkest first


def rgb(code: int) -> Colour:
    return 0xFF000000 | code


def ramp(*codes: int) -> Ramp:
    return tuple(rgb(code) for code in codes)


def fade(colour: Colour, opacity: float) -> Colour:
    return round(255 * min(max(opacity, 0), 1)) << 24 | colour & 0xFFFFFF


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    amount = min(max(amount, 0), 1)
    return sum(
        round((start >> shift & 255) * (1 - amount) + (end >> shift & 255) * amount) << shift
        for shift in (0, 8, 16, 24)
    )


def tone(colours: Ramp, light: float) -> Colour:
    """The colour at `light`, from 0 (darkest) to 1 (lightest)."""
    position = min(max(light, 0), 1) * (len(colours) - 1)
    index = min(int(position), len(colours) - 2)
    return mix(colours[index], colours[index + 1], position - index)


def hazed(colours: Ramp, haze: Colour, amount: float) -> Ramp:
    return tuple(mix(colour, haze, amount) for colour in colours)
