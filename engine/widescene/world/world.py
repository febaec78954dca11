"""`World`: carries out commands."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import dist

from ..assets.images import Facing
from ..faults import Fault, author_errors, source_of
from ..model.loaded import Body, Interactable, LoadedAdventure, LoadedHotspot, LoadedProp, ScriptKey
from ..model.scripts import Script, saying
from ..space import Point
from . import movement, verbs
from .actions import Actions, Walk
from .commands import (
    ChooseOption,
    Command,
    EnterTrigger,
    Interact,
    ItemInteract,
    NewGame,
    Revalidate,
    TimerExpired,
    WalkTo,
)
from .queries import WorldQueries
from .script.game import Game, VaryCounts
from .script.runner import ScriptRunner


class World:
    """The solver's subclass overrides `_play`, `_check` and `_all_or_nothing`."""

    def __init__(self, adventure: LoadedAdventure) -> None:
        self.queries = WorldQueries(adventure)
        self.turns: VaryCounts = Counter()
        self.rung: Counter[str] = Counter()  # how often each timer has run out; it is no fact
        self.checkpoint: tuple[bytes, Command] | None = None
        """While a script runs: the state at its start, and the command that plays it again."""
        self.witness: Callable[[Command], None] | None = None  # told as each script starts
        party = [
            each for each in movement.followers_of(self.queries) if each.at == adventure.player.at
        ]
        movement.arrive(self.queries, party, self.queries.player.at)

    def run(self, command: Command) -> Actions:
        """The actions of a command. The state moves on as each next one is asked for.

        A command that no longer applies, such as one for a thing that has gone, does nothing.
        """
        queries = self.queries
        match command:
            case NewGame():
                arrive = queries.scene.scripts.get(ScriptKey("arrive", queries.scene.name))
                yield from self._script(command, arrive)
            case WalkTo(point):
                if trigger := (yield from movement.commanded_walk(queries, point)):
                    yield from self.run(EnterTrigger(trigger.name))
            case EnterTrigger(name):
                yield from self._script(command, queries.script(ScriptKey("enter", name)))
            case Interact():
                yield from self._act(command)
            case ItemInteract(verb, item, using):
                if all(each in queries.player.inventory for each in (item, using or item)):
                    cause = ScriptKey(verb, item, using)
                    script = queries.script(cause, of_item=True)
                    yield from self._script(command, script or verbs.stock_reply(cause))
            case ChooseOption():
                yield from self._choose(command)
            case TimerExpired():
                yield from self._ring(command)
            case Revalidate():
                yield from self._script(command, None)

    def halt(self, at: Point, facing: Facing) -> None:
        """Note where the stage has stopped the player in mid-walk."""
        self.queries.player.at, self.queries.player.facing = at, facing
        movement.move_followers(self.queries, self.queries.player_actor)

    def elapse(self, seconds: float) -> TimerExpired | None:
        """Count the timers down. Returns the command for the first that has run out."""
        timers = self.queries.state.timers
        for name in timers:
            timers[name] -= seconds
        due = [(left, name) for name, left in timers.items() if left <= 1e-9]
        return TimerExpired(min(due)[1]) if due else None

    def _act(self, command: Interact) -> Actions:
        queries = self.queries
        thing = queries.find_existing(command.name)
        if thing is None or (command.using and not queries.at_hand(command.using)):
            return
        stand = movement.stand_point(queries, thing)
        if trigger := (yield from movement.commanded_walk(queries, stand)):
            yield from self.run(EnterTrigger(trigger.name))
            return
        place = None if thing.on_moving_plane else queries.place_of(thing)
        if queries.scene.has_player and place:
            movement.face(queries, queries.player_actor, place)
        arrived = dist(queries.player.at, stand) <= movement.ARRIVED
        cause = ScriptKey(command.verb, command.name, command.using)
        with self._all_or_nothing(command):
            if isinstance(thing, Body) and queries.scene.ambient and not queries.is_player(thing):
                at = queries.body(thing).at
                yield Walk(thing.key, (at, at))  # waits for one whom ambient life had led away
            script = self._answer(thing, cause) if arrived else verbs.out_of_reach()
            if script:
                yield from self._play(script, place)
            else:  # a pick-up needs none
                yield from self._tidy_up()

    def _answer(self, thing: Interactable, cause: ScriptKey) -> Script | None:
        queries = self.queries
        if cause == ScriptKey("use", thing.name):
            own = queries.script(cause, defaults=False)
            if isinstance(thing, LoadedHotspot) and thing.to is not None:
                return own or verbs.travel(thing)
            if isinstance(thing, LoadedProp) and thing.item:
                queries.state.picked_up.add(thing.key)
                if not queries.has(thing.item):
                    queries.player.inventory.append(thing.item)
                return own
        return queries.script(cause) or verbs.stock_reply(cause)

    def _choose(self, command: ChooseOption) -> Actions:
        state = self.queries.state
        option = {each.key: each for each in self.queries.open_dialogue()}.get(command.option)
        if option is None or not self.queries.offers(option):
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

    def _ring(self, command: TimerExpired) -> Actions:
        if command.timer in self.queries.state.timers:
            try:
                with self._all_or_nothing(command):
                    del self.queries.state.timers[command.timer]
                    self.rung[command.timer] += 1
                    if script := self.queries.script(ScriptKey("timer", command.timer)):
                        yield from self._play(script)
            except Fault:
                self.queries.state.timers.pop(command.timer, None)  # or it would ring for ever
                raise

    def _script(self, command: Command, script: Script | None) -> Actions:
        with self._all_or_nothing(command):
            yield from self._play(script) if script else self._tidy_up()

    def _play(self, script: Script, focus: Point | None = None, *, tidy: bool = True) -> Actions:
        take = ScriptRunner(self._keep_up, focus)
        yield from take.play(script, Game(self.queries, take, self.turns))
        self._check(script)
        if tidy:
            yield from self._tidy_up()

    def _keep_up(self) -> Actions:
        yield from movement.apply_derived_positions(self.queries)
        # Only from under an obstacle: a script may put the player off the ground, to walk in.
        if self.queries.ground().walkable(self.queries.player.at):
            yield from movement.step_out(self.queries)

    def _tidy_up(self) -> Actions:
        """What ends every command that may have changed a fact, with a script or without."""
        state = self.queries.state
        while state.dialogues and (state.won or not self._has_options_left()):
            state.dialogues.pop()
        yield from movement.apply_derived_positions(self.queries)
        yield from movement.step_out(self.queries)
        self._check(None)

    def _has_options_left(self) -> bool:
        # The likeliest are asked first, so that the answer rests on as few facts as it can.
        options = sorted(self.queries.open_dialogue(), key=lambda each: each.once)
        return any(map(self.queries.offers, options))

    def _check(self, script: Script | None) -> None:
        """Find a fault while it can still be undone: after a script, or when all is over."""
        if script is None:
            self.queries.validate_derived()
        else:  # a list or dict that was changed in place has met no guard yet
            with author_errors(source_of(script)):
                self.queries.codec.check_story(self.queries.state.story)

    @contextmanager
    def _all_or_nothing(self, command: Command) -> Iterator[None]:
        """After a fault, the state is as it was at the script's start."""
        snapshot = self.queries.codec.encode(self.queries.state)
        self.checkpoint = snapshot, command
        if self.witness:
            self.witness(command)
        try:
            yield
        except Fault:
            self.queries.state = self.queries.codec.decode(snapshot)
            raise
        finally:
            self.checkpoint = None
