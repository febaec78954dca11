import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pygame import Vector2, mask

from tests.camera.test_view import pairs
from tests.examples import examples
from tests.projects import write_project
from widescene.testing import Player

pytestmark = pytest.mark.usefixtures("both_draw_paths")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("picking")


@settings(max_examples=examples(75, 2000))
@given(
    scroll=pairs(600, 3400),
    zoom=st.floats(0.5, 3),
    rotation=st.just(0) | st.floats(-180, 180),
    shake=st.just(0) | st.floats(0, 15),
    parallax=st.none() | pairs(0, 2),
    window=pairs(400, 1300, st.integers),
    pixel_art=st.booleans(),
    offset=pairs(-25, 25),
    effects=st.booleans(),
)
def test_a_prop_is_hit_where_a_screenshot_shows_it_and_missed_just_outside(
    folder, scroll, zoom, rotation, shake, parallax, window, pixel_art, offset, effects
):
    factor = parallax or (1, 1)
    at = tuple(200 + (scroll[i] - 200) * factor[i] + offset[i] for i in (0, 1))
    # With effects, the box is red only by its tint, and has a dark reflection that takes no click.
    look = '"white_31x24.png", tint="red", alpha=0.99' if effects else '"red_31x24.png"'
    around = 'Mirror("wet", (0, 0, 4000, 4000)), Light("lamp", (9, 9), 99), light="gray97",'
    source = f"""
        room = Scene(
            "room",
            Plane("blue_1x1.png", parallax={factor}, repeat=(True, True), name="far"),
            Prop("box", at={at}, plane={"far" if parallax else None!r}, image={look}),
            {around if effects else ""}
            size=(4000, 4000), cell=100, player=False,
            camera=Camera(follow={scroll}, zoom={zoom}, rotation={rotation}),
        )
        @room.arrive
        async def shake(game):
            game.camera.shake({shake}, 5)
        @room.on("use", "box")
        async def hit(game):
            game.story.count += 1
        adventure = made(view=(400, 400), pixel_art={pixel_art})
    """
    player = Player(write_project(folder, source), "test", window)
    player.wait(0.11, fps=90)
    picture = player.screenshot()
    red = mask.from_threshold(picture, "red", (127, 127, 127, 255))
    assume(player.view.viewport.inflate(-20, -20).contains(red.get_bounding_rects()[0]))

    middle = Vector2(red.centroid())
    # Turning a picture resamples it, which blurs its edges by a pixel or so.
    slack = 2.5 if rotation else 0
    for side in range(4):
        way = Vector2(1, 0).rotate(rotation + 90 * side)
        edge = middle.copy()
        while red.get_at([round(each) for each in edge + way]):
            edge += way
        for point, hits in ((edge - way * slack, 1), (edge + way * (1 + slack), 0)):
            player.story.count = 0
            player.click(point)
            assert player.story.count == hits
    player.close()


@pytest.mark.parametrize("kind", ["ground", "wall"])
def test_a_shadow_and_a_reflection_pass_a_click_to_what_is_under_them(game, kind):
    player = game(f"""
        room = Scene(
            "room", Plane("white_800x600.png"), Hotspot("floor", (0, 0, 800, 600)),
            Actor("cat", "red_60x80.png", (400, 400), shadow=200),
            Mirror("glass", (0, 0, 800, 600), {kind!r}, baseline=300), player=False,
        )
        room.remark("cat", use="Cat.")
        room.remark("floor", use="Floor.")
    """)
    picture, frame = player.screenshot(), player.app.frame
    points = [(400, 360), (460, 400), (400, 440 if kind == "ground" else 240)]
    assert all(picture.get_at(each).b < 230 for each in points)
    assert [frame.hit_test(each).name for each in points] == ["cat", "floor", "floor"]
