"""An image looks the same whatever its encoding, and however it is drawn."""

import io
import json
import struct
import zlib
from typing import NamedTuple

import numpy as np
import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image

from tests.projects import filled, rgb, sheet_files, write_project
from widescene import Fault
from widescene.loaders.images import read_image
from widescene.loaders.map_preview import load_preview
from widescene.render.previews import render_scene
from widescene.testing import Player

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
CHANNELS = {GREY: 1, RGB: 3, PALETTE: 1, GREY_ALPHA: 2, RGBA: 4}
DEPTHS = {GREY: (1, 2, 4, 8, 16), PALETTE: (1, 2, 4, 8), RGB: (8, 16)}
DEPTHS |= {GREY_ALPHA: (8, 16), RGBA: (8, 16)}
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2)]
ADAM7 += [(0, 1, 1, 2)]
BLOCK, SIDE = 16, 48  # a test picture is 3x3 blocks of one colour each
BACKGROUND = (40, 120, 200)


class Png(NamedTuple):
    kind: int
    depth: int
    samples: np.ndarray  # 3 x 3 x channels
    palette: np.ndarray | None = None  # rows of RGBA
    keyed: bool = False  # it has tRNS: the palette's alphas, or the first block's colour
    interlaced: bool = False

    def encoded(self):
        def chunk(name, data):
            checksum = struct.pack(">I", zlib.crc32(name + data))
            return struct.pack(">I", len(data)) + name + data + checksum

        def packed(row):
            bits = row.reshape(-1, 1) >> np.arange(self.depth)[::-1] & 1
            return b"\0" + np.packbits(bits.astype(np.uint8)).tobytes()

        pixels = self.samples.repeat(BLOCK, 0).repeat(BLOCK, 1)
        passes = ADAM7 if self.interlaced else [(0, 0, 1, 1)]
        rows = b"".join(packed(row) for x, y, dx, dy in passes for row in pixels[y::dy, x::dx])
        header = struct.pack(">IIBBBBB", SIDE, SIDE, self.depth, self.kind, 0, 0, self.interlaced)
        data = b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
        key = self.samples[0, 0].astype(">u2")
        if self.kind == PALETTE:
            data += chunk(b"PLTE", self.palette[:, :3].astype(np.uint8).tobytes())
            key = self.palette[:, 3].astype(np.uint8)
        if self.keyed:
            data += chunk(b"tRNS", key.tobytes())
        return data + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")

    def colours(self):
        """Each block's RGBA, as the PNG standard defines it."""
        result = np.full((3, 3, 4), 255.0)
        if self.kind == PALETTE:
            channels = 4 if self.keyed else 3
            result[..., :channels] = self.palette[self.samples[..., 0], :channels]
            return result
        levels = self.samples * 255 / (2**self.depth - 1)
        result[..., :3] = levels[..., : 1 if self.kind in (GREY, GREY_ALPHA) else 3]
        if self.kind in (GREY_ALPHA, RGBA):
            result[..., 3] = levels[..., -1]
        elif self.keyed:
            result[(self.samples == self.samples[0, 0]).all(axis=2), 3] = 0
        return result


@st.composite
def pngs(draw, kind, depth):
    def levels(top):  # the extremes often, so that a clear colour is also an opaque one
        return st.sampled_from([0, 1, top]) | st.integers(0, top)

    top, palette = 2**depth - 1, None
    if kind == PALETTE:
        top = draw(st.integers(1, min(top, 5)))
        palette = draw(arrays(int, (top + 1, 4), elements=levels(255)))
    samples = draw(arrays(int, (3, 3, CHANNELS[kind]), elements=levels(top), fill=st.nothing()))
    keyed = kind in (GREY, RGB, PALETTE) and draw(st.sampled_from([True, True, False]))
    return Png(kind, depth, samples, palette, keyed, draw(st.booleans()))


SOURCE = """
items = [Item("thing", "p.png")]
room = Scene.from_tiled(
    "room",
    "room.tmx",
    Plane("p.png", at=(96, 0)),
    Plane("p.png", at=(0, 96), repeat=(True, False)),
    Prop("still", "p.png", (168, 48)),
    Prop("whole", "whole.json", (216, 48)),
    Prop("trimmed", "trimmed.json", (270, 60)),
    view=(480, 360),
    spawn=(440, 250),
    background=(40, 120, 200),
)
@room.draw
def draw(pen):
    pen.image("p.png", (336, 48))
    pen.image("trimmed.json", (390, 60))
"""
CORNERS = {
    "tile": (0, 0),
    "tile object": (48, 0),
    "plane": (96, 0),
    "prop": (144, 0),
    "sheet": (192, 0),
    "trimmed sheet": (246, 0),
    "pen": (312, 0),
    "pen's sheet": (366, 0),
    "repeating plane": (336, 96),
    "image layer": (0, 48),
}
FRAME = {"frame": {"x": 0, "y": 0, "w": SIDE, "h": SIDE}}
TRIM = {"spriteSourceSize": FRAME["frame"] | {"x": 6}, "sourceSize": {"w": 60, "h": 60}}
FILES = {
    "assets/test/whole.json": json.dumps({"frames": [FRAME], "meta": {"image": "p.png"}}),
    "assets/test/trimmed.json": json.dumps({"frames": [FRAME | TRIM], "meta": {"image": "p.png"}}),
    "assets/test/room.tmx": """<map width="10" height="8" tilewidth="48" tileheight="48">
        <tileset firstgid="1" tilewidth="48" tileheight="48"><image source="p.png"/></tileset>
        <layer width="1" height="1"><data encoding="csv">1</data></layer>
        <imagelayer offsety="48"><image source="p.png"/></imagelayer>
        <objectgroup><object gid="1" x="48" y="48"/></objectgroup></map>""",
}


def blocks_in(picture, corner=(0, 0)):
    middles = range(BLOCK // 2, SIDE, BLOCK)
    return np.array(
        [[picture.get_at((corner[0] + x, corner[1] + y)) for x in middles] for y in middles], float
    )


def over(colours, background):
    alpha = colours[..., 3:] / 255
    return colours[..., :3] * alpha + np.array(background) * (1 - alpha)


BLACK_TWICE = np.array([[0, 0, 0, 0], [0, 0, 0, 255], [255, 0, 0, 255]])
STRIPES = np.array([[[0], [1], [2]]] * 3)


@pytest.mark.usefixtures("both_draw_paths")
@given(st.one_of(pngs(kind, depth) for kind in DEPTHS for depth in DEPTHS[kind]))
@example(Png(PALETTE, 8, STRIPES, BLACK_TWICE, keyed=True))
@example(Png(GREY, 2, STRIPES + 1, keyed=True))
@example(Png(GREY, 4, STRIPES + 6, keyed=True))
@example(Png(GREY, 16, STRIPES + 0x8000, keyed=True))
@example(Png(RGB, 16, STRIPES.repeat(3, 2) + 0x8001, keyed=True, interlaced=True))
@settings(max_examples=settings().max_examples // 2)
def test_every_kind_of_png_shows_its_own_colours_however_it_is_drawn(tmp_path_factory, png):
    files = FILES | {"assets/test/p.png": png.encoded()}
    folder = write_project(tmp_path_factory.mktemp("png"), SOURCE, files)
    player = Player(folder, "test", (480, 360))
    adventure, wanted = player.session.adventure, over(png.colours(), BACKGROUND)
    window, shot = player.screenshot(), render_scene(adventure, "room")
    drawn = {way: blocks_in(window, corner) for way, corner in CORNERS.items()}
    drawn |= {f"{way} in a shot": blocks_in(shot, corner) for way, corner in CORNERS.items()}
    slot = filled(BACKGROUND, (SIDE, SIDE))
    slot.blit(adventure.items["thing"].icon.surface)
    drawn["item's icon"] = blocks_in(slot)
    assert not [
        way for way, each in drawn.items() if abs(over(each, BACKGROUND) - wanted).max() > 3
    ]


def saved(image, path, **options):
    image.save(path, **options)
    return read_image(path)


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tiff"])
@pytest.mark.parametrize(
    ("orientation", "red_corner"),
    list(enumerate(["topleft", "topright", "bottomright", "bottomleft"] * 2, start=1)),
)
def test_a_photo_is_turned_as_its_exif_says(tmp_path, suffix, orientation, red_corner):
    stored, exif = Image.new("RGB", (64, 32), "blue"), Image.Exif()
    stored.paste("red", (0, 0, 16, 16))
    exif[274] = orientation
    picture = saved(stored, tmp_path / f"photo.{suffix}", exif=exif)
    assert picture.size == ((32, 64) if orientation > 4 else (64, 32))
    corner = getattr(picture.get_rect().inflate(-12, -12), red_corner)
    assert rgb(picture, corner) == pytest.approx((255, 0, 0), abs=12)


def test_a_photo_with_damaged_exif_shows_as_it_is_stored(tmp_path):
    assert saved(Image.new("RGB", (6, 3)), tmp_path / "a.jpg", exif=b"Exif\0\0junk").size == (6, 3)


@pytest.mark.parametrize(
    ("name", "mode", "stored", "shown"),
    [
        ("a.tiff", "RGBA", (255, 255, 255, 128), (255, 255, 255, 128)),
        ("a.tiff", "LA", (200, 128), (200, 200, 200, 128)),
        ("a.tiff", "I;16", 0x8000, (128, 128, 128, 255)),
        ("a.tiff", "I;16B", 0x8000, (128, 128, 128, 255)),
        ("a.tiff", "CMYK", (255, 0, 0, 0), (0, 255, 255, 255)),
        ("a.jpg", "CMYK", (255, 0, 0, 128), (0, 127, 127, 255)),
        ("a.jpg", "L", 90, (90, 90, 90, 255)),
        ("a.webp", "RGBA", (128, 128, 128, 64), (128, 128, 128, 64)),
        ("a.bmp", "RGB", (1, 2, 3), (1, 2, 3, 255)),
        ("a.tga", "RGBA", (255, 0, 0, 128), (255, 0, 0, 128)),
    ],
)
def test_other_formats_keep_their_colour_and_alpha(tmp_path, name, mode, stored, shown):
    picture = saved(Image.new(mode, (8, 8), stored), tmp_path / name)
    assert tuple(picture.get_at((4, 4))) == pytest.approx(shown, abs=1)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.svg", b'<svg width="1" height="1"><rect width="1" height="1" fill="red"/></svg>'),
        ("a.qoi", b"qoif\0\0\0\1\0\0\0\1\4\0\xfe\xff\0\0" + bytes(7) + b"\1"),
    ],
)
def test_formats_that_only_sdl_reads_load(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    assert read_image(tmp_path / name).get_at((0, 0)) == (255, 0, 0, 255)


@pytest.mark.parametrize("colour", [(0, 0, 0), (255, 0, 255)])
def test_a_gif_keeps_opaque_pixels_of_its_clear_colour(tmp_path, colour):
    image = Image.frombytes("P", (2, 1), b"\0\1")
    image.putpalette(colour * 2)
    wall = filled("white", (2, 1))
    wall.blit(saved(image, tmp_path / "a.gif", transparency=0, optimize=False))
    assert [rgb(wall, (x, 0)) for x in (0, 1)] == [(255, 255, 255), colour]


def test_a_tiff_of_floats_is_refused_with_what_to_do(tmp_path):
    with pytest.raises(Fault, match="save it with 8 or 16 bits a channel"):
        saved(Image.new("F", (2, 2), 0.5), tmp_path / "a.tiff")


def test_a_picture_taller_than_one_strip_is_read_whole():
    pixels = np.random.default_rng(0).integers(0, 256, (701, 800, 4), np.uint8)
    Image.fromarray(pixels).save(data := io.BytesIO(), "png", compress_level=0)
    assert pygame.image.tobytes(read_image(data), "RGBA") == pixels.tobytes()


HALF = '<layer width="1" height="1" opacity="0.5"><data encoding="csv">{}</data></layer>'
OVERLAPPING = '<layer width="1" height="2" opacity="0.5"><data encoding="csv">1,2</data></layer>'


@pytest.mark.parametrize("layers", [HALF.format(1) + HALF.format(2), OVERLAPPING])
def test_half_clear_red_over_half_clear_black_is_two_thirds_red(tmp_path, layers):
    tiles = filled("black", (32, 32))
    tiles.fill("red", (16, 0, 16, 32))
    pygame.image.save(tiles, tmp_path / "t.png")
    (tmp_path / "m.tmx").write_text(
        '<map width="1" height="2" tilewidth="16" tileheight="16"><tileset firstgid="1" '
        f'tilewidth="16" tileheight="32"><image source="t.png"/></tileset>{layers}</map>'
    )
    picture = render_scene(load_preview(tmp_path / "m.tmx"), "m")
    assert tuple(picture.get_at((8, 8))) == pytest.approx((170, 0, 0, 191), abs=2)


@pytest.mark.usefixtures("both_draw_paths")
def test_the_pen_plays_a_sheets_idle_tag(game):
    source = 'room = Scene("room")\nroom.draw(lambda pen: pen.image("owl.json", (100, 100)))'
    player = game(source, sheet_files("owl", {"walk": ["cyan"], "idle": ["red", "blue"]}))
    colours = set()
    for _ in range(4):
        colours.add(rgb(player.screenshot(), (100, 90)))
        player.wait(0.07)
    assert colours == {(255, 0, 0), (0, 0, 255)}
