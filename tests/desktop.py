"""A real X server, its mouse, and what it shows."""

import os
import shutil
import struct
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
import pytest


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

    @contextmanager
    def running(self, *arguments, cwd):
        """`widescene`, which must quit cleanly at the end of the block."""
        command = [sys.executable, "-m", "widescene", *arguments]
        with subprocess.Popen(
            command, cwd=cwd, env=self.env, stdout=subprocess.PIPE, text=True
        ) as app:
            try:
                yield app
                app.terminate()
                assert app.wait(timeout=30) == 0
            finally:
                app.kill()


@contextmanager
def opened(tmp_path):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1200x600x24", "-fbdir", tmp_path]
    with subprocess.Popen(
        [*command, "-nolisten", "tcp", "-noreset"], stdout=subprocess.PIPE
    ) as server:
        yield Desktop(int(server.stdout.readline()), tmp_path)
        server.terminate()


def eventually(what, condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return result
