import os
import subprocess
import sys

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.camera.test_view import pairs
from tests.projects import ROOT, write_project
from widescene.render.previews import draw_to_surface
from widescene.testing import Player

OPENGL = os.environ.get("SDL_VIDEODRIVER") == "offscreen"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("seams")


@settings(max_examples=40)
@given(
    scroll=pairs(-3000, 3000),
    zoom=st.floats(0.2, 4),
    rotation=st.just(0) | st.floats(-180, 180),
    window=pairs(400, 1100, st.integers),
    pixel_art=st.booleans(),
    alpha=st.sampled_from([255, 128]),
)
def test_chunks_and_tiles_leave_neither_gap_nor_overlap(
    folder, scroll, zoom, rotation, window, pixel_art, alpha
):
    """A gap would show darker. An overlap of a half-clear plane would show lighter."""
    plane = pygame.Surface((777, 601), pygame.SRCALPHA)
    plane.fill((240, 240, 240, alpha))
    source = f"""
        room = Scene(
            "room", Plane("plane.png", parallax=0.7, repeat=(True, True)), player=False,
            camera=Camera(follow={scroll}, zoom={zoom}, rotation={rotation}, bounds=None),
        )
        adventure = made(view=(400, 300), pixel_art={pixel_art})
    """
    player = Player(write_project(folder, source, {"assets/test/plane.png": plane}), "test", window)
    assert player.app.display.renderer.backend.accelerated == OPENGL
    renderer = player.app.display.renderer
    picture = renderer.capture(lambda: renderer.draw_scene(player.app.frame.draw_list))
    pixels = pygame.surfarray.array3d(picture.subsurface(player.view.viewport)).astype(int)
    assert np.abs(pixels - 240 * alpha / 255).max() <= 10
    player.close()


@pytest.mark.skipif(OPENGL, reason="this whole run is on OpenGL")
def test_the_same_and_picking_hold_on_the_opengl_renderer():
    def python(*arguments):
        env = os.environ | {"SDL_VIDEODRIVER": "offscreen"}
        return subprocess.run(
            [sys.executable, *arguments], env=env, cwd=ROOT, capture_output=True, text=True
        )

    probe = "from widescene.testing import Player\n"
    probe += "assert Player('.', 'field').app.display.canvas.easel.accelerated"
    if python("-c", probe).returncode:
        pytest.skip("needs OpenGL through EGL, as Mesa gives")
    files = [f"tests/render/test_{name}.py" for name in ("seams", "picking", "layers", "drawing")]
    result = python("-m", "pytest", "-q", "-p", "no:cacheprovider", *files)
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize("window", [(800, 600), (1111, 700)])
def test_skipping_what_is_hidden_changes_no_pixel(game, window):
    hill = pygame.Surface((1600, 400), pygame.SRCALPHA)
    pygame.draw.polygon(hill, "green", [(0, 90), (700, 10), (1600, 200), (1600, 400), (0, 400)])
    source = """
room = Scene(
    "room", Plane("blue_1600x600.png"), Prop("post", "red_40x300.png", (300, 500)),
    Plane("hill.png", (0, 200), front=True), size=(1600, 600),
)
"""
    player = game(source, {"assets/test/hill.png": hill}, window)
    culled = pygame.surfarray.array3d(player.screenshot()).astype(int)
    plain = pygame.surfarray.array3d(draw_to_surface(player.app.frame.draw_list))
    viewport = player.view.viewport
    differences = abs(
        culled[viewport.left : viewport.right, viewport.top : viewport.bottom] - plain
    ).max(axis=2)
    differences = differences[:, 80:]  # below the buttons
    # Stretched, the two filters differ along the edges of shapes, and nowhere else.
    assert (differences > 8).mean() <= (0 if window == (800, 600) else 0.01)
