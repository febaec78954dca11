"""`Simulator`: finds every outcome of a move from one state, by running it on a `TracedWorld`."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ..faults import Fault, source_of
from ..hidden_state import HiddenStateWatch
from ..model.loaded import Interactable, LoadedAdventure, ScriptKey
from ..model.scripts import ANY, Script
from ..visibility.script_code import code_of
from ..world import Game, verbs
from ..world.actions import Action, Place, Together, Walk
from ..world.commands import ChooseOption, Command, TimerExpired, WalkTo
from ..world.events import GameEvent, ScriptStarted
from ..world.script.runner import ScriptRunner
from .approach import Approach, Approacher
from .candidates import Move
from .forks import Cause, Draws, Fork, Forks, MustTrack, explore, merge
from .outcomes import Outcome, Timing
from .outside import guessed_random
from .positions import Positions, Start
from .speech import SpeechIndex
from .trace import Footprint, Trace, WriteAttempted
from .traced_world import TracedWorld
from .typed_text import TypedText, may_be_about_typed_text, typed_text_doubt
from .unknowns import Unknown
from .variables import InternTable, StateContext, Variable, Variables


class PathEffect(NamedTuple):
    """What one path does. The paths on either side of a guess must have equal ones."""

    context: StateContext
    writes: frozenset[tuple[Variable, Hashable]] = frozenset()  # to tracked variables
    timing: Timing | None = None


class Origin(NamedTuple):
    """The state that a move is made from, and the record of what its paths touch."""

    context: int
    state: int
    footprint: Footprint


class Simulator:
    def __init__(self, adventure: LoadedAdventure) -> None:
        self.variables, self._speech = Variables(), SpeechIndex()
        self.traced = TracedWorld(adventure, self.variables)
        self._world, self._queries = self.traced.world, self.traced.queries
        self._positions = Positions(self.traced)
        self.approacher = Approacher(self.traced, self._positions)
        self.contexts = InternTable(self.traced.new_game)
        self.faults: dict[str | None, Fault] = {}  # by the `detail` of their contexts
        self._watch = HiddenStateWatch(adventure)
        self._world.events.subscribe(self._on_event)
        # These three are about the move that is being simulated.
        self.script: Script | None = None  # the last to have started
        self._starts: dict[Start, None] = {}  # those that it must be tried from, if any
        self._timing: Timing | None = None  # that of the current path so far, if timers run

    def load(self, origin: Origin) -> Trace:
        trace = Trace(self.variables, self._speech, origin.state, origin.footprint)
        self.traced.load(self.contexts[origin.context], trace)
        return trace

    def outcomes(self, move: Move, origin: Origin) -> list[Outcome]:
        """The distinct ones, less any that changes nothing. It may raise `MustTrack`."""
        self._starts, self.script = {}, None
        with guessed_random(lambda: self.traced.trace, lambda: source_of(self.script)):
            plain = merge(self._paths(partial(self._run, move, Start()), origin))
            runs = {each: partial(self._run, move, each) for each in self._starts}
            results = {each: merge(self._paths(run, origin)) for each, run in runs.items()}
        if self.script:
            self._refuse_hidden_change(self.script)

        has_sides = any(each.side for each in results)  # they differ in the time that they take
        compared = (lambda found: found) if has_sides else _without_walks
        if all(compared(each) == compared(plain) for each in results.values()):
            results = {Start(): plain}
        ways: dict[PathEffect, tuple[Start, Draws]] = {}
        for start, found in results.items():
            for effect, draws in found:
                if change := self._as_change(effect, origin):
                    ways.setdefault(change, (start, draws))
        return [self._encode(effect, *way) for effect, way in ways.items()]

    def opens(self, gate: Move, origin: Origin, *, may_write: bool) -> bool:
        """Whether a gate's script may do more than show things.

        Without `may_write`, changing even an ignored variable counts as more.
        """
        script, value = gate.gate, gate.press.value if gate.press else None
        assert script

        def run(trace: Trace) -> PathEffect:
            trace.may_write, runner = may_write, ScriptRunner()
            key = gate.press and ScriptKey("press", gate.press.name)
            if own := key and verbs.find_script(self._queries, key):
                trace.footprint.met.add(own)
            game: Game[object] = Game(
                self._queries, runner, self._world.vary_counts, self.traced, value=value
            )
            actions = runner.run(script, game)
            if any(isinstance(each, Place) or any(_walkers(each)) for each in actions):
                raise WriteAttempted
            if self.traced.timers.started():
                raise WriteAttempted
            return PathEffect(self.traced.store(), _tracked_writes(trace))

        try:
            with guessed_random(lambda: self.traced.trace, lambda: None):
                changes = any(effect for _, effect in self._paths(run, origin))
        except (MustTrack, WriteAttempted):
            changes = True
        self._refuse_hidden_change(script)
        return changes

    def _refuse_hidden_change(self, script: Script) -> None:
        """Raise `MustTrack` if the script has changed something outside the `State`."""
        if name := self._watch.changed():
            cause = f"this script changes {name}, which no save holds; keep it in the story"
            raise MustTrack([Fault(cause, source_of(script))])

    def _on_event(self, event: GameEvent) -> None:
        if isinstance(event, ScriptStarted):
            self.script = event.script
            self.traced.trace.footprint.met.add(event.script)

    def _paths(
        self, run: Callable[[Trace], PathEffect | None], origin: Origin
    ) -> list[tuple[list[Fork], PathEffect | None]]:
        """The effect of each path, or None if it has none."""

        def on_path(forks: Forks) -> PathEffect | None:
            trace = self.load(origin)
            trace.forks, self._timing = forks, None
            try:
                effect = run(trace)
            except Exception as error:
                effect = self._effect_of_error(error, trace)
            if trace.given_up:
                raise trace.given_up
            return effect

        return [(forks, self._as_change(effect, origin)) for forks, effect in explore(on_path)]

    def _effect_of_error(self, error: Exception, trace: Trace) -> PathEffect:
        """If a guess or a stand-in may be the cause, the move is run again with true values."""
        if trace.forks.speech:
            self._speech.distrust(trace.forks.speech)
            raise MustTrack([])
        guessed = [cause for fork in trace.forks.passed for cause in fork.causes]
        unknowns = [each for each in trace.fields.values() if isinstance(each, Unknown)]
        unknowns = [each for each in unknowns if type(each) is not TypedText]
        if trace.typed is not None and may_be_about_typed_text(error):
            unknowns.append(trace.typed)
        causes: list[Cause] = [each for each in guessed if isinstance(each, Variable)]
        causes = causes or [cause for each in unknowns for cause in each.causes] or guessed
        if causes and not isinstance(error, MemoryError):
            for doubt in (each for each in causes if isinstance(each, Fault)):
                doubt.where = doubt.where or getattr(error, "where", None)
            raise MustTrack(causes, getattr(error, "where", None))
        if not isinstance(error, Fault):
            raise error
        error.where = error.where or source_of(self.script)
        self.faults.setdefault(str(error), error)
        return PathEffect(StateContext(phase="fault", detail=str(error)), timing=self._timing)

    def _run(self, move: Move, start: Start, trace: Trace) -> PathEffect | None:
        """None if the move is impossible, or only a probe."""
        queries = self._queries
        if move.probe:
            evaluate, subject, trace.only_shows = move.probe
            if evaluate(queries, subject) and isinstance(subject, Interactable):
                trace.footprint.met.add(("thing", (queries.state.scene, subject.name)))
            return None
        approach = self.approacher.approach(move, start, self._starts)
        if approach is None:
            return None
        if isinstance(move.command, ChooseOption):
            trace.footprint.met.add(("option", move.command.option))
        had_timers = bool(self.traced.timers.running())
        timing = self._timing_of(move, approach)
        self._timing = timing if had_timers else None
        followers = {key for key, _ in self.traced.party()[1:]}
        timing, place_matters = self._carry_out(move, timing)
        if place_matters and start == Start() and not any(each.side for each in self._starts):
            needs = self._positions.options_need() if self._queries.state.dialogues else []
            stays = bool(followers - dict(self.traced.party()).keys())
            is_exact = timing.fence is not None or "spot" in needs or had_timers
            self._starts.update(dict.fromkeys(approach.other_starts(is_exact, stays)))
        context = self.traced.store()
        if context.phase != "play":
            self.traced.screens.survey_at_end(queries)
        # An ignored timer matters if it sets the player back, as it may do before each arrival.
        is_timed = (
            had_timers
            or isinstance(move.command, TimerExpired)
            or bool(context.timers)
            or self._may_start_timer_next(context)
        )
        writes = frozenset() if context.phase == "lost" else _tracked_writes(trace)
        return PathEffect(context, writes, timing if is_timed else None)

    def _timing_of(self, move: Move, approach: Approach) -> Timing:
        region = self._positions.region() if approach.is_anywhere and approach.stops else None
        crossing, graph = move.crossing, region and self.traced.region_graph()
        is_together = not graph or all(
            graph.region_at(place.at) is region for _, place in self.traced.party()
        )
        return Timing(
            (*approach.stops, crossing.edge) if crossing else tuple(approach.stops),
            approach.reachable,
            crossing.into if crossing else region,
            crossing.region.borders[crossing.into].box if crossing else None,
            may_stay=approach.is_anywhere and is_together and not isinstance(move.command, WalkTo),
            is_exact=approach.is_exact,
        )

    def _carry_out(self, move: Move, timing: Timing) -> tuple[Timing, bool]:
        """Run the command. Returns its timing, and whether the party's exact places may matter."""
        queries, traced, positions = self._queries, self.traced, self._positions
        state, scene, player = queries.state, queries.scene, queries.player
        ground = traced.region_graph() if scene.has_player else None
        could_reach, party = positions.reachable(), dict(traced.party())
        was_in_dialogue, place = bool(state.dialogues), (player.scene, player.at)

        command: Command | None = move.command
        if move.crossing:  # a real walk, which stops at the trigger's edge
            command = WalkTo(move.crossing.edge)
        elif isinstance(command, WalkTo):  # that walk has been made
            command = None
        elif isinstance(command, ChooseOption) and queries.prompt:
            command = self._with_typed_text(command)
        place_matters, is_at_stand_point = False, bool(timing.stops and not timing.region)
        for action in traced.run(command) if command else ():
            if isinstance(action, Walk) and action.commanded:
                place = player.scene, action.route[-1]
            elif walkers := set(_walkers(action)):
                # Someone may be walking up to the player, or a barrier may come and go meanwhile.
                place_matters |= not (is_at_stand_point or walkers <= party.keys())
                place_matters |= (
                    bool(ground) and queries.scene is scene and traced.region_graph() is not ground
                )
        if state.is_over:
            return timing, False

        place_matters |= dict(traced.party()).keys() != party.keys()
        place_matters |= scene.has_player and not queries.scene.has_player
        if ground and queries.scene is scene and traced.region_graph() is not ground:
            timing, place_matters = timing._replace(fence=could_reach & positions.reachable()), True
        if was_in_dialogue and place_matters:
            positions.note_option_needs(scene.name, "region" if timing.fence is None else "spot")
        elif state.dialogues:
            place_matters |= bool(positions.options_need())
        if queries.player is not player or (player.scene, player.at) != place:
            was_snapped = queries.player is not player and positions.may_be_snapped(
                queries.player_actor
            )
            is_exact = timing.is_exact and not was_snapped
            timing = timing._replace(end=queries.player.at, may_stay=False, is_exact=is_exact)
        positions.snap(party, was_in_dialogue=was_in_dialogue)
        return timing._replace(started=traced.timers.started()), place_matters

    def _with_typed_text(self, command: ChooseOption) -> ChooseOption:
        """A prompt's `ANY` is given a stand-in, unless its script could tell that from text."""
        option = next(each for each in self._queries.all_options() if each.key == command.option)
        source = self._queries.adventure.source
        if option.text != ANY:
            return command
        codes = code_of([option.script])
        own = [it for it in codes if not source or source.parent in Path(it.co_filename).parents]
        if any("value" in it.co_names for it in own) and any(
            map(self._speech.code_may_notice_stand_ins, own)
        ):
            raise MustTrack([typed_text_doubt(source_of(option.script))])
        typed: Any = TypedText(self.traced.trace)
        return ChooseOption(command.option, typed)

    def _may_start_timer_next(self, context: StateContext) -> bool:
        """Whether the player stays put for a dialogue or a close-up, where a timer may start."""
        stays = context.phase == "play" and (
            context.dialogues or not self._queries.scene.has_player
        )
        return bool(stays) and self.traced.has_timers()

    def _as_change(self, effect: PathEffect | None, origin: Origin) -> PathEffect | None:
        """An effect less its writes of what was read to be there. None if nothing is left of it."""
        if effect is None:
            return None
        reads, timing = origin.footprint.reads, effect.timing
        writes = frozenset(
            (each, value)
            for each, value in effect.writes
            if each not in reads or value != each.value_in(origin.state)
        )
        gains_time = timing is not None and bool(timing.started or timing.end)
        if writes or gains_time or effect.context != self.contexts[origin.context]:
            return PathEffect(effect.context, writes, timing)
        return None

    def _encode(self, effect: PathEffect, start: Start, draws: Draws) -> Outcome:
        written = sum(each.mask for each, _ in effect.writes)
        values = sum(each.encode(value) for each, value in effect.writes)
        context = self.contexts.intern(effect.context)
        return Outcome(context, ~written, values, effect.timing, start, draws)


def _without_walks(found: list[tuple[PathEffect | None, Draws]]) -> list[object]:
    """What some paths do, apart from how the player comes to the command."""

    def after_script(timing: Timing | None) -> object:
        return timing and (timing.fence, timing.end, timing.started)

    return [
        (effect and (effect.context, effect.writes, after_script(effect.timing)), draws)
        for effect, draws in found
    ]


def _tracked_writes(trace: Trace) -> frozenset[tuple[Variable, Hashable]]:
    """Those to ignored variables go into the footprint."""
    for write in trace.writes.items():
        if not write[0].tracked:
            trace.footprint.writes[write] = None
    return frozenset(each for each in trace.writes.items() if each[0].tracked)


def _walkers(action: Action) -> Iterator[str]:
    """The keys of the bodies that a script's action walks somewhere."""
    if isinstance(action, Together):
        yield from (key for part in action.sequences for each in part for key in _walkers(each))
    elif isinstance(action, Walk) and len(set(action.route)) > 1:
        yield action.body
