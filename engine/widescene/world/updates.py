"""Fits a save to the adventure as it is now, which may have been updated since."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from ..faults import Fault, blame, source_of
from ..model import values
from ..model.loaded import CLICK_VERBS, Body, Cause, LoadedAdventure
from ..space import Box, Point
from . import walks
from .commands import Act, Choose, Command, Enter, Handle, Ring, Settle, WalkTo
from .facts import Facts
from .renames import BODY_KEY, OPTION_KEY, Kind, Renames
from .saves import Save
from .state import AnyState, BodyState, CameraState


class Restored(NamedTuple):
    state: AnyState
    commands: list[Command]  # to run on it
    dropped_items: list[str]  # those that someone carried, and that the adventure no longer has


def restored(save: Save, adventure: LoadedAdventure, *, lenient: bool = False) -> Restored:
    """What is new takes its default, what is gone is dropped, and what is renamed follows.

    A story field that no longer fits its type is a fault, or if `lenient` takes its default.
    """
    facts, old, names = Facts(adventure), save.state, Renames(adventure.renamed, save)
    state = facts.state
    _restore_story(old.story, facts, names, lenient)
    state.scene = names.required(old.scene, "scene", adventure.scenes, "scene")
    state.player = names.required(old.player, BODY_KEY, adventure.actors, "player")
    for old_key, body in old.bodies.items():
        if key := names.now(old_key, BODY_KEY, adventure.bodies):
            state.bodies[key] = _restore_body(body, adventure.bodies[key], facts, names)
    walks.take_up_posts(facts)  # each `at=` has so far been asked about a new game's story
    if facts.scene.has_player and facts.player.scene != state.scene:
        facts.player.scene, facts.player.at = state.scene, facts.scene.spawn
    if facts.scene.has_player and not save.commands:
        facts.player.at = facts.ground().nearest(facts.player.at) or facts.player.at

    options = {each.key for options in adventure.dialogues.values() for each in options}
    state.picked_up = _picked_up(old.picked_up, adventure, names)
    state.dialogues = names.all_now(old.dialogues, "dialogue", adventure.dialogues)
    state.used_options = set(names.all_now(old.used_options, OPTION_KEY, options))
    for old_name, left in old.timers.items():
        # A default script may take one that has no script of its own.
        name = names.now(old_name, "timer", adventure.timers) or old_name
        if facts.script(Cause("timer", name)):
            state.timers[name] = left
    state.camera = _restore_camera(old.camera, facts, names)
    state.won = old.won
    facts.rehearse()
    commands = [_renamed(each, facts, names, options) for each in save.commands]
    commands = [*(each for each in commands if each != Settle()), Settle()]
    carried = dict.fromkeys(item for body in old.bodies.values() for item in body.inventory)
    dropped = [item for item in carried if not names.now(item, "item", adventure.items)]
    return Restored(state, commands, dropped)


def _restore_body(saved: BodyState, thing: Body, facts: Facts, names: Renames) -> BodyState:
    body = facts.body(thing)
    body.inventory = names.all_now(saved.inventory, "item", facts.adventure.items)
    body.facing = saved.facing
    scene = saved.scene and names.now(saved.scene, "scene", facts.adventure.scenes)
    unmoved = saved.at == saved.post and scene == thing.home and thing.key != facts.state.player
    if (scene or saved.scene is None) and not unmoved:
        body.scene, body.at, body.post = scene, _sane(saved.at), saved.post
    return body


def _picked_up(keys: Iterable[str], adventure: LoadedAdventure, names: Renames) -> set[str]:
    """One that an update has moved to another scene has still been picked up."""
    pick_ups = {key: prop for key, prop in adventure.props.items() if prop.item}
    by_name: dict[str, list[str]] = {}
    for key, prop in pick_ups.items():
        by_name.setdefault(prop.name, []).append(key)

    found = set()
    for old_key in keys:
        name = names.now(old_key.partition("/")[2], "body", by_name)
        if same := names.now(old_key, BODY_KEY, adventure.props):
            found.add(same)
        elif name and len(by_name[name]) == 1:
            found.add(by_name[name][0])
    return found.intersection(pick_ups)


def _restore_story(saved: dict[str, Any], facts: Facts, names: Renames, lenient: bool) -> None:
    types = facts.codec.field_types
    saved = {names.now(name, "field", types) or name: value for name, value in saved.items()}
    for name in types.keys() & saved.keys():
        saved[name] = names.value_now(saved[name], msgspec.inspect.type_info(types[name]))
    for migration in facts.adventure.migrations:
        with blame(source_of(migration)):
            migration(saved)
    for name in types.keys() & saved.keys():
        try:
            value = msgspec.convert(saved[name], types[name])
        except msgspec.ValidationError as error:
            if lenient:
                continue
            raise Fault(f"this save's story field {name!r} does not fit: {error}") from error
        object.__setattr__(facts.state.story, name, value)


def _restore_camera(saved: CameraState, facts: Facts, names: Renames) -> CameraState:
    """The camera is only for show, so what no longer fits is let go."""
    bodies = {each.name for each in facts.adventure.bodies.values()}
    target, rigid = saved.follow or (None, False)
    if isinstance(target, str):
        target = names.now(target, "body", bodies) or target
    name = saved.name and (names.now(saved.name, "camera", facts.scene.cameras) or saved.name)
    saved = replace(saved, name=name, follow=saved.follow and (target, rigid))
    try:
        if saved.name:
            values.one_of(saved.name, "camera", facts.scene.cameras)
        if saved.zoom is not None:
            values.zoom(saved.zoom)
        values.followed(target, bodies)
    except Fault:
        return CameraState()
    _sane((saved.rotation or 0, 0))
    if isinstance(target, tuple):
        _sane(target)
    if isinstance(saved.bounds, Box):
        for corner in saved.bounds.corners:
            _sane(corner)
    return saved


def _renamed(command: Command, facts: Facts, names: Renames, options: set[str]) -> Command:
    items = facts.adventure.items

    def now(name: Any, kind: Kind, known: Collection[str]) -> Any:
        return name and (names.now(name, kind, known) or name)

    match command:
        case Act(verb) | Handle(verb) if verb not in CLICK_VERBS:
            raise Fault(f"this save is damaged: there is no verb {verb!r}")
        case Act(_, name, using):
            things = facts.names()
            using = now(using, "item", [*items, *things])
            return replace(command, name=now(name, "body", things), using=using)
        case Handle(_, item, using):
            return replace(command, item=now(item, "item", items), using=now(using, "item", items))
        case Enter(trigger):
            return Enter(now(trigger, "trigger", [each.name for each in facts.scene.triggers]))
        case Choose(option):
            return Choose(now(option, OPTION_KEY, options))
        case Ring(timer):
            return Ring(now(timer, "timer", facts.adventure.timers))
        case WalkTo(point):
            return WalkTo(_sane(point))
    return command


def _sane(point: Point) -> Point:
    if max(map(abs, point)) > values.FARTHEST:
        raise Fault(f"this save is damaged: {point} is in no scene")
    return point
