import pytest

from tests.camera.scenes import room
from tests.projects import extent, rgb

pytestmark = pytest.mark.usefixtures("both_draw_paths")


def test_a_plane_drifts_at_its_own_speed(game):
    player = game(room(things='Plane("green_20x20.png", (100, 100), parallax=0, drift=(30, -10))'))
    player.wait(2)
    assert extent(player.screenshot(), "green").topleft == (160, 80)


def test_a_plane_repeats_along_each_axis_by_itself(game):
    player = game(room(things='Plane("green_20x20.png", (100, 100), 0, repeat=(False, True))'))
    assert extent(player.screenshot(), "green") == (100, 0, 20, 600)


RIDERS = """
    Plane("green_2000x20.png", (0, 500), parallax=0.5, drift=(10, 0), name="far"),
    Prop("kite", "yellow_40x40.png", (500, 450), plane="far"),
    Hotspot("peak", (1500, 450, 40, 40), plane="far"),
    Plane("cyan_10x600.png", (210, 0), parallax=0, when="flag"),
"""
HAIL = '@room.on("use", "kite")\nasync def hail(game): await game.say("Ahoy.")'


def test_things_ride_on_a_plane_and_are_clicked_where_they_are_drawn_with_no_walk(game):
    player = game(room(things=RIDERS) + HAIL)
    player.wait(1)
    kite = extent(player.screenshot(), "yellow")
    assert kite.midbottom == (500 - 300 + 10, 450 - 350)
    player.click(kite.center)
    assert (player.lines, player.position()) == (["Ahoy."], (1000, 1000))
    player.look("peak")
    assert len(player.lines) == 2


def test_a_nearer_plane_hides_a_rider_from_clicks_too(game):
    player = game(room(things=RIDERS) + HAIL)
    player.story.flag = True
    for x, label in [(205, "kite"), (215, "")]:
        player.move((x, 80))
        assert player.label == label


@pytest.mark.parametrize("front", [False, True])
def test_a_screen_layer_ignores_scroll_zoom_rotation_and_shake(game, front):
    things = f"""Plane("green_300x300.png", (200, 100), screen=True, front={front}, name="hud"),
        Hotspot("knob", (200, 100, 20, 20), plane="hud")"""
    player = game(room("zoom=2, rotation=10", things, "game.camera.shake(9, 1)"))
    player.wait(0.1)
    picture = player.screenshot()
    assert extent(picture, "green") == (200, 100, 300, 300)
    assert (extent(picture, "white") is None) == front
    player.move((201, 101))
    assert player.label == "knob"


def test_zoomed_out_things_in_the_corners_are_drawn(game):
    places = [(215, 440), (1785, 600), (215, 1595), (1785, 1595)]
    things = ", ".join(f'Prop("p{n}", "yellow_30x30.png", {at})' for n, at in enumerate(places))
    player = game(room("zoom=0.5", things))
    picture = player.screenshot()
    assert {rgb(picture, player.view.to_window((x, y - 15))) for x, y in places} == {(255, 255, 0)}


def test_a_minimap_shows_the_whole_scene_and_a_click_in_it_walks_there(game):
    things = """Plane("green_200x200.png", (3000, 1000), parallax=0.2),
        Inset((20, 380, 400, 200), colour="magenta")"""
    player = game(room(things=things), window=(1600, 1200))
    picture = player.screenshot()
    assert extent(picture, "magenta") == (34, 754, 812, 412)
    assert extent(picture, "green") == (640, 960, 40, 40)
    player.click((340, 1060))
    player.settle()
    assert player.position() == pytest.approx((1500, 1500))


def test_an_inset_follows_its_own_target_and_things_in_it_can_be_clicked(game):
    things = (
        'Inset((500, 100, 200, 200), Camera(follow="owl", zoom=1.5, mode="snap"), when="not flag")'
    )
    player = game(room(things=things, script='await game.actor("owl").walk_to((2300, 700))'))
    player.settle()
    owl = extent(player.screenshot(), "red")
    assert owl == (585, 110, 30, 90)
    player.move(owl.center)
    assert player.label == "owl"
    player.story.flag = True
    assert extent(player.screenshot(), "red") is None


def test_an_insets_border_takes_no_click(game):
    player = game(room(things="Inset((500, 100, 200, 200), border=10)"))
    player.click((495, 150))
    assert not player.busy


def test_a_split_screen_centres_each_target_in_its_half_and_speech_finds_its_speaker(game):
    things = 'Inset((400, 0, 400, 600), Camera(follow="owl"), border=0)'
    player = game(room("rect=(0, 0, 400, 600)", things, 'await game.actor("owl").say("Here.")'))
    picture = player.screenshot()
    assert (extent(picture, "white").midbottom, extent(picture, "red").midbottom) == (
        (200, 300),
        (600, 300),
    )
    bubble = extent(picture.subsurface(0, 100, 800, 500), (255, 247, 230))
    assert bubble.centerx == pytest.approx(600, abs=1)


def test_a_prop_on_a_table_is_sorted_by_its_baseline(game):
    source = """
room = Scene(
    "room",
    Prop("table", "red_200x100.png", at=(400, 450)),
    Prop("cup", "blue_40x40.png", at=(400, 400), baseline=451),
    spawn=(400, 460),
)
"""
    player = game(source)
    assert rgb(player.screenshot(), (385, 380)) == (0, 0, 255)
    unsorted = game(source.replace(", baseline=451", ""))
    assert rgb(unsorted.screenshot(), (385, 380)) == (255, 0, 0)
