"""Draws a tableau with no window, for pictures of scenes."""

import pygame
from pygame import Surface

from .tableau import Tableau


def flatten(tableau: Tableau) -> Surface:
    """The picture, not turned, on a transparent ground. No texture limits its size."""
    picture = Surface(tableau.view.viewport.size, pygame.SRCALPHA)
    for stamp in tableau.stamps:
        surface = pygame.transform.flip(stamp.surface, True, False) if stamp.flip else stamp.surface
        if surface.size != stamp.rect.size:
            surface = pygame.transform.smoothscale(surface, stamp.rect.size)
        picture.blit(surface, stamp.rect)
    return picture
