"""Tint, light and blend modes on the CPU, for `SoftwareBackend` and for previews."""

from collections.abc import Sequence

from .. import media
from ..media import Surface
from ..model.objects import Blend
from ..space import Size
from .images import WHITE, Rgba, multiplied

BLIT_FLAGS: dict[Blend, int] = {
    "normal": 0,
    "add": media.BLEND_RGB_ADD,
    "multiply": media.BLEND_RGB_MULT,
}
"""How to blit what `shade` returns."""


def shade(
    source: Surface,
    tint: Rgba,
    blend: Blend,
    ambient: Rgba = WHITE,
    lamps: Sequence[tuple[Surface, Size]] = (),
) -> Surface:
    """A copy of a 32-bit surface, times the tint, and times the sum of `ambient` and the lamps.

    Each lamp is an opaque surface, and where its top left lies on `source`.
    """
    has_alpha = bool(source.get_flags() & media.SRCALPHA)
    if blend == "add" and not has_alpha:  # scaling its colours does the work of an alpha channel
        tint = multiplied((*tint[:3], 255), (tint[3], tint[3], tint[3], 255))
    flags = media.SRCALPHA if has_alpha or tint[3] < 255 else 0
    shaded = _filled(source.size, flags, ambient if lamps else multiplied(ambient, tint))
    for lamp, corner in lamps:
        shaded.blit(lamp, corner, special_flags=media.BLEND_RGB_ADD)
    if lamps and tint != WHITE:
        shaded.fill(tint, special_flags=media.BLEND_RGBA_MULT)
    mode = media.BLEND_RGBA_MULT if has_alpha else media.BLEND_RGB_MULT
    shaded.blit(source, special_flags=mode)
    if blend == "normal" or not flags:
        return shaded
    # pygame's blend modes ignore alpha, so lay it over the colour that changes nothing.
    flattened = _filled(source.size, 0, (0, 0, 0, 255) if blend == "add" else WHITE)
    flattened.blit(shaded)
    return flattened


def _filled(size: Size, flags: int, colour: Rgba) -> Surface:
    surface = Surface(size, flags, depth=32)
    # This is several times faster than SDL's fill.
    media.pixels2d(surface).T.fill(surface.map_rgb(colour) % 2**32)
    return surface
