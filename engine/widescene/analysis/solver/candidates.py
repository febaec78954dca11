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
    facts, adventure = lab.facts, lab.adventure
    if frame.won:
        return
    if frame.dialogues:
        options = adventure.dialogues[frame.dialogues[-1]]
        yield from (Move(Choose(each.key)) for each in options)
        yield from [Move(None, dialogue=frame.dialogues[-1])] * any(each.once for each in options)
        return
    scene, items = facts.scene, list(adventure.items)
    names = [*scene.by_name, *(adventure.bodies[each.key].name for each in frame.bodies)]
    things = [
        thing
        for name in dict.fromkeys(names)
        if (thing := facts.here(name)) and facts.clickable(thing)
    ]
    at_hand = items + [
        each.name for each in things if isinstance(each, LoadedProp) and each.draggable
    ]
    acts = [
        (thing, Act(verb, thing.name, using))
        for thing in things
        for verb, using in [
            (facts.main_verb(thing), None),
            ("look", None),
            *(("use", each) for each in at_hand),
        ]
        if facts.script(Cause(verb, thing.name, using))
        or ((verb, using) == ("use", None) and _needs_no_script(thing))
    ]
    handles = [Handle(verb, each) for each in items for verb in ("look", "use")]
    handles += [
        Handle("use", *pair)
        for one, other in combinations(items, 2)
        for pair in ((one, other), (other, one))
    ]
    anywhere: list[Command] = [
        *(
            each
            for each in handles
            if facts.script(
                Cause(each.verb, each.item, each.using),
                of_item=True,
                defaults=each.verb == "look" or bool(each.using),
            )
        ),
        *map(Ring, frame.timers),
    ]
    patches = lab.patches(scene).all if scene.has_player else []
    for thing, act in acts:
        yield from _approaches(thing, act, facts, patches)
    yield from map(Move, anywhere)
    for patch in patches:
        yield from (Move(each, patch) for each in anywhere if len(patches) > 1)
        yield from [Move(WalkTo(patch.middle), patch)] * bool(scene.triggers)
        for into in patch.doors:
            triggers = sorted(
                each.name for each in into.areas - patch.areas if isinstance(each, LoadedTrigger)
            )
            yield from (Move(Enter(each), patch, into) for each in triggers)


def probes(facts: Facts) -> Iterator[Move]:
    """One for each thing on show, so that each reads little."""
    scene = facts.scene
    moved = (facts.adventure.bodies[key] for key in facts.state.bodies)
    for thing in dict.fromkeys([*scene.hotspots, *scene.props, *scene.actors, *moved]):
        yield Move(None, probe=partial(_derive, thing))
    for kind in (
        scene.planes,
        scene.insets,
        scene.obstacles,
        scene.triggers,
        scene.zones,
        scene.vistas,
    ):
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
    if len(patches) < 2 or not (
        on_the_spot or (isinstance(thing, LoadedActor) and not thing.stand)
    ):
        return [Move(act)]
    sides = [] if on_the_spot else [Move(act, side=-1), Move(act, side=1)]
    return sides + [Move(act, each) for each in patches]


def _needs_no_script(thing: Target) -> bool:
    return bool(
        (isinstance(thing, LoadedHotspot) and thing.to)
        or (isinstance(thing, LoadedProp) and thing.item)
    )


def sole_script(move: Move, facts: Facts) -> Script | None:
    """The script that is all that a move does, if there is one."""
    match move.command:
        case Handle(verb, item, using):
            return facts.script(Cause(verb, item, using), of_item=True)
        case Act(verb, name, using) if thing := facts.here(name):
            if not ((verb, using) == ("use", None) and _needs_no_script(thing)):
                return facts.script(Cause(verb, name, using))
    return None
