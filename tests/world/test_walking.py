import random
from itertools import pairwise
from math import dist

import numpy as np
import pytest

from tests.projects import frames
from widescene import WalkGrid

GATE = """
room = Scene(
    "room",
    Obstacle("gate", (400, 0, 40, 500), when="shut"),
    Hotspot("bell", (20, 80, 40, 40), stand=(100, 100)),
    Hotspot("chest", (680, 80, 40, 40), stand=(700, 100)),
    spawn=(100, 100),
    floor=[(0, 0, 800, FLOOR)],
)
@room.on("use", "bell")
async def ring(game):
    game.start_timer("gate", 0.5)
@room.on("use", "chest")
async def open_chest(game):
    game.story.count += 1
adventure = made()
@adventure.on("timer", "gate")
async def toggle(game):
    game.story.shut = not game.story.shut
"""
WAY_ROUND, NO_WAY_ROUND = GATE.replace("FLOOR", "600"), GATE.replace("FLOOR", "500")

TRIGGER = """
room = Scene(
    "room",
    Trigger("mat", (300, 0, 100, 600)),
    Hotspot("chest", (680, 280, 40, 40)),
    Exit("hatch", (20, 280, 40, 40), to="room", arrive=(350, 300)),
    spawn=(100, 300),
)
@room.on("enter", "mat")
async def squeak(game):
    game.story.log.append("mat")
@room.on("use", "chest")
async def open_chest(game):
    game.story.log.append("chest")
@room.on("look", "hatch")
async def stroll(game):
    await game.player.walk_to((700, 300))
"""


def test_the_feet_are_on_walkable_ground_at_every_step_of_many_walks(game, tmp_path):
    grid = WalkGrid(np.random.default_rng(1).random((30, 40)) > 0.3, cell=20)
    grid.save(tmp_path / "room.walk")
    mask = {"walkmasks/test/room.walk": (tmp_path / "room.walk").read_text()}
    player = game('room = Scene("room", cell=20)', mask, window=(1013, 700))
    chance, visited = random.Random(1), set()
    for _ in range(60):
        player.click((chance.randrange(50, 960), chance.randrange(80, 700)))
        for _ in range(chance.randrange(90)):  # many a walk is broken off for the next
            player.wait(1 / 60)
            assert grid.walkable(player.position())
            visited.add(player.position())
    assert len(visited) > 1000


def test_a_click_on_the_point_between_diagonal_blocks_does_not_let_the_player_through(game):
    player = game(
        'a = Scene("a", spawn=(150, 150), floor=[(100, 100, 99, 99), (200, 200, 99, 99)])'
    )
    player.walk_to((200, 200))
    player.walk_to((250, 250))
    assert player.position() == pytest.approx((200, 200), abs=0.01)


def test_a_click_off_the_ground_walks_to_the_nearest_point(game):
    player = game('a = Scene("a", floor=[(100, 400, 600, 100)])')
    player.walk_to((333, 120))
    assert player.position() == (333, 400)


def test_speed_is_even_through_turns(game):
    player = game(WAY_ROUND)
    player.story.shut = True
    route = player.session.queries.grid().route((100, 100), (700, 200))
    player.walk_to((700, 200), wait=False)
    steps = sum(1 for _ in frames(player))
    assert len(route) == 4
    assert steps == np.ceil(sum(dist(a, b) for a, b in pairwise(route)) / 200 * 60)


@pytest.mark.parametrize(("y", "speed"), [(100, 100), (300, 150), (590, 200)])
def test_speed_follows_depth(game, y, speed):
    player = game(f'a = Scene("a", spawn=(100, {y}), depth=[(400, 1), (200, 0.5)])')
    player.walk_to((700, y), wait=False)
    player.wait(1)
    assert player.position() == pytest.approx((100 + speed, y))


def test_an_obstacle_toggled_twice_gives_the_routes_of_a_fresh_grid(game):
    player, fresh = game(WAY_ROUND), game(WAY_ROUND)
    for shut in (True, False, True, False):
        player.use("bell")
        player.wait(1)
        fresh.story.shut = shut
        routes = [each.session.queries.grid().route((9, 9), (790, 9)) for each in (player, fresh)]
        assert routes[0] == routes[1]
        assert len(routes[0]) == (4 if shut else 2)


def test_a_walk_is_planned_again_when_an_obstacle_appears_and_its_verb_is_kept(game):
    player = game(WAY_ROUND)
    player.use("bell")
    player.use("chest", wait=False)
    path = [player.position() for _ in frames(player)]
    assert all(player.session.queries.grid().walkable(each) for each in path)
    assert max(y for _, y in path) == pytest.approx(500)
    assert player.story.count == 1


def test_a_walk_takes_the_short_way_as_soon_as_it_opens(game):
    player = game(WAY_ROUND)
    player.story.shut = True
    player.walk_to((700, 200), wait=False)
    player.wait(0.2)
    player.story.shut = False
    assert max(player.position()[1] for _ in frames(player)) == 200


def test_the_player_steps_out_of_an_obstacle_that_closes_on_them(game):
    player = game(NO_WAY_ROUND)
    player.walk_to((430, 300))
    player.story.shut = True
    player.wait(1)
    assert player.position() == (440, 300)


def test_stepping_out_comes_before_the_next_line_and_never_goes_through_a_wall(game):
    player = game("""
        room = Scene("room", Obstacle("crate", (300, 0, 100, 600), when="shut"), spawn=(395, 300),
                     floor=[(0, 0, 400, 600), (410, 0, 300, 600)])
        @room.arrive
        async def drop(game):
            game.story.shut = True
            await game.say("Oof.")
    """)
    while not player.lines:
        player.wait(1 / 60)
    assert player.position() == (300, 300)


def test_a_thing_behind_a_closed_obstacle_gets_a_stock_line_and_input_returns(game):
    player = game(NO_WAY_ROUND)
    player.story.shut = True
    player.use("chest")
    assert (player.story.count, player.lines) == (0, ["I can't get there from here."])
    player.walk_to((200, 200))
    assert player.position() == (200, 200)


def test_a_new_click_drops_the_pending_verb(game):
    player = game(NO_WAY_ROUND)
    player.use("chest", wait=False)
    player.wait(1)
    player.walk_to((700, 300))
    assert player.story.count == 0


def test_a_trigger_cuts_a_walk_at_its_edge_and_drops_the_verb(game):
    player = game(TRIGGER)
    player.use("chest")
    assert player.position() == pytest.approx((300, 300))
    assert player.story.log == ["mat"]


def test_a_trigger_fires_again_only_once_it_has_been_left(game):
    player = game(TRIGGER)
    for x, log in ((600, 1), (350, 1), (600, 1), (100, 2)):
        player.walk_to((x, 300))
        assert len(player.story.log) == log
    assert player.position() == pytest.approx((400, 300))


def test_scripted_walks_and_arrivals_fire_no_triggers(game):
    player = game(TRIGGER)
    player.look("hatch")
    assert (player.position(), player.story.log) == ((700, 300), [])
    player = game(TRIGGER)
    player.use("hatch")
    assert (player.position(), player.story.log) == ((350, 300), [])


def test_with_no_stand_point_the_player_goes_to_the_nearest_ground_or_beside_an_actor(game):
    player = game("""
        room = Scene("room", Hotspot("moon", (600, 100, 40, 40)), floor=[(0, 400, 800, 200)],
                     *[Actor("owl", "red_20x60.png", at=(200, 500))])
    """)
    player.look("moon")
    assert player.position() == (620, 400)
    player.look("owl")
    assert player.position() == (222, 500)


def test_every_exit_works_from_every_arrival_point(game):
    source = """
        def room(name, other):
            return Scene(
                name,
                Exit("west", (0, 300, 60, 200), to=other, arrive=(1570, 400)),
                Exit("east", (1540, 300, 60, 200), to=other, arrive=(30, 400), stand=(1570, 400)),
                Exit("well", (700, 100, 60, 60), to=other),
                size=(1600, 600), floor=[(10, 350, 1580, 200)], spawn=(730, 100), camera=Camera(),
            )
        one, two = room("one", "two"), room("two", "one")
    """
    player = game(source)
    for first in ("west", "east", "well"):
        for second in ("west", "east", "well"):
            player.use(first)
            assert player.scene == "two"
            player.use(second)
            assert player.scene == "one"
            assert player.session.queries.grid().walkable(player.position())


def test_the_player_steps_out_of_an_obstacle_that_a_pick_up_closes_on_them(game):
    player = game("""
    items = [Item("idol", "yellow_9x9.png")]
    room = Scene(
        "room",
        Prop("idol", "yellow_30x30.png", (420, 300), item="idol"),
        Obstacle("cage", (400, 200, 200, 200), when=lambda s: s.has("idol")),
        spawn=(100, 300),
    )
    """)
    player.use("idol")
    assert player.position() == (400, 300)
