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
from ..world.scene_index import SceneIndex
from ..world.script.runner import ScriptRunner
from ..world.state import BodyState, State
from .regions import Barrier, Region, RegionGraph, Regions
from .variables import CONTEXT_MASK, BodyKey, Members, StateContext, Stories, Trace, Variables


@dataclass(frozen=True)
class Move:
    """A command, and the patch to walk to first where that may matter.

    With no command, it uses up the options of a `dialogue` that has only flavour left, or is a
    `probe`, which asks something derived, to see whether that has a fault.
    """

    command: Command | None
    patch: Region | None = None
    into: Region | None = None  # for a trigger: its patch next to that one
    dialogue: str | None = None
    side: int = 0  # for an actor: -1 to come from the left, 1 from the right
    probe: Callable[[WorldQueries], object] | None = None

    def start(self, queries: WorldQueries, thing: Interactable) -> Point | None:
        """Where to walk before acting on a thing, if that decides where one stands."""
        if not self.side:
            return self.patch.middle if self.patch else None
        (x, y), was = queries.place_of(thing), queries.player.at
        queries.player.at = x + self.side, y
        beside = movement.stand_point(queries, thing)
        queries.player.at = was
        return beside


class Simulator:
    def __init__(self, adventure: LoadedAdventure) -> None:
        self._world = World(adventure, transactional=False)
        self.adventure, self.queries = adventure, self._world.queries
        self.played: set[Script] = set()
        self._world.events.subscribe(self._on_event)
        self.queries.scene_index = cache(SceneIndex)  # play caches a few, but here all are in use
        self.variables = Variables()
        self.scenes = {self.queries.state.scene}  # that have been shown
        self.chosen: set[str] = set()
        self.real_options: set[str] = set()  # once-only, and known to be more than flavour
        self._stories = Stories(self.queries.state.story, self.queries.codec, self.variables)
        self.patches = cache(self._patches)
        self.variables.frames.number(self._frame())

    def run(self, move: Move, trace: Trace) -> int | None:
        """Make a move from the trace's state. Gives the new frame, or None if it cannot be made."""
        self.enter(trace)
        queries, command = self.queries, move.command
        if move.probe:
            move.probe(queries)
            return None
        before = self._setting()
        if not self._get_ready(move):
            return None
        anywhere = isinstance(command, ItemInteract | TimerExpired) and queries.scene.has_player
        areas = self._present() if anywhere else None
        if not isinstance(command, WalkTo):  # getting ready was all of that
            for action in self._world.run(command or Revalidate()):
                if isinstance(action, ChangeScene):
                    self.scenes.add(queries.state.scene)
        self._stories.finish(trace)
        # Where the player stood matters only if the land, or who is on it, has changed.
        if move.patch and anywhere and before == self._setting() and areas == self._present():
            return None
        self._round_off(self.variables.frames[trace.state & CONTEXT_MASK].player)
        return self.variables.frames.number(self._frame())

    def is_idle_talk(self, script: Script, state: int) -> bool:
        """Whether a script reads no variable and only shows, and so never matters in this frame.

        A script is not told what set it off, so this holds for every move that runs it.
        """
        self.enter(trace := Trace(self.variables, state))
        take = ScriptRunner()
        try:
            actions = take.play(script, Game(self.queries, take, Counter()))
            shows = all(
                isinstance(each, Say | PlaySound | PlayAnimation | Wait) for each in actions
            )
        except Fault:
            return False
        untouched = not (trace.reads or trace.writes or trace.fields)
        return shows and untouched and self._frame() == self.variables.frames[state & CONTEXT_MASK]

    def lie(self) -> RegionGraph:
        return RegionGraph(self.patches(self.queries.scene), self._present())

    def _on_event(self, event: GameEvent) -> None:
        if isinstance(event, ScriptStarted):
            self.played.add(event.script)

    def _setting(self) -> tuple[str, str, bool]:
        state = self.queries.state
        return state.scene, state.player, bool(state.dialogues)

    def _get_ready(self, move: Move) -> bool:
        """Put the player where a move is made from. False if it cannot be made."""
        queries, state = self.queries, self.queries.state
        match move.command:
            case None:
                real = (
                    each
                    for each in queries.open_dialogue()
                    if not each.once or each.key in self.real_options
                )
                if any(map(queries.offers, real)):
                    return False
                state.dialogues.pop()
            case ChooseOption(key):
                option = next(each for each in queries.open_dialogue() if each.key == key)
                if not queries.offers(option):
                    return False
                self.chosen.add(key)
            case ItemInteract(_, item, using):
                if not all(each in queries.player.inventory for each in (item, using or item)):
                    return False
            case Interact(_, name, using):
                thing = (
                    queries.find_existing(name) if using is None or queries.at_hand(using) else None
                )
                return (
                    thing is not None
                    and self._go_to(move.start(queries, thing) or queries.player.at)
                    and self._go_to(movement.stand_point(queries, thing))
                )
            case EnterTrigger(name) if move.patch and move.into:
                lie = self.lie()
                new = {each.name for each in lie.triggers(move.into) - lie.triggers(move.patch)}
                if not (
                    lie.is_free(move.into)
                    and min(new, default=None) == name
                    and self._go_to(move.patch.middle)
                ):
                    return False
                queries.player.at = move.patch.doors[move.into][1]
                return True
        return move.patch is None or self._go_to(move.patch.middle)

    def _go_to(self, point: Point) -> bool:
        queries = self.queries
        if queries.scene.has_player and point != queries.player.at:
            lie = self.lie()
            start, goal = lie.under(queries.player.at), lie.under(point)
            if start is None or goal not in lie.within_reach(start):
                return False
            queries.player.at = point
            movement.move_followers(queries, self.adventure.actors[queries.state.player])
        return True

    def _round_off(self, last_player: str) -> None:
        """Forget where exactly people stand, as far as no later move could tell."""
        queries, state = self.queries, self.queries.state
        if state.player != last_player and (left := state.bodies[last_player]).scene:
            patches = self.patches(self.adventure.scenes[left.scene]).at(left.at)
            left.at = patches[0].middle if len(patches) == 1 else left.at
        if queries.scene.has_player and not state.dialogues:
            lie = self.lie()
            if under := lie.under(queries.player.at):
                home = lie.home(under)
                for each in (queries.player, *map(queries.body, movement.followers_of(queries))):
                    if own := lie.under(each.at):
                        each.at = home.middle if lie.home(own) is home else own.middle

    def _present(self) -> list[Barrier]:
        story = self.queries.story
        return [each for each in self.patches(self.queries.scene).areas if each.when(story)]

    def _patches(self, scene: LoadedScene) -> Regions:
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
        return Regions(scene, self.queries.scene_index(scene).ground(places))

    def enter(self, trace: Trace) -> None:
        frame, actors = self.variables.frames[trace.state & CONTEXT_MASK], self.adventure.actors
        bodies = {}
        for key, scene, at, post, carried in frame.bodies:
            inventory: Any = Members(trace, "has", key) if key in actors else list(carried)
            bodies[key] = BodyState(scene, at, Facing(), inventory, post)
        picked_up: Any = Members(trace, "picked up")
        used: Any = Members(trace, "used")
        self.queries.state = State(
            self._stories.traced(trace),
            frame.scene,
            frame.player,
            bodies,
            picked_up,
            list(frame.dialogues),
            used,
            dict.fromkeys(frame.timers, 1.0),
        )

    def _frame(self) -> StateContext:
        state, bodies = self.queries.state, self.adventure.bodies
        standing = (
            BodyKey(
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
            tuple(standing),
            state.won,
        )
