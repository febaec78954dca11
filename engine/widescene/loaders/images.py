"""Image files."""

from pathlib import Path

import pygame
from pygame import Surface

from ..faults import Fault, Where


def read_image(path: Path) -> Surface:
    """Any image, as 32-bit pixels with alpha: palettes and colour keys end here."""
    try:
        image = pygame.image.load(path)
    except (pygame.error, OSError) as error:
        raise Fault(f"cannot read this image: {error}", Where(path)) from error
    return image.convert(Surface((1, 1), pygame.SRCALPHA))
