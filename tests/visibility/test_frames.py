"""What one frame offers to the keyboard is what a click on it can reach."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.projects import write_project
from widescene.testing import Player

SIDES, PLACES = st.sampled_from([2, 4, 10, 18, 30]), st.sampled_from(range(70, 91, 4))
PLANES = st.sampled_from([None, None, None, "back", "front"])


@settings(max_examples=30)
@given(
    st.lists(
        st.tuples(st.booleans(), PLACES, PLACES, SIDES, SIDES, PLANES), min_size=2, max_size=6
    ),
    st.sampled_from(["", "rotation=30,", "zoom=1.3,"]),
    st.sampled_from([(160, 160), (205, 190)]),
)
def test_the_things_in_view_are_those_that_some_pixel_picks(
    tmp_path_factory, things, camera, window
):
    declared = [
        f'Prop("t{i}", "red_{w}x{h}.png", ({x}, {y + h // 2}), draggable=True, plane={plane!r})'
        if is_prop
        else f'Hotspot("t{i}", ({x - w // 2}, {y - h // 2}, {w}, {h}), plane={plane!r})'
        for i, (is_prop, x, y, w, h, plane) in enumerate(things)
    ]
    source = f"""
        room = Scene("room", Plane("red_1x1.png", name="back", screen=True),
                     Plane("red_1x1.png", name="front", screen=True, front=True),
                     {", ".join(declared)}, camera=Camera({camera} follow=(80, 80), bounds=None))
        adventure = made(view=(160, 160))
    """
    frame = Player(
        write_project(tmp_path_factory.mktemp("frame"), source), "test", window
    ).app.frame
    near = product(*(range(side // 2 - 50, side // 2 + 50) for side in window))
    offered = frame.things_in_view()
    assert set(offered) == set(map(frame.hit_test, near)) - {None}
    assert all(frame.hit_test(pixel) is thing for thing, pixel in offered.items())


def test_tab_passes_over_a_covered_thing_until_it_is_uncovered(game):
    player = game("""
        room = Scene("room", Hotspot("drawer", (120, 220, 40, 30)),
                     Hotspot("desk", (100, 200, 200, 100), when=lambda s: not s.flag))
    """)
    assert {player.key("tab") or player.label for _ in range(3)} == {"desk"}
    player.story.flag = True
    player.wait(0.1)
    assert {player.key("tab") or player.label for _ in range(3)} == {"drawer"}


def test_the_focus_sits_on_the_part_of_a_thing_that_is_not_covered(game):
    player = game("""
        room = Scene("room", Hotspot("rug", (100, 200, 200, 100)),
                     Hotspot("desk", (100, 200, 199, 100)))
    """)
    assert any(player.key("tab") or player.label == "rug" for _ in range(2))
    assert player.app.screens.focus.pixel(player.app.frame)[0] == 299
