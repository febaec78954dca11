"""`Stage`: takes commands to the world, and plays what comes back."""

from collections import deque
from collections.abc import Iterable

import msgspec
from pygame import Vector2

from ..faults import Fault
from ..model.loaded import Body, LoadedObstacle
from ..space import Point, length
from ..world import World, movement
from ..world.actions import Actions, ChangeScene, Fade, Together, TransitionOut, Walk
from ..world.commands import Command, Interact, NewGame, Revalidate, WalkTo
from ..world.state import AnyState
from .ambient import AmbientRunner
from .camera import ScrollInput
from .direct_control import next_step
from .live_scene import LiveScene
from .playback import RunningAction, start_action
from .presentation import TRANSITION_SECONDS, ActiveLine, LineDuration, Presentation
from .sprites import AnimatedSprite

STEP = 1 / 60
"""Seconds. Play is the same at every frame rate, because it only ever moves on by this."""


class Stage:
    def __init__(self, world: World, pace: LineDuration | None = None) -> None:
        self.world, self.queries = world, world.queries
        self.presentation = Presentation(pace)
        self.controls = ScrollInput()
        self.command: Command | None = None  # the one that is being carried out
        self._commander = self.queries.state.player  # who was the player when it began
        self._ahead = 0.0  # seconds by which the last step lies beyond the present
        self._queue: deque[Command] = deque([NewGame()])
        self._actions: Actions | None = None
        self._performance: RunningAction | None = None
        self.steered: Point | None = None  # the way in which a held key is walking the player
        self.scene_changes = 0  # made by scripts, and not by an undo or a load
        self._set_scene()

    @property
    def busy(self) -> bool:
        """Whether a script is running or the player is walking. An open dialogue is idle."""
        return self._actions is not None or bool(self._queue)

    @property
    def commanded_walk(self) -> Walk | None:
        action = self._performance and self._performance.action
        return action if isinstance(action, Walk) and action.commanded else None

    @property
    def scripted(self) -> bool:
        """Whether a script is running, so that no command is taken."""
        return self.busy and not self.commanded_walk

    @property
    def lines_on_show(self) -> list[ActiveLine]:
        """Those of the running script."""
        return [each for each in self.presentation.active_lines if not each.ambient]

    @property
    def player(self) -> AnimatedSprite:
        return self.live_scene.sprites.get(self.queries.state.player)

    @property
    def interpolation(self) -> float:
        """How far the present is from the step before last to the last, from 0 to 1."""
        return 1 - self._ahead / STEP if self._ahead > 1e-9 else 1

    @property
    def seconds_shown(self) -> float:
        """The present, in seconds since the scene was entered."""
        return max(0, self.live_scene.seconds - self._ahead)

    def submit(self, command: Command) -> None:
        """Start a command, in place of a commanded walk."""
        if not self.scripted and not self.queries.state.won:
            self.steered = None
            self._replace_walk(command)
            self._catch_up()

    def advance(self, seconds: float) -> None:
        self._ahead -= seconds
        if self._ahead >= -1e-9 or self._is_due:  # a step does the rest of this by itself
            self._catch_up()
        while self._ahead < -1e-9:
            self._ahead += STEP
            self._step()

    def dismiss(self) -> None:
        """End the lines that the script is showing."""
        for speech in self.lines_on_show:
            speech.left = 0
        self._catch_up()

    def skip(self) -> None:
        """Finish the running script at once, in silence."""
        if self.scripted:
            heard = len(self.presentation.sounds)
            try:
                while self.scripted:
                    self._end_performance()
                    self._go_on()
            finally:
                del self.presentation.sounds[heard:]
            self.live_scene.finish()

    def skip_walk(self) -> None:
        """Finish the player's walk at once, and go straight through any exit at its end."""
        if self.commanded_walk:
            while self.commanded_walk:  # by steps, so that it outruns no timer
                self._step()
            self.presentation.sounds.clear()
            if self._performance and isinstance(self._performance.action, TransitionOut):
                self._end_performance()
                self._go_on()
            self.live_scene.finish()

    def finish(self) -> None:
        """Carry out all that is under way or queued, with no time passing."""
        while self.busy:
            self._end_performance()
            self._go_on()

    def checkpoint(self) -> tuple[bytes, list[Command]]:
        """A state, and the commands that bring it to the present. Taking it changes nothing."""
        if self.world.checkpoint:
            snapshot, command = self.world.checkpoint
            return snapshot, [command, *self._queue]
        codec, state = self.queries.codec, self.queries.state
        if not (self.commanded_walk and self.command):
            return codec.encode(state), list(self._queue)
        walker = msgspec.structs.replace(
            self.queries.player, at=self.player.at, facing=self.player.facing
        )
        now = msgspec.structs.replace(state, bodies=state.bodies | {state.player: walker})
        return codec.encode(now), [*self._to_resume(), *self._queue]

    def restore(self, state: AnyState, commands: Iterable[Command] = ()) -> None:
        """Drop whatever is playing, and go on from another state."""
        self._abandon()
        self.presentation.sounds.clear()
        self.queries.state = state
        self._queue.extend(commands)
        self._set_scene()
        self._catch_up()

    @property
    def _is_due(self) -> bool:
        """Whether it is time for another action."""
        return self.busy and (self._performance is None or self._performance.done())

    def _step(self) -> None:
        if not self.scripted and not self.queries.state.won:
            self._notice_changes()
        if not self.scripted and not self.queries.state.won and not self.queries.state.dialogues:
            self._steer()
        self.live_scene.sprites.stride(STEP)
        self.presentation.screen_fade.step(STEP)
        if self._performance:
            self._performance.step(STEP)
            self._go_on()
        quiet = not (self.scripted or self.queries.state.dialogues or self.queries.state.won)
        for life in self._lives:
            life.step(STEP, quiet=quiet)
        self._match_state()
        self.live_scene.step(STEP, self.controls, free=not self.scripted)

    def _notice_changes(self) -> None:
        """Break into the player's walk for a timer or a change of ground, then take it up again."""
        movement.apply_derived_positions(self.queries)
        ring = None if self.queries.state.dialogues else self.world.elapse(STEP)
        if ring or self._ground_has_changed():
            self._replace_walk(ring or Revalidate(), *self._to_resume())

    def _to_resume(self) -> list[Command]:
        """The command whose walk is under way. A held key's is left out: the key renews it."""
        return [self.command] if self.command and self.commanded_walk and not self.steered else []

    def _ground_has_changed(self) -> bool:
        """Only obstacles near the player are asked. A script that changes others plans anew."""
        if not self.queries.scene.obstacles:
            return False
        near, obstacles = self._obstacles
        changed = set(self.queries.areas(LoadedObstacle, near)) != obstacles
        self._note_obstacles()
        return changed

    def _note_obstacles(self) -> None:
        near = self.queries.around(self.player.at)
        self._obstacles = near, set(self.queries.areas(LoadedObstacle, near))

    def _steer(self) -> None:
        if not (self.steered or any(self.controls.arrows)):
            return
        config, sprite = self.live_scene.camera.rig.config, self.player
        x, y = Vector2(self.controls.arrows).rotate(-self.live_scene.camera.rig.framing.rotation)
        steers = (x or y) and self.queries.scene.has_player and "keys" not in config.scroll
        way = (x, y) if steers else None
        stride = sprite.speed(self.queries.scene) * STEP
        if way != self.steered or (way and length([sprite.at, *sprite.route]) < 1.5 * stride):
            goal = way and next_step(self.queries, sprite, way)
            if goal:
                self._replace_walk(WalkTo(goal))
            elif way != self.steered:
                self._replace_walk()
            self.steered = way

    def _replace_walk(self, *commands: Command) -> None:
        """Stop a commanded walk where it is, and go on with these."""
        if self.commanded_walk and self._actions:
            self.world.halt(self.player.at, self.player.facing)
            self.player.walk([])
            self._end_performance()
            self._actions.close()
            self._actions = None
            self._queue.clear()
        self._queue.extend(commands)
        self._go_on()

    def _catch_up(self) -> None:
        self._go_on()
        self._match_state()
        self.live_scene.sprites.take_poses(0)

    def _match_state(self) -> None:
        # The state is ahead of the picture while actions play side by side.
        if not (self._performance and isinstance(self._performance.action, Together)):
            self.live_scene.sprites.match_state()

    def _go_on(self) -> None:
        """Start actions until one needs time, or none is left."""
        try:
            while self._is_due:
                self._end_performance()
                self._start_next()
        except Fault:
            self._abandon()
            self._set_scene()  # the state has gone back, perhaps by a scene
            raise

    def _start_next(self) -> None:
        if self._actions is None:
            self.command, self._commander = self._queue.popleft(), self.queries.state.player
            self._actions = self._carried_out(self.command)
        action = next(self._actions, None)
        if action is None:
            self._actions = self.command = None
            state = self.queries.state
            if not state.won:  # the last picture stays behind the ending's card
                self.live_scene.camera.rig.release()
            if state.dialogues or state.won or state.player != self._commander:
                self._queue = deque(each for each in self._queue if isinstance(each, Revalidate))
            if state.player != self._commander:
                self.live_scene.sprites.put_back(state.player)
            if not state.dialogues:
                self.live_scene.sprites.engaged.clear()
        else:
            if isinstance(action, ChangeScene):
                self.scene_changes += 1
                self._set_scene()
                self._queue.clear()  # a walk that was to be taken up again was for the old scene
            self._performance = start_action(action, self.live_scene, self.presentation)
            if not self.commanded_walk:
                self._hush()
        self._note_obstacles()

    def _carried_out(self, command: Command) -> Actions:
        """The world's actions, after calling back whom they are about; then any fade is lifted."""
        thing = self.queries.find_existing(command.name) if isinstance(command, Interact) else None
        if isinstance(thing, Body):
            self.live_scene.sprites.call_back(thing.key)
        yield from self.world.run(command)
        screen_fade = self.presentation.screen_fade
        if screen_fade.opacity:
            seconds = 2 * TRANSITION_SECONDS if screen_fade.by_script else TRANSITION_SECONDS
            yield Fade(0, seconds * screen_fade.opacity)

    def _hush(self) -> None:
        """A script's line ends any ambient chatter."""
        for speech in self.presentation.active_lines:
            if speech.ambient and self.lines_on_show:
                speech.left = 0

    def _set_scene(self) -> None:
        self.live_scene = LiveScene(self.queries)
        self._lives = [
            AmbientRunner(each, self.world, self.live_scene, self.presentation)
            for each in self.queries.scene.ambient
        ]
        self.steered = None
        self._note_obstacles()
        self.presentation.active_lines.clear()

    def _abandon(self) -> None:
        if self._actions:
            self._actions.close()
        self._actions = self._performance = self.command = None
        self._queue.clear()
        self.presentation.screen_fade.by_script = False
        self.presentation.screen_fade.fade_to(0, 0)

    def _end_performance(self) -> None:
        performance, self._performance = self._performance, None
        if performance:
            performance.end()
