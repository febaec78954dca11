"""Draws a tableau with no window, for pictures of scenes."""

import pygame
from pygame import Surface

from ..model.blending import blit_over
from .pixels import piece_of, rescaled
from .tableau import Tableau


def flatten(tableau: Tableau) -> Surface:
    """The picture, not turned, on a transparent ground. No texture limits its size."""
    picture = Surface(tableau.view.viewport.size, pygame.SRCALPHA)
    scale = pygame.transform.scale if tableau.view.pixel_art else pygame.transform.smoothscale
    for stamp in (each for pane in tableau.panes for each in pane.stamps):
        shown = stamp.rect.clip(picture.get_rect())
        if isinstance(stamp.surface, Surface):
            surface, rect = pygame.transform.flip(stamp.surface, stamp.flip, False), stamp.rect
            sized = scale(surface, rect.size) if surface.size != rect.size else surface
            blit_over(picture, sized, rect.topleft)
        elif shown:  # tiles may reach far beyond the picture
            area = rescaled(
                shown.move(-stamp.rect.x, -stamp.rect.y), stamp.rect.size, stamp.surface.size
            )
            if piece := piece_of(stamp.surface, area, stamp.seconds):
                sized = scale(piece, shown.size) if piece.size != shown.size else piece
                blit_over(picture, sized, shown.topleft)
    return picture
