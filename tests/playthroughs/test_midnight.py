"""*Ten Past Midnight*, played to each of its endings."""

import pytest

from tests.projects import ROOT
from widescene.testing import take_steps


def pair(first, second):
    return ['show("notebook")', f"press({first!r})", f"press({second!r})", 'hide("notebook")']


TO_THE_ROOF = [
    'use("begin")',
    'talk("doyle")',
    'choose("What have we got?")',
    'choose("Lend me your torch.")',
    'choose("Stay dry, Doyle.")',
    'talk("oda")',
    'choose("Filthy night.")',
    'choose("Did Voss have any callers?")',
    'choose("Good night, Mrs Oda.")',
    'do("pull", "phone")',
    'do("give", "oda", using="coin")',
    'use("alley")',
    'do("open", "bin")',
    'do("pick_up", "radio")',
    'do("open", "radio")',
    'use("dead_torch", using="batteries")',
    'use("street")',
    'use("shop_door")',
    'do("pick_up", "umbrella")',
    'look("wall_clock")',
    'look("skylight")',
    'look("outline")',
    'do("pick_up", "matchbook")',
    'look("matchbook")',
    'look("newspaper")',
    'do("pull", "cuckoo")',
    *pair("dry_floor", "rain"),
    *pair("clock", "early"),
    *pair("bolt", "skylight"),
    'use("front_door")',
    'use("club_door")',
    'type("Alibi")',
    'look("otto")',
    'talk("otto")',
    'choose("When did you last see him?")',
    """choose("Don't go anywhere.")""",
    'talk("delphine")',
    'choose("You were seen there at eleven.")',
    """choose("That's all for now.")""",
    'use("door")',
    'use("shop_door")',
    'use("workroom_door", using="key")',
    'use("workroom")',
    'do("open", "drawer")',
    'use("tall_clock", using="crank")',
    'do("pick_up", "ledger")',
    'look("ledger")',
    'use("door")',
    'use("front_door")',
    'use("alley")',
    'use("ladder", using="umbrella")',
    'use("roof")',
]
TO_THE_GARTER = [
    'do("open", "fuse_box")',
    'do("pull", "switch")',
    'use("garter", using="umbrella")',
    'use("escape")',
]
FETCH = {
    "drain": ['use("street")', 'use("drain", using="umbrella")'],
    "drainpipe": ['use("drainpipe", using="umbrella")', 'use("street")'],
}
TO_THE_ACCUSATION = [
    'look("garter")',
    *pair("garter", "sleeve"),
    *pair("brandy", "early"),
    'talk("doyle")',
    'choose("I know who did it.")',
]
ENDINGS = {"book": 'do("give", "doyle", using="ledger")', "rain": 'use("drain", using="ledger")'}
WALKTHROUGH = [
    *TO_THE_ROOF,
    "force_draws(0)",
    *TO_THE_GARTER,
    *FETCH["drain"],
    *TO_THE_ACCUSATION,
    'choose("Otto Brandt.")',
    ENDINGS["rain"],
]


def test_by_clicks_with_a_death_and_a_wrong_arrest_and_every_line_voiced(play):
    quill = play("midnight")
    take_steps(quill, [*TO_THE_ROOF, 'use("garter", using="umbrella")'])
    assert quill.lost
    quill.press("Try again")
    quill.force_draws(1)
    take_steps(quill, [*TO_THE_GARTER, *FETCH["drainpipe"], *TO_THE_ACCUSATION])
    quill.choose("Delphine Roux.")
    assert quill.lost
    take_steps(quill, ['press("Try again")', 'choose("Otto Brandt.")', ENDINGS["book"]])
    assert quill.ending == "book"
    assert set(quill.achievements) == {"seven_across", "live_wire", "book"}
    assert len(quill.voices) == len(quill.lines) > 100


def test_by_keys_in_hebrew_to_the_other_ending(play):
    quill = play("midnight", keyboard=True)
    quill.settings.language = "he"
    take_steps(quill, [each.replace("Alibi", "אליבי") for each in WALKTHROUGH])
    assert quill.ending == "rain"
    assert all(any("א" <= each <= "ת" for each in line) for line in quill.lines)


@pytest.mark.parametrize("missing", ["staged", "debts", "lie", "armband"])
def test_otto_is_not_arrested_without_every_part_of_the_proof(play, missing):
    quill = play("midnight", scene="street")
    quill.story.clues = {"garter", "staged", "debts", "lie", "armband"} - {missing}
    take_steps(quill, [*TO_THE_ACCUSATION[-2:], 'choose("Otto Brandt.")'])
    assert not quill.story.is_solved


def test_the_middle_of_the_clubs_door_takes_a_knock(play):
    quill = play("midnight", scene="street")
    quill.walk_to((1176, 174))
    quill.click(quill.view.to_window((1210, 115)), button=3)
    quill.settle()
    assert quill.story.has_knocked


def test_a_pair_asks_no_question_that_the_notebook_has_answered(play):
    quill = play("midnight", scene="street")
    quill.story.clues = {"garter", "roof", "sleeve"}
    take_steps(quill, pair("garter", "roof"))
    assert quill.lines[-1].endswith("what did it hold up?")
    take_steps(quill, [*pair("garter", "sleeve"), *pair("garter", "roof")])
    assert quill.lines[-1].startswith("I've been down that street")


def test_its_files_come_to_under_12_mb():
    files = [each for each in (ROOT / "assets/midnight").rglob("*") if each.is_file()]
    assert sum(each.stat().st_size for each in files) < 12_000_000
