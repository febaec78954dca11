"""The generator of big games: their size, and that each has the verdict that it should."""

from collections import deque

import pytest

from tools import big_game
from widescene.check.run import check
from widescene.loaders.project import Project
from widescene.solver import solve
from widescene.testing import Player

EXTRAS = {"follower": True, "one_way": True, "topics": True, "timer": True}


def travel(player, plan, goal):
    """Go to a room by the exits that are open."""
    exits = {each.name: each.exits for each in plan.rooms}
    routes, pending = {player.scene: []}, deque([player.scene])
    while goal not in routes:
        room = pending.popleft()
        for to, fact in exits[room].items():
            if to not in routes and (fact is None or getattr(player.story, fact)):
                routes[to] = [*routes[room], to]
                pending.append(to)
    for each in routes[goal]:
        player.use(f"to_{each}")


def play_in_order(player, plan):
    """Solve the puzzles by real clicks, fetching what each needs."""
    lying = {name: room.name for room in plan.rooms for name in room.pick_ups}
    coins = deque((name, room.name) for room in plan.rooms for name in room.coins)
    whereabouts = {each.name: each.room for each in plan.characters}
    for deed in plan.deeds:
        for item in (each for each in deed.spends if each in lying):
            travel(player, plan, lying[item])
            player.use(item)
        while player.story.money < deed.price:
            coin, room = coins.popleft()
            travel(player, plan, room)
            player.use(coin)
        if "ticking" in deed.needs:
            travel(player, plan, plan.lever_room)
            player.use("lever")
        travel(player, plan, deed.room or whereabouts.get(deed.target, player.scene))
        if deed.asks:
            player.talk(deed.target)
            for text in (f"About {deed.target}_work.", f"About {deed.sets}.", "Goodbye."):
                player.choose(text)
        else:
            player.use(deed.target, using=deed.using)
        whereabouts |= {e.name: e.moves_to for e in plan.characters if e.name == deed.moves}


@pytest.mark.parametrize("seed", range(1, 6))
def test_the_default_game_has_the_size_of_a_commercial_one(seed):
    plan = big_game.plan_game(seed=seed)
    assert (len(plan.rooms), len(plan.deeds), len(plan.characters)) == (80, 110, 30)
    assert 120 <= len(plan.items) <= 165
    assert any(each.price for each in plan.deeds)
    assert any(each.moves for each in plan.deeds)


def test_a_seed_always_gives_the_same_game():
    assert big_game.plan_game(seed=2) == big_game.plan_game(seed=2) != big_game.plan_game(seed=3)


@pytest.mark.parametrize("options", [{}, {**EXTRAS, "dead_end": True}, {"rooms": 1}])
def test_check_finds_nothing(tmp_path, options):
    assert check(Project(big_game.write(tmp_path, **options)), "big") == []


@pytest.mark.parametrize("extras", [{}, EXTRAS])
def test_the_planned_order_wins_by_real_clicks(tmp_path, extras):
    options = {"rooms": 8, "puzzles": 14, "characters": 3, **extras}
    player = Player(big_game.write(tmp_path, **options), "big")
    play_in_order(player, big_game.plan_game(**options))
    assert player.won


@pytest.mark.parametrize("extras", [{}, EXTRAS])
@pytest.mark.parametrize(("dead_end", "verdict"), [(False, "winnable"), (True, "dead-ends")])
def test_a_small_game_has_a_dead_end_only_if_asked(tmp_path, extras, dead_end, verdict):
    big_game.write(tmp_path, rooms=3, puzzles=5, characters=1, dead_end=dead_end, **extras)
    assert solve(Project(tmp_path).load("big")).verdict == verdict
