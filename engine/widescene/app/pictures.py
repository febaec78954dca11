"""Pictures of scenes that are not being played: shots, and the hub's covers."""

from pygame import Surface

from ..camera import Framing, View
from ..model.loaded import LoadedAdventure
from ..render import compose, flatten
from ..stage import Stage
from ..world import World


def scene_picture(adventure: LoadedAdventure, scene: str) -> Surface:
    """A whole scene as a new game has it, at scale 1, with every plane at its authored place."""
    stage = Stage(World(adventure.starting_in(scene)))
    width, height = stage.facts.scene.size
    view = View(Framing((width / 2, height / 2)), (width, height), scale=1)
    return flatten(compose(stage, view, with_player=False))


def opening_picture(adventure: LoadedAdventure) -> tuple[Surface, float]:
    """What a new game first shows, and the height in it that matters most."""
    stage = Stage(World(adventure))
    framing = stage.scenery.rig.framing
    view = View(Framing(framing.centre, framing.zoom), adventure.view, scale=1)
    feet = view.to_window(stage.facts.player.at)[1]
    return flatten(compose(stage, view)), feet - adventure.view[1] / 4
