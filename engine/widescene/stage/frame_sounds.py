"""`FrameSoundPlayer`: plays the sounds on the frames that animations pass, and footsteps."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from pathlib import Path
from random import Random

from ..model.gait import FrameSound
from ..space import Box
from ..world import WorldQueries
from ..world.actions import PlaySound
from .pace import regions_at
from .sprites import AnimatedSprite

_MAX_CYCLES = 2  # heard of one step; more would be an animation too fast to see
_ROUNDING = 1e-9  # seconds; a sum of steps may overshoot the end of a cycle by this


class FrameSoundPlayer:
    def __init__(self, queries: WorldQueries, play: Callable[[PlaySound], None]) -> None:
        self._queries, self._play = queries, play
        self._has_footsteps = any(each.footsteps for each in queries.scene.regions)
        self._random = Random(queries.scene.name)  # not the game's, so that no fact depends on it
        self._last: dict[str, Path] = {}  # by body key

    def may_sound(self, sprite: AnimatedSprite) -> bool:
        return bool(sprite.body.sounds) or (self._has_footsteps and sprite.animator.is_walking)

    def step(self, sprite: AnimatedSprite, earshot: Callable[[], Box]) -> None:
        """Call it once after each update of a sprite's pose in which time has passed."""
        queries, body, animator = self._queries, sprite.body, sprite.animator
        animation, on_foot = animator.animation()[0], animator.is_walking and sprite.gait
        if animator.is_flying and animation in body.sheet.directions_of("walk"):
            return  # it has no tag for flying
        sounds = body.sounds.get(animation)
        if sounds is None:  # one step with each foot
            sounds = FrameSound(0, ()), FrameSound(animation.seconds / 2, ())
        period = animation.seconds if animation.loops and not animator.plays_once else None
        for sound in _passed(sounds, animator.seconds_before, animator.seconds, period):
            files = sound.files
            if on_foot and self._has_footsteps and not sprite.flying:
                regions = regions_at(queries, sprite.at)
                files = next((each.footsteps for each in regions if each.footsteps), files)
            at = None if body.on_moving_plane else sprite.at
            if files and (at is None or earshot().contains(at)) and queries.exists(body):
                self._play(PlaySound(self._pick(body.key, files), at))

    def _pick(self, key: str, files: Sequence[Path]) -> Path:
        """Never the same twice running, if there is another."""
        others = [each for each in files if each != self._last.get(key)]
        self._last[key] = self._random.choice(others or files)
        return self._last[key]


def _passed(
    sounds: Sequence[FrameSound], start: float, end: float, period: float | None
) -> Iterator[FrameSound]:
    """Those whose frames begin from `start` up to, but not at, `end`."""
    for sound in sounds:
        first, last = (each - sound.seconds - _ROUNDING for each in (start, end))
        if period:
            yield from [sound] * min(ceil(last / period) - ceil(first / period), _MAX_CYCLES)
        elif first <= 0 < last:
            yield sound
