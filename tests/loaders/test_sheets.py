import json

import pygame
import pytest

from tests.projects import extent, filled, rgb

COLOURS = [(20 * n + 10, 200, 30) for n in range(12)]
SOURCE = """
hero = Actor("hero", "hero.json")
room = Scene("room", Hotspot("spot", (0, 0, 50, 50), stand=(400, 300)), spawn=(400, 300))
"""


def sheet(tags, count=12):
    """Frames of 20x40, each of its own colour, with a red mark on the right."""
    frames = [
        {"frame": {"x": 20 * n, "y": 0, "w": 20, "h": 40}, "duration": 100} for n in range(count)
    ]
    keys = ("name", "from", "to", "direction")
    tags = [dict(zip(keys, tag, strict=False)) for tag in tags]
    return {"frames": frames, "meta": {"image": "hero.png", "frameTags": tags}}


def files(data):
    atlas = pygame.Surface((240, 40), pygame.SRCALPHA)
    for n, colour in enumerate(COLOURS):
        atlas.fill(colour, (20 * n, 0, 20, 40))
        atlas.blit(filled("red", (4, 4)), (20 * n + 16, 0))
    text = json.dumps(data) if isinstance(data, dict) else data
    return {"assets/test/hero.json": text, "assets/test/hero.png": atlas}


def shown(player):
    """The number of the frame on show, and whether it is flipped."""
    picture = player.screenshot()
    x, y = player.view.to_window(player.position())
    return COLOURS.index(rgb(picture, (x, y - 10))), extent(picture, "red").centerx < x


def played(player, count):
    player.wait(0.05)
    numbers = []
    for _ in range(count):
        numbers.append(shown(player)[0])
        player.wait(0.1)
    return numbers


@pytest.mark.parametrize(
    ("direction", "numbers"),
    [
        ("forward", [1, 2, 3, 1, 2, 3]),
        ("reverse", [3, 2, 1, 3, 2, 1]),
        ("pingpong", [1, 2, 3, 2, 1, 2]),
        ("pingpong_reverse", [3, 2, 1, 2, 3, 2]),
    ],
)
def test_a_tag_plays_in_its_direction(game, direction, numbers):
    assert played(game(SOURCE, files(sheet([("idle", 1, 3, direction)]))), 6) == numbers


def test_an_actor_idles_walks_and_talks_and_flips_to_face_left(game):
    player = game(SOURCE, files(sheet([("Idle", 0, 0), ("walk", 1, 1), ("talk", 2, 2)])))
    assert shown(player) == (0, False)
    player.walk_to((300, 300), wait=False)
    player.wait(0.1)
    assert shown(player) == (1, True)
    player.settle()
    assert shown(player) == (0, True)
    player.look("spot", wait=False)
    player.wait(1)
    assert shown(player) == (2, True)


@pytest.mark.parametrize(
    ("goal", "walking", "standing"),
    [
        ((300, 310), (1, False), (0, True)),
        ((500, 310), (1, True), (0, False)),
        ((410, 200), (2, False), (4, False)),
        ((410, 400), (3, False), (0, False)),
    ],
)
def test_directional_tags_come_before_flipping(game, goal, walking, standing):
    names = ["idle", "walk_left", "walk-up", "Walk Down", "idle_up"]
    player = game(SOURCE, files(sheet([(name, n, n) for n, name in enumerate(names)])))
    player.walk_to(goal, wait=False)
    player.wait(0.1)
    assert shown(player) == walking
    player.settle()
    assert shown(player) == standing


def test_the_hash_form_reads_alike_even_as_windows_and_a_formatter_save_it(game):
    data = sheet([])
    data["frames"] = {f"hero {n}.aseprite": frame for n, frame in enumerate(data["frames"])}
    data["meta"]["image"] = "C:\\Art\\hero.png"
    text = "\ufeff" + json.dumps(data, sort_keys=True, indent=1).replace("\n", "\r\n")
    assert played(game(SOURCE, files(text)), 12) == list(range(12))


def test_a_trimmed_frame_keeps_its_place_on_the_canvas(game):
    data = sheet([], count=1)
    data["frames"][0] |= {
        "spriteSourceSize": {"x": 70, "y": 5, "w": 20, "h": 40},
        "sourceSize": {"w": 100, "h": 50},
    }
    assert extent(game(SOURCE, files(data)).screenshot(), COLOURS[0]) == (420, 255, 20, 40)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("{", "cannot read this as a JSON sprite sheet"),
        ({"frames": []}, "no frames; use Aseprite's Export Sprite Sheet"),
        (sheet([], count=0), "no frames"),
        (sheet([("idle", 5, 12)]), "'idle' runs from frame 5 to 12"),
        (sheet([("idle", 12, 12)], count=13), "lies outside its 240x40 image"),
        (json.dumps(sheet([])).encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_broken_sheet_is_refused_by_name(refused, data, cause):
    fault = refused(SOURCE, files(data))
    assert cause in fault.cause
    assert fault.where.file.name == "hero.json"
