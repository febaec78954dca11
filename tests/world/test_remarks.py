import pytest

from tests.projects import line_of
from widescene import Fault
from widescene.i18n import extract_text

SOURCE = """
items = [key := Item("key", "yellow_9x9.png"), Item("bun", "red_9x9.png")]
room = Scene(
    "room",
    Hotspot("door", (100, 300, 99, 99)),
    Hotspot("wall", (600, 300, 99, 99)),
    Prop("old_key", "yellow_40x40.png", at=(300, 500), item="key"),
    Prop("old_bun", "red_40x40.png", at=(500, 500), item="bun"),
)
room.remark("door", look="Oak.", use="Locked.")
room.remark("door", using="key", use="Wrong key.")
room.remark("old_key", use="Got it.")
key.remark(look="Brass.")
key.remark(using="bun", use="Crumbs.")
adventure = made()
adventure.remark(using=ANY, use="No.")
@room.on("look", "wall")
async def where(game):
    await game.say("{who} in {scene}.", who=game.playing, scene=game.scene)
"""


def test_a_remark_is_said_and_a_pick_up_is_still_picked_up(game):
    player = game(SOURCE)
    player.look("door")
    player.use("door")
    player.use("old_key")
    player.use("old_bun")
    player.use("door", using="key")
    player.use("door", using="bun")
    player.look("key")
    player.use("bun", using="key")
    assert player.lines == ["Oak.", "Locked.", "Got it.", "Wrong key.", "No.", "Brass.", "Crumbs."]


def test_a_script_knows_the_scene_and_who_is_playing(game):
    player = game(SOURCE)
    player.look("wall")
    assert player.lines == ["hero in room."]


def test_remarks_are_collected_for_translation(game):
    player = game(SOURCE)
    found = extract_text(player.session.adventure, player.app.project.folder)
    said = {each.text for each in found.lines if each.speaker == "hero"}
    assert said >= {"Oak.", "Locked.", "Wrong key.", "Got it.", "Brass.", "Crumbs.", "No."}


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ('room.remark("dor", look="?")', "did you mean 'door'"),
        ('room.remark("wall")', "needs look= or use="),
        ('room.remark("wall", using="key", look="?")', "using= goes with use="),
        ('room.remark("door", look="Again.")', r"already has a script, at .*__init__.py:\d+"),
    ],
)
def test_a_mistake_in_a_remark_names_its_line(game, mistake, cause):
    with pytest.raises(Fault, match=cause) as caught:
        game(SOURCE + mistake)
    assert line_of(caught.value) == mistake
