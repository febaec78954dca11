import pytest

from tests.controls.shop import commands_of, open_shop, pixel_of
from widescene.world.commands import Interact

REMARKS = """
shop.things += Hotspot("barrel", (330, 300, 60, 80)), Actor("cat", "red_20x20.png", at=(430, 400))
shop.remark("barrel", talk="It says nothing.", open="Nailed shut.", use="No.")
shop.remark("cat", talk="Miaow.")
"""


@pytest.mark.parametrize(
    ("scheme", "button", "name", "verb"),
    [
        ('"verb_bar"', 3, "barrel", "look"),
        ('"verb_bar"', 3, "cat", "talk"),
        ('"two_buttons"', 1, "barrel", "talk"),
    ],
)
def test_a_remark_decides_the_default_verb_only_of_an_actor(tmp_path, scheme, button, name, verb):
    player = open_shop(tmp_path, scheme, more=REMARKS)
    given = commands_of(player)
    player.click(pixel_of(player, name), button)
    player.settle()
    assert given == [Interact(verb, name)]
