"""The timing that the whole cast shares: breathing, blinking and speech."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

import skia

from tools.art.lighthouse.press import posed
from tools.art.raster import Drawing
from tools.art.timing import phases, sine

_Pose = TypeVar("_Pose")

Take = list[tuple[Drawing, int]]  # each frame's drawing, and its ms
Takes = Mapping[str, Take]


@dataclass(frozen=True)
class Beat:
    """One moment of a performance, which each character plays in its own way."""

    phase: float = 0  # turns through the loop
    gape: float = 0  # 0 to 1
    pucker: float = 0  # 0 for "ah" and "ee", 1 for "oo"
    blink: float = 0  # 0 to 1
    joy: bool = False  # shut eyes curve up
    brow: float = 0  # -1 for a frown, 1 for surprise
    nod: float = 0  # degrees, nose down
    gesture: float = 0  # 0 to 1
    twitch: float = 0  # -1 to 1, of an ear or a whisker

    def sway(self, lag: float = 0, rate: int = 1) -> float:
        return sine(self.phase * rate - lag)


def idling(count: int = 16, ms: int = 170) -> list[tuple[Beat, int]]:
    """One breath, with a twitch early in it and a quick blink late."""
    shut, flick = count * 3 // 4, count // 4
    moments = [(float(index), ms, 0.0, 0.0) for index in range(count) if index not in (shut, flick)]
    moments += [(flick, ms // 2, 0, 1), (flick + 0.5, ms // 2, 0, -0.4)]
    moments += [(shut - 0.1, 45, 0.55, 0), (shut + 0.2, 80, 1, 0), (shut + 0.6, 55, 0.35, 0)]
    return [
        (Beat(at / count, blink=blink, twitch=twitch, nod=1.3 * sine(at / count - 0.15)), time)
        for at, time, blink, twitch in sorted(moments)
    ]


# Gape, pucker and ms.
_SYLLABLES = (
    (0.3, 0, 80), (0.85, 0.1, 110), (0.45, 0.6, 80), (0, 0.3, 70), (0.65, 1, 110), (0.3, 0.5, 80),
    (1, 0, 130), (0.55, 0, 90), (0, 0, 80), (0.35, 0, 90), (0.75, 0.8, 110), (0.2, 0.3, 80),
    (0.7, 0, 100), (0, 0, 130),
)  # fmt: skip


def talking(drawl: float = 1) -> list[tuple[Beat, int]]:
    """One phrase, with the stress and the height of the gesture in the middle."""
    beats = []
    for index, (gape, pucker, ms) in enumerate(_SYLLABLES):
        phase = index / len(_SYLLABLES)
        stress = sine(phase / 2) ** 2
        beat = Beat(
            phase,
            gape,
            pucker,
            blink=0.9 if index == 11 else 0,
            brow=0.8 * stress + 0.3 * gape - 0.1,
            nod=2 * sine(2 * phase + 0.3) - 2.5 * gape - 2 * stress,
            gesture=stress,
        )
        beats.append((beat, round(ms * drawl)))
    return beats


def cycle(count: int, ms: int) -> list[tuple[Beat, int]]:
    return [(Beat(phase), ms) for phase in phases(count)]


def take(draw: Callable[[skia.Canvas, _Pose], None], poses: Iterable[tuple[_Pose, int]]) -> Take:
    return [(posed(draw, pose), ms) for pose, ms in poses]
