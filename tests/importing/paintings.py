"""Layered paintings for tests, written as PSD files from lists of layers."""

from dataclasses import dataclass, field

from PIL import Image, ImageDraw
from psd_tools import PSDImage
from psd_tools.api.layers import Group, PixelLayer
from psd_tools.constants import BlendMode, Tag
from psd_tools.psd.base import EmptyElement
from psd_tools.psd.tagged_blocks import TaggedBlock


@dataclass
class Sketched:
    name: str
    content: object
    at: tuple = (0, 0)
    settings: dict = field(default_factory=dict)


def box(name, colour, rect, **settings):
    return Sketched(name, Image.new("RGBA", rect[2:], colour), rect[:2], settings)


def oval(name, colour, rect, **settings):
    """With a smooth edge."""
    shape = Image.new("L", (rect[2] * 4, rect[3] * 4))
    ImageDraw.Draw(shape).ellipse((0, 0, shape.width - 1, shape.height - 1), 255)
    layer = box(name, colour, rect, **settings)
    layer.content.putalpha(shape.reduce(4))
    return layer


def picture(name, image, at=(0, 0), **settings):
    return Sketched(name, image, at, settings)


def group(name, *layers, **settings):
    return Sketched(name, layers, settings=settings)


def adjustment(name="Invert", tag=Tag.INVERT, data=None, **settings):
    block = TaggedBlock(key=tag, data=EmptyElement() if data is None else data)
    return box(name, (0, 0, 0, 0), (0, 0, 1, 1), block=block, **settings)


def write_painting(path, layers, size, mode="RGBA", depth=8, version=1):
    """The layers are listed from the bottom up."""
    psd = PSDImage.new(mode, size, depth=depth)
    psd.low_level.header.version = version
    for each in layers:
        _add(psd, each)
    psd.save(path)
    psd = PSDImage.open(path)  # only now is an adjustment known for one, and drawn in the preview
    if any("block" in each.settings for each in _all(layers)):
        psd.mark_updated()
        psd.save(path)
    return path


def _all(layers):
    for each in layers:
        yield each
        yield from _all(each.content) if isinstance(each.content, tuple) else ()


def _add(parent, sketched):
    settings = dict(sketched.settings)
    if isinstance(sketched.content, tuple):
        layer = Group.new(parent, "group")
        settings.setdefault("blend_mode", BlendMode.PASS_THROUGH)
        for each in sketched.content:
            _add(layer, each)
    else:
        left, top = sketched.at
        layer = PixelLayer.frompil(sketched.content, parent, "layer", top, left)
    layer.name = sketched.name
    if block := settings.pop("block", None):
        layer.tagged_blocks[block.key] = block
    if mask := settings.pop("mask", None):
        layer.create_mask(mask, 0, 0)
    for key, value in settings.items():
        setattr(layer, key, value)


def backdrop(name="wall", size=(200, 150)):
    """An opaque layer in which each channel varies."""
    ramp = Image.linear_gradient("L")
    channels = ramp.resize(size), ramp.rotate(90).resize(size), Image.new("L", size, 140)
    return picture(name, Image.merge("RGB", channels).convert("RGBA"))
