"""`Presentation`: the output that outlasts a scene: spoken lines, sounds and the screen fade."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from ..model.objects import Transition
from ..world.actions import Achieve, PlaySound, RunMenuAction, Say
from ..world.events import AppRequested, EventBus, LineStarted, SoundStarted, TransitionStarted
from .lines import ActiveLine, Deliver

TRANSITION_SECONDS = {"fade": 0.2, "dissolve": 0.6, "iris": 0.55, "wipe": 0.35}
"""Each way. A dissolve has only one."""

_TRANSCRIPT_LENGTH = 10_000  # lines; bounded, since ambient scripts may talk for ever


class ScreenFade:
    """A colour over the whole screen, whose opacity moves toward a goal at a constant speed."""

    def __init__(self) -> None:
        self.opacity = 0.0  # 0 shows the scene, and 1 only the colour
        self.colour = (0, 0, 0)
        self.by_script = False  # if a script faded out, a change of scene does not fade back in
        self.style: Transition = "fade"  # how the opacity is drawn
        self._goal, self._speed = 0.0, 0.0
        self._is_transition_in = False

    @property
    def is_rising(self) -> bool:
        return self._goal > self.opacity

    @property
    def is_finished(self) -> bool:
        return self.opacity == self._goal

    @property
    def is_revealing_scene(self) -> bool:
        """Whether a transition has yet to show all of the scene that it has led to."""
        return self._is_transition_in and not self.is_finished

    def reveal_scene(self) -> None:
        """Start the second half of a transition."""
        self.fade_to(0, TRANSITION_SECONDS[self.style])
        self._is_transition_in = True

    def fade_to(self, opacity: float, seconds: float) -> None:
        self._goal, self._is_transition_in = opacity, False
        if seconds:
            self._speed = abs(opacity - self.opacity) / seconds
        else:
            self.finish()

    def step(self, seconds: float) -> None:
        remaining, max_change = self._goal - self.opacity, self._speed * seconds
        if abs(remaining) <= max_change + 1e-9:
            self.opacity = self._goal
        else:
            self.opacity += max_change if remaining > 0 else -max_change

    def finish(self) -> None:
        self.opacity = self._goal


class Presentation:
    def __init__(self, events: EventBus, deliver: Deliver) -> None:
        self._deliver = deliver
        self.transcript: deque[Say] = deque(maxlen=_TRANSCRIPT_LENGTH)  # includes skipped lines
        self.active_lines: list[ActiveLine] = []
        self.screen_fade = ScreenFade()
        self.holds_lines = False
        self._events, self._is_muted = events, False

    @property
    def script_lines(self) -> list[ActiveLine]:
        return [each for each in self.active_lines if not each.ambient]

    def start_line(self, line: Say, *, ambient: bool) -> ActiveLine:
        self.transcript.append(line)
        active = ActiveLine(line, self._deliver, ambient=ambient, is_held=lambda: self.holds_lines)
        self.active_lines.append(active)
        self._events.emit(LineStarted(line))
        return active

    def stop_ambient_lines(self) -> None:
        """A script's line ends any ambient chatter."""
        for each in self.active_lines:
            if each.ambient and self.script_lines:
                each.is_cut_short = True

    def announce_transition(self, scene: str) -> None:
        self._events.emit(TransitionStarted(scene, self.screen_fade.style))

    def request(self, action: Achieve | RunMenuAction) -> None:
        self._events.emit(AppRequested(action))

    def play_sound(self, sound: PlaySound) -> None:
        if not self._is_muted:
            self._events.emit(SoundStarted(sound))

    @contextmanager
    def muted(self) -> Iterator[None]:
        self._is_muted = True
        try:
            yield
        finally:
            self._is_muted = False
