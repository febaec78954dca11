"""The toolbar, and the painter's wand."""

import numpy as np
import pygame
import pytest

from tests.projects import filled
from tests.workshop.editing import button, click, press
from tests.workshop.studio import draft
from widescene.workshop.wand import similar_region


def test_each_tool_has_a_button_that_turns_it_on_and_off(studio):
    player = studio.launch()
    for tool in player.workshop.tools:
        press(player, tool.label)
        assert player.workshop.active == {tool} and button(player, tool.label).action.is_on
        press(player, tool.label)
    assert not (player.workshop.active or player.busy)


def test_pause_step_and_teleport_work_by_the_mouse(studio):
    player = studio.launch()
    press(player, "Pause", "Step", "Step")
    player.wait(1, fps=5)
    assert player.session.clock == pytest.approx(2 / 60)
    press(player, "Teleport")
    click(player, (600, 300))
    assert player.position() == (600, 300)


def test_the_toolbar_folds_away_from_what_is_under_it(studio):
    player = studio.launch()
    pixel = button(player, "Story").rect.center
    press(player, "«")
    player.click(pixel)
    assert player.busy and not player.workshop.active


def test_a_polygon_is_painted_by_the_mouse_alone(studio):
    player = studio.launch()
    press(player, "Paint", "Polygon")
    for corner in ((720, 200), (790, 200), (790, 400), (721, 201)):
        click(player, corner)
    press(player, "Save")
    assert studio.get()[22, 77] and not studio.get()[38, 73]


@pytest.fixture
def painter(editing):
    """A sandy path with a pebble on it, a darker stretch, and a second path beyond the grass."""
    painting = filled("darkgreen", (1600, 600))
    painting.fill((220, 200, 150), (0, 400, 1600, 100))
    painting.fill((195, 175, 125), (1000, 400, 200, 100))
    painting.fill("grey20", (300, 440, 20, 20))
    painting.fill((220, 200, 150), (0, 550, 1600, 30))
    pygame.image.save(painting, editing.assets / "wall.png")
    player = editing.open(
        'room = Scene("room", Plane("hills.png", (0, 450), 0.5, front=True), Plane("wall.png"), '
        'Prop("box", "box.png", (600, 480)), size=(1600, 600), light="#404080")'
    )
    press(player, "Paint", "Wand")
    return player


def test_the_wand_takes_the_ground_that_joins_in_a_like_colour_out_of_view_too(painter):
    click(painter, (100, 450))
    expected = np.zeros((60, 160), bool)
    expected[40:50, :100] = True
    assert np.array_equal(draft(painter).cells, expected)
    press(painter, "+")
    click(painter, (100, 450))
    expected[40:50] = True
    assert np.array_equal(draft(painter).cells, expected)
    click(painter, (100, 560))
    click(painter, (100, 450), button=3)
    assert np.array_equal(np.flatnonzero(draft(painter).cells.any(axis=1)), [55, 56, 57])
    press(painter, "Undo", "Undo", "Undo", "Undo")
    assert draft(painter).cells.all()


def test_the_wand_takes_nothing_from_outside_the_scene_and_no_paint_from_a_bare_place():
    colours = np.zeros((9, 9, 4), np.float32)
    colours[:4, :, 3] = 255  # black paint, above none
    assert not similar_region(colours, (-1, 3), 20).any()
    assert similar_region(colours, (0, 0), 20).sum() == 36
    assert similar_region(colours, (8, 0), 20).sum() == 45
