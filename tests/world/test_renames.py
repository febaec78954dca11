"""`renamed`, where it matters when the save was made."""

import json

import pytest

from widescene import Fault


def world(scenes, fields="", renamed=None, items=()):
    """An adventure with these scenes, int fields and items, each given as a string of names."""
    lines = ["@dataclass", "class Story:", "    pass", *(f"    {each}: int = 0" for each in fields)]
    lines += [f"items = [Item(each, 'red_9x9.png') for each in {[*items]}]".replace("'", '"')]
    lines += [
        f"adventure = made(scenes=[Scene(each) for each in {[*scenes]}], renamed={renamed or {}})"
    ]
    return "\n".join(lines)


@pytest.fixture(params=[1, 2], ids=["format 1", "format 2"])
def version(request):
    return request.param


@pytest.fixture
def carry(game, tmp_path):
    """Save a game in one version of an adventure, and load it in another."""

    def load(player, source, version=2):
        path = tmp_path / "save.json"
        player.save(path)
        if version == 1:
            save = json.loads(path.read_text())
            del save["progress"], save["renamed"], save["names"]
            path.write_text(json.dumps(save | {"format_version": 1}))
        (later := game(source)).load(path)
        return later

    return load


def test_an_old_name_can_be_given_to_something_new(game, carry, version):
    update = world("abc", "ng", {"b": "c", "n": "g"})
    old = game(world("ab", "n"), scene="b")
    old.story.n = 7
    new = carry(old, update, version)
    assert (new.scene, new.story.g, new.story.n) == ("c", 7, 0)


def test_a_save_made_after_the_update_keeps_the_new_meaning(game, carry, version):
    update = world("abc", "ng", {"b": "c", "n": "g"})
    player = game(update, scene="b")
    player.story.n, player.story.g = 1, 2
    again = carry(player, update, version)
    assert (again.scene, again.story.n, again.story.g) == ("b", 1, 2)


def test_two_names_can_be_swapped(game, carry):
    old = game(world("ab", "xy"))
    old.story.x, old.story.y = 1, 2
    update = world("ab", "xy", {"a": "b", "b": "a", "x": "y", "y": "x"})
    new = carry(old, update)
    for player in (new, carry(new, update)):
        assert (player.scene, player.story.x, player.story.y) == ("b", 2, 1)


@pytest.mark.parametrize(
    ("scenes", "start", "now"),
    [("ab", "a", "b"), ("ab", "b", "c"), ("a", "a", "c")],
    ids=["shifted", "shifted on", "renamed twice"],
)
def test_a_chain_of_renames_is_followed_as_far_as_it_was_meant(game, carry, scenes, start, now):
    update = world("zabc", renamed={"a": "b", "b": "c"})
    assert carry(game(world(scenes), scene=start), update).scene == now


def test_a_scene_can_be_merged_into_another_and_its_name_used_again(game, carry):
    assert carry(game(world("ab"), scene="b"), world("ab", renamed={"b": "a"})).scene == "a"


def test_the_rename_of_an_item_leaves_two_scenes_with_those_names_alone(game, carry):
    old = game(world("ab", items="a"))
    old.session.queries.player.inventory.append("a")
    new = carry(old, world("ab", renamed={"a": "b"}, items="b"))
    assert (new.scene, new.inventory) == ("a", ["b"])


def test_an_items_old_name_can_be_used_again(game, carry, version):
    old = game(world("a", items=["key"]))
    old.session.queries.player.inventory.append("key")
    new = carry(old, world("a", renamed={"key": "fob"}, items=["key", "fob"]), version)
    assert (new.inventory, new.notice) == (["fob"], "")


MOODS = """
from enum import Enum
from typing import Literal
Mood = Enum("Mood", {"OLD": "cross", "CALM": "calm"})
@dataclass
class Story:
    mood: Mood = Mood.CALM
    maybe: Mood | None = None
    past: list[Mood] = field(default_factory=list)
    seen: set[Mood] = field(default_factory=set)
    pair: tuple[Mood, str] = (Mood.CALM, "")
    by_name: dict[str, Mood] = field(default_factory=dict)
    word: Literal["calm", "cross"] = "calm"
room = Scene("room")
"""


def test_the_values_of_enums_and_literals_are_renamed_wherever_they_are(game, carry, version):
    old = game(MOODS)
    cross = type(old.story.mood).OLD
    vars(old.story).update(mood=cross, maybe=cross, past=[cross], seen={cross}, word="cross")
    vars(old.story).update(pair=(cross, "cross"), by_name={"cross": cross})
    update = MOODS.replace('"cross"', '"angry"')
    with pytest.raises(Fault, match="does not fit"):
        carry(old, update, version)
    story = carry(old, update + "adventure = made(renamed={'cross': 'angry'})", version).story
    angry = type(story.mood)("angry")
    assert list(vars(story).values()) == [
        *(angry, angry, [angry], {angry}),
        *((angry, "cross"), {"cross": angry}, "angry"),
    ]


def test_loading_says_which_carried_items_an_update_has_removed(game, carry, version):
    old = game(world("a", items=["key", "old_map", "rope"]))
    old.session.queries.player.inventory += ["key", "old_map"]
    new = carry(old, world("a", items=["key"]), version)
    assert (new.inventory, new.notice) == (
        ["key"],
        "An update has removed what you carried: old map",
    )
