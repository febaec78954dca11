"""A person, facing right with their feet at the origin, and their animations."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from tools.art.brush import placed
from tools.art.colour import Colour, fade, rgb
from tools.art.interfaces.inks import WHITE, Ink, Piece
from tools.art.paths import capsule, oval, polar, svg, union
from tools.art.timing import phases, sine


@dataclass(frozen=True)
class Costume:
    """`hair` and `hat` lie under and over a head of radius 20, and are drawn about its centre.

    `cape` and `trim` lie under and over the torso, and are drawn about the hips.
    """

    skin: Colour
    coat: Colour
    sleeves: Colour
    legs: Colour
    boots: Colour
    _: KW_ONLY
    burly: bool = False
    hem: float = 8  # how far the coat hangs below the hips
    hair: Sequence[Piece] = ()
    hat: Sequence[Piece] = ()
    cape: Sequence[Piece] = ()
    trim: Sequence[Piece] = ()


@dataclass(frozen=True)
class Pose:
    stride: float | None = None  # the phase of a walk
    mouth: float = 0
    blink: bool = False
    arm: float = 0  # how far the near arm is raised, from 0 to 1
    nod: float = 0  # degrees


_SPEECH = (1, 0.3, 0.8, 0, 0.6, 0.2)
STILL = [(Pose(), 2600), (Pose(blink=True), 130)]
TALK = [
    (Pose(mouth=mouth, arm=0.4 + 0.1 * sine(n / 6), nod=-3 * mouth), 125)
    for n, mouth in enumerate(_SPEECH)
]
WALK = [(Pose(stride=phase), 85) for phase in phases(8)]
REACH = [(Pose(arm=0.55), 90), (Pose(arm=1, nod=6), 280), (Pose(arm=0.55), 90)]

_SLIM_FACE = "M -18 -6 C -18 -26 20 -26 20 -6 C 21 6 19 20 7 22 C -6 22 -18 12 -18 -6 Z"
_BURLY_FACE = "M -17 -6 C -17 -26 19 -26 19 -6 C 23 4 29 27 10 28 C -12 29 -21 16 -17 -6 Z"
_SLIM_NOSE = "M 14 -4 Q 20 1 25 5 Q 22 9 15 8"
_BURLY_NOSE = "M 13 -5 C 22 -4 31 6 23 9 Q 17 10 13 7"


def head(ink: Ink, costume: Costume, pose: Pose) -> None:
    ink.pieces(costume.hair, 3)
    ink.body(svg(_BURLY_FACE if costume.burly else _SLIM_FACE), costume.skin, 4)
    ink.body(oval(-13, 2, 4, 5.5), costume.skin, 0)
    for x in (3, 15):
        if pose.blink:
            ink.line((x - 2.5, -2), (x + 2, -2), width=1.6)
        elif ink.grid > 1:
            ink.flat(oval(x - 1, -3, 3.4, 3.4), WHITE)
            ink.flat(oval(x + 0.6, -3, 1.9, 3.4), ink.dark)
        else:
            ink.flat(oval(x, -3, 1.9, 3), ink.dark)
            frown = 2 if costume.burly else -0.6
            ink.line((x - 3.5, -9), (x + 3, -9 + frown * (1 if x < 9 else -1)), width=1.8)
    lip = 17 if costume.burly else 14
    if pose.mouth:
        ink.flat(oval(9, lip + pose.mouth, 5, 1 + 3.4 * pose.mouth), ink.dark)
        ink.flat(oval(9, lip + 3 * pose.mouth, 2.6, 1.3 * pose.mouth), rgb(0xD8121C))
    elif ink.grid > 1:
        ink.line((9, lip - 1), (14, lip - 1), colour=rgb(0xA04038))
    else:
        ink.curve(
            svg(f"M 3 {lip - 1} Q 9 {lip + (-3 if costume.burly else 3)} 14 {lip}"), width=1.5
        )
    nose = svg(_BURLY_NOSE if costume.burly else _SLIM_NOSE)
    ink.flat(nose, costume.skin)
    if ink.grid == 1:
        ink.curve(nose, width=ink.weight * 0.7)
    ink.pieces(costume.hat, 3)


def _leg(ink: Ink, costume: Costume, x: float, hips: float, phase: float | None) -> None:
    swing, bend = (-x * 0.35, 0.0) if phase is None else (-27 * sine(phase), 6.0)
    if phase is not None:
        bend += 48 * max(0, sine(phase + 0.33))
    width, bone = (13, 32) if costume.burly else (8.5, 37)
    knee = polar((x, hips), 90 + swing - bend / 3, bone)
    ankle = polar(knee, 90 + swing + bend * 2 / 3, bone)
    thigh = capsule((x, hips), width + 1.5, knee, width - 1)
    ink.body(union(thigh, capsule(knee, width - 1, ankle, width - 2.5)), costume.legs, 4)
    with placed(
        ink.canvas, ankle, 0 if phase is None else swing * 0.5 + bend * 0.4, width / 17 + 0.5
    ):
        boot = "M -8 -13 L 7 -13 L 7 -3 C 16 -3 21 2 20 7 L -8 7 Z"
        ink.body(svg(boot), costume.boots, 3)


def _arm(ink: Ink, costume: Costume, x: float, swing: float, raised: float) -> None:
    width, top = (12.0, -66) if costume.burly else (7.0, -52)
    elbow = polar((x, top), 96 + swing - 75 * raised**2, 29)
    wrist = polar(elbow, 76 + swing * 1.3 - 150 * raised + 72 * raised**2, 25)
    upper = capsule((x, top), width + 1, elbow, width - 1)
    ink.body(union(upper, capsule(elbow, width - 1, wrist, width - 2)), costume.sleeves, 3)
    hand = (wrist[0] * 1.2 - elbow[0] * 0.2, wrist[1] * 1.2 - elbow[1] * 0.2)
    ink.body(oval(*hand, width * 0.55 + 3, width * 0.55 + 3), costume.skin, 2)


def _torso(ink: Ink, costume: Costume, flare: float) -> None:
    hem = costume.hem
    if costume.burly:
        outline = f"M -28 {hem} C -36 -20 -52 -78 -12 -84 L 14 -84 C 46 -78 46 -24 30 {hem} Z"
    else:
        back, front = -15 - hem * 0.28 - flare, 15 + hem * 0.28 + flare / 2
        outline = (
            f"M {back} {hem} L -13 -16 C -22 -50 -17 -63 0 -64"
            f" C 16 -63 21 -46 13 -16 L {front} {hem} Q 0 {hem + 6} {back} {hem} Z"
        )
    ink.body(svg(outline), costume.coat, 7)
    ink.pieces(costume.trim, 2)


def bust(ink: Ink, costume: Costume, pose: Pose) -> None:
    """From the hips up, with the hips at the origin."""
    swing = 0 if pose.stride is None else 26 * sine(pose.stride)
    with placed(ink.canvas, (0, -60), abs(swing) / 5), placed(ink.canvas, (0, 60)):
        ink.pieces(costume.cape)
    _arm(ink, costume, 27 if costume.burly else 7, -swing - 8, 0)
    _torso(ink, costume, abs(swing) / 4)
    with placed(ink.canvas, (6, -96) if costume.burly else (3, -84), pose.nod * (ink.grid == 1)):
        head(ink, costume, pose)
    _arm(ink, costume, -29 if costume.burly else -7, swing, pose.arm)


def figure(ink: Ink, costume: Costume, pose: Pose) -> None:
    ink.flat(oval(3, -3, 48 if costume.burly else 32, 5), fade(ink.dark, 0.24))
    dip = 0 if pose.stride is None else 6 * sine(pose.stride) ** 2
    hips = (-75 if costume.burly else -84) + round(dip / ink.grid) * ink.grid
    apart = 14 if costume.burly else 5
    _leg(ink, costume, apart, hips, None if pose.stride is None else pose.stride + 0.5)
    _leg(ink, costume, -apart, hips, pose.stride)
    with placed(ink.canvas, (0, hips)):
        bust(ink, costume, pose)
