"""The moves that are worth trying in a frame."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations

from ...model.loaded import (
    Body,
    Cause,
    LoadedActor,
    LoadedHotspot,
    LoadedProp,
    LoadedTrigger,
    Target,
)
from ...model.scripts import Script
from ...world.commands import Act, Choose, Command, Enter, Handle, Ring, WalkTo
from ...world.facts import Facts
from ...world.story import ReadOnlyStory
from .lab import Lab, Move
from .patches import Patch
from .variables import Frame


def candidates(lab: Lab, frame: Frame) -> Iterator[Move]:
    """The lab is in a state of this frame. Which of them can be made is found out later."""
    facts = lab.facts
    if frame.won:
        return
    if frame.dialogues:
        options = lab.adventure.dialogues[frame.dialogues[-1]]
        yield from (Move(Choose(each.key)) for each in options)
        if any(each.once for each in options):
            yield Move(None, dialogue=frame.dialogues[-1])
        return
    patches = lab.patches(facts.scene).all if facts.scene.has_player else []
    for thing, act in _acts(facts, frame):
        yield from _approaches(thing, act, facts, patches)
    anywhere: list[Command] = [*_handles(facts), *map(Ring, frame.timers)]
    yield from map(Move, anywhere)
    for patch in patches:
        if len(patches) > 1:
            yield from (Move(each, patch) for each in anywhere)
        if facts.scene.triggers:
            yield Move(WalkTo(patch.middle), patch)
        for into in patch.doors:
            entered = (each for each in into.areas - patch.areas if isinstance(each, LoadedTrigger))
            for name in sorted(each.name for each in entered):
                yield Move(Enter(name), patch, into)


def _acts(facts: Facts, frame: Frame) -> Iterator[tuple[Target, Act]]:
    """On the things of the scene."""
    adventure = facts.adventure
    names = [*facts.scene.by_name, *(adventure.bodies[each.key].name for each in frame.bodies)]
    here = map(facts.here, dict.fromkeys(names))
    things = [each for each in here if each and facts.clickable(each)]
    draggable = [each.name for each in things if isinstance(each, LoadedProp) and each.draggable]
    for thing in things:
        acts = [Act(facts.main_verb(thing), thing.name), Act("look", thing.name)]
        acts += [Act("use", thing.name, each) for each in (*adventure.items, *draggable)]
        for act in acts:
            if facts.script(Cause(act.verb, act.name, act.using)) or _is_built_in(act, thing):
                yield thing, act


def _handles(facts: Facts) -> Iterator[Handle]:
    """On the items, alone and in pairs."""
    items = facts.adventure.items
    handles = [Handle(verb, each) for each in items for verb in ("look", "use")]
    for one, other in combinations(items, 2):
        handles += [Handle("use", one, other), Handle("use", other, one)]
    for each in handles:
        defaults = each.verb == "look" or bool(each.using)
        if facts.script(Cause(each.verb, each.item, each.using), of_item=True, defaults=defaults):
            yield each


def probes(facts: Facts) -> Iterator[Move]:
    """One for each thing on show, so that each reads little."""
    scene = facts.scene
    moved = (facts.adventure.bodies[key] for key in facts.state.bodies)
    for thing in dict.fromkeys([*scene.hotspots, *scene.props, *scene.actors, *moved]):
        yield Move(None, probe=partial(_derive, thing))
    kinds = scene.planes, scene.insets, scene.obstacles, scene.triggers, scene.zones, scene.vistas
    for kind in kinds:
        yield from (Move(None, probe=partial(_ask, each.when)) for each in kind)
    yield Move(None, probe=Facts.tracks)


def _derive(thing: Target, facts: Facts) -> None:
    if facts.exists(thing):
        facts.rehearse_look(thing)
        if isinstance(thing, Body):
            facts.body(thing)  # asks its `at=`


def _ask(when: Callable[[ReadOnlyStory], bool], facts: Facts) -> None:
    when(facts.story)


def _approaches(thing: Target, act: Act, facts: Facts, patches: list[Patch]) -> list[Move]:
    """More than one where the stand point depends on where the player comes from."""
    on_the_spot = facts.is_player(thing) or (thing.afloat and not thing.stand)
    from_either_side = isinstance(thing, LoadedActor) and not thing.stand
    if len(patches) < 2 or not (on_the_spot or from_either_side):
        return [Move(act)]
    sides = [] if on_the_spot else [Move(act, side=-1), Move(act, side=1)]
    return sides + [Move(act, each) for each in patches]


def _is_built_in(act: Act, thing: Target) -> bool:
    """Whether it takes an exit or picks something up, which needs no script."""
    is_exit = isinstance(thing, LoadedHotspot) and thing.to
    is_pick_up = isinstance(thing, LoadedProp) and thing.item
    return (act.verb, act.using) == ("use", None) and bool(is_exit or is_pick_up)


def sole_script(move: Move, facts: Facts) -> Script | None:
    """The script that is all that a move does, if there is one."""
    match move.command:
        case Handle(verb, item, using):
            return facts.script(Cause(verb, item, using), of_item=True)
        case Act(verb, name, using) as act:
            thing = facts.here(name)
            if thing and not _is_built_in(act, thing):
                return facts.script(Cause(verb, name, using))
    return None
