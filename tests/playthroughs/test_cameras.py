import pytest

CAMERAS = [
    "snap",
    "spring",
    "linear",
    "top_speed",
    "dead_zone",
    "anchor",
    "look_ahead",
    "mouse_look",
]


@pytest.fixture
def on_the_green(play):
    fox = play("cameras")
    fox.use("to_green")
    return fox


@pytest.mark.parametrize("name", CAMERAS)
def test_each_signpost_on_the_promenade_changes_the_camera_and_the_way_on_stays_open(play, name):
    fox = play("cameras")
    fox.use(name)
    assert fox.session.stage.camera.config is fox.session.queries.scene.cameras[name]
    fox.use("to_green")
    assert fox.scene == "green"


def test_every_signpost_on_the_green_can_be_switched_on_and_off(on_the_green):
    fox, fresh = on_the_green, repr(on_the_green.story)
    for name in ["zoom", "rotate", "bounds", "screen", "minimap", "picture", "split"]:
        fox.use(name)
        assert repr(fox.story) != fresh
        fox.use(name)
        assert repr(fox.story) == fresh


def test_the_other_signposts_each_have_their_say(play):
    fox = play("cameras")
    for name in ["welcome", "follow", "ledge", "to_green", "pan", "shake", "parallax", "balloon"]:
        fox.use(name)
    assert len(set(fox.lines)) == 8
    assert fox.lines[-1].startswith("Ahoy!")


def test_the_chart_the_pixel_scene_and_the_tower_all_lead_back(on_the_green):
    fox = on_the_green
    for name, scene in [
        *[("chart", "chart"), ("pin", "green"), ("pixels", "pixels"), ("back", "green")],
        *[("to_tower", "tower"), ("telescope", "tower"), ("back", "green")],
        *[("chart", "chart"), ("promenade", "promenade")],
    ]:
        fox.use(name)
        assert fox.scene == scene
    assert "All those stairs, and it takes coins." in fox.lines
