"""`WorldQueries`: a `State`, and all that follows from it."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from ..faults import Fault, author_errors, unknown
from ..model import validate
from ..model.loaded import (
    Body,
    Interactable,
    LoadedActor,
    LoadedAdventure,
    LoadedHotspot,
    LoadedOption,
    LoadedPlane,
    LoadedProp,
    LoadedScene,
)
from ..space import Box, Point
from ..walk import WalkGrid
from .scene_index import SceneIndex, ground_around
from .state import AnyState, BodyState, Codec, State
from .story import ReadOnlyStory

CACHED_SCENES = 4

A = TypeVar("A")


def initial_state(adventure: LoadedAdventure) -> AnyState:
    """The state of a new game: the story's defaults, and every actor where they are declared."""
    first = adventure.player
    assert first.home is not None
    with author_errors(adventure.where):
        codec = Codec(adventure.story)
        state: AnyState = State(adventure.story(), first.home, first.key, {})
        codec.check_story(state.story)
    # An `at=` function may ask what the player carries, so the player needs an entry beforehand.
    state.bodies[first.key] = BodyState(first.home, (0, 0), first.facing)
    queries = WorldQueries(adventure, state)
    for key, actor in adventure.actors.items():
        state.bodies[key] = queries.declared_body(actor)
    player, scene = queries.player, queries.scene
    ground = ground_around(scene, [player.at], scene.ground.repeated)
    player.at = ground.nearest(player.at) or player.at
    return state


class WorldQueries:
    """Answers questions about a state, which is a new game's by default. It never changes it.

    Each answer is derived from the state when it is asked for, so there is nothing to invalidate.
    `cached_scenes` is how many scenes' indexes to keep, or None for all.
    """

    def __init__(
        self,
        adventure: LoadedAdventure,
        state: AnyState | None = None,
        *,
        cached_scenes: int | None = CACHED_SCENES,
    ) -> None:
        self.adventure = adventure
        self.state = initial_state(adventure) if state is None else state
        self.codec = Codec(adventure.story)
        self.scene_index = lru_cache(maxsize=cached_scenes)(SceneIndex)
        self._story_view = self.state.story, self._read_only(self.state.story)

    @property
    def scene(self) -> LoadedScene:
        return self.adventure.scenes[self.state.scene]

    @property
    def player(self) -> BodyState:
        return self.state.bodies[self.state.player]

    @property
    def player_actor(self) -> LoadedActor:
        """Who is under control. `player` is how they stand."""
        return self.adventure.actors[self.state.player]

    @property
    def story(self) -> ReadOnlyStory:
        if self._story_view[0] is not (story := self.state.story):
            self._story_view = story, self._read_only(story)
        return self._story_view[1]

    def player_name(self) -> str:
        return self.player_actor.name

    def has(self, item: str) -> bool:
        return validate.one_of(item, "item", self.adventure.items) in self.player.inventory

    def at_hand(self, name: str) -> bool:
        """Whether something can be used on a thing: a carried item, or a draggable prop."""
        if name in self.player.inventory:
            return True
        thing = self.find_existing(name)
        return isinstance(thing, LoadedProp) and thing.draggable

    def body(self, thing: Body) -> BodyState:
        """How an actor or prop stands. To change one, use `movement.mutable_body`."""
        return self.state.bodies.get(thing.key) or self.declared_body(thing)

    def is_here(self, thing: Body) -> bool:
        """Whether it is in the scene on show, even if its `when=` hides it."""
        state = self.state
        moved = state.bodies.get(thing.key)
        if (moved.scene if moved else thing.home) != state.scene:
            return False
        return thing.key != state.player or self.scene.has_player

    def cast_here(self) -> dict[str, LoadedActor]:
        return {each.name: each for each in self.adventure.actors.values() if self.is_here(each)}

    def find_declared(self, name: str) -> Interactable | None:
        """What has a name in the scene on show, even if it does not exist now."""
        own = self.scene.by_name.get(name)
        if own and (not isinstance(own, Body) or self.is_here(own)):
            return own
        bodies = (self.adventure.bodies[key] for key in self.state.bodies)
        return next((each for each in bodies if each.name == name and self.is_here(each)), None)

    def exists(self, thing: Interactable) -> bool:
        story = self.story
        if isinstance(thing, LoadedProp) and thing.item and thing.key in self.state.picked_up:
            return False
        if isinstance(thing, Body) and not self.is_here(thing):
            return False
        return thing.when(story) and (thing.plane is None or thing.plane.when(story))

    def find_existing(self, name: str) -> Interactable | None:
        """What has a name here, if it exists now."""
        found = self.find_declared(name)
        return found if found and self.exists(found) else None

    def existing_names(self) -> list[str]:
        """Those of all that exists in the scene. It asks every `when=`, so it is for faults."""
        bodies = (self.adventure.bodies[key].name for key in self.state.bodies)
        names = dict.fromkeys([*self.scene.by_name, *bodies])
        # A map's scenery is numbered "#1" and so on, and no script can name it.
        return [each for each in names if not each.startswith("#") and self.find_existing(each)]

    def resolve_point(self, where: Point | str, what: str) -> Point:
        """A point, a named point, or where a named thing is."""
        if not isinstance(where, str) or where in self.scene.points:
            return validate.place(where, what, self.scene.points)
        thing = self.find_existing(where)
        if thing is None or thing.on_moving_plane:
            others = {*self.scene.points, *self.existing_names()} - {where}
            raise unknown("point or thing on the ground named", where, others)
        return self.place_of(thing)

    def find_body(self, kind: str, name: str) -> Body:
        """The `"actor"` or `"prop"` of a name: the one here, else the only one elsewhere."""
        near = self.find_declared(validate.text(name, f"the name of the {kind}"))
        if isinstance(near, LoadedActor if kind == "actor" else LoadedProp):
            assert isinstance(near, Body)
            return near
        candidates = (self.adventure.actors if kind == "actor" else self.adventure.props).values()
        validate.one_of(name, kind, {each.name for each in candidates})
        found, *others = (each for each in candidates if each.name == name)
        if others:
            raise Fault(f"{name!r} is not in this scene, and several other scenes have one")
        return found

    def within(self, box: Box, plane: LoadedPlane | None = None) -> list[Interactable]:
        """What exists in a box of the ground or of a plane. Nothing farther off is asked."""
        index, props = self.scene_index(self.scene), self.adventure.props
        moved = [*index.derived_props, *(props[key] for key in self.state.bodies if key in props)]
        index.update_props({each: self.body(each) for each in moved})
        story, picked_up = self.story, self.state.picked_up
        near = (
            each for each in index.within(box, plane) if getattr(each, "key", None) not in picked_up
        )
        return [each for each in near if each.when(story)]

    def has_riders(self, plane: LoadedPlane) -> bool:
        return self.scene_index(self.scene).has_riders(plane)

    def areas(self, kind: type[A], box: Box) -> Iterator[A]:
        """The obstacles, triggers, zones or vistas that exist in a box."""
        story = self.story
        return (
            each
            for each in self.scene.areas.within(box)
            if isinstance(each, kind) and each.when(story)
        )

    def ground(self, *points: Point) -> WalkGrid:
        """With no obstacles. In an endless scene, the part round the player and these points."""
        return self.scene_index(self.scene).ground([self.player.at, *points])

    def grid(self, *points: Point) -> WalkGrid:
        """The ground less its obstacles: the same object for as long as the same ones exist."""
        ground, story = self.ground(*points), self.story
        box = ground.box
        obstacles = tuple(
            each
            for each in self.scene.obstacles
            if each.shape.box.touches(box) and each.when(story)
        )
        return self.scene_index(self.scene).without_obstacles(ground, obstacles)

    def around(self, point: Point) -> Box:
        """What counts as near: a view's width and height each way."""
        return Box(*point, *point).grown(*self.scene.view)

    def place_of(self, thing: Interactable) -> Point:
        if isinstance(thing, Body):
            return self.body(thing).at
        assert isinstance(thing, LoadedHotspot)
        return thing.shape.box.centre

    def leader_of(self, actor: LoadedActor) -> LoadedActor | None:
        """Whom an actor is following now, in their own scene. The player follows no one."""
        if actor.follows and actor.key != self.state.player and (name := actor.follows(self.story)):
            scene = self.body(actor).scene
            for each in self.adventure.actors.values():
                if each.name == name and each is not actor and self.body(each).scene == scene:
                    return each
        return None

    def music_and_ambience(self) -> tuple[Path | None, Path | None]:
        """The music and the ambience."""
        return self.scene.music(self.story), self.scene.ambience(self.story)

    def options(self) -> list[LoadedOption]:
        """What the player can say in the open dialogue."""
        return list(filter(self.is_offered, self.all_options()))

    def all_options(self) -> tuple[LoadedOption, ...]:
        """All its options, whether or not they are on offer."""
        return self.adventure.dialogues[self.state.dialogues[-1]] if self.state.dialogues else ()

    def is_offered(self, option: LoadedOption) -> bool:
        spent = option.once and option.key in self.state.used_options
        return not spent and option.when(self.story)

    def is_player(self, thing: Interactable) -> bool:
        return isinstance(thing, Body) and thing.key == self.state.player

    def _read_only(self, story: object) -> ReadOnlyStory:
        return ReadOnlyStory(story, self.codec, self.has, self.player_name)

    def declared_body(self, thing: Body) -> BodyState:
        at = thing.derived_at(self.story) if thing.derived_at else thing.at
        return BodyState(thing.home, at, thing.facing, post=at)
