"""Lists the moves that are worth trying in a context."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations

from ..model.loaded import (
    Body,
    Interactable,
    LoadedActor,
    LoadedHotspot,
    LoadedProp,
    LoadedTrigger,
    ScriptKey,
)
from ..model.scripts import Script
from ..world import verbs
from ..world.commands import (
    ChooseOption,
    Command,
    EnterTrigger,
    Interact,
    ItemInteract,
    TimerExpired,
    WalkTo,
)
from ..world.queries import WorldQueries
from ..world.state import ReadOnlyStory
from ..world.world import validate_appearance
from .regions import GroundRegion
from .simulator import Move, Simulator
from .variables import StateContext


def candidates(simulator: Simulator, context: StateContext) -> Iterator[Move]:
    """The moves of a context, in one of whose states the simulator must be.

    The list does not depend on any variable, so it includes moves that are impossible in some
    states. The simulator finds that out when it runs them.
    """
    queries = simulator.queries
    if context.won:
        return
    if context.dialogues:
        options = simulator.adventure.dialogues[context.dialogues[-1]]
        yield from (Move(ChooseOption(each.key)) for each in options)
        if any(each.once for each in options):
            yield Move(None, dialogue=context.dialogues[-1])
        return
    regions = simulator.regions(queries.scene).all if queries.scene.has_player else []
    for thing, command in _interactions(queries, context):
        yield from _approaches(thing, command, queries, regions)
    anywhere: list[Command] = [*_item_interactions(queries), *map(TimerExpired, context.timers)]
    yield from map(Move, anywhere)
    for region in regions:
        if len(regions) > 1:
            yield from (Move(each, region) for each in anywhere)
        if queries.scene.triggers:
            yield Move(WalkTo(region.centre), region)
        for into in region.crossings:
            entered = (
                each for each in into.areas - region.areas if isinstance(each, LoadedTrigger)
            )
            for name in sorted(each.name for each in entered):
                yield Move(EnterTrigger(name), region, into)


def _interactions(
    queries: WorldQueries, context: StateContext
) -> Iterator[tuple[Interactable, Interact]]:
    """Each command on a thing in the scene that has a script or a built-in effect."""
    adventure = queries.adventure
    names = [*queries.scene.by_name, *(adventure.bodies[each.key].name for each in context.bodies)]
    here = map(queries.find_declared, dict.fromkeys(names))
    things = [each for each in here if each and verbs.is_clickable(queries, each)]
    draggable = [each.name for each in things if isinstance(each, LoadedProp) and each.draggable]
    for thing in things:
        commands = [
            Interact(verbs.main_verb(queries, thing), thing.name),
            Interact("look", thing.name),
        ]
        commands += [Interact("use", thing.name, each) for each in (*adventure.items, *draggable)]
        for command in commands:
            key = ScriptKey(command.verb, command.name, command.using)
            if verbs.find_script(queries, key) or _is_built_in(command, thing):
                yield thing, command


def _item_interactions(queries: WorldQueries) -> Iterator[ItemInteract]:
    """Each command on an item, or on a pair of items, that has a script."""
    items = queries.adventure.items
    commands = [ItemInteract(verb, each) for each in items for verb in ("look", "use")]
    for one, other in combinations(items, 2):
        commands += [ItemInteract("use", one, other), ItemInteract("use", other, one)]
    for each in commands:
        defaults = each.verb == "look" or bool(each.using)
        key = ScriptKey(each.verb, each.item, each.using)
        if verbs.find_script(queries, key, of_item=True, defaults=defaults):
            yield each


def probes(queries: WorldQueries) -> Iterator[Move]:
    """Moves that only evaluate the author's `when=` and similar functions, to find faults.

    There is one for each thing, so that each reads few variables and its decision tree stays small.
    """
    scene = queries.scene
    moved = (queries.adventure.bodies[key] for key in queries.state.bodies)
    for thing in dict.fromkeys([*scene.hotspots, *scene.props, *scene.actors, *moved]):
        yield Move(None, probe=partial(_evaluate_thing, thing))
    kinds = scene.planes, scene.insets, scene.obstacles, scene.triggers, scene.zones, scene.vistas
    for kind in kinds:
        yield from (Move(None, probe=partial(_evaluate_condition, each.when)) for each in kind)
    yield Move(None, probe=WorldQueries.music_and_ambience)


def _evaluate_thing(thing: Interactable, queries: WorldQueries) -> None:
    if queries.exists(thing):
        validate_appearance(queries, thing)
        if isinstance(thing, Body):
            queries.body(thing)  # evaluates its `at=`


def _evaluate_condition(when: Callable[[ReadOnlyStory], bool], queries: WorldQueries) -> None:
    when(queries.story)


def _approaches(
    thing: Interactable, command: Interact, queries: WorldQueries, regions: list[GroundRegion]
) -> list[Move]:
    """The moves for one command: several if the stand point depends on where the player starts."""
    on_the_spot = queries.is_player(thing) or (thing.on_moving_plane and not thing.stand)
    from_either_side = isinstance(thing, LoadedActor) and not thing.stand
    if len(regions) < 2 or not (on_the_spot or from_either_side):
        return [Move(command)]
    sides = [] if on_the_spot else [Move(command, side=-1), Move(command, side=1)]
    return sides + [Move(command, each) for each in regions]


def _is_built_in(command: Interact, thing: Interactable) -> bool:
    """Whether it takes an exit or picks something up, which needs no script."""
    is_exit = isinstance(thing, LoadedHotspot) and thing.to
    is_pick_up = isinstance(thing, LoadedProp) and thing.item
    return (command.verb, command.using) == ("use", None) and bool(is_exit or is_pick_up)


def only_script(move: Move, queries: WorldQueries) -> Script | None:
    """The script that a move runs, if that is all that the move does."""
    match move.command:
        case ItemInteract(verb, item, using):
            return verbs.find_script(queries, ScriptKey(verb, item, using), of_item=True)
        case Interact(verb, name, using) as command:
            thing = queries.find_declared(name)
            if thing and not _is_built_in(command, thing):
                return verbs.find_script(queries, ScriptKey(verb, name, using))
    return None
