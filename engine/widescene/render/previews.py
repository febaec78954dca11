"""Pictures of scenes that are not being played: shots, the hub's covers, and icons.

Draws a tableau with no window, for pictures of scenes.
"""

from math import ceil

import pygame
from pygame import SRCALPHA, Rect, Surface
from pygame.transform import scale_by, smoothscale

from ..assets.tile_layer import blit_over
from ..camera import Framing, View
from ..faults import Fault
from ..loaders.images import MOST_PIXELS
from ..model.loaded import LoadedAdventure
from ..stage import Stage
from ..world import World
from .build import build_still
from .draw_list import DrawList
from .images import piece_of, rescaled


def draw_to_surface(draw_list: DrawList) -> Surface:
    """The picture, not turned, on a transparent ground. No texture limits its size."""
    picture = Surface(draw_list.view.viewport.size, pygame.SRCALPHA)
    scale = pygame.transform.scale if draw_list.view.pixel_art else pygame.transform.smoothscale
    for stamp in (each for view_pass in draw_list.passes for each in view_pass.sprites):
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


_SHARP_COVER = 720  # pixels of height to which pixel art is enlarged before it is smoothed


def render_scene(adventure: LoadedAdventure, scene: str) -> Surface:
    """A whole scene as a new game has it, at scale 1, with every plane at its authored place."""
    stage = Stage(World(adventure.starting_in(scene)))
    box = stage.queries.scene.box
    if box.area > MOST_PIXELS:
        raise Fault(f"this scene is too large for one picture: over {MOST_PIXELS:,} pixels")
    pixel_art = stage.queries.scene.pixel_art
    view = View(Framing(box.centre), box.size, 1, pixel_art=pixel_art, as_authored=True)
    return draw_to_surface(build_still(stage, view, with_player=False))


def render_cover(adventure: LoadedAdventure) -> tuple[Surface, float]:
    """Its cover or else what a new game first shows, and the height in it that matters most."""
    if adventure.cover:
        picture = adventure.cover.surface
        if next(iter(adventure.scenes.values())).pixel_art:
            picture = scale_by(picture, ceil(_SHARP_COVER / picture.height))
        return picture, picture.height / 2
    stage = Stage(World(adventure))
    scene, framing = stage.queries.scene, stage.camera.framing
    scale = ceil(_SHARP_COVER / scene.view[1]) if scene.pixel_art else 1
    view = View(Framing(framing.centre, framing.zoom), scene.view, scale, pixel_art=scene.pixel_art)
    picture = draw_to_surface(build_still(stage, view, with_player=True))
    return picture, view.to_window(stage.queries.player.at)[1] - picture.height / 8


def render_icon(adventure: LoadedAdventure, side: int) -> Surface:
    """A square of its icon, or else of the middle of its cover, or else of the player."""
    if adventure.icon:
        picture = adventure.icon.surface
    elif adventure.cover:
        whole = adventure.cover.surface
        picture = whole.subsurface(Rect(0, 0, 1, 1).fit(whole.get_rect()))
    else:
        frame = adventure.player.sheet.default.frames[0]
        picture = (
            frame.surface.subsurface(frame.opaque_rect) if frame.opaque_rect else frame.surface
        )
    if next(iter(adventure.scenes.values())).pixel_art:
        picture = scale_by(picture, ceil(side / max(picture.size)))
    icon = Surface((side, side), SRCALPHA)
    place = picture.get_rect().fit(icon.get_rect())
    icon.blit(smoothscale(picture, place.size), place)
    return icon
