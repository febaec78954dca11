"""Turns each part of a painting into a picture or a marker, so that together they look as it did.

The engine has three blend modes and no adjustments, and draws no plane between two props. So any
other filter is applied to each picture beneath it. A plane among the props goes behind them all,
and is also painted onto those that it covered.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from psd_tools import PSDImage
from psd_tools.api.layers import AdjustmentLayer
from psd_tools.constants import BlendMode
from pygame import Rect

from ..model.objects import Blend
from ..space import Size
from .compositing import Cutout, draw, flattened
from .document import undrawn_features
from .layer_names import MARKERS, Purpose, read_name
from .layer_tree import (
    LayerBatch,
    PaintingPart,
    ancestors,
    batches_of,
    can_filter,
    find_parts,
    members,
)
from .markers import coverage, is_one_colour

_FAINTEST = 8  # the alpha, out of 255, below which paint can go missing unseen
_SAME_BLENDS: dict[BlendMode, Blend] = {
    BlendMode.MULTIPLY: "multiply",
    BlendMode.LINEAR_DODGE: "add",  # not exact where it is translucent and the sum is past white
}
_NEAREST_BLENDS: dict[BlendMode, Blend] = {
    **dict.fromkeys([BlendMode.SCREEN, BlendMode.COLOR_DODGE, BlendMode.LIGHTEN], "add"),
    **dict.fromkeys([BlendMode.DARKEN, BlendMode.COLOR_BURN, BlendMode.LINEAR_BURN], "multiply"),
}


@dataclass(frozen=True, eq=False)
class Piece:
    """A picture, or the white shape of a marker."""

    purpose: Purpose
    words: str
    cutout: Cutout
    parallax: float = 1
    blend: Blend = "normal"
    front: bool = False
    is_hidden: bool = False
    covers_props: bool = False  # of a walk-behind that is painted as art, above the props


@dataclass
class Artwork:
    canvas: Rect
    flat: Cutout  # the painting as its artist sees it
    pieces: list[Piece] = field(default_factory=list)  # from the bottom up
    omitted: list[Cutout] = field(default_factory=list)  # markers and notes that show in `flat`
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass(eq=False)
class _Art:
    """A part that is drawn."""

    part: PaintingPart
    batches: list[LayerBatch]
    is_marker: bool = False
    blend: Blend = "normal"
    front: bool = False
    underlies: Sequence["_Art"] = ()
    """Of a filter that spills past what it filters: it is also a plane, beneath all of those."""

    @property
    def is_on_ground(self) -> bool:
        return self.part.parallax == 1

    @property
    def is_prop(self) -> bool:
        return self.part.purpose == "prop"


def read_artwork(psd: PSDImage, view: Size) -> Artwork:
    artwork = Artwork(Rect(0, 0, *psd.size), flattened(psd))
    if len(psd) == 0:
        artwork.pieces.append(Piece("plane", "background", artwork.flat))
        return artwork
    parts = find_parts(psd)
    last_prop = max((n for n, each in enumerate(parts) if each.purpose == "prop"), default=-1)
    stack: list[_Art] = []
    for number, part in enumerate(parts):
        if part.purpose in MARKERS:
            if _read_marker(psd, part, number > last_prop, artwork):
                stack.append(_Art(part, batches_of(part), is_marker=True))
        elif part.purpose == "ignore":
            if part.layer.is_visible() and (drawn := _alone(psd, part, artwork.canvas)):
                artwork.omitted.append(drawn)
        elif part.purpose == "prop" or part.layer.is_visible():
            stack.append(_Art(part, batches_of(part)))
        else:
            artwork.notes.append(f"{part.layer.name!r} is hidden, so it is left out.")
    _choose_blends(psd, stack, artwork)
    _choose_front(stack)
    pictures: list[tuple[_Art, Piece]] = []
    for number, art in enumerate(stack):
        artwork.warnings += _warnings(art)
        if piece := _picture(psd, art, stack[number + 1 :], view, artwork):
            covering = (n for n, (each, _) in enumerate(pictures) if each in art.underlies)
            pictures.insert(next(covering, len(pictures)), (art, piece))
    artwork.pieces += (piece for _, piece in pictures)
    return artwork


def _alone(psd: PSDImage, part: PaintingPart, canvas: Rect) -> Cutout | None:
    return draw(psd, [LayerBatch((part.layer,))], canvas)


def _read_marker(psd: PSDImage, part: PaintingPart, is_above: bool, artwork: Artwork) -> bool:
    """Returns whether the layer is also art, as a window that is named as a hotspot is."""
    drawn = _alone(psd, part, artwork.canvas)
    may_be_art = part.layer.is_visible() and part.purpose in ("hotspot", "walk-behind")
    is_art = bool(drawn and may_be_art and not is_one_colour(drawn))
    if not drawn or not (shape := coverage(drawn, is_art=is_art)):
        artwork.warnings.append(f"{part.layer.name!r} marks nothing, since it is empty")
        return False
    if part.layer.is_visible() and not is_art:
        artwork.omitted.append(drawn)
    artwork.pieces.append(
        Piece(part.purpose, part.name.words, shape, part.parallax, covers_props=is_art and is_above)
    )
    return is_art


def _choose_blends(psd: PSDImage, stack: Sequence[_Art], artwork: Artwork) -> None:
    """Decides which blended parts are drawn by the engine, and which act as filters."""
    is_filtered = False  # a filter on a product is not the product of the filtered pictures
    for number, art in reversed(list(enumerate(stack))):
        layer, mode = art.part.layer, art.part.blend
        if mode != BlendMode.NORMAL and not isinstance(layer, AdjustmentLayer):
            blended = next(each for each in (layer, *ancestors(layer)) if each.blend_mode == mode)
            beneath = [each for each in stack[:number] if can_filter(blended, each.part.layer)]
            as_paint = [LayerBatch((layer,))]
            if not beneath:
                art.batches = as_paint
            elif art.is_prop or art.is_marker or blended is not layer or art.part.name.parallax:
                art.batches = as_paint
                art.blend = (_SAME_BLENDS | _NEAREST_BLENDS).get(mode, "normal")
                if mode not in _SAME_BLENDS:
                    artwork.warnings.append(
                        f"{layer.name!r} is in {mode.name.replace('_', ' ').title()} mode, which "
                        f"the engine lacks, so it is drawn with the blend {art.blend!r}"
                    )
            elif _spills(psd, art.part, beneath, artwork.canvas):
                art.underlies = beneath
            elif mode == BlendMode.MULTIPLY and not is_filtered:
                art.batches, art.blend = as_paint, "multiply"
        is_filtered |= layer.is_visible() and any(each.is_filter for each in art.batches)


def _spills(psd: PSDImage, part: PaintingPart, beneath: Sequence[_Art], canvas: Rect) -> bool:
    """Whether a blended layer lies partly over nothing, where it shows as plain paint."""
    if not (drawn := _alone(psd, part, canvas)):
        return False
    showing = drawn.alpha.astype(np.float32)
    for lower in (each for each in beneath if each.part.layer.is_visible()):
        if cover := draw(psd, [each for each in lower.batches if not each.is_filter], drawn.rect):
            showing *= 1 - cover.within(drawn.rect).alpha / np.float32(255)
        if showing.max() < _FAINTEST:
            return False
    return True


def _choose_front(stack: Sequence[_Art]) -> None:
    """Planes above every prop go in front. With no props, those from the foreground up do."""
    props = [n for n, each in enumerate(stack) if each.is_prop and each.is_on_ground]
    near = (
        number
        for number, each in enumerate(stack)
        if number and (each.part.in_foreground or each.part.parallax > 1)
    )
    first = props[-1] + 1 if props else next(near, len(stack))
    for art in stack[first:]:
        art.front = not (art.is_prop or art.is_marker)


def _warnings(art: _Art) -> Iterator[str]:
    part = art.part
    for layer in (*members(part.layer), *ancestors(part.layer)):
        yield from undrawn_features(layer)
        if layer.clipping and read_name(layer.name).purpose != "plane":
            yield f"{layer.name!r} is clipped to another layer, so it is only a part of that one"
    if part.name.parallax is None and "parallax" in part.name.words.lower():
        yield f"{part.layer.name!r} scrolls with the ground; write a number, as in 'parallax 0.5'"


def _picture(
    psd: PSDImage, art: _Art, above: Sequence[_Art], view: Size, artwork: Artwork
) -> Piece | None:
    part, canvas = art.part, artwork.canvas
    batches = [LayerBatch((part.layer,))] if art.underlies else art.batches
    if all(each.is_filter for each in batches):
        artwork.notes.append(f"{part.layer.name!r} is applied to the pictures beneath it.")
        return None
    # A prop may be moved into view, and the camera sees past the canvas on a plane that is fast.
    overhang = round(max(0, canvas.w - view[0]) * max(0, part.parallax - 1))
    bounds = None if art.is_prop else Rect(0, 0, canvas.w + overhang, canvas.h)
    cutout = draw(psd, [*batches, *_filters_on(art, above)], bounds)
    if not cutout or not cutout.rect.colliderect(bounds or canvas):
        artwork.notes.append(f"{part.layer.name!r} is empty or off the canvas, so it is left out.")
        return None
    purpose: Purpose = "prop" if art.is_prop else "plane"
    front, is_hidden = all(it.front for it in (art, *art.underlies)), not part.layer.is_visible()
    return Piece(purpose, part.name.words, cutout, part.parallax, art.blend, front, is_hidden)


def _filters_on(art: _Art, above: Sequence[_Art]) -> Iterator[LayerBatch]:
    if art.blend != "normal":  # what it is blended with has been filtered already
        return
    for upper in (each for each in above if each.part.layer.is_visible()):
        is_behind = not (upper.is_prop or upper.front or upper.part.purpose == "walk-behind")
        covers = art.is_prop and art.is_on_ground and upper.is_on_ground and is_behind
        for batch in upper.batches:
            if can_filter(batch.layers[0], art.part.layer) if batch.is_filter else covers:
                yield replace(batch, is_filter=True)
