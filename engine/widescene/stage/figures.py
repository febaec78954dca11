"""`Figure`: an actor or prop as it shows at this moment."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import hypot

from ..model.art import Clip, Facing
from ..model.loaded import Body, LoadedActor, LoadedScene
from ..space import Point, lerp

_LONG = 1e6  # seconds; not infinite, since a turn may bring on a clip that loops


@dataclass(eq=False)
class Figure:
    body: Body
    at: Point
    facing: Facing
    resting: str  # its pose when it is doing nothing else
    route: deque[Point] = field(default_factory=deque)  # the corners still ahead
    aloft: bool = False  # whether that route is flown
    haste: float = 1  # times its speed, for that route
    talking: int = 0  # lines under way
    gesture: str | None = None  # a tag that is playing once

    def __post_init__(self) -> None:
        self.before = self.at  # where it was a step ago, for drawing between steps
        self.known = self.at, self.facing  # as the state last had it; ambient life strays from that
        self.pose = self.resting
        self.posed_for = 0.0
        self._clips: dict[tuple[str, str, bool, Facing], tuple[Clip, bool]] = {}
        self.rest()

    @property
    def busy(self) -> bool:
        return bool(self.route or self.talking or self.gesture or self.at != self.known[0])

    def shown_at(self, between: float) -> Point:
        """Where it is, so far from the step before last to the last."""
        return self.at if between == 1 else lerp(self.before, self.at, between)

    def clip(self) -> tuple[Clip, bool]:
        """A pose may have its own way to walk and talk, as in `sit_talk`."""
        key = self.pose, self.resting, self.aloft, self.facing
        if (found := self._clips.get(key)) is None:
            doing = ("fly", "walk") if self.pose == "walk" and self.aloft else (self.pose,)
            tags = (*(f"{self.resting}_{each}" for each in doing), *doing, self.resting)
            found = self._clips[key] = self.body.sprite.clip(tags, self.facing)
        return found

    def walk(self, route: Sequence[Point], *, aloft: bool = False, haste: float = 1) -> None:
        self.route, self.aloft, self.haste = deque(route[1:]), aloft, haste

    def stride(self, scene: LoadedScene, seconds: float) -> None:
        """Move along its route. What is left of a step at a corner is spent on the next leg."""
        self.before, route = self.at, self.route
        if not route:
            return
        reach = self.pace(scene) * self.haste * seconds
        while route and reach > 0:
            (x, y), (to_x, to_y) = self.at, route[0]
            dx, dy = to_x - x, to_y - y
            leg = hypot(dx, dy)
            if isinstance(self.body, LoadedActor):
                self.facing = self.facing.turned(dx, dy)
            if leg > reach:
                share = reach / leg
                self.at = x + dx * share, y + dy * share
            else:
                self.at = route.popleft()
            reach -= leg

    def pace(self, scene: LoadedScene) -> float:
        """Its speed where it is."""
        return self.body.speed * scene.scale_of(self.body, self.at[1])

    def take_pose(self, resting: str, seconds: float) -> None:
        """A clip that stays on goes on, so one walk that follows another keeps its stride."""
        if self.gesture:
            pose = self.gesture
        elif self.route:
            pose = "walk"
        elif self.talking:
            pose = "talk"
        else:
            pose = resting
        self.posed_for += seconds
        if pose != self.pose or resting != self.resting:
            clip, _ = self.clip()
            self.pose, self.resting = pose, resting
            if self.clip()[0] is not clip:
                self.posed_for = 0

    def rest(self) -> None:
        """Be as if it had long held its pose: a door that swings open is open."""
        self.posed_for = 0 if self.clip()[0].loops else _LONG

    def jump_to(self, point: Point) -> None:
        self.at = self.before = point
        self.route.clear()
