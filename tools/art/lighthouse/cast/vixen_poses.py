"""How the two vixens stand, talk and move."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from tools.art.fox import Foot
from tools.art.lighthouse.cast.acting import Beat
from tools.art.lighthouse.cast.vixen_limbs import Hand
from tools.art.paths import Point, between
from tools.art.timing import sine


class Pose(NamedTuple):
    beat: Beat
    hips: Point = (0, -82)
    lean: float = 0  # degrees forward
    near_foot: Foot = Foot(-14)
    far_foot: Foot = Foot(11, 1.5)
    near_hand: Hand = Hand(-12, -22)  # from the hips, before the lean
    far_hand: Hand = Hand(27, -20)
    ear: float = 0  # degrees, laid back
    tail: float = 0  # degrees, raised at the root
    flick: float = 0  # degrees, curled at the tip
    wind: float = 0  # 0 when a scarf hangs, 1 when it streams
    swing: float = 0  # degrees that a bag has swung back


@dataclass(frozen=True)
class Gait:
    speed: float  # px/s at full size
    frames: int
    ms: int
    stance: float  # the part of a stride that a foot is on the ground
    spring: float  # 1 for a bouncy trot

    def step(self, phase: float, centre: float) -> Foot:
        sweep = self.speed * self.frames * self.ms / 1000 * self.stance
        phase %= 1
        if phase <= self.stance:
            along = phase / self.stance
            roll = -20 * max(1 - along * 4, 0) + 42 * max(along * 2 - 1, 0) ** 1.5
            return Foot(centre + sweep * (0.5 - along), 0, roll)
        along = (phase - self.stance) / (1 - self.stance)
        # The heel kicks up behind, and the foot reaches past where it will land.
        travel = -math.cos(math.pi * along) / 2 - 0.14 * sine(along)
        roll = 42 - 62 * along + self.spring * 42 * sine(along**0.8 / 2) * (1 - along)
        return Foot(centre + sweep * travel, self.spring * 19 * sine(along**0.85 / 2), roll)

    def stride(self, beat: Beat) -> Pose:
        phase, spring = beat.phase, self.spring
        bounce = 2 * phase - self.stance * 0.8 + 0.25  # its sine is 1 just after a foot lands
        forward = sine(phase - 0.2)
        return Pose(
            replace(beat, nod=-5 * spring + 2 * sine(bounce - 0.15), brow=0.3),
            hips=(0, -77.5 + 4.5 * spring * sine(bounce)),
            lean=7 * spring + 1.2 * sine(bounce - 0.1),
            near_foot=self.step(phase, -9),
            far_foot=self.step(phase + 0.5, -2),
            near_hand=Hand(-9 + 31 * forward + 3 * forward**2, -30 - 5 * forward - 4 * forward**2),
            far_hand=Hand(
                18 - (14 + 12 * spring) * forward,
                -24 - spring * (10 - 9 * forward) - 4 * forward**2,
            ),
            ear=spring * (9 + 7 * sine(bounce - 0.25)),
            tail=spring * (-14 + 5 * sine(bounce - 0.15)),
            flick=spring * (-6 + 9 * sine(bounce - 0.38)),
            wind=spring,
            swing=8 + 10 * sine(bounce - 0.3),
        )


def at_ease(beat: Beat) -> Pose:
    return Pose(
        beat,
        hips=(0, -81.6 + 0.7 * beat.sway()),
        lean=-1 + 0.7 * beat.sway(0.08),
        far_hand=Hand(28, -20 + beat.sway(0.1), 0.2),
        ear=16 * beat.twitch,
        tail=3 * beat.sway(0.1),
        flick=6 * beat.sway(0.3),
    )


def chatting(beat: Beat) -> Pose:
    palm = between((41, -31), (53, -47), beat.gesture)
    return at_ease(beat)._replace(
        lean=2.5 * beat.gesture - 1,
        far_hand=Hand(palm[0], palm[1] + 2 * beat.sway(0, 2), 0.5 + beat.gesture / 2),
        ear=-5 * beat.brow,
    )


def _reaching(amount: float, spread: float, lag: float) -> Pose:
    return Pose(
        Beat(brow=amount * 0.7, nod=-7 * amount),
        hips=(8 * amount, -81.6 + 2 * abs(amount)),
        lean=12 * amount,
        near_foot=Foot(-14, 0, 20 * max(amount, 0)),
        near_hand=Hand(-12 - 14 * amount, -22 - 3 * amount),
        far_hand=Hand(*between((28, -22), (62, -66), amount), spread),
        ear=8 * (amount - lag),
        tail=-8 * amount,
        flick=10 * (lag - amount),
        swing=-8 * lag,
    )


def _stooping(amount: float, spread: float, lag: float) -> Pose:
    return Pose(
        Beat(nod=-30 * amount, blink=0.25 * amount),
        hips=(-16 * amount, -81.6 + 36 * amount),
        lean=60 * amount,
        near_hand=Hand(*between((-12, -22), (8, -28), amount)),
        far_hand=Hand(*between((28, -22), (57, -40), amount), spread),
        ear=14 * (amount - lag) + 6 * amount,
        tail=-44 * amount,
        flick=14 * (amount - lag),
        swing=-38 * lag,
    )


def _cheering(rise: float, arms: float, lag: float) -> Pose:
    lift, glad = max(rise, 0), arms > 0.3
    return Pose(
        Beat(arms / 2, gape=max(arms, 0), blink=glad, joy=True, brow=arms, nod=-11 * arms),
        hips=(0, -81.6 - rise),
        lean=-4 * arms + lift - rise,
        near_foot=Foot(-14 - lift * 0.9, lift * 1.5, lift * 3),
        far_foot=Foot(11, 1.5 + lift * 1.1, lift * 1.6),
        near_hand=Hand(-12 - 42 * max(arms, 0) ** 0.4, -24 - 62 * arms, arms),
        far_hand=Hand(28 + 31 * max(arms, 0) ** 0.4, -24 - 56 * arms, arms),
        ear=8 * arms - 12 * lag,
        tail=-8 * arms + 6 * lag,
        flick=12 * lag,
        wind=0.6 * max(lag, 0),
        swing=16 * lag,
    )


def reach() -> list[tuple[Pose, int]]:
    keys = (
        (-0.08, 0, 0, 60), (0.4, 0.6, 0, 50), (0.85, 1, 0.3, 50), (1.04, 1, 0.8, 90),
        (1, 0.3, 1.1, 190), (0.6, 0, 1, 60), (0.2, 0, 0.5, 60), (0, 0, 0.1, 60),
    )  # fmt: skip
    return [(_reaching(*key), ms) for *key, ms in keys]


def stoop() -> list[tuple[Pose, int]]:
    keys = (
        (0.12, 0.3, 0, 60), (0.45, 0.8, 0.1, 55), (0.82, 1, 0.5, 55), (1, 1, 0.9, 100),
        (0.98, 0, 1.1, 150), (0.7, 0, 1, 60), (0.3, 0, 0.6, 60), (0.06, 0, 0.2, 60), (0, 0, 0, 60),
    )  # fmt: skip
    return [(_stooping(*key), ms) for *key, ms in keys]


def cheer() -> list[tuple[Pose, int]]:
    keys = (
        (-5, 0, 0, 60), (-11, -0.05, 0.3, 100), (3, 0.55, -0.8, 55), (11, 0.95, -0.6, 65),
        (14, 1, 0.2, 130), (8, 1, 1, 65), (-7, 0.85, 0.6, 80), (-1, 0.95, -0.3, 280),
        (0, 0.4, 0.1, 80), (0, 0.03, 0, 80),
    )  # fmt: skip
    return [(_cheering(*key), ms) for *key, ms in keys]
