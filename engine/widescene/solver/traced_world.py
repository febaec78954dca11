"""`TracedWorld`: a real `World` whose `State` is decoded from an integer as it is read."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec

from ..model.loaded import LoadedAdventure, LoadedHotspot, LoadedScene
from ..world import World, movement
from ..world.actions import Action
from ..world.commands import Command
from ..world.state import CameraState, State
from .outside import GuessedVaryCounts
from .proxies import TracedBodies, TracedSet, TracedShown, TracedTimers
from .regions import Barrier, RegionGraph, RegionMap
from .story_tracer import StoryTracer, TracingCodec
from .trace import Trace
from .traced_screens import TracedScreens
from .variables import Placement, StateContext, Variables

_DEFAULT_CAMERA = CameraState()


class TracedWorld:
    def __init__(self, adventure: LoadedAdventure, variables: Variables) -> None:
        self.screens = TracedScreens(adventure, lambda: self.trace)
        self.world = World(
            self.screens.adventure, transactional=False, cached_scenes=None, chance=self
        )
        self.world.vary_counts = GuessedVaryCounts(lambda: self.trace)
        self.adventure, self.queries = adventure, self.world.queries
        self.queries.codec = TracingCodec(adventure.story)
        self.queries.scene_name = self._read_scene  # type: ignore[method-assign]
        self._scene_reads = variables.get("known", "scene is read")
        self.regions = cache(self._build_regions)
        self._story = StoryTracer(
            self.queries.state.story, self.queries.codec, variables, bool(adventure.screens)
        )
        self._derived = [each for each in adventure.bodies.values() if each.derived_at]
        self._graph: RegionGraph | None = None  # valid until a command is run
        self.draggable = {each.name for each in adventure.props.values() if each.draggable}
        self.tracked_timers = variables.get("known", "tracked timers")
        self.new_game = StateContext(
            self.queries.state.scene, adventure.player.key, party=self.party(), phase="new game"
        )

    def pick(self, count: int) -> int:
        return self.trace.pick(count)

    def load(self, context: StateContext, trace: Trace) -> None:
        self.trace, self._graph, self.is_lagging = trace, None, context.is_lagging
        self.bodies = TracedBodies(trace, context, self.queries, self._derived)
        self.timers = TracedTimers(trace, context.timers)
        bodies: Any = self.bodies
        picked_up: Any = TracedSet(trace, "picked up")
        used: Any = TracedSet(trace, "used")
        story, dialogues = self._story.new_story(trace), list(context.dialogues)
        state = State(
            story, context.scene, context.player, bodies, picked_up, dialogues, used, self.timers
        )
        shown: Any = TracedShown(trace, self.adventure.screens)
        state.screens = shown
        if context.camera:
            state.camera = msgspec.json.decode(context.camera, type=CameraState)
        self.world.restore(state)

    def run(self, command: Command) -> Iterator[Action]:
        for action in self.world.run(command):
            self._graph = None
            self.trace.footprint.met.add(("scene", self.queries.state.scene))
            yield action
        self._graph = None

    def store(self) -> StateContext:
        """Record what the move has written in the trace, and return the context that it ends in."""
        state = self.queries.state
        self._story.record_writes()
        if state.is_over:
            return StateContext(phase="won" if state.won else "lost", detail=state.ending)
        party = self.party()
        self.bodies.record_writes(dict(party))
        camera = b"" if state.camera == _DEFAULT_CAMERA else msgspec.json.encode(state.camera)
        dialogues, timers = tuple(state.dialogues), self.timers.running()
        return StateContext(
            state.scene, state.player, dialogues, timers, party, camera, self.is_lagging
        )

    def party(self) -> tuple[tuple[str, Placement], ...]:
        """The player, and those who follow the player now."""
        actors = self.queries.player_actor, *movement.followers_of(self.queries)
        bodies = ((each.key, self.queries.body(each)) for each in actors)
        return tuple((key, Placement(each.scene, each.at, each.post)) for key, each in bodies)

    def has_timers(self) -> bool:
        """Whether any timer is tracked. Until one is, no move needs to be timed."""
        self.trace.depend_on(self.tracked_timers)
        return len(self.tracked_timers.values) > 1

    def is_scene_read(self) -> bool:
        """Whether any function has read `s.scene`. Until one has, scenes share their screens."""
        self.trace.depend_on(self._scene_reads)
        return len(self._scene_reads.values) > 1

    def _read_scene(self) -> str:
        self.trace.footprint.writes[self._scene_reads, True] = None
        return self.queries.state.scene

    def region_graph(self) -> RegionGraph:
        """How the current scene's regions are connected in the loaded state."""
        if self._graph is None:
            self._graph = self.regions(self.queries.scene).graph_in(self.queries.story)
        return self._graph

    def _build_regions(self, scene: LoadedScene) -> RegionMap:
        things: tuple[LoadedHotspot | Barrier, ...] = (
            *scene.hotspots,
            *scene.obstacles,
            *scene.triggers,
        )
        places = [
            scene.spawn,
            *(each.at for each in (*scene.props, *scene.actors)),
            *(each.shape.box.centre for each in things),
        ]
        return RegionMap(scene, self.queries.scene_index(scene).ground(places))
