from itertools import pairwise

import pygame
import pytest

from tests.projects import extent, filled

pytestmark = pytest.mark.usefixtures("both_draw_paths")

SOURCE = """
hero = Actor("hero", "white_9x16.png", speed=SPEED)
room = Scene(
    "room",
    Plane("green_4x4.png", (200, 40), parallax=0.3),
    Prop("post", "red_5x9.png", (560.4, 100.3)),
    size=(1200, 180), spawn=(500, 150), camera=CAMERA,
)
adventure = made(view=(320, 180), pixel_art=True)
"""


def meadow(game, window=(1280, 720), speed=37, camera="Camera()", files=None):
    return game(SOURCE.replace("SPEED", str(speed)).replace("CAMERA", camera), files, window)


@pytest.mark.parametrize(
    ("window", "viewport"),
    [
        ((1920, 1080), (0, 0, 1920, 1080)),
        ((2560, 1440), (0, 0, 2560, 1440)),
        ((1280, 800), (0, 40, 1280, 720)),
        ((1000, 1000), (20, 230, 960, 540)),
        ((160, 100), (0, 5, 160, 90)),
    ],
)
def test_the_scale_is_a_whole_number_wherever_the_view_fits(game, window, viewport):
    assert meadow(game, window).view.viewport == viewport


def test_pixels_are_square_and_unfiltered(game):
    post = filled("red", (5, 9))
    post.set_at((2, 4), "blue")
    player = meadow(game, files={"assets/test/red_5x9.png": post})
    picture = player.screenshot()
    around = picture.subsurface(extent(picture, "red").inflate(8, 8))
    assert extent(picture, "blue").size == (4, 4)
    assert set(map(tuple, pygame.surfarray.array3d(around).reshape(-1, 3))) == {
        (0, 0, 0),
        (255, 0, 0),
        (0, 0, 255),
    }


@pytest.mark.parametrize(("speed", "fps"), [(37, 60), (60, 144), (11, 60), (83, 50)])
def test_the_followed_actor_shimmers_against_neither_the_ground_nor_the_screen(game, speed, fps):
    player = meadow(game, speed=speed)
    player.click((640 + 4 * speed + 1, 601), button=1)
    rows = []
    for _ in range(round(2.2 * fps)):
        player.wait(1 / fps, fps)
        picture = player.screenshot()
        rows.append([extent(picture, colour).x for colour in ("white", "red", "green")])
    hero, post, hill = zip(*rows, strict=True)

    def steps(places):
        return [b - a for a, b in pairwise(places)]

    over_ground = [a - b for a, b in zip(hero, post, strict=True)]
    assert min(steps(over_ground)) >= 0
    top = hero.index(max(hero))
    assert min(steps(hero[: top + 1])) >= 0 >= max(steps(hero[top:]))
    for layer in (post, hill):
        assert max(steps(layer)) <= 0
        assert {x % 4 for x in layer} == {0, 1, 2, 3}  # it glides in window pixels
    assert over_ground[-1] % 4 == 0  # at rest, on a whole game pixel


def test_a_walker_whom_the_camera_is_not_tracking_keeps_to_whole_game_pixels(game):
    player = meadow(game, camera='Camera(follow="post")')
    player.walk_to((540, 120), wait=False)
    for _ in range(30):
        player.wait(1 / 60)
        picture = player.screenshot()
        hero, post = extent(picture, "white"), extent(picture, "red")
        assert ((hero.x - post.x) % 4, (hero.y - post.y) % 4) == (0, 0)
