"""How each kind of action is played over time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from ..world import actions, movement
from ..world.actions import Action
from .live_scene import LiveScene
from .presentation import TRANSITION_SECONDS, Presentation, ScreenFade


def _no_op(*_: object) -> None:
    pass


@dataclass(eq=False)
class RunningAction:
    """An action in progress, as three callbacks. By default it is done at once."""

    action: Action
    done: Callable[[], bool] = lambda: True
    step: Callable[[float], None] = _no_op
    end: Callable[[], None] = _no_op
    """Puts the stage in the action's final state. It is also called when the action is skipped."""


class ActionSequence:
    """Plays actions one after another: one branch of a `Together`, or an ambient script."""

    def __init__(self, pending: Iterable[Action], start: Callable[[Action], RunningAction]) -> None:
        self._pending, self._start = iter(pending), start
        self.current: RunningAction | None = RunningAction(actions.Wait(0))

    def advance(self, *, skipping: bool = False) -> bool:
        """Start each action that is due, or skip them all. Returns whether the sequence is over."""
        while self.current and (skipping or self.current.done()):
            self.current.end()
            self.current = None
            if action := next(self._pending, None):
                self.current = self._start(action)
        return self.current is None

    def step(self, seconds: float) -> None:
        if self.current:
            self.current.step(seconds)


def start_action(
    action: Action, live_scene: LiveScene, presentation: Presentation, *, ambient: bool = False
) -> RunningAction:
    """Start playing an action. `ambient` is whether it comes from an ambient script."""
    body = (
        action.body
        if isinstance(action, actions.Walk | actions.PlayAnimation | actions.Say)
        else None
    )
    if body and not ambient:
        live_scene.sprites.reserve(body)
    match action:
        case actions.Walk():
            return _walk(action, live_scene, ambient)
        case actions.Say():
            say = partial(_say, action, live_scene, presentation, ambient)
            if presentation.screen_fade.is_revealing_scene and not ambient:
                return _after_transition(action, say, presentation.screen_fade)
            return say()
        case actions.Achieve() | actions.RunMenuAction():
            presentation.request(action)
            return RunningAction(action)
        case actions.PlayAnimation():
            return _play_animation(action, live_scene)
        case actions.Together(sequences):
            steps = (
                each
                for sequence in sequences
                for each in sequence
                if isinstance(each, actions.Place)
            )
            gone = {each.body for each in steps if each.at is None}
            live_scene.sprites.leaving |= gone & live_scene.sprites.present
            return _together(
                action, lambda each: start_action(each, live_scene, presentation, ambient=ambient)
            )
        case actions.Wait(seconds):
            return _timed(action, seconds)
        case actions.AwaitCamera(move):
            rig = live_scene.camera.rig
            return RunningAction(
                action, lambda: not rig.moving(move), end=lambda: rig.finish_move(move)
            )
        case actions.Fade():
            return _fade(action, presentation)
        case actions.TransitionOut(scene):
            running = _fade(action, presentation)
            presentation.announce_transition(scene)
            return running
        case actions.Place(body, at):
            live_scene.sprites.leaving.discard(body)
            if at:
                live_scene.sprites.get(body, at).jump_to(at)
        case actions.Face(body, toward):
            if (sprite := live_scene.sprites.by_key.get(body)) and sprite.gait:
                sprite.face(*toward)
        case actions.PlaySound():
            presentation.play_sound(action)
        case actions.ChangeScene():
            if not (fade := presentation.screen_fade).by_script:
                fade.reveal_scene()
        case _:
            live_scene.apply_camera_action(action)
    return RunningAction(action)


def _timed(action: Action, seconds: float, end: Callable[[], None] = _no_op) -> RunningAction:
    def step(elapsed: float) -> None:
        nonlocal seconds
        seconds -= elapsed

    return RunningAction(action, lambda: seconds <= 1e-9, step, end)


def _after_transition(
    action: Action, start: Callable[[], RunningAction], fade: ScreenFade
) -> RunningAction:
    """Start an action once the new scene shows. If it is skipped before that, it still starts."""
    running: RunningAction | None = None

    def step(seconds: float) -> None:
        nonlocal running
        if running:
            running.step(seconds)
        elif not fade.is_revealing_scene:
            running = start()

    return RunningAction(
        action,
        lambda: running is not None and running.done(),
        step,
        lambda: (running or start()).end(),
    )


def _walk(walk: actions.Walk, live_scene: LiveScene, ambient: bool) -> RunningAction:
    sprites, (start, *_, goal) = live_scene.sprites, walk.route
    sprite = sprites.get(walk.body, start)
    if start == goal and walk.body not in sprites.roaming:  # it only waits for them to be in place
        sprites.following.step(live_scene.action_walkers)
        start = goal = sprites.following.place_of(sprite) or goal
    elif not ambient:
        sprites.following.keep_at(sprite, goal)
    if walk.commanded:
        # Timers and triggers go by the world's route, wherever the sprite has been left. And an
        # ambient script may have turned it, but an interrupted walk stores its facing.
        if sprite.world_at != start:
            sprite.jump_to(start)
        sprite.facing = live_scene.queries.player.facing
    strayed = sprite.world_at != start
    if sprite.world_at == goal and not ambient:
        sprite.walk([])
        return RunningAction(walk)
    if ambient:
        sprites.roaming.add(walk.body)
    if strayed and not walk.flying and walk.body in sprites.roaming:
        if not (sprite.route and sprite.route[-1] == goal and start == goal):
            sprites.send_to(sprite, goal, hurried=start == goal)
    elif strayed and not walk.flying:
        sprite.walk(movement.route_to(live_scene.queries, sprite.body, goal, sprite.world_at))
    else:
        sprite.walk(walk.route, flying=walk.flying, commanded=walk.commanded)
    route = sprite.route  # a later walk replaces this deque, which ends this action
    live_scene.action_walkers.add(walk.body)

    def end() -> None:
        live_scene.action_walkers.discard(walk.body)
        if sprite.route is route and sprite.world_at != goal and not ambient:
            for a, b in pairwise([sprite.world_at, *route]) if sprite.gait else ():
                sprite.face(b[0] - a[0], b[1] - a[1])
            sprite.jump_to(goal)

    return RunningAction(walk, lambda: sprite.route is not route or not route, end=end)


def _say(
    line: actions.Say, live_scene: LiveScene, presentation: Presentation, ambient: bool
) -> RunningAction:
    active = presentation.start_line(line, ambient=ambient)
    sprite = live_scene.sprites.get(line.body) if line.body else None
    if sprite:
        sprite.lines.append(active)

    def step(seconds: float) -> None:
        active.elapsed += seconds
        if sprite and active in sprite.lines and active.is_said and not active.is_over:
            sprite.lines.remove(active)  # the words stay, but the speaker has finished

    def end() -> None:
        presentation.active_lines[:] = [
            each for each in presentation.active_lines if each is not active
        ]
        if sprite and active in sprite.lines:
            sprite.lines.remove(active)

    return RunningAction(line, lambda: active.is_over, step, end)


def _play_animation(play: actions.PlayAnimation, live_scene: LiveScene) -> RunningAction:
    sprite = live_scene.sprites.get(play.body)
    sprite.animator.play(play.tag, sprite.orientation)

    def end() -> None:
        sprite.animator.one_shot = None

    return _timed(play, sprite.animation()[0].seconds, end)


def _fade(fade: actions.Fade | actions.TransitionOut, presentation: Presentation) -> RunningAction:
    screen_fade = presentation.screen_fade
    if isinstance(fade, actions.Fade):
        screen_fade.by_script = fade.opacity > 0
        if screen_fade.by_script:
            screen_fade.colour, screen_fade.style = fade.colour, "fade"
        screen_fade.fade_to(fade.opacity, fade.seconds)
    elif not screen_fade.by_script:
        screen_fade.colour, screen_fade.style = (0, 0, 0), fade.style
        # A dissolve covers the scene with a picture of that same scene, so there is no wait.
        screen_fade.fade_to(1, 0 if fade.style == "dissolve" else TRANSITION_SECONDS[fade.style])
    return RunningAction(fade, lambda: screen_fade.is_finished, end=screen_fade.finish)


def _together(
    together: actions.Together, start: Callable[[Action], RunningAction]
) -> RunningAction:
    sequences = [ActionSequence(each, start) for each in together.sequences]

    def advance(*, skipping: bool = False) -> bool:
        finished = [sequence.advance(skipping=skipping) for sequence in sequences]
        return all(finished)

    def step(seconds: float) -> None:
        for sequence in sequences:
            sequence.step(seconds)

    def end() -> None:
        advance(skipping=True)

    return RunningAction(together, advance, step, end)
