"""Tells a graphics card from Mesa's imitation of one, which draws a tenth as fast as prints do."""

import os

import pygame

_LIBRARY = "libGL.so.1"
_GL_RENDERER = 0x1F01
_IMITATIONS = (b"llvmpipe", b"softpipe", b"Software Rasterizer")


def should_do_without_opengl() -> bool:
    """Ask while an OpenGL renderer is open. A player's own `SDL_RENDER_DRIVER` holds."""
    # Elsewhere SDL has no way to a window but through OpenGL or the like.
    if pygame.display.get_driver() != "x11" or "SDL_RENDER_DRIVER" in os.environ:
        return False
    import ctypes

    try:
        get_string = ctypes.CDLL(_LIBRARY, os.RTLD_NOLOAD).glGetString
    except OSError:  # so it is not what draws
        return False
    get_string.restype = ctypes.c_char_p
    name = get_string(_GL_RENDERER) or b""
    return any(each in name for each in _IMITATIONS)
