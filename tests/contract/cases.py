"""The contract of `widescene.media` and of a `Renderer`. Each case is given a `Bench`.

It imports only what a browser has. `test_desktop` runs it here, and `tests/web/test_hub.py` in
Chromium.
"""

import gc
import io
from contextlib import contextmanager

from widescene import media
from widescene.assets.fonts import FONT, Typeface, render_text
from widescene.assets.memory import BUDGET
from widescene.faults import Fault
from widescene.loaders.images import read_image
from widescene.media import SRCALPHA, Color, Event, FontFace, Rect, Surface, Vector2, codes
from widescene.media.codecs import encode_image

CASES = {}


def case(function):
    CASES[function.__name__] = function
    return function


@contextmanager
def raises(kind):
    try:
        yield
    except kind:
        return
    raise AssertionError(f"no {kind.__name__} was raised")


def filled(size, colour):
    surface = Surface(size, SRCALPHA)
    surface.fill(colour)
    return surface


def is_near(colour, wanted, tolerance=2):
    return all(abs(a - b) <= tolerance for a, b in zip(colour, wanted, strict=False))


@case
def a_rectangle_cuts_off_fractions_and_is_false_when_empty(bench):
    assert Rect(-1.9, 2.9, 5.5, 4) == Rect((-1, 2), (5, 4))
    assert Rect(0, 0, 5, 5).move_to(center=(10, 10)).topleft == (8, 8)
    assert not Rect(0, 0, 5, 5).clip(5, 0, 5, 5)
    assert Rect(0, 0, 10, 10).clipline((-5, 4), (20, 4)) == ((0, 4), (9, 4))


@case
def a_vector_turns_by_right_angles_exactly(bench):
    assert tuple(Vector2(3, 4).rotate(90)) == (-4, 3)
    assert tuple((1, 1) - Vector2(3, 4).normalize() * 5) == (-2, -3)


@case
def colours_are_known_by_name(bench):
    assert tuple(Color("Dark Olive Green")) == (85, 107, 47, 255)
    with raises(ValueError):
        Color("glod")


@case
def an_event_has_only_the_fields_that_it_was_given(bench):
    event = Event(codes.KEYDOWN, {"key": codes.K_a})
    assert (event.type, event.key, event.dict) == (codes.KEYDOWN, 97, {"key": 97})
    assert not hasattr(event, "pos")


@case
def a_subsurface_shares_its_pixels_and_a_copy_does_not(bench):
    whole = filled((4, 4), "red")
    part, copy = whole.subsurface(1, 1, 2, 2).subsurface(1, 0, 1, 1), whole.copy()
    part.fill((0, 0, 255, 9))
    assert tuple(whole.get_at((2, 1))) == (0, 0, 255, 9)
    assert tuple(copy.get_at((2, 1))) == (255, 0, 0, 255)
    with raises(ValueError):
        whole.subsurface(3, 3, 2, 2)


@case
def a_picture_can_be_changed_without_changing_its_file(bench):
    path = bench.project.folder / "assets/field/bramble.png"
    picture = read_image(path)
    inked = picture.get_bounding_rect()
    media.pixels_alpha(picture)[:] = 0
    assert inked and not picture.get_bounding_rect()
    assert read_image(path).get_bounding_rect() == inked


@case
def a_jpeg_comes_back_as_it_went(bench):
    jpeg = encode_image(filled((40, 30), (200, 120, 30)), "jpg")
    picture = read_image(io.BytesIO(jpeg))
    assert picture.size == (40, 30)
    assert is_near(picture.get_at((20, 15)), (200, 120, 30, 255), 4)


@case
def a_jpeg_that_is_too_large_or_is_cut_short_is_a_fault(bench):
    jpeg = encode_image(filled((40, 30), "white"), "jpg")
    for data, most in (jpeg, 1000), (jpeg[:30], 10_000), (jpeg[:200], 10_000):
        with raises(Fault):
            read_image(io.BytesIO(data), most)


@case
def a_font_tells_which_letters_it_has(bench):
    face = FontFace(FONT.read_bytes())
    assert [face.has(each) for each in "aéЖ永"] == [True, True, True, False]


@case
def a_pixel_font_is_known_by_its_crisp_letters_and_drawn_with_no_grey(bench):
    fonts = Typeface((bench.project.folder / "assets/burrow/burrow.ttf",), 10).fonts()(20)
    assert [each.native_size for each in fonts.files] == [10, None]
    assert set(media.read_alpha(render_text(fonts, "Sg, burrow!", "white")).flat) == {0, 255}


@case
def a_drawn_surface_has_its_opacity_and_a_capture_starts_black(bench):
    red = filled((2, 2), "red")
    shot = bench.renderer.capture(lambda: bench.renderer.draw(red, Rect(4, 4, 8, 8), 0.5))
    assert shot.size == bench.renderer.size
    assert is_near(shot.get_at((8, 8)), (128, 0, 0))
    assert is_near(shot.get_at((3, 8)), (0, 0, 0))


@case
def the_textures_of_a_surface_count_in_the_budget_until_it_is_collected(bench):
    renderer, surface = bench.renderer, filled((500, 500), "red")
    renderer.close()
    gc.collect()
    before = BUDGET.used
    renderer.show(lambda surface=surface: renderer.draw(surface, Rect(0, 0, 500, 500)))
    assert BUDGET.used - before >= 4 * 500 * 500
    del surface
    for _ in range(3):
        renderer.show(renderer.clear)
    assert BUDGET.used <= before
