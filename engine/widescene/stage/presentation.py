"""`Presentation`: what reaches the audience whatever the scene: lines, sounds and the curtain."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from ..world.actions import PlaySound, Say

LineDuration = Callable[[Say], float]
"""For how many seconds a line shows."""

TRANSITION_SECONDS = 0.2  # each way, for a change of scene
_REMEMBERED = 10_000  # lines; ambient ones come for as long as a game is left running


def reading_time(text: str) -> float:
    return max(1.5, 0.9 + len(text) / 17)


@dataclass(eq=False)
class ActiveLine:
    line: Say
    ambient: bool
    left: float | None = None  # seconds; worked out only if it is shown


class ScreenFade:
    def __init__(self) -> None:
        self.opacity = 0.0  # from 0, open, to 1
        self.colour = (0, 0, 0)
        self.by_script = False  # by a script's own fade, which a change of scene leaves alone
        self._goal, self._speed = 0.0, 0.0

    @property
    def still(self) -> bool:
        return self.opacity == self._goal

    def fade_to(self, cover: float, seconds: float) -> None:
        self._goal = cover
        if seconds:
            self._speed = abs(cover - self.opacity) / seconds
        else:
            self.finish()

    def step(self, seconds: float) -> None:
        gap, reach = self._goal - self.opacity, self._speed * seconds
        if abs(gap) <= reach + 1e-9:
            self.opacity = self._goal
        else:
            self.opacity += reach if gap > 0 else -reach

    def finish(self) -> None:
        self.opacity = self._goal


class Presentation:
    def __init__(self, pace: LineDuration | None) -> None:
        self.line_duration: LineDuration = pace or (lambda line: reading_time(line.text))
        self.transcript: deque[Say] = deque(maxlen=_REMEMBERED)  # what was said, skipped lines too
        self.active_lines: list[ActiveLine] = []  # on show now
        self.sounds: list[PlaySound] = []  # waiting for whoever plays them
        self.screen_fade = ScreenFade()
