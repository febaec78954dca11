"""`World`: carries out commands."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import dist

from ..faults import Fault, blame, source_of
from ..model.art import Facing
from ..model.loaded import (
    Body,
    Cause,
    LoadedAdventure,
    LoadedHotspot,
    LoadedProp,
    Target,
)
from ..model.scripts import Script, saying
from ..space import Point
from . import replies, walks
from .actions import Actions, Walk
from .commands import Act, Begin, Choose, Command, Enter, Handle, Ring, Settle, WalkTo
from .cues import Take
from .facts import Facts
from .flavour import Turns
from .game import Game


class World:
    """The solver's subclass overrides `_play`, `_check` and `_all_or_nothing`."""

    def __init__(self, adventure: LoadedAdventure) -> None:
        self.facts = Facts(adventure)
        self.turns: Turns = Counter()
        self.rung: Counter[str] = Counter()  # how often each timer has run out; it is no fact
        self.checkpoint: tuple[bytes, Command] | None = None
        """While a script runs: the state at its start, and the command that plays it again."""
        self.witness: Callable[[Command], None] | None = None  # told as each script starts
        party = [each for each in walks.party(self.facts) if each.at == adventure.player.at]
        walks.arrive(self.facts, party, self.facts.player.at)

    def run(self, command: Command) -> Actions:
        """The actions of a command. The state moves on as each next one is asked for.

        A command that no longer applies, such as one for a thing that has gone, does nothing.
        """
        facts = self.facts
        match command:
            case Begin():
                arrive = facts.scene.scripts.get(Cause("arrive", facts.scene.name))
                yield from self._script(command, arrive)
            case WalkTo(point):
                if trigger := (yield from walks.commanded_walk(facts, point)):
                    yield from self.run(Enter(trigger.name))
            case Enter(name):
                yield from self._script(command, facts.script(Cause("enter", name)))
            case Act():
                yield from self._act(command)
            case Handle(verb, item, using):
                if all(each in facts.player.inventory for each in (item, using or item)):
                    cause = Cause(verb, item, using)
                    script = facts.script(cause, of_item=True)
                    yield from self._script(command, script or replies.stock_reply(cause))
            case Choose():
                yield from self._choose(command)
            case Ring():
                yield from self._ring(command)
            case Settle():
                yield from self._script(command, None)

    def halt(self, at: Point, facing: Facing) -> None:
        """Note where the stage has stopped the player in mid-walk."""
        self.facts.player.at, self.facts.player.facing = at, facing
        walks.close_ranks(self.facts, self.facts.player_actor)

    def elapse(self, seconds: float) -> Ring | None:
        """Count the timers down. Returns the command for the first that has run out."""
        timers = self.facts.state.timers
        for name in timers:
            timers[name] -= seconds
        due = [(left, name) for name, left in timers.items() if left <= 1e-9]
        return Ring(min(due)[1]) if due else None

    def _act(self, command: Act) -> Actions:
        facts = self.facts
        thing = facts.thing(command.name)
        if thing is None or (command.using and not facts.at_hand(command.using)):
            return
        stand = walks.stand_point(facts, thing)
        if trigger := (yield from walks.commanded_walk(facts, stand)):
            yield from self.run(Enter(trigger.name))
            return
        place = None if thing.afloat else facts.place_of(thing)
        if facts.scene.has_player and place:
            walks.face(facts, facts.player_actor, place)
        arrived = dist(facts.player.at, stand) <= walks.ARRIVED
        cause = Cause(command.verb, command.name, command.using)
        with self._all_or_nothing(command):
            if isinstance(thing, Body) and facts.scene.ambient and not facts.is_player(thing):
                at = facts.body(thing).at
                yield Walk(thing.key, (at, at))  # waits for one whom ambient life had led away
            script = self._answer(thing, cause) if arrived else replies.out_of_reach()
            if script:
                yield from self._play(script, place)
            else:  # a pick-up needs none
                yield from self._tidy_up()

    def _answer(self, thing: Target, cause: Cause) -> Script | None:
        facts = self.facts
        if cause == Cause("use", thing.name):
            own = facts.script(cause, defaults=False)
            if isinstance(thing, LoadedHotspot) and thing.to is not None:
                return own or replies.travel(thing)
            if isinstance(thing, LoadedProp) and thing.item:
                facts.state.picked_up.add(thing.key)
                if not facts.has(thing.item):
                    facts.player.inventory.append(thing.item)
                return own
        return facts.script(cause) or replies.stock_reply(cause)

    def _choose(self, command: Choose) -> Actions:
        state = self.facts.state
        option = {each.key: each for each in self.facts.open_dialogue()}.get(command.option)
        if option is None or not self.facts.offers(option):
            return
        dialogue = state.dialogues[-1]
        with self._all_or_nothing(command):
            if option.once:
                state.used_options.add(option.key)
            yield from self._play(saying(option.text), tidy=False)
            yield from self._play(option.script, tidy=False)
            if option.ends and dialogue in state.dialogues:
                state.dialogues.remove(dialogue)
            yield from self._tidy_up()

    def _ring(self, command: Ring) -> Actions:
        if command.timer in self.facts.state.timers:
            try:
                with self._all_or_nothing(command):
                    del self.facts.state.timers[command.timer]
                    self.rung[command.timer] += 1
                    if script := self.facts.script(Cause("timer", command.timer)):
                        yield from self._play(script)
            except Fault:
                self.facts.state.timers.pop(command.timer, None)  # or it would ring for ever
                raise

    def _script(self, command: Command, script: Script | None) -> Actions:
        with self._all_or_nothing(command):
            yield from self._play(script) if script else self._tidy_up()

    def _play(self, script: Script, focus: Point | None = None, *, tidy: bool = True) -> Actions:
        take = Take(self._keep_up, focus)
        yield from take.play(script, Game(self.facts, take, self.turns))
        self._check(script)
        if tidy:
            yield from self._tidy_up()

    def _keep_up(self) -> Actions:
        yield from walks.take_up_posts(self.facts)
        # Only from under an obstacle: a script may put the player off the ground, to walk in.
        if self.facts.ground().walkable(self.facts.player.at):
            yield from walks.step_out(self.facts)

    def _tidy_up(self) -> Actions:
        """What ends every command that may have changed a fact, with a script or without."""
        state = self.facts.state
        while state.dialogues and (state.won or not self._has_options_left()):
            state.dialogues.pop()
        yield from walks.take_up_posts(self.facts)
        yield from walks.step_out(self.facts)
        self._check(None)

    def _has_options_left(self) -> bool:
        # The likeliest are asked first, so that the answer rests on as few facts as it can.
        options = sorted(self.facts.open_dialogue(), key=lambda each: each.once)
        return any(map(self.facts.offers, options))

    def _check(self, script: Script | None) -> None:
        """Find a fault while it can still be undone: after a script, or when all is over."""
        if script is None:
            self.facts.rehearse()
        else:  # a list or dict that was changed in place has met no guard yet
            with blame(source_of(script)):
                self.facts.codec.check_story(self.facts.state.story)

    @contextmanager
    def _all_or_nothing(self, command: Command) -> Iterator[None]:
        """After a fault, the state is as it was at the script's start."""
        snapshot = self.facts.codec.encode(self.facts.state)
        self.checkpoint = snapshot, command
        if self.witness:
            self.witness(command)
        try:
            yield
        except Fault:
            self.facts.state = self.facts.codec.decode(snapshot)
            raise
        finally:
            self.checkpoint = None
