"""`Navigator`: gets a place into view, by walking or by scrolling."""

from collections.abc import Callable
from math import dist

from pygame import Vector2

from ..model.loaded import Interactable
from ..space import Box, Point, Size, clamp, length
from ..stage import STEP
from ..world import WorldQueries
from . import targeting
from .driver import HeadlessDriver

_CAMERA_TIMEOUT = 10  # seconds

PixelFinder = Callable[[], Size | None]
"""Gives the pixel to click, once there is one."""


class Navigator(HeadlessDriver):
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

    def _approach(self, goal: Point, find_pixel: PixelFinder) -> Size | None:
        """Go toward a goal until `find_pixel` gives a pixel, or no move gets nearer."""
        if self._queries.scene.has_player:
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
        far = targeting.farthest_in_view(self.app.frame, self._route_to(goal))
        if pixel := far and targeting.on_ground(self.app.frame, far):
            self.click(pixel)
        self.settle()

    def _walk_left(self, goal: Point) -> float:
        route = self._route_to(goal)
        return length(route) + dist(route[-1], goal)

    def _route_to(self, goal: Point) -> list[Point]:
        feet = self.session.stage.player.at
        return self._queries.grid(self._queries.nearby_box(feet).nearest(goal)).route(feet, goal)

    def _scroll(self, goal: Point) -> None:
        ways, port = self.session.stage.camera.config.scroll, self.view.viewport
        x, y = self.view.to_window(goal)
        dx = clamp(x - port.centerx, -port.w / 3, port.w / 3)
        dy = clamp(y - port.centery, -port.h / 3, port.h / 3)
        if "drag" in ways:
            if dist((dx, dy), (0, 0)) > port.w / 20:
                self.drag(port.center, (port.centerx - dx, port.centery - dy))
            return
        for way, keys, axis in ((dx, ("left", "right"), 0), (dy, ("up", "down"), 1)):
            if abs(way) > port.size[axis] / 10 and "keys" in ways:
                self.key(keys[way > 0], seconds=0.1)
            elif abs(way) > port.size[axis] / 10 and "edge" in ways:
                edge = Box(*port.topleft, port.right - 1, port.bottom - 1)
                far = Vector2(port.center)
                far[axis] += way * 100
                self.move(edge.nearest((far.x, far.y)))
                self.wait(0.1)
                self.move(port.center)

    def _scroll_left(self, goal: Point) -> float:
        return dist(self.view.framing.centre, goal)

    def _wait_for_camera(self) -> None:
        for _ in range(round(_CAMERA_TIMEOUT / STEP)):
            camera = self.session.stage.camera
            if dist(camera.framing_at(0).centre, camera.framing_at(1).centre) < 1e-3:
                break
            self.wait(STEP)
