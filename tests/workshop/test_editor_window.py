"""The editor in a real window, under a real mouse."""

import shutil

import numpy as np
import pygame

from tests.desktop import eventually
from tests.projects import filled
from tests.workshop.editing import button
from widescene.testing import Player

_LEFT = 200  # of the window, which opens in the middle of the screen


class Mouse:
    """Does each thing in the real window and in a headless twin, on its own copy of the project.

    The twin says where the buttons are, and what the window must show before the next step.
    """

    def __init__(self, desktop, twin):
        self.desktop, self.twin = desktop, twin

    def click(self, pixel):
        self.drag(pixel, pixel)

    def drag(self, start, end):
        (x, y), (to_x, to_y) = ((round(x), round(y)) for x, y in (start, end))
        moves = "mousemove", _LEFT + x, y, "mousedown", 1, "mousemove", _LEFT + to_x, to_y
        self.desktop.xdotool(*moves, "mouseup", 1)
        self.twin.move(start)
        self.twin.drag(start, end)

    def press(self, *labels):
        for label in labels:
            self.catch_up()
            self.click(button(self.twin, label).rect.center)

    def on_scene(self, *points):
        self.catch_up()
        self.drag(*(self.twin.view.to_window(points[n]) for n in (0, -1)))

    def catch_up(self):
        self.twin.wait(8, fps=2)  # for reloads, walks, the camera and notices
        expected = pygame.surfarray.array3d(self.twin.screenshot()).swapaxes(0, 1).astype(int)

        def differing():
            wrong = (
                np.abs(self.desktop.pixels()[:, _LEFT : _LEFT + 800] - expected).max(axis=2) > 40
            )
            wrong[38:60, :400] = wrong[70:92, :400] = False  # the time that a frame takes
            wrong[500:560, 250:550] = False  # a notice
            return wrong.sum()

        eventually("the window to show what its twin does", lambda: differing() < 200)


def test_a_wide_scene_is_built_from_a_painting_by_the_mouse_and_played(desktop, editing, tmp_path):
    painting = filled("darkgreen", (1600, 600))
    painting.fill("tan", (0, 400, 1600, 80))
    pygame.image.save(painting, editing.assets / "pier.png")
    editing.path.write_text(
        'from widescene import Scene\nroom = Scene("room", background="navy")\n'
    )
    copy = shutil.copytree(editing.folder, tmp_path / "twin")

    with desktop.running("play", "test", "--debug", cwd=editing.folder):
        mouse = Mouse(desktop, Player(copy, "test", debug=True))
        desktop.xdotool("mousemove", _LEFT + 700, 300)
        mouse.press("Edit", "Add…", "Scene", "pier.png", "Add", "List", "Fit", "Paint", "Wand")
        mouse.on_scene((800, 440))
        mouse.press("Edit")
        mouse.on_scene((800, 480), (200, 440))  # the spawn
        mouse.press("Add…", "Prop", "box.png", "Add")
        mouse.on_scene((500, 420))
        mouse.press("Add…", "Hotspot")
        mouse.on_scene((700, 100), (900, 300))
        mouse.press("Add", "Add…", "Exit")
        mouse.on_scene((1000, 300), (1100, 480))
        mouse.press("Add", "Save")
        eventually("the file", lambda: "Exit" in (editing.code / "pier.py").read_text())

    hero = Player(editing.folder, "test", scene="pier")
    scene = hero.session.queries.scene
    assert list(scene.by_name) == ["box", "hotspot", "to_room"]
    assert np.array_equal(np.flatnonzero(scene.mask.cells.any(axis=1)), range(40, 48))
    assert np.allclose([scene.spawn, scene.by_name["box"].at], [(200, 440), (500, 420)], atol=3)
    with desktop.running("play", "test", "--scene", "pier", cwd=editing.folder):
        mouse = Mouse(desktop, hero)
        mouse.on_scene((760, 200))
        hero.settle()
        assert hero.position()[1] == 400 and hero.view.framing.centre[0] > 600
        mouse.on_scene((1050, 350))
        mouse.catch_up()
        assert hero.scene == "room"
