"""Migrates a save to the current version of the adventure, following its `renamed=` names."""

from collections.abc import Collection, Iterable, Mapping
from itertools import product
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect as schema
from msgspec.structs import replace

from ..assets.fonts import NOT_TEXT
from ..faults import Fault, author_errors, source_of
from ..model import validate
from ..model.loaded import Body, LoadedAdventure, ScriptKey
from ..model.strings import MAX_TYPED
from ..space import Box, Point
from ..world import movement, screens, verbs
from ..world.actions import Say
from ..world.commands import (
    ChooseOption,
    Command,
    EnterTrigger,
    HideScreen,
    Interact,
    ItemInteract,
    Press,
    Revalidate,
    ShowScreen,
    TimerExpired,
    WalkTo,
)
from ..world.queries import WorldQueries, initial_state
from ..world.state import AnyState, BodyState, CameraState
from ..world.world import validate_derived
from .format import Save, SavedState
from .retry_points import RetryPoints

# Some keys in the `State` are names joined by "/". These give the kind of each name, by the number
# of parts in the key.
BODY_KEY = {1: ("body",), 2: ("scene", "body")}
OPTION_KEY = {3: ("dialogue", "number", "option")}

Kind = str | Mapping[int, tuple[str, ...]]


class Renames:
    """Applies only the renames that were declared after the save was made.

    An old name may since have been reused for something new, so applying every rename would be
    wrong. A save therefore records the renames that were declared at the time, and the names that
    existed.
    """

    def __init__(self, renamed: Mapping[str, str], save: Save) -> None:
        self._renamed = renamed
        self._existed = {kind: set(names) for kind, names in save.names.items()}
        self._existed["field"] = set(save.state.story)
        earlier = self._infer_saved_renames() if save.renamed is None else save.renamed
        self._since_save = {
            old
            for old, new in renamed.items()
            if old not in earlier or new not in self._chain(earlier[old])
        }

    def current_name(self, name: str, kind: Kind, known: Collection[str]) -> str | None:
        """The current name among `known`, or None if it is gone. Keys are mapped part by part."""
        if isinstance(kind, str):
            return next((each for each in self._candidates(name, kind) if each in known), None)
        parts = name.split("/", max(kind) - 1)
        choices = map(self._candidates, parts, kind.get(len(parts), ()))
        return next((key for key in map("/".join, product(*choices)) if key in known), None)

    def current_names(self, names: Iterable[str], kind: Kind, known: Collection[str]) -> list[str]:
        """The current names, without duplicates or those that are gone."""
        found = (self.current_name(name, kind, known) for name in names)
        return list(dict.fromkeys(filter(None, found)))

    def required(self, name: str, kind: Kind, known: Collection[str], role: str) -> str:
        """The current name, or a `Fault` if it is gone. `role` is for the message."""
        if found := self.current_name(name, kind, known):
            return found
        raise Fault(f"this save's {role}, {name!r}, is no longer in the adventure")

    def current_value(self, value: Any, of_type: schema.Type) -> Any:
        """A story field's value, with the values of its enums and literals renamed."""
        match value, of_type:
            case str(), _ if known := _allowed_strings(of_type):
                return self.current_name(value, "value", known) or value
            case _, schema.UnionType(types=members):
                for member in members:  # at most one of them is a list, and one a dict
                    value = self.current_value(value, member)
            case list(), schema.CollectionType(item_type=item):
                return [self.current_value(each, item) for each in value]
            case list(), schema.TupleType(item_types=items) if len(value) == len(items):
                return list(map(self.current_value, value, items))
            case dict(), schema.DictType(value_type=item):
                return {key: self.current_value(each, item) for key, each in value.items()}
        return value

    def _candidates(self, name: str, kind: str) -> list[str]:
        """What a saved name may be called now, the likeliest first."""
        chain, existed, step = self._chain(name), self._existed.get(kind, ()), 0
        if name in self._since_save and not self._is_meant_for_another_kind(name, kind):
            step = 1
            # Follow the chain past names that did not exist at the time of saving: their renames
            # must have come later still.
            while step + 1 < len(chain) and chain[step] not in existed:
                step += 1
        return chain[step:] + chain[:step][::-1]

    def _is_meant_for_another_kind(self, name: str, kind: str) -> bool:
        """Whether a rename is for a different kind of thing that has the same name.

        For example, an item is renamed from "a" to "b", while props "a" and "b" both existed
        already. The prop "a" must keep its name.
        """
        new = self._renamed[name]
        is_taken = new in self._existed.get(kind, ()) and new not in self._since_save
        return is_taken and any(name in each for key, each in self._existed.items() if key != kind)

    def _chain(self, name: str) -> list[str]:
        """A name, and each that it has been renamed to in turn."""
        chain = [name]
        while (name := self._renamed.get(name, name)) not in chain:
            chain.append(name)
        return chain

    def _infer_saved_renames(self) -> Mapping[str, str]:
        """Guess which renames had been declared when a save in format 1 was made.

        That format did not record them, but a save that contains a new name was made after that
        rename.
        """
        last = {old: new for old, new in self._renamed.items() if new not in self._renamed}
        groups = self._existed.values()
        if any({old, new} <= names for old, new in last.items() for names in groups):
            return self._renamed  # an old name was already in use again
        return {old: new for old, new in last.items() if any(new in names for names in groups)}


def _allowed_strings(of_type: schema.Type) -> set[str]:
    """The strings that an enum or a literal allows."""
    match of_type:
        case schema.EnumType(cls=enum):
            return {each.value for each in enum if isinstance(each.value, str)}
        case schema.LiteralType(values=values):
            return {each for each in values if isinstance(each, str)}
    return set()


class MigratedSave(NamedTuple):
    state: AnyState
    commands: list[Command]  # to run once the state is restored
    dropped_items: list[str]  # those that someone carried, and that the adventure no longer has
    retry: RetryPoints[bytes]


def migrate_save(save: Save, adventure: LoadedAdventure, *, lenient: bool = False) -> MigratedSave:
    """Build a new `State` from a save, for `World.restore`.

    What is new in the adventure takes its default, what has been removed is dropped, and what has
    been renamed is mapped to its new name. A story field that no longer fits its type is a fault,
    or takes its default if `lenient`.
    """
    renames = Renames(adventure.renamed, save)
    queries = _migrate_state(save, adventure, renames, lenient)
    options = _option_keys(adventure)
    commands = [_migrate_command(each, queries, renames, options) for each in save.commands]
    commands = [*(each for each in commands if each != Revalidate()), Revalidate()]
    carried = dict.fromkeys(item for body in save.state.bodies.values() for item in body.inventory)
    dropped = [item for item in carried if not renames.current_name(item, "item", adventure.items)]
    retry = _migrate_retry(save, adventure, renames, lenient)
    return MigratedSave(queries.state, commands, dropped, retry)


def _migrate_retry(
    save: Save, adventure: LoadedAdventure, renames: Renames, lenient: bool
) -> RetryPoints[bytes]:
    """A point that no longer fits is dropped, unless the game is lost and has no other."""
    snapshots, failure = {}, Fault("this save is damaged: it is lost, and has no retry point")
    for number, point in save.retry.points.items():
        try:
            earlier = replace(save, state=point.state, commands=[])
            queries = _migrate_state(earlier, adventure, renames, lenient)
        except Fault as fault:
            failure = fault
        else:
            if not queries.state.is_over:
                snapshots[number] = queries.codec.encode(queries.state)

    def renamed(timers: Mapping[str, int]) -> dict[str, int]:
        return {_timer_name(name, adventure, renames): each for name, each in timers.items()}

    retry = save.retry.with_states(snapshots)
    if save.state.lost and retry.command is None:
        raise failure
    points = {n: replace(each, timers=renamed(each.timers)) for n, each in retry.points.items()}
    return RetryPoints(retry.command, renamed(retry.timers), points)


def _migrate_state(
    save: Save, adventure: LoadedAdventure, renames: Renames, lenient: bool
) -> WorldQueries:
    state, old = initial_state(adventure), save.state
    queries = WorldQueries(adventure, state)  # reads the new state while it is being built
    for name, value in _migrate_story(old.story, queries, renames, lenient).items():
        object.__setattr__(state.story, name, value)  # the story may be frozen
    state.scene = renames.required(old.scene, "scene", adventure.scenes, "scene")
    state.player = renames.required(old.player, BODY_KEY, adventure.actors, "player")
    for old_key, body in old.bodies.items():
        if key := renames.current_name(old_key, BODY_KEY, adventure.bodies):
            state.bodies[key] = _migrate_body(body, adventure.bodies[key], queries, renames)
    # So far, each `at=` function has been evaluated only for a new game's story.
    movement.apply_derived_positions(queries)
    player, scene = state.bodies[state.player], queries.scene
    if scene.has_player and player.scene != state.scene:
        player.scene, player.at = state.scene, scene.spawn
    if scene.has_player and not save.commands:
        player.at = queries.ground().nearest(player.at) or player.at

    options = _option_keys(adventure)
    state.picked_up = _migrate_picked_up(old.picked_up, adventure, renames)
    modal = [name for name, each in adventure.screens.items() if each.modal]
    modeless = [name for name in adventure.screens if name not in modal]
    state.dialogues = renames.current_names(
        old.dialogues, "dialogue", [*adventure.dialogues, *modal]
    )
    for old_name, shown in old.screens.items():
        if screen := renames.current_name(old_name, "dialogue", modeless):
            screens.set_shown(queries, adventure.screens[screen], shown)
    state.used_options = set(renames.current_names(old.used_options, OPTION_KEY, options))
    for old_name, left in old.timers.items():
        name = _timer_name(old_name, adventure, renames)
        if verbs.find_script(queries, ScriptKey("timer", name)):
            state.timers[name] = left
    state.camera = _migrate_camera(old.camera, queries, renames)
    state.seed = old.seed
    _migrate_ending(old, state)
    validate_derived(queries)
    return queries


def _option_keys(adventure: LoadedAdventure) -> set[str]:
    return {each.key for options in adventure.dialogues.values() for each in options}


def _timer_name(name: str, adventure: LoadedAdventure, renames: Renames) -> str:
    """An unknown name is kept, since a script for `ANY` timer may handle it."""
    return renames.current_name(name, "timer", adventure.timers) or name


def _migrate_ending(old: SavedState, state: AnyState) -> None:
    if old.won and old.lost:
        raise Fault("this save is damaged: it is both won and lost")
    state.won, state.ending = old.won, old.ending
    if old.lost:
        Say.of(None, old.lost.text, dict(old.lost.fills))  # which checks that it can be shown
        state.lost = old.lost


def _migrate_body(
    saved: BodyState, thing: Body, queries: WorldQueries, renames: Renames
) -> BodyState:
    """The saved position is kept only if the body had moved, and its scene still exists."""
    inventory = renames.current_names(saved.inventory, "item", queries.adventure.items)
    body = replace(queries.body(thing), inventory=inventory, facing=saved.facing)
    scene = saved.scene and renames.current_name(saved.scene, "scene", queries.adventure.scenes)
    unmoved = saved.at == saved.post and scene == thing.home and thing.key != queries.state.player
    if (scene or saved.scene is None) and not unmoved:
        body.scene, body.at, body.post = scene, _checked_point(saved.at), saved.post
    return body


def _migrate_picked_up(
    keys: Iterable[str], adventure: LoadedAdventure, renames: Renames
) -> set[str]:
    """The current keys of the props that were picked up.

    A prop that an update has moved to another scene is matched by its name, if that is unique.
    """
    pick_ups = {key: prop for key, prop in adventure.props.items() if prop.item}
    by_name: dict[str, list[str]] = {}
    for key, prop in pick_ups.items():
        by_name.setdefault(prop.name, []).append(key)

    found = set()
    for old_key in keys:
        name = renames.current_name(old_key.partition("/")[2], "body", by_name)
        if same := renames.current_name(old_key, BODY_KEY, adventure.props):
            found.add(same)
        elif name and len(by_name[name]) == 1:
            found.add(by_name[name][0])
    return found.intersection(pick_ups)


def _migrate_story(
    saved: dict[str, Any], queries: WorldQueries, renames: Renames, lenient: bool
) -> dict[str, Any]:
    """The values of the saved story fields, after renames and the author's migrations."""
    types = queries.codec.field_types
    saved = {
        renames.current_name(name, "field", types) or name: value for name, value in saved.items()
    }
    for name in types.keys() & saved.keys():
        saved[name] = renames.current_value(saved[name], msgspec.inspect.type_info(types[name]))
    for migration in queries.adventure.migrations:
        with author_errors(source_of(migration)):
            migration(saved)
    fields = {}
    for name in types.keys() & saved.keys():
        try:
            fields[name] = msgspec.convert(saved[name], types[name])
        except msgspec.ValidationError as error:
            if not lenient:
                raise Fault(f"this save's story field {name!r} does not fit: {error}") from error
    return fields


def _migrate_camera(saved: CameraState, queries: WorldQueries, renames: Renames) -> CameraState:
    """The camera does not affect play, so settings that no longer fit are reset."""
    bodies = {each.name for each in queries.adventure.bodies.values()}
    target, rigid = saved.follow or (None, False)
    if isinstance(target, str):
        target = renames.current_name(target, "body", bodies) or target
    name = saved.name and (
        renames.current_name(saved.name, "camera", queries.scene.cameras) or saved.name
    )
    saved = replace(saved, name=name, follow=saved.follow and (target, rigid))
    try:
        if saved.name:
            validate.one_of(saved.name, "camera", queries.scene.cameras)
        if saved.zoom is not None:
            validate.zoom(saved.zoom)
        validate.followed(target, bodies)
    except Fault:
        return CameraState()
    _checked_point((saved.rotation or 0, 0))
    if isinstance(target, tuple):
        _checked_point(target)
    if isinstance(saved.bounds, Box):
        for corner in saved.bounds.corners:
            _checked_point(corner)
    return saved


def _migrate_command(
    command: Command, queries: WorldQueries, renames: Renames, options: set[str]
) -> Command:
    items = queries.adventure.items

    def current(name: Any, kind: Kind, known: Collection[str]) -> Any:
        return name and (renames.current_name(name, kind, known) or name)

    match command:
        case Interact(verb) | ItemInteract(verb) if verb not in queries.adventure.declared_verbs:
            if not verb.isidentifier():
                raise Fault(f"this save is damaged: there is no verb {verb!r}")
            return Revalidate()  # an update has removed the verb
        case Interact(_, name, using):
            things = queries.existing_names()
            using = current(using, "item", [*items, *things])
            return replace(command, name=current(name, "body", things), using=using)
        case ItemInteract(_, item, using):
            return replace(
                command, item=current(item, "item", items), using=current(using, "item", items)
            )
        case EnterTrigger(trigger):
            triggers = [each.name for each in queries.scene.triggers]
            return EnterTrigger(current(trigger, "trigger", triggers))
        case ChooseOption(option):
            typed = NOT_TEXT.sub("", command.typed)[:MAX_TYPED]
            return ChooseOption(current(option, OPTION_KEY, options), typed)
        case ShowScreen(screen) | HideScreen(screen) | Press(screen):
            return replace(command, screen=current(screen, "dialogue", queries.adventure.screens))
        case TimerExpired(timer):
            return TimerExpired(current(timer, "timer", queries.adventure.timers))
        case WalkTo(point):
            return WalkTo(_checked_point(point))
    return command


def _checked_point(point: Point) -> Point:
    """Reject coordinates that are too large to have come from a real game."""
    if max(map(abs, point)) > validate.MAX_COORDINATE:
        raise Fault(f"this save is damaged: {point} is in no scene")
    return point
