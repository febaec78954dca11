"""Decoding and encoding image files. It is apart from the rest, since Pillow is slow to import.

`decode_image` calls its second argument with the image's size before it allocates any pixels.
"""

import sys

if sys.platform == "emscripten":
    from .browser.pictures import DECODING_ERRORS, decode_image, encode_image
else:
    from .desktop.decoding import DECODING_ERRORS, decode_image, encode_image

__all__ = ["DECODING_ERRORS", "decode_image", "encode_image"]
