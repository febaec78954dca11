"""The same art and crowd in pyscroll, which draws tile layers and has no parallax."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

import pygame
import pyscroll
from pygame import Rect, Surface

from tools.benchmarks import parallax


class _Tiles(pyscroll.PyscrollDataAdapter):  # type: ignore[misc]
    """Each plane as a tile layer. As in pytmx, empty tiles are left out and opaque ones copied."""

    visible_tile_layers = range(len(parallax.PLANES))

    def __init__(self, side: int) -> None:
        super().__init__()
        self.tile_size = side, side
        self.map_size = parallax.SCENE_WIDTH // side, parallax.HEIGHT // side
        self._tiles: dict[tuple[int, int, int], Surface] = {}
        for layer, band in enumerate(parallax.PLANES):
            whole = Surface((parallax.SCENE_WIDTH, parallax.HEIGHT), pygame.SRCALPHA)
            picture = parallax.plane(band)
            whole.blits((picture, (x, band.top)) for x in range(0, whole.width, picture.width))
            for x in range(self.map_size[0]):
                for y in range(self.map_size[1]):
                    tile = whole.subsurface(x * side, y * side, side, side)
                    alpha = pygame.surfarray.array_alpha(tile)
                    if alpha.any():
                        kind = 0 if alpha.min() == 255 else pygame.SRCALPHA
                        self._tiles[x, y, layer] = Surface(tile.size, kind)
                        self._tiles[x, y, layer].blit(tile)

    def get_animations(self) -> Iterator[Any]:
        return iter(())

    def _get_tile_image(self, x: int, y: int, layer: int) -> Surface | None:
        return self._tiles.get((x, y, layer))


def pyscroll_frames(sprites: int, tile: int, *, under_foreground: bool) -> Callable[[], None]:
    """A function that draws the next frame each time that it is called."""
    screen = Surface(parallax.VIEW)
    renderer = pyscroll.BufferedRenderer(_Tiles(tile), parallax.VIEW)
    layer = len(parallax.PLANES) - (2 if under_foreground else 0)
    group = pyscroll.PyscrollGroup(renderer, default_layer=layer)
    image = parallax.sprite()
    if not under_foreground:
        image.set_alpha(255, pygame.RLEACCEL)
    for x, y in sorted(parallax.places(sprites), key=lambda place: place[1]):
        walker = pygame.sprite.Sprite(group)
        walker.image, walker.rect = image, image.get_rect(midbottom=(x, y))
    step = parallax.SPEED // 60
    centres = count(parallax.WIDTH // 2, step)

    def frame() -> None:
        for each in group:
            each.rect = Rect(each.rect).move(step, 0)
        group.center((next(centres), parallax.HEIGHT // 2))
        group.draw(screen)

    return frame
