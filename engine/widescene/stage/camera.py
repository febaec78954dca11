"""`CameraController`: tells one camera's rig what is going on in the scene."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..camera import CameraConfig, CameraRig, FollowTarget, Framing, ZoneLimit
from ..model.loaded import Body, LoadedActor, LoadedVista, LoadedZone
from ..space import Box, Point, clamp, length, plus
from ..world import WorldQueries
from .sprites import AnimatedSprite

_EDGE_SCROLL_MARGIN = 18  # view pixels within which the pointer scrolls
_ZONE_EXIT_MARGIN = 16  # view pixels within which a click leads out of a zone


@dataclass(frozen=True)
class ScrollInput:
    """The player's hands, as far as a camera cares."""

    pointer: Point | None = None  # view pixels
    arrows: Point = (0, 0)  # from -1 to 1 on each axis
    edges: bool = True  # False while the pointer is busy with something else


class CameraController:
    def __init__(
        self, config: CameraConfig, queries: WorldQueries, sprite: Callable[[str], AnimatedSprite]
    ) -> None:
        self._queries, self._sprite = queries, sprite
        self._pointer: Point = (0, 0)
        self.override: Framing | None = None  # by the workshop, in place of what the rig sees
        self.rig = CameraRig(config, self.target(config))

    @property
    def config(self) -> CameraConfig:
        return self.rig.config

    @property
    def framing(self) -> Framing:
        """As of the last step, ignoring any override."""
        return self.rig.framing

    @property
    def can_move(self) -> tuple[bool, bool]:
        """Whether its bounds leave it room, on each axis."""
        return self.rig.can_move

    @property
    def dead_zone_centre(self) -> Point:
        return self.rig.aim

    def framing_at(self, interpolation: float) -> Framing:
        """What to draw: the override, or a blend of the last two steps."""
        return self.override or self.rig.previous.toward(self.rig.framing, interpolation)

    def step(self, controls: ScrollInput, seconds: float, *, can_scroll: bool) -> None:
        """`free` is whether the player may scroll."""
        config = self.rig.config
        self._pointer = _normalised(controls.pointer, config) if controls.pointer else (0, 0)
        self.rig.step(self.target(), seconds)
        direction = controls.arrows if "keys" in config.scroll else (0, 0)
        if "edge" in config.scroll and controls.edges:
            direction = plus(direction, _edge_direction(self._pointer, config))
        if can_scroll and any(direction):
            distance = (
                config.scroll_speed * seconds / (direction[0] ** 2 + direction[1] ** 2) ** 0.5
            )
            self.rig.scroll((direction[0] * distance, direction[1] * distance))

    def drag(self, on_screen: Point) -> None:
        """The scene sticks to the pointer, so this waits for no step."""
        self.rig.scroll((-on_screen[0], -on_screen[1]))
        self.rig.previous = self.rig.framing

    def past_zone_edge(self, point: Point) -> Point:
        """No ground past a zone's side shows, so a click right at the side leads over it."""
        zone, margin = self.rig.zone, _ZONE_EXIT_MARGIN / self.rig.framing.zoom
        for side, (edge, outward) in enumerate(zip(zone, (-1, -1, 1, 1), strict=True)):
            axis = side % 2
            if 0 <= (edge - point[axis]) * outward < margin:
                # The ground may slope across the side, so look for it some way along.
                low = [each - 3 * margin for each in point]
                high = [each + 3 * margin for each in point]
                low[axis] = high[axis] = edge + outward * margin / 2
                grid = self._queries.grid(point)
                start, beyond = grid.nearest(point), grid.nearest(Box(*low, *high))
                route = grid.route(start or point, beyond or point)
                if (route[-1][axis] - edge) * outward > 0 and length(route) < 6 * margin:
                    return route[-1]
        return point

    def adjust(self, **changes: object) -> None:
        config = replace(self.rig.config, **changes)  # type: ignore[arg-type]
        self.rig.adjust(config, self.target(config))

    def followed_actor(self, config: CameraConfig | None = None) -> LoadedActor | None:
        queries, target = self._queries, (config or self.rig.config).follow
        if target is None:
            return (
                queries.adventure.actors[queries.state.player] if queries.scene.has_player else None
            )
        return queries.cast_here().get(target) if isinstance(target, str) else None

    def target(self, config: CameraConfig | None = None) -> FollowTarget:
        queries, scene = self._queries, self._queries.scene
        target, heading = (config or self.rig.config).follow, (0.0, 0.0)
        if actor := self.followed_actor(config):
            sprite = self._sprite(actor.key)
            at, heading = sprite.at, sprite.facing.heading
        elif isinstance(target, str):
            prop = queries.find_declared(target)
            at = self._sprite(prop.key).at if isinstance(prop, Body) else scene.spawn
        else:
            at = target or scene.spawn
        shift: Point = (0, 0)
        if scene.vistas and scene.has_player and actor and actor.key == queries.state.player:
            near = queries.areas(LoadedVista, Box(*at, *at))
            if vistas := [each for each in near if each.shape.holds(*at)]:
                shift = min(vistas, key=lambda each: each.shape.box.area).shift
        return FollowTarget(at, heading, shift, self._pointer, self._limits)

    def _limits(self, point: Point) -> list[ZoneLimit]:
        if not self._queries.scene.zones:
            return []
        near = self._queries.areas(LoadedZone, Box(*point, *point))
        zones = [each for each in near if each.shape.holds(*point)]
        zones.sort(key=self._queries.scene.zones.index, reverse=True)  # of equals, the last wins
        return [each.limit for each in zones]


def _normalised(pointer: Point, config: CameraConfig) -> Point:
    """From -1 at one side of the camera's picture to 1 at the other."""
    (x, y), (width, height) = config.rect.centre, config.rect.size
    return clamp(2 * (pointer[0] - x) / width, -1, 1), clamp(2 * (pointer[1] - y) / height, -1, 1)


def _edge_direction(pointer: Point, config: CameraConfig) -> Point:
    """On each axis, -1 or 1 if the pointer is at that edge, else 0."""
    direction = [0, 0]
    for axis, side in enumerate(config.rect.size):
        from_edge = (1 - abs(pointer[axis])) * side / 2
        if from_edge < min(_EDGE_SCROLL_MARGIN, side / 20):
            direction[axis] = 1 if pointer[axis] > 0 else -1
    return direction[0], direction[1]
