"""Pictures of scenes that are not being played: shots, the hub's covers, and icons."""

from math import ceil

from pygame import SRCALPHA, Rect, Surface
from pygame.transform import scale_by, smoothscale

from ..camera import Framing, View
from ..faults import Fault
from ..loaders.images import MOST_PIXELS
from ..model.loaded import LoadedAdventure
from ..render.compose import compose_still
from ..render.flatten import flatten
from ..stage import Stage
from ..world import World

_SHARP_COVER = 720  # pixels of height to which pixel art is enlarged before it is smoothed


def scene_picture(adventure: LoadedAdventure, scene: str) -> Surface:
    """A whole scene as a new game has it, at scale 1, with every plane at its authored place."""
    stage = Stage(World(adventure.starting_in(scene)))
    box = stage.facts.scene.box
    if box.area > MOST_PIXELS:
        raise Fault(f"this scene is too large for one picture: over {MOST_PIXELS:,} pixels")
    pixel_art = stage.facts.scene.pixel_art
    view = View(Framing(box.centre), box.size, 1, pixel_art=pixel_art, as_authored=True)
    return flatten(compose_still(stage, view, with_player=False))


def cover_picture(adventure: LoadedAdventure) -> tuple[Surface, float]:
    """Its cover or else what a new game first shows, and the height in it that matters most."""
    if adventure.cover:
        picture = adventure.cover.surface
        if next(iter(adventure.scenes.values())).pixel_art:
            picture = scale_by(picture, ceil(_SHARP_COVER / picture.height))
        return picture, picture.height / 2
    stage = Stage(World(adventure))
    scene, framing = stage.facts.scene, stage.scenery.camera.rig.framing
    scale = ceil(_SHARP_COVER / scene.view[1]) if scene.pixel_art else 1
    view = View(Framing(framing.centre, framing.zoom), scene.view, scale, pixel_art=scene.pixel_art)
    picture = flatten(compose_still(stage, view, with_player=True))
    return picture, view.to_window(stage.facts.player.at)[1] - picture.height / 8


def icon_picture(adventure: LoadedAdventure, side: int) -> Surface:
    """A square of its icon, or else of the middle of its cover, or else of the player."""
    if adventure.icon:
        picture = adventure.icon.surface
    elif adventure.cover:
        whole = adventure.cover.surface
        picture = whole.subsurface(Rect(0, 0, 1, 1).fit(whole.get_rect()))
    else:
        frame = adventure.player.sprite.otherwise.frames[0]
        picture = frame.surface.subsurface(frame.ink) if frame.ink else frame.surface
    if next(iter(adventure.scenes.values())).pixel_art:
        picture = scale_by(picture, ceil(side / max(picture.size)))
    icon = Surface((side, side), SRCALPHA)
    place = picture.get_rect().fit(icon.get_rect())
    icon.blit(smoothscale(picture, place.size), place)
    return icon
