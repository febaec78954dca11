import pygame
import pytest
from pygame.event import Event

from tests.controls.shop import commands_of, open_shop, pixel_of
from tests.projects import extent, press, write_project
from widescene.testing import Player, targeting
from widescene.ui.actions import PickItem
from widescene.ui.schemes.actions import PickVerb
from widescene.world.commands import Interact, ItemInteract


@pytest.fixture
def shop(tmp_path):
    return lambda *arguments, **keywords: open_shop(tmp_path, '"verb_coin"', *arguments, **keywords)


def coin(player):
    buttons = (each for each in player.app.frame.ui.widgets if each.takes_focus)
    return [each.rect for each in buttons if isinstance(each.action, PickVerb)]


def send(player, stage, at):
    """One third of a gesture, by the player's own device."""
    if type(player) is Player:
        kind = pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
        player.app.tick([Event(kind[stage], pos=at, button=1)], 0)
    else:
        player._touch((pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)[stage], at)


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_hold_slide_and_release_gives_a_verb(shop, device):
    player = shop(device)
    given, start = commands_of(player), player.position()
    send(player, 0, pixel_of(player, "door"))
    player.wait(0.2)
    assert not coin(player)
    player.wait(0.3)
    at = targeting.on_widget(player.app.frame, PickVerb("pull"))
    send(player, 1, at)
    assert (player.label, player.position()) == ("Pull door", start)
    send(player, 2, at)
    player.settle()
    assert given == [Interact("pull", "door")] and not coin(player)


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_a_release_in_place_leaves_it_open_even_over_a_verb(shop, device):
    player = shop(device, more='shop.things += (Hotspot("web", (0, 80, 80, 40)),)')
    given, at = commands_of(player), (37, 100)  # the coin moves, to stay in view
    send(player, 0, at)
    player.wait(0.5)
    assert any(each.collidepoint(at) for each in coin(player))
    send(player, 2, at)
    assert coin(player) and not player.busy
    player.click((600, 100))
    assert not (coin(player) or player.busy or given)


def test_a_click_just_beside_a_verb_still_gives_it(shop):
    player = shop()
    given = commands_of(player)
    player.click(pixel_of(player, "door"), 3)
    x, y = coin(player)[1].midtop
    player.click((x + 10, y - 6))
    player.settle()
    assert given == [Interact("open", "door")]


def test_a_short_click_only_walks_to_a_thing(shop):
    player = shop()
    given = commands_of(player)
    player.click(pixel_of(player, "door"))
    assert player.busy and not coin(player)
    player.settle()
    assert given == []


def test_a_click_on_an_item_opens_it_and_a_verb_that_joins_takes_the_item_in_hand(shop):
    player = shop()
    given = commands_of(player)
    press(player, PickItem("coin"), PickVerb("give"))
    player.move(targeting.on_widget(player.app.frame, PickItem("lamp")))
    assert player.label == "Give coin to lamp"
    press(player, PickItem("lamp"))
    assert given == [ItemInteract("give", "lamp", "coin")]


def test_keys_turn_it_and_do_not_walk_and_escape_returns_to_the_thing(shop):
    player = shop("keyboard")
    start = player.position()
    player._tab_to(player.session.queries.find_existing("door"), pygame.BUTTON_LEFT)
    assert player.label == "Open door"
    player.key("right", seconds=0.3)
    assert (player.label, player.position()) == ("Close door", start)
    player.key("escape")
    assert (player.label, player.screen, coin(player)) == ("door", None, [])


@pytest.mark.parametrize("extra", [0, 1, 21])
@pytest.mark.parametrize("window", [(800, 600), (500, 900)])
def test_any_number_of_verbs_stay_in_view_and_can_be_clicked(tmp_path, extra, window):
    source = f"""
room = Scene("room", Hotspot("wall", (0, 0, 800, 600)))
adventure = made(controls="verb_coin", verbs=[Verb(f"v{{n}}") for n in range({extra})])
"""
    player = Player(write_project(tmp_path, source), "test", window)
    area = player.view.viewport
    for corner in (area.topleft, (area.right - 1, area.bottom - 1)):
        player.click(corner, 3)
        buttons = coin(player)
        assert len(buttons) == extra + 3 and all(map(area.contains, buttons))
        assert all(player.app.frame.ui.widget_at(each.center).rect == each for each in buttons)
        player.key("escape")


def test_a_verbs_own_icon_is_on_the_coin(game):
    player = game("""
room = Scene("room", Hotspot("wall", (0, 0, 800, 600)))
adventure = made(controls="verb_coin", verbs=[Verb("kick", icon="magenta_20x20.png")])
""")
    player.click((400, 300), 3)
    assert coin(player)[0].contains(extent(player.screenshot(), "magenta"))


def test_it_closes_when_a_script_starts(shop):
    more = """
@shop.on("look", "door")
async def wind(game):
    game.start_timer("bell", 1)
# After the adventure
@adventure.on("timer", "bell")
async def bell(game):
    await game.say("Ding.")
"""
    player = shop(more=more)
    player.look("door")
    player.click(pixel_of(player, "guard"), 3)
    assert coin(player)
    player.wait_for("bell")
    assert player.lines == ["Ding."] and not coin(player)
