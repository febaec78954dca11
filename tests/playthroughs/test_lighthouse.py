import re
from pathlib import Path

from tests.projects import ROOT
from widescene.loaders.project import Project
from widescene.model.loaded import ScriptKey
from widescene.testing import take_steps

WALKTHROUGH = Path(__file__).with_name("lighthouse.txt").read_text()
OPENING, OIL, WICK, PRISM, FINALE = re.split(r"\[\w+\]\n", WALKTHROUGH)[1:]


def steps(*parts):
    return [step for part in parts for step in part.strip().splitlines()]


def test_the_lamp_is_lit_by_real_clicks(play):
    fennel = play("lighthouse")
    take_steps(fennel, steps(OPENING, OIL, WICK, PRISM, FINALE))
    assert fennel.won
    assert fennel.lines[-1] == "Thank you for playing\nThe sock is still burning"


def test_the_lamp_is_lit_by_keyboard_alone_with_the_chains_the_other_way_round(play):
    fennel = play("lighthouse", keyboard=True)
    take_steps(fennel, steps(OPENING, PRISM, WICK, OIL, FINALE))
    assert fennel.won
    assert fennel.app.screens.input.pointer is None


def test_big_len_comes_back_for_one_who_dawdles(play):
    fennel = play("lighthouse")
    take_steps(fennel, steps(OPENING, OIL)[:-1])
    fennel.wait_for("len")
    fennel.use("cask", using="can")
    assert fennel.lines[-1] == "Paw off the tap. Not while I'm stood here."
    take_steps(fennel, steps(OIL)[-2:])
    assert "oil" in fennel.inventory


def test_everything_that_can_be_pointed_at_has_a_look_line():
    adventure = Project(ROOT).load("lighthouse")
    for scene in adventure.scenes.values():
        props = [each for each in scene.props if each.item or each.name in scene.verbs]
        things = [*scene.hotspots, *props, *scene.actors] if scene.name != "night" else []
        assert [
            each.name for each in things if ScriptKey("look", each.name) not in scene.scripts
        ] == []
    assert all(ScriptKey("look", each) in adventure.item_scripts for each in adventure.items)
