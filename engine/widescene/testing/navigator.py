"""`Navigator`: the part of `Player` that walks or scrolls until a place is in view."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil, copysign, dist

from pygame import Vector2

from ..camera import Scrolling
from ..model.loaded import Interactable
from ..space import Box, Point, Size, clamp, length
from ..stage import STEP
from ..world import WorldQueries
from .driver import HeadlessDriver
from .targeting import farthest_in_view, on_ground, on_point

_CAMERA_TIMEOUT = 10  # seconds
PixelFinder = Callable[[], Size | None]
"""Gives the pixel to click, once there is one."""


class Navigator(HeadlessDriver):
    _runs = False

    @property
    def _queries(self) -> WorldQueries:
        return self.session.queries

    def _camera_goal(self, thing: Interactable) -> Point:
        """Where the camera should be to have a thing in the middle of its view."""
        sprite = self.session.stage.sprites.get(getattr(thing, "key", ""))
        place, plane = sprite.at if sprite else self._queries.position_of(thing), thing.plane
        if plane is None or not thing.on_moving_plane:
            return place
        centre = list(self.view.framing.centre)
        for axis in (0, 1):
            if plane.parallax[axis] and not plane.screen:
                half = self._queries.scene.view[axis] / 2
                drifted = plane.drift[axis] * self.session.stage.seconds_shown
                from_middle = place[axis] + plane.shift[axis] + drifted - half
                centre[axis] = half + from_middle / plane.parallax[axis]
        return centre[0], centre[1]

    def _approach(
        self, goal: Point, find_pixel: PixelFinder, *, by_scrolling: bool = False
    ) -> Size | None:
        """Go toward a goal until `find_pixel` gives a pixel, or no move gets nearer."""
        move: Callable[[Point], None]
        if self._queries.scene.has_player and not by_scrolling:
            move, way_left = self._walk_toward, self._walk_left
        else:
            move, way_left = self._scroll, self._scroll_left
        scene, least, stalled = self._queries.scene, way_left(goal), False
        while not (pixel := find_pixel()):
            move(goal)
            if self._queries.scene is not scene or not self.session.free:
                return None
            left = way_left(goal)
            if left > least - 1:
                if stalled:
                    return find_pixel()
                self._wait_for_camera()
            least, stalled = min(least, left), left > least - 1
        return pixel

    def _walk_toward(self, goal: Point) -> None:
        far = farthest_in_view(self.app.frame, self._route_to(goal))
        if pixel := far and on_ground(self.app.frame, far):
            self._click_ground(pixel)
        self.settle()

    def _click_ground(self, pixel: Size) -> None:
        self.click(pixel)
        if self._runs and self.session.stage.commanded_walk:
            self.click(pixel)

    @contextmanager
    def _running(self, runs: bool) -> Iterator[None]:
        self._runs = runs
        try:
            yield
        finally:
            self._runs = False

    def _step_to(self, point: Point) -> None:
        """Walk to a place nearby. If it is off the ground, walk to the ground's very edge."""
        self._approach(point, lambda: on_point(self.app.frame, point))
        if self.session.free and (pixel := on_ground(self.app.frame, point)):
            self.click(pixel)
            self.settle()

    @contextmanager
    def _looking(self, way: Vector2) -> Iterator[None]:
        """Have the camera's mouse look lean in a direction on the screen."""
        port = self.view.viewport
        x, y = port.centerx + way.x * port.w / 2, port.centery + way.y * port.h / 2
        self.move(Box(*port.topleft, port.right - 1, port.bottom - 1).nearest((x, y)))
        yield

    def _walk_left(self, goal: Point) -> float:
        route = self._route_to(goal)
        return length(route) + dist(route[-1], goal)

    def _route_to(self, goal: Point) -> list[Point]:
        feet = self.session.stage.player.world_at
        return self._queries.grid(self._queries.nearby_box(feet).nearest(goal)).route(feet, goal)

    @property
    def _ways_to_scroll(self) -> frozenset[Scrolling]:
        return self.session.stage.camera.config.scroll

    def _scroll(self, goal: Point, *, finely: bool = False) -> None:
        ways, port = self._ways_to_scroll, self.view.viewport
        x, y = self.view.to_window(goal)
        dx = clamp(x - port.centerx, -port.w / 3, port.w / 3)
        dy = clamp(y - port.centery, -port.h / 3, port.h / 3)
        if "drag" in ways:
            if dist((dx, dy), (0, 0)) > port.w / 20:
                self.drag(port.center, (port.centerx - dx, port.centery - dy))
            elif finely and (dx or dy):  # so short a drag would be a click, so go back first
                back = Vector2(dx, dy).normalize() * port.w / 20
                self.drag(port.center, (port.centerx + back.x, port.centery + back.y))
                x, y = port.center - back - (dx, dy)
                self.drag(port.center, (x, y))
            return
        speed = self.session.stage.camera.config.scroll_speed * self.view.scale
        for way, keys, axis in ((dx, ("left", "right"), 0), (dy, ("up", "down"), 1)):
            if abs(way) <= (0.5 if finely else port.size[axis] / 10):
                continue
            seconds = ceil(abs(way) / speed / STEP) * STEP if finely else 0.1
            if "keys" in ways:
                self.key(keys[way > 0], seconds)
            elif "edge" in ways:
                edge = Box(*port.topleft, port.right - 1, port.bottom - 1)
                far = Vector2(port.center)
                far[axis] += copysign(port.size[axis], way)
                self.move(edge.nearest((far.x, far.y)))
                self.wait(seconds)
                self.move(port.center)

    def _scroll_left(self, goal: Point) -> float:
        return dist(self.view.framing.centre, goal)

    def _wait_for_camera(self) -> None:
        for _ in range(round(_CAMERA_TIMEOUT / STEP)):
            camera = self.session.stage.camera
            if dist(camera.framing_at(0).centre, camera.framing_at(1).centre) < 1e-3:
                break
            self.wait(STEP)
