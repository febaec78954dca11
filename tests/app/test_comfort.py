import pygame
import pytest

ROOM = """
room = Scene(
    "room",
    Hotspot("table", (100, 200, 200, 100), stand=(400, 480)),
    Prop("coin", "yellow_6x6.png", (200, 250), stand=(400, 480)),
    Prop("pin", "cyan_4x4.png", (212, 250), stand=(400, 480)),
    Prop("crate", "blue_40x40.png", (600, 250), stand=(400, 480)),
    Exit("door", (740, 300, 60, 200), to="yard", stand=(1500, 400)),
    Obstacle("gate", (1000, 0, 20, 600), when="shut"),
    Trigger("mat", (1100, 0, 20, 600), when="flag"),
    size=(1600, 600), spawn=(400, 480), camera=Camera(),
)
yard = Scene("yard")
for name in ("coin", "pin", "crate"):
    @room.on("use", name)
    async def pause(game):
        await game.wait(2)
"""


@pytest.mark.parametrize(
    ("point", "label"),
    [
        ((190, 240), "coin"),
        ((204, 247), "coin"),
        ((208, 247), "pin"),
        ((170, 247), "table"),
        ((621, 230), ""),
    ],
)
def test_only_small_things_forgive_a_near_miss_and_the_nearest_wins(game, point, label):
    player = game(ROOM)
    player.move(point)
    assert player.label == label


def test_holding_h_marks_every_thing_in_view(game):
    player = game(ROOM)
    plain = pygame.image.tobytes(player.screenshot(), "RGB")
    with player.holding("h"):
        marks = pygame.mask.from_threshold(player.screenshot(), (176, 84, 52), (6, 6, 6, 255))
    assert all(marks.get_at(each) for each in [(200, 250), (600, 230), (770, 400)])
    assert pygame.image.tobytes(player.screenshot(), "RGB") == plain


@pytest.mark.parametrize(
    ("gap", "story", "scene", "x"),
    [
        (0.3, "", "yard", 400),
        (0.6, "", "room", None),
        (0.1, "shut", "room", 1000),
        (0.1, "flag", "room", 1100),
    ],
)
def test_a_double_click_goes_through_an_exit_at_once_but_past_no_obstacle_or_trigger(
    game, gap, story, scene, x
):
    player = game(ROOM)
    if story:
        setattr(player.story, story, True)
    player.click((742, 400))
    player.wait(gap)
    player.click((742, 400))
    assert player.scene == scene
    assert player.position()[0] == pytest.approx(x) if x else player.position()[0] < 600


@pytest.mark.parametrize(("when", "ends_at"), [(1.8, (500, 550)), (0.5, (400, 480))])
def test_a_click_in_the_last_moment_of_a_script_is_kept(game, when, ends_at):
    player = game(ROOM)
    player.use("crate", wait=False)
    player.wait(when)
    player.click((500, 550))
    player.wait(4)
    assert player.position() == ends_at


def test_a_click_as_a_line_runs_out_is_kept_but_one_that_cuts_it_short_is_not(game):
    for when, ends_at in ((2.2, (500, 550)), (0.5, (400, 480))):
        player = game(ROOM)
        player.look("table", wait=False)
        player.wait(when)
        assert player.busy
        player.click((500, 550))
        player.wait(2)
        assert player.position() == ends_at
