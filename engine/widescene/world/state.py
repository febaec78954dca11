"""`State`: all that is so in a game, as plain data."""

from typing import Any, Generic, TypeVar

from msgspec import Struct

from ..faults import blame
from ..model.art import Facing
from ..model.loaded import LoadedAdventure
from ..space import Point

StoryT = TypeVar("StoryT")


class ActorState(Struct):
    scene: str
    at: Point  # where it last came to rest; only the stage knows a place in mid-walk
    facing: Facing
    inventory: list[str] = []


class State(Struct, Generic[StoryT]):
    story: StoryT
    scene: str  # the one on show
    player: str  # the key of the actor who takes commands
    actors: dict[str, ActorState]
    dialogues: list[str] = []  # those that are open, innermost last
    used_options: set[str] = set()
    timers: dict[str, float] = {}  # seconds left
    won: bool = False


def new_state(adventure: LoadedAdventure) -> State[Any]:
    actors = {
        key: ActorState(actor.home, actor.at, actor.facing)
        for key, actor in adventure.actors.items()
    }
    player = actors[adventure.player.key]
    player.at = adventure.scenes[player.scene].ground.nearest(player.at) or player.at
    with blame(adventure.where):
        return State(adventure.story(), player.scene, adventure.player.key, actors)
