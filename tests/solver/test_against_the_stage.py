"""The solver agrees with a brute-force search of the stage. `comparison` runs more examples."""

import pytest
from hypothesis import HealthCheck, event, given, reject, settings

from tests.examples import examples
from tests.projects import write_project
from tests.solver.comparison import compare
from tests.solver.random_adventures import (
    UNREAD,
    Place,
    Source,
    adventure_source,
    adventure_sources,
    has_timers,
)
from tests.solver.stage_search import MovePlayer, TooLarge, search
from widescene.loaders.project import Project
from widescene.solver import solve


@settings(max_examples=examples(25, 666), suppress_health_check=[HealthCheck.too_slow])
@given(adventure_sources())
def test_the_solver_gives_the_verdict_and_endings_that_playing_every_move_gives(source):
    try:
        comparison = compare(source)
    except TooLarge:
        reject()
    event("verdict", comparison.finding.verdict)
    if has_timers(source):
        event("with timers", "inconclusive" if comparison.is_excused else "decided")
    assert comparison.agrees, str(comparison)


@pytest.mark.parametrize(("cells", "verdict"), [(3.5, "winnable"), (2.5, "unwinnable")])
@pytest.mark.parametrize("speed", [0.5, 3])
def test_they_agree_where_a_region_changes_the_pace_of_a_race(speed, cells, verdict):
    source = Source([3])
    close = source.timer("close", cells, f"s.{source.flag('open')} = False")
    source.hotspot("button", at(0), "s.open = True", close)
    source.hotspot("door", at(3), "game.win()", when="s.open")
    region = f'Region("ground", (0, 0, 800, 600), speed={speed}), Hotspot('
    comparison = compare(str(source).replace("Hotspot(", region, 1))
    assert (comparison.proof.verdict, comparison.finding.verdict) == (verdict, verdict)


@pytest.mark.parametrize(("lever", "gate", "verdict"), [(1, 0, "winnable"), (1, 2, "dead-ends")])
def test_they_agree_on_where_the_second_follower_in_a_file_is_left(load, lever, gate, verdict):
    source = Source([4])
    source.cast.append('Actor("pup", "brown_20x20.png", follows="hero")')
    source.dog(source.flag("shut"))
    source.hotspot("lever", at(lever), "s.shut = True")
    source.obstacle(at(gate), "s.shut")
    source.script('adventure.on("talk", "dog")', "if s.shut: game.win()")
    adventure = load(source)
    assert (solve(adventure).verdict, search(adventure, unread=UNREAD).verdict) == (
        verdict,
        verdict,
    )


@pytest.fixture
def load(tmp_path):
    return lambda source: Project(write_project(tmp_path, str(source))).load("test")


@pytest.fixture(params=[{}, {"parts": 2, "every_command": True}], ids=["coarse", "fine"])
def searched(load, request):
    return lambda source: search(load(source), **request.param)


def at(x):
    return Place(0, x)


@pytest.mark.parametrize(("cells", "verdict"), [(3.5, "winnable"), (2.5, "unwinnable")])
def test_the_search_wins_only_if_a_timer_outlasts_the_walk(searched, cells, verdict):
    source = Source([3])
    close = source.timer("close", cells, f"s.{source.flag('open')} = False")
    source.hotspot("button", at(0), "s.open = True", close)
    source.hotspot("door", at(3), "game.win()", when="s.open")
    assert searched(source).verdict == verdict


@pytest.mark.parametrize(("rain", "verdict"), [(2.5, "winnable"), (0.5, "unwinnable")])
def test_the_search_has_timers_run_out_in_the_order_of_their_lengths(searched, rain, verdict):
    source = Source([2])
    bang = source.timer("bang", 1.5, f"s.{source.flag('blown')} = True")
    source.hotspot("fuse", at(0), bang, source.timer("rain", rain, 'game.stop_timer("bang")'))
    source.hotspot("hole", at(2), "game.win()", when="s.blown")
    assert searched(source).verdict == verdict


def test_the_search_dawdles_before_it_starts_a_second_timer(searched):
    source = Source([1])
    slow = source.timer("slow", 5.5, f"if s.{source.flag('open')}: game.win()")
    source.hotspot("first", at(0), slow)
    source.hotspot("second", at(0), "s.open = True", source.timer("fast", 1, "s.open = False"))
    assert searched(source).verdict == "winnable"


@pytest.mark.parametrize(("spawn", "verdict"), [(0, "winnable"), (3, "unwinnable")])
def test_the_search_stops_at_the_near_edge_of_a_thin_trigger(searched, spawn, verdict):
    source = Source([3], spawn)
    source.trigger(at(1), f"s.{source.flag('fallen')} = True", thin=True)
    source.obstacle(at(1), "s.fallen", thin=True)
    source.hotspot("door", at(0), "game.win()", when="s.fallen")
    assert searched(source).verdict == verdict


@pytest.mark.parametrize(("gate", "verdict"), [("s.shut", "dead-ends"), ("False", "winnable")])
def test_the_search_can_leave_a_follower_beyond_a_gate(searched, gate, verdict):
    source = Source([4])
    source.dog(source.flag("stay"))
    source.script(f'{source.item("whistle")}.on("use")', "s.stay = True")
    source.hotspot("lever", at(0), f"s.{source.flag('shut')} = True")
    source.obstacle(at(1), gate)
    source.script('adventure.on("talk", "dog")', "if s.shut: game.win()")
    assert searched(source).verdict == verdict


def test_the_search_finds_a_dead_end_beyond_a_one_way_exit(searched):
    source = Source([1, 1])
    source.hotspot("goal", at(0), "game.win()")
    source.exit(at(1), Place(1, 0))
    assert searched(source).verdict == "dead-ends"


@pytest.mark.parametrize(
    ("bad_luck", "verdict"),
    [('game.lose("No.")', "winnable"), ("s.broken = True", "dead-ends"), ("1 / 0", "error")],
)
def test_the_search_tries_every_series_of_draws(searched, bad_luck, verdict):
    source = Source([1])
    roll = ["draws = game.choice([1, 2]), game.choice([1, 2, 3])", "if draws == (2, 2): game.win()"]
    roll.append(f"if draws == (2, 3): {bad_luck}")
    source.hotspot("dice", at(0), *roll, when=f"not s.{source.flag('broken')}")
    assert searched(source).verdict == verdict


def test_the_search_takes_a_state_from_which_one_can_only_lose_for_a_dead_end(searched):
    source = Source([1])
    source.hotspot("poison", at(0), f"s.{source.flag('ill')} = True")
    source.hotspot("door", at(1), 'if s.ill: game.lose("No.")', "else: game.win()")
    assert searched(source).verdict == "dead-ends"


@pytest.mark.parametrize(("second_fuse", "verdict"), [(1, "winnable"), (0, "dead-ends")])
def test_the_search_forgives_being_late_unless_a_timer_started_too_late(
    searched, second_fuse, verdict
):
    source, unarmed = Source([3]), "not s.armed"
    start = [f"s.{source.flag('armed')} = True", source.timer("bomb", 2.5, 'game.lose("Late.")')]
    source.hotspot("fuse", at(1), *start, when=unarmed)
    source.hotspot("fuse", at(second_fuse), *start, when=unarmed)
    source.hotspot("door", at(3), "game.win()", when="s.armed")
    assert searched(source).verdict == verdict


def test_the_search_lists_only_the_endings_that_it_reaches(searched):
    source = Source([3])
    source.hotspot("near", at(0), 'game.win(game.choice(["home", "away"]))')
    source.obstacle(at(1), "True")
    source.hotspot("far", at(3), 'game.win("beyond")')
    assert searched(source).endings == {"home", "away"}


@pytest.mark.parametrize(("parts", "verdict"), [(1, "unwinnable"), (4, "winnable")])
def test_only_a_finer_search_steps_just_out_of_a_trigger_and_back(load, parts, verdict):
    source = Source([2])
    close = source.timer("close", 1.5, f"s.{source.flag('open')} = False")
    source.trigger(at(1), "if s.open: game.win()", "s.open = True", close)
    assert search(load(source), parts=parts).verdict == verdict


def test_the_search_gives_up_on_a_counter_unless_told_that_nothing_reads_it(load):
    source = Source([1])
    source.hotspot("mirror", at(0), "s.looks += 1")
    adventure = load(source)
    assert search(adventure, unread=UNREAD).states == 3
    with pytest.raises(TooLarge):
        search(adventure, most_states=20)


def test_the_wins_that_the_search_finds_can_be_played_without_restoring_any_state(load):
    wins = 0
    for source in filter(has_timers, map(adventure_source, range(25))):
        try:
            finding = search(adventure := load(source), unread=UNREAD, most_states=100)
        except TooLarge:
            continue
        if finding.verdict == "winnable":
            player = MovePlayer(adventure)
            for move, draws in finding.path:
                player.play(move, draws)
            assert player.stage.queries.state.won, f"{source}\n{finding}"
            wins += 1
    assert wins >= 3
