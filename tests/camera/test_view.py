import pytest
from hypothesis import given
from hypothesis import strategies as st

from widescene.camera import Framing, View, letterbox
from widescene.space import Box


def pairs(low, high, kind=st.floats):
    return st.tuples(kind(low, high), kind(low, high))


framings = st.builds(
    Framing, pairs(-1e5, 1e5), st.floats(0.1, 8), st.floats(-360, 360), pairs(-20, 20)
)


@st.composite
def views(draw):
    size = draw(pairs(100, 2000, st.integers))
    return View(draw(framings), size, *letterbox(size, draw(pairs(1, 4000, st.integers))))


@given(views(), pairs(-1e5, 1e5), pairs(0, 3))
def test_the_two_conversions_undo_each_other(view, point, parallax):
    there = view.to_window(point, parallax)
    assert view.to_scene(there, parallax) == pytest.approx(point, abs=1e-3)
    assert view.to_window(view.to_scene(point, parallax), parallax) == pytest.approx(
        point, abs=1e-3
    )


@given(views())
def test_the_flat_picture_covers_every_corner_of_the_viewport(view):
    cover, port = (
        Box(*view.flat_bounds.topleft, *view.flat_bounds.bottomright),
        view.viewport.move(view.shake_offset),
    )
    for corner in (port.topleft, port.topright, port.bottomleft, port.bottomright):
        point = view.to_flat(corner)
        assert cover.nearest(point) == pytest.approx(point, abs=1e-2)


@given(pairs(100, 2000, st.integers), pairs(1, 4000, st.integers))
def test_the_viewport_is_centred_and_touches_two_sides_of_the_window(size, window):
    port = View(Framing((0, 0)), size, *letterbox(size, window)).viewport
    spare = window[0] - port.w, window[1] - port.h
    assert min(spare) == 0
    assert port.topleft == (spare[0] // 2, spare[1] // 2)


def test_a_layer_is_placed_by_the_one_parallax_rule():
    view = View(Framing((1400, 500)), (800, 600), scale=1)
    assert view.to_window((30, 40), (0.4, 0)) == (30 - (1400 - 400) * 0.4, 40)
    assert view.to_window((1400, 500)) == (400, 300)


def test_zoom_and_rotation_are_about_the_centre_of_the_view():
    view = View(Framing((1000, 300), zoom=2, rotation=90), (800, 600), 0.5, (100, 0))
    assert view.to_window((1000, 300)) == pytest.approx((300, 150))
    assert view.to_window((1010, 300)) == pytest.approx((300, 160))


def test_the_scene_scrolls_by_whole_window_pixels():
    view = View(Framing((1000.3, 300)), (800, 600), scale=2)
    assert view.to_window((700, 0)) == (199, 0)
