"""`Simulator`: runs one move on the real world, with no stage."""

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
    """A command, and the patch to walk to first where that may matter.

    With no command, it uses up the options of a `dialogue` that has only flavour left, or is a
    `probe`, which asks something derived, to see whether that has a fault.
    """

    command: Command | None
    region: GroundRegion | None = None
    into: GroundRegion | None = None  # for a trigger: its patch next to that one
    dialogue: str | None = None
    side: int = 0  # for an actor: -1 to come from the left, 1 from the right
    probe: Callable[[WorldQueries], object] | None = None

    def approach_point(self, world: World, thing: Interactable) -> Point | None:
        """Where to walk before interacting with a thing, or None if that makes no difference."""
        if not self.side:
            return self.region.centre if self.region else None
        # The stand point beside an actor depends on where the player comes from, so try it out.
        queries = world.queries
        (x, y), original = queries.place_of(thing), queries.player.at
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
        self.scenes_seen = {self.queries.state.scene}  # that have been shown
        self.options_chosen: set[str] = set()
        self.significant_options: set[str] = set()  # once-only, and known to be more than flavour
        self._story_tracer = StoryTracer(
            self.queries.state.story, self.queries.codec, self.variables
        )
        self.regions = cache(self._build_regions)
        self.variables.contexts.intern(self._current_context())

    def run(self, move: Move, trace: Trace) -> int | None:
        """Make a move from the trace's state. Gives the new frame, or None if it cannot be made."""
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
        if not isinstance(command, WalkTo):  # getting ready was all of that
            for action in self._world.run(command or Revalidate()):
                if isinstance(action, ChangeScene):
                    self.scenes_seen.add(queries.state.scene)
        self._story_tracer.record_writes(trace)
        # Where the player stood matters only if the land, or who is on it, has changed.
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
        """Whether a script reads no variable and only shows, and so never matters in this frame.

        A script is not told what set it off, so this holds for every move that runs it.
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
        return RegionGraph(self.regions(self.queries.scene), self._present_barriers())

    def _on_event(self, event: GameEvent) -> None:
        if isinstance(event, ScriptStarted):
            self.scripts_run.add(event.script)

    def _situation(self) -> tuple[str, str, bool]:
        state = self.queries.state
        return state.scene, state.player, bool(state.dialogues)

    def _prepare(self, move: Move) -> bool:
        """Put the player where a move is made from. False if it cannot be made."""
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
                thing = (
                    queries.find_existing(name) if using is None or queries.at_hand(using) else None
                )
                return (
                    thing is not None
                    and self._go_to(move.approach_point(self._world, thing) or queries.player.at)
                    and self._go_to(movement.stand_point(queries, thing))
                )
            case EnterTrigger(name) if move.region and move.into:
                graph = self.region_graph()
                new = {
                    each.name for each in graph.triggers(move.into) - graph.triggers(move.region)
                }
                if not (
                    graph.is_free(move.into)
                    and min(new, default=None) == name
                    and self._go_to(move.region.centre)
                ):
                    return False
                _, inside = move.region.crossings[move.into]
                self._world.set_position(queries.state.player, inside)
                return True
        return move.region is None or self._go_to(move.region.centre)

    def _go_to(self, point: Point) -> bool:
        queries = self.queries
        if queries.scene.has_player and point != queries.player.at:
            graph = self.region_graph()
            start, goal = graph.region_at(queries.player.at), graph.region_at(point)
            if start is None or goal not in graph.reachable_from(start):
                return False
            self._world.move_player(point)
        return True

    def _canonicalise_positions(self, last_player: str) -> None:
        """Forget where exactly people stand, as far as no later move could tell."""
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
