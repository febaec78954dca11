import pygame
import pytest

from tests.projects import extent
from widescene.ui.actions import OpenScreen

STREET = """
items = [Item("key", "yellow_9x9.png")]
room = Scene(
    "room",
    Hotspot("wall", (1000, 0, 300, 100), stand=(1000, 500)),
    Prop("lamp_post", "red_40x200.png", at=(1300, 400), stand=(1280, 500)),
    Prop("hoop", "hoop.png", at=(800, 400)),
    Prop("weed", "green_40x40.png", at=(900, 400)),
    size=(3000, 600), spawn=(1000, 500), camera=Camera(),
)
for verb in ("look", "use"):
    for name in ("lamp_post", "hoop", "hero", "wall"):
        @room.on(verb, name)
        async def note(game, entry=f"{verb} {name}"):
            game.story.log.append(entry)
"""


@pytest.fixture
def street(game):
    hoop = pygame.Surface((100, 100), pygame.SRCALPHA)
    pygame.draw.circle(hoop, "blue", (50, 50), 50, 10)
    return lambda window=None: game(STREET, {"assets/test/hoop.png": hoop}, window)


@pytest.mark.parametrize("window", [(800, 600), (1900, 700), (500, 900)])
def test_a_walking_actor_is_hit_where_it_is_drawn_while_the_camera_eases(street, window):
    player = street(window)
    player.walk_to((1390, 500), wait=False)
    player.wait(0.51, fps=144)
    drawn = extent(player.screenshot(), "white")
    assert drawn.centerx > window[0] / 2 + 10
    player.move((drawn.left - 1, drawn.centery))
    assert player.label == ""
    player.click((drawn.left, drawn.centery), button=3)
    assert player.story.log == ["look hero"]


def test_a_right_click_while_walking_is_a_look(street):
    player = street()
    player.use("hoop", wait=False)
    player.wait(0.2)
    player.look("lamp_post")
    assert player.story.log == ["look lamp_post"]


def test_hover_follows_the_scene_under_a_still_pointer(street):
    player = street()
    player.walk_to((1390, 500), wait=False)
    player.move((500, 300))
    labels = [player.label]
    for _ in range(180):
        player.wait(1 / 60)
        if player.label != labels[-1]:
            labels.append(player.label)
    assert labels == ["", "lamp post", ""]


@pytest.mark.parametrize(
    ("point", "label"), [((800, 305), "hoop"), ((800, 350), ""), ((900, 380), "")]
)
def test_only_the_opaque_pixels_of_a_prop_with_a_script_take_a_click(street, point, label):
    player = street()
    player.move(player.view.to_window(point))
    assert player.label == label


def test_a_click_is_read_through_the_frame_that_was_shown(street):
    player = street()
    player.app.window.window.size = (1600, 1200)
    player.click((100, 550))
    player.settle()
    assert player.position() == (700, 550)


def test_the_letterbox_follows_the_window_and_its_bars_take_no_click(street):
    player = street()
    player.resize((1000, 300))
    assert player.view.viewport == (300, 0, 400, 300)
    player.click((100, 250))
    assert not player.busy
    player.click((350, 275))
    player.settle()
    assert player.position() == (700, 550)


def test_on_a_hidpi_window_a_point_is_two_pixels(street):
    player = street((1600, 1200))
    player.app.window.window = type("Points", (), {"size": (800, 600), "hide": lambda _: None})()
    player.click((100, 550))
    player.settle()
    assert player.position() == (700, 550)


def test_the_interface_sees_a_click_before_the_scene(street):
    player = street()
    player.walk_to((900, 500))
    player.wait(2)
    menu = next(w for w in player.app.frame.ui.widgets if w.action == OpenScreen("pause"))
    assert player.app.frame.draw_list.pick(menu.rect.center).name == "wall"
    player.click(menu.rect.center)
    assert player.app.paused
    assert not player.busy


@pytest.mark.parametrize("window", [(1, 1), (3, 400), (400, 3), (40, 30)])
def test_the_smallest_windows_still_play(play, window):
    player = play("field")
    player.use("dock", wait=False)
    player.resize(window)
    for _ in range(6):
        player.wait(0.5)
        assert player.screenshot().size == window
    player.resize((800, 600))
    player.talk("crow")
    player.resize(window)
    for _ in range(2):
        assert player.screenshot().size == window
        player.key("escape")
    assert player.inventory == ["leaf"]
