"""`Backend`: all that the `Renderer` needs from a graphics API.

- `sdl`: `SdlBackend`, which draws textures with SDL's 2D renderer.
- `software`: `SoftwareBackend`, a faster variant for machines with no GPU, and `open_backend`,
  which picks one of the two for a window.
- `canvas`: `CanvasBackend`, for a browser, with `canvas_commands` and `canvas_textures`.

The other modules serve `SoftwareBackend`:

- `scaled_surfaces` and `blit_queue`: pre-scaled surfaces and the dirty rectangle.
- `shaded_surfaces`: tinted, blended and lit copies of them.
- `occlusion` and `cropping`: scaling only what can be seen, while the camera zooms.
- `rotation`: rotating the finished picture.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol, TypeVar

from ...media import Rect, Surface
from ...space import Point, Size
from ..images import ChunkBand, Rgba
from ..textures import PlacedQuads

T = TypeVar("T")


class DrawHints(NamedTuple):
    """What a back end may want to know about a pass as a whole."""

    nearest: bool = False  # it is pixel art, with nearest-neighbour filtering
    zooming: bool = False  # its scale has changed since the last frame, so caching would not pay


NO_HINTS = DrawHints()


class Backend(Protocol[T]):
    """Draws textured quads, rectangles and lines, in physical pixels. It knows nothing of scenes.

    `T` is the back end's texture handle. It must be hashable, and its texture should be freed when
    the handle is garbage collected. Where a method takes a `viewport`, positions are relative to
    the viewport's top left, and drawing is clipped to it. Alpha is straight, not premultiplied.
    """

    @property
    def size(self) -> Size:
        """The size of the output in physical pixels, which on HiDPI exceeds the window's size."""

    def upload(self, band: ChunkBand, nearest: bool) -> T:
        """Create a texture, with nearest-neighbour filtering or else bilinear."""

    def fill(self, rect: Rect, colour: Rgba) -> None:
        """Blend a colour over a rectangle."""

    def lines(self, segments: Iterable[tuple[Point, Point]], colour: Rgba, viewport: Rect) -> None:
        """Draw line segments that are one pixel wide."""

    def draw(
        self, placed: list[PlacedQuads[T]], viewport: Rect, hints: DrawHints = NO_HINTS
    ) -> None:
        """Draw quads, back to front, each sprite's as its `QuadStyle` says if it has one."""

    def draw_rotated(
        self,
        placed: list[PlacedQuads[T]],
        background: Rgba | None,
        degrees: float,
        copies: list[tuple[Rect, Rect]],
        hints: DrawHints,
    ) -> None:
        """Draw quads off screen, and then draw the result rotated clockwise about its centre.

        Rotating the quads one by one would open seams between them. The result is drawn once for
        each of `copies`: a viewport, and the rectangle in it that the result fills before rotation.
        All those rectangles have the same size. With no `background`, the result is transparent.
        """

    def present(self) -> None:
        """Show the finished frame."""

    def invalidate(self) -> None:
        """The output may have lost its pixels, so the next frame must not reuse any of them."""

    def capture(self, paint: Callable[[], None]) -> Surface:
        """Run `paint` against a black off-screen target of the output's size, and read it back."""

    def close(self) -> None:
        """Free what the back end has cached. It can still be used afterwards."""
