import json
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.projects import rgb, state_of, write_project
from tests.world.story_to_save import SOURCE
from widescene import Fault
from widescene.saves.format import FORMAT_VERSION
from widescene.testing import Player
from widescene.world.commands import Command

STORED = Path(__file__).with_name("saves")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my save.json"


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_save_of_every_format_still_loads_whole(game, version):
    """Each was saved in the middle of "Bye.", after taking the key and saying "Hello."."""
    player = game(SOURCE)
    player.load(STORED / f"format-{version}.json")
    player.settle()
    assert (player.story.count, player.story.flag, player.story.log) == (1, True, ["hello"])
    assert (player.inventory, player.position("owl"), player.view.framing.zoom) == (
        ["key", "map"],
        (500, 400),
        1.25,
    )
    assert not player.session.queries.find_existing("key")
    player.talk("owl")
    assert player.options == ["Bye."]
    player.choose("Bye.")
    player.wait(92)
    assert player.story.log == ["hello", "egg"]


def test_a_save_in_mid_walk_loads_alike_twice_and_the_walk_goes_on(game, path):
    player = game(SOURCE)
    player.use("key", wait=False)
    player.wait(0.25)
    at = player.position()
    player.save(path)
    states = []
    for _ in range(2):
        player.load(path)
        assert player.position() == at
        player.settle()
        states.append(state_of(player))
    assert states[0] == states[1]
    assert player.inventory == ["key"]


def test_a_save_in_a_dialogue_opens_it_again_and_arrive_does_not_run_on_load(game, path):
    source = SOURCE + "@room.arrive\nasync def arrive(game): game.story.log.append('arrived')"
    player, other = game(source), game(source)
    player.talk("owl")
    player.save(path)
    other.load(path)
    assert (other.options, other.story.log) == (["Hello.", "Bye."], ["arrived"])


@pytest.mark.parametrize(
    "start", [lambda p: p.walk_to((20, 500), wait=False), lambda p: p.wait(89.9)]
)
def test_a_triggers_or_a_timers_script_is_played_again_exactly_once(game, path, start):
    player = game(SOURCE)
    player.load(STORED / "format-1.json")
    player.settle()
    start(player)
    while not player.session.stage.script_lines:
        player.wait(0.1)
    player.save(path)
    player.load(path)
    player.wait(5)
    assert player.story.log in (["hello", "mat"], ["hello", "egg"])


def test_a_save_survives_an_update_of_the_adventure(game):
    updated = (
        SOURCE.replace("game.story.count += 1", "pass")
        .replace('Item("map", "cyan_9x9.png")', 'Item("rope", "cyan_9x9.png")')
        .replace('game.give("map")', "")
        .replace('"room",', '"room", Prop("new", "blue_9x9.png", (9, 9)),')
        .replace('say("Bye.")', 'say("Farewell.")')
        .replace("(0, 300, 800, 300)", "(0, 450, 800, 150)")
    )
    story = "@dataclass\nclass Story:\n    flag: bool = False\n    coins: int = 7\n"
    player = game(story + updated)
    player.load(STORED / "format-1.json")
    player.settle()
    assert vars(player.story) == {"flag": True, "coins": 7}
    assert (player.inventory, player.lines[-1], player.position()[1]) == (["key"], "Farewell.", 450)


def test_an_actor_who_never_moved_goes_where_the_update_puts_them(game, path):
    game(SOURCE).save(path)
    player = game(SOURCE.replace("at=(600, 400)", "at=(650, 450)"))
    player.load(path)
    assert player.position("owl") == (650, 450)


def test_renames_and_a_migration_carry_an_old_save_over(game):
    renamed = {
        "room": "hall",
        "owl": "bird",
        "key": "fob",
        "chat": "natter",
        "egg": "pot",
        "log": "diary",
        "Hello.": "Hi.",
    }
    source = "@dataclass\nclass Story:\n    flag: bool = False\n    count: str = ''\n"
    source += "    diary: tuple[str, ...] = ()\n"
    source += SOURCE.replace("story.log.append", "story.diary += tuple")
    for old, new in renamed.items():
        source = source.replace(f'"{old}"', f'"{new}"')
    source = source.replace("= made()", f"= made(renamed={renamed})")
    with pytest.raises(Fault, match="story field 'count' does not fit"):
        game(source).load(STORED / "format-1.json")
    player = game(
        source + "@adventure.migration\ndef spell(story): story['count'] = str(story['count'])"
    )
    player.load(STORED / "format-1.json")
    player.settle()
    assert vars(player.story) == {"flag": True, "count": "1", "diary": ("hello",)}
    assert (player.scene, player.inventory, player.position("bird")) == (
        "hall",
        ["fob", "map"],
        (500, 400),
    )
    assert list(state_of(player)["timers"]) == ["pot"]
    assert not player.session.queries.find_existing("fob")
    player.talk("bird")
    assert player.options == ["Bye."]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: "[" * 100_000, "damaged"),
        (lambda text: text.replace('"won": false', '"won": "no"'), "damaged"),
        (
            lambda text: text.replace('"adventure": "test"', '"adventure": "other"'),
            "save of 'other', not of 'test'",
        ),
        (
            lambda text: text.replace('"format_version": 1', '"format_version": 99'),
            "format 99, from a newer",
        ),
        (lambda text: text.replace('"room"', '"attic"'), "scene, 'attic', is no longer"),
    ],
)
def test_a_save_is_refused_by_name_and_the_running_game_goes_on(game, path, spoil, cause):
    path.write_text(spoil((STORED / "format-1.json").read_text()))
    player = game(SOURCE)
    player.use("key", wait=False)
    with pytest.raises(Fault, match=cause) as caught:
        player.load(path)
    assert caught.value.where.file == path
    player.settle()
    assert player.inventory == ["key"]


def test_a_save_as_an_editor_saves_it_reads_alike(game, path):
    path.write_bytes(
        b"\xef\xbb\xbf" + (STORED / "format-1.json").read_bytes().replace(b"\n", b"\r\n")
    )
    player = game(SOURCE)
    player.load(path)
    assert player.inventory == ["key", "map"]


def test_a_full_disk_leaves_the_previous_save_whole(game, path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    player = game(SOURCE)
    player.save(path)
    before = path.read_bytes()
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(Fault, match="No space left"):
        player.save(path)
    assert (path.read_bytes(), list(path.parent.glob(".*"))) == (before, [])


@pytest.fixture(scope="module")
def victim(tmp_path_factory):
    folder = write_project(tmp_path_factory.mktemp("victim"), SOURCE)
    return Player(folder, "test", (80, 60)), folder / "save.json"


def places_in(value):
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places_in(value[key])


@given(
    st.integers(0, 999),
    st.sampled_from(
        [
            None,
            True,
            -1,
            0,
            1e300,
            "",
            "room",
            "hero",
            "room/key",
            "left",
            [],
            {},
            [1e300, 0],
            [0, 0, -9, -9],
            ["x"],
        ]
    ),
)
@pytest.mark.parametrize("version", [1, FORMAT_VERSION])
def test_any_value_anywhere_in_a_save_is_refused_or_plays(victim, version, index, value):
    player, path = victim
    data = json.loads((STORED / f"format-{version}.json").read_text())
    places = list(places_in(data))
    holder, key = places[index % len(places)]
    holder[key] = value
    path.write_text(json.dumps(data))
    try:
        player.load(path)
    except Fault as fault:  # at the save, or at the line of its script that cannot be played again
        assert fault.where.file == path or fault.where.line
    player.wait(0.1)
    assert player.screenshot().size == (80, 60)


def test_a_dialogue_that_an_update_has_emptied_closes(game):
    player = game(SOURCE.replace('@chat.option("Bye.", ends=True)', ""))
    player.load(STORED / "format-1.json")
    assert player.session.free


def test_a_pick_up_that_an_update_moves_elsewhere_stays_picked_up(game):
    key = 'Prop("key", "yellow_30x30.png", (300, 500), item="key"),'
    player = game(SOURCE.replace(key, "").replace('Scene("yard",', f'Scene("yard", {key}'))
    player.load(STORED / "format-1.json")
    player.use("door")
    assert not player.session.queries.find_existing("key")


def test_one_whose_scene_an_update_removes_keeps_what_they_carry(game, path):
    cast = SOURCE.replace("= made()", '= made(cast=[Actor("mole", "blue_9x9.png", at=(9, 400))])')
    arrive = '@room.arrive\nasync def arrive(game):\n    game.actor("mole").place("yard")\n'
    game(cast + arrive + '    game.actor("mole").give("map")').save(path)
    player = game(cast.replace('"yard"', '"lawn"'))
    player.load(path)
    assert state_of(player)["bodies"]["mole"]["inventory"] == ["map"]


def test_a_save_whose_story_the_adventure_cannot_show_leaves_the_running_game(game):
    player = game(
        SOURCE.replace("at=(600, 400)", 'at=(600, 400), label=lambda s: ["owl"][s.count]')
    )
    with pytest.raises(Fault, match="IndexError"):
        player.load(STORED / "format-1.json")
    assert player.story.count == 0


def test_a_dict_keeps_its_order(game, path):
    player = game("""
@dataclass
class Story:
    seen: dict[str, int] = field(default_factory=lambda: {"z": 1, "a": 2})
room = Scene("room")
""")
    player.save(path)
    player.load(path)
    assert list(player.story.seen) == ["z", "a"]


def test_one_whose_place_follows_the_story_is_there_before_a_script_is_played_again(game, path):
    source = """
    owl = Actor("owl", "red_20x60.png", at=lambda s: (700, 400) if s.flag else (100, 400))
    room = Scene("room", owl, spawn=(400, 400))
    @room.arrive
    async def arrive(game): game.story.flag = True
    @room.on("talk", "owl")
    async def greet(game): await game.say("Hello.")
    """
    player, other = game(source), game(source)
    player.talk("owl", wait=False)
    while not player.lines:
        player.wait(0.1)
    player.save(path)
    other.load(path)
    for each in (player, other):
        each.settle()
    assert state_of(other) == state_of(player)


@pytest.mark.parametrize(
    "script",
    [
        'game.prop("ball").place("room", (500, 400)); game.camera.follow("ball")',
        'game.camera.follow("owl"); game.actor("owl").place(None)',
    ],
)
def test_the_camera_is_kept_when_what_it_follows_has_changed_scene(game, path, script):
    player = game(f"""
    room = Scene("room", Actor("owl", "red_20x60.png", at=(600, 400)), camera=Camera())
    yard = Scene("yard", Prop("ball", "blue_9x9.png", (100, 100)))
    @room.arrive
    async def arrive(game):
        await game.camera.zoom_to(2, 0)
        {script}
    """)
    player.settle()
    before = state_of(player)["camera"]
    player.save(path)
    player.load(path)
    assert state_of(player)["camera"] == before


def test_a_pick_up_that_an_update_makes_a_plain_prop_shows_again(game):
    player = game(SOURCE.replace(', item="key"', ""))
    player.load(STORED / "format-1.json")
    player.settle()
    assert rgb(player.screenshot(), player.view.to_window((300, 485))) == (255, 255, 0)


def test_the_tags_and_fields_of_stored_commands_never_change():
    stored = {each.__struct_config__.tag: each.__struct_fields__ for each in get_args(Command)}
    assert stored == {
        "begin": (),
        "walkto": ("point",),
        "act": ("verb", "name", "using"),
        "handle": ("verb", "item", "using"),
        "enter": ("trigger",),
        "choose": ("option", "typed"),
        "show": ("screen",),
        "hide": ("screen",),
        "press": ("screen", "name", "value"),
        "ring": ("timer",),
        "settle": (),
    }


@pytest.mark.parametrize("version", range(2, FORMAT_VERSION + 1))
def test_a_state_has_the_fingerprint_that_the_stored_save_recorded(game, version):
    player, path = game(SOURCE), STORED / f"format-{version}.json"
    player.load(path)
    assert player.session.progress.trail == json.loads(path.read_text())["progress"]["trail"]
