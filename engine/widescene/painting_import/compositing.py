"""Draws layers into sRGB pictures, with their masks, opacity, effects and filters."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageCms, ImageFilter
from psd_tools import PSDImage
from psd_tools.api.layers import AdjustmentLayer, Layer
from psd_tools.composite import composite
from psd_tools.constants import BlendMode, ColorMode, Resource
from pygame import Rect

from .document import check_size
from .layer_tree import LayerBatch, ancestors, members

# psd-tools keeps many arrays of floats of the size that it draws, but decodes each layer whole.
_TILE_PIXELS = 8_000_000
_PIL_MODES = {ColorMode.RGB: "RGB", ColorMode.GRAYSCALE: "L", ColorMode.CMYK: "CMYK"}

Floats = NDArray[np.floating]


@dataclass(frozen=True, eq=False)
class Cutout:
    """An RGBA picture, and where it lies on the canvas."""

    image: Image.Image
    rect: Rect

    def within(self, rect: Rect) -> "Cutout":
        """Cropped, or padded with transparent pixels."""
        local = rect.move(-self.rect.x, -self.rect.y)
        return Cutout(self.image.crop((*local.topleft, *local.bottomright)), rect)

    def trimmed(self) -> "Cutout | None":
        if not (box := self.image.getchannel("A").getbbox()):
            return None
        return self.within(_rect(box).move(self.rect.topleft))

    @property
    def alpha(self) -> NDArray[np.uint8]:
        return np.asarray(self.image.getchannel("A"))


def _rect(box: Sequence[int]) -> Rect:
    return Rect(box[0], box[1], max(0, box[2] - box[0]), max(0, box[3] - box[1]))


def reach(layers: Iterable[Layer]) -> Rect:
    """A box round all that these layers may paint, even while a group hides them."""
    boxes = []
    for layer in layers:
        drawn = [each for each in members(layer) if not isinstance(each, AdjustmentLayer)]
        styled = [each for each in (*drawn, *ancestors(layer)) if each.has_effects()]
        with _shown([layer, *ancestors(layer)] if styled else []):
            boxes += [_rect(each.effects_bbox) for each in styled]
        boxes += [_rect(each.bbox) for each in drawn if not each.is_group()]
    boxes = [each for each in boxes if each]
    return boxes[0].unionall(boxes) if boxes else Rect()


@contextmanager
def _shown(layers: Sequence[Layer]) -> Iterator[None]:
    """psd-tools measures a group by its visible layers, so a hidden one must be shown first."""
    hidden = [each for each in layers if not each.visible]
    for each in hidden:
        each.visible = True
    try:
        yield
    finally:
        for each in hidden:
            each.visible = False


@contextmanager
def _passing_through(layers: Sequence[Layer]) -> Iterator[None]:
    """Lets a filter in these groups act on a backdrop that is given from outside them."""
    closed = [each for each in layers if each.blend_mode == BlendMode.NORMAL]
    for each in closed:
        each.blend_mode = BlendMode.PASS_THROUGH
    try:
        yield
    finally:
        for each in closed:
            each.blend_mode = BlendMode.NORMAL


def draw(psd: PSDImage, batches: Sequence[LayerBatch], bounds: Rect | None) -> Cutout | None:
    """The batches from the bottom up, trimmed. None if they paint nothing within the bounds."""
    paint = [layer for batch in batches if not batch.is_filter for layer in batch.layers]
    rect = reach(paint) if bounds is None else reach(paint).clip(bounds)
    if not rect:
        return None
    check_size(paint[0], (*rect.topleft, *rect.bottomright))
    image = Image.new("RGBA", rect.size)
    width = max(1, _TILE_PIXELS // rect.h)
    for x in range(0, rect.w, width):
        tile = Rect(rect.x + x, rect.y, width, rect.h).clip(rect)
        if drawn := _draw_tile(psd, batches, tile):
            image.paste(_as_srgb(psd, *drawn), (x, 0))
    return Cutout(image, rect).trimmed()


def _draw_tile(
    psd: PSDImage, batches: Sequence[LayerBatch], tile: Rect
) -> tuple[Floats, Floats] | None:
    drawn: tuple[Floats, Floats] | None = None
    for batch in batches:
        is_adjustment = isinstance(batch.layers[0], AdjustmentLayer)
        if not (is_adjustment or reach(batch.layers).colliderect(tile)):
            continue
        if not batch.is_filter:
            above = _composite(psd, batch, tile, None)
            drawn = above if drawn is None else _over(above, drawn)
        elif drawn:
            with _passing_through(ancestors(batch.layers[0])):
                colour, cover = _composite(psd, batch, tile, drawn[0])
            # An adjustment covers nothing: it gives the backdrop back with its colours changed.
            drawn = colour if is_adjustment else colour * cover + drawn[0] * (1 - cover), drawn[1]
    return drawn


def _composite(
    psd: PSDImage, batch: LayerBatch, tile: Rect, backdrop: Floats | None
) -> tuple[Floats, Floats]:
    """The colour and alpha of one batch, as the groups round it mask and fade it."""
    groups = [group for layer in batch.layers for group in ancestors(layer)]
    clipped = [each for group in groups for each in group.clip_layers if each.visible]
    inner = (each for layer in (*batch.layers, *clipped) for each in members(layer))
    wanted = {id(each) for each in (*groups, *inner)}
    with _shown([*batch.layers, *groups]):
        colour, _, alpha = composite(
            psd,
            color=1.0 if backdrop is None else backdrop,
            alpha=0.0 if backdrop is None else 1.0,
            viewport=(*tile.topleft, *tile.bottomright),
            layer_filter=lambda layer: id(layer) in wanted,
        )
    return colour, alpha


def _over(above: tuple[Floats, Floats], below: tuple[Floats, Floats]) -> tuple[Floats, Floats]:
    showing = below[1] * (1 - above[1])
    alpha = above[1] + showing
    return (above[0] * above[1] + below[0] * showing) / np.maximum(alpha, 1e-6), alpha


def _as_srgb(psd: PSDImage, colour: Floats, alpha: Floats) -> Image.Image:
    def as_image(values: Floats, mode: str) -> Image.Image:
        data = (values.clip(0, 1) * 255 + 0.5).astype(np.uint8).tobytes()
        return Image.frombytes(mode, (values.shape[1], values.shape[0]), data)

    image = as_image(colour, _PIL_MODES[psd.color_mode])
    if image.mode == "CMYK":
        image = ImageChops.invert(image)  # a PSD stores the absence of ink
    if profile := psd.image_resources.get_data(Resource.ICC_PROFILE):
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        # A file that was converted to another mode may still carry the old mode's profile.
        if source.profile.xcolor_space.strip() == image.mode.replace("L", "GRAY"):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
    image = image.convert("RGB")
    image.putalpha(as_image(alpha, "L"))
    return image


def flattened(psd: PSDImage) -> Cutout:
    """The whole painting: as its program stored it beside the layers, if it did."""
    image = psd.composite(ignore_preview=not psd.has_preview())
    return Cutout(image.convert("RGBA"), Rect(0, 0, *psd.size))


def with_bleed(image: Image.Image) -> Image.Image:
    """Gives clear pixels their neighbours' colour, so that smooth scaling shows no fringe."""
    alpha = image.getchannel("A")
    if alpha.getextrema()[0] != 0:
        return image
    bled = image.convert("RGBa").filter(ImageFilter.BoxBlur(1)).convert("RGBA")
    bled.paste(image, mask=alpha.point(lambda value: 255 * bool(value)))
    bled.putalpha(alpha)
    return bled
