"""No game in progress is lost, whatever is launched, loaded, closed or killed."""

import errno
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp

import pygame
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.projects import press, state_of, write_project
from widescene import Fault
from widescene.app.autosave_pruning import TIDY_COUNT
from widescene.testing import Player, Stuck, targeting
from widescene.ui.actions import (
    CloseScreen,
    DeleteSave,
    GoToLauncher,
    LoadGame,
    OpenScreen,
    Quit,
    SaveGame,
    StartNewGame,
    TurnPage,
    Undo,
    WithoutSaving,
)

SOURCE = """
def place(name, to):
    jars = Hotspot("x", (300, 400, 60, 60)), Hotspot("y", (440, 400, 60, 60))
    return Scene(name, *jars, Exit("door", (380, 300, 40, 60), to=to), view=(800, 600))
a, b = place("a", "b"), place("b", "a")
adventure = made(transition="cut")
@adventure.on("use", "x")
async def x(game):
    game.story.log.append("x")
@adventure.on("use", "y")
async def y(game):
    game.story.log.append("y")
"""


def saved(data, pattern="*"):
    """The story of each save, as the string of the jars that were used."""
    saves = (json.loads(path.read_text()) for path in data.glob(f"saves/*/{pattern}.json"))
    return sorted("".join(each["state"]["story"]["log"]) for each in saves)


def story(player):
    return "".join(player.story.log)


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def played(launch):
    """Launch the game, and use some jars."""

    def play(jars="", *, quit=True, **keywords):
        player = launch(SOURCE, window=(400, 300), **keywords)
        for jar in jars:
            player.use(jar)
        if quit:
            player.quit()
        return player

    return play


def offered(player):
    widgets = player.app.frame.ui.widgets
    return [each.action.slot for each in widgets if isinstance(each.action, LoadGame)]


def test_quitting_saves_and_continue_goes_on_in_the_same_autosave(played, data):
    assert not played("xy").running
    assert story(played("x", resume=True)) == "xyx"
    assert saved(data) == ["xyx"]


def test_continue_with_no_save_is_a_new_game_and_with_a_damaged_one_says_why(played, data):
    played("x", resume=True)
    [path] = data.glob("saves/*/auto-*.json")
    path.write_text("{")
    with pytest.raises(Stuck, match="this save is damaged"):
        played(resume=True)


def test_launches_in_which_nothing_happens_leave_continue_as_it_was(played, data):
    played("xy")
    for _ in range(4):
        player = played(quit=False)
        player.walk_to((100, 500))
        player.look("x")
        player.quit()
    assert (saved(data), story(played(resume=True))) == (["xy"], "xy")


def test_a_game_of_nothing_but_walking_is_continued_from_where_it_stopped(played, data):
    for x in (100, 700):
        player = played(quit=False)
        player.walk_to((x, 500))
        player.quit()
    assert (saved(data), played(resume=True).position()) == ([""], (700, 500))


def test_new_games_that_end_alike_share_one_autosave(played, data):
    played("xyx")
    for _ in range(4):
        played("y")
    assert saved(data) == ["xyx", "y"]


def test_a_game_is_kept_though_another_has_passed_it(played, data):
    played("x")
    played("xx")
    assert saved(data) == ["x", "xx"]


def test_with_many_autosaves_only_those_that_were_overtaken_go(played, data):
    played("y")
    for length in range(1, 9):
        played("x" * length)
    assert saved(data) == [*("x" * length for length in range(10 - TIDY_COUNT, 9)), "y"]


def test_equal_facts_are_not_the_same_game_if_one_has_climbed_where_the_other_cannot(launch, data):
    source = """
    room = Scene("room", Hotspot("ladder", (380, 400, 40, 60)), Hotspot("x", (500, 500, 60, 60)),
                 floor=[(0, 450, 800, 150), (0, 100, 800, 50)])
    @room.on("use", "ladder")
    async def climb(game): game.player.place("room", (400, 120))
    """
    for thing in ("ladder", "x"):
        player = launch(source)
        player.use(thing)
        player.quit()
    assert len(saved(data)) == 2


def test_loading_a_slot_again_and_again_loses_neither_this_game_nor_another(played, data):
    played("yyy")
    player = played("x", quit=False)
    press(player, OpenScreen("pause"), OpenScreen("save"), SaveGame("slot-1"))
    for jars in ("xx", "y", "y", "x"):
        for jar in jars:
            player.use(jar)
        press(player, OpenScreen("pause"), OpenScreen("load"), LoadGame("slot-1"))
        assert story(player) == "x"
    assert saved(data, "auto-*") == ["xx", "xxx", "xy", "yyy"]
    player.quit()
    assert story(played(resume=True)) == "x"


def test_an_autosave_can_be_gone_back_to_more_than_once(played):
    player = played("x", quit=False)
    player.use("door")
    [name] = player.session.saving.slots.filled()
    for _ in range(2):
        player.use("y")
        press(player, OpenScreen("pause"), OpenScreen("load"), LoadGame(name))
        assert story(player) == "x"


@pytest.mark.parametrize(("stale", "expected"), [("", ["xyy"]), ("x", ["xx", "xyy"])])
def test_a_second_window_that_is_closed_last_overwrites_nothing(played, data, stale, expected):
    played("x")
    behind = played(stale, quit=False, resume=True)
    behind.walk_to((100, 500))
    played("yy", resume=True)
    behind.quit()
    assert saved(data) == expected


def test_a_new_game_from_the_hub_keeps_the_last(played, data):
    player = played("xy", quit=False)
    press(player, GoToLauncher(), StartNewGame("test"))
    player.use("y")
    player.quit()
    assert saved(data) == ["xy", "y"]


def test_it_autosaves_every_two_minutes_in_one_scene_but_not_while_nothing_changes(played, data):
    player = played("x", quit=False)
    player.wait(100, fps=1)
    assert saved(data) == []
    player.wait(20, fps=1)
    [path] = data.glob("saves/*/auto-*")
    player.wait(300, fps=1)
    assert (saved(data), [*data.glob("saves/*/auto-*")]) == (["x"], [path])


def test_the_load_page_opens_on_the_furthest_game_and_turns_to_the_rest(played):
    played("yyyyy")
    [furthest] = played(quit=False).session.saving.slots.filled()
    for number in range(10):
        played(f"{number:04b}".replace("0", "x").replace("1", "y"))
    player = played(quit=False)
    press(player, OpenScreen("pause"), OpenScreen("load"))
    first = offered(player)
    press(player, TurnPage(1))
    assert (len(first), first[-1], len({*first, *offered(player)})) == (9, furthest, 11)


def test_an_autosave_is_deleted_on_a_second_choice(played, data):
    played("x")
    player = played(quit=False)
    press(player, OpenScreen("pause"), OpenScreen("load"))
    [name] = offered(player)
    press(player, DeleteSave(name))
    assert saved(data) == ["x"]
    press(player, DeleteSave(name))
    assert (saved(data), offered(player)) == ([], [])


@pytest.fixture
def full_disk(monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(os, "fsync", fail)


def test_if_the_save_on_quitting_fails_the_player_is_told_and_can_stay(
    played, data, full_disk, monkeypatch
):
    player = played("x", quit=False)
    full_disk()
    # SDL sends both for one click.
    player.app.tick([pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)], 0)
    player.wait(0.1)
    assert (player.running, player.notice) == (True, "cannot save: No space left on device")
    press(player, CloseScreen())
    player.use("y")
    press(player, OpenScreen("pause"), Quit(), Quit())
    assert player.running
    monkeypatch.undo()
    press(player, Quit())
    assert (player.running, saved(data)) == (False, ["xy"])


@pytest.mark.parametrize(
    "insist", [Player.quit, lambda player: press(player, WithoutSaving(Quit()))]
)
def test_a_player_who_has_been_told_can_quit_without_saving(played, full_disk, insist):
    player = played("x", quit=False)
    full_disk()
    player.quit()
    insist(player)
    assert not player.running


@pytest.mark.parametrize(
    "choices",
    [
        (OpenScreen("pause"), OpenScreen("load"), LoadGame("slot-1")),
        (GoToLauncher(), StartNewGame("test")),
    ],
)
def test_a_load_or_a_new_game_asks_before_it_ends_a_game_that_cannot_be_saved(
    played, full_disk, choices
):
    player = played(quit=False)
    press(player, OpenScreen("pause"), OpenScreen("save"), SaveGame("slot-1"))
    player.use("x")
    full_disk()
    press(player, *choices)
    assert story(player) == "x"
    press(player, WithoutSaving(choices[-1]))
    assert story(player) == ""


def test_a_game_left_in_the_hub_is_saved_on_quitting_if_it_could_not_be_before(
    played, data, full_disk, monkeypatch
):
    player = played("x", quit=False)
    full_disk()
    press(player, GoToLauncher())
    monkeypatch.undo()
    player.quit()
    assert saved(data) == ["x"]


def test_a_lost_graphics_device_costs_only_the_thumbnail(played, data, monkeypatch):
    def lost(paint):
        raise pygame.error("GetRenderTargetData(): DEVICELOST")

    player = played("x", quit=False)
    monkeypatch.setattr(player.app.window.renderer.backend, "capture", lost)
    player.quit()
    [path] = data.glob("saves/*/auto-*")
    assert (saved(data), json.loads(path.read_text())["thumbnail"]) == (["x"], "")


@pytest.mark.parametrize(
    "slip", ["0 // game.story.count", "await game.wait(1); 0 // game.story.count"]
)
def test_a_load_whose_script_faults_early_or_late_leaves_the_game_and_its_undo(launch, data, slip):
    source = SOURCE + '@a.on("look", "x")\nasync def look(game):\n    {}\n    await game.say("Hm.")'
    saver = launch(source.format("pass"))
    saver.look("x", wait=False)
    saver.save(data / "walking.json")
    while not saver.lines:
        saver.wait(0.1)
    saver.save(data / "speaking.json")
    player = launch(source.format(slip))
    player.use("x")
    player.use("y")
    before = state_of(player)
    for name in ("walking.json", "speaking.json"):
        with pytest.raises(Fault, match="ZeroDivisionError"):
            player.load(data / name)
    assert state_of(player) == before
    player.key("ctrl+z")
    assert story(player) == "x"


def test_a_click_that_was_kept_during_a_script_is_dropped_by_a_load(launch, data):
    player = launch(SOURCE + '@a.on("look", "x")\nasync def look(game): await game.wait(0.3)')
    player.save(data / "start.json")
    player.look("x", wait=False)
    while not player.session.stage.scripted:
        player.wait(1 / 60)
    player.click(targeting.on_thing(player.app.frame, player.session.queries.find_existing("y")))
    player.load(data / "start.json")
    player.wait(3)
    assert (story(player), player.position()) == ("", (400, 480))


def test_undo_passes_over_looks_while_a_timer_runs_and_writes_no_autosave(launch, data):
    timer = """
@a.arrive
async def begin(game): game.start_timer("egg", 100)
@adventure.on("timer", "egg")
async def ring(game): pass
"""
    player = launch(SOURCE + timer)
    player.use("x")
    player.use("y")
    player.look("y")
    player.look("x")
    player.key("ctrl+z")
    player.wait(1)
    assert (story(player), saved(data)) == ("x", [])
    player.key("escape")
    assert targeting.on_widget(player.app.frame, Undo())


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGTERM"])
def test_ctrl_c_a_closed_terminal_and_a_shutdown_each_autosave(tmp_path, name):
    script = '@a.on("look", "y")\nasync def tell(game): print("played", flush=True)\n'
    clicks = """
import pygame
@a.ambient
async def click(game):
    for pos, button in (((330, 430), 1), ((470, 430), 3)):
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=button))
        while not game.story.log:
            await game.wait(0.1)
"""
    write_project(tmp_path, SOURCE + script + clicks)
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "XDG_DATA_HOME": str(tmp_path)}
    start = "import signal; from widescene.cli import main\n"
    start += "for each in signal.SIGINT, signal.SIGHUP: signal.signal(each, signal.SIG_DFL)\nmain()"
    command = [sys.executable, "-c", start, "play", "test"]
    with subprocess.Popen(command, cwd=tmp_path, env=env, stdout=subprocess.PIPE) as game:
        assert game.stdout.readline() == b"played\n"
        game.send_signal(getattr(signal, name))
        assert game.wait(60) == 0
    assert saved(tmp_path / "widescene") == ["x"]


class Windows(RuleBasedStateMachine):
    """Two windows on one machine. A game's story is the jars that it has used, in order.

    So one game has come by way of another exactly when the other's story is a prefix of its own.
    """

    def __init__(self):
        super().__init__()
        self.folder = write_project(Path(mkdtemp()), SOURCE)
        self.data = self.folder / "data"
        self.windows = {}
        self.promised = set()  # the stories that the player has a right to find again

    def teardown(self):
        for player in self.windows.values():
            player.close()
        shutil.rmtree(self.folder)

    @initialize()
    def open_both(self):
        for window in (0, 1):
            self._launch(window, resume=False)

    def _launch(self, window, resume):
        if window in self.windows:
            self.windows[window].close()
        self.windows[window] = Player(
            self.folder, "test", (320, 240), data=self.data, resume=resume
        )

    window = st.sampled_from([0, 1])

    @rule(window=window, jars=st.text("xy", min_size=1, max_size=3))
    def play(self, window, jars):
        for jar in jars:
            self.windows[window].use(jar)

    @rule(window=window)
    def change_scene(self, window):
        self.windows[window].use("door")
        self.promised.add(story(self.windows[window]))

    @rule(window=window)
    def wait_two_minutes(self, window):
        self.windows[window].wait(121, fps=0.1)
        self.promised.add(story(self.windows[window]))

    @rule(window=window, resume=st.booleans())
    def quit_and_launch(self, window, resume):
        self.windows[window].quit()
        self.promised.add(story(self.windows[window]))
        self._launch(window, resume)

    @rule(window=window, resume=st.booleans())
    def kill_and_launch(self, window, resume):
        self._launch(window, resume)

    @rule(window=window, call=st.sampled_from(["fsync", "replace", "unlink"]))
    def kill_while_saving(self, window, call):
        def die(*_, **__):
            raise Killed

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(os, call, die)
            try:
                self.windows[window].quit()
            except Killed:
                patch.undo()
        self._launch(window, resume=True)

    @rule(window=window)
    def new_game(self, window):
        player = self.windows[window]
        self.promised.add(story(player))
        press(player, GoToLauncher())
        player.wait(0.1)
        press(player, StartNewGame("test"))

    @rule(window=window)
    def save_in_the_slot(self, window):
        player = self.windows[window]
        player.save(player.session.saving.slots.path_to_write("slot-1"))

    @precondition(lambda self: saved(self.data))
    @rule(window=window, index=st.integers(0, 8))
    def load(self, window, index):
        player = self.windows[window]
        if player.session.needs_autosave:
            self.promised.add(story(player))
        press(player, OpenScreen("pause"), OpenScreen("load"))
        names = offered(player)
        press(player, LoadGame(names[index % len(names)]))

    @invariant()
    def no_progress_is_lost(self):
        on_disk = ["", *saved(self.data)]
        for each in self.promised:
            assert any(kept.startswith(each) for kept in on_disk), (each, on_disk)


class Killed(BaseException):
    pass


TestWindows = Windows.TestCase
TestWindows.settings = settings(
    max_examples=max(12, settings().max_examples // 12), stateful_step_count=25
)
