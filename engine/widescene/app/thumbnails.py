"""The small picture of the scene that each save holds."""

import io

from .. import media
from ..faults import Fault
from ..loaders.images import read_image
from ..media import Surface
from ..media.codecs import encode_image
from ..render.draw_list import DrawList
from ..render.renderer import Renderer

_THUMBNAIL = (320, 320)  # pixels, at most


def thumbnail_of(draw_list: DrawList, renderer: Renderer) -> bytes:
    """A small JPEG of the scene, or nothing if it cannot be drawn."""
    try:
        whole = renderer.capture(lambda: renderer.draw_scene(draw_list))
    except RuntimeError:  # any SDL error, such as a Direct3D device that is lost
        return b""
    if not (viewport := draw_list.screen_back.view.viewport.clip(whole.get_rect())):
        return b""
    picture = whole.subsurface(viewport)
    size = picture.get_rect().fit((0, 0), _THUMBNAIL).size
    # Smoothing costs by the pixels that it reads, and a save should not hold up a frame.
    rough = media.scale(picture, [2 * max(1, side) for side in size])
    small = media.smoothscale(rough, [max(1, side) for side in size])
    return encode_image(small, "jpg")


def read_thumbnail(jpeg: bytes) -> Surface | None:
    """Saves are untrusted, so accept only JPEG thumbnails."""
    if not jpeg.startswith(b"\xff\xd8"):
        return None
    try:
        return read_image(io.BytesIO(jpeg), _THUMBNAIL[0] * _THUMBNAIL[1])
    except Fault:
        return None
