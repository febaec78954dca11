"""A generated scene for the frame benchmarks: five planes, and a crowd that never stands still."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

VIEW = WIDTH, HEIGHT = 1920, 1080
SCENE_WIDTH = 4 * WIDTH
SPEED = 240  # pixels a second, of the player and so of the camera
GROUND_TOP = 700


class Band(NamedTuple):
    name: str
    top: int
    parallax: float
    swell: int  # the height of its ragged, see-through upper edge


PLANES = (
    Band("sky", 0, 0.1, 0),
    Band("mountains", 250, 0.3, 200),
    Band("hills", 480, 0.6, 140),
    Band("ground", 640, 1, 50),
    Band("grass", 900, 1.4, 150),
)


def plane(band: Band) -> Surface:
    """Each reaches the bottom of the scene, as an artist's layers do, though most is hidden."""
    width = round(WIDTH + (SCENE_WIDTH - WIDTH) * band.parallax)
    x, y = np.arange(width)[:, None], np.arange(HEIGHT - band.top)
    skyline = band.swell * (0.5 + 0.3 * np.sin(x / 190) + 0.2 * np.sin(x / 37))
    surface = Surface((width, HEIGHT - band.top), pygame.SRCALPHA)
    surface.fill((40, 160 - band.top // 9, 220 - band.top // 6))
    pygame.surfarray.pixels_red(surface)[:] = (x + y) // 8 % 200
    pygame.surfarray.pixels_alpha(surface)[:] = (y + 1 - skyline).clip(0, 1) * 255
    return surface


def sprite() -> Surface:
    large = Surface((192, 256), pygame.SRCALPHA)
    pygame.draw.ellipse(large, "orange", large.get_rect())
    return pygame.transform.smoothscale(large, (96, 128))


def write_project(folder: Path, sprites: int) -> None:
    """The crowd marches to the right with the player, so that all of it stays in view."""
    assets, code = folder / "assets" / "parallax", folder / "adventures" / "parallax"
    for each in (assets, code):
        each.mkdir(parents=True)
    pygame.image.save(sprite(), assets / "sprite.png")
    for band in PLANES:
        pygame.image.save(plane(band), assets / f"{band.name}.bmp")
    planes = ", ".join(
        f'Plane("{name}.bmp", (0, {top}), ({parallax}, 1), front={parallax > 1})'
        for name, top, parallax, _ in PLANES
    )
    (code / "__init__.py").write_text(
        f"""
from widescene import Actor, Adventure, Camera, Plane, Scene

places = {places(sprites - 1)}
crowd = [Actor(f"a{{n}}", "sprite.png", at=at, speed={SPEED}) for n, at in enumerate(places)]
scene = Scene(
    "scene", {planes}, *crowd,
    size=({SCENE_WIDTH}, {HEIGHT}), spawn=({WIDTH // 2}, 900), camera=Camera(),
    floor=[(0, {GROUND_TOP}, {SCENE_WIDTH}, {HEIGHT - GROUND_TOP})],
)

def marches(actor):
    @scene.ambient
    async def march(game):
        await game.actor(actor.name).walk_to(({SCENE_WIDTH - 50}, actor.at[1]))

for each in crowd:
    marches(each)
hero = Actor("hero", "sprite.png", speed={SPEED})
adventure = Adventure("Parallax", player=hero, scenes=[scene], view={VIEW})
""",
        encoding="utf-8",
    )


def places(count: int) -> list[list[int]]:
    low, high = (100, GROUND_TOP + 20), (WIDTH - 150, HEIGHT - 20)
    found: list[list[int]] = np.random.default_rng(0).integers(low, high, (count, 2)).tolist()
    return found
