"""`Pen`: what a `@scene.draw` function draws with, in scene coordinates."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, cast

from pygame import Vector2
from pygame.typing import ColorLike

from ..model import values
from ..model.art import Facing, Picture
from ..model.phrases import Translate, filled
from ..model.things import Area
from ..space import Point, lerp
from ..stage import Stage
from ..world.state import StoryT

Rgba = tuple[int, int, int, int]


@dataclass(frozen=True)
class Blot:
    """Filled polygons and discs, all of one colour."""

    colour: Rgba
    polygons: tuple[tuple[Point, ...], ...] = ()
    discs: tuple[tuple[Point, float], ...] = ()


@dataclass(frozen=True)
class Lettering:
    text: str
    at: Point
    size: float
    colour: Rgba


@dataclass(frozen=True)
class Pasted:
    picture: Picture
    at: Point


Stroke = Blot | Lettering | Pasted


class Pen(Generic[StoryT]):
    """The argument of a `@scene.draw` function. It draws in scene coordinates.

    A colour is anything that pygame takes, such as `"gold"` or `(255, 200, 0, 128)`.
    """

    def __init__(self, stage: Stage, translate: Translate) -> None:
        self._stage, self._translate = stage, translate
        self.strokes: list[Stroke] = []

    @property
    def story(self) -> StoryT:
        """Read-only."""
        return cast(StoryT, self._stage.facts.story)

    @property
    def seconds(self) -> float:
        """Since the scene was entered."""
        return self._stage.seconds_shown

    def position(self, actor: str) -> Point:
        """Where an actor's feet are drawn in this frame."""
        figure = self._stage.scenery.troupe.figure(self._stage.facts.named("actor", actor).key)
        return lerp(figure.before, figure.at, self._stage.between)

    def timer(self, name: str) -> float | None:
        """The seconds that a timer has left, or None if it is not running."""
        return self._stage.facts.state.timers.get(values.text(name, "a timer's name"))

    def fill(self, area: Area, colour: ColorLike) -> None:
        """Fill a rectangle or a polygon."""
        self.strokes.append(Blot(_rgba(colour), (values.area(area, "area").points,)))

    def circle(self, centre: Point, radius: float, colour: ColorLike) -> None:
        """Fill a disc."""
        disc = values.point(centre, "centre"), values.not_negative(radius, "radius")
        self.strokes.append(Blot(_rgba(colour), discs=(disc,)))

    def line(self, points: Sequence[Point], colour: ColorLike, width: float = 2) -> None:
        """Through two or more points, with round ends."""
        path = [
            values.point(each, "each point of a line") for each in values.listed(points, "points")
        ]
        half, sides = values.positive(width, "width") / 2, []
        for a, b in pairwise(path):
            if a != b:
                out = (Vector2(b) - a).normalize().rotate(90) * half
                sides.append(tuple((x, y) for x, y in (a + out, b + out, b - out, a - out)))
        if path:
            self.strokes.append(
                Blot(_rgba(colour), tuple(sides), tuple((each, half) for each in path))
            )

    def text(
        self,
        text: str,
        at: Point,
        /,
        size: float = 20,
        colour: ColorLike = "white",
        **fills: object,
    ) -> None:
        """Centred on a point, translated, and filled in as a spoken line is."""
        words = filled(self._translate(values.text(text, "text")), fills)
        self.strokes.append(
            Lettering(words, values.point(at, "at"), values.positive(size, "size"), _rgba(colour))
        )

    def image(self, file: str, at: Point) -> None:
        """With its bottom centre at a point, like a prop."""
        clip, _ = self._stage.facts.adventure.files.sprite(file).clip((), Facing())
        self.strokes.append(Pasted(clip.frame_at(self.seconds), values.point(at, "at")))


def _rgba(colour: ColorLike) -> Rgba:
    red, green, blue, alpha = values.colour(colour)
    return red, green, blue, alpha
