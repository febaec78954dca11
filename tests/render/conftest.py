import math

import pytest

from widescene.render.backends import scaled_surfaces, software


@pytest.fixture(scope="module", params=["off_screen", "in_window"])
def both_draw_paths(request):
    """Run a pixel test twice: on ordinary screenshots, and on what the window shows.

    With no GPU, the window is drawn from cached surfaces within a dirty rectangle, and screenshots
    use neither. For the second run, a screenshot presents a frame and copies the window's pixels.
    """
    if request.param == "off_screen":
        yield
        return
    cached_pixels = []

    def capture_window(backend, paint):
        paint()
        backend.present()
        cached_pixels.append(backend.cache.pixels)
        screen = backend._window.get_surface()
        screen.set_clip(None)
        return screen.copy()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scaled_surfaces, "STABLE_FRAMES", 0)  # cache every quad in its first frame
        patch.setattr(scaled_surfaces, "FRAME_PIXEL_BUDGET", math.inf)
        patch.setattr(software.SoftwareBackend, "capture", capture_window)
        yield
    assert not cached_pixels or any(cached_pixels), "the surface cache was never used"
