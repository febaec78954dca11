"""`Facts`: a `State`, and all that follows from it."""

from functools import lru_cache
from pathlib import Path

from ..faults import Fault, blame
from ..model import ANY, values
from ..model.loaded import (
    Body,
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
from .state import AnyState, BodyState, State
from .story import ReadOnlyStory


class Facts:
    """Nothing here is kept in step with the state: each answer is derived from it when asked."""

    def __init__(self, adventure: LoadedAdventure) -> None:
        self.adventure = adventure
        self._grid_without = lru_cache(maxsize=16)(_grid_without)
        first = adventure.player
        assert first.home is not None
        with blame(adventure.where):
            self.codec = Codec(adventure.story)
            self.state: AnyState = State(adventure.story(), first.home, first.key, {})
            self.codec.check_story(self.state.story)
        self.state.bodies[first.key] = BodyState(first.home, (0, 0), first.facing)
        for key, actor in adventure.actors.items():
            self.state.bodies[key] = self._as_declared(actor)
        self.player.at = self.scene.ground.nearest(self.player.at) or self.player.at

    @property
    def scene(self) -> LoadedScene:
        return self.adventure.scenes[self.state.scene]

    @property
    def player(self) -> BodyState:
        return self.state.bodies[self.state.player]

    @property
    def story(self) -> ReadOnlyStory:
        return ReadOnlyStory(self.state.story, self.codec, self.has)

    def has(self, item: str) -> bool:
        return values.one_of(item, "item", self.adventure.items) in self.player.inventory

    def at_hand(self, name: str) -> bool:
        """Whether something can be used on a thing: a carried item, or a draggable prop."""
        return name in self.player.inventory or any(
            each.name == name and each.draggable for each in self.props()
        )

    def body(self, thing: Body) -> BodyState:
        """How an actor or prop stands. To change a prop's, use `own`."""
        return self.state.bodies.get(thing.key) or self._as_declared(thing)

    def own(self, thing: Body) -> BodyState:
        return self.state.bodies.setdefault(thing.key, self.body(thing))

    def is_here(self, thing: Body) -> bool:
        """Whether it is in the scene on show, even if its `when=` hides it."""
        moved = self.state.bodies.get(thing.key)
        hidden = thing.key == self.state.player and not self.scene.has_player
        return (moved.scene if moved else thing.home) == self.state.scene and not hidden

    def cast_here(self) -> dict[str, LoadedActor]:
        return {each.name: each for each in self.adventure.actors.values() if self.is_here(each)}

    def props_here(self) -> dict[str, LoadedProp]:
        props = self.adventure.props
        moved = (props[key] for key in self.state.bodies if key in props)
        return {each.name: each for each in (*self.scene.props, *moved) if self.is_here(each)}

    def named(self, kind: str, name: str) -> Body:
        """The `"actor"` or `"prop"` of a name: the one here, else the only one elsewhere."""
        here = self.cast_here() if kind == "actor" else self.props_here()
        if values.text(name, f"the name of the {kind}") in here:
            return here[name]
        everyone = (self.adventure.actors if kind == "actor" else self.adventure.props).values()
        values.one_of(name, kind, {each.name for each in everyone})
        found, *others = (each for each in everyone if each.name == name)
        if others:
            raise Fault(f"{name!r} is not in this scene, and several other scenes have one")
        return found

    def actors(self) -> list[LoadedActor]:
        """The actors who exist in the scene now. `props` and the next two are likewise."""
        story = self.story
        return [each for each in self.cast_here().values() if each.when(story)]

    def props(self) -> list[LoadedProp]:
        story, gone = self.story, self.state.picked_up
        return [
            each for each in self.props_here().values() if each.key not in gone and each.when(story)
        ]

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

    def rehearse(self) -> None:
        """Ask all that the scene derives, so that a fault in it can still undo its script."""
        story, scene = self.story, self.scene
        for kind in (scene.triggers, scene.planes, scene.zones, scene.vistas, scene.insets):
            for each in kind:
                each.when(story)
        for thing in self.things().values():
            thing.label_in(story)
            if isinstance(thing, Body) and thing.pose:
                thing.pose(story)
        self.music()

    def place_of(self, thing: Target) -> Point:
        if isinstance(thing, Body):
            return self.body(thing).at
        assert isinstance(thing, LoadedHotspot)
        return thing.shape.box.centre

    def leader_of(self, actor: LoadedActor) -> LoadedActor | None:
        """Whom an actor is following now, in their own scene. The player follows no one."""
        name = (
            actor.follows(self.story) if actor.follows and actor.key != self.state.player else None
        )
        scene = self.body(actor).scene
        others = (each for each in self.adventure.actors.values() if each is not actor)
        return (
            next(
                (each for each in others if each.name == name and self.body(each).scene == scene),
                None,
            )
            if name
            else None
        )

    def music(self) -> Path | None:
        return self.scene.music(self.story)

    def options(self) -> list[LoadedOption]:
        """What the player can say in the open dialogue."""
        if not self.state.dialogues:
            return []
        story, used = self.story, self.state.used_options
        options = self.adventure.dialogues[self.state.dialogues[-1]]
        return [each for each in options if each.key not in used and each.when(story)]

    def clickable(self, thing: Target) -> bool:
        """Scenery and the player let clicks through to the ground, unless a script names them."""
        if isinstance(thing, LoadedProp) and not (thing.item or thing.draggable):
            return bool(self._verbs(thing))
        return not self._is_player(thing) or bool(self._verbs(thing))

    def main_verb(self, thing: Target) -> str:
        """What a left click does."""
        return "talk" if "talk" in self._verbs(thing) else "use"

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

    def _verbs(self, thing: Target) -> set[str]:
        verbs = {*self.scene.verbs.get(thing.name, ()), *self.adventure.verbs.get(thing.name, ())}
        return verbs - {"talk"} if self._is_player(thing) else verbs

    def _is_player(self, thing: Target) -> bool:
        return isinstance(thing, Body) and thing.key == self.state.player

    def _as_declared(self, thing: Body) -> BodyState:
        post = thing.post(self.story) if thing.post else None
        return BodyState(thing.home, post or thing.at, thing.facing, post=post)


def _grid_without(ground: WalkGrid, obstacles: tuple[LoadedObstacle, ...]) -> WalkGrid:
    return ground.without(each.shape for each in obstacles) if obstacles else ground
