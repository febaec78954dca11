"""The picture of an imported painting. The painting is put together from the art of `field`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image, ImageDraw
from psd_tools import PSDImage
from pygame import Surface

from tools.screenshots.taking import ROOT, after, save
from widescene.cli import main
from widescene.testing import Player
from widescene.walk import WalkGrid

_SIZE = 1600, 600
_ART = ROOT / "assets" / "field"
_FONT = ROOT / "engine" / "widescene" / "fonts" / "Nunito-Bold.ttf"
_ADVENTURE = """
from widescene import Actor, Adventure

adventure = Adventure("Seaside", player=Actor("fox", "fox.json"), scenes=[])
"""


def write_painting(path: Path) -> PSDImage:
    psd = PSDImage.new("RGBA", _SIZE)

    def art(name: str, file: str, left: int = 0, top: int = 0) -> None:
        psd.create_pixel_layer(Image.open(_ART / f"{file}.png").convert("RGBA"), name, top, left)

    def marker(name: str, colour: str, shape: Image.Image) -> None:
        image = Image.new("RGBA", _SIZE, colour)
        image.putalpha(shape.convert("L"))
        psd.create_pixel_layer(image, name, opacity=150).visible = False

    def polygon(*corners: tuple[int, int]) -> Image.Image:
        shape = Image.new("L", _SIZE)
        ImageDraw.Draw(shape).polygon(corners, 255)
        return shape

    art("sky parallax 0.05", "sky")
    art("mountains parallax 0.25", "mountains", top=120)
    art("hills parallax 0.5", "hills", top=220)
    art("ground", "ground")
    art("prop gorse", "gorse", 310, 340)
    art("prop bramble", "bramble", 720, 410)
    art("grass", "foreground", top=480)
    ground = WalkGrid.load(ROOT / "walkmasks" / "field" / "field.walk").cells
    marker("mask", "#35c8ff", Image.fromarray(ground).resize(_SIZE))
    marker("walk-behind oak", "#ff40c0", polygon((45, 200), (125, 200), (135, 392), (25, 392)))
    marker("hotspot swing", "#fff000", polygon((198, 290), (257, 290), (257, 343), (198, 343)))
    psd.save(path)
    return psd


def _with_markers(psd: PSDImage) -> Surface:
    image = psd.composite(viewport=(0, 0, 800, 600), layer_filter=lambda _: True).convert("RGB")
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")


def _layers_panel(psd: PSDImage) -> Surface:
    pygame.font.init()
    panel, font = Surface((400, 600)), pygame.Font(_FONT, 25)
    panel.fill((44, 44, 50))
    for row, layer in enumerate(reversed(psd)):
        image = layer.topil()
        assert image
        image = image.convert("RGBA").crop(image.getbbox())
        image.thumbnail((76, 46))
        frame = panel.fill((110, 110, 118), (10, 60 * row + 5, 80, 50))
        thumbnail = pygame.image.frombytes(image.tobytes(), image.size, "RGBA")
        panel.blit(thumbnail, thumbnail.get_rect(center=frame.center))
        text = font.render(layer.name, True, "white")
        panel.blit(text, text.get_rect(midleft=(104, frame.centery)))
    return panel


def painting_and_scene() -> None:
    with TemporaryDirectory() as folder:
        for part in ("adventures", "assets"):
            Path(folder, part, "seaside").mkdir(parents=True)
        Path(folder, "adventures", "seaside", "__init__.py").write_text(_ADVENTURE, "utf-8")
        for name in ("fox.json", "fox.png"):
            shutil.copy(_ART / name, Path(folder, "assets", "seaside"))
        psd = write_painting(path := Path(folder, "heath.psd"))
        main(["import", str(path), "--project", folder], standalone_mode=False)
        played = after(Player(folder, "seaside"), walk_to=(300, 425))
        save("importing", [_layers_panel(psd), _with_markers(psd), played], height=400)
