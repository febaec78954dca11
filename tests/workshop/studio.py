"""A project with one scene and its mask, to edit and launch again and again."""

import numpy as np
import pygame

from tests.projects import write_project
from widescene import WalkGrid
from widescene.testing import Player


def ground():
    """A floor on 80x60 cells, split by a thin wall at x = 400, with one odd cell blocked."""
    cells = np.zeros((60, 80), bool)
    cells[20:, 10:70] = True
    cells[:, 40] = cells[33, 21] = False
    return cells


class Studio:
    def __init__(self, folder, data):
        self.folder, self.data = folder, data
        self.edit()

    def path(self, scene="room"):
        return self.folder / f"walkmasks/test/{scene}.walk"

    def edit(self, settings="", scenes=("room",), renamed=None):
        lines = [
            f"s{n} = Scene({name!r}, spawn=(300, 500), floor=[(0, 450, 800, 150)], {settings})"
            for n, name in enumerate(scenes)
        ]
        lines.append(f"adventure = made(renamed={renamed or {}})")
        write_project(self.folder, "\n".join(lines))

    def put(self, cells, scene="room"):
        WalkGrid(cells).save(self.path(scene))

    def get(self, scene="room"):
        return WalkGrid.load(self.path(scene)).cells

    def launch(self, *keys, scene=None):
        player = Player(self.folder, "test", debug=True, data=self.data, scene=scene)
        for key in keys:
            player.key(key)
        return player

    def go_on(self, player, live):
        """After files have changed: wait for the reload, or quit and launch again."""
        if live:
            player.wait(0.7)
            assert player.workshop.load_fault is None
            return player
        player.app.tick([pygame.Event(pygame.QUIT)], 0)
        again = self.launch()
        if is_painting(player) and not is_painting(again):
            again.key("f2")
        return again


def is_painting(player):
    return player.workshop.mask_editor in player.workshop.active


def draft(player):
    return player.workshop.mask_editor.document(player.session)


def shows(player, point):
    return draft(player).grid.walkable(point)
