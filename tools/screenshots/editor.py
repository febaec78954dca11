"""The pictures of the scene editor: the tutorial's steps, the manual's, and the README's film."""

import difflib
import os
import re
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image
from pygame import Surface

from tools.screenshots.taking import ROOT, changed_demo, save
from widescene.assets.fonts.typeface import FONT
from widescene.cli.new import new
from widescene.space import Point, lerp, smoothstep
from widescene.testing import Player
from widescene.workshop.toolbar import ToolButton

_SIZE, _STRIP, _RATE = (960, 540), 62, 15  # pixels, pixels, and frames a second
_POINTER = [(0, 0), (0, 24), (6, 19), (10, 28), (14, 26), (10, 17), (18, 17)]


def tutorial_steps() -> None:
    tutorial = (ROOT / "docs" / "tutorial.md").read_text("utf-8")
    planes = re.findall(r"```python\n(.*?)```", tutorial, re.DOTALL)[0]
    with TemporaryDirectory() as folder:
        new.main([str(project := Path(folder, "seaside"))], standalone_mode=False)
        later = time.time() + 60  # a picture that came last is offered first
        os.utime(project / "assets" / "seaside" / "promenade.png", (later, later))
        fox = Player(project, "seaside", debug=True)
        _press(fox, "Edit", "Add…", "Scene")
        _type(fox, "pier")
        save("tutorial-new-scene", [fox.screenshot()], height=480)
        fox.key("return")
        pier = project / "adventures" / "seaside" / "pier.py"
        pier.write_text(pier.read_text("utf-8").replace("Plane(", planes + "Plane("), "utf-8")
        fox.wait(5)
        _press(fox, "Fit", "Paint", "Wand")
        fox.click(fox.view.to_window((1400, 615)))
        fox.move(fox.view.to_window((2350, 700)))
        fox.app.tick([pygame.Event(pygame.MOUSEWHEEL, x=0, y=5)], 0)
        _press(fox, "Rectangle")
        _drag(fox, (2210, 620), (2490, 708))
        save("tutorial-paint", [fox.screenshot()], height=480)
        _press(fox, "Save", "Edit", "Add…", "Hotspot")
        _drag(fox, (2275, 850), (2425, 960))
        _type(fox, "boat")
        _press(fox, "Add", "+ Stand")
        fox.wait(5)
        save("tutorial-layout", [fox.screenshot()], height=480)


def still() -> None:
    fennel = Player(ROOT, "lighthouse", scene="harbour", debug=True)
    fennel.walk_to((2000, 595))
    fennel.key("f7")
    fennel.click(fennel.view.to_window((2220, 400)))
    fennel.move(fennel.view.to_window((1738, 440)))
    save("editor", [fennel.screenshot()], height=600)


def film() -> None:
    """The strip at the bottom shows the lines that saving has really changed."""
    with changed_demo("lighthouse", lambda source: source) as folder:
        path = folder / "adventures" / "lighthouse" / "harbour.py"
        camera = _Filming(Player(folder, "lighthouse", scene="harbour", debug=True), path)
        fennel, at = camera.player, camera.pixel_of
        camera.hold(0.6)
        camera.press("Edit")
        camera.drag(at((880, 520)), at((1030, 556)), 1.1)
        camera.drag(at((805, 585)), at((950, 612)), 0.6)
        camera.press("Add…")
        camera.press("Hotspot")
        for corner in ((634, 314), (634, 272), (668, 238), (702, 272), (702, 314), (634, 314)):
            camera.click(at(corner), 0.3)
        for letter in "attic":
            _type(fennel, letter)
            camera.hold(0.13)
        camera.press("Add")
        camera.press("Save")
        camera.hold(1.2)
        camera.press("Edit")
        camera.click(at((1030, 540)), 0.6)
        camera.hold(2.6)
    frames = camera.frames
    frames[0].save(
        ROOT / "docs" / "pictures" / "editor.webp",
        save_all=True,
        append_images=frames[1:],
        duration=1000 // _RATE,
        quality=55,
        method=6,
    )


class _Filming:
    def __init__(self, player: Player, source: Path) -> None:
        player.settle()
        self.player, self._source, self._first = player, source, source.read_text("utf-8")
        self.frames: list[Image.Image] = []
        self._pointer: Point = (760, 160)
        self._font = pygame.Font(FONT, 17)

    def pixel_of(self, point: Point) -> Point:
        return self.player.view.to_window(point)

    def hold(self, seconds: float) -> None:
        for _ in range(round(seconds * _RATE)):
            self._take()

    def move(self, to: Point, seconds: float) -> None:
        start, count = self._pointer, round(seconds * _RATE)
        for step in range(1, count + 1):
            self._pointer = lerp(start, to, smoothstep(step / count))
            self.player.move(self._pointer)
            self._take()

    def click(self, at: Point, seconds: float = 0.5) -> None:
        self.move(at, seconds)
        self.player.click(at)
        self.hold(0.15)

    def press(self, label: str) -> None:
        self.click(_button(self.player, label))

    def drag(self, start: Point, end: Point, seconds: float) -> None:
        self.move(start, 0.5)
        self._send(pygame.MOUSEBUTTONDOWN)
        self.move(end, seconds)
        self._send(pygame.MOUSEBUTTONUP)
        self.hold(0.2)

    def _send(self, kind: int) -> None:
        pixel = round(self._pointer[0]), round(self._pointer[1])
        self.player.app.tick([pygame.Event(kind, pos=pixel, button=1)], 0)

    def _take(self) -> None:
        self.player.wait(1 / _RATE)
        picture = self.player.screenshot()
        arrow = [(self._pointer[0] + x, self._pointer[1] + y) for x, y in _POINTER]
        pygame.draw.polygon(picture, "white", arrow)
        pygame.draw.polygon(picture, "black", arrow, 2)
        frame = Surface((_SIZE[0], _SIZE[1] + _STRIP))
        frame.fill((30, 22, 32))
        frame.blit(pygame.transform.smoothscale(picture, _SIZE))
        frame.blit(self._font.render("harbour.py", True, (205, 182, 176)), (14, _SIZE[1] + 7))
        lines = difflib.ndiff(self._first.split("\n"), self._source.read_text("utf-8").split("\n"))
        for row, line in enumerate(each for each in lines if each.startswith("+ ")):
            words = self._font.render(line[2:].strip(), True, (150, 235, 160))
            frame.blit(words, (130, _SIZE[1] + 7 + 24 * row))
        self.frames.append(Image.frombytes("RGB", frame.size, pygame.image.tobytes(frame, "RGB")))


def _button(player: Player, label: str) -> Point:
    widgets = reversed(player.app.frame.ui.widgets)
    buttons = ((each.action, each.rect) for each in widgets)
    return next(
        rect.center for it, rect in buttons if isinstance(it, ToolButton) and it.label == label
    )


def _press(player: Player, *labels: str) -> None:
    for label in labels:
        player.click(_button(player, label))
        player.move((700, 150))


def _drag(player: Player, start: Point, end: Point) -> None:
    player.drag(player.view.to_window(start), player.view.to_window(end))


def _type(player: Player, text: str) -> None:
    player.app.tick([pygame.Event(pygame.TEXTINPUT, text=text)], 0)
