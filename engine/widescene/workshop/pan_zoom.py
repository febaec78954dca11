"""`PanZoom`: looks about a scene with the mouse, for the painter and the editor."""

from dataclasses import replace

import pygame
from pygame import Vector2
from pygame.event import Event

from ..camera import Framing
from ..camera.constraints import to_scene_offset
from ..space import Point, Size, add_points, clamp, lerp
from .tool import ToolContext
from .toolbar import ToolButton

_LEAST_ZOOM, _MOST_ZOOM = 0.02, 16


class PanZoom:
    def __init__(self) -> None:
        self._panning: Size | None = None  # the pointer, as of the last move
        self._space = False

    def handle(self, event: Event, context: ToolContext) -> bool:
        """The wheel zooms about the pointer. The middle button, or any with Space, pans."""
        pixel = context.pointer
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP if event.key == pygame.K_SPACE:
                self._space = event.type == pygame.KEYDOWN
            case pygame.MOUSEWHEEL if pixel:
                _zoom(context, 1.2**event.y, context.view.to_scene(pixel))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_MIDDLE or self._space:
                self.start(pixel)
            case pygame.MOUSEMOTION if self._panning and pixel:
                x, y = Vector2(self._panning) - pixel
                pan(context, (x, y))
                self._panning = pixel
            case pygame.MOUSEBUTTONUP if self._panning:
                self.stop()
            case _:
                return False
        return True

    def start(self, pixel: Size | None) -> None:
        self._panning = pixel

    def stop(self) -> None:
        self._panning = None

    def buttons(self, context: ToolContext, covered: int = 0) -> list[ToolButton]:
        """`covered` is how many window pixels of the view's left side to keep the scene out of."""

        def back() -> None:
            context.stage.override_camera(None)

        return [
            ToolButton(
                "Fit", lambda: _fit(context, covered), "Show the whole scene. The wheel zooms"
            ),
            ToolButton("1:1", back, "Back to the player, as the game shows it (C)"),
        ]


def pan(context: ToolContext, by: Point) -> None:
    """`by` is in window pixels."""
    framing, scale = _framing(context), context.view.scale
    offset = to_scene_offset((by[0] / scale, by[1] / scale), framing)
    context.stage.override_camera(replace(framing, centre=add_points(framing.centre, offset)))


def _framing(context: ToolContext) -> Framing:
    return context.stage.camera.override or context.view.framing


def _zoom(context: ToolContext, factor: float, about: Point) -> None:
    framing = _framing(context)
    zoom = clamp(framing.zoom * factor, _LEAST_ZOOM, _MOST_ZOOM)
    centre = lerp(about, framing.centre, framing.zoom / zoom)
    context.stage.override_camera(replace(framing, centre=centre, zoom=zoom))


def _fit(context: ToolContext, covered: int) -> None:
    box, (width, height) = context.session.queries.scene.box, context.view.size
    inset = covered / context.view.scale
    zoom = clamp(
        0.96 * min((width - inset) / box.size[0], height / box.size[1]), _LEAST_ZOOM, _MOST_ZOOM
    )
    context.stage.override_camera(Framing(add_points(box.centre, (-inset / 2 / zoom, 0)), zoom))
