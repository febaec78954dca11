"""The field in a real window, judged only by what the X server shows."""

import subprocess
import sys
from select import select

import numpy as np
import pygame
import pytest

from tests.desktop import eventually
from tests.projects import ROOT, write_project


def blocks(pixels):
    """The mean colour of each of 40x30 blocks."""
    return pixels.reshape(30, len(pixels) // 30, 40, -1, 3).mean(axis=(1, 3))


@pytest.mark.parametrize("renderer", [{}, {"SDL_RENDER_DRIVER": "opengl"}], ids=str)
def test_the_field_is_played_from_the_hub_with_a_real_mouse(desktop, play, renderer):
    desktop.env |= renderer
    twin = play("field")
    start = twin.screenshot()
    twin.walk_to((1560, 505))
    twin.wait(2)
    end = twin.screenshot()

    def shows(picture, left=200, scale=1):
        """Whether the band of hills and wall is as the headless twin draws it."""
        seen = desktop.pixels()[:, left:][: round(600 * scale), : round(800 * scale)]
        drawn = pygame.surfarray.array3d(picture).swapaxes(0, 1)
        return np.abs(blocks(seen) - blocks(drawn))[10:17].mean() < 2

    with desktop.running(cwd=ROOT):
        eventually("the hub", lambda: desktop.pixels()[:, 200:1000].mean() > 40)
        desktop.click(800, 400)
        eventually("the field", lambda: shows(start))
        assert not shows(end)
        eventually("the far end", lambda: desktop.click(990, 505) or shows(end))

        window = desktop.window()
        desktop.xdotool("windowsize", window, 1000, 300, "windowmove", window, 0, 0)
        eventually("the letterbox", lambda: shows(end, left=300, scale=0.5))
        assert desktop.pixels()[:300, :300].max() == 0
        eventually("the start", lambda: desktop.click(305, 252) or shows(start, 300, 0.5))

        desktop.click(662, 15)
        eventually("the hub, which has no bars", lambda: desktop.pixels()[:300, :300].any())


def test_opengl_with_no_card_behind_it_is_used_only_if_it_is_asked_for(desktop):
    def accelerated(**more):
        program = (
            "import pygame; from widescene.platform.window import SdlWindow; pygame.display.init()"
        )
        program += "; print(SdlWindow((99, 99)).renderer.backend.accelerated)"
        env = desktop.env | {"LIBGL_ALWAYS_SOFTWARE": "1"} | more
        return subprocess.check_output([sys.executable, "-c", program], env=env).endswith(b"True\n")

    if not accelerated(SDL_RENDER_DRIVER="opengl"):
        pytest.skip("needs OpenGL, as Mesa gives")
    assert not accelerated()


@pytest.mark.parametrize("layout", ["ru", "fr"])
def test_the_keys_work_by_their_place_in_a_real_layout(desktop, tmp_path, layout):
    source = """
    room = Scene("room", Trigger("mat", (500, 0, 300, 600)), background="blue")
    @room.on("enter", "mat")
    async def step(game): print("walked", flush=True)
    """
    project = write_project(tmp_path / "project", source)
    subprocess.run(["setxkbmap", layout], env=desktop.env, check=True)
    d_key, m_key = 40, 58  # X key codes, which name places

    def is_blue():
        return desktop.pixels()[20, 220].tolist() == [0, 0, 255]

    with desktop.running("play", "test", cwd=project) as game:
        eventually("the room", is_blue)
        desktop.xdotool("mousemove", 600, 100)
        desktop.xdotool("windowfocus", "--sync", desktop.window(), "keydown", d_key)
        eventually("the walk", lambda: select([game.stdout], [], [], 0)[0])
        desktop.xdotool("keyup", d_key, "key", m_key)
        eventually("the menu", lambda: not is_blue())


def test_a_lost_game_is_tried_again_with_a_real_mouse_and_keyboard(desktop, tmp_path):
    source = """
    room = Scene("room", Hotspot("wire", (0, 100, 800, 100)), background="blue")
    @room.on("use", "wire")
    async def touch(game): game.lose("The wire was live.")
    """

    def is_blue():
        return desktop.pixels()[20, 220].tolist() == [0, 0, 255]

    with desktop.running("play", "test", cwd=write_project(tmp_path / "project", source)):
        eventually("the room", is_blue)
        for try_again in (("mousemove", 600, 275, "click", 1), ("key", "Return")):
            desktop.click(600, 120)
            eventually("the card", lambda: not is_blue())
            desktop.xdotool("windowfocus", "--sync", desktop.window(), *try_again)
            eventually("the room again", is_blue)
