"""Opens a PSD or PSB file, within limits, and names what in it cannot be drawn."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from psd_tools import PSDImage
from psd_tools.api.layers import AdjustmentLayer, Layer
from psd_tools.composite.adjustments import ADJUSTMENT_FUNC
from psd_tools.constants import ColorMode

from ..faults import Fault, SourceLocation

MAX_PAINTING_PIXELS = 40_000_000
MAX_LAYER_PIXELS = 100_000_000  # a layer may overhang the canvas
MAX_LAYERS = 2_000

# A painting in the last of these has no layers.
_MODES = (ColorMode.RGB, ColorMode.GRAYSCALE, ColorMode.CMYK, ColorMode.INDEXED)
_UNDRAWN_EFFECTS = {
    "InnerShadow": "inner shadow",
    "InnerGlow": "inner glow",
    "BevelEmboss": "bevel",
    "Satin": "satin effect",
}
_WHOLE_RANGE = [(0, 65535), (0, 65535)]

# It logs each block that it skips. What matters to the scene is reported in the author's terms.
logging.getLogger("psd_tools").addHandler(logging.NullHandler())


@contextmanager
def decoding(path: Path) -> Iterator[None]:
    """Gives every fault the painting's name. psd-tools raises many types for a damaged file."""
    try:
        yield
    except Fault as fault:
        fault.where = fault.where or SourceLocation(path)
        raise
    except MemoryError as error:
        raise Fault("there is not enough memory for this painting", SourceLocation(path)) from error
    except Exception as error:
        cause = f"cannot read this painting, which may be damaged: {type(error).__name__}: {error}"
        raise Fault(cause, SourceLocation(path)) from error


def open_painting(path: Path) -> PSDImage:
    with path.open("rb") as file:
        if file.read(4) != b"8BPS":
            raise Fault("this is not a PSD file; in your paint program, save or export it as one")
    psd = PSDImage.open(path)
    if psd.width * psd.height > MAX_PAINTING_PIXELS:
        raise Fault(
            f"this painting is {psd.width}x{psd.height}, "
            f"over the limit of {MAX_PAINTING_PIXELS:,} pixels"
        )
    if psd.color_mode not in _MODES or psd.depth not in (8, 16):
        raise Fault(
            f"this painting is in {psd.depth}-bit {psd.color_mode.name.title()} mode; "
            "convert it to RGB, with 8 or 16 bits a channel"
        )
    if len(psd.artboards) > 1:
        raise Fault("this file has several artboards; save each as a file of its own")
    if len(layers := list(psd.descendants())) > MAX_LAYERS:
        raise Fault(f"this painting is over the limit of {MAX_LAYERS:,} layers")
    for layer in layers:
        if not layer.is_group():
            check_size(layer, layer.bbox)
    return psd


def check_size(layer: Layer, box: tuple[int, int, int, int]) -> None:
    width, height = box[2] - box[0], box[3] - box[1]
    if width * height > MAX_LAYER_PIXELS:
        raise Fault(
            f"the layer {layer.name!r} is {width}x{height}, over the limit of "
            f"{MAX_LAYER_PIXELS:,} pixels; crop it to the canvas"
        )


def undrawn_features(layer: Layer) -> Iterator[str]:
    """A warning for each thing about a layer that the pictures will lack."""
    name = repr(layer.name)
    if isinstance(layer, AdjustmentLayer) and layer.kind not in ADJUSTMENT_FUNC:
        yield f"the adjustment {name} is left out; merge it into the layers that it changes"
    for effect in layer.effects.active:
        if what := _UNDRAWN_EFFECTS.get(type(effect).__name__):
            yield f"the {what} of {name} is left out; rasterise that layer's style"
    ranges = layer.low_level.blending_ranges
    if any(
        each and list(each) != _WHOLE_RANGE
        for each in (ranges.composite_ranges, *(ranges.channel_ranges or ()))
    ):
        yield f"the Blend If of {name} is left out; merge that layer with those under it"
