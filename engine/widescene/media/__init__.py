"""Rectangles, colours, vectors, events, surfaces and fonts: all that play needs of a media library.

On the desktop these are pygame-ce's own classes and functions, so desktop-only code may mix them
with the rest of pygame. In a browser they are those of `browser`, which has only what is listed
here, and only the methods that play uses. `tests/contract` holds both to the same behaviour.

- `codes`: the numbers of events, keys and buttons.
- `codecs`: decoding and encoding image files.
"""

import sys

if sys.platform == "emscripten":
    from .browser import *  # noqa: F403
else:
    from .desktop import *  # noqa: F403
