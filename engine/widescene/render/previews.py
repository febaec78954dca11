"""Draws with no window or back end: whole-scene shots, the launcher's covers, and icons."""

from math import ceil

import pygame
from pygame import SRCALPHA, Rect, Surface
from pygame.transform import scale_by, smoothscale

from ..assets.tile_layer import blit_over
from ..camera import Framing, View
from ..faults import Fault
from ..loaders.images import MAX_PIXELS
from ..model.loaded import LoadedAdventure
from ..stage import Stage
from ..world import World
from .build import build_still
from .draw_list import DrawList
from .images import region_of, scale_rect

# Pixel art is enlarged to at least this height, so that later smooth scaling does not blur it.
_PIXEL_ART_COVER_HEIGHT = 720


def draw_to_surface(draw_list: DrawList) -> Surface:
    """Draw onto a transparent surface of any size, ignoring camera rotation."""
    image = Surface(draw_list.view.viewport.size, pygame.SRCALPHA)
    scale = pygame.transform.scale if draw_list.view.pixel_art else pygame.transform.smoothscale
    for sprite in (each for view_pass in draw_list.passes for each in view_pass.sprites):
        visible = sprite.rect.clip(image.get_rect())
        if isinstance(sprite.surface, Surface):
            surface, rect = pygame.transform.flip(sprite.surface, sprite.flip, False), sprite.rect
            scaled = scale(surface, rect.size) if surface.size != rect.size else surface
            blit_over(image, scaled, rect.topleft)
        elif visible:  # a tile layer may be huge, so render only the visible region
            area = scale_rect(
                visible.move(-sprite.rect.x, -sprite.rect.y), sprite.rect.size, sprite.surface.size
            )
            if region := region_of(sprite.surface, area, sprite.seconds):
                scaled = scale(region, visible.size) if region.size != visible.size else region
                blit_over(image, scaled, visible.topleft)
    return image


def render_scene(adventure: LoadedAdventure, scene: str) -> Surface:
    """A whole scene as it is in a new game, at scale 1 and with no parallax."""
    stage = Stage(World(adventure.starting_in(scene)))
    box = stage.queries.scene.box
    if box.area > MAX_PIXELS:
        raise Fault(f"this scene is too large for one picture: over {MAX_PIXELS:,} pixels")
    pixel_art = stage.queries.scene.pixel_art
    view = View(Framing(box.centre), box.size, 1, pixel_art=pixel_art, ignore_parallax=True)
    return draw_to_surface(build_still(stage, view, with_player=False))


def render_cover(adventure: LoadedAdventure) -> tuple[Surface, float]:
    """An adventure's cover, or else its opening view, and the y on which to centre a crop."""
    if adventure.cover:
        image = adventure.cover.surface
        if next(iter(adventure.scenes.values())).pixel_art:
            image = scale_by(image, ceil(_PIXEL_ART_COVER_HEIGHT / image.height))
        return image, image.height / 2
    stage = Stage(World(adventure))
    scene, framing = stage.queries.scene, stage.camera.framing
    scale = ceil(_PIXEL_ART_COVER_HEIGHT / scene.view[1]) if scene.pixel_art else 1
    view = View(Framing(framing.centre, framing.zoom), scene.view, scale, pixel_art=scene.pixel_art)
    image = draw_to_surface(build_still(stage, view, with_player=True))
    return image, view.to_window(stage.queries.player.at)[1] - image.height / 8


def render_icon(adventure: LoadedAdventure, side: int) -> Surface:
    """A square icon, made from the adventure's icon, or else its cover, or else the player."""
    if adventure.icon:
        image = adventure.icon.surface
    elif adventure.cover:
        whole = adventure.cover.surface
        image = whole.subsurface(Rect(0, 0, 1, 1).fit(whole.get_rect()))
    else:
        frame = adventure.player.sheet.default.frames[0]
        image = frame.surface.subsurface(frame.opaque_rect) if frame.opaque_rect else frame.surface
    if next(iter(adventure.scenes.values())).pixel_art:
        image = scale_by(image, ceil(side / max(image.size)))
    icon = Surface((side, side), SRCALPHA)
    place = image.get_rect().fit(icon.get_rect())
    icon.blit(smoothscale(image, place.size), place)
    return icon
