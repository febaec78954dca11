import pygame
import pytest

from tests.projects import ROOT, write_project
from tests.world.story_to_save import SOURCE
from widescene.testing import KeyboardPlayer, Player

ROOM = """
room = Scene(
    "room",
    Obstacle("wall", (600, 0, 20, 500)),
    Trigger("mat", (100, 0, 20, 600)),
    Prop("pin", "magenta_40x40.png", (300, 200), draggable=True),
    Hotspot("hole", (400, 150, 60, 60)),
    spawn=(400, 300),
)
@room.on("enter", "mat")
@room.on("use", "hole", using="pin")
async def note(game):
    await game.say("There.")
"""
PAD = {
    "return": pygame.CONTROLLER_BUTTON_A,
    "tab": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "l": pygame.CONTROLLER_BUTTON_X,
}


def stick(player, x, y=0):
    for axis, tilt in ((pygame.CONTROLLER_AXIS_LEFTX, x), (pygame.CONTROLLER_AXIS_LEFTY, y)):
        event = pygame.Event(pygame.CONTROLLERAXISMOTION, axis=axis, value=int(tilt * 32767))
        player.app.tick([event], 0)


def test_arrows_walk_at_full_speed_and_stop_on_release(game):
    player = game(ROOM)
    player.key("up", seconds=1)
    player.wait(1)
    assert (player.position(), player.busy) == (pytest.approx((400, 100)), False)


def test_a_wall_stops_the_player_who_slides_along_it_on_a_diagonal(game):
    player = game(ROOM)
    player.key("right", seconds=3)
    assert player.position() == (600, 300)
    with player.holding("up"):
        player.key("right", seconds=1)
    assert player.position() == pytest.approx((600, 100), abs=1)


def test_keys_meet_triggers_and_one_undo_takes_back_a_whole_press(game):
    player = game(ROOM)
    player.key("left", seconds=2)
    assert (player.position(), player.lines) == (pytest.approx((120, 300)), ["There."])
    player.key("ctrl+z")
    assert player.position() == (400, 300)


def test_the_stick_walks_at_any_angle_and_not_when_at_rest(game):
    player = game(ROOM)
    stick(player, 0.1, 0.1)
    player.wait(0.5)
    assert player.position() == (400, 300)
    stick(player, -0.8, 0.6)
    player.wait(1)
    assert player.position() == pytest.approx((240, 420))


def test_tab_goes_through_the_things_in_view_and_enter_does_for_a_drag(game):
    player = game(ROOM)
    labels = []
    for key in ("tab", "tab", "return", "shift+tab"):
        player.key(key)
        labels.append(player.label)
    assert labels == ["hole", "pin", "pin", "Use pin on hole"]
    player.key("return")
    player.settle()
    assert player.lines == ["There."]


def test_the_menu_and_the_settings_can_be_worked_by_keys(game):
    player = game(ROOM)
    for key in ["escape", *["down"] * 5, "return", "down", "left", "left", "escape", "escape"]:
        player.key(key)
    assert (player.settings.music, player.app.paused) == (0.5, False)


@pytest.mark.parametrize("gamepad", [False, True])
def test_the_field_can_be_won_with_no_mouse(gamepad):
    fox = Player(ROOT, "field")

    def tap(key):
        if not gamepad:
            return fox.key(key)
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            fox.app.tick([pygame.Event(kind, button=PAD[key])], 0)
        fox.app.tick((), 0)

    def walk(seconds):
        if not gamepad:
            return fox.key("right", seconds)
        stick(fox, 1)
        fox.wait(seconds)
        stick(fox, 0)

    def act_on(label, key="return"):
        fox.wait(0.1)
        assert any(tap("tab") or fox.label == label for _ in range(20))
        tap(key)
        fox.settle()

    act_on("dock")
    act_on("bramble")
    act_on("dock leaf")
    act_on("Use dock leaf on blackberries")
    walk(3)
    act_on("crow", "l")
    act_on("crow")
    for key in ("down", "down", "down", "return"):
        tap(key)
    fox.settle()
    assert fox.lines[-2] == "Good evening."
    act_on("berry parcel")
    act_on("Use berry parcel on crow")
    act_on("gate")
    assert fox.won


def test_m_opens_the_menu_in_the_middle_of_a_script(game):
    player = game(ROOM + "room.arrive(note)")
    player.key("m")
    player.wait(5)
    assert (player.app.paused, player.busy) == (True, True)


def test_one_press_of_enter_leaves_a_title_card(game):
    player = game("""
card = Scene("card", Exit("begin", (0, 0, 800, 600), to="room"), player=False)
room = Scene("room")
""")
    player.key("return")
    player.settle()
    assert player.scene == "room"


def test_a_far_thing_that_a_nearer_plane_hides_is_not_offered(game):
    player = game("""
room = Scene(
    "room",
    Plane("blue_800x600.png", parallax=0.5, name="sky"),
    Plane("red_400x600.png"),
    Hotspot("hidden_moon", (100, 100, 60, 60), plane="sky"),
    Hotspot("sun", (600, 100, 60, 60), plane="sky"),
)
""")
    assert [each.name for each in player.app.frame.things_in_view()] == ["sun"]


def tap(player, label, position, mod=0, seconds=0):
    """A key that has one label, where a US keyboard has another."""
    key = {"key": ord(label), "scancode": getattr(pygame, f"KSCAN_{position}"), "mod": mod}
    player.app.tick([pygame.Event(pygame.KEYDOWN, **key)], 0)
    player.wait(seconds)
    player.app.tick([pygame.Event(pygame.KEYUP, **key)], 0)
    player.wait(1 / 60)


@pytest.mark.parametrize("labels", ["wasd", "цфыв", "zqsd", ",aoe", "wars"])
def test_the_keys_where_wasd_are_walk_in_any_layout(game, labels):
    player, ways = game(ROOM), []
    for label, position in zip(labels, "WASD", strict=True):
        before = pygame.Vector2(player.position())
        tap(player, label, position, seconds=0.1)
        ways.append(tuple((player.position() - before).normalize()))
    assert ways == [(0, -1), (-1, 0), (0, 1), (1, 0)]


@pytest.mark.parametrize(
    ("undo", "menu"),
    [(("я", "Z"), ("ь", "M")), (("z", "W"), ("m", "SEMICOLON")), (("w", "Z"), (",", "M"))],
    ids=["Russian", "AZERTY by label", "AZERTY by position"],
)
def test_undo_and_the_menu_work_by_label_or_by_position(game, undo, menu):
    player = game(ROOM)
    player.walk_to((500, 400))
    tap(player, *undo, mod=pygame.KMOD_LCTRL)
    tap(player, *menu)
    assert (player.position(), player.app.paused) == ((400, 300), True)


def test_the_number_row_chooses_an_option_where_it_types_no_digits(game):
    player = game(SOURCE)
    player.talk("owl")
    tap(player, "é", "2")
    assert player.lines[-1] == "Bye."


ROW = """
things = [Hotspot(f"n{n}", (20 + 70 * n, 100, 50, 50)) for n in range(10)]
room = Scene("room", *things, Hotspot("cover", (80, 90, 70, 70)), spawn=(40, 200))
room.remark("n9", look="Last.")
"""


def test_tab_passes_over_a_covered_thing_in_both_directions(game):
    player, names = game(ROW), []
    for key in ["tab"] * 3 + ["shift+tab"] * 2:
        player.key(key)
        names.append(player.app.screens.focus.on.name)
    assert names == ["n0", "cover", "n2", "cover", "n0"]


def test_a_keyboard_player_goes_the_shorter_way_round(tmp_path, monkeypatch):
    player, keys = KeyboardPlayer(write_project(tmp_path, ROW), "test"), []
    press = player.key
    monkeypatch.setattr(player, "key", lambda name: keys.append(name) or press(name))
    player.look("n9")
    assert (keys, player.lines) == (["tab", "shift+tab", "l"], ["Last."])
