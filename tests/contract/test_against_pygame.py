"""The browser's rectangles, vectors, colours and pixels, which need no browser, beside pygame's."""

import json

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from tests.projects import ROOT
from tests.text.samples import CJK, needs_fonts
from widescene.media import browser, codes, desktop
from widescene.media.browser import colour, sfnt

PLATFORMS = desktop, browser
quickly = settings(max_examples=60, deadline=None)

places = st.integers(-20, 20) | st.floats(-20, 20, width=32)
points = st.tuples(places, places)
rects = st.tuples(places, places, st.integers(0, 25), st.integers(0, 25))
colours = st.tuples(*[st.integers(0, 255)] * 4)
sizes = st.tuples(st.integers(1, 12), st.integers(1, 12))
pixels = sizes.flatmap(
    lambda size: arrays(np.uint8, (*size, 4), elements=st.sampled_from([0, 3, 90, 128, 201, 255]))
)


def alike(work):
    theirs, ours = map(work, PLATFORMS)
    assert ours == theirs


def surface_of(media, array):
    surface = media.Surface(array.shape[:2], media.SRCALPHA)
    media.pixels3d(surface)[:], media.pixels_alpha(surface)[:] = array[..., :3], array[..., 3]
    return surface


def drawn_alike(work, tolerance=0):
    def drawn(media):
        surface = work(media)
        return np.dstack([media.read_colours(surface), media.read_alpha(surface)]).astype(int)

    theirs, ours = map(drawn, PLATFORMS)
    assert ours.shape == theirs.shape
    shows = theirs[..., 3] > 0
    assert abs(ours - theirs)[..., 3].max(initial=0) <= tolerance
    assert abs(ours - theirs)[shows].max(initial=0) <= tolerance


def test_both_platforms_offer_the_same_names():
    assert browser.__all__ == desktop.__all__


def test_events_and_keys_have_the_numbers_that_pygame_gives_them():
    names = [each for each in dir(codes) if each[0].isupper() and each != "US_KEY_BY_SCANCODE"]
    assert [getattr(codes, each) for each in names] == [getattr(pygame, each) for each in names]
    for name in ("a", "z", "1", "0", "MINUS", "RIGHTBRACKET"):
        scancode = getattr(pygame, f"KSCAN_{name.upper()}")
        assert codes.US_KEY_BY_SCANCODE[scancode] == getattr(pygame, f"K_{name}")


@settings(max_examples=300, deadline=None)
@given(rects, rects, points)
def test_rectangles_agree(one, other, point):
    def work(media):
        rect = media.Rect(one)
        names = "size", "center", "midtop", "midright", "bottomleft", "topright"
        made = [rect.clip(other), rect.clamp(other), rect.union(other)]
        made += [rect.move(point), rect.inflate(point)]
        made += [rect.move_to(**{name: point}) for name in names]
        made += [rect.fit(other)] if rect and media.Rect(other) else []
        tests = rect.contains(other), rect.colliderect(other), rect.collidepoint(point), bool(rect)
        return [*map(tuple, made), *(getattr(rect, name) for name in names), *tests]

    alike(work)


@quickly
@given(points, points, st.floats(-720, 720) | st.sampled_from([0, 90, -90, 180, 270, 360]))
def test_vectors_agree_to_the_last_digits(one, other, degrees):
    def work(media):
        vector = media.Vector2(one)
        made = [vector.rotate(degrees), other - vector / 3, (other + vector) * 0.7]
        made += [vector.normalize()] if vector.length() > 1e-3 else []
        return [*(n for each in made for n in each), vector.dot(other), vector.length()]

    theirs, ours = map(work, PLATFORMS)
    assert ours == pytest.approx(theirs, rel=1e-14, abs=1e-13)  # C may fuse a multiply and an add


@pytest.mark.parametrize(
    "value",
    [
        *("gold", "Light Blue", "#10203040", "0xA0b0C0", "#123", "#1234", "glod", "", None, {}),
        *((1, 2, 3), [1, 2, 3, 4], (1.5, 2, 3), (256, 0, 0), (-1, 0, 0), (1, 2), ("red",)),
        *(0x11223344, -1, 1.5, ("a", "b", "c"), np.array([1, 2, 3])),
    ],
    ids=repr,
)
def test_the_same_values_are_colours(value, tmp_path, monkeypatch):
    monkeypatch.setattr(colour, "NAMES_FILE", tmp_path / "colours.json")
    colour.NAMES_FILE.write_text(json.dumps(pygame.colordict.THECOLORS))

    def work(media):
        try:
            return tuple(media.Color(value))
        except (ValueError, TypeError, OverflowError):
            return None

    alike(work)


@quickly
@given(colours, colours, st.integers(0, 255))
def test_colours_mix_alike(one, other, share):
    alike(lambda media: tuple(media.Color(one).lerp(other, share / 255)))


@quickly
@given(pixels, pixels, points, st.sampled_from([0, 1, 3, 6, 8]), st.none() | rects)
def test_blits_agree(below, above, at, mode, area):
    def work(media):
        surface = surface_of(media, below)
        surface.blit(surface_of(media, above), [each / 4 for each in at], area, mode)
        return surface

    drawn_alike(work, tolerance=0 if mode else 2)


@quickly
@given(pixels, colours, st.sampled_from([0, 6, 8]), st.integers(-3, 3))
def test_fills_and_scrolls_agree(array, fill, mode, rows):
    def work(media):
        surface = surface_of(media, array)
        surface.fill(fill, (1, 2, 5, 4), mode)
        surface.scroll(0, rows)
        return surface

    drawn_alike(work)


@quickly
@given(pixels, sizes, st.sampled_from([0, 90, -90, 180]), st.booleans())
def test_scaling_flipping_and_quarter_turns_agree(array, size, degrees, across):
    def work(media):
        turned = media.rotate(surface_of(media, array), degrees)
        return media.scale(media.flip(turned, across, not across), size)

    drawn_alike(work)


@quickly
@given(pixels, sizes)
def test_smooth_scaling_agrees_but_for_rounding(array, size):
    drawn_alike(lambda media: media.smoothscale(surface_of(media, array), size), tolerance=4)


@quickly
@given(pixels, st.sampled_from([1, 128]))
def test_bounds_and_averages_agree(array, least):
    def work(media):
        surface = surface_of(media, array)
        bounds, whole = surface.get_bounding_rect(least), surface.get_rect()
        means = media.average_color(surface, whole, True)[:3], media.average_color(surface, whole)
        return tuple(bounds) if bounds else None, *map(tuple, means)

    alike(work)


SHAPES = {
    "polygon": lambda media, on: media.draw_polygon(on, "#ffffff", [(3, 40), (30, -5), (70, 52)]),
    "circle": lambda media, on: media.draw_circle(on, "#ffffff", (30.5, 28), 21.7),
    "ellipse": lambda media, on: media.draw_ellipse(on, "#ffffff", media.Rect(2, 5, 51, 30)),
    "ring": lambda media, on: media.draw_ellipse(on, "#ffffff", media.Rect(2, 5, 40, 40), 1),
    "panel": lambda media, on: media.draw_rect(on, "#ffffff", on.get_rect(), border_radius=6),
    "border": lambda media, on: media.draw_rect(on, "#ffffff", on.get_rect(), 1, border_radius=3),
    "lines": lambda media, on: media.draw_lines(on, "#ffffff", [(3, 4), (50, 21), (41, 55)]),
    "turned": lambda media, on: on.blit(media.rotate(surface_of(media, _BLOCK), 25), (2, 2)),
}
_BLOCK = np.full((41, 20, 4), 255, np.uint8)


@pytest.mark.parametrize("name", SHAPES)
def test_the_edges_of_shapes_are_within_a_pixel(name):
    def work(media):
        SHAPES[name](media, surface := media.Surface((60, 60), media.SRCALPHA))
        return np.argwhere(media.read_alpha(surface))

    theirs, ours = map(work, PLATFORMS)
    apart = abs(ours[:, None] - theirs).max(axis=2)
    assert max(apart.min(axis=0).max(), apart.min(axis=1).max()) <= 1
    assert len(ours) == pytest.approx(len(theirs), rel=0.08)


@pytest.mark.parametrize(
    "path",
    [*ROOT.glob("engine/widescene/fonts/*.ttf"), *ROOT.glob("assets/*/*.ttf")],
    ids=lambda path: path.name,
)
def test_a_font_has_the_same_letters_and_heights(path):
    def work(media):
        face = media.FontFace(path.read_bytes())
        fonts = map(face.open, range(8, 60))
        heights = [(it.get_ascent(), it.get_height(), it.get_linesize()) for it in fonts]
        return heights, [each for each in map(chr, range(32, 0x2100, 3)) if face.has(each)]

    alike(work)


@needs_fonts
def test_a_font_is_taken_out_of_its_collection_whole():
    collection = CJK.read_bytes()
    alike(lambda media: [media.font_name(collection, index) for index in (0, 1)])
    alone = sfnt.Sfnt(collection, 1).alone()
    assert desktop.font_name(alone, 0) == desktop.font_name(collection, 1)
    alike(lambda media: [media.FontFace(alone).has(each) for each in "a永\u0e01\U0001f600"])
