"""`SpriteSet`: the figures of the scene on show.

`AnimatedSprite`: an actor or prop as it shows at this moment.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import dist, hypot

from ..assets.images import Animation, Facing
from ..model.loaded import Body, LoadedActor, LoadedScene
from ..space import Box, Point, length, lerp
from ..world import WorldQueries, movement

_LONG_AGO = 1e6  # seconds; not infinite, since a turn may bring on a clip that loops
_MAX_RETURN_SECONDS = 2.5  # seconds for which one who is called back keeps the player waiting
_FOLLOW_DELAY = 0.2  # seconds; with none, a follower would start and stop at every step


@dataclass(eq=False)
class AnimatedSprite:
    body: Body
    at: Point
    facing: Facing
    idle_pose: str  # its pose when it is doing nothing else
    route: deque[Point] = field(default_factory=deque)  # the corners still ahead
    flying: bool = False  # whether that route is flown
    speed_factor: float = 1  # times its speed, for that route
    lines_in_progress: int = 0  # lines under way
    one_shot: str | None = None  # a tag that is playing once

    def __post_init__(self) -> None:
        self.previous = self.at  # where it was a step ago, for drawing between steps
        self.synced = (
            self.at,
            self.facing,
        )  # as the state last had it; ambient life strays from that
        self.pose = self.idle_pose
        self.posed_for = 0.0
        self._animations: dict[tuple[str, str, bool, Facing], tuple[Animation, bool]] = {}
        self.finish_animation()

    @property
    def busy(self) -> bool:
        return bool(
            self.route or self.lines_in_progress or self.one_shot or self.at != self.synced[0]
        )

    def shown_at(self, interpolation: float) -> Point:
        """Where it is, so far from the step before last to the last."""
        return self.at if interpolation == 1 else lerp(self.previous, self.at, interpolation)

    def animation(self) -> tuple[Animation, bool]:
        """A pose may have its own way to walk and talk, as in `sit_talk`."""
        key = self.pose, self.idle_pose, self.flying, self.facing
        if (found := self._animations.get(key)) is None:
            activities = ("fly", "walk") if self.pose == "walk" and self.flying else (self.pose,)
            tags = (
                *(f"{self.idle_pose}_{each}" for each in activities),
                *activities,
                self.idle_pose,
            )
            found = self._animations[key] = self.body.sheet.animation(tags, self.facing)
        return found

    def walk(
        self, route: Sequence[Point], *, flying: bool = False, speed_factor: float = 1
    ) -> None:
        self.route, self.flying, self.speed_factor = deque(route[1:]), flying, speed_factor

    def move(self, scene: LoadedScene, seconds: float) -> None:
        """Move along its route. What is left of a step at a corner is spent on the next leg."""
        self.previous, route = self.at, self.route
        if not route:
            return
        distance = self.speed(scene) * self.speed_factor * seconds
        while route and distance > 0:
            (x, y), (to_x, to_y) = self.at, route[0]
            dx, dy = to_x - x, to_y - y
            leg = hypot(dx, dy)
            if isinstance(self.body, LoadedActor):
                self.facing = self.facing.turned(dx, dy)
            if leg > distance:
                fraction = distance / leg
                self.at = x + dx * fraction, y + dy * fraction
            else:
                self.at = route.popleft()
            distance -= leg

    def speed(self, scene: LoadedScene) -> float:
        """Its speed where it is."""
        return self.body.speed * scene.scale_of(self.body, self.at[1])

    def update_pose(self, idle_pose: str, seconds: float) -> None:
        """A clip that stays on goes on, so one walk that follows another keeps its stride."""
        if self.one_shot:
            pose = self.one_shot
        elif self.route:
            pose = "walk"
        elif self.lines_in_progress:
            pose = "talk"
        else:
            pose = idle_pose
        self.posed_for += seconds
        if pose != self.pose or idle_pose != self.idle_pose:
            animation, _ = self.animation()
            self.pose, self.idle_pose = pose, idle_pose
            if self.animation()[0] is not animation:
                self.posed_for = 0

    def finish_animation(self) -> None:
        """Be as if it had long held its pose: a door that swings open is open."""
        self.posed_for = 0 if self.animation()[0].loops else _LONG_AGO

    def jump_to(self, point: Point) -> None:
        self.at = self.previous = point
        self.route.clear()


class SpriteSet:
    """Every actor has a figure. A prop gets one when it first does more than stand."""

    def __init__(self, queries: WorldQueries) -> None:
        self._queries, self._scene = queries, queries.scene
        self.by_key: dict[str, AnimatedSprite] = {}
        self._followers = [key for key, each in queries.adventure.actors.items() if each.follows]
        self.reserved: set[str] = set()  # wanted by a script or a dialogue, so not by ambient life
        self.roaming: set[str] = set()  # ever sent on a walk by ambient life
        self.present: set[str] = set()  # who was here when the state was last matched
        self.leaving: set[str] = set()  # gone from the state, but still to be seen going
        for each in queries.cast_here().values():
            self.get(each.key)

    def get(self, key: str, at: Point | None = None) -> AnimatedSprite:
        """`at` is where a new figure starts, if not where the state has it."""
        if key not in self.by_key:
            body = self._queries.adventure.bodies[key]
            state = self._queries.body(body)
            self.by_key[key] = AnimatedSprite(
                body, at or state.at, state.facing, self._idle_pose(body)
            )
        return self.by_key[key]

    def reserve(self, key: str) -> None:
        """Take someone from ambient life, which stops any walk that it has sent them on."""
        sprite = self.by_key.get(key)
        was_free = key not in self.reserved and key != self._queries.state.player
        if sprite and was_free and not self._leader(sprite):
            sprite.route.clear()
        self.reserved.add(key)

    def recall(self, key: str) -> None:
        """Send one whom ambient life has moved back to where the state has them."""
        self.reserve(key)
        sprite = self.by_key.get(key)
        if sprite and key in self.roaming and not self._leader(sprite):
            self.send_to(sprite, self._queries.body(sprite.body).at, hurried=True)

    def send_to(self, sprite: AnimatedSprite, goal: Point, *, hurried: bool) -> None:
        """Over the ground if there is a way, and else in flight, as one who flew off must."""
        route = movement.route_to(self._queries, sprite.body, goal, sprite.at)
        flies = sprite.flying or dist(route[-1], goal) > movement.ARRIVAL_TOLERANCE
        route = [sprite.at, goal] if flies else route
        speed_factor = (
            length(route) / sprite.speed(self._scene) / _MAX_RETURN_SECONDS if hurried else 1
        )
        sprite.walk(route, flying=flies, speed_factor=max(1, speed_factor))

    def snap_back(self, key: str) -> None:
        """The same at once, for one who has become the player."""
        if key in self.roaming and (sprite := self.by_key.get(key)):
            sprite.jump_to(self._queries.body(sprite.body).at)
        self.roaming.discard(key)

    def forget_props_outside(self, box: Box) -> None:
        """Or the figures of posed props would pile up over a long walk."""
        self.by_key = {
            key: each
            for key, each in self.by_key.items()
            if key in self._queries.state.bodies
            or key in self.reserved
            or each.busy
            or box.touches(Box(*each.at, *each.at))
        }

    def move(self, seconds: float) -> None:
        for sprite in self.by_key.values():
            sprite.move(self._scene, seconds)

    def update_followers(self, action_walkers: set[str]) -> None:
        """Send followers after a leader who walks, and then to where the state has them."""
        for sprite in [self.by_key[key] for key in self._followers if key in self.by_key]:
            leader = None if sprite.body.key in action_walkers else self._leader(sprite)
            if leader and (ahead := self.get(leader.key)).route:
                route = movement.follower_route(
                    self._queries, sprite.body, sprite.at, leader, ahead.at
                )
                if length(route) > sprite.speed(self._scene) * _FOLLOW_DELAY:
                    sprite.walk(route)
            elif leader and sprite.at != (goal := self._queries.body(sprite.body).at):
                route = movement.route_to(self._queries, sprite.body, goal, sprite.at)
                sprite.walk(route if length(route) > movement.ARRIVAL_TOLERANCE else [])

    def sync_with_state(self, *, snap_followers: bool = False) -> None:
        """Stand and face as the state says, where that is news. `fully` hurries followers."""
        queries = self._queries
        self.present = {key for key, each in self.by_key.items() if queries.is_here(each.body)}
        for key, sprite in self.by_key.items():
            if sprite.route and not snap_followers:
                continue
            state, follows = queries.body(sprite.body), self._leader(sprite)
            is_controlled = key in self.reserved or key == queries.state.player or follows
            if snap_followers and follows:
                sprite.jump_to(state.at)
            if sprite.route:
                continue
            if state.at != sprite.synced[0] and sprite.at != state.at and not follows:
                sprite.jump_to(state.at)
            if state.facing != sprite.synced[1] or (is_controlled and sprite.at == state.at):
                sprite.facing = state.facing
            sprite.synced = state.at, state.facing

    def update_poses(self, seconds: float) -> None:
        for sprite in self.by_key.values():
            sprite.update_pose(self._idle_pose(sprite.body), seconds)

    def _leader(self, sprite: AnimatedSprite) -> LoadedActor | None:
        body = sprite.body
        if isinstance(body, LoadedActor) and body.follows and self._queries.is_here(body):
            return self._queries.leader_of(body)
        return None

    def _idle_pose(self, body: Body) -> str:
        return (body.pose(self._queries.story) if body.pose else None) or "idle"
