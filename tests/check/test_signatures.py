"""`check` holds each call on the game, a handle or the pen against its real signature."""

import pytest

from tests.check.marked import assert_reported_as_marked

ROOM = 'room = Scene("room", Actor("owl", "red_20x60.png", (200, 480)))\n'
HEADS = {
    "script": "@room.arrive\nasync def f(game):",
    "ambient": "@room.ambient\nasync def f(game):",
    "drawing": "@room.draw\ndef f(p):",
}


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        ("script", 'await game.fade("out", color="red")  # fault: did you mean \'colour\''),
        ("script", "await game.camera.pan_to((0, 0), second=1)  # fault: did you mean 'seconds'"),
        ("script", "await game.wait()  # fault: lacks its argument 'seconds'"),
        ("script", "await game.player.walk_to(10, 20)  # fault: write walk_to(point)"),
        ("script", 'await game.camera.zoom_to(2, 1, "linear")  # fault: too many arguments'),
        ("script", 'await game.say(text="Hi.")  # fault: remove `text=`'),
        ("script", "await game.wait(1, seconds=2)  # fault: 'seconds' twice"),
        ("script", "game.win(now=True)  # fault: `win`"),
        ("script", 'await game.wait("2")  # fault: cannot be text'),
        ("script", "await game.player.walk_to(10)  # fault: cannot be the number"),
        ("script", 'await game.go("room", transition="cutt")  # fault: did you mean \'cut\''),
        ("script", "game.scene()  # fault: remove the brackets"),
        ("script", "game.camera.shake(1, 2, 3)  # fault: too many arguments"),
        ("script", "await game.walk_to((0, 0))  # fault: no call on the game named 'walk_to'"),
        ("script", "print(game.plyer)  # fault: did you mean 'player'"),
        ("script", 'await game.actor("owl").wander((0, 0, 9, 9))  # fault: actor or prop named'),
        ("script", "await game.camera.pan((0, 0))  # fault: did you mean 'pan_to'"),
        ("script", 'await game.say("Hi.", seconds=2)  # warning: the text has no {seconds}'),
        ("ambient", "game.win()  # fault: ambient life only shows"),
        ("ambient", 'game.actor("owl").place(None)  # fault: ambient life only shows'),
        ("ambient", "await game.actor(\"owl\").wander()  # fault: lacks its argument 'area'"),
        ("drawing", "p.circle((0, 0), 5, color=\"red\")  # fault: did you mean 'colour'"),
        ("drawing", 'p.text("Hi", (0, 0), color="red")  # warning: did you mean \'colour\''),
        ("drawing", 'p.say("Hi.")  # fault: no call on the pen'),
        ("script", 'await game.fade(*game.story.log, colour="red")'),
        ("script", 'await game.fade(0.5, colour=(1, 2, 3)); await game.wait(**{"seconds": 1})'),
        ("script", 'await game.say("I have {n}.", n=2); game.camera.set_bounds("scene")'),
        ("script", 'pen = game.actor("owl"); await pen.say("Hoo."); game.scene.upper()'),
        ("ambient", 'await game.actor("owl").wander((0, 0, 9, 9))'),
        ("drawing", 'p.text("{n}", p.position("owl"), size=9, n=p.seconds)'),
    ],
)
def test_a_call_must_fit_the_object_that_it_is_made_on(tmp_path, kind, line):
    assert_reported_as_marked(tmp_path, f"{ROOM}{HEADS[kind]}\n    {line}\n")


def test_only_names_that_the_object_has_are_suggested(tmp_path):
    assert_reported_as_marked(
        tmp_path,
        """
        room = Scene("room")
        @room.arrive
        async def start(game):
            await game.movie_clip("intro")  # fault: expected one of 'achieve', 'actor', 'camera'
            game.camera.video()  # fault: expected one of 'follow', 'pan_to', 'rotate_to'
        @room.ambient
        async def life(game):
            game.video()  # fault: expected one of 'actor', 'has', 'player'
        """,
    )


def test_a_helper_may_be_given_either_game_and_an_item_may_be_called_pen(tmp_path):
    assert_reported_as_marked(
        tmp_path,
        """
        pen, = items = [Item("pen", "yellow_9x9.png")]
        pen.remark(look="Blue.")
        room = Scene("room")
        async def roam(game):
            await game.player.wander((0, 0, 9, 9))
        def pocket(game):
            game.give("pen")
        def hide(pen):
            pen.place(None)
        def name_of(game):
            return game.name  # warning: no attribute of the game named 'name'
        """,
    )
