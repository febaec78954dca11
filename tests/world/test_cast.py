from itertools import pairwise
from math import dist

import pygame
import pytest

from tests.projects import extent, frames

CAST = """
items = [Item("key", "yellow_9x9.png"), Item("bone", "cyan_9x9.png")]
dog = Actor("dog", "red_20x20.png", follows=lambda s: None if s.shut else "hero")
mole = Actor("mole", "blue_20x20.png", at=(300, 300), scene="cellar")
ghost = Actor("ghost", "green_20x20.png")
room = Scene(
    "room",
    Exit("door", (700, 300, 60, 60), to="cellar"),
    Exit("lock", (40, 300, 60, 60), to="close_up"),
    Hotspot("bell", (400, 200, 40, 40)),
    Prop("key", "yellow_30x30.png", (500, 500), item="key"),
    Obstacle("wall", (200, 0, 20, 550)),
)
cellar = Scene("cellar", Prop("bone", "cyan_30x30.png", (500, 500), item="bone"), spawn=(100, 400))
close_up = Scene(
    "close_up",
    Prop("pin", "magenta_40x40.png", (200, 300), draggable=True),
    Hotspot("hole", (500, 250, 60, 60)),
    Exit("away", (0, 500, 800, 100), to="room"),
    player=False,
)
adventure = made(cast=[dog, mole, ghost])
@room.on("use", "bell")
async def ring(game):
    game.actor("ghost").place("room", (450, 300))
    game.control("mole")
@cellar.on("look", "bone")
async def back(game):
    game.control("hero")
@adventure.on("talk", "dog")
async def stay(game):
    game.story.shut = not game.story.shut
@close_up.on("use", "hole", using="pin")
async def pick(game):
    await game.say("Click.")
"""


def test_a_companion_keeps_up_over_walkable_ground_with_no_jump(game):
    player = game(CAST)
    player.walk_to((100, 100), wait=False)
    path = [player.position("dog") for _ in frames(player)]
    for _ in range(90):
        player.wait(1 / 60)
        path.append(player.position("dog"))
    assert all(player.session.queries.grid().walkable(each) for each in path)
    assert max(dist(a, b) for a, b in pairwise(path)) < 3.4
    assert 15 < dist(path[-1], (100, 100)) < 30


def test_a_companion_comes_along_to_the_next_scene_unless_told_to_stay(game):
    player = game(CAST)
    player.use("door")
    assert dist(player.position("dog"), (100, 400)) < 30
    player = game(CAST)
    player.talk("dog")
    player.use("door")
    assert not player.session.queries.find_existing("dog")


def test_each_playable_character_has_their_own_scene_and_inventory(game):
    player = game(CAST)
    assert not player.session.queries.find_existing("ghost")
    player.use("key")
    player.use("bell")
    assert (player.scene, player.inventory, player.position()) == ("cellar", [], (300, 300))
    player.look("bone")
    assert (player.scene, player.inventory, player.position("ghost")) == (
        "room",
        ["key"],
        (450, 300),
    )


def test_a_pick_up_needs_no_script_and_stays_gone(game):
    player = game(CAST)
    player.use("key")
    assert (player.inventory, player.lines) == (["key"], [])
    player.use("lock")
    player.use("away")
    assert not player.session.queries.find_existing("key")


def test_a_close_up_has_no_player_and_gives_them_back_where_they_were(game):
    player = game(CAST)
    player.use("lock")
    at = player.position()
    player.click((400, 100))
    assert (player.busy, extent(player.screenshot(), "white")) == (False, None)
    player.use("away")
    assert (player.scene, player.position()) == ("room", at)


def test_a_dragged_prop_follows_the_pointer_and_its_drop_is_a_use(game):

    player = game(CAST)
    player.use("lock")
    player.app.tick([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(200, 280), button=1)], 0)
    player.move((530, 290))
    assert player.label == "Use pin on hole"
    assert extent(player.screenshot(), "magenta").bottomleft == (510, 310)
    player.move((400, 100))
    player.app.tick([pygame.Event(pygame.MOUSEBUTTONUP, pos=(400, 100), button=1)], 0)
    assert (player.lines, extent(player.screenshot(), "magenta").midbottom) == ([], (200, 300))
    player.use("hole", using="pin")
    assert player.lines == ["Click."]


def test_a_draggable_prop_can_also_be_clicked_and_then_put_on_a_thing(game):
    player = game(CAST)
    player.use("lock")
    player.click((200, 280))
    player.click((530, 280))
    assert player.lines == ["Click."]


def with_timer(body, seconds=0.2):
    return f"""{CAST}
@room.arrive
async def arrive(game):
    game.actor("mole").place("room", (600, 100))
    game.start_timer("egg", {seconds})
@adventure.on("timer", "egg")
async def egg(game):
    {body}
"""


def test_a_command_under_way_does_not_pass_to_another_character(game):
    player = game(with_timer('game.control("mole")'))
    player.use("key")
    assert (player.inventory, player.position()) == ([], (600, 100))


def test_a_double_click_outruns_no_timer(game):
    player = game(with_timer("game.story.flag = True"))
    for _ in range(2):
        player.click((730, 330))
    assert player.story.flag


def test_a_pick_up_can_be_put_back_and_a_companion_is_placed_with_the_player(game):
    body = 'game.prop("key").place("room", (9, 99)); game.player.place("room", (600, 50))'
    player = game(with_timer(body, seconds=3))
    player.use("key")
    player.wait(3)
    assert (player.position("key"), player.position("dog")) == ((9, 99), (578, 50))


def test_a_companion_can_remark_on_a_close_up(game):
    player = game(
        CAST + '@close_up.arrive\nasync def woof(game): await game.actor("dog").say("Woof.")'
    )
    player.use("lock")
    assert player.lines == ["Woof."]


def test_a_follower_makes_room_for_a_leader_who_walks_up_to_them(game):
    player = game("""
pup = Actor("pup", "red_20x20.png", follows="hero")
room = Scene("room")
adventure = made(cast=[pup])
""")
    x, y = player.position("pup")
    player.walk_to((x, y + 1))
    player.wait(1)
    assert abs(player.position("pup")[0] - player.position()[0]) == 22


@pytest.mark.parametrize(("field", "label"), [("", "hero"), ("playing: str = 'harp'", "harp")])
def test_a_condition_knows_who_is_playing_unless_the_story_has_that_name(game, field, label):
    player = game(f"""
@dataclass
class Story:
    flag: bool = False
    {field}
room = Scene("room", Hotspot("sign", (0, 200, 99, 99), label=lambda s: s.playing))
""")
    player.move((50, 250))
    assert player.label == label
