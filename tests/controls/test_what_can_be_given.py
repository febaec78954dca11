"""`world.controls` is exactly true of each scheme, on each device."""

from random import Random

import pytest

from tests.controls.shop import OWN_SCHEMES, PLAYERS, STOCK_SCHEMES, commands_of, open_shop
from tools.soak.monkey import Monkey
from widescene.testing import Stuck
from widescene.world import controls
from widescene.world.commands import Interact, ItemInteract

SCHEMES = [*STOCK_SCHEMES, *OWN_SCHEMES]
THINGS = ["guard", "door", "apple", "crate", "stool", "gate"]


def listed(queries):
    """Every command that the four functions allow."""
    things = [each for each in map(queries.find_existing, THINGS) if each]
    items, found = queries.player.inventory, []
    for thing in things:
        found += [Interact(verb, thing.name) for verb in controls.verbs_on_thing(queries, thing)]
        for verb in controls.joining_verbs(queries):
            found += [Interact(verb, thing.name, item) for item in items]
        for verb in controls.dragging_verbs(queries):
            props = [each for each in ("crate", "stool") if each != thing.name]
            found += [Interact(verb, thing.name, prop) for prop in props]
    for item in items:
        found += [ItemInteract(verb, item) for verb in controls.verbs_on_item(queries, item)]
        for verb in controls.joining_verbs(queries):
            found += [ItemInteract(verb, item, other) for other in items if other != item]
    return found


@pytest.mark.parametrize("device", PLAYERS)
@pytest.mark.parametrize("scheme", SCHEMES)
def test_every_listed_command_can_be_given(tmp_path, scheme, device):
    player = open_shop(tmp_path, scheme, device, window=(400, 300))
    given, commands = commands_of(player), listed(player.session.queries)
    if scheme in STOCK_SCHEMES[1:]:  # these verbs work just as "open" does
        commands = [each for each in commands if each.verb not in ("close", "push", "pull")]
    for command in commands:
        is_item = isinstance(command, ItemInteract)
        name = command.item if is_item else command.name
        player.do(command.verb, name, command.using, carried=is_item)
        assert given == [command]
        given.clear()
        if player.scene != "shop" or "apple" in player.inventory:
            player.session.undo()
    assert len(commands) > 20


@pytest.mark.parametrize("scheme", SCHEMES)
def test_random_input_gives_no_command_that_is_not_listed(tmp_path, scheme):
    player = open_shop(tmp_path, scheme, window=(400, 300))
    monkey, app, given = Monkey(Random(1)), player.app, []
    session, submit = player.session, player.session.submit

    def checked(command):
        if isinstance(command, Interact | ItemInteract):
            assert command in listed(session.queries)
            given.append(command)
        submit(command)

    session.submit = checked
    app.screens.dispatch = lambda action: None  # no menu opens, so all the input is for the game
    for _ in range(600):
        app.tick(monkey.gesture(app), 0.25)
        session.stage.skip()
        if player.scene != "shop":
            session.undo()
    assert len(set(given)) > 8


@pytest.mark.parametrize(
    ("scheme", "arguments", "cause"),
    [
        ('"two_buttons"', ("open", "door"), "'two_buttons' cannot give 'open' on 'door', only"),
        ('"two_buttons"', ("use", "guard"), "cannot give 'use' on 'guard', only 'talk', 'look'"),
        ('"two_buttons"', ("give", "guard", "coin"), "with 'coin', only 'use'"),
        ('"verb_bar"', ("open", "door", "coin"), "with 'coin', only 'give', 'use'"),
        ('"verb_bar"', ("use", "coin"), "the item 'coin' has no script to use it by itself"),
        ('"verb_coin"', ("use", "coin", "coin"), "cannot be joined to itself"),
        ('"verb_coin"', ("give", "guard", "crate"), "with 'crate', only 'use'"),
        ('"verb_cycle"', ("opne", "door"), "open"),
        ("Strip()", ("use", "door"), "Strip cannot give 'use' on 'door'"),
        ("OneClick()", ("look", "guard"), "on 'guard', only 'talk'"),
    ],
)
def test_a_verb_that_cannot_be_given_is_stuck_with_the_cause(tmp_path, scheme, arguments, cause):
    player = open_shop(tmp_path, scheme)
    with pytest.raises(Stuck, match=cause):
        player.do(*arguments)
