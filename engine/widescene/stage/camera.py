"""`CameraController`: feeds one camera's rig with its follow target, zones and scroll input."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from ..camera import CameraConfig, CameraRig, FollowTarget, Framing, ZoneLimit
from ..model.loaded import Body, LoadedActor, LoadedVista, LoadedZone
from ..space import Box, Point, add_points, clamp, length
from ..world import WorldQueries
from .sprites import AnimatedSprite

_EDGE_SCROLL_MARGIN = 18  # view pixels from the edge within which the pointer scrolls
_ZONE_EXIT_MARGIN = 16  # view pixels from a zone's edge within which a click leads out of it
_NUDGES = ((1e-4, 1e-4), (-1e-4, 1e-4), (1e-4, -1e-4), (-1e-4, -1e-4))  # scene pixels

A = TypeVar("A", LoadedZone, LoadedVista)


@dataclass(frozen=True)
class ScrollInput:
    """The input that can scroll a camera: the pointer and the arrow keys."""

    pointer: Point | None = None  # view pixels
    arrows: Point = (0, 0)  # from -1 to 1 on each axis
    edges: bool = True  # whether the pointer may scroll at the edges of the view
    runs: bool = False  # whether the key for running is down


class CameraController:
    def __init__(
        self, config: CameraConfig, queries: WorldQueries, sprite: Callable[[str], AnimatedSprite]
    ) -> None:
        self._queries, self._sprite = queries, sprite
        self._pointer: Point = (0, 0)
        # Set by the workshop, and drawn in place of the rig's framing.
        self.override: Framing | None = None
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
        """For each axis, whether the bounds leave the camera room to move."""
        return self.rig.can_move

    @property
    def dead_zone_centre(self) -> Point:
        return self.rig.aim

    def framing_at(self, interpolation: float) -> Framing:
        """What to draw: the override, or a blend of the last two steps."""
        return self.override or self.rig.previous.lerp(self.rig.framing, interpolation)

    def step(self, controls: ScrollInput, seconds: float, *, can_scroll: bool) -> None:
        """Advance the rig, and scroll it by the player's input if `can_scroll`."""
        config = self.rig.config
        pointer = _normalised(controls.pointer, config) if controls.pointer else (0, 0)
        # With no pointer the arrows stand in for it, or keys could not show all that a mouse can.
        self._pointer = pointer if controls.pointer or not can_scroll else controls.arrows
        self.rig.step(self.target(), seconds)
        direction = controls.arrows if "keys" in config.scroll else (0, 0)
        if "edge" in config.scroll and controls.edges:
            direction = add_points(direction, _edge_direction(pointer, config))
        if can_scroll and any(direction):
            magnitude = (direction[0] ** 2 + direction[1] ** 2) ** 0.5
            distance = config.scroll_speed * seconds / magnitude
            self.rig.scroll((direction[0] * distance, direction[1] * distance))

    def drag(self, on_screen: Point) -> None:
        """Scroll at once, without interpolation, so that the scene sticks to the pointer."""
        self.rig.scroll((-on_screen[0], -on_screen[1]))
        self.rig.previous = self.rig.framing

    def past_zone_edge(self, point: Point) -> Point:
        """Move a click at the edge of the camera's zone to the ground just beyond it.

        The camera shows nothing past that edge, so the player could not otherwise click their way
        out. Any other point is returned unchanged.
        """
        zone, margin = self.rig.zone, _ZONE_EXIT_MARGIN / self.rig.framing.zoom
        for side, (edge, outward) in enumerate(zip(zone, (-1, -1, 1, 1), strict=True)):
            axis = side % 2
            if 0 <= (edge - point[axis]) * outward < margin:
                # The ground may cross the edge at an angle, so search some way along the edge.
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
        """Change some fields of the camera's configuration."""
        config = replace(self.rig.config, **changes)  # type: ignore[arg-type]
        self.rig.reconfigure(config, self.target(config))

    def followed_actor(self, config: CameraConfig | None = None) -> LoadedActor | None:
        queries, target = self._queries, (config or self.rig.config).follow
        if target is None:
            return queries.player_actor if queries.scene.has_player else None
        return queries.actors_here().get(target) if isinstance(target, str) else None

    def target(self, config: CameraConfig | None = None) -> FollowTarget:
        """What the rig should follow now, under its own configuration or the one given."""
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
            vistas = sorted(self._areas_at(LoadedVista, at), key=scene.vistas.index)
            shift = min(vistas, key=lambda each: each.shape.box.area).shift if vistas else shift
        return FollowTarget(at, heading, shift, self._pointer, self._limits)

    def _limits(self, point: Point) -> list[ZoneLimit]:
        if not self._queries.scene.zones:
            return []
        zones = self._areas_at(LoadedZone, point)
        # On a tie, the zone that is declared last wins.
        zones.sort(key=self._queries.scene.zones.index, reverse=True)
        return [each.limit for each in zones]

    def _areas_at(self, kind: type[A], point: Point) -> list[A]:
        """The zones or vistas at a point. The edge of the ground counts as the ground beside it.

        An area does not hold its right and bottom edges, so a player who walked to the very end of
        the ground would otherwise leave a zone that ends there too.
        """
        queries, scene = self._queries, self._queries.scene
        near = list(queries.areas(kind, Box(*point, *point)))
        if near and scene.has_player:
            grid, sides = queries.grid(), (add_points(point, each) for each in _NUDGES)
            on_ground = (it for it in sides if grid.walkable(it) and scene.bounds.contains(it))
            side = next(on_ground, point)
            point = min(point[0], side[0]), min(point[1], side[1])
        return [each for each in near if each.shape.contains(*point)]


def _normalised(pointer: Point, config: CameraConfig) -> Point:
    """The pointer's position in the camera's viewport, from -1 to 1 on each axis."""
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
