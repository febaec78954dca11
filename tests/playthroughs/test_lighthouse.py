from tests.projects import ROOT
from widescene.loaders import Project
from widescene.model.loaded import Cause
from widescene.testing import take_steps

# Each part starts and ends in the harbour.
OPENING = """
use("begin")
use("lobster_pot")
use("inn_door")
talk("osgood")
choose("I'll see to it.")
use("door")
"""
OIL = """
use("cove_steps")
use("oar")
use("bottle")
use("bottle")
use("steps")
use("inn_door")
use("butter")
use("spoon")
use("door")
use("lane")
use("door")
use("leaky_can")
use("leaky_can", using="cork")
use("door")
use("lane")
use("bell", using="spoon")
use("lever", using="oar")
use("lever", using="butter")
use("lever")
use("bell")
use("cask", using="can")
"""
WICK = """
use("fishbone")
use("lane")
use("maureen", using="fishbone")
use("potato_patch")
use("lane")
use("inn_door")
use("gap")
use("potato", using="needle")
use("wool", using="spindle")
use("dimmock", using="yarn")
use("door")
"""
PRISM = """
use("cove_steps")
use("stone")
use("steps")
use("lane")
use("pinks")
use("towel")
use("lane")
use("inn_door")
use("hearth", using="stone")
use("hot_stone", using="towel")
use("osgood", using="warmer")
use("teapot", using="pinks")
use("door")
use("cove_steps")
use("whelkin", using="cottage")
use("steps")
use("vinegar")
use("dirty_prism", using="vinegar")
"""
FINALE = """
use("lane")
use("door")
use("matches")
use("ladder")
use("tank", using="oil")
use("burner", using="sock")
use("lens", using="prism")
use("outer_ring")
use("outer_ring")
use("middle_ring")
use("middle_ring")
use("middle_ring")
use("burner", using="matches")
talk("biscuit")
choose("Air is only thin water. Swim, but upwards.")
use("burner", using="matches")
use("clockwork")
"""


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
    assert fennel.app.inputs.hands.pointer is None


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
        assert [each.name for each in things if Cause("look", each.name) not in scene.scripts] == []
    assert all(Cause("look", each) in adventure.item_scripts for each in adventure.items)
