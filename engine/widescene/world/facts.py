"""`Facts`: a `State`, and all that follows from it."""

from functools import lru_cache
from typing import Any

from ..faults import Fault, blame
from ..model import ANY, values
from ..model.loaded import (
    Cause,
    LoadedActor,
    LoadedAdventure,
    LoadedHotspot,
    LoadedObstacle,
    LoadedOption,
    LoadedProp,
    LoadedScene,
    LoadedTrigger,
    Target,
)
from ..model.scripts import Script
from ..space import Point
from ..walk import WalkGrid
from .codec import Codec
from .state import ActorState, State, new_state
from .story import ReadOnlyStory


class Facts:
    """Nothing here is kept in step with the state: each answer is derived from it when asked."""

    def __init__(self, adventure: LoadedAdventure) -> None:
        self.adventure = adventure
        self.state: State[Any] = new_state(adventure)
        with blame(adventure.where):
            self.codec = Codec(adventure.story)
            self.codec.check_story(self.state.story)
        self._grid_without = lru_cache(maxsize=16)(_grid_without)

    @property
    def scene(self) -> LoadedScene:
        return self.adventure.scenes[self.state.scene]

    @property
    def player(self) -> ActorState:
        return self.state.actors[self.state.player]

    @property
    def story(self) -> ReadOnlyStory:
        return ReadOnlyStory(self.state.story, self.codec, self.has)

    def has(self, item: str) -> bool:
        return values.one_of(item, "item", self.adventure.items) in self.player.inventory

    def cast_here(self) -> dict[str, LoadedActor]:
        """By name, the actors who are in the scene, whether or not their `when=` holds."""
        state, hidden = self.state, None if self.scene.has_player else self.state.player
        return {
            actor.name: actor
            for key, actor in self.adventure.actors.items()
            if state.actors[key].scene == state.scene and key != hidden
        }

    def actor_named(self, name: str) -> LoadedActor:
        everyone = self.adventure.actors.values()
        values.one_of(name, "actor", {each.name for each in everyone})
        if actor := self.cast_here().get(name):
            return actor
        found, *others = (each for each in everyone if each.name == name)
        if others:
            raise Fault(f"{name!r} is not in this scene, and several other scenes have one")
        return found

    def actors(self) -> list[LoadedActor]:
        """The actors who exist in the scene now. `props` and the next two are likewise."""
        story = self.story
        return [each for each in self.cast_here().values() if each.when(story)]

    def props(self) -> list[LoadedProp]:
        story = self.story
        return [each for each in self.scene.props if each.when(story)]

    def hotspots(self) -> list[LoadedHotspot]:
        story = self.story
        return [each for each in self.scene.hotspots if each.when(story)]

    def triggers(self) -> list[LoadedTrigger]:
        story = self.story
        return [each for each in self.scene.triggers if each.when(story)]

    def grid(self) -> WalkGrid:
        """The ground less its obstacles: the same object for as long as the same ones exist."""
        story = self.story
        obstacles = tuple(each for each in self.scene.obstacles if each.when(story))
        return self._grid_without(self.scene.ground, obstacles)

    def things(self) -> dict[str, Target]:
        """All that exists in the scene and can be named."""
        things, story = (*self.hotspots(), *self.props(), *self.actors()), self.story
        return {each.name: each for each in things if not each.plane or each.plane.when(story)}

    def place_of(self, thing: Target) -> Point:
        if isinstance(thing, LoadedActor):
            return self.state.actors[thing.key].at
        if isinstance(thing, LoadedProp):
            return thing.at
        assert isinstance(thing, LoadedHotspot)
        return thing.shape.box.centre

    def options(self) -> list[LoadedOption]:
        """What the player can say in the open dialogue."""
        if not self.state.dialogues:
            return []
        story, used = self.story, self.state.used_options
        options = self.adventure.dialogues[self.state.dialogues[-1]]
        return [each for each in options if each.key not in used and each.when(story)]

    def clickable(self, thing: Target) -> bool:
        """Scenery and the player let clicks through to the ground, unless a script names them."""
        if isinstance(thing, LoadedHotspot):
            return True
        if isinstance(thing, LoadedActor) and thing.key != self.state.player:
            return True
        return any(
            cause.name == thing.name and cause.verb in ("look", "use", "talk")
            for cause in (*self.scene.scripts, *self.adventure.scripts)
        )

    def main_verb(self, thing: Target) -> str:
        """What a left click does."""
        talk = Cause("talk", thing.name)
        return "talk" if talk in self.scene.scripts or talk in self.adventure.scripts else "use"

    def script(
        self, cause: Cause, *, of_item: bool = False, defaults: bool = True
    ) -> Script | None:
        """The most specific script for a thing in the scene, or for an item in the inventory."""
        own = self.adventure.item_scripts if of_item else self.scene.scripts
        verb, name, using = cause
        pairs = [(name, using)]
        if using:
            pairs += [(using, name)] if of_item else []
            pairs += [(first, ANY) for first, _ in pairs]
        if defaults:
            pairs += [(ANY, second) for _, second in pairs]
        for pair in pairs:
            for scripts in (own, self.adventure.scripts):
                if script := scripts.get(Cause(verb, *pair)):
                    return script
        return None


def _grid_without(ground: WalkGrid, obstacles: tuple[LoadedObstacle, ...]) -> WalkGrid:
    return ground.without(each.shape for each in obstacles) if obstacles else ground
