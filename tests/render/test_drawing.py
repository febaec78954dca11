import io
import zlib

import pygame
import pytest

from tests.projects import extent, filled, rgb

pytestmark = pytest.mark.usefixtures("both_draw_paths")

WHITE, RED, BLUE, BLACK = (255, 255, 255), (255, 0, 0), (0, 0, 255), (0, 0, 0)


def test_each_plane_scrolls_at_its_own_speed(game):
    player = game("""
        room = Scene(
            "room",
            Plane("red_20x20.png", at=(100, 100), parallax=0),
            Plane("green_20x20.png", at=(500, 150), parallax=0.5),
            Plane("blue_20x20.png", at=(1000, 400), parallax=(1.5, 1), front=True),
            size=(3000, 900), spawn=(1000, 400), camera=Camera(),
        )
    """)
    picture = player.screenshot()
    corners = [extent(picture, colour).topleft for colour in ("red", "green", "blue")]
    assert corners == [(100, 100), (200, 100), (100, 300)]


@pytest.mark.parametrize("window", [(800, 600), (1013, 777), (333, 500)])
@pytest.mark.parametrize("image", ["blue_1x1.png", "blue_301x270.png"])
def test_a_repeating_plane_fills_the_view_and_leaves_the_bars_black(game, window, image):
    source = f"""
        room = Scene(
            "room", Plane("{image}", at=(5000, 77), parallax=0.7, repeat=(True, True), front=True),
            size=(3000, 900), spawn=(1234.5, 456.7), camera=Camera(),
        )
    """
    player = game(source, window=window)
    picture, viewport = player.screenshot(), player.view.viewport
    assert picture.size == window
    assert extent(picture, BLUE) == viewport
    below_buttons = picture.subsurface(viewport.x, viewport.y + 80, viewport.w, viewport.h - 80)
    blue = pygame.mask.from_threshold(below_buttons, BLUE, (6, 6, 6, 255))
    assert blue.count() == below_buttons.width * below_buttons.height


@pytest.mark.parametrize(
    ("y", "layer", "on_top"), [(390, 0, RED), (410, 0, WHITE), (410, 1, RED), (390, -1, WHITE)]
)
def test_things_are_sorted_by_layer_and_then_by_ground_y(game, y, layer, on_top):
    prop = f'Prop("bush", "red_80x80.png", at=(400, 400), layer={layer})'
    player = game(f'room = Scene("room", {prop}, spawn=(400, {y}))')
    assert rgb(player.screenshot(), (400, 370)) == on_top


def test_of_two_things_on_one_line_the_later_is_in_front(game):
    props = 'Prop("a", "red_80x80.png", (99, 200)), Prop("b", "blue_80x80.png", (99, 200))'
    assert rgb(game(f'room = Scene("room", {props})').screenshot(), (99, 170)) == BLUE


def test_actors_and_scaled_props_shrink_with_depth(game):
    player = game("""
        room = Scene(
            "room",
            Prop("a", "red_80x80.png", (100, 200)),
            Prop("b", "blue_80x80.png", (200, 200), scaled=True),
            spawn=(400, 200), depth=[(200, 0.5), (400, 1)],
        )
    """)
    picture = player.screenshot()
    assert extent(picture, WHITE) == (395, 170, 10, 30)
    assert (extent(picture, RED).size, extent(picture, BLUE).size) == ((80, 80), (40, 40))


def test_only_what_is_in_view_is_drawn(game):
    player = game("""
        posts = [Prop(f"p{x}", "red_20x20.png", (x, 300)) for x in range(0, 30000, 100)]
        room = Scene("room", *posts, size=(30000, 600), spawn=(15050, 400), camera=Camera())
    """)
    assert len(player.app.frame.draw_list.main.sprites) == 8 + 1


def test_an_image_wider_than_any_texture_is_drawn(game):
    wide = filled("blue", (20000, 20))
    wide.fill("red", (19900, 0, 10, 20))
    source = """
        room = Scene("room", Plane("w.png", (0, 200)),
                     size=(20000, 600), spawn=(19999, 500), camera=Camera())
    """
    assert extent(game(source, {"assets/test/w.png": wide}).screenshot(), RED) == (700, 200, 10, 20)


def test_a_scaled_edge_has_no_dark_fringe(game):
    dot = pygame.Surface((20, 20), pygame.SRCALPHA)
    dot.fill("white", (5, 5, 10, 10))
    source = 'a = Scene("a", Plane("white_800x600.png"), Prop("dot", "dot.png", (100, 300)))'
    picture = game(source, {"assets/test/dot.png": dot}, window=(1800, 1350)).screenshot()
    assert pygame.surfarray.array3d(picture.subsurface(150, 580, 150, 150)).min() >= 250


def test_a_palette_image_keeps_its_transparency(game):
    indexed = pygame.Surface((20, 20), depth=8)
    indexed.set_palette([BLUE, RED])
    indexed.fill(1, (5, 5, 10, 10))
    pygame.image.save(indexed, png := io.BytesIO(), "png")
    head, tail = png.getvalue().split(b"IDAT", 1)
    first_is_clear = b"\0\0\0\1tRNS\0" + zlib.crc32(b"tRNS\0").to_bytes(4)
    files = {"assets/test/k.png": head[:-4] + first_is_clear + head[-4:] + b"IDAT" + tail}
    picture = game('a = Scene("a", Plane("k.png"))', files).screenshot()
    assert (rgb(picture, (2, 2)), rgb(picture, (9, 9))) == (BLACK, RED)
