"""Draws with no window or back end: whole-scene shots, the launcher's covers, and icons."""

from collections.abc import Iterator
from math import ceil

from .. import media
from ..assets.tile_layer import blit_over
from ..camera import Framing, View
from ..faults import Fault
from ..loaders.images import MAX_PIXELS
from ..media import SRCALPHA, Rect, Surface, scale_by, smoothscale
from ..model.loaded import LoadedAdventure
from ..stage import Stage
from ..world import World
from .build import build_still
from .draw_list import DrawList, SpriteItem
from .images import WHITE, scale_rect
from .shading import BLIT_FLAGS, shade

# Pixel art is enlarged to at least this height, so that later smooth scaling does not blur it.
_PIXEL_ART_COVER_HEIGHT = 720


def draw_to_surface(draw_list: DrawList) -> Surface:
    """Draw onto a transparent surface of any size, ignoring camera rotation."""
    image = Surface(draw_list.view.viewport.size, media.SRCALPHA)
    for view_pass in draw_list.passes:
        pixel_art, (ambient, lamp_items) = view_pass.view.pixel_art, view_pass.light
        lamps = [
            (shade(pixels, lamp.tint, "add"), place)
            for lamp in lamp_items
            for pixels, place in _scaled(lamp, image.get_rect(), pixel_art)
        ]
        for sprite in (each for it in view_pass.sprites for each in _single_sprites(it)):
            for pixels, place in _scaled(sprite, image.get_rect(), pixel_art):
                if sprite.is_lit:
                    near = [(lamp, (at.x - place.x, at.y - place.y)) for lamp, at in lamps]
                    pixels = shade(pixels, sprite.tint, sprite.blend, ambient, near)
                elif (sprite.tint, sprite.blend) != (WHITE, "normal"):
                    pixels = shade(pixels, sprite.tint, sprite.blend)
                _blend_onto(image, pixels, place, sprite)
    return image


def _single_sprites(sprite: SpriteItem) -> list[SpriteItem]:
    return [
        SpriteItem(sprite.surface, Rect(corner, size), tint=tint, blend=sprite.blend)
        for size, tint, xs, ys in sprite.copies
        for corner in zip(xs, ys, strict=True)
    ] or [sprite]


def _scaled(sprite: SpriteItem, bounds: Rect, pixel_art: bool) -> Iterator[tuple[Surface, Rect]]:
    """A sprite's pixels at their drawn size, and their place. Nothing if it is empty."""
    source, rect = sprite.surface, sprite.rect
    if isinstance(source, Surface):
        pixels: Surface | None = source
    elif visible := rect.clip(bounds):  # a tile layer may be huge, so render only what is in view
        part = visible.move(-rect.x, -rect.y)
        part.x = rect.w - part.right if sprite.flip else part.x
        area = scale_rect(part, rect.size, source.size)
        pixels, rect = source.region(area, sprite.seconds) if area else None, visible
    else:
        return
    if pixels:
        scale = media.scale if pixel_art else media.smoothscale
        pixels = media.flip(pixels, sprite.flip, False)
        yield scale(pixels, rect.size) if pixels.size != rect.size else pixels, rect


def _blend_onto(image: Surface, pixels: Surface, place: Rect, sprite: SpriteItem) -> None:
    parts = [(pixels, place.topleft)]
    if sprite.clip:
        areas = filter(None, map(place.clip, sprite.clip))
        parts = [(pixels.subsurface(it.move(-place.x, -place.y)), it.topleft) for it in areas]
    for part, corner in parts:
        if sprite.blend == "normal":
            blit_over(image, part, corner)
        else:
            image.blit(part, corner, special_flags=BLIT_FLAGS[sprite.blend])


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
