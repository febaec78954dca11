"""`AnimatedSprite`: an actor or prop as it is drawn now.

The state has only the points where bodies stop. A sprite has the positions in between, and may be
away from its body's position altogether, if an ambient script has moved it.
"""

from collections import deque
from collections.abc import Sequence
from functools import cached_property
from math import dist, hypot

from ..assets.images import Animation, Facing, Image
from ..model.loaded import Body, LoadedActor, LoadedScene
from ..space import Point, lerp
from .animator import Animator
from .lines import ActiveLine
from .turning import Aim, Orientation

_LOOK_AHEAD_SECONDS = 0.15  # of its route, over which a walker's direction is averaged


class AnimatedSprite:
    """`world_at` is its place on its route, which is all that the world ever hears of.

    `at` is where it shows. That differs while it steps round someone, or is between two ticks.
    """

    def __init__(
        self, body: Body, scene: LoadedScene, at: Point, facing: Facing, idle_pose: str
    ) -> None:
        self.body, self._scene = body, scene
        self.gait = body.gait if isinstance(body, LoadedActor) else None
        self.at = self.world_at = self.origin = at  # `origin` is where its last walk began
        self.previous = at  # where it showed one step ago, for interpolation
        self.orientation = Orientation(facing)  # how it would face if it stopped here
        self.synced = at, facing  # the state's values at the last sync
        self.animator = Animator(body, facing, idle_pose)
        self.lines: list[ActiveLine] = []  # those that it is saying
        self.route: deque[Point] = deque()  # the waypoints still ahead
        self.flying = False  # whether the route ignores the ground
        self.is_commanded = False  # whether it is the player's own walk, which ticks move
        self.speed_factor = 1.0  # for the current route
        self.set_speed: float | None = None  # scene pixels a second, for one who keeps in file
        self.is_running = False
        self.pace = 1.0  # how many times its plain speed it is going at
        self.sway: Point = (0, 0)  # its velocity off the route, as a share of that along it
        self.has_arrived = False  # since it was last drawn on its way
        self.has_jumped = False  # since its pose was last updated
        self.is_stepping_back = False  # onto `world_at`, with no route
        self._has_diagonals = self.gait is not None and body.sheet.has_diagonals
        self._aim = Aim(has_diagonals=self._has_diagonals)

    @property
    def facing(self) -> Facing:
        return self.orientation.facing

    @facing.setter
    def facing(self, facing: Facing) -> None:
        if facing != self.orientation.facing:
            self.orientation = Orientation(facing)

    @cached_property
    def most_width(self) -> float:
        """The width of its widest frame, at the largest scale that the scene's depth gives."""
        scales = (self._scene.scale_of(self.body, y) for y, _ in self._scene.depth)
        return 2 * self.body.sheet.reach[0] * max(scales, default=1)

    @property
    def direction(self) -> str:
        """The way that it is drawn, such as "left" or "up_right"."""
        return self.animator.orientation.name

    @property
    def side(self) -> str:
        """The side that it is drawn facing, or last faced: "left" or "right"."""
        return self.animator.orientation.facing.side

    @property
    def animation_seconds(self) -> float:
        return self.animator.seconds

    @property
    def goal(self) -> Point:
        """Where it will stop."""
        return self.route[-1] if self.route else self.world_at

    @property
    def busy(self) -> bool:
        is_away = self.at != self.synced[0]
        return bool(self.route or self.lines or self.animator.one_shot or is_away)

    def position_at(self, interpolation: float) -> Point:
        """Its position for drawing, interpolated between the last two steps."""
        return self.at if interpolation == 1 else lerp(self.previous, self.at, interpolation)

    def animation(self) -> tuple[Animation, bool]:
        """Its current animation, and whether to mirror it."""
        return self.animator.animation()

    def frame(self) -> tuple[Image, bool]:
        """What to draw, and whether to mirror it."""
        animator = self.animator
        if self.lines and animator.pose == "talk":
            return animator.speaking_frame(self.lines[-1].mouth_shape)
        return animator.frame()

    def speed(self, scene: LoadedScene) -> float:
        """Its plain speed in scene pixels a second, scaled for the depth at which it stands."""
        return self.body.speed * scene.scale_of(self.body, self.world_at[1])

    def face(self, dx: float, dy: float) -> None:
        self.orientation = self.orientation.turned(dx, dy, has_diagonals=self._has_diagonals)

    def walk(
        self,
        route: Sequence[Point],
        *,
        flying: bool = False,
        speed_factor: float = 1,
        commanded: bool = False,
    ) -> None:
        self.route, self.flying, self.speed_factor = deque(route[1:]), flying, speed_factor
        self.is_commanded, self.set_speed, self.is_running = commanded, None, False
        self.origin, self.has_arrived = self.world_at, False

    def advance(self, distance: float) -> None:
        """Move `world_at` along the route. What is left at a waypoint carries over."""
        route = self.route
        while route and distance > 0:
            (x, y), (to_x, to_y) = self.world_at, route[0]
            dx, dy = to_x - x, to_y - y
            leg = hypot(dx, dy)
            if self.gait:
                self.face(dx, dy)
            if leg > distance:
                fraction = distance / leg
                self.world_at = x + dx * fraction, y + dy * fraction
            else:
                self.world_at = route.popleft()
                self.has_arrived = not route
            distance -= leg

    def point_ahead(self, distance: float) -> Point:
        """The point of its route that lies so far on from `world_at`."""
        point = self.world_at
        for waypoint in self.route:
            if (leg := dist(point, waypoint)) > distance:
                return lerp(point, waypoint, distance / leg)
            point, distance = waypoint, distance - leg
        return point

    def way(self) -> Point:
        """The unit vector in which its route leads, with any short legs evened out."""
        reach = self.speed(self._scene) * _LOOK_AHEAD_SECONDS
        (x, y), (to_x, to_y) = self.world_at, self.point_ahead(reach)
        apart = hypot(to_x - x, to_y - y) or 1
        return (to_x - x) / apart, (to_y - y) / apart

    def update_pose(self, idle_pose: str, seconds: float) -> None:
        """Choose the pose and the direction, and advance the animation."""
        goal, ground = self.orientation, 0.0
        activity: str | None
        if self.route or self.is_stepping_back:
            activity = "fly" if self.flying else "run" if self.is_running else "walk"
            if self.gait and self.route:
                # Without diagonals, a sidestep would show as two turns.
                sway_x, sway_y = self.sway if self._has_diagonals else (0, 0)
                dx, dy = self.way()
                goal = self._aim.step(goal, (dx + sway_x, dy + sway_y), seconds)
            if self.gait and seconds:
                (x, y), (from_x, from_y) = self.at, self.previous
                ground = hypot(x - from_x, (y - from_y) / self.gait.into)
                ground /= self._scene.scale_of(self.body, y)
        else:
            activity, self._aim.current = "talk" if self.lines else None, None
        if self.has_jumped:
            self.has_jumped = False
            self.animator.jump_to(goal)
        self.animator.update(activity, idle_pose, goal, seconds, ground)

    def jump_to(self, point: Point) -> None:
        self.at = self.world_at = self.previous = point
        self.route.clear()
        self.has_jumped, self.has_arrived, self.is_stepping_back = True, False, False
