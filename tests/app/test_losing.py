"""`game.lose`, its card, and where *Try again* goes back to."""

import json

import pygame
import pytest
from pygame.event import Event

from tests.projects import state_of, write_project
from widescene import Fault
from widescene.i18n import extract_text
from widescene.saves.retry_points import MAX_POINTS
from widescene.testing import KeyboardPlayer, Player, Stuck

SOURCE = """
chat, = dialogues = [Dialogue("chat")]
names = "coin", "wire", "match", "candle", "snuffer", "die", "owl", "exit"
room = Scene("room", *(Hotspot(name, (200 + 60 * n, 380, 40, 40)) for n, name in enumerate(names)),
             Trigger("pit", (0, 0, 100, 600)), Trigger("mat", (150, 0, 20, 600)), spawn=(400, 480))
adventure = made(undo=True)
@room.on("use", "coin")
@room.on("enter", "mat")
async def coin(game):
    game.story.count += 1
@room.on("use", "wire")
@room.on("enter", "pit")
@chat.option("Boo.")
@adventure.on("timer", "fuse")
async def die(game):
    game.story.flag = True
    game.lose("Dead, with {n} coins.", n=game.story.count)
    await game.say("Ouch.")
@room.on("use", "match")
async def match(game):
    game.start_timer("fuse", 20)
@room.on("use", "candle")
async def candle(game):
    game.start_timer("candle", 10)
@adventure.on("timer", "candle")
async def burn_down(game):
    game.start_timer("fuse", 20)
@room.on("use", "snuffer")
async def snuff(game):
    game.stop_timer("fuse")
@room.on("use", "die")
async def roll(game):
    if game.choice([True, False]):
        game.lose("Unlucky.")
@room.on("talk", "owl")
async def talk(game):
    game.open("chat")
@room.on("use", "exit")
async def leave(game):
    game.lose("No.")
    game.win("outside")
"""


def use(player, *names):
    for name in names:
        player.use(name)
    return player


def retried(player):
    assert player.lost
    player.press("Try again")
    assert (player.lost, player.screen, player.story.flag) == (False, None, False)
    return player


def timers(player):
    return sorted(state_of(player)["timers"])


def until_it_speaks(player):
    while not player.session.stage.script_lines:
        player.wait(0.1)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "save.json"


@pytest.mark.parametrize("undo", [True, False])
@pytest.mark.parametrize("kind", [Player, KeyboardPlayer])
def test_try_again_goes_back_to_before_the_walk_to_the_fatal_thing(tmp_path, kind, undo):
    player = kind(write_project(tmp_path, SOURCE.replace("undo=True", f"undo={undo}")), "test")
    before = state_of(use(player, "coin"))
    player.use("wire", wait=False)
    until_it_speaks(player)
    assert (player.lost, player.screen) == (False, None)
    player.settle()
    assert (player.screen, player.won) == ("lost", False)
    assert state_of(retried(player)) == before


def test_a_gamepad_tries_again(game):
    player = use(game(SOURCE), "wire")
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        player.app.tick([Event(kind, button=pygame.CONTROLLER_BUTTON_A, instance_id=0)], 0)
    assert not player.lost


def test_the_card_shows_the_translated_text_with_its_fills(game, monkeypatch):
    po = 'msgid "Dead, with {n} coins."\nmsgstr "Morto, con {n} monete."\n'
    po += '\nmsgid "Try again"\nmsgstr "Riprova"\n'
    player, shown = game(SOURCE, {"assets/test/locale/it.po": po}), []
    player.settings.language = "it"
    use(player, "coin", "wire")
    ui = type(player.app.frame.ui)
    text = ui.text
    monkeypatch.setattr(
        ui, "text", lambda *given, **more: shown.append(given[1]) or text(*given, **more)
    )
    player.press("Riprova")
    assert ("Morto, con 1 monete." in shown, player.lost) == (True, False)


def test_the_texts_of_losses_and_of_choices_are_collected_for_translation(game):
    player = game(SOURCE + "    await game.say(game.choice(['Heads.', 'Tails.']))")
    found = extract_text(player.session.adventure, player.app.project.folder)
    assert {"Dead, with {n} coins.", "Heads.", "Tails."} <= {each.text for each in found.lines}
    assert found.missed == []


def test_the_card_leads_to_the_load_page_and_the_hub_and_is_still_there_afterwards(game):
    player = use(game(SOURCE), "coin", "wire")
    player.key("escape")
    seen = [player.screen]
    for button in ("Load", "Back", "All adventures", "Continue"):
        player.press(button)
        seen.append(player.screen)
    assert seen == ["lost", "load", "lost", "main_menu", "lost"]
    assert retried(player).story.count == 1


def test_nothing_goes_on_while_the_game_is_lost(game):
    life = "@room.ambient\nasync def life(game):\n    while True: await game.say('Hm.')"
    player = use(game(SOURCE + life), "match")
    player.talk("owl")
    player.choose("Boo.")
    before, lines = state_of(player), player.lines
    player.key("left", seconds=1)
    player.click((700, 550))
    player.wait(30, fps=5)
    assert (state_of(player), player.lines, player.options) == (before, lines, [])
    with pytest.raises(Stuck, match="the game is lost"):
        player.use("coin")


def test_the_later_of_a_win_and_a_loss_counts(game):
    player = use(game(SOURCE), "exit")
    assert (player.won, player.ending, player.lost, player.screen) == (
        True,
        "outside",
        False,
        "ending",
    )
    player = use(game(SOURCE + '    game.lose("After all.")'), "exit")
    assert (player.won, player.ending, player.lost) == (False, None, True)


def test_after_a_fatal_option_the_dialogue_is_open_again(game):
    player = game(SOURCE)
    player.talk("owl")
    player.choose("Boo.")
    assert retried(player).options == ["Boo."]


def test_after_a_fatal_trigger_the_player_stands_where_that_walk_began(game):
    player = game(SOURCE)
    player.walk_to((20, 480))
    on_the_mat = player.position()
    player.walk_to((20, 480))
    retried(player).wait(2)
    assert (player.position(), player.story.count, player.lost) == (on_the_mat, 1, False)


def test_a_walk_by_keys_is_not_taken_back_past_a_trigger_that_it_has_fired(game):
    player = game(SOURCE)
    player.key("left", seconds=4)
    player.settle()
    assert (retried(player).story.count, player.position()[0]) == (1, pytest.approx(170, abs=12))


def test_a_walk_that_a_timer_interrupts_is_taken_back_whole(game):
    player = use(game(SOURCE), "candle")
    player.wait(9.8)
    at = player.position()
    player.use("wire")
    assert timers(player) == ["fuse"]
    assert (retried(player).position(), timers(player)) == (at, ["candle"])


def test_a_loss_by_chance_is_drawn_afresh(game):
    player, losses = game(SOURCE, seed=1), []
    for _ in range(12):
        losses.append(use(player, "die").lost)
        if player.lost:
            retried(player)
    assert False in losses[losses.index(True) :]


@pytest.mark.parametrize(
    ("steps", "coins"),
    [
        ("coin match coin", 1),
        ("coin match coin match coin", 1),  # a restart keeps the oldest point
        ("coin match snuffer coin match coin", 2),
        ("coin candle coin", 1),  # the candle's script starts the fuse
        ("coin candle coin match", 1),  # and here it restarts it
    ],
)
def test_a_fatal_timer_goes_back_to_before_the_command_that_led_to_it(game, steps, coins):
    player = use(game(SOURCE), *steps.split())
    player.wait(40, fps=5)
    assert (retried(player).story.count, timers(player)) == (coins, [])


def test_a_fatal_command_while_a_timer_runs_is_taken_back_alone(game):
    player = retried(use(game(SOURCE), "coin", "match", "coin", "wire"))
    assert (player.story.count, timers(player)) == (2, ["fuse"])
    player.wait_for("fuse")
    assert (retried(player).story.count, timers(player)) == (1, [])


@pytest.mark.parametrize("opening", ["game.start_timer('fuse', 5)", "game.lose('At once.')"])
def test_a_loss_that_the_opening_script_leads_to_starts_a_new_game(game, path, opening):
    arrive = "@room.arrive\nasync def arrive(game):\n    game.story.log.append('opened')\n"
    player = game(f"{SOURCE}{arrive}    if game.choice([False, True]): {opening}")
    player.force_draws(1, 0)
    player.restart()
    player.wait(9, fps=5)
    player.save(path)
    player.load(path)
    assert (retried(player).story.log, timers(player)) == (["opened"], [])


def test_undo_keeps_a_timers_point_and_goes_on_from_before_a_retry(game):
    player = use(game(SOURCE), "coin", "coin", "match", "coin", "snuffer")
    player.key("ctrl+z")
    player.wait_for("fuse")
    assert retried(player).story.count == 2
    player.key("ctrl+z")
    assert player.story.count == 1


def test_undo_works_at_the_card(game):
    player = use(game(SOURCE), "coin", "wire")
    player.key("ctrl+z")
    assert (player.screen, player.story.count, player.story.flag) == (None, 1, False)


@pytest.mark.parametrize("moment", ["on the way", "in the script", "at the card"])
@pytest.mark.parametrize("cause", ["wire", "fuse"])
def test_quitting_at_any_moment_of_a_loss_leaves_a_game_to_try_again(launch, moment, cause):
    player = use(launch(SOURCE), "coin", "coin")
    before = state_of(player)
    if cause == "wire":
        player.use("wire", wait=False)
    else:
        use(player, "match", "coin")
    player.wait(0.1)
    if moment != "on the way":
        until_it_speaks(player)
    if moment == "at the card":
        player.settle()
    player.quit()
    launch(SOURCE, resume=True).quit()
    later = launch(SOURCE, resume=True)
    later.wait(30, fps=5)
    assert state_of(retried(later)) == before
    later.quit()
    assert state_of(launch(SOURCE, resume=True)) == before


def test_retry_points_follow_renames_and_migrations(game, path):
    use(game(SOURCE), "coin", "match", "coin").save(path)
    renamed = {"room": "hall", "fuse": "cord"}
    source = SOURCE.replace('"room"', '"hall"').replace('"fuse"', '"cord"')
    source = source.replace("undo=True", f"renamed={renamed}")
    player = game(source + "@adventure.migration\ndef more(story): story['count'] *= 10")
    player.load(path)
    player.wait_for("cord")
    assert (retried(player).scene, player.story.count, timers(player)) == ("hall", 10, [])


def spoiled(path, change):
    save = json.loads(path.read_text())
    change(save)
    path.write_text(json.dumps(save))
    return path


def as_format_2(save):
    save["format_version"] = 2
    del save["retry"], save["state"]["seed"], save["state"]["lost"], save["state"]["ending"]


def remove_points_scenes(save):
    for point in save["retry"]["points"].values():
        point["state"]["scene"] = "attic"


@pytest.mark.parametrize("change", [as_format_2, remove_points_scenes])
def test_a_timer_with_no_point_goes_back_to_the_save_with_time_to_spare(game, path, change):
    player = use(game(SOURCE), "match", "coin")
    player.wait(state_of(player)["timers"]["fuse"] - 0.1, fps=5)
    player.save(path)
    player.load(spoiled(path, change))
    for _ in range(2):
        player.wait(70, fps=2)
        assert (retried(player).story.count, state_of(player)["timers"]) == (1, {"fuse": 60})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (remove_points_scenes, "scene, 'attic', is no longer"),
        (lambda save: save["retry"].update(points={}), "is lost, and has no retry point"),
        (lambda save: save["state"].update(won=True), "both won and lost"),
        (lambda save: save["state"]["lost"].update(text="\0"), "text"),
    ],
)
def test_a_lost_save_that_could_not_go_on_is_refused(game, path, change, cause):
    use(game(SOURCE), "wire").save(path)
    with pytest.raises(Fault, match=cause):
        game(SOURCE).load(spoiled(path, change))


def test_timers_that_overlap_in_turn_keep_few_points_and_trap_no_one(game, path):
    player = game("""
        room = Scene("room", Hotspot("lever", (380, 380, 40, 40)))
        adventure = made()
        @room.on("use", "lever")
        async def lever(game):
            game.story.count += 1
            game.stop_timer(str(game.story.count - 1))
            game.start_timer(str(game.story.count), 3)
        @adventure.on("timer", ANY)
        async def ring(game):
            game.lose("Too slow.")
    """)
    use(player, *["lever"] * 2 * MAX_POINTS).save(path)
    assert len(json.loads(path.read_text())["retry"]["points"]) == 8
    player.load(path)
    counts = []
    while timers(player):
        player.wait(4, fps=2)
        counts.append(retried(player).story.count)
    assert counts == [63, 62, 61, 60, 59, 58, 57, 0]


def test_an_idle_save_with_no_timer_holds_no_retry_point(game, path):
    use(game(SOURCE), "coin").save(path)
    assert json.loads(path.read_text())["retry"] == {"command": None, "timers": {}, "points": {}}


@pytest.mark.parametrize("kind", [Player, KeyboardPlayer])
def test_any_button_is_pressed_by_its_words_or_its_name(tmp_path, kind):
    player, seen = kind(write_project(tmp_path, SOURCE), "test"), []
    for button in ("Menu", "settings", "close", "Save", "slot-1", "main_menu", "continue"):
        player.press(button)
        seen.append(player.screen)
    assert seen == ["pause", "settings", "pause", "save", None, "main_menu", None]
    with pytest.raises(Stuck, match="button on show named 'Try again'"):
        player.press("Try again")
