import pytest

from tests.projects import frames, rgb, state_of

SOURCE = """
door = Exit("door", (380, 300, 40, 40), "yard", transition={exit!r})
room = Scene("room", door, background="red")
yard = Scene("yard", background="blue")
adventure = made(transition={usual!r})
"""
RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)
LEFT, RIGHT, BY_THE_HERO = (30, 300), (770, 300), (430, 330)


def watched(game, how, *, reduced=False):
    """For each frame of a change of scene, its colours at three points."""
    player = game(SOURCE.format(exit=None, usual=how))
    player.settings.reduced_motion = reduced
    player.use("door", wait=False)
    while not player.session.stage.scripted:
        player.wait(1 / 60)
    pictures = (player.screenshot() for _ in frames(player))
    return [tuple(rgb(each, at) for at in (LEFT, BY_THE_HERO, RIGHT)) for each in pictures]


def test_a_dissolve_blends_one_scene_into_the_next_with_no_black_between(game):
    colours = [each[0] for each in watched(game, "dissolve")]
    assert colours == sorted(colours, reverse=True) and len(set(colours)) > 20
    assert all(red + blue > 245 for red, _, blue in colours) and colours[-1] == BLUE


def test_an_iris_closes_on_the_player_and_opens_again(game):
    seen = watched(game, "iris")
    assert seen.index((BLACK, RED, BLACK)) < seen.index((BLACK,) * 3) < seen.index((BLUE,) * 3)
    assert {colour for each in seen for colour in each} == {RED, BLACK, BLUE}


def test_a_wipe_goes_from_left_to_right_both_ways(game):
    seen = watched(game, "wipe")
    assert seen.index((BLACK, RED, RED)) < seen.index((BLUE, BLACK, BLACK))


@pytest.mark.parametrize("how", ["iris", "wipe"])
def test_with_reduced_motion_it_is_a_fade(game, how):
    assert all(len(set(each)) == 1 for each in watched(game, how, reduced=True))


@pytest.mark.parametrize("how", ["dissolve", "iris", "wipe"])
def test_an_exit_has_its_own_and_a_skip_leaves_the_same_state_and_a_clear_picture(game, how):
    plain, skipped = (game(SOURCE.format(exit=each, usual="cut")) for each in (None, how))
    plain.use("door")
    skipped.use("door", wait=False)
    while not skipped.session.stage.scripted:
        skipped.wait(1 / 60)
    assert skipped.session.stage.fade.style == how
    skipped.key("escape")
    assert state_of(skipped) == state_of(plain) and rgb(skipped.screenshot(), LEFT) == BLUE


def test_a_scripts_own_fade_is_not_drawn_as_the_last_transition(game):
    source = SOURCE.format(exit="iris", usual="cut")
    player = game(
        source + "@yard.arrive\nasync def dim(game): await game.fade(0.5, 0), await game.wait(9)"
    )
    player.use("door", wait=False)
    player.wait(4)
    assert {rgb(player.screenshot(), at)[2] // 4 for at in (LEFT, BY_THE_HERO)} == {31}


def test_an_unknown_transition_is_refused(refused):
    assert "did you mean 'iris'" in refused(SOURCE.format(exit="irish", usual="cut")).cause


GREETING = "@yard.arrive\nasync def greet(game): await game.say('One.'), await game.say('Two.')"


@pytest.mark.parametrize("how", ["fade", "dissolve", "iris", "wipe"])
def test_a_line_waits_until_the_new_scene_shows(game, how):
    player = game(SOURCE.format(exit=None, usual=how) + GREETING)
    player.use("door", wait=False)
    stage = player.session.stage
    while not stage.active_lines:
        player.wait(1 / 60)
    assert stage.fade.opacity == 0 and player.lines == ["One."]


def test_a_line_that_is_skipped_while_it_waits_is_still_logged(game):
    plain, skipped = (game(SOURCE.format(exit=None, usual="dissolve") + GREETING) for _ in "ab")
    plain.use("door")
    skipped.use("door", wait=False)
    while skipped.scene != "yard":
        skipped.wait(1 / 60)
    skipped.key("escape")
    assert skipped.lines == ["One.", "Two."] and not skipped.session.stage.active_lines
    assert state_of(skipped) == state_of(plain) and rgb(skipped.screenshot(), LEFT) == BLUE
