"""Warnings of scripts that can never run."""

import pytest

from tests.check.marked import assert_reported_as_marked

DOOR = 'room = Scene("room", Hotspot("door", (100, 100, 50, 50)))\n'
DECLARED = """
items = [Item("key", "yellow_9x9.png")]
chat, = dialogues = [Dialogue("chat")]
yard = Scene("yard")
"""


def test_use_beside_talk_never_runs_unless_it_takes_an_item_or_is_the_same_script(tmp_path):
    assert_reported_as_marked(
        tmp_path,
        """
        items = [Item("key", "yellow_9x9.png")]
        room = Scene(
            "room",
            Prop("key", "yellow_9x9.png", (50, 500), item="key"),
            *[Hotspot(name, (100 * i, 100, 50, 50)) for i, name in enumerate("abc")],
        )
        @room.on("talk", "a")
        async def talk(game): ...
        @room.on("use", "a")  # warning: runs its `talk` script, at __init__.py:22
        async def use(game): ...
        room.remark("a", using="key", use="No.", look="Yes.")
        @room.on("talk", "b")
        @room.on("use", "b")
        async def either(game): ...
        room.remark("c", use="No.")  # warning: never `use`
        adventure = made()
        @adventure.on("talk", "c")
        async def anywhere(game): ...
        """,
    )


def test_a_pick_up_or_exit_whose_click_does_something_else_is_a_warning(tmp_path):
    assert_reported_as_marked(
        tmp_path,
        """
        items = [Item("key", "yellow_9x9.png")]
        room = Scene(
            "room",
            Prop("key", "yellow_9x9.png", (50, 500), item="key"),
            Prop("a", "yellow_9x9.png", (150, 500), item="key", draggable=True),  # warning: drag
            Prop("b", "yellow_9x9.png", (250, 500), item="key", draggable=True),
            Exit("gate", (0, 0, 50, 50), to="room"),
        )
        room.remark("b", use="Mine.")
        @room.on("talk", "key")  # warning: 'key' can never be picked up
        async def one(game): ...
        @room.on("talk", "gate")  # warning: 'gate' can never be taken as an exit
        async def two(game): ...
        """,
    )


@pytest.mark.parametrize(
    ("body", "mark"),
    [("pass", "  # warning: 'hero' is the player"), ('game.control("owl")', "")],
)
def test_talk_on_the_player_runs_only_if_someone_else_can_be_controlled(tmp_path, body, mark):
    assert_reported_as_marked(
        tmp_path,
        f"""
        room = Scene("room", Actor("owl", "red_20x60.png", (200, 480)))
        @room.on("talk", "hero"){mark}
        async def talk(game): ...
        @room.on("use", "hero")
        async def use(game):
            {body}
        """,
    )


def test_a_script_is_shadowed_only_if_a_more_specific_one_answers_everywhere(tmp_path):
    assert_reported_as_marked(
        tmp_path,
        """
        key, = items = [Item("key", "yellow_9x9.png")]
        room = Scene(
            "room",
            Hotspot("door", (100, 100, 50, 50)),
            Hotspot("sky", (200, 100, 50, 50)),
            Exit("out", (300, 100, 50, 50), to="yard"),
        )
        yard = Scene(
            "yard",
            Hotspot("sky", (200, 100, 50, 50)),
            Prop("loot", "yellow_9x9.png", (50, 500), item="key"),
        )
        room.remark("door", look="Oak.")
        room.remark("sky", look="Blue.")
        key.remark(look="Brass.")
        room.remark(ANY, use="No.")
        yard.remark(ANY, use="No.")
        adventure = made()
        adventure.remark("door", look="A door.")  # warning: a more specific script
        adventure.remark("sky", look="Grey.")
        adventure.remark("key", look="A key.")  # warning: a more specific script
        adventure.remark(use="Never.")  # warning: a more specific script
        adventure.remark(look="A default that is not needed yet.")
        adventure.remark(using=ANY, use="No.")
        """,
    )


def test_causes_that_no_click_or_walk_can_give_are_warnings(tmp_path):
    assert_reported_as_marked(
        tmp_path,
        """
        key, = items = [Item("key", "yellow_9x9.png")]
        room = Scene(
            "room",
            Prop("loot", "yellow_9x9.png", (50, 500), item="key"),
            Prop("log", "red_20x60.png", (150, 500), draggable=True),
            Exit("out", (300, 100, 50, 50), to="chart"),
            Trigger("roof", (0, 0, 100, 100)),
            Trigger("mat", (0, 390, 100, 30)),
            floor=[(0, 400, 800, 200)],
        )
        chart = Scene(
            "chart", Trigger("x", (0, 0, 99, 99)), Hotspot("isle", (0, 0, 50, 50)), player=False
        )
        key.remark(using="key", use="No.")  # warning: cannot be used on itself
        room.remark("log", using="log", use="No.")  # warning: cannot be dropped on itself
        room.remark("owl", look="Hoo.")  # warning: 'owl' never comes to 'room'
        room.remark("cat", look="Purr.")
        chart.remark("hero", look="Me.")  # warning: 'hero' never comes to 'chart'
        @room.on("enter", "roof")  # warning: lies off the walkable ground
        async def one(game): ...
        @room.on("enter", "mat")
        async def two(game):
            game.actor("cat").place("room")
        @chart.on("enter", "x")  # warning: player=False
        async def three(game): ...
        adventure = made(cast=[Actor("owl", "red_20x60.png"), Actor("cat", "red_20x60.png")])
        @adventure.on("talk")  # warning: name who it is for
        async def four(game): ...
        @adventure.on("talk", "key")  # warning: cannot be talked to
        async def five(game): ...
        adventure.remark("isle", using="log", use="No.")  # warning: never in the same scene
        """,
    )


@pytest.mark.parametrize(
    ("body", "mark"),
    [("pass", "  # warning: give it a stand="), ("await game.player.fly_to((750, 450))", "")],
)
def test_a_thing_whose_nearest_ground_is_cut_off_is_a_warning(tmp_path, body, mark):
    assert_reported_as_marked(
        tmp_path,
        f"""
        room = Scene(
            "room",
            Hotspot("isle", (720, 300, 50, 50)),{mark}
            floor=[(0, 400, 600, 200), (700, 400, 100, 100)],
        )
        @room.on("look", "isle")
        async def look(game):
            {body}
        """,
    )


def test_what_nothing_opens_starts_gives_or_leads_to_warns_once(tmp_path):
    assert_reported_as_marked(
        tmp_path,
        """
        items = [Item("key", "yellow_9x9.png")]  # warning: nothing gives the item 'key'
        items += [Item("coin", "yellow_9x9.png")]
        chat, = dialogues = [Dialogue("chat")]  # warning: nothing opens the dialogue 'chat'
        room = Scene("room")
        yard = Scene("yard")  # warning: nothing leads to the scene 'yard'
        @chat.option("A coin, please.")
        async def beg(game):
            game.give("coin")
        adventure = made()
        @adventure.on("timer", "bell")  # warning: nothing starts the timer 'bell'
        async def ring(game):
            game.stop_timer("bell")
        """,
    )


def test_what_only_its_own_scripts_lead_to_is_a_warning(tmp_path):
    assert_reported_as_marked(
        tmp_path,
        """
        items = [Item("key", "yellow_9x9.png")]  # warning: can reach first gives the item
        chat, = dialogues = [Dialogue("chat")]  # warning: can reach first opens
        room = Scene("room", Hotspot("chest", (0, 0, 50, 50)))
        @room.on("use", "chest", using="key")
        async def unlock(game):
            game.give("key")
        @chat.option("Again.")
        async def again(game):
            game.open("chat")
        adventure = made()
        @adventure.on("timer", "bell")  # warning: can reach first starts
        async def ring(game):
            game.start_timer("bell", 5)
        """,
    )


@pytest.mark.parametrize(
    "body",
    [
        'game.give(item="key"); game.open(dialogue="chat"); await game.go(scene="yard")',
        "name = game.story.log[0]; game.give(name); game.open(name); await game.go(name)",
        "log = game.story.log; game.give(*log); list(map(game.open, log)); await game.go(f'{log}')",
        'getattr(game, game.story.log[0])("key")',
        "from ..other.gifts import everything; await everything(game)",
    ],
)
def test_a_name_given_by_keyword_in_play_or_in_imported_code_is_no_warning(tmp_path, body):
    gifts = 'async def everything(g):\n    g.give("key"); g.open("chat"); await g.go("yard")'
    source = f"{DOOR}{DECLARED}@room.arrive\nasync def start(game):\n    {body}\n"
    assert_reported_as_marked(tmp_path, source, {"adventures/other/gifts.py": gifts})


def test_a_script_that_another_calls_counts_as_running(tmp_path):
    assert_reported_as_marked(
        tmp_path,
        """
        room = Scene("room")
        @room.arrive
        async def start(game):
            await ring(game)
        adventure = made()
        @adventure.on("timer", "bell")
        async def ring(game):
            game.start_timer("bell", 5)
        """,
    )
