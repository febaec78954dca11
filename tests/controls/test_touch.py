import shutil
from functools import cache

import pygame
import pytest
from pygame.event import Event

from tests.controls.shop import PLAYERS, STOCK_SCHEMES, commands_of, open_shop, pixel_of
from tests.projects import SHARED, needs_shared, write_project
from widescene.loaders.project import Project
from widescene.solver import solve
from widescene.testing import TouchPlayer, take_steps, targeting
from widescene.world.commands import Interact


@pytest.fixture
def shop(tmp_path):
    return lambda **keywords: open_shop(tmp_path, '"two_buttons"', "touch", **keywords)


def test_a_tap_acts_once_though_sdl_also_sends_a_click(shop):
    player = shop()
    submitted = []
    player.session.submit = submitted.append
    player.click(pixel_of(player, "guard"))
    assert submitted == [Interact("talk", "guard")]


def test_a_long_press_looks_and_its_release_does_nothing_more(shop):
    player = shop()
    given = commands_of(player)
    player.click(pixel_of(player, "guard"), 3)
    player.settle()
    assert given == [Interact("look", "guard")]


def test_a_label_shows_under_a_finger_and_for_a_moment_after(shop):
    player = shop()
    player.move(pixel_of(player, "door"))
    player.wait(1)
    assert (player.label, player.busy) == ("door", False)
    player.wait(0.5)
    assert player.label == ""


def test_a_slow_tap_still_presses_a_button(shop):
    player = shop()
    player.press("pause")
    player.click(targeting.on_widget(player.app.frame, player._buttons()["Settings"]), 3)
    assert player.screen == "settings"


def test_a_trackpad_is_not_a_touch_screen(shop):
    player = shop()
    kinds = pygame.FINGERDOWN, pygame.FINGERUP
    player.app.tick([Event(each, touch_id=-1, finger_id=0, x=0.9, y=0.9) for each in kinds], 0)
    assert not player.busy


def test_a_touch_that_is_lost_with_the_focus_does_not_block_the_next(shop):
    player = shop()
    player._touch(pygame.FINGERDOWN, (600, 200), finger=5)
    player.app.tick([Event(pygame.WINDOWFOCUSLOST)], 0)
    player.click((600, 200))
    assert player.busy


def test_a_finger_that_scrolls_a_list_does_not_press_the_button_that_it_began_on(shop):
    player = shop(
        more="""# After the adventure
from widescene.widgets import ScrollList
@adventure.screen("list", key="n")
def screen(s):
    return ScrollList(*[Button(f"Row {n}", name="row", value=n) for n in range(40)], height=300)
@adventure.on("press", "row")
async def row(game):
    game.story.log.append(str(game.value))
"""
    )
    player.show("list")
    x, y = targeting.on_widget(player.app.frame, player._buttons()["Row 4"])
    player.drag((x, y), (x, y - 150))
    assert targeting.on_widget(player.app.frame, player._buttons()["Row 4"])[1] == y - 150
    assert player.story.log == []
    player.press("Row 30")
    assert player.story.log == ["30"]


@pytest.mark.parametrize("way", ["drag", "edge", "keys"])
def test_a_finger_drags_any_camera_that_scrolls(tmp_path, way):
    source = f"""
chart = Scene("chart", Hotspot("isle", (2300, 300, 50, 50)), size=(2400, 600), player=False,
              spawn=(400, 300), camera=Camera(scroll=["{way}"]))
"""
    player = TouchPlayer(write_project(tmp_path, source), "test")
    player.click((799, 300))
    player.wait(1)
    assert player.view.framing.centre == (400, 300)
    player.look("isle")
    assert player.lines == ["Nothing special about it."]


@pytest.mark.parametrize("device", PLAYERS)
@pytest.mark.parametrize("scheme", STOCK_SCHEMES)
def test_a_thing_under_a_screen_that_stays_up_can_be_reached(tmp_path, scheme, device):
    more = """# After the adventure
@adventure.screen("cover", modal=False, shown=True, anchor="centre")
def cover(s):
    return Column(Button("Wide", name="wide"), width=500, height=330)
adventure.on("press", "wide")(nothing)
"""
    player = open_shop(tmp_path, scheme, device, more=more)
    given = commands_of(player)
    assert not targeting.on_thing(player.app.frame, player.session.queries.find_existing("door"))
    player.look("door")
    assert given == [Interact("look", "door")]


@needs_shared
@pytest.mark.parametrize("device", PLAYERS)
@pytest.mark.parametrize("scheme", STOCK_SCHEMES)
def test_an_old_playthrough_passes_under_any_scheme_and_device(tmp_path, scheme, device):
    ferry = SHARED / "examples/ferry"
    for part in ("adventures", "assets", "walkmasks"):
        shutil.copytree(ferry / part, tmp_path / part)
    source = tmp_path / "adventures/ferry/__init__.py"
    source.write_text(
        source.read_text().replace("story=Story,", f"story=Story, controls={scheme},")
    )
    player = PLAYERS[device](tmp_path, "ferry")
    take_steps(player, walkthrough_of(ferry))
    assert player.won


@cache
def walkthrough_of(folder):
    return solve(Project(folder).load("ferry")).walkthrough


SPEECH = """
@shop.on("look", "door")
async def speech(game):
    for _ in range(9):
        await game.say("This goes on for a good while yet.")
    game.story.flag = True
    game.open("ask")
ask.option("Bye", ends=True)(nothing)
"""


@pytest.mark.parametrize("scheme", STOCK_SCHEMES)
def test_a_long_press_skips_a_script_and_does_no_more(tmp_path, scheme):
    player = open_shop(tmp_path, scheme, "touch", more=SPEECH)
    player.look("door", wait=False)
    while not player.lines:
        player.wait(0.1)
    player.click((400, 550), 3)
    assert player.story.flag and player.options == ["Bye"]
    player.click((400, 200), 3)
    assert player.screen is None and player.options == ["Bye"]


def test_a_finger_that_was_down_before_a_script_began_does_not_skip_it(shop):
    player = shop(more=SPEECH)
    player._touch(pygame.FINGERDOWN, (400, 200))
    player.session.submit(Interact("look", "door"))
    player.wait(1)
    assert player.busy and not player.story.flag


def test_a_touch_in_the_workshop_goes_to_a_tool_or_to_the_game_but_not_both(tmp_path):
    player = TouchPlayer(write_project(tmp_path, 'room = Scene("room")'), "test", debug=True)
    player.key("f3")
    player.click((120, 340))
    assert "120, 340" in player.workshop.ruler.code and not player.busy
    player.key("f3")
    player.click((120, 340))
    assert player.busy
