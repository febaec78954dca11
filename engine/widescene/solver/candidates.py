"""The moves that are worth trying in a frame."""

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
from ..world import validation, verbs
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
from ..world.story import ReadOnlyStory
from .regions import Region
from .simulator import Move, Simulator
from .variables import StateContext


def candidates(lab: Simulator, frame: StateContext) -> Iterator[Move]:
    """The lab is in a state of this frame. Which of them can be made is found out later."""
    queries = lab.queries
    if frame.won:
        return
    if frame.dialogues:
        options = lab.adventure.dialogues[frame.dialogues[-1]]
        yield from (Move(ChooseOption(each.key)) for each in options)
        if any(each.once for each in options):
            yield Move(None, dialogue=frame.dialogues[-1])
        return
    patches = lab.patches(queries.scene).all if queries.scene.has_player else []
    for thing, act in _acts(queries, frame):
        yield from _approaches(thing, act, queries, patches)
    anywhere: list[Command] = [*_handles(queries), *map(TimerExpired, frame.timers)]
    yield from map(Move, anywhere)
    for patch in patches:
        if len(patches) > 1:
            yield from (Move(each, patch) for each in anywhere)
        if queries.scene.triggers:
            yield Move(WalkTo(patch.middle), patch)
        for into in patch.doors:
            entered = (each for each in into.areas - patch.areas if isinstance(each, LoadedTrigger))
            for name in sorted(each.name for each in entered):
                yield Move(EnterTrigger(name), patch, into)


def _acts(queries: WorldQueries, frame: StateContext) -> Iterator[tuple[Interactable, Interact]]:
    """On the things of the scene."""
    adventure = queries.adventure
    names = [*queries.scene.by_name, *(adventure.bodies[each.key].name for each in frame.bodies)]
    here = map(queries.find_declared, dict.fromkeys(names))
    things = [each for each in here if each and verbs.is_clickable(queries, each)]
    draggable = [each.name for each in things if isinstance(each, LoadedProp) and each.draggable]
    for thing in things:
        acts = [Interact(verbs.main_verb(queries, thing), thing.name), Interact("look", thing.name)]
        acts += [Interact("use", thing.name, each) for each in (*adventure.items, *draggable)]
        for act in acts:
            if verbs.find_script(queries, ScriptKey(act.verb, act.name, act.using)) or _is_built_in(
                act, thing
            ):
                yield thing, act


def _handles(queries: WorldQueries) -> Iterator[ItemInteract]:
    """On the items, alone and in pairs."""
    items = queries.adventure.items
    handles = [ItemInteract(verb, each) for each in items for verb in ("look", "use")]
    for one, other in combinations(items, 2):
        handles += [ItemInteract("use", one, other), ItemInteract("use", other, one)]
    for each in handles:
        defaults = each.verb == "look" or bool(each.using)
        if verbs.find_script(
            queries, ScriptKey(each.verb, each.item, each.using), of_item=True, defaults=defaults
        ):
            yield each


def probes(queries: WorldQueries) -> Iterator[Move]:
    """One for each thing on show, so that each reads little."""
    scene = queries.scene
    moved = (queries.adventure.bodies[key] for key in queries.state.bodies)
    for thing in dict.fromkeys([*scene.hotspots, *scene.props, *scene.actors, *moved]):
        yield Move(None, probe=partial(_derive, thing))
    kinds = scene.planes, scene.insets, scene.obstacles, scene.triggers, scene.zones, scene.vistas
    for kind in kinds:
        yield from (Move(None, probe=partial(_ask, each.when)) for each in kind)
    yield Move(None, probe=WorldQueries.music_and_ambience)


def _derive(thing: Interactable, queries: WorldQueries) -> None:
    if queries.exists(thing):
        validation.validate_appearance(queries, thing)
        if isinstance(thing, Body):
            queries.body(thing)  # asks its `at=`


def _ask(when: Callable[[ReadOnlyStory], bool], queries: WorldQueries) -> None:
    when(queries.story)


def _approaches(
    thing: Interactable, act: Interact, queries: WorldQueries, patches: list[Region]
) -> list[Move]:
    """More than one where the stand point depends on where the player comes from."""
    on_the_spot = queries.is_player(thing) or (thing.on_moving_plane and not thing.stand)
    from_either_side = isinstance(thing, LoadedActor) and not thing.stand
    if len(patches) < 2 or not (on_the_spot or from_either_side):
        return [Move(act)]
    sides = [] if on_the_spot else [Move(act, side=-1), Move(act, side=1)]
    return sides + [Move(act, each) for each in patches]


def _is_built_in(act: Interact, thing: Interactable) -> bool:
    """Whether it takes an exit or picks something up, which needs no script."""
    is_exit = isinstance(thing, LoadedHotspot) and thing.to
    is_pick_up = isinstance(thing, LoadedProp) and thing.item
    return (act.verb, act.using) == ("use", None) and bool(is_exit or is_pick_up)


def sole_script(move: Move, queries: WorldQueries) -> Script | None:
    """The script that is all that a move does, if there is one."""
    match move.command:
        case ItemInteract(verb, item, using):
            return verbs.find_script(queries, ScriptKey(verb, item, using), of_item=True)
        case Interact(verb, name, using) as act:
            thing = queries.find_declared(name)
            if thing and not _is_built_in(act, thing):
                return verbs.find_script(queries, ScriptKey(verb, name, using))
    return None
