"""A theme's colours, fonts, panels and pixel grid, and its faults."""

import re

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from tests.projects import ROOT, extent, filled, line_of, rgb, sheet_files
from widescene import Fault
from widescene.assets.memory import BUDGET
from widescene.ui import colours
from widescene.ui.theme import UiTheme
from widescene.ui.widgets import Ui, UiStyle

TALKER = """
items = [Item("key", "gray_9x9.png")]
room = Scene("room", background="gray50")
@room.arrive
async def speak(game):
    game.give("key")
    await game.say("Hello there.")
    await game.caption("Later.")
    await game.title("Part one\\nThe room")
"""
PIXEL_FONT = {"assets/test/pixel.ttf": (ROOT / "assets" / "burrow" / "burrow.ttf").read_bytes()}


def themed(theme, more=""):
    return f"{TALKER}\ntheme = Theme({theme})\nadventure = made(theme=theme, {more})"


def views(player):
    """Screenshots of speech, a caption, a title and the pause menu."""
    for _ in range(3):
        player.wait(0.5)
        yield player.screenshot()
        player.click((5, 300))
    player.settle()
    player.key("m")
    yield player.screenshot()


def frame_files():
    frame = filled("red", (12, 12))
    frame.fill("blue", (4, 0, 4, 12))
    frame.fill("blue", (0, 4, 12, 4))
    frame.fill("navy", (4, 4, 4, 4))
    frame.fill("lime", (4, 0, 2, 4))
    return {"assets/test/frame.png": frame}


def panel_of(player, size):
    ui = player.app.frame.ui
    ui.panel(Rect((0, 0), size), ui.theme.panel)
    return ui.widgets.pop().surface


def test_three_colours_leave_none_of_the_engines_own(game):
    for picture in views(game(themed('panel="black", text="white", accent="red"'))):
        _, green, blue = pygame.surfarray.array3d(picture).astype(int).transpose(2, 0, 1)
        assert np.abs(green - blue).max() <= 2  # true of all greys and reds, and not plum or cream


def test_an_empty_theme_changes_nothing(game):
    plain, empty = views(game(TALKER)), views(game(themed("")))
    for one, other in zip(plain, empty, strict=True):
        assert pygame.image.tobytes(one, "RGB") == pygame.image.tobytes(other, "RGB")


@pytest.mark.parametrize(
    "roles",
    [
        'panel="ivory"',
        'text="navy"',
        'panel="gray50", accent="gray50"',
        'accent="navy"',
        'bubble="black", selected="maroon"',
        'panel="black", button="white", label="yellow"',
    ],
)
def test_the_colours_that_are_left_out_can_be_read(game, roles):
    theme = game(themed(roles)).app.frame.ui.theme
    assert colours.contrast(theme.text, theme.panel.fill) >= 4.5
    assert colours.contrast(theme.text_muted, theme.panel.fill) >= 3
    assert colours.contrast(theme.bubble_text, theme.bubble.fill) >= 4.5
    assert colours.contrast(theme.speaker, theme.bubble.fill) >= 3
    for style in (theme.selected, theme.control, theme.chip):
        ground = colours.over(style.fill, theme.panel.fill)
        assert colours.contrast(theme.text_on(style), ground) >= 3


opaque = st.tuples(*[st.integers(0, 255)] * 3, st.just(255))


@given(opaque, opaque)
def test_any_colour_can_be_made_readable_on_any_other(ground, wanted):
    assert colours.contrast(colours.readable(ground, wanted), ground) >= colours.READABLE


def test_a_radius_of_zero_makes_square_corners(game):
    square, round_ = (game(themed(f'bar="red", label="red", radius={n}')) for n in (0, 16))
    for player, is_square in ((square, True), (round_, False)):
        x, y = player.app.frame.ui.taken[0].topleft
        assert (rgb(player.screenshot(), (x + 2, y + 2)) == (255, 0, 0)) is is_square


@pytest.mark.parametrize(
    ("panel", "corner"),
    [('"frame.png"', 4), ('NineSlice("frame.png", 4, scale=3)', 12)],
)
def test_a_nine_slice_keeps_its_corners_at_any_size(game, panel, corner):
    player = game(themed(f"panel={panel}"), frame_files())
    for size in ((60, 40), (500, 300)):
        picture = panel_of(player, size)
        corners = pygame.mask.from_threshold(picture, "red", (6, 6, 6, 255)).get_bounding_rects()
        assert [each.size for each in corners] == [(corner, corner)] * 4
        assert extent(picture, "navy") == picture.get_rect().inflate(-2 * corner, -2 * corner)


def test_a_tiled_nine_slice_repeats_its_edges(game):
    player = game(themed('panel=NineSlice("frame.png", tile=True)'), frame_files())
    stripes = pygame.mask.from_threshold(panel_of(player, (48, 20)), "lime", (6, 6, 6, 255))
    assert [each.w for each in stripes.get_bounding_rects()] == [2] * 10


@pytest.mark.parametrize("pixel_art", [False, True])
@pytest.mark.parametrize("size", [(1, 1), (3, 50), (7, 8), (9, 2)])
def test_a_nine_slice_fills_a_panel_that_is_smaller_than_its_corners(game, size, pixel_art):
    player = game(themed('panel="frame.png"', f"pixel_art={pixel_art}"), frame_files())
    assert pygame.mask.from_surface(panel_of(player, size)).count() == size[0] * size[1]


def test_a_themes_pictures_are_never_evicted(game):
    player = game(themed('panel="frame.png", cursor="red_8x8.png"'), frame_files())
    player.move((50, 300))
    BUDGET.make_room(BUDGET.limit)
    assert [each.is_loaded for each in player.session.adventure.theme.images] == [True, True]


@pytest.mark.parametrize(
    ("role", "changed"),
    [("speech_font", [0, 1]), ("heading_font", [2]), ("font", [0, 1, 2])],
)
def test_each_font_sets_its_own_texts(game, role, changed):
    plain = list(views(game(themed(""))))[:3]
    other = views(game(themed(f'{role}=("pixel.ttf", 10)'), PIXEL_FONT))
    differ = [
        pygame.image.tobytes(one, "RGB") != pygame.image.tobytes(two, "RGB")
        for one, two in zip(plain, other, strict=False)
    ]
    assert [index for index, each in enumerate(differ) if each] == changed


@pytest.mark.parametrize("speech", ["bubble", "outline", "box"])
@pytest.mark.parametrize("more", ["", 'font=("pixel.ttf", 10), panel="frame.png"'])
def test_on_the_pixel_grid_nothing_is_finer_than_the_views_pixels(game, speech, more):
    theme = f'pixel_grid=True, speech="{speech}", cursor="red_5x5.png", hide=["help"], {more}'
    source = themed(theme, "view=(320, 200), pixel_art=True")
    player = game(source, PIXEL_FONT | frame_files(), window=(1001, 703))
    player.move((501, 302))
    for picture in views(player):
        pixels = pygame.surfarray.array3d(picture.subsurface(player.view.viewport))
        assert pixels.shape[:2] == (960, 600)
        assert (pixels == pixels[::3, ::3].repeat(3, 0).repeat(3, 1)).all()


@pytest.mark.parametrize("align", ["left", "centre", "right"])
def test_wrapped_text_is_aligned(align):
    ui = Ui(UiStyle(UiTheme()), Rect(0, 0, 800, 600), None)
    words = ui.text("A rather long line\nHm", 20, align=align)
    last = words.subsurface(0, words.height * 0.55, words.width, words.height * 0.4)
    ink = last.get_bounding_rect()
    gaps = {"left": ink.left, "centre": ink.centerx - words.width / 2}
    assert abs(gaps.get(align, words.width - ink.right)) <= 3


@pytest.mark.parametrize(
    ("theme", "cause"),
    [
        ('text="blurple"', "text must be a colour"),
        ("panel=[1]", "panel must be a colour"),
        ('panel="frane.png"', "did you mean 'frame.png'"),
        ('panel=NineSlice("frame.png", 6)', "leaves no middle"),
        ('panel=NineSlice("frame.png", (1, 2))', "border must be whole pixels"),
        ('panel=NineSlice("frame.png", scale=0)', "scale must be above 0"),
        ('panel=NineSlice("frame.png", padding=99)', "a padding of 99"),
        ("radius=-1", "radius must be 0 or more"),
        ('font=("frame.png", 0)', "font must be a file name"),
        ('speech_font="frame.png"', "cannot read this font"),
        ('speech="outlined"', "did you mean 'outline'"),
        ('inventory="left"', "expected one of 'bottom', 'popup', 'top'"),
        ("cursor=3", "cursor must be a dict"),
        ('cursor={"lok": "frame.png"}', "did you mean 'look'"),
        ('cursor={"look": 3}', "a cursor must be a file name or a Cursor"),
        ('cursor=Cursor("frame.png", (13, 0))', "is outside 'frame.png'"),
        ('cursor=Cursor("frame.png", tag="spin")', "there is no tag 'spin'"),
        ('cursor="red_600x9.png"', "a cursor may be 512 pixels"),
        ('icons={"bags": "frame.png"}', "did you mean 'bag'"),
        ('sounds={"clik": "frame.png"}', "did you mean 'click'"),
        ('sounds={"click": "click.ogg"}', "click.ogg"),
        ('hide="undo"', "hide must be a list"),
        ('hide=["setings"]', "did you mean 'settings'"),
        ('hide=["bag"], inventory="popup"', '"bag" cannot be hidden'),
        ('counts={"kee": "count"}', "did you mean 'key'"),
        ('counts={"key": "flag"}', "'flag' is not one"),
    ],
)
def test_a_mistake_in_a_theme_is_a_fault_at_its_line(game, theme, cause):
    with pytest.raises(Fault) as caught:
        game(themed(theme), frame_files())
    assert cause in caught.value.cause
    assert "font" in cause or line_of(caught.value).startswith("theme = Theme(")


@pytest.mark.parametrize(
    "sample", re.findall(r"```python\n(.*?)```", (ROOT / "docs/themes.md").read_text(), re.DOTALL)
)
def test_each_sample_in_the_manual_runs(game, sample):
    art = {
        f"assets/test/{each}": filled("red", (12, 12)) for each in re.findall(r"\w+\.png", sample)
    }
    if "adventure =" not in sample:
        sample += 'room = Scene("room")\nadventure = made(theme=theme)'
    player = game(sample, art | sheet_files("cursors", {"hourglass": ["red", "blue"]}))
    player.move((100, 100))
    player.key("m")
    assert player.screen == "pause"
    assert player.session.adventure.theme.fills or player.app.frame.cursor == "hidden"
