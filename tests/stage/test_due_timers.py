"""A timer that is already due runs before the player's next command."""

from widescene.world.commands import Interact

SOURCE = """
room = Scene("room", Hotspot("lever", (380, 380, 40, 40), stand=(400, 480)),
             Hotspot("bell", (440, 380, 40, 40), stand=(400, 480)), spawn=(400, 480))
yard = Scene("yard", Hotspot("bell", (440, 380, 40, 40)))
adventure = made()
@room.on("use", "lever")
async def lever(game):
    LEVER
@adventure.on("use", "bell")
async def bell(game):
    game.story.log.append("bell")
@adventure.on("timer", "a")
async def a(game):
    game.story.log.append("a")
    FIRST
@adventure.on("timer", "b")
async def b(game):
    game.story.log.append("b")
"""


def pulled(game, lever, first="pass"):
    player = game(SOURCE.replace("LEVER", lever).replace("FIRST", first))
    player.session.submit(Interact("use", "lever"))
    return player


def log_after_bell(player):
    player.session.submit(Interact("use", "bell"))
    player.settle()
    return player.story.log


def test_a_timer_of_no_seconds_runs_before_the_next_command(game):
    player = pulled(game, "game.start_timer('a', 0)", "await game.say('Hm.')")
    assert log_after_bell(player) == ["a", "bell"]


def test_a_timer_that_is_tied_with_one_that_has_fired_runs_before_the_next_command(game):
    player = pulled(game, "game.start_timer('a', 1); game.start_timer('b', 1)")
    while not player.story.log:
        player.wait(1 / 60)
    assert log_after_bell(player) == ["a", "b", "bell"]


def test_a_timer_that_a_due_one_starts_with_no_seconds_runs_first_too(game):
    player = pulled(game, "game.start_timer('a', 0)", "game.start_timer('b', 0)")
    assert log_after_bell(player) == ["a", "b", "bell"]


def test_the_command_is_dropped_if_the_timer_changes_the_scene(game):
    player = pulled(game, "game.start_timer('a', 0)", "await game.go('yard')")
    assert log_after_bell(player) == ["a"]


def test_a_timer_that_is_always_due_does_not_keep_the_player_waiting_for_ever(game):
    player = pulled(game, "game.start_timer('a', 0)", "game.start_timer('a', 0)")
    assert log_after_bell(player)[-1] == "bell"
