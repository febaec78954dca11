from itertools import pairwise
from math import dist
from textwrap import indent

import pygame
import pytest

from tests.projects import extent, frames, rgb, sheet_files, state_of
from widescene import Fault

DOOR = sheet_files(
    "door", {"idle": ["red"], "swing": ["green", "cyan"], "once_open": ["yellow", "blue"]}
)


def staged(script, things="", more=""):
    return f"""
items = [Item("key", "yellow_9x9.png")]
room = Scene(
    "room",
    Hotspot("spot", (380, 380, 40, 40), stand=(400, 480)),
    Actor("owl", "magenta_20x60.png", at=(100, 300)),
    *[{things}],
    size=(3000, 600), spawn=(400, 480), camera=Camera(),
)
yard = Scene("yard", Plane("green_800x600.png"))
@room.on("use", "spot")
async def script(game):
{indent(script, "    ")}
{more}
"""


def colours_at(player, point, seconds):
    seen = []
    for _ in range(round(seconds * 60)):
        colour = rgb(player.screenshot(), point)
        seen += [] if seen and seen[-1] == colour else [colour]
        player.wait(1 / 60)
    return [
        next(
            name
            for name in ("red", "green", "cyan", "yellow", "blue")
            if pygame.Color(name) == each
        )
        for each in seen
    ]


def test_a_tag_plays_once_and_the_prop_goes_back_to_its_pose(game):
    player = game(
        staged('await game.prop("door").play("swing")', 'Prop("door", "door.json", (600, 300))'),
        DOOR,
    )
    player.use("spot", wait=False)
    assert colours_at(player, (600, 280), 0.6) == ["green", "cyan", "red"]


def test_a_door_swings_open_and_stays_open_and_is_found_open_later(game, tmp_path):
    door = 'Prop("door", "door.json", (600, 300), pose=lambda s: "open" if s.flag else None)'
    player = game(staged("game.story.flag = True", door), DOOR)
    player.use("spot", wait=False)
    assert colours_at(player, (600, 280), 0.6) == ["yellow", "blue"]
    player.save(tmp_path / "save")
    player.load(tmp_path / "save")
    assert colours_at(player, (600, 280), 0.1) == ["blue"]


def test_place_and_label_follow_the_story(game):
    things = """Prop("box", "red_40x40.png", lambda s: (600, 200 + 100 * s.count), item="key",
                     label=lambda s: f"box {s.count}"),
        Actor("cat", "blue_20x60.png", at=lambda s: (700, 500) if s.count else (200, 500))"""
    player = game(staged("game.story.count += 1", things))
    player.use("spot")
    player.move((600, 280))
    assert (player.label, player.position("cat")) == ("box 1", (700, 500))
    assert extent(player.screenshot(), "red").bottom == 300


def test_a_prop_can_glide_speak_and_be_placed_in_another_scene(game):
    script = """boat = game.prop("boat")
await boat.walk_to((700, -50))
await boat.say("Toot.")
boat.place("yard", (100, 100))
await game.go("yard")"""
    player = game(staged(script, 'Prop("boat", "red_40x40.png", (700, 150))'))
    player.use("spot", wait=False)
    player.wait(0.5)
    assert player.position("boat") == pytest.approx((700, 50))
    player.settle()
    assert (player.lines, extent(player.screenshot(), "red").midbottom) == (["Toot."], (100, 100))


def test_together_lasts_as_long_as_its_longest_part_and_all_parts_move_at_once(game):
    script = """owl = game.actor("owl")
async def stroll():
    await game.player.walk_to((600, 480))
    await game.player.walk_to((600, 280))
await game.together(stroll(), owl.walk_to((700, 300)), owl.say("Hoo."), game.say("Hi."),
                    game.camera.pan_to((1000, 300), 2, ease="linear"))"""
    player = game(staged(script))
    player.use("spot", wait=False)
    player.wait(0.5)
    assert (player.position(), player.position("owl")) == (
        pytest.approx((500, 480)),
        pytest.approx((200, 300)),
    )
    assert (player.view.framing.centre[0], player.lines) == (pytest.approx(550), ["Hoo.", "Hi."])
    path = [player.position() for _ in frames(player)]
    assert len(path) == pytest.approx(150, abs=1)
    assert max(dist(a, b) for a, b in pairwise(path)) < 3.4


def test_a_fade_holds_across_a_change_of_scene_shows_captions_and_lifts_at_the_end(game):
    script = 'await game.fade("out", 0.5)\nawait game.go("yard")\nawait game.caption("Later...")'
    player = game(staged(script))
    player.use("spot", wait=False)
    player.wait(1.5)
    picture = player.screenshot()
    assert (player.scene, player.lines, rgb(picture, (9, 200))) == ("yard", ["Later..."], (0, 0, 0))
    assert extent(picture, (255, 247, 230))
    player.settle()
    assert rgb(player.screenshot(), (9, 200)) == (0, 255, 0)


@pytest.mark.parametrize(("transition", "dips"), [("None", True), ('"cut"', False)])
def test_a_change_of_scene_dips_to_black_unless_it_is_a_cut(game, transition, dips):
    player = game(staged(f'await game.go("yard", transition={transition})'))
    player.use("spot", wait=False)
    greens = [rgb(player.screenshot(), (9, 200))[1] for _ in frames(player)]
    assert any(50 < each < 200 for each in greens) == dips
    assert rgb(player.screenshot(), (9, 200)) == (0, 255, 0)


def test_skipping_at_every_step_gives_the_state_and_picture_of_watching(game, tmp_path):
    script = """await game.title("One")
await game.fade("out", 0.2)
await game.go("hall")
game.actor("owl").place("hall", (900, 300))
await game.fade("in", 0.2)
await game.together(game.camera.pan_to((2000, 300), 0.3), game.player.walk_to((1040, 480)))
await game.camera.zoom_to(1.5, 0.2)
await game.fade("out", 0.2, "red")"""
    hall = """hall = Scene("hall", Plane("blue_1200x500.png"),
        size=(3000, 600), spawn=(1000, 480), camera=Camera())"""
    player = game(staged(script, more=hall), window=(200, 150))
    player.settings.text_speed = 10
    player.save(tmp_path / "start")

    def outcome():
        return state_of(player), pygame.image.tobytes(player.screenshot(), "RGB")

    player.use("spot", wait=False)
    steps = sum(1 for _ in frames(player))
    player.wait(5)
    watched = outcome()
    assert steps > 80
    for step in range(steps):
        player.load(tmp_path / "start")
        player.use("spot", wait=False)
        player.wait(step / 60)
        player.key("escape")
        assert (player.busy, outcome() == watched) == (False, True), step


AMBIENT = """
@room.ambient
async def roam(game):
    owl = game.actor("owl")
    while True:
        await owl.wander((50, 250, 300, 100))
        await owl.say(game.vary("Hoo.", "Hm."))
@room.on("talk", "owl")
async def talk(game):
    await game.wait(3)
    await game.actor("owl").say("Yes?")
"""


def test_ambient_life_goes_on_while_the_game_is_idle_and_changes_no_fact(game):
    player = game(staged("pass", more=AMBIENT))
    before, places = state_of(player), set()
    for _ in range(100):
        player.wait(0.1)
        places.add(player.position("owl"))
        assert not player.busy
    assert len(places) > 10
    assert (player.lines[:2], state_of(player)) == (["Hoo.", "Hm."], before)


def test_a_wanderer_who_is_clicked_comes_back_and_keeps_quiet_for_the_script(game):
    player, home = game(staged("pass", more=AMBIENT)), (100, 300)
    player.wait(0.2)
    assert player.position("owl") != home
    player.click(extent(player.screenshot(), "magenta").center)
    places = {player.position("owl") for _ in frames(player) if player.session.stage.script_lines}
    assert (places, player.lines[-1]) == ({home}, "Yes?")
    assert dist(player.position(), home) == pytest.approx(22)
    player.wait(5)
    assert player.position("owl") != home


GULL = """
gull = Actor("gull", "magenta_30x30.png", at=(300, 500), speed=40)
bay = Scene("bay", gull, floor=[(0, 450, 500, 150), (700, 100, 60, 60)], spawn=(250, 500))
bay.remark("gull", look="A gull.")
@bay.on("talk", "gull")
async def swap(game):
    game.control("gull")
@bay.ambient
async def fly(game):
    await game.actor("gull").fly_to((730, 130))
"""


@pytest.mark.parametrize("verb", ["look", "talk"])
@pytest.mark.parametrize("seconds", [3, 20])
def test_a_gull_that_has_flown_to_an_island_changes_no_fact_when_clicked(game, verb, seconds):
    early, late = game(GULL), game(GULL)
    late.wait(seconds)
    assert dist(late.position("gull"), (300, 500)) > 100
    for player in (early, late):
        getattr(player, verb)("gull", wait=False)
        assert sum(1 for _ in frames(player)) < 5 * 60  # however slow it is
        player.click((450, 550))
        player.wait(0.5)
        player.click((50, 550))  # which records where the player has got to
    assert state_of(late) == state_of(early)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ("game.story.flag = True", "only a script can change the story"),
        ('game.give("key")', "ambient life only shows"),
        ("while True: await game.wait(0)", "does not end"),
    ],
)
def test_ambient_life_cannot_change_a_fact_or_hang_the_game(game, mistake, cause):
    player = game(staged("pass", more=f"@room.ambient\nasync def life(game):\n    {mistake}"))
    with pytest.raises(Fault, match=cause):
        player.wait(0.1)
    player.walk_to((500, 500))
    assert player.position() == (500, 500)


def test_a_drawing_is_in_scene_coordinates_and_reads_the_story(game):
    drawing = """
@room.draw
def over(pen):
    pen.fill((1000, 100, 50 * (1 + pen.story.count), 20), "red")
    pen.line([pen.position("hero"), (1200, 480)], "cyan", 6)
    pen.text("{n} left", (900, 200), 30, "yellow", n=3)
    pen.image("green_30x30.png", (1100, 200))
@room.draw_behind
def under(pen):
    pen.circle(pen.position("hero"), 40, "blue")
"""
    player = game(staged("game.story.count = 1", more=drawing), window=(1600, 1200))
    player.use("spot")
    player.walk_to((1000, 480))
    player.wait(3)
    picture = player.screenshot()
    assert extent(picture, "red") == (800, 200, 200, 40)
    assert extent(picture, "green") == (970, 340, 60, 60)
    assert extent(picture, "yellow").collidepoint(600, 400)
    assert [rgb(picture, each) for each in [(800, 930), (800, 960), (750, 940)]] == [
        (255, 255, 255),
        (0, 255, 255),
        (0, 0, 255),
    ]


def test_a_script_calls_a_wanderer_back_to_where_it_wants_them(game):
    for script in (
        'await game.actor("owl").walk_to((100, 300))',
        'await game.player.walk_to("owl")',
    ):
        player = game(staged(script + "\nawait game.wait(9)", more=AMBIENT))
        player.wait(1)
        assert player.position("owl") != (100, 300)
        player.use("spot", wait=False)
        player.wait(5)
        assert player.position("owl") == (100, 300)


def test_ambient_life_waits_for_one_who_has_left_the_scene(game):
    player = game(staged('game.actor("owl").place("yard")', more=AMBIENT))
    player.use("spot")
    player.wait(10)
    assert player.lines == []


def test_one_who_leaves_within_together_is_seen_to_go(game):
    script = """async def leave():
    await game.actor("owl").walk_to((300, 300))
    game.actor("owl").place(None)
await game.together(leave(), game.wait(2))"""
    player = game(staged(script))
    player.use("spot", wait=False)
    player.wait(0.5)
    assert extent(player.screenshot(), "magenta").centerx == 200
    player.wait(1)
    assert extent(player.screenshot(), "magenta") is None


def test_a_drawing_with_a_fault_is_named_once_and_play_goes_on(game):
    player = game(
        staged("game.story.flag = True", more="room.draw(lambda pen: pen.story.flag and 1 / 0)")
    )
    with pytest.raises(Fault, match="ZeroDivisionError"):
        player.use("spot")
    player.walk_to((500, 500))
    assert player.position() == (500, 500)


BAT = sheet_files(
    "bat",
    {"idle": ["red"], "talk": ["green"], "hung": ["blue"], "hung_talk": ["cyan"]}
    | {"walk": ["yellow"], "fly": ["orange"]},
)
CAVE = """
room = Scene(
    "room",
    Hotspot("spot", (380, 380, 40, 40), stand=(400, 480)),
    Actor("bat", "bat.json", at=(100, 480), pose=lambda s: "hung" if s.flag else None),
    floor=[(0, 400, 800, 200)],
)
@room.on("use", "spot")
async def script(game):
    await game.actor("bat").fly_to((100, 180))
@room.on("look", "spot")
async def hang(game):
    game.story.flag = True
    await game.actor("bat").say("Good night.")
"""


def test_an_actor_flies_straight_to_a_point_off_the_ground(game):
    player = game(CAVE, BAT)
    player.use("spot", wait=False)
    player.wait(0.5)
    assert player.position("bat") == pytest.approx((100, 380))
    assert rgb(player.screenshot(), (100, 350)) == pygame.Color("orange")[:3]
    player.key("escape")
    assert player.position("bat") == (100, 180)


def test_ambient_life_can_fly_too(game):
    flit = '@room.ambient\nasync def flit(game): await game.actor("bat").fly_to((300, 80))'
    player = game(CAVE + flit, BAT)
    player.wait(3)
    assert player.position("bat") == (300, 80)


def test_a_pose_has_its_own_way_to_talk(game):
    player = game(CAVE, BAT)
    player.look("spot", wait=False)
    assert colours_at(player, (100, 450), 3) == ["cyan", "blue"]


def test_walking_to_one_who_walks_off_at_the_same_time_does_not_bring_them_back(game):
    walks = 'game.actor("owl").walk_to((700, 300)), game.player.walk_to("owl")'
    player = game(staged(f"await game.together({walks})"))
    player.use("spot")
    assert player.position("owl") == (700, 300)


def test_one_who_holds_a_pose_can_turn_to_a_side_on_which_it_loops(game):
    source = """
    room = Scene("room", Actor("cat", "cat.json", at=(600, 300), pose="sit"))
    @room.on("look", "cat")
    async def turn(game): game.actor("cat").face("left")
    """
    player = game(source, sheet_files("cat", {"once_sit": ["red", "green"], "sit_left": ["blue"]}))
    player.look("cat")
    assert colours_at(player, (600, 280), 0.3) == ["blue"]


def test_ambient_life_still_turns_a_prop_that_has_been_far_away(game):
    source = """
    vane = Prop("vane", "vane.json", (3600, 300))
    room = Scene("room", vane, size=(4000, 600), spawn=(100, 400), camera=Camera())
    @room.ambient
    async def wind(game):
        vane = game.prop("vane")
        while True:
            await game.wait(0.5)
            vane.face("left")
    """
    player = game(source, sheet_files("vane", {"idle": ["red"], "idle_left": ["blue"]}))
    player.walk_to((3500, 400))
    player.wait(2)
    assert colours_at(player, player.view.to_window((3600, 280)), 0.1) == ["blue"]
