import pytest
from pygame import Rect

from tests.projects import extent, filled, sheet_files
from widescene.ui.hud.cursor import PointerLook, at_pointer
from widescene.ui.widgets import Ui

ROOM = """
items = [Item("key", "gray_9x9.png")]
room = Scene("room", Hotspot("door", (300, 300, 50, 50)))
@room.on("use", "door")
async def knock(game): await game.wait(5)
"""
BY_STATE = """{
    "default": "red_8x8.png", "hover": "lime_8x8.png", "busy": "blue_8x8.png",
    "look": "cyan_8x8.png", "walk": "orange_8x8.png", "item": "magenta_8x8.png",
}"""


def pointing(game, cursor, files=None, window=None):
    return game(f"{ROOM}\nadventure = made(theme=Theme(cursor={cursor}))", files, window=window)


def drawn(player, look, hovering=False):
    """The colour of the cursor for a look, at a point of bare ground."""
    ui = Ui(player.app.game.screen.style, Rect(0, 0, 800, 600), (200, 200))
    system = at_pointer(ui, "", look, hovering=hovering)
    return tuple(ui.cursor.surface.get_at((1, 1)))[:3] if system == "hidden" else system


@pytest.mark.parametrize(("window", "scale"), [((800, 600), 1), ((1600, 1200), 2)])
@pytest.mark.parametrize(("hot", "offset"), [("(0, 0)", 0), ("(3, 3)", 3), ('"centre"', 5)])
def test_a_cursor_is_drawn_by_its_hot_point_in_place_of_the_systems(
    game, window, scale, hot, offset
):
    player = pointing(game, f'Cursor("red_10x10.png", {hot})', window=window)
    player.move((200, 150))
    left, top = 200 - offset * scale, 150 - offset * scale
    assert extent(player.screenshot(), "red") == (left, top, 10 * scale, 10 * scale)
    assert player.app.frame.cursor == "hidden"


def test_the_cursor_changes_over_a_thing_and_while_a_script_runs(game):
    player = pointing(game, BY_STATE)
    player.move((320, 320))
    assert extent(player.screenshot(), "lime")
    player.use("door", wait=False)
    player.wait(3)
    assert extent(player.screenshot(), "blue")


def test_a_verbs_own_cursor_comes_before_its_icon_and_the_icon_before_a_state(game):
    player, icon = pointing(game, BY_STATE), filled("yellow", (16, 16))
    key = player.session.adventure.items["key"].icon
    assert drawn(player, PointerLook("look", icon), hovering=True) == (0, 255, 255)
    assert drawn(player, PointerLook("talk", icon), hovering=True) == (255, 255, 0)
    assert drawn(player, PointerLook("talk"), hovering=True) == (0, 255, 0)
    assert drawn(player, PointerLook("walk")) == (255, 165, 0)
    assert drawn(player, PointerLook("use", icon, held=key)) == (255, 0, 255)
    assert drawn(player, PointerLook("look", icon, busy=True)) == (0, 0, 255)
    assert drawn(player, PointerLook()) == (255, 0, 0)


def test_with_no_theme_a_verbs_icon_is_the_pointer(game):
    player = game(ROOM)
    assert drawn(player, PointerLook("look", filled("yellow", (300, 300)))) != "arrow"
    assert drawn(player, PointerLook("look")) == "arrow"


def test_a_cursor_plays_its_tag_even_in_a_menu(game):
    files = sheet_files("hand", {"idle": ["blue"], "spin": ["red", "lime"]})
    player = pointing(game, 'Cursor("hand.json", tag="spin")', files)
    player.key("m")
    player.move((20, 20))
    seen = set()
    for _ in range(4):
        player.wait(0.07)
        seen |= {each for each in ("red", "lime", "blue") if extent(player.screenshot(), each)}
    assert seen == {"red", "lime"}
