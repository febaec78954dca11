"""Lists the moves that are worth trying in a context."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations, product
from typing import Any, NamedTuple

from ..model.loaded import (
    Body,
    Condition,
    Interactable,
    LoadedHotspot,
    LoadedItem,
    LoadedTrigger,
    ScriptKey,
)
from ..model.scripts import Script
from ..world import controls, verbs
from ..world.commands import (
    ChooseOption,
    Command,
    EnterTrigger,
    Interact,
    ItemInteract,
    NewGame,
    Press,
    TimerExpired,
    WalkTo,
)
from ..world.queries import WorldQueries
from .regions import Crossing, GroundRegion
from .variables import StateContext


class Probe(NamedTuple):
    """Evaluates one of the author's `when=` and similar functions, or those of one thing."""

    evaluate: Callable[[WorldQueries, Any], object]
    subject: object = None
    is_label: bool = False  # whether the text that it makes is only shown


class Move(NamedTuple):
    """A command, or one of two kinds of test that change no state.

    A `probe` looks for faults in the author's functions. A `gate` runs a script by itself. Most of
    a real game's commands only give a reply, so they are not tried until their gate has shown that
    their script can do more.
    """

    command: Command | None = None
    crossing: Crossing | None = None  # for a trigger
    probe: Probe | None = None
    gate: Script | None = None
    press: Press | None = None  # the one that a gate stands for


class Candidates:
    """Its lists depend on no variable, so they have moves that are impossible in some states."""

    def __init__(self, queries: WorldQueries) -> None:
        self._queries, self._adventure = queries, queries.adventure
        self._item_commands = cache(self._find_item_commands)

    def outside_play(self, context: StateContext) -> list[Move]:
        return [Move(NewGame())] if context.phase == "new game" else []

    def in_context(
        self,
        context: StateContext,
        bodies: Sequence[Body],
        regions: Sequence[GroundRegion],
        ignored_timers: Sequence[str],
        *,
        is_timed: bool,
    ) -> tuple[list[Move], dict[Script, list[Command]]]:
        """The moves, and the commands behind each gate. The world must be in this context.

        `bodies` are those that may be in the scene, besides its own props.
        """
        scene = self._queries.scene
        things: list[Interactable] = list(dict.fromkeys([*scene.hotspots, *scene.props, *bodies]))
        moves = [Move(probe=each) for each in self._probes(things)]
        if context.dialogues:
            options = self._adventure.dialogues.get(context.dialogues[-1], ())  # none on a screen
            return moves + [Move(ChooseOption(each.key)) for each in options], {}
        if context.is_lagging:  # the rest can be done after a plain walk, which ends the lag
            party = dict(context.party)
            things = [it for it in things if it.on_moving_plane or getattr(it, "key", "") in party]
        gated: dict[Script, list[Command]] = defaultdict(list)
        for command, script in self._interactions(things):
            if script:
                gated[script].append(command)
            else:
                moves.append(Move(command))
        for script, commands in self._item_commands(scene.is_title).items():
            gated[script] = gated[script] + commands if script in gated else commands
        moves += [Move(TimerExpired(each)) for each in (*context.timers, *ignored_timers)]
        if scene.triggers or len(context.party) > 1:
            moves += [Move(WalkTo(each.centre)) for each in regions]
        for region in () if context.is_lagging else regions:
            for into, border in region.borders.items():
                entered = into.areas - region.areas
                names = sorted(each.name for each in entered if isinstance(each, LoadedTrigger))
                # Against a timer, it matters where along its edge a trigger is entered.
                crossings = border.extremes if is_timed and names else [border.middle]
                moves += [Move(EnterTrigger(name), each) for name in names for each in crossings]
        return list(dict.fromkeys(moves)), gated

    def _interactions(self, things: list[Interactable]) -> Iterator[tuple[Command, Script | None]]:
        """Each command on a thing with its script, or with None if it has a built-in effect."""
        queries = self._queries
        things = [each for each in things if verbs.is_clickable(queries, each)]
        draggable = [each.name for each in things if each.is_draggable]
        named = {key.using for key in (*queries.scene.scripts, *self._adventure.scripts)}
        held = {verb: list(self._adventure.items) for verb in controls.joining_verbs(queries)}
        for verb in controls.dragging_verbs(queries):
            held[verb] = held.get(verb, []) + draggable
        for thing in things:
            name, is_exit = thing.name, isinstance(thing, LoadedHotspot) and thing.to
            for verb in controls.verbs_on_thing(queries, thing):
                if (verb == "use" and is_exit) or verbs.picks_up(queries, verb, thing):
                    yield Interact(verb, name), None
                elif script := verbs.find_script(queries, ScriptKey(verb, name)):
                    yield Interact(verb, name), script
            for verb, names in held.items():
                scripts: dict[str | None, Script | None] = {}  # None for any that none names
                for using in names:
                    if (key := using if using in named else None) not in scripts:
                        scripts[key] = verbs.find_script(queries, ScriptKey(verb, name, using))
                    if (script := scripts[key]) and (
                        using != name or using in self._adventure.items
                    ):
                        yield Interact(verb, name, using), script

    def _find_item_commands(self, is_title: bool) -> dict[Script, list[Command]]:
        """Each command on an item, or on a pair of items, by script.

        They hold in every scene but a main menu's, which has controls of its own.
        """
        found: dict[Script, list[Command]] = defaultdict(list)
        queries, items = self._queries, self._adventure.items

        def script_for(verb: str, item: str, using: str | None = None) -> Script | None:
            return verbs.find_script(queries, ScriptKey(verb, item, using), of_item=True)

        for item in items:
            for verb in controls.verbs_on_item(queries, item):
                if script := script_for(verb, item):
                    found[script].append(ItemInteract(verb, item))
        for verb, (one, other) in product(controls.joining_verbs(queries), combinations(items, 2)):
            if script := script_for(verb, one, other):
                found[script].append(ItemInteract(verb, one, other))
            if (reverse := script_for(verb, other, one)) and reverse is not script:
                found[reverse].append(ItemInteract(verb, other, one))
        return found

    def _probes(self, things: list[Interactable]) -> Iterator[Probe]:
        """One for each thing, so that each reads few variables."""
        scene, adventure = self._queries.scene, self._adventure
        yield from (Probe(_evaluate_thing, each) for each in things)
        labelled: list[Interactable | LoadedItem] = [*things, *adventure.items.values()]
        yield from (Probe(_evaluate_label, each, True) for each in labelled if callable(each.label))
        kinds = scene.planes, scene.insets, scene.obstacles, scene.triggers, scene.zones
        for kind in (*kinds, scene.vistas):
            yield from (Probe(_evaluate_condition, each.when) for each in kind)
        for actor in adventure.actors.values():
            if actor.derived_at:  # the world evaluates these in every scene
                yield Probe(_evaluate_condition, actor.derived_at)
        yield Probe(_evaluate_music)


def _evaluate_thing(queries: WorldQueries, thing: Interactable) -> bool:
    """Returns whether it exists."""
    if (exists := queries.exists(thing)) and isinstance(thing, Body):
        queries.body(thing)  # evaluates its `at=`
        if thing.pose:
            thing.pose(queries.story)
    return exists


def _evaluate_condition(queries: WorldQueries, when: Condition) -> None:
    when(queries.story)


def _evaluate_label(queries: WorldQueries, thing: Interactable | LoadedItem) -> None:
    if queries.has(thing.name) if isinstance(thing, LoadedItem) else queries.exists(thing):
        thing.label_in(queries.story)


def _evaluate_music(queries: WorldQueries, _: None) -> None:
    queries.music_and_ambience()
