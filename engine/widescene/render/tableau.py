"""`Tableau`: one view of a scene, frozen as it was shown."""

from dataclasses import dataclass
from math import floor

from pygame import Rect, Surface

from ..camera import View
from ..model.loaded import LoadedHotspot, LoadedScene, Target
from ..space import Point

_SOLID = 64  # the least alpha that takes a click; soft shadows and glows lie below it


@dataclass(frozen=True, slots=True)
class Stamp:
    """A picture, stretched over a rectangle in the view's flat coordinates."""

    surface: Surface
    rect: Rect
    flip: bool = False
    thing: Target | None = None  # what a click on it means

    def hit(self, flat_pixel: tuple[int, int]) -> bool:
        if not self.rect.collidepoint(flat_pixel):
            return False
        x = floor((flat_pixel[0] - self.rect.x + 0.5) * self.surface.width / self.rect.w)
        y = floor((flat_pixel[1] - self.rect.y + 0.5) * self.surface.height / self.rect.h)
        return self.surface.get_at((self.surface.width - 1 - x if self.flip else x, y)).a >= _SOLID


@dataclass(frozen=True)
class Tableau:
    scene: LoadedScene
    view: View
    stamps: tuple[Stamp, ...]  # back to front
    hotspots: tuple[LoadedHotspot, ...]
    head: Point | None  # the top of whoever is speaking, in the window; it may be out of view

    def pick(self, window_point: Point) -> Target | None:
        """The thing at a window pixel: the foremost picture, else the last hotspot declared."""
        if not self.view.viewport.collidepoint(window_point):
            return None
        middle = window_point[0] + 0.5, window_point[1] + 0.5
        x, y = self.view.to_flat(middle)
        for stamp in reversed(self.stamps):
            if stamp.thing and stamp.hit((floor(x), floor(y))):
                return stamp.thing
        for hotspot in reversed(self.hotspots):
            if hotspot.shape.holds(*self.view.to_scene(middle)):
                return hotspot
        return None
