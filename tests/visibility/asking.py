"""Asks the solver's question, the mouse and the keyboard whether a thing named "it" can be used."""

from textwrap import dedent

from tests.projects import write_project
from widescene.testing import KeyboardPlayer, Player, Stuck
from widescene.visibility import Clickability
from widescene.world import movement


def room(folder, things, script="pass", more="", files=None):
    """One scene, in which "it" and each "crate" have a script, and `script` runs on arrival."""
    source = f"""
        hero = Actor("hero", "white_20x60.png", speed=900)
        items = [Item("key", "yellow_9x9.png")]
        room = Scene("room", {things})
        for each in room.things:
            if str(getattr(each, "name", "")).startswith(("it", "crate")):
                room.remark(each.name, look=each.name)
        @room.arrive
        async def start(game):
            {script}
    """
    return write_project(folder, dedent(source) + dedent(more), files)


def question(player):
    """The arguments of `can_click`, as the solver gives them."""
    player.settle()
    queries = player.session.queries
    party = [queries.player_actor, *movement.followers_of(queries)]
    bodies = (queries.adventure.bodies[key] for key in queries.state.bodies)
    ground = queries.grid().region(queries.player.at) if queries.scene.has_player else None
    others = [each for each in bodies if each not in party]
    return queries, queries.find_existing("it"), ground, others


def why_not(folder):
    player = Player(folder, "test")
    return Clickability(player.session.adventure).why_not(*question(player))


def is_clicked(folder, kind):
    player = kind(folder, "test")
    player.settle()
    clicked = []
    submit = player.session.submit
    player.session.submit = lambda command: (clicked.append(command), submit(command))
    try:
        player.look("it")
    except Stuck:
        return False
    return getattr(clicked[-1], "name", None) == "it"


def verdicts(folder):
    """Those of the solver, the mouse and the keyboard."""
    return not why_not(folder), is_clicked(folder, Player), is_clicked(folder, KeyboardPlayer)
