import pytest

from tests.controls.shop import PLAYERS, commands_of, open_shop, pixel_of
from tests.projects import extent, press
from widescene.testing import targeting
from widescene.ui.actions import PickItem
from widescene.ui.schemes.actions import PickVerb, ToggleVerbs
from widescene.world.commands import Interact

ROOM = """
items = [Item("coin", "yellow_30x30.png")]
room = Scene("room", Hotspot("door", (300, 200, 100, 200)), Hotspot("bell", {bell}))
@room.arrive
async def start(game):
    game.give("coin")
adventure = made(controls="verb_cycle", verbs=[Verb("kick", icon="magenta_20x20.png")])
"""


@pytest.fixture
def room(game):
    return game(ROOM.format(bell=(0, 200, 9, 9)))


def test_a_right_click_cycles_through_the_verbs_the_last_item_and_walking(room):
    press(room, PickItem("coin"))
    labels = []
    for _ in range(7):
        room.click((350, 300), 3)
        labels.append(room.label)
    assert labels == [
        *("door", "Kick door", "Look at door", "Talk to door", "Use door"),
        *("Use coin on door", "door"),
    ]


def test_the_cursor_is_the_verbs_icon(room):
    room.click((600, 300), 3)
    assert room.app.frame.cursor == "hidden"
    assert extent(room.screenshot().subsurface(0, 0, 700, 500), "magenta").center == (600, 300)


def test_the_cursor_stays_after_a_verb_and_after_a_walk(room):
    room.do("kick", "door")
    room.walk_to((600, 500))
    given = commands_of(room)
    room.click((350, 300))
    room.settle()
    assert given == [Interact("kick", "door")]


@pytest.mark.parametrize("device", PLAYERS)
def test_each_device_has_a_gesture_that_cycles(tmp_path, device):
    player = open_shop(tmp_path, '"verb_cycle"', device)
    if device in ("mouse", "touch"):
        player.click(pixel_of(player, "door"), 3)
    else:
        player.key("l")
    assert player.app.game.screen.scheme.sentence.verb == "give" and not player.busy


def test_the_icon_bar_opens_from_its_button_and_closes_on_a_choice(room):
    assert not targeting.on_widget(room.app.frame, PickVerb("look"))
    press(room, ToggleVerbs(), PickVerb("look"))
    room.move((350, 300))
    assert room.label == "Look at door"
    assert not targeting.on_widget(room.app.frame, PickVerb("look"))


def test_its_button_moves_off_a_thing_that_it_would_hide(game):
    player = game(ROOM.format(bell=(750, 550, 30, 30)))
    assert targeting.on_widget(player.app.frame, ToggleVerbs())[1] < 530
    player.look("bell")
    assert player.lines == ["Nothing special about it."]
