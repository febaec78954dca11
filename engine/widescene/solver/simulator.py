"""`Simulator`: runs one move on a real `World`, with no stage, and traces what it reads."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from ..assets.images import Facing
from ..faults import Fault
from ..model.loaded import Interactable, LoadedActor, LoadedAdventure, LoadedHotspot, LoadedScene
from ..model.scripts import Script
from ..space import Point
from ..world import Game, World, movement
from ..world.actions import ChangeScene, PlayAnimation, PlaySound, Say, Wait
from ..world.commands import (
    ChooseOption,
    Command,
    EnterTrigger,
    Interact,
    ItemInteract,
    Revalidate,
    TimerExpired,
    WalkTo,
)
from ..world.events import GameEvent, ScriptStarted
from ..world.queries import WorldQueries
from ..world.script.runner import ScriptRunner
from ..world.state import BodyState, State
from .regions import Barrier, GroundRegion, RegionGraph, RegionMap
from .variables import (
    CONTEXT_MASK,
    BodyPlacement,
    StateContext,
    StoryTracer,
    Trace,
    TracedSet,
    Variables,
)


@dataclass(frozen=True)
class Move:
    """An edge of the state graph: a command, and the region to walk to first if that may matter.

    There are two kinds without a command. One closes a `dialogue` that has only cosmetic options
    left, as choosing them all would. The other is a `probe`, which evaluates some of the author's
    functions to see whether they have a fault.
    """

    command: Command | None
    region: GroundRegion | None = None
    into: GroundRegion | None = None  # for a trigger: its region that adjoins `region`
    dialogue: str | None = None
    side: int = 0  # for an actor: -1 to come from the left, 1 from the right
    probe: Callable[[WorldQueries], object] | None = None

    def approach_point(self, world: World, thing: Interactable) -> Point | None:
        """Where to walk before interacting with a thing, or None if that makes no difference."""
        if not self.side:
            return self.region.centre if self.region else None
        # The stand point beside an actor depends on where the player comes from, so try it out.
        queries = world.queries
        (x, y), original = queries.position_of(thing), queries.player.at
        world.set_position(queries.state.player, (x + self.side, y))
        beside = movement.stand_point(queries, thing)
        world.set_position(queries.state.player, original)
        return beside


class Simulator:
    def __init__(self, adventure: LoadedAdventure) -> None:
        self._world = World(adventure, transactional=False, cached_scenes=None)
        self.adventure, self.queries = adventure, self._world.queries
        self.scripts_run: set[Script] = set()
        self._world.events.subscribe(self._on_event)
        self.variables = Variables()
        self.scenes_seen = {self.queries.state.scene}  # for the report of what is never reached
        self.options_chosen: set[str] = set()
        self.significant_options: set[str] = set()  # once-only options that are not cosmetic
        self._story_tracer = StoryTracer(
            self.queries.state.story, self.queries.codec, self.variables
        )
        self.regions = cache(self._build_regions)
        self.variables.contexts.intern(self._current_context())

    def run(self, move: Move, trace: Trace) -> int | None:
        """Make a move from the trace's state, recording its reads and writes in the trace.

        Returns the number of the new context, or None if the move is impossible or redundant.
        """
        self.load_state(trace)
        queries, command = self.queries, move.command
        if move.probe:
            move.probe(queries)
            return None
        before = self._situation()
        if not self._prepare(move):
            return None
        anywhere = isinstance(command, ItemInteract | TimerExpired) and queries.scene.has_player
        areas = self._present_barriers() if anywhere else None
        if not isinstance(command, WalkTo):  # `_prepare` has already made the walk
            for action in self._world.run(command or Revalidate()):
                if isinstance(action, ChangeScene):
                    self.scenes_seen.add(queries.state.scene)
        self._story_tracer.record_writes(trace)
        # An item or a timer works from anywhere. The variants of such a move that start in a given
        # region are redundant, unless it changed the barriers, scene, player or dialogue.
        if (
            move.region
            and anywhere
            and before == self._situation()
            and areas == self._present_barriers()
        ):
            return None
        self._canonicalise_positions(self.variables.contexts[trace.state & CONTEXT_MASK].player)
        return self.variables.contexts.intern(self._current_context())

    def is_cosmetic(self, script: Script, state: int) -> bool:
        """Whether a script only shows things, using no variable and leaving the context as it is.

        A script is not told which command ran it, so the answer holds for every move of this
        context that runs it.
        """
        self.load_state(trace := Trace(self.variables, state))
        runner = ScriptRunner()
        try:
            actions = runner.run(script, Game(self.queries, runner, Counter()))
            only_shows = all(
                isinstance(each, Say | PlaySound | PlayAnimation | Wait) for each in actions
            )
        except Fault:
            return False
        untouched = not (trace.reads or trace.writes or trace.fields)
        return (
            only_shows
            and untouched
            and self._current_context() == self.variables.contexts[state & CONTEXT_MASK]
        )

    def region_graph(self) -> RegionGraph:
        """How the current scene's regions are connected in the loaded state."""
        return RegionGraph(self.regions(self.queries.scene), self._present_barriers())

    def _on_event(self, event: GameEvent) -> None:
        if isinstance(event, ScriptStarted):
            self.scripts_run.add(event.script)

    def _situation(self) -> tuple[str, str, bool]:
        state = self.queries.state
        return state.scene, state.player, bool(state.dialogues)

    def _prepare(self, move: Move) -> bool:
        """Check a move's preconditions, and put the player where it starts. False if impossible."""
        queries = self.queries
        match move.command:
            case None:
                significant = (
                    each
                    for each in queries.all_options()
                    if not each.once or each.key in self.significant_options
                )
                if any(map(queries.is_offered, significant)):
                    return False
                self._world.close_dialogue()
            case ChooseOption(key):
                option = next(each for each in queries.all_options() if each.key == key)
                if not queries.is_offered(option):
                    return False
                self.options_chosen.add(key)
            case ItemInteract(_, item, using):
                if not all(each in queries.player.inventory for each in (item, using or item)):
                    return False
            case Interact(_, name, using):
                if using is not None and not queries.can_use(using):
                    return False
                thing = queries.find_existing(name)
                return (
                    thing is not None
                    and self._go_to(move.approach_point(self._world, thing) or queries.player.at)
                    and self._go_to(movement.stand_point(queries, thing))
                )
            case EnterTrigger(name) if move.region and move.into:
                graph = self.region_graph()
                entered = graph.triggers(move.into) - graph.triggers(move.region)
                if not (
                    graph.is_free(move.into)
                    and min((each.name for each in entered), default=None) == name
                    and self._go_to(move.region.centre)
                ):
                    return False
                _, inside = move.region.crossings[move.into]
                self._world.set_position(queries.state.player, inside)
                return True
        return move.region is None or self._go_to(move.region.centre)

    def _go_to(self, point: Point) -> bool:
        """Move the player to a point, if they could walk there without entering a trigger."""
        queries = self.queries
        if queries.scene.has_player and point != queries.player.at:
            graph = self.region_graph()
            start, goal = graph.region_at(queries.player.at), graph.region_at(point)
            if start is None or goal not in graph.reachable_from(start):
                return False
            self._world.move_player(point)
        return True

    def _canonicalise_positions(self, last_player: str) -> None:
        """Snap the player and followers to regions' centres, so that equivalent states merge."""
        queries, state = self.queries, self.queries.state
        if state.player != last_player and (previous := state.bodies[last_player]).scene:
            regions = self.regions(self.adventure.scenes[previous.scene]).at(previous.at)
            if len(regions) == 1:
                self._world.set_position(last_player, regions[0].centre)
        if not queries.scene.has_player or state.dialogues:
            return
        graph = self.region_graph()
        if region := graph.region_at(queries.player.at):
            shared = graph.representative(region)
            for actor in (queries.player_actor, *movement.followers_of(queries)):
                if own := graph.region_at(queries.body(actor).at):
                    target = shared if graph.representative(own) is shared else own
                    self._world.set_position(actor.key, target.centre)

    def _present_barriers(self) -> list[Barrier]:
        story = self.queries.story
        return [each for each in self.regions(self.queries.scene).areas if each.when(story)]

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

    def load_state(self, trace: Trace) -> None:
        """Give the world a `State` that decodes the trace's integer lazily, and records access."""
        context, actors = self.variables.contexts[trace.state & CONTEXT_MASK], self.adventure.actors
        bodies = {}
        for key, scene, at, derived_at, carried in context.bodies:
            inventory: Any = TracedSet(trace, "has", key) if key in actors else list(carried)
            bodies[key] = BodyState(scene, at, Facing(), inventory, derived_at)
        picked_up: Any = TracedSet(trace, "picked up")
        used: Any = TracedSet(trace, "used")
        state = State(
            self._story_tracer.new_story(trace),
            context.scene,
            context.player,
            bodies,
            picked_up,
            list(context.dialogues),
            used,
            dict.fromkeys(context.timers, 1.0),
        )
        self._world.restore(state)

    def _current_context(self) -> StateContext:
        state, bodies = self.queries.state, self.adventure.bodies
        placements = (
            BodyPlacement(
                key,
                each.scene,
                each.at,
                each.post,
                () if isinstance(bodies[key], LoadedActor) else tuple(each.inventory),
            )
            for key, each in sorted(state.bodies.items())
        )
        return StateContext(
            state.scene,
            state.player,
            tuple(state.dialogues),
            tuple(sorted(state.timers)),
            tuple(placements),
            state.won,
        )
