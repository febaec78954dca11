"""The proof tries just the verbs that the adventure's controls can give."""

import pytest

from tests.solver.test_screens import script, solved

INN = """
coin, purse = items = [Item("coin", "yellow_20x20.png"), Item("purse", "red_20x20.png")]
room = Scene(
    "room",
    Hotspot("guard", (100, 300, 40, 40)),
    Prop("coin", "yellow_20x20.png", at=(300, 330), item="coin"),
)
adventure = made(verbs=[*NINE_VERBS, Verb("smell")], controls="{}")
""" + script("room.arrive", 'game.give("purse")')


@pytest.mark.parametrize(
    ("decorator", "last_step"),
    [
        ('room.on("smell", "guard")', 'do("smell", "guard")'),
        ('room.on("give", "guard", using="coin")', 'do("give", "guard", using="coin")'),
        ('purse.on("open")', 'do("open", "purse")'),
        ('purse.on("give", using="coin")', 'do("give", "purse", using="coin")'),
    ],
)
def test_a_verb_counts_only_under_controls_that_have_it(proved, decorator, last_step):
    win = script(decorator, "game.win()")
    assert proved(INN.format("two_buttons") + win).verdict == "unwinnable"
    proof = proved(INN.format("verb_bar") + win)
    assert (proof.verdict, proof.walkthrough[-1]) == ("winnable", last_step)


def test_giving_is_tried_both_ways(proved):
    proof = proved(
        INN.format("verb_bar")
        + script('purse.on("give", using="coin")', "game.win()")
        + script('coin.on("give", using="purse")', 'game.take("purse")')
    )
    assert (proof.verdict, proof.dead_end[-1]) == ("dead-ends", 'do("give", "coin", using="purse")')


def test_the_chart_names_a_verb_by_its_words(tmp_path):
    solver, _ = solved(
        tmp_path,
        INN.format("verb_bar")
        + script('room.on("use", "coin")', "pass")
        + script('room.on("pick_up", "coin")', "pass")
        + script('room.on("give", "guard", using="coin")', "game.win()"),
    )
    assert [each.text for each in solver.puzzles()] == ["pick up coin", "give coin to guard"]


def test_an_authors_own_controls_say_what_is_tried(tmp_path):
    own = """
class Few(Controls):
    verbs = ("look", "push", "pull")
    def verbs_on(self, target):
        return [each for each in target.verbs if each != "pull"]
"""
    source = own + INN.replace('"{}"', "Few()")
    for verb in ("pull", "open", "push"):
        source += script(f'room.on("{verb}", "guard")', f'game.win("{verb}")')
    assert solved(tmp_path, source)[1].endings == {"pull": False, "open": False, "push": True}
