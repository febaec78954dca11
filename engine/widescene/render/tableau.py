"""What was shown of a scene, frozen. Drawing and picking both read it."""

from dataclasses import dataclass
from math import floor

from pygame import Color, Rect, Surface

from ..camera import View
from ..model.loaded import LoadedHotspot, LoadedScene, Target
from ..space import Box, Point

_SOLID = 64  # the least alpha that takes a click; soft shadows and glows lie below it


@dataclass(frozen=True, slots=True)
class Stamp:
    """A picture, stretched over a rectangle in the view's flat coordinates."""

    surface: Surface
    rect: Rect
    flip: bool = False
    thing: Target | None = None  # what a click on it means
    hides: bool = False  # whether it keeps clicks from what lies behind it

    @property
    def box(self) -> Box:
        return Box(*self.rect.topleft, *self.rect.bottomright)

    def hit(self, flat: Point) -> bool:
        if not (self.thing or self.hides) or not self.rect.collidepoint(
            floor(flat[0]), floor(flat[1])
        ):
            return False
        x = floor((floor(flat[0]) - self.rect.x + 0.5) * self.surface.width / self.rect.w)
        y = floor((floor(flat[1]) - self.rect.y + 0.5) * self.surface.height / self.rect.h)
        return self.surface.get_at((self.surface.width - 1 - x if self.flip else x, y)).a >= _SOLID


@dataclass(frozen=True, slots=True)
class Patch:
    """A hotspot where its layer puts it: a point p of it is at `p * scale + offset`, flat."""

    thing: LoadedHotspot
    scale: float
    offset: Point

    @property
    def box(self) -> Box:
        (dx, dy), corners = self.offset, self.thing.shape.box.corners
        return Box.around((x * self.scale + dx, y * self.scale + dy) for x, y in corners)

    def hit(self, flat: Point) -> bool:
        x, y = ((flat[axis] - self.offset[axis]) / self.scale for axis in (0, 1))
        return bool(self.thing.shape.holds(x, y))


Mark = Stamp | Patch


@dataclass(frozen=True)
class Pane:
    """What one view shows, back to front."""

    view: View
    marks: tuple[Mark, ...]
    border: tuple[int, Color] | None = None  # an inset's, in window pixels

    @property
    def stamps(self) -> list[Stamp]:
        return [each for each in self.marks if isinstance(each, Stamp)]

    @property
    def outline(self) -> Rect:
        width = self.border[0] if self.border else 0
        return self.view.viewport.inflate(2 * width, 2 * width)

    def mark_at(self, pixel: Point) -> Mark | None:
        if not (self.marks and self.view.viewport.collidepoint(pixel)):
            return None
        flat = self.view.to_flat((pixel[0] + 0.5, pixel[1] + 0.5))
        return next((each for each in reversed(self.marks) if each.hit(flat)), None)


@dataclass(frozen=True)
class Tableau:
    scene: LoadedScene
    behind: Pane  # screen layers, which ignore the camera
    main: Pane
    before: Pane
    insets: tuple[Pane, ...]

    @property
    def view(self) -> View:
        return self.main.view

    @property
    def panes(self) -> tuple[Pane, ...]:
        return self.behind, self.main, self.before, *self.insets

    def view_at(self, pixel: Point) -> View | None:
        """The view through which a click at a window pixel reaches the ground."""
        pane = self._inset_at(pixel) or self.main
        return pane.view if pane.view.viewport.collidepoint(pixel) else None

    def pick(self, pixel: Point) -> Target | None:
        """The foremost thing at a window pixel."""
        inset = self._inset_at(pixel)
        for pane in (inset,) if inset else (self.before, self.main, self.behind):
            if mark := pane.mark_at(pixel):
                return mark.thing
        return None

    def _inset_at(self, pixel: Point) -> Pane | None:
        return next(
            (each for each in reversed(self.insets) if each.outline.collidepoint(pixel)), None
        )
