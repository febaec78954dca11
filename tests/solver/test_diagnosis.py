"""A dead end comes with what the fatal step changed, and which needed step that rules out."""

import re
from pathlib import Path

import pytest

TOWER = """
items = [Item("matches", "red_9x9.png")]
room = Scene(
    "room",
    Hotspot("lever", (0, 99, 99, 99)),
    Hotspot("lens", (200, 99, 99, 99)),
    Exit("stairs", (700, 99, 99, 99), to="loft"{stairs}),
    Exit("chute", (400, 99, 50, 50), to="cellar", when="flag"),
    {more}
    spawn=(99, 450),
)
box = Prop("matches", "red_40x40.png", at=(400, 450), item="matches")
loft = Scene("loft", box, Exit("down", (0, 99, 99, 99), to="room", arrive=(99, 450)))
cellar = Scene("cellar", Hotspot("lens", (200, 99, 99, 99)))
@room.on("use", "lever")
async def pull(game):
    await game.say("Hm.")
    {lever}
@room.on("use", "lens", using="matches")
@cellar.on("use", "lens", using="matches")
async def light(game): game.win()
"""


def explained(proof):
    """Each place as the start of its line of source."""

    def quoted(found):
        return (
            f"<{Path(found[1]).read_text().splitlines()[int(found[2]) - 1].strip()[:22].strip()}>"
        )

    return [re.sub(r"\((\S+\.py):(\d+)\)", quoted, each) for each in proof.explanation]


MATCHES = 'use("matches") <box = Prop("matches",>'
NEEDS = (
    'use("lens", using="matches") <@room.on("use", "lens"> needs what that gives: '
    "the item 'matches'."
)


@pytest.mark.parametrize(
    ("keywords", "beyond"),
    [
        ({"stairs": ', when="not shut"'}, "lies beyond 'stairs' <Exit(\"stairs\", (700, 9>"),
        (
            {"more": 'Obstacle("gate", (600, 0, 20, 600), when="shut"),'},
            "is out of reach: 'stairs' lies beyond 'gate' <Obstacle(\"gate\", (600,>",
        ),
    ],
    ids=["an exit", "an obstacle"],
)
def test_a_way_that_is_shut_for_good_is_named(proved, keywords, beyond):
    parts = {"stairs": "", "more": "", "lever": "game.story.shut = True"} | keywords
    change, ruled_out, needs = explained(proved(TOWER.format(**parts)))
    assert change == 'use("lever") sets shut to True <game.story.shut = True>.'
    assert ruled_out.startswith(f"After this, {MATCHES} {beyond}, which is shut for good")
    assert needs == NEEDS


def test_a_one_way_exit_is_named_with_what_was_left_behind(proved):
    proof = proved(TOWER.format(stairs="", more="", lever="game.story.flag = True"))
    assert explained(proof) == [
        'use("chute") leads to the scene \'cellar\' <Exit("chute", (400, 99>.',
        f"After this, there is no way back to 'room', so {MATCHES} is out of reach.",
        NEEDS,
    ]


def test_an_item_that_is_used_up_is_named_with_the_step_that_needs_it(proved):
    proof = proved(TOWER.format(stairs="", more="", lever='game.take("matches")'))
    assert explained(proof) == [
        'use("lever") takes \'matches\' away <game.take("matches")>.',
        'After this, use("lens", using="matches") <@room.on("use", "lens"> can never succeed: '
        "it needs the item 'matches'.",
    ]
    assert proof.explanation[0] in str(proof)
