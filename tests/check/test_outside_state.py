"""The warnings about rules that depend on something outside the `State`."""

import pytest

from tests.check.marked import assert_reported_as_marked
from tests.projects import ROOT, SHARED, needs_shared
from widescene.hidden_state import find_hidden_state, find_random_draws
from widescene.loaders.project import Project


def test_a_global_and_a_draw_are_warnings(tmp_path):
    source = """
    import random
    room, tries = Scene("room", Hotspot("well", (100, 100, 50, 50))), 0
    @room.on("use", "well")
    async def fish(game):
        global tries
        tries += 1  # warning: keep the fact in a story field
        if random.random() < 0.5:  # warning: use `game.choice`
            game.win()
    """
    assert_reported_as_marked(tmp_path, source)


@pytest.mark.parametrize(
    ("of_scene", "of_theme", "result"),
    [("description=noted", "", "'Dark.'"), ("", "counts={'coin': noted}", "1")],
)
def test_a_rule_may_not_read_what_a_description_or_a_count_changes(
    tmp_path, of_scene, of_theme, result
):
    source = f"""
    items, seen = [Item("coin", "yellow_9x9.png")], []
    def noted(s):
        seen.append(1)
        return {result}
    def was_seen(s):
        return bool(seen)  # warning: code that is only for show changes it
    coin = Prop("coin", "yellow_9x9.png", (300, 400), item="coin", when=was_seen)
    room = Scene("room", coin, {of_scene})
    adventure = made(theme=Theme({of_theme}))
    """
    assert_reported_as_marked(tmp_path, source)


@pytest.mark.parametrize("name", Project(ROOT).names())
def test_the_demos_keep_every_fact_in_the_state(name):
    adventure = Project(ROOT).load(name)
    assert find_hidden_state(adventure) == find_random_draws(adventure) == []


@needs_shared
def test_the_shared_example_keeps_every_fact_in_the_state():
    assert find_hidden_state(Project(SHARED / "examples" / "ferry").load("ferry")) == []
