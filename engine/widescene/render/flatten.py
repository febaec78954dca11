"""Draws a tableau with no window, for pictures of scenes."""

import pygame
from pygame import Surface

from .tableau import Tableau


def flatten(tableau: Tableau) -> Surface:
    """The picture, not turned, on a transparent ground. No texture limits its size."""
    picture = Surface(tableau.view.viewport.size, pygame.SRCALPHA)
    scale = pygame.transform.scale if tableau.view.pixel_art else pygame.transform.smoothscale
    for stamp in (each for pane in tableau.panes for each in pane.stamps):
        surface = pygame.transform.flip(stamp.surface, True, False) if stamp.flip else stamp.surface
        if surface.size != stamp.rect.size:
            surface = scale(surface, stamp.rect.size)
        picture.blit(surface, stamp.rect)
    return picture
