"""A skeleton, its poses, and the walk cycle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tools.art.midnight.cast.solids import Ring, Solid, Vector, limb, trunk, unit, vector

Point = tuple[float, float, float]

RIGHT, LEFT = 1, -1
_HEEL, _TOE, _ANKLE = -1.5, 5.0, 3.4


class Foot(NamedTuple):
    x: float = 0
    lift: float = 0
    pitch: float = 0  # degrees. Above 0 it rocks on the heel, and below 0 on the toe


@dataclass(frozen=True)
class Pose:
    right: Point  # the wrists, placed as if the body stood upright
    left: Point
    feet: tuple[Foot, Foot] = Foot(-2), Foot(2)
    drop: float = 0
    forward: float = 0
    lean: float = 0  # degrees
    twist: float = 0  # degrees by which the right shoulder leads
    breath: float = 0  # how far the shoulders rise
    elbows: tuple[float, float] = 0.35, 0.35  # how far each points outward rather than back
    phase: int = 0  # moves cloth, drips and sparkle
    wind: float = 0  # how far loose cloth trails
    holds: str = ""
    head: str = ""  # a drawing other than that of the view
    nod: tuple[int, int] = 0, 0
    blink: bool = False
    mouth: int = 0  # shut, open or wide


@dataclass(frozen=True)
class Build:
    hip: float
    shoulder: float
    neck: float
    shoulder_width: float  # from the spine to the joint
    hip_width: float
    arm: float  # each of its two bones


def _bend(start: Vector, end: Vector, bone: float, toward: Vector) -> Vector:
    """The joint between two bones of one length."""
    axis, half = unit(end - start), float(np.linalg.norm(end - start)) / 2
    out = unit(toward - axis * (toward @ axis))
    return np.asarray((start + end) / 2 + out * max(bone**2 - half**2, 0) ** 0.5)


def _pitched(points: Vector, degrees: float) -> Vector:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.asarray(points @ np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]]))


@dataclass(frozen=True)
class Rig:
    build: Build
    pose: Pose

    def carried(self, points: Vector) -> Vector:
        """Where points of the upright upper body are in this pose."""
        pose, hip = self.pose, vector(0, self.build.hip, 0)
        local = points - hip
        share = (local[..., 1] / (self.build.shoulder - self.build.hip)).clip(0, 1)
        local[..., 0] += local[..., 2] * np.radians(pose.twist) * share
        local[..., 1] += pose.breath * share
        return _pitched(local, -pose.lean) + hip + vector(pose.forward, -pose.drop, 0)

    def worn(self, solid: Solid) -> Solid:
        solid.points = self.carried(solid.points)
        return solid

    def arm(self, side: int) -> list[Vector]:
        """Shoulder, elbow and wrist."""
        build, pose = self.build, self.pose
        shoulder = self.carried(vector(0, build.shoulder, side * build.shoulder_width))
        wrist = self.carried(vector(*(pose.right if side == RIGHT else pose.left)))
        is_raised = wrist[1] > shoulder[1] and wrist[0] > shoulder[0]
        toward = vector(0.5 if is_raised else -1, -0.5, side * pose.elbows[side == LEFT])
        return [shoulder, _bend(shoulder, wrist, build.arm, toward), wrist]

    def hand(self, side: int, ramp: int, size: float = 1.35) -> Solid:
        _, elbow, wrist = self.arm(side)
        way = unit(wrist - elbow)
        return limb([wrist + way * 1.6, wrist + way * 3.2], [size, size * 0.85], ramp)

    def _foot(self, side: int, *points: tuple[float, float]) -> list[Vector]:
        foot = self.pose.feet[side == LEFT]
        pivot = vector(_HEEL if foot.pitch > 0 else _TOE, 0, 0)
        place = vector(foot.x - 1, foot.lift, side * self.build.hip_width) + pivot
        return [_pitched(vector(x, y, 0) - pivot, foot.pitch) + place for x, y in points]

    def leg(self, side: int) -> list[Vector]:
        """Hip, knee and ankle."""
        hip = self.carried(vector(0, self.build.hip, side * self.build.hip_width))
        (ankle,) = self._foot(side, (0, _ANKLE))
        bone = (self.build.hip - _ANKLE) / 2
        return [hip, _bend(hip, ankle, bone, vector(1, 0.2, 0)), ankle]

    def shoe(self, side: int, ramp: int, size: float = 1.5) -> Solid:
        sole = self._foot(side, (-0.2, size), (_TOE - 0.6, size * 0.7))
        return limb(sole, [size, size * 1.05, size * 0.7], ramp)

    def skirt(self, rings: Sequence[Ring], ramp: int, folds: float) -> Solid:
        """It hangs from the waist, and is pushed out by the legs."""
        bones = [self.leg(side) for side in (RIGHT, LEFT)]
        legs = np.vstack([np.linspace(leg[n], leg[n + 1], 16) for leg in bones for n in (0, 1)])
        top, x, depth, width = rings[0]
        waist = self.carried(vector(x, top, 0))
        hem = max(rings[-1][0] - self.pose.drop, min(rings[-1][0], 4))
        is_crouching = self.pose.drop > 8
        hung: list[Ring] = [(waist[1], waist[0], depth, width)]
        for height, x, depth, width in rings[1:]:
            share = (top - height) / (top - rings[-1][0])
            y = waist[1] + (hem - waist[1]) * share
            x += self.pose.forward - self.pose.wind * share**2
            inside = legs[legs[:, 1] > y - 1.5, 0]
            if is_crouching:  # the coat parts over the knees, and hangs behind them
                inside, x = inside[inside < waist[0] + 3], waist[0] - 2 * share
            back, front = min([x - depth, *(inside - 3)]), max([x + depth, *(inside + 3.6)])
            hung.append((y, (front + back) / 2, (front - back) / 2, width))
        return trunk(hung, ramp, folds, 0.6 + 0.7 * np.sin(self.pose.phase * np.pi / 4))


def walk(rest: Pose, stride: int, swing: float) -> list[Pose]:
    """Eight frames. The right heel lands on frame 0 and the left on 4.

    A planted foot moves back by an eighth of the stride on each frame.
    """
    step = stride / 8
    planted = [Foot((2 - n) * step, 0, pitch) for n, pitch in enumerate((18, 0, 0, -10, -36))]
    feet = [
        *planted,
        Foot(-1.9 * step, 2, -58),
        Foot(-0.4 * step, 2, -28),
        Foot(1.3 * step, 1.6, 4),
    ]

    def swung(wrist: Point, amount: float) -> Point:
        x, y, z = wrist
        return x + amount * swing, y + amount**2 * swing * (0.34 if amount > 0 else 0.12), z

    poses = []
    for n in range(8):
        lead = -float(np.cos((n - 0.3) * np.pi / 4))
        poses.append(
            replace(
                rest,
                right=swung(rest.right, lead),
                left=swung(rest.left, -lead),
                feet=(feet[n], feet[(n + 4) % 8]),
                drop=(1, 1, 0, 0)[n % 4],
                lean=3,
                twist=9 * lead,
                phase=n,
                wind=(1.5, 2.5, 2.5, 1.5)[n % 4],
            )
        )
    return poses
