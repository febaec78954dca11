"""Ways to play for the tests of hints."""

from random import Random

from widescene.stage import STEP
from widescene.world import controls, screens, verbs
from widescene.world.commands import (
    ChooseOption,
    EnterTrigger,
    Interact,
    ItemInteract,
    TimerExpired,
)


def commands_on_offer(queries):
    """Those that have a script of their own, or lead somewhere, or pick something up."""
    found = [command for command, _ in screens.offered(queries)]
    if queries.state.dialogues:
        return found + [ChooseOption(each.key) for each in queries.options()]
    names, carried = queries.existing_names(), queries.player.inventory
    for thing in map(queries.find_existing, names):
        if verbs.is_clickable(queries, thing):
            own = controls.verbs_on_thing(queries, thing)
            found += [Interact(verb, thing.name) for verb in own if verb != "look"]
    for key in (*queries.scene.scripts, *queries.adventure.scripts):
        if key.name in names and key.using in carried:
            found += [Interact(*key)] * 6
    for key in queries.adventure.item_scripts:
        if key.name in carried and key.using in (None, *carried):
            found.append(ItemInteract(*key))
    return found


def play_at_random(player, seed, count):
    random, session = Random(seed), player.session
    player.settle()
    for _ in range(count):
        if session.queries.state.is_over or not (commands := commands_on_offer(session.queries)):
            break
        give_quickly(player, random.choice(commands))


def give_quickly(player, command, left=None):
    """With no clicks and no frames, and with all skipped but the walks against a timer."""
    session = player.session
    if isinstance(command, TimerExpired):
        session.advance(session.queries.state.timers.get(command.timer, 0) - (left or -STEP))
    elif isinstance(command, EnterTrigger):
        player.enter(command.trigger)
    else:
        session.submit(command)
    while session.stage.busy:
        if session.stage.scripted or not session.queries.state.timers:
            session.stage._queue.skip_action()
        else:
            session.advance(STEP)
    session.advance(0)


def follow_quickly_to_win(player, most=600):
    """Like `follow_to_win`, but by `give_quickly`."""
    session, hints, has_stepped = player.session, player.app.game.hints, False
    heard = []
    for _ in range(most):
        while session.stage.busy:
            session.advance(0.25)
        if session.lost:
            session.try_again()
            continue
        if player.won:
            return heard
        hints.ask()
        while hints.is_working:
            hints.work()
        heard.append(hints.card.text)
        if hints.advice:
            for given in (it for each in hints.advice.played for it in each.given):
                give_quickly(player, given.command, given.left)
            has_stepped = not hints.advice.is_gamble
        else:
            assert hints.earlier and not has_stepped, f"{hints.card}\n{player.report()}"
            session.go_back(hints.earlier)
        assert not (has_stepped and session.queries.state.lost), player.report()
    raise AssertionError(f"the hints go on for ever\n{player.report()}")


def follow_to_win(player, most=600):
    """Returns the first hint for each step. No hint may lead to a loss or to a dead end."""
    heard, has_stepped = [], False
    if player.lost:
        player.press("Try again")
    while not player.won:
        assert len(heard) < most, player.report()
        heard.append(player.hint())
        is_step = player.app.game.hints.advice is not None
        assert is_step or not has_stepped, f"{heard[-2:]}\n{player.report()}"
        player.follow_hint()
        has_stepped |= is_step
        assert not player.lost, player.report()
    return heard
