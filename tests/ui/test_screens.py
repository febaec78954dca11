"""An adventure's own screens: what they show, and the commands that they give."""

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.projects import extent, line_of, write_project
from widescene import Fault
from widescene.testing import KeyboardPlayer, Player, Stuck, targeting
from widescene.ui.actions import GiveCommand, OpenScreen, PickSlider
from widescene.world.commands import Press

SOURCE = """
from widescene.widgets import *
room = Scene("room", Hotspot("desk", (300, 200, 80, 80)), Hotspot("drain", (20, 560, 20, 20)))
yard = Scene("yard")
adventure = made()
@room.arrive
async def arrive(game):
    game.story.log.append("arrived")
@room.on("use", "desk")
async def desk(game):
    game.show("notebook")
    game.start_timer("fuse", 5)
    await game.say("My notes.")
@room.on("use", "drain")
async def drain(game):
    game.story.shut = True
@adventure.on("timer", "fuse")
async def fuse(game):
    game.story.log.append("bang")
@adventure.screen("notebook", key="n")
def notebook(s):
    return Column(
        ScrollList(*[Button(f"Clue {n}", "clue", value=n) for n in range(30)]),
        Toggle("Lamp", "flag"),
        Slider("Dial", "count", 0, 20, 2),
        Button("Travel", "travel", enabled=s.flag),
        Button("Close", action="close"),
    )
@adventure.on("press", "clue")
async def clue(game):
    game.story.log.append(f"clue {game.value}")
    await game.say("Noted.")
@adventure.on("press", "count")
async def dial(game):
    game.story.log.append(f"dial {game.value}")
@adventure.on("press", "travel")
async def travel(game):
    await game.go("yard")
@adventure.screen("score", modal=False, shown=True)
def score(s):
    return Button("Score", "clue", value=-1)
"""
PLAYERS = pytest.mark.parametrize("kind", [Player, KeyboardPlayer])


def start(kind, tmp_path, source=SOURCE, **keywords):
    return kind(write_project(tmp_path, source), "test", **keywords)


def screen_of(expression, keywords='key="n"'):
    return f"""
from widescene.widgets import *
room = Scene("room")
adventure = made()
@adventure.screen("page", {keywords})
def page(s):
    return {expression}
@adventure.on("press")
async def any_press(game):
    game.story.log.append(str(game.value))
"""


def test_its_key_opens_and_closes_a_screen_and_runs_no_arrive_script(game):
    player = game(SOURCE)
    seen = []
    for key in ("n", "n", "n", "escape"):
        player.key(key)
        seen.append(player.screen)
    assert (seen, player.story.log) == (["notebook", None, "notebook", None], ["arrived"])


@PLAYERS
def test_every_kind_of_widget_can_be_worked(kind, tmp_path):
    player = start(kind, tmp_path)
    player.show("notebook")
    player.press("clue", value=27)
    player.press("Clue 2")
    player.press("count", value=14)
    with pytest.raises(Stuck, match="no button on show named 'travel'"):
        player.press("travel")
    player.press("Lamp")
    player.press("travel")
    assert player.story.log == ["arrived", "clue 27", "clue 2", "dial 14"]
    assert (player.story.count, player.scene, player.screen) == (14, "yard", None)


def test_a_modal_screen_shows_at_once_and_stops_timers_and_walks(game):
    player = game(SOURCE)
    player.use("desk", wait=False)
    while not player.lines:
        player.wait(0.1)
    assert (player.screen, list(player.app.game.screen.overlays.hosts)) == (
        None,
        ["score", "notebook"],
    )
    player.settle()
    before = player.position()
    player.click((780, 580))
    player.key("left", 20)
    assert (player.screen, player.position()) == ("notebook", before)
    assert "bang" not in player.story.log
    player.press("Close")
    player.wait(6)
    assert "bang" in player.story.log


def test_a_click_ends_a_line_that_is_said_over_a_screen_and_presses_nothing(game):
    player = game(SOURCE)
    player.key("n")
    player.press("Clue 1", wait=False)
    player.wait(0.1)
    player.click((400, 60))
    assert (player.busy, player.story.log[1:], player.screen) == (False, ["clue 1"], "notebook")


@pytest.mark.parametrize(("width", "shows"), [(400, True), (780, False)])
def test_no_corner_button_is_drawn_over_a_screen_while_a_line_is_said(game, width, shows):
    source = SOURCE.replace('action="close"),', f'action="close"), width={width},')
    player = game(source.replace('key="n"', 'key="n", anchor="top"'))
    player.key("n")
    player.press("Clue 1", wait=False)
    player.wait(0.1)
    assert (OpenScreen("pause") in [each.action for each in player.app.frame.ui.widgets]) == shows


def test_presses_and_open_screens_are_undone_and_saved(game, tmp_path):
    player = game(SOURCE)
    player.key("n")
    player.press("Lamp")
    player.press("Clue 1", wait=False)
    player.save(tmp_path / "save.json")
    player.settle()
    player.key("ctrl+z")
    player.key("ctrl+z")
    assert (player.story.flag, player.story.log, player.screen) == (False, ["arrived"], "notebook")
    player.key("ctrl+z")
    assert player.screen is None
    player.load(tmp_path / "save.json")
    player.settle()
    assert (player.story.flag, player.story.log[1:], player.screen) == (
        True,
        ["clue 1"],
        "notebook",
    )


def test_a_save_whose_screen_has_gone_or_been_renamed_still_loads(game, tmp_path):
    player = game(SOURCE)
    player.key("n")
    player.press("Clue 1", wait=False)
    player.save(path := tmp_path / "save.json")
    renamed = SOURCE.replace('"notebook"', '"diary"')
    for source, screen, log in (
        (renamed.replace("made()", 'made(renamed={"notebook": "diary"})'), "diary", ["clue 1"]),
        (renamed, None, []),
    ):
        later = game(source)
        later.load(path)
        later.settle()
        assert (later.screen, later.story.log[1:]) == (screen, log)


def test_a_drag_on_a_slider_is_one_command(game):
    player = game(SOURCE)
    player.key("n")
    ends = (targeting.on_widget(player.app.frame, PickSlider("count", n)) for n in (1, 9))
    player.drag(*ends)
    assert (player.story.count, player.story.log[1:]) == (18, ["dial 18"])


def test_a_list_scrolls_by_the_wheel_and_by_the_arrow_keys(game):
    def shows(clue):
        action = GiveCommand(Press("notebook", "clue", clue))
        return targeting.on_widget(player.app.frame, action) is not None

    player = game(SOURCE)
    player.key("n")
    player.move((400, 200))
    assert (shows(0), shows(29)) == (True, False)
    player.app.tick([pygame.Event(pygame.MOUSEWHEEL, x=0, y=-100)], 0)
    assert (shows(0), shows(29)) == (False, True)
    for _ in range(70):
        player.key("up")
    assert (shows(0), shows(29)) == (True, False)


def test_a_modeless_screen_takes_presses_during_play_and_steps_aside_for_h(game):
    player = game(SOURCE)
    player.press("Score")
    assert (player.screen, player.story.log[1:]) == (None, ["clue -1"])
    with player.holding("h"):
        player.click((30, 570))
    player.settle()
    assert player.story.shut


def test_a_screen_with_no_close_button_gets_one_unless_it_cannot_be_closed(game):
    player = game(screen_of('Text("Read me")'))
    player.show("page")
    player.hide("page")
    assert player.screen is None
    player = game(screen_of('Text("Read me")', 'key="n", closable=False'))
    player.show("page")
    with pytest.raises(Stuck, match="nothing on show closes"):
        player.hide("page")
    player.key("escape")
    assert player.screen == "pause"


def test_a_key_and_its_button_work_only_while_when_holds(game):
    player = game(screen_of('Text("Map")', 'key="n", when="flag"'))
    player.key("n")
    with pytest.raises(Stuck, match="nothing on show opens"):
        player.show("page")
    player.story.flag = True
    player.key("n")
    assert player.screen == "page"


def test_modeless_screens_keep_off_the_inventory_the_corner_and_each_other(game):
    player = game("""
        items = [Item("gun", "red_20x20.png")]
        room = Scene("room", Prop("gun", "red_20x20.png", (400, 300), item="gun"))
        adventure = made()
        for n, anchor in enumerate(["top_left", "top_left", "top_right"]):
            @adventure.screen(f"s{n}", modal=False, shown=True, anchor=anchor)
            def score(s, n=n):
                return widgets.Button("Pay {n}", action="pause" if n else "settings", n=n)
    """)
    player.use("gun")
    ui = player.app.frame.ui
    assert all(ui.widget_at(each.rect.center) is each for each in ui.widgets if each.text)
    player.press("Pay 0")
    assert player.screen == "settings"


def test_a_button_whose_script_is_another_scenes_is_disabled(game):
    player = game(SOURCE.replace('@adventure.on("press", "clue")', '@yard.on("press", "clue")'))
    with pytest.raises(Stuck, match="no button on show named 'Score'"):
        player.press("Score")


def test_text_wraps_and_aligns(game):
    def ink(text, align):
        column = f'Column(Text({text!r}, colour="red", align={align!r}), width=400)'
        player = game(screen_of(column))
        player.key("n")
        rects = pygame.mask.from_threshold(player.screenshot(), "red", (9, 9, 9, 255))
        first, *rest = rects.get_bounding_rects()
        return first.unionall(rest)

    left, centre, right = (ink("Word", each) for each in ("left", "centre", "right"))
    assert (left.left, centre.centerx, right.right) == pytest.approx((200, 400, 600), abs=4)
    long = ink("Word " * 40, "left")
    assert long.w <= 400 and long.h > 4 * left.h


def test_a_widget_on_a_picture_is_at_its_place_in_that_picture(game):
    button = 'Button("Docks", "go", picture="red_20x20.png", at=(50, 150))'
    player = game(screen_of(f'Picture("blue_400x200.png", {button})'), window=(1600, 1200))
    player.key("n")
    shot = player.screenshot()
    board = extent(shot, "blue")
    assert (board.size, extent(shot, "red").center) == ((800, 400), (board.x + 100, board.y + 300))
    player.press("Docks")
    assert player.story.log == ["None"]


def test_a_hud_replaces_the_corner_buttons_and_frees_their_place(game):
    source = screen_of('Button("Options", action="pause")', "").replace(
        '"page", ', '"hud", anchor="left"'
    )
    player = game(
        source.replace('Scene("room")', 'Scene("room", Hotspot("star", (755, 15, 30, 30)))')
    )
    player.look("star")
    player.press("Options")
    assert (player.screen, len(player.lines)) == ("pause", 1)


def test_a_theme_hides_stock_buttons(game):
    player = game('room = Scene("room")\nadventure = made(theme=Theme(hide=["main_menu", "save"]))')
    player.press("pause")
    texts = {each.text for each in player.app.frame.ui.widgets}
    assert "Load" in texts and not texts & {"Save", "All adventures"}
    player.press("close")
    assert [each.action for each in player.app.frame.ui.widgets if each.action] == [
        OpenScreen("pause")
    ]


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ('Column([Text("a")])', r"put \* before a list"),
        ('Button("Go")', "does nothing"),
        ('Button("Go", action="exit")', "no action 'exit'"),
        ('Button("Go", "go", value=[1])', "value must be text, a number or a bool"),
        ("Text(s.clues)", "no story field 'clues'"),
        ('Button("Go", "go", enable=False)', "no keyword 'enable'"),
        ("Text(3)", "text must be text"),
        ('Picture("red_9x9.png", Text("a"))', "needs at="),
        ('Slider("Dial", "count", 0, 1000)', "1 to 100 steps"),
        ('Column(*[Text("a")] * 6000)', "5,000 widgets"),
    ],
)
def test_a_mistake_in_a_screen_names_its_line_and_leaves_the_screen_shut(game, expression, cause):
    player = game(screen_of(expression))
    with pytest.raises(Fault, match=cause) as raised:
        player.key("n")
    assert line_of(raised.value) == f"return {expression}"
    assert player.screen is None


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ('"words"', "must return one widget"),
        ('Toggle("Lamp", "count")', "needs a bool field"),
        ('Slider("Dial", "count", 0, 1, 0.1)', "needs a float field"),
        ('Button("Map", show="mop")', "no screen 'mop'"),
        ('Picture("missing.png")', "missing.png"),
        ('Setting("volume")', "no setting 'volume'"),
    ],
)
def test_a_name_that_a_screen_gets_wrong_is_a_fault_at_that_screen(game, expression, cause):
    with pytest.raises(Fault, match=cause) as raised:
        game(screen_of(expression)).key("n")
    assert line_of(raised.value).startswith("@adventure.screen")


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ('key="w"', "none of w, a, s, d"),
        ("shown=True", "goes with modal=False"),
        ('scene="room"', "main_menu"),
    ],
)
def test_a_screen_that_is_declared_wrongly_is_refused(refused, keywords, cause):
    assert cause in refused(screen_of("None", keywords)).cause


LEAVES = st.one_of(
    st.builds("Text({!r}, size={})".format, st.text("ab ", max_size=200), st.integers(8, 60)),
    st.builds("Button({!r}, 'go', value=next(ids))".format, st.text("ab ", max_size=40)),
    st.sampled_from(["Space()", "Space(40)", "Picture('red_300x700.png')", "Text('a', width=900)"]),
)
TREES = st.recursive(
    LEAVES,
    lambda inner: st.builds(
        lambda kind, children, more: f"{kind[0]}({', '.join([*children, *kind[1:], *more])})",
        st.sampled_from([("Column",), ("Row",), ("ScrollList",), ("Grid", "columns=3")]),
        st.lists(inner, min_size=1, max_size=6),
        st.sets(st.sampled_from(["panel=True", "align='right'", "height=150", "width=300"])),
    ),
    max_leaves=14,
)


@settings(max_examples=60, deadline=None)
@given(TREES, st.sampled_from([(800, 600), (1280, 720), (400, 300)]))
def test_every_button_of_any_tree_can_be_clicked(tmp_path_factory, tree, window):
    source = screen_of(tree).replace("    return", "    ids = iter(range(99))\n    return")
    source = source.replace("'red_300x700.png'", '"red_300x700.png"')
    player = start(Player, tmp_path_factory.mktemp("tree"), source, window=window)
    player.key("n")
    count = tree.count("Button(")
    for value in range(count):
        player.press("go", value=value)
    player.screenshot()
    assert player.story.log == [str(each) for each in range(count)]
    player.close()
