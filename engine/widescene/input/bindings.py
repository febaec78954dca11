"""Keys by their label and by their position, so that shortcuts work in any keyboard layout."""

from string import ascii_lowercase, digits

import pygame
from pygame.event import Event

_NAMES = (*ascii_lowercase, *digits, "LEFTBRACKET", "RIGHTBRACKET", "MINUS", "EQUALS")
_US_KEYS: dict[int, int] = {
    getattr(pygame, f"KSCAN_{name.upper()}"): getattr(pygame, f"K_{name}") for name in _NAMES
}
_FIRST_NON_CHARACTER = 1 << 30  # SDL's key codes for arrows, function keys and the like


def key_by_position(event: Event) -> int:
    """The key that a US keyboard has where the pressed one is."""
    key: int = _US_KEYS.get(getattr(event, "scancode", 0), event.key)
    return key


def latin_key(event: Event) -> int:
    """The key by its label, or by its position if the label is not ASCII, as in Russian."""
    is_ascii_or_named = 0 < event.key < 128 or event.key >= _FIRST_NON_CHARACTER
    return int(event.key) if is_ascii_or_named else key_by_position(event)
