from tests.projects import ROOT
from widescene.testing import assert_winnable


def test_the_fox_gets_home(play):
    fox = play("field")
    fox.use("gate")
    fox.talk("crow")
    fox.choose("I'd like to go home, please.")
    fox.choose("Wrapped in what?")
    fox.choose("Good evening.")
    fox.use("bramble")
    fox.use("dock")
    fox.use("leaf", using="berries")
    fox.use("crow", using="parcel")
    fox.use("gate")
    assert fox.won
    assert fox.lines[-1] == "Home before dark. Just."


def test_everything_can_be_reached_and_has_a_line_of_its_own(play):
    fox = play("field")
    names = ["hollow", "swing", "gorse", "dock", "bramble", "dog_rose", "crow", "gate"]
    for name in names:
        fox.look(name)
    assert len(set(fox.lines) - {"I can't get there from here."}) == len(names)


def test_the_view_scrolls_from_end_to_end(play):
    fox = play("field")
    assert fox.view.to_scene((0, 0)) == (0, 0)
    fox.walk_to((1560, 505))
    assert fox.view.to_scene((800, 600)) == (1600, 600)


def test_only_the_declaration_knows_of_the_camera():
    source = "".join(path.read_text() for path in (ROOT / "adventures/field").glob("*.py"))
    lines = [line.strip() for line in source.splitlines() if "import" not in line]
    assert [line for line in lines if "camera" in line.lower()] == ["camera=Camera(),"]


def test_it_has_no_dead_end():
    assert_winnable(ROOT, "field")


def test_it_can_be_played_by_keyboard_alone(play):
    fox = play("field", keyboard=True)
    fox.look("dock")
    fox.use("dock")
    fox.use("bramble")
    fox.use("leaf", using="berries")
    fox.use("crow", using="parcel")
    fox.use("gate")
    assert fox.won
    assert fox.lines[0] == "Dock leaves, as big as dinner plates."
    assert fox.app.screens.input.pointer is None
