"""`Stage`: runs a game in fixed steps. Code outside this package uses only it and its `views`."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

from ..camera import Framing
from ..media import Vector2
from ..model.loaded import LoadedInset
from ..model.scripts import Drawing
from ..space import Point, length
from ..world import World, movement
from ..world.actions import Say, TransitionOut, Walk
from ..world.commands import Command, Revalidate, WalkTo
from ..world.state import AnyState
from .camera import ScrollInput
from .command_queue import CommandQueue
from .easing import Values
from .lines import ActiveLine, Deliver, deliver_unvoiced
from .presentation import Presentation
from .views import CameraView, FadeView, LineView, SpriteView

STEP = 1 / 60
"""Seconds. Play is the same at every frame rate, because it only ever advances by this."""

_KEY_WALK_SECONDS = 0.2  # the length of each short walk while an arrow key is down
_MAX_VOICE_DRIFT = 2.5 * STEP  # a line's own time moves in whole steps


class Stage:
    """Read it by its properties, change it by its methods, and hear from it through `events`."""

    def __init__(self, world: World, deliver: Deliver = deliver_unvoiced) -> None:
        self.queries, self.events = world.queries, world.events
        self._world = world
        self._presentation = Presentation(world.events, deliver)
        self._queue = CommandQueue(world, self._presentation)
        self._controls = ScrollInput()
        self._ahead = 0.0  # seconds by which the last step lies beyond the present
        self._timer_speed, self._timer_share = 1.0, 0.0  # the share is of a tick not yet charged
        self.ticks = 0
        """The steps of the world's time so far. They keep the pace of the player's own walk."""

    # What is going on

    @property
    def busy(self) -> bool:
        """Whether a script is running or the player is walking. An open dialogue is idle."""
        return self._queue.busy

    @property
    def scripted(self) -> bool:
        """Whether a script is running, so that no command is accepted."""
        return self._queue.busy and not self._queue.commanded_walk

    @property
    def command(self) -> Command | None:
        """The one that is being carried out."""
        return self._queue.command

    @property
    def commanded_walk(self) -> Walk | None:
        """The player's own walk, outside any script. Another command may interrupt it."""
        return self._queue.commanded_walk

    @property
    def is_walking_by_keys(self) -> bool:
        return self._queue.scene.key_direction is not None

    @property
    def interpolation(self) -> float:
        """How far the present is from the step before last to the last, from 0 to 1."""
        return 1 - self._ahead / STEP if self._ahead > 1e-9 else 1

    @property
    def seconds_shown(self) -> float:
        """The present, in seconds since the scene was entered."""
        return max(0, self._queue.scene.seconds - self._ahead)

    # What shows

    @property
    def active_lines(self) -> Sequence[LineView]:
        return self._presentation.active_lines

    @property
    def script_lines(self) -> Sequence[LineView]:
        """The active lines, less ambient chatter."""
        return self._presentation.script_lines

    @property
    def is_line_waiting(self) -> bool:
        """Whether the script's lines have all been said, and only stay because they are held."""
        lines = self._presentation.script_lines
        return bool(lines) and all(each.is_said for each in lines)

    @property
    def transcript(self) -> Sequence[Say]:
        """The last 10,000 lines said, skipped ones too."""
        return self._presentation.transcript

    @property
    def fade(self) -> FadeView:
        return self._presentation.screen_fade

    @property
    def camera(self) -> CameraView:
        return self._queue.scene.camera

    @property
    def drawings(self) -> Sequence[Drawing]:
        """The scene's `@draw` functions, less any that has been disabled."""
        return self._queue.scene.drawings

    @property
    def player(self) -> SpriteView:
        return self._queue.scene.player

    @property
    def sprites(self) -> Mapping[str, SpriteView]:
        """By body key. Every actor here has one, and a prop once it has moved or been posed."""
        return self._queue.scene.sprites.by_key

    def sprite(self, key: str) -> SpriteView:
        """That of any body, even a prop that is not yet among `sprites`."""
        return self._queue.scene.sprites.get(key)

    def eased(self, key: Hashable, goal: Values) -> Values:
        """Values that the story sets, such as a tint, as they show now. They move toward `goal`."""
        return self._queue.scene.easing.value(key, goal, self.seconds_shown)

    def is_leaving(self, key: str) -> bool:
        """Whether a body has left the scene in the state, but is still seen walking out."""
        return key in self._queue.scene.sprites.leaving

    def is_roaming(self, key: str) -> bool:
        """Whether an ambient script may walk a body away at any moment."""
        sprites = self._queue.scene.sprites
        return key in sprites.roaming and key not in sprites.reserved

    def insets(self) -> Mapping[LoadedInset, CameraView]:
        """The insets that exist now, each with its camera."""
        return self._queue.scene.insets()

    def checkpoint(self) -> tuple[bytes, list[Command]]:
        """A snapshot of the state, and the commands that bring it to the present."""
        return self._queue.checkpoint()

    # Changing it

    def submit(self, command: Command) -> None:
        """Start a command, in place of any commanded walk. It is ignored during a script."""
        if not self.scripted and not self.queries.state.is_over:
            self._queue.scene.key_direction, self._queue.scene.is_running = None, False
            self._queue.replace_walk(command)
            self._update()

    def run(self) -> None:
        """Have the player run the rest of their walk. That changes no fact."""
        self._queue.scene.is_running |= self.commanded_walk is not None

    def advance(self, seconds: float, controls: ScrollInput | None = None) -> None:
        """`controls` are the pointer and the arrow keys. They apply until others are given."""
        self._controls = controls or self._controls
        self._ahead -= seconds
        if self._ahead >= -1e-9 or self._queue.is_due:  # otherwise the next step does this
            self._update()
        while self._ahead < -1e-9:
            self._ahead += STEP
            self._step()

    def set_pace(self, *, holds_lines: bool, timer_speed: float) -> None:
        """Whether a script's lines stay until dismissed, and how fast timers run between walks.

        A walk always costs its full time. So slow timers give only the outcomes that a quicker
        player could have had, and the proof covers them.
        """
        self._presentation.holds_lines, self._timer_speed = holds_lines, timer_speed

    def dismiss(self) -> None:
        """End the lines that the script is showing."""
        for line in self._presentation.script_lines:
            line.is_cut_short = True
        self._update()

    def follow_voice(self, line: LineView, seconds: float) -> None:
        """Move a line to where its recording has got to, if the two have drifted apart."""
        assert isinstance(line, ActiveLine)
        if abs(seconds - line.elapsed) > _MAX_VOICE_DRIFT:
            line.elapsed = seconds

    def skip(self) -> None:
        """Finish the running script at once, without its sounds."""
        if self.scripted:
            with self._presentation.muted():
                while self.scripted:
                    self._queue.skip_action()
            self._queue.scene.finish()

    def skip_walk(self) -> None:
        """Finish the player's walk at once, and go straight through any exit at its end."""
        if self.commanded_walk:
            with self._presentation.muted():
                while self.commanded_walk:  # step by step, so that timers run as they would
                    self._step()
            running = self._queue.running
            if running and isinstance(running.action, TransitionOut):
                self._queue.skip_action()
            self._queue.scene.finish()

    def finish(self) -> None:
        """Carry out all that is under way or queued, with no time passing."""
        while self.busy:
            self._queue.skip_action()

    def restore(self, state: AnyState, commands: Iterable[Command] = ()) -> None:
        """Drop whatever is playing, and go on from another state."""
        self._queue.restore(state, commands)
        self._update()

    def edit(self, change: Callable[[World], None], then: Command | None = None) -> None:
        """Finish any script and stop any walk, let the world make a change, and show the result."""
        self.skip()
        self.submit(Revalidate())
        change(self._world)
        self.restore(self.queries.state, [then or Revalidate()])

    def drag_camera(self, by: Point) -> None:
        """Scroll the scene along with the pointer, by so many view pixels."""
        self._queue.scene.camera.drag(by)

    def override_camera(self, framing: Framing | None) -> None:
        """Show this in place of the main camera's framing, until None or the next scene."""
        self._queue.scene.camera.override = framing

    def disable_drawing(self, drawing: Drawing) -> None:
        """Until the scene is next entered."""
        self._queue.scene.drawings.remove(drawing)

    def _update(self) -> None:
        """Start what is due and bring the sprites up to date, with no time passing."""
        self._queue.start_due_actions()
        self._queue.sync_sprites()
        self._queue.scene.sprites.update_poses()

    def _step(self) -> None:
        queue, queries = self._queue, self.queries
        if self.commanded_walk:
            self._tick_at_pace()
        else:
            self._tick()
        sprites, by_keys = queue.scene.sprites, self.is_walking_by_keys
        sprites.locomotion.step(sprites.by_key.values(), STEP, by_keys=by_keys)
        self._presentation.screen_fade.step(STEP)
        if queue.running:
            queue.running.step(STEP)
            queue.start_due_actions()
        scripted = self.scripted
        may_speak = not (scripted or queries.state.dialogues or queries.state.is_over)
        for runner in queue.ambient:
            runner.step(STEP, may_speak=may_speak)
        queue.sync_sprites()
        queue.scene.step(STEP, self._controls, can_scroll=not scripted)
        if queue.is_due:  # a camera move that the script was waiting for has just ended
            self._update()

    def _tick_at_pace(self) -> None:
        """Play as many ticks as the pace of the player's walk calls for, but none past its end."""
        scene = self._queue.scene
        player = scene.player
        player.is_running = self._is_running()
        ticks = scene.sprites.locomotion.ticks_due(player)
        if not ticks:
            self._walk_by_keys()
        for _ in range(ticks):
            self._tick()
            if not (self.commanded_walk and self._queue.scene is scene and player.route):
                break

    def _tick(self) -> None:
        """One step of the world's time: for the timers, and for the player's own walk."""
        queue, self.ticks = self._queue, self.ticks + 1
        if not self.scripted and not self.queries.state.is_over:
            # A timer or a change of ground interrupts the player's walk, which is then resumed.
            self._timer_share += 1 if self.commanded_walk else self._timer_speed
            ticks, self._timer_share = divmod(self._timer_share, 1)
            timer = self._world.elapse(ticks * STEP)
            if timer or queue.have_obstacles_changed():
                queue.replace_walk(timer or Revalidate(), *queue.to_resume())
        self._walk_by_keys()
        if self.commanded_walk:
            player = queue.scene.player
            player.is_running = self._is_running()
            player.advance(player.speed(self.queries.scene) * STEP)

    def _is_running(self) -> bool:
        is_asked = self._queue.scene.is_running or self._controls.runs
        return is_asked and self.queries.player_actor.gait.run > 1

    def _walk_by_keys(self) -> None:
        """Turn the arrow keys into short walks, so that keys obey the same rules as clicks."""
        if not (self.is_walking_by_keys or any(self._controls.arrows)):
            return
        state, scene, camera = self.queries.state, self.queries.scene, self.camera
        if self.scripted or state.is_over or state.dialogues:
            return
        x, y = Vector2(self._controls.arrows).rotate(-camera.framing.rotation)
        walks = (x or y) and scene.has_player and "keys" not in camera.config.scroll
        direction, player = (x, y) if walks else None, self._queue.scene.player
        has_turned = direction != self._queue.scene.key_direction
        left = length([player.world_at, *player.route])
        is_nearly_there = left < (1.5 + player.pace) * player.speed(scene) * STEP
        if has_turned or (direction and is_nearly_there):
            if goal := direction and self._next_key_goal(direction):
                self._queue.replace_walk(WalkTo(goal))
            elif has_turned:
                self._queue.replace_walk()
            self._queue.scene.key_direction = direction

    def _next_key_goal(self, direction: Point) -> Point | None:
        """A place a little way on, sliding along any wall. None if the way is blocked."""
        queries, player = self.queries, self._queue.scene.player
        heading = Vector2(direction).normalize()
        at = player.world_at
        speed = player.speed(queries.scene) * max(1, player.pace)
        farthest = max(speed * _KEY_WALK_SECONDS, 2 * queries.grid().cell)
        for reach in (farthest, farthest / 2, farthest / 4):
            x, y = at + heading * reach
            goal = queries.grid().nearest((x, y))
            route = movement.route_to(queries, player.body, goal or at, at)
            # Ground that is near, but a long way round, is no step in this direction.
            if length(route) <= 1.5 * reach and heading.dot(Vector2(route[-1]) - at) > 0.01:
                return route[-1]
        return None
