"""`Locomotion`: moves a scene's sprites along their routes, and works out where each one shows."""

from collections.abc import Collection
from math import dist

from ..space import Point, add_points, lerp
from ..world import WorldQueries
from .avoidance import Avoidance
from .pace import pace_of
from .sprites import AnimatedSprite

_STEP_BACK_SPEED = 0.7  # of the plain speed
_UNNOTICED_SECONDS = 0.06  # a step back that is over within this shows no walk


class Locomotion:
    def __init__(self, queries: WorldQueries) -> None:
        self._queries, self._scene = queries, queries.scene
        self._avoidance: dict[AnimatedSprite, Avoidance] = {}  # of those who are on their way
        self._ticks_owed = 0.0  # less than 1 between steps

    def ticks_due(self, player: AnimatedSprite) -> int:
        """How many ticks of the player's own walk to play in this step. See `pace`."""
        player.pace = pace_of(player, self._queries)
        self._ticks_owed += 0 if player.animator.is_turning_about else player.pace
        ticks, self._ticks_owed = divmod(self._ticks_owed, 1)
        return int(ticks)

    def step(self, sprites: Collection[AnimatedSprite], seconds: float, *, by_keys: bool) -> None:
        """Move all but the player on their own walk, whom ticks have moved already."""
        standing: list[AnimatedSprite] | None = None
        for sprite in sprites:
            sprite.previous = sprite.at
            if sprite.has_jumped:
                self._avoidance.pop(sprite, None)
            if sprite.route or sprite.has_arrived:
                if standing is None:
                    standing = [each for each in sprites if each.gait and not each.route]
                self._walk(sprite, seconds, standing, by_keys=by_keys and sprite.is_commanded)
            elif sprite.at != sprite.world_at:
                self._step_back(sprite, seconds)
            elif self._avoidance:
                self._avoidance.pop(sprite, None)

    def finish(self, sprites: Collection[AnimatedSprite]) -> None:
        """Put those who stand where the world has them, facing as they will."""
        for sprite in sprites:
            if not sprite.route:
                sprite.jump_to(sprite.world_at)
                self._avoidance.pop(sprite, None)

    def _walk(
        self,
        sprite: AnimatedSprite,
        seconds: float,
        standing: list[AnimatedSprite],
        *,
        by_keys: bool,
    ) -> None:
        stride = sprite.speed(self._scene) * seconds
        if sprite.route and not sprite.is_commanded:
            set_speed = sprite.set_speed
            sprite.pace = (
                set_speed * seconds / stride if set_speed else pace_of(sprite, self._queries)
            )
        moved = 0 if sprite.animator.is_turning_about else stride * sprite.pace
        if not sprite.is_commanded:
            sprite.advance(moved)
        is_between_ticks = sprite.is_commanded and self._ticks_owed
        point = (
            sprite.point_ahead(stride * self._ticks_owed) if is_between_ticks else sprite.world_at
        )
        if sprite.is_commanded and sprite.has_arrived:
            self._ticks_owed = 0
        if sprite.gait and not sprite.flying and (standing or sprite in self._avoidance):
            avoidance = self._avoidance_of(sprite)
            avoidance.step(point, moved, standing, goes_on=by_keys)
            point = add_points(point, avoidance.offset)
        sprite.at, sprite.has_arrived, sprite.is_stepping_back = point, False, False

    def _avoidance_of(self, sprite: AnimatedSprite) -> Avoidance:
        if sprite not in self._avoidance:
            self._avoidance[sprite] = Avoidance(sprite, self._queries)
            sprite.sway = 0, 0
        return self._avoidance[sprite]

    def _step_back(self, sprite: AnimatedSprite, seconds: float) -> None:
        """Bring a sprite back onto its route, if its walk was stopped while it was off it."""
        avoidance = self._avoidance_of(sprite)
        if sprite.is_commanded:
            self._ticks_owed = 0
        if not (sprite.is_commanded and avoidance.is_beside_someone):
            apart, speed = dist(sprite.at, sprite.world_at), sprite.speed(self._scene)
            share = _STEP_BACK_SPEED * speed * seconds / apart
            sprite.at = lerp(sprite.at, sprite.world_at, share) if share < 1 else sprite.world_at
            is_far = apart > _STEP_BACK_SPEED * speed * _UNNOTICED_SECONDS
            sprite.is_stepping_back = share < 1 and (is_far or sprite.is_stepping_back)
        avoidance.offset = _less(sprite.at, sprite.world_at)


def _less(a: Point, b: Point) -> Point:
    return a[0] - b[0], a[1] - b[1]
