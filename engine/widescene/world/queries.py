"""`WorldQueries`: read-only questions about a `State`. Also the state of a new game."""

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
from ..model.loaded_interface import LoadedPrompt
from ..space import Box, Point
from ..walk import WalkGrid
from .containers import unshare_story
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
    unshare_story(state.story, keep_fields=False)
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
        """The declaration of the actor under control. `player` is their state."""
        return self.adventure.actors[self.state.player]

    @property
    def story(self) -> ReadOnlyStory:
        """A read-only proxy of the story, to pass to the author's `when=` and similar functions."""
        if self._story_view[0] is not (story := self.state.story):
            self._story_view = story, self._read_only(story)
        return self._story_view[1]

    def scene_name(self) -> str:
        """What `s.scene` gives. Nothing else calls it, so the solver can tell when that is read."""
        return self.state.scene

    def player_name(self) -> str:
        return self.player_actor.name

    def has(self, item: str) -> bool:
        return validate.one_of(item, "item", self.adventure.items) in self.player.inventory

    def can_use(self, name: str) -> bool:
        """Whether something can be used on a thing: a carried item, or a draggable prop."""
        if name in self.player.inventory:
            return True
        thing = self.find_existing(name)
        return thing is not None and thing.is_draggable

    def body(self, thing: Body) -> BodyState:
        """The state of an actor or prop. To change it, use `movement.mutable_body`."""
        return self.state.bodies.get(thing.key) or self.declared_body(thing)

    def is_here(self, thing: Body) -> bool:
        """Whether a body is in the current scene, even if its `when=` hides it."""
        state = self.state
        moved = state.bodies.get(thing.key)
        if (moved.scene if moved else thing.home) != state.scene:
            return False
        return thing.key != state.player or self.scene.has_player

    def actors_here(self) -> dict[str, LoadedActor]:
        """The actors in the current scene, by name."""
        return {each.name: each for each in self.adventure.actors.values() if self.is_here(each)}

    def find_declared(self, name: str) -> Interactable | None:
        """The thing of this name in the current scene, even if it is hidden or picked up."""
        own = self.scene.by_name.get(name)
        if own and (not isinstance(own, Body) or self.is_here(own)):
            return own
        bodies = (self.adventure.bodies[key] for key in self.state.bodies)
        return next((each for each in bodies if each.name == name and self.is_here(each)), None)

    def exists(self, thing: Interactable) -> bool:
        """Whether a thing is here, is not picked up, and passes its and its plane's `when=`."""
        story = self.story
        if isinstance(thing, LoadedProp) and thing.item and thing.key in self.state.picked_up:
            return False
        if isinstance(thing, Body) and not self.is_here(thing):
            return False
        return thing.when(story) and (thing.plane is None or thing.plane.when(story))

    def find_existing(self, name: str) -> Interactable | None:
        """The thing of this name in the current scene, if it exists now."""
        found = self.find_declared(name)
        return found if found and self.exists(found) else None

    def existing_names(self) -> list[str]:
        """The names of all that exists in the scene. It evaluates every `when=`, so it is slow."""
        bodies = (self.adventure.bodies[key].name for key in self.state.bodies)
        names = dict.fromkeys([*self.scene.by_name, *bodies])
        # A map's scenery is numbered "#1" and so on, and no script can name it.
        return [each for each in names if not each.startswith("#") and self.find_existing(each)]

    def resolve_point(self, where: Point | str, what: str) -> Point:
        """The position of a point, a named point or a named thing. `what` is for error messages."""
        if not isinstance(where, str) or where in self.scene.points:
            return validate.place(where, what, self.scene.points)
        thing = self.find_existing(where)
        if thing is None or thing.on_moving_plane:
            others = {*self.scene.points, *self.existing_names()} - {where}
            raise unknown("point or thing on the ground named", where, others)
        return self.position_of(thing)

    def find_body(self, kind: str, name: str) -> Body:
        """The `"actor"` or `"prop"` of this name in this scene, or else the only one elsewhere."""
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
        """The props and hotspots that exist in a box, on the ground or on a plane.

        No `when=` is evaluated for things outside the box, which keeps large scenes fast.
        """
        index, props = self.scene_index(self.scene), self.adventure.props
        moved = [*index.derived_props, *(props[key] for key in self.state.bodies if key in props)]
        index.update_props({each: self.body(each) for each in moved})
        story, picked_up = self.story, self.state.picked_up
        near = (
            each for each in index.within(box, plane) if getattr(each, "key", None) not in picked_up
        )
        return [each for each in near if each.when(story)]

    def has_things_on(self, plane: LoadedPlane) -> bool:
        return self.scene_index(self.scene).has_things_on(plane)

    def areas(self, kind: type[A], box: Box) -> Iterator[A]:
        """The obstacles, triggers, regions or other areas of a kind that exist in a box."""
        story = self.story
        return (
            each
            for each in self.scene.areas.within(box)
            if isinstance(each, kind) and each.when(story)
        )

    def ground(self, *points: Point) -> WalkGrid:
        """The walk grid without obstacles. If endless, the part near the player and `points`."""
        return self.scene_index(self.scene).ground([self.player.at, *points])

    def grid(self, *points: Point) -> WalkGrid:
        """The walk grid with obstacles. It is cached for as long as the same obstacles exist."""
        ground, story = self.ground(*points), self.story
        box = ground.box
        obstacles = tuple(
            each
            for each in self.scene.obstacles
            if each.shape.box.touches(box) and each.when(story)
        )
        return self.scene_index(self.scene).without_obstacles(ground, obstacles)

    def nearby_box(self, point: Point) -> Box:
        """The box that counts as near a point: one view's width and height in each direction."""
        return Box(*point, *point).inflated(*self.scene.view)

    def position_of(self, thing: Interactable) -> Point:
        if isinstance(thing, Body):
            return self.body(thing).at
        assert isinstance(thing, LoadedHotspot)
        return thing.shape.box.centre

    def leader_of(self, actor: LoadedActor) -> LoadedActor | None:
        """The actor whom this one follows now, if both are in one scene. The player has none."""
        if actor.follows and actor.key != self.state.player and (name := actor.follows(self.story)):
            scene = self.body(actor).scene
            for each in self.adventure.actors.values():
                if each.name == name and each is not actor and self.body(each).scene == scene:
                    return each
        return None

    def music_and_ambience(self) -> tuple[Path | None, Path | None]:
        """The audio files that the current scene should be playing."""
        return self.scene.music(self.story), self.scene.ambience(self.story)

    def options(self) -> list[LoadedOption]:
        """What the player can say in the open dialogue."""
        return list(filter(self.is_offered, self.all_options()))

    def all_options(self) -> tuple[LoadedOption, ...]:
        """Every option of the open dialogue or prompt, whether or not it is on offer."""
        stack = self.state.dialogues
        return self.adventure.dialogues.get(stack[-1], ()) if stack else ()

    @property
    def prompt(self) -> LoadedPrompt | None:
        """The one that is waiting for an answer, if any."""
        stack = self.state.dialogues
        return self.adventure.prompts.get(stack[-1]) if stack else None

    def is_offered(self, option: LoadedOption) -> bool:
        spent = option.once and option.key in self.state.used_options
        return not spent and option.when(self.story)

    def is_player(self, thing: Interactable) -> bool:
        return isinstance(thing, Body) and thing.key == self.state.player

    def _read_only(self, story: object) -> ReadOnlyStory:
        return ReadOnlyStory(story, self.codec, self.has, self.player_name, self.scene_name)

    def declared_body(self, thing: Body) -> BodyState:
        """A new state for a body, as its declaration has it."""
        at = thing.derived_at(self.story) if thing.derived_at else thing.at
        return BodyState(thing.home, at, thing.facing, post=at)
