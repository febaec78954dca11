"""Fits a save to the adventure as it is now, which may have been updated since."""

from collections.abc import Collection, Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from ..faults import Fault, blame, source_of
from ..model import values
from ..model.loaded import CLICK_VERBS, Body, Cause, LoadedAdventure
from ..space import Box, Point
from . import walks
from .commands import Act, Choose, Command, Enter, Handle, Ring, Settle, WalkTo
from .facts import Facts
from .saves import Save
from .state import AnyState, BodyState, CameraState


def restored(save: Save, adventure: LoadedAdventure) -> tuple[AnyState, list[Command]]:
    """What is new takes its default, what is gone is dropped, and what is renamed follows."""
    facts, old, names = Facts(adventure), save.state, _Names(adventure)
    state = facts.state
    _restore_story(old.story, facts, names)
    state.scene = names.required(old.scene, "scene", adventure.scenes)
    state.player = names.required(old.player, "player", adventure.actors)
    for old_key, body in old.bodies.items():
        if key := names.now(old_key, adventure.bodies):
            state.bodies[key] = _restore_body(body, adventure.bodies[key], facts, names)
    walks.take_up_posts(facts)  # each `at=` has so far been asked about a new game's story
    if facts.scene.has_player and facts.player.scene != state.scene:
        facts.player.scene, facts.player.at = state.scene, facts.scene.spawn
    if facts.scene.has_player and not save.commands:
        facts.player.at = facts.ground().nearest(facts.player.at) or facts.player.at

    options = {each.key for options in adventure.dialogues.values() for each in options}
    state.picked_up = _picked_up(old.picked_up, adventure, names)
    state.dialogues = names.all_now(old.dialogues, adventure.dialogues)
    state.used_options = set(names.all_now(old.used_options, options))
    for old_name, left in old.timers.items():
        name = names.now(old_name, adventure.timers) or old_name  # a default script may take it
        if facts.script(Cause("timer", name)):
            state.timers[name] = left
    state.camera = _restore_camera(old.camera, facts)
    state.won = old.won
    facts.rehearse()
    commands = [_renamed(each, facts, names, options) for each in save.commands]
    return state, [*(each for each in commands if each != Settle()), Settle()]


class _Names:
    def __init__(self, adventure: LoadedAdventure) -> None:
        self._renamed = adventure.renamed

    def now(self, name: str, known: Collection[str]) -> str | None:
        """What something is called today, or None if it is gone. Keys are renamed part by part."""
        parts = name.split("/", 2)
        for _ in range(len(self._renamed) + 1):  # it may have been renamed more than once
            if "/".join(parts) in known:
                return "/".join(parts)
            new = [self._renamed.get(each, each) for each in parts]
            singly = ([*parts[:i], each, *parts[i + 1 :]] for i, each in enumerate(new))
            parts = next((each for each in singly if "/".join(each) in known), new)
        return None

    def all_now(self, names: Iterable[str], known: Collection[str]) -> list[str]:
        return list(dict.fromkeys(each for name in names if (each := self.now(name, known))))

    def required(self, name: str, kind: str, known: Collection[str]) -> str:
        if found := self.now(name, known):
            return found
        raise Fault(f"this save's {kind}, {name!r}, is no longer in the adventure")


def _restore_body(saved: BodyState, thing: Body, facts: Facts, names: _Names) -> BodyState:
    body = facts.body(thing)
    body.inventory = names.all_now(saved.inventory, facts.adventure.items)
    body.facing = saved.facing
    scene = saved.scene and names.now(saved.scene, facts.adventure.scenes)
    unmoved = saved.at == saved.post and scene == thing.home and thing.key != facts.state.player
    if (scene or saved.scene is None) and not unmoved:
        body.scene, body.at, body.post = scene, _sane(saved.at), saved.post
    return body


def _picked_up(keys: Iterable[str], adventure: LoadedAdventure, names: _Names) -> set[str]:
    """One that an update has moved to another scene has still been picked up."""
    pick_ups = {key: prop for key, prop in adventure.props.items() if prop.item}
    by_name: dict[str, list[str]] = {}
    for key, prop in pick_ups.items():
        by_name.setdefault(prop.name, []).append(key)

    found = set()
    for old_key in keys:
        if same := names.now(old_key, adventure.props):
            found.add(same)
        elif (name := names.now(old_key.partition("/")[2], by_name)) and len(by_name[name]) == 1:
            found.add(by_name[name][0])
    return found.intersection(pick_ups)


def _restore_story(saved: dict[str, Any], facts: Facts, names: _Names) -> None:
    types = facts.codec.field_types
    saved = {names.now(name, types) or name: value for name, value in saved.items()}
    for migration in facts.adventure.migrations:
        with blame(source_of(migration)):
            migration(saved)
    for name in types.keys() & saved.keys():
        try:
            value = msgspec.convert(saved[name], types[name])
        except msgspec.ValidationError as error:
            raise Fault(f"this save's story field {name!r} does not fit: {error}") from error
        object.__setattr__(facts.state.story, name, value)


def _restore_camera(saved: CameraState, facts: Facts) -> CameraState:
    """The camera is only for show, so what no longer fits is let go."""
    target = saved.follow[0] if saved.follow else None
    try:
        if saved.name:
            values.one_of(saved.name, "camera", facts.scene.cameras)
        if saved.zoom is not None:
            values.zoom(saved.zoom)
        values.followed(target, {each.name for each in facts.adventure.bodies.values()})
    except Fault:
        return CameraState()
    _sane((saved.rotation or 0, 0))
    if isinstance(target, tuple):
        _sane(target)
    if isinstance(saved.bounds, Box):
        for corner in saved.bounds.corners:
            _sane(corner)
    return saved


def _renamed(command: Command, facts: Facts, names: _Names, options: set[str]) -> Command:
    items = facts.adventure.items

    def now(name: Any, known: Collection[str]) -> Any:
        return name and (names.now(name, known) or name)

    match command:
        case Act(verb) | Handle(verb) if verb not in CLICK_VERBS:
            raise Fault(f"this save is damaged: there is no verb {verb!r}")
        case Act(_, name, using):
            things = facts.names()
            return replace(command, name=now(name, things), using=now(using, [*items, *things]))
        case Handle(_, item, using):
            return replace(command, item=now(item, items), using=now(using, items))
        case Enter(trigger):
            return Enter(now(trigger, [each.name for each in facts.scene.triggers]))
        case Choose(option):
            return Choose(now(option, options))
        case Ring(timer):
            return Ring(now(timer, facts.adventure.timers))
        case WalkTo(point):
            return WalkTo(_sane(point))
    return command


def _sane(point: Point) -> Point:
    if max(map(abs, point)) > values.FARTHEST:
        raise Fault(f"this save is damaged: {point} is in no scene")
    return point
