"""`World`: carries out commands as transactions. Nothing else changes the `State` of a game."""

import dataclasses
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from math import dist

from msgspec.structs import replace

from ..assets.images import Facing
from ..faults import Fault, author_errors, source_of
from ..model.lines import without_tags
from ..model.loaded import (
    Body,
    Interactable,
    LoadedAdventure,
    LoadedHotspot,
    LoadedObstacle,
    LoadedProp,
    LoadedTrigger,
    LoadedVista,
    LoadedZone,
    ScriptKey,
)
from ..model.scripts import ANY, Script, say_script
from ..model.widgets import Button, Value
from ..space import Point
from . import movement, screens, verbs
from .actions import Actions, RunMenuAction, Say, Walk
from .chance import Chance, ReportedChance, SeededChance, next_seed
from .commands import (
    ChooseOption,
    Command,
    EnterTrigger,
    HideScreen,
    Interact,
    ItemInteract,
    NewGame,
    Press,
    Revalidate,
    ShowScreen,
    TimerExpired,
    WalkTo,
)
from .containers import unshare_story
from .events import CommandEnded, CommandStarted, EventBus, RandomUsed, ScriptStarted, TimerFired
from .queries import CACHED_SCENES, WorldQueries
from .script.game import Game, VaryCounts
from .script.runner import ScriptRunner
from .script.seeded_random import SeededRandom
from .state import AnyState, CameraState
from .story import GuardedStory


class World:
    """A command is a transaction: after a fault, the state is rolled back to the script's start.

    With `transactional=False` there is no snapshot, validation or rollback. The solver needs that,
    since it tracks which variables a command reads, and those steps read them all. The
    story's containers and the `random` module are then left as they are, too.

    `chance` makes every draw. By default they come from the state's seed.
    """

    def __init__(
        self,
        adventure: LoadedAdventure,
        *,
        transactional: bool = True,
        cached_scenes: int | None = CACHED_SCENES,
        chance: Chance | None = None,
    ) -> None:
        self.queries = WorldQueries(adventure, cached_scenes=cached_scenes)
        # Indexing reads the props' pictures, so a damaged one is a fault here and not mid-frame.
        self.queries.scene_index(self.queries.scene)
        self.events = EventBus()
        self.chance: Chance = SeededChance(self.queries) if chance is None else chance
        self.vary_counts: VaryCounts = Counter()
        self.checkpoint: tuple[bytes, Command] | None = None
        """While a script runs: the state at its start, and the command that plays it again."""
        self._transactional = transactional
        followers = movement.followers_of(self.queries)
        beside = [each for each in followers if each.at == adventure.player.at]
        movement.place_player(self.queries, beside, self.queries.player.at)

    def run(self, command: Command) -> Actions:
        """The actions of a command. The state moves on each time that the next one is asked for.

        A command that no longer applies, such as one for a thing that has gone, does nothing.
        """
        queries = self.queries
        match command:
            case NewGame():
                arrive = queries.scene.scripts.get(ScriptKey("arrive", queries.scene.name))
                yield from self._transact(command, arrive)
            case WalkTo(point):
                if trigger := (yield from movement.commanded_walk(queries, point)):
                    yield from self.run(EnterTrigger(trigger.name))
            case EnterTrigger(name):
                script = verbs.find_script(queries, ScriptKey("enter", name))
                yield from self._transact(command, script)
            case Interact():
                yield from self._interact(command)
            case ItemInteract(verb, item, using):
                if all(each in queries.player.inventory for each in (item, using or item)):
                    key = ScriptKey(verb, item, using)
                    script = verbs.find_script(queries, key, of_item=True)
                    yield from self._transact(command, script or verbs.default_reply(queries, key))
            case ChooseOption():
                yield from self._choose(command)
            case ShowScreen(name) | HideScreen(name) if name in queries.adventure.screens:
                with self._transaction(command):
                    shows = isinstance(command, ShowScreen)
                    screens.set_shown(queries, queries.adventure.screens[name], shows)
                    yield from self._end_command()
            case Press():
                yield from self._press(command)
            case TimerExpired():
                yield from self._fire_timer(command)
            case Revalidate():
                yield from self._transact(command, None)

    def elapse(self, seconds: float) -> TimerExpired | None:
        """Let time pass outside a script. Returns the command for the first timer to run out."""
        movement.apply_derived_positions(self.queries)
        if not self.queries.state.dialogues:
            timers = self.queries.state.timers
            for name in timers:
                timers[name] -= seconds
        return self.due_timer()

    def due_timer(self) -> TimerExpired | None:
        """The command for the first timer that has no time left, unless timers are paused."""
        state = self.queries.state
        due = [(left, name) for name, left in state.timers.items() if left <= 1e-9]
        return TimerExpired(min(due)[1]) if due and not (state.dialogues or state.is_over) else None

    def halt(self, at: Point, facing: Facing) -> None:
        """Record where the player has stopped, when a walk is interrupted."""
        self.queries.player.facing = facing
        self.move_player(at)

    def snapshot(self, walker: tuple[Point, Facing] | None = None) -> bytes:
        """The encoded state. `walker` is the player's place and facing, if they are in mid-walk."""
        state = self.queries.state
        if walker:
            player = replace(self.queries.player, at=walker[0], facing=walker[1])
            state = replace(state, bodies=state.bodies | {state.player: player})
        return self.queries.codec.encode(state)

    def restore(self, state: AnyState) -> None:
        """Replace the whole state. The world takes ownership of the object."""
        self.queries.state = state
        if self._transactional:
            unshare_story(state.story, keep_fields=True)

    # The solver's shortcuts. They run no script, fire no trigger and do not check the ground.

    def move_player(self, at: Point) -> None:
        """Put the player at a point as if they had walked there, so that followers catch up."""
        self.queries.player.at = at
        movement.move_followers(self.queries, self.queries.player_actor)

    def set_position(self, actor_key: str, at: Point) -> None:
        """Put one actor at a point of the scene that they are in. No one else moves."""
        self.queries.state.bodies[actor_key].at = at

    # The workshop's edits. They run no script, so `Stage.edit` revalidates after them.

    def set_story_field(self, name: str, value: object) -> None:
        object.__setattr__(self.queries.state.story, name, value)  # the story may be frozen

    def toggle_item(self, item: str) -> None:
        inventory = self.queries.player.inventory
        (inventory.remove if item in inventory else inventory.append)(item)

    def jump_to_scene(self, scene: str) -> None:
        """Put the player and their followers at a scene's spawn."""
        queries, followers = self.queries, movement.followers_of(self.queries)
        state = queries.state
        state.scene, state.camera = scene, CameraState()
        state.won, state.ending, state.lost = False, None, None
        state.dialogues.clear()
        if queries.scene.has_player:
            movement.place_player(queries, followers, queries.scene.spawn)

    def teleport(self, point: Point) -> None:
        """Put the player and their followers on the ground nearest to a point."""
        queries = self.queries
        if queries.scene.has_player:
            at = queries.grid(point).nearest(point) or point
            movement.place_player(queries, movement.followers_of(queries), at)

    def _interact(self, command: Interact) -> Actions:
        queries = self.queries
        thing = queries.find_existing(command.name)
        if thing is None or (command.using and not queries.can_use(command.using)):
            return
        stand = movement.stand_point(queries, thing)
        if trigger := (yield from movement.commanded_walk(queries, stand)):
            yield from self.run(EnterTrigger(trigger.name))
            return
        place = None if thing.on_moving_plane else queries.position_of(thing)
        if queries.scene.has_player and place:
            yield movement.face(queries, queries.player_actor, place)
        arrived = dist(queries.player.at, stand) <= movement.ARRIVAL_TOLERANCE
        key = ScriptKey(command.verb, command.name, command.using)
        with self._transaction(command):
            if isinstance(thing, Body) and queries.scene.ambient and not queries.is_player(thing):
                at = queries.body(thing).at
                # An ambient script may have moved its sprite, so wait for that to come back.
                yield Walk(thing.key, (at, at))
            if script := self._apply_verb(thing, key) if arrived else verbs.out_of_reach():
                yield from self._run_script(script, place)
            yield from self._end_command()

    def _apply_verb(self, thing: Interactable, key: ScriptKey) -> Script | None:
        """Pick the thing up if it is a pick-up, and return the script to run, if any."""
        queries = self.queries
        if key.using is None:
            if key.verb == "use" and isinstance(thing, LoadedHotspot) and thing.to is not None:
                own = verbs.find_script(queries, key, defaults=False)
                return own or verbs.default_exit_script(thing)
            if verbs.picks_up(queries, key.verb, thing):
                assert isinstance(thing, LoadedProp) and thing.item
                queries.state.picked_up.add(thing.key)
                if not queries.has(thing.item):
                    queries.player.inventory.append(thing.item)
                return verbs.pick_up_script(queries, thing)
        return verbs.find_script(queries, key) or verbs.default_reply(queries, key)

    def _choose(self, command: ChooseOption) -> Actions:
        state, prompt = self.queries.state, self.queries.prompt
        option = {each.key: each for each in self.queries.all_options()}.get(command.option)
        if option is None or not self.queries.is_offered(option):
            return
        dialogue = state.dialogues[-1]
        with self._transaction(command):
            if option.once:
                state.used_options.add(option.key)
            if prompt:  # first, so that its script can ask again
                state.dialogues.pop()
            if option.said is not None:
                yield from self._run_script(say_script(option.said))
            answer = command.typed if option.text == ANY else without_tags(option.text)
            actions = self._run_script(option.script, value=answer if prompt else None)
            yield from _with_typed(actions, command.typed) if prompt else actions
            if option.ends and not prompt and dialogue in state.dialogues:
                state.dialogues.remove(dialogue)
            yield from self._end_command()

    def _press(self, command: Press) -> Actions:
        queries = self.queries
        if (widget := screens.pressed_widget(queries, command)) is None:
            return
        screen = queries.adventure.screens[command.screen]
        with self._transaction(command):
            if not isinstance(widget, Button):
                with author_errors(screen.where):
                    story = GuardedStory(queries.state.story, queries.codec)
                    setattr(story, command.name, command.value)
            elif widget.action == "close":
                screens.set_shown(queries, screen, False)
            elif widget.show:
                screens.set_shown(queries, screens.named(queries, widget.show, screen), True)
            if script := verbs.find_script(queries, ScriptKey("press", command.name)):
                yield from self._run_script(script, value=command.value)
            if isinstance(widget, Button) and widget.action not in (None, "close"):
                yield RunMenuAction(str(widget.action))
            yield from self._end_command()

    def _fire_timer(self, command: TimerExpired) -> Actions:
        if command.timer not in self.queries.state.timers:
            return
        try:
            with self._transaction(command):
                del self.queries.state.timers[command.timer]
                self.events.emit(TimerFired(command.timer))
                if script := verbs.find_script(self.queries, ScriptKey("timer", command.timer)):
                    yield from self._run_script(script)
                    yield from self._end_command()
        except Fault:
            self.queries.state.timers.pop(command.timer, None)  # or it would fire for ever
            raise

    def _transact(self, command: Command, script: Script | None) -> Actions:
        with self._transaction(command):
            if script:
                yield from self._run_script(script)
            yield from self._end_command()

    def _run_script(
        self, script: Script, sound_origin: Point | None = None, value: Value = None
    ) -> Actions:
        self.events.emit(ScriptStarted(script))
        queries = self.queries
        if not self._transactional:
            runner = ScriptRunner(self._between_cues, sound_origin)
            yield from runner.run(
                script, Game(queries, runner, self.vary_counts, self.chance, value=value)
            )
            return
        seeded = SeededRandom(queries.state.seed, self._on_random_used)
        runner = ScriptRunner(self._between_cues, sound_origin, seeded.installed)
        chance = ReportedChance(self.chance, self.events)
        yield from runner.run(
            script, Game(queries, runner, self.vary_counts, chance, sorts_sets=True, value=value)
        )
        # A list that the script has changed in place has not been checked yet.
        with author_errors(source_of(script)):
            queries.codec.check_story(queries.state.story)

    def _on_random_used(self) -> None:
        self.queries.state.seed = next_seed(self.queries.state.seed)
        self.events.emit(RandomUsed())

    def _between_cues(self) -> Actions:
        yield from movement.apply_derived_positions(self.queries)
        # Only from under an obstacle: a script may put the player off the ground, to walk in.
        if self.queries.ground().walkable(self.queries.player.at):
            yield from movement.step_off_blocked_ground(self.queries)

    def _end_command(self) -> Actions:
        """Close dialogues with no options left, move the player onto free ground, and validate."""
        state = self.queries.state
        while state.dialogues and (state.is_over or not self._has_options_left()):
            state.dialogues.pop()
        yield from movement.apply_derived_positions(self.queries)
        yield from movement.step_off_blocked_ground(self.queries)
        if self._transactional:
            unshare_story(state.story, keep_fields=True)
            validate_derived(self.queries)

    def _has_options_left(self) -> bool:
        if screens.modal_screen(self.queries):
            return True
        # Repeatable options first, so that the solver sees as few variables read as possible.
        options = sorted(self.queries.all_options(), key=lambda each: each.once)
        return any(map(self.queries.is_offered, options))

    @contextmanager
    def _transaction(self, command: Command) -> Iterator[None]:
        if not self._transactional:
            yield
            return
        snapshot = self.snapshot()
        self.checkpoint = snapshot, command
        self.events.emit(CommandStarted(command))
        try:
            yield
        except Fault:
            self.restore(self.queries.codec.decode(snapshot))
            raise
        finally:
            self.checkpoint = None
        self.events.emit(CommandEnded(command))


def _with_typed(actions: Actions, typed: str) -> Actions:
    with closing(actions):
        for action in actions:
            yield dataclasses.replace(action, typed=typed) if isinstance(action, Say) else action


def validate_derived(queries: WorldQueries) -> None:
    """Evaluate the author's functions of the story for all that is near the player.

    This runs before a transaction commits, so that a `when=` or a label that fails for the new
    state raises its `Fault` while a rollback is still possible, and not while a frame is drawn.
    """
    story, scene = queries.story, queries.scene
    near = queries.nearby_box(queries.player.at if scene.has_player else scene.spawn)
    for area in scene.areas.within(near):  # one that only shows deals with its own faults
        if isinstance(area, LoadedObstacle | LoadedTrigger | LoadedZone | LoadedVista):
            area.when(story)
    for kind in (scene.planes, scene.insets):
        for each in kind:
            each.when(story)
    for thing in queries.within(near):
        validate_appearance(queries, thing)
    for actor in queries.actors_here().values():
        if near.contains(queries.body(actor).at) and queries.exists(actor):
            validate_appearance(queries, actor)
    for item in queries.player.inventory:
        queries.adventure.items[item].label_in(story)
    queries.music_and_ambience()
    list(screens.offered(queries))
    for screen in queries.adventure.screens.values():  # one under a dialogue is still drawn
        if queries.state.dialogues and screens.is_shown(queries, screen):
            screen.layout(story)


def validate_appearance(queries: WorldQueries, thing: Interactable) -> None:
    """Evaluate a thing's label and pose."""
    story = queries.story
    thing.label_in(story)
    if isinstance(thing, Body) and thing.pose:
        thing.pose(story)
