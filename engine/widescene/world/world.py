"""`World`: carries out commands."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import dist

from ..faults import Fault, blame, source_of
from ..model.art import Facing
from ..model.loaded import Cause, LoadedAdventure, LoadedHotspot, LoadedTrigger
from ..model.scripts import Script
from ..space import Point
from . import replies, walks
from .actions import Actions
from .commands import Act, Begin, Choose, Command, Handle, Ring, StepOut, WalkTo
from .cues import Take
from .facts import Facts
from .game import Game


class World:
    def __init__(self, adventure: LoadedAdventure) -> None:
        self.facts = Facts(adventure)

    def run(self, command: Command) -> Actions:
        """The actions of a command. The state moves on as each next one is asked for.

        A command that no longer applies, such as one for a thing that has gone, does nothing.
        """
        facts = self.facts
        match command:
            case Begin():
                yield from self._script(facts.scene.scripts.get(Cause("arrive", facts.scene.name)))
            case WalkTo(point):
                yield from self._enter((yield from walks.commanded_walk(facts, point)))
            case Act(verb, name, using):
                yield from self._act(Cause(verb, name, using))
            case Handle(verb, item, using):
                if facts.has(item) and (using is None or facts.has(using)):
                    cause = Cause(verb, item, using)
                    script = facts.script(cause, of_item=True)
                    yield from self._script(script or replies.stock_reply(cause))
            case Choose(key):
                yield from self._choose(key)
            case Ring(timer):
                if facts.state.timers.pop(timer, None) is not None:
                    yield from self._script(facts.script(Cause("timer", timer)))
            case StepOut():
                yield from walks.step_out(facts)

    def halt(self, at: Point, facing: Facing) -> None:
        """Note where a commanded walk was interrupted."""
        self.facts.player.at, self.facts.player.facing = at, facing

    def elapse(self, seconds: float) -> Ring | None:
        """Count the timers down. Returns the command for the first that has run out."""
        timers = self.facts.state.timers
        for name in timers:
            timers[name] -= seconds
        due = [(left, name) for name, left in timers.items() if left <= 1e-9]
        return Ring(min(due)[1]) if due else None

    def _act(self, cause: Cause) -> Actions:
        facts = self.facts
        thing = facts.things().get(cause.name)
        if thing is None or (cause.using and not facts.has(cause.using)):
            return
        stand = walks.stand_point(facts, thing)
        if trigger := (yield from walks.commanded_walk(facts, stand)):
            yield from self._enter(trigger)
            return
        if facts.scene.has_player and not thing.plane:
            walks.face(facts, facts.state.player, facts.place_of(thing))
        is_exit = isinstance(thing, LoadedHotspot) and thing.to is not None
        if dist(facts.player.at, stand) > walks.ARRIVED:
            script = replies.out_of_reach()
        elif is_exit and cause == Cause("use", thing.name):
            assert isinstance(thing, LoadedHotspot)
            script = facts.script(cause, defaults=False) or replies.travel(thing)
        else:
            script = facts.script(cause) or replies.stock_reply(cause)
        yield from self._script(script)

    def _enter(self, trigger: LoadedTrigger | None) -> Actions:
        if trigger:
            yield from self._script(self.facts.script(Cause("enter", trigger.name)))

    def _choose(self, key: str) -> Actions:
        state = self.facts.state
        option = next((each for each in self.facts.options() if each.key == key), None)
        if option is None:
            return
        dialogue = state.dialogues[-1]
        with self._all_or_nothing():
            if option.once:
                state.used_options.add(option.key)
            yield from self._play(replies.speak(option))
            yield from self._play(option.script)
            if option.ends and dialogue in state.dialogues:
                state.dialogues.remove(dialogue)
            yield from self._tidy_up()

    def _script(self, script: Script | None) -> Actions:
        with self._all_or_nothing():
            if script:
                yield from self._play(script)
            yield from self._tidy_up()

    def _play(self, script: Script) -> Actions:
        take = Take(between_cues=self._dodge)
        yield from take.play(script, Game(self.facts, take))
        with blame(source_of(script)):  # a list or dict changed in place has met no guard yet
            self.facts.codec.check_story(self.facts.state.story)

    def _dodge(self) -> Actions:
        # Only from under an obstacle: a script may put the player off the ground, to walk in.
        if self.facts.scene.ground.walkable(self.facts.player.at):
            yield from walks.step_out(self.facts)

    def _tidy_up(self) -> Actions:
        state = self.facts.state
        while state.dialogues and (state.won or not self.facts.options()):
            state.dialogues.pop()
        yield from walks.step_out(self.facts)

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        """After a fault, the state is as it was at the script's start."""
        snapshot = self.facts.codec.encode(self.facts.state)
        try:
            yield
        except Fault:
            self.facts.state = self.facts.codec.decode(snapshot)
            raise
