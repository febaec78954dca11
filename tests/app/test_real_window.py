"""The field in a real window, judged only by what the X server shows."""

import os
import shutil
import struct
import subprocess
import sys
import time

import numpy as np
import pygame
import pytest

from tests.projects import ROOT

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


class Desktop:
    def __init__(self, display, folder):
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(("SDL", "WAYLAND"))}
        self.env["DISPLAY"] = f":{display}"
        self.env["XDG_DATA_HOME"] = str(folder)
        self._screen = folder / "Xvfb_screen0"

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self.env, capture_output=True, text=True, timeout=30
        ).stdout

    def window(self):
        return self.xdotool("getmouselocation").split("window:")[1].strip()

    def click(self, x, y):
        self.xdotool("mousemove", x, y, "click", 1)

    def pixels(self):
        """The screen as [y, x, rgb], from the X window dump that Xvfb keeps up to date."""
        data = self._screen.read_bytes()
        width, height = struct.unpack_from(">2I", data, 16)
        image = np.frombuffer(data[-width * height * 4 :], np.uint8).reshape(height, width, 4)
        return image[..., 2::-1].astype(int)


@pytest.fixture
def desktop(tmp_path):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1200x600x24", "-fbdir", tmp_path]
    with subprocess.Popen(
        [*command, "-nolisten", "tcp", "-noreset"], stdout=subprocess.PIPE
    ) as server:
        yield Desktop(int(server.stdout.readline()), tmp_path)
        server.terminate()


def blocks(pixels):
    """The mean colour of each of 40x30 blocks."""
    return pixels.reshape(30, len(pixels) // 30, 40, -1, 3).mean(axis=(1, 3))


def eventually(what, condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return result


def test_the_field_is_played_from_the_hub_with_a_real_mouse(desktop, play):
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

    with subprocess.Popen([sys.executable, "-m", "widescene"], cwd=ROOT, env=desktop.env) as app:
        try:
            eventually("the hub", lambda: desktop.pixels()[:, 200:1000].mean() > 40)
            desktop.click(800, 300)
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
            app.terminate()
            assert app.wait(timeout=30) == 0
        finally:
            app.kill()
