"""`CommandQueue`: takes commands to the world in turn, and plays the actions that come back."""

from collections import deque
from collections.abc import Iterable

from ..faults import Fault
from ..model.loaded import Body, LoadedObstacle
from ..world import World
from ..world.actions import Actions, ChangeScene, Fade, Together, Walk
from ..world.commands import Command, Interact, NewGame, PlayerCommand, Revalidate
from ..world.events import SceneEntered, StateRestored
from ..world.state import AnyState
from .ambient import AmbientRunner
from .live_scene import LiveScene
from .playback import RunningAction, start_action
from .presentation import TRANSITION_SECONDS, Presentation

_MAX_TIMERS_FIRST = 100
"""Due timers that may run ahead of one command, since one may restart itself with 0 seconds."""


class CommandQueue:
    """Runs one command at a time. It also holds the live scene, which a command may replace."""

    def __init__(self, world: World, presentation: Presentation) -> None:
        self._world, self._queries, self._presentation = world, world.queries, presentation
        self.command: Command | None = None  # the one that is being carried out
        self.running: RunningAction | None = None  # its current action
        self._actions: Actions | None = None  # the rest of them
        self._waiting: deque[Command] = deque([NewGame()])
        self._timers_first = 0  # how many have run ahead of the player's next command
        self._player_at_start = self._queries.state.player  # the player when the command began
        self._enter_scene()

    @property
    def busy(self) -> bool:
        return self._actions is not None or bool(self._waiting)

    @property
    def commanded_walk(self) -> Walk | None:
        action = self.running and self.running.action
        return action if isinstance(action, Walk) and action.commanded else None

    @property
    def is_due(self) -> bool:
        """Whether it is time to start another action."""
        return self.busy and (self.running is None or self.running.done())

    def checkpoint(self) -> tuple[bytes, list[Command]]:
        if self._world.checkpoint:
            snapshot, command = self._world.checkpoint
            return snapshot, [command, *self._waiting]
        player = self.scene.player
        walker = (player.world_at, player.facing) if self.commanded_walk else None
        return self._world.snapshot(walker), [*self.to_resume(), *self._waiting]

    def to_resume(self) -> list[Command]:
        """The command whose walk is under way, to be submitted again after an interruption.

        A walk by keys is left out, since the key that is down starts a new one anyway.
        """
        resumes = self.commanded_walk and not self.scene.key_direction
        return [self.command] if self.command and resumes else []

    def replace_walk(self, *commands: Command) -> None:
        """Stop any commanded walk where it is, and go on with these commands."""
        if self.commanded_walk and self._actions:
            player = self.scene.player
            self._world.halt(player.world_at, player.facing)
            player.walk([], commanded=True)
            self._end_action()
            self._actions.close()
            self._actions = None
            self._waiting.clear()
        self._waiting.extend(commands)
        self.start_due_actions()

    def restore(self, state: AnyState, commands: Iterable[Command]) -> None:
        self._abandon()
        self._world.restore(state)
        self._waiting.extend(commands)
        self._enter_scene()
        self._world.events.emit(StateRestored())

    def start_due_actions(self) -> None:
        """Start actions until one needs time, or none is left."""
        try:
            while self.is_due:
                self._end_action()
                self._start_next()
        except Fault:  # the world has rolled its state back, perhaps to another scene
            self.restore(self._queries.state, ())
            raise

    def skip_action(self) -> None:
        self._end_action()
        self.start_due_actions()

    def sync_sprites(self) -> None:
        # While actions play side by side, the state is ahead of what they show.
        if not (self.running and isinstance(self.running.action, Together)):
            self.scene.sprites.sync_with_state()

    def have_obstacles_changed(self) -> bool:
        """Since the last call or action. Only those near the player are evaluated."""
        if not self._queries.scene.obstacles:
            return False
        near, obstacles = self._obstacles
        changed = set(self._queries.areas(LoadedObstacle, near)) != obstacles
        self._record_obstacles()
        return changed

    def _record_obstacles(self) -> None:
        near = self._queries.nearby_box(self.scene.player.world_at)
        self._obstacles = near, set(self._queries.areas(LoadedObstacle, near))

    def _start_next(self) -> None:
        if self._actions is None:
            self.command, self._player_at_start = self._next_command(), self._queries.state.player
            self._actions = self._actions_for(self.command)
        action = next(self._actions, None)
        if action is None:
            self._end_command()
        else:
            if isinstance(action, ChangeScene):
                self._enter_scene()
                self._waiting.clear()  # a walk that was to be resumed was in the old scene
                self._world.events.emit(SceneEntered())
            self.running = start_action(action, self.scene, self._presentation)
            if not self.commanded_walk:
                self._presentation.stop_ambient_lines()
        self.scene.sprites.following.invalidate()
        self._record_obstacles()

    def _next_command(self) -> Command:
        """A timer that is already due runs before a command of the player's."""
        if isinstance(self._waiting[0], PlayerCommand):
            if self._timers_first < _MAX_TIMERS_FIRST and (timer := self._world.due_timer()):
                self._timers_first += 1
                return timer
            self._timers_first = 0
        return self._waiting.popleft()

    def _end_command(self) -> None:
        self._actions = self.command = None
        state, scene = self._queries.state, self.scene
        has_new_player = state.player != self._player_at_start
        if not state.is_over:  # the last shot stays behind the ending's card
            scene.camera.rig.release()
        if state.dialogues or state.is_over or has_new_player:
            self._waiting = deque(each for each in self._waiting if isinstance(each, Revalidate))
        if not self._waiting:
            self._timers_first, scene.is_running = 0, False
        if has_new_player:
            scene.sprites.snap_back(state.player)
        if not state.dialogues:
            scene.sprites.reserved.clear()

    def _actions_for(self, command: Command) -> Actions:
        """The world's actions, followed by the end of any fade that they leave."""
        thing = self._queries.find_existing(command.name) if isinstance(command, Interact) else None
        if isinstance(thing, Body):
            self.scene.sprites.recall(thing.key)
        yield from self._world.run(command)
        fade = self._presentation.screen_fade
        if fade.opacity:
            seconds = TRANSITION_SECONDS[fade.style] * (2 if fade.by_script else 1)
            yield Fade(0, seconds * fade.opacity)

    def _enter_scene(self) -> None:
        self.scene = LiveScene(self._queries, self._presentation.play_sound)
        self.ambient = [
            AmbientRunner(each, self._world, self.scene, self._presentation)
            for each in self._queries.scene.ambient
        ]
        self._record_obstacles()
        self._presentation.active_lines.clear()

    def _abandon(self) -> None:
        if self._actions:
            self._actions.close()
        self._actions = self.running = self.command = None
        self._waiting.clear()
        self._presentation.screen_fade.by_script = False
        self._presentation.screen_fade.fade_to(0, 0)

    def _end_action(self) -> None:
        running, self.running = self.running, None
        if running:
            running.end()
