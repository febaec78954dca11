"""One scene with every effect, under each kind of camera. As a program, it saves screenshots."""

import sys
from pathlib import Path

import numpy as np
import pygame

from tests.projects import filled, write_project
from widescene.testing import Player

SOURCE = """
hero = Actor("hero", "blob.png", speed=150, shadow=True)
room = Scene(
    "room",
    Plane("sky.png", parallax=0.1, screen={backdrop}),
    Plane("hill.png", (0, 100)),
    Plane("blob.png", (250, 60), tint="orange", blend="add"),
    Prop("stain", "blob.png", (150, 230), blend="multiply", alpha=0.8),
    Prop("ghost", "blob.png", (270, 215), alpha=lambda s: 0.2 if s.flag else 0.7, tint="cyan"),
    Actor("cat", "blob.png", (320, 200), shadow=40, facing="left"),
    WalkBehind("rock", [(300, 170), (345, 160), (350, 205), (295, 210)], 210),
    Region("shade", (0, 0, 230, 300), tint="#80ff80"),
    Light("street", (300, 170), 110, "#ffd090", flicker=0.4),
    Light("torch", "hero", 70, "#a0c0ff", offset=(10, -20)),
    Mirror("pool", [(170, 222), (330, 210), (300, 290), (240, 250), (180, 280)], alpha=0.7),
    Mirror("glass", (170, 120, 60, 70), "wall", offset=(10, 0)),
    Particles("rain", "rain", count=90),
    Particles("sparks", "sparks", (120, 200, 20, 10), baseline=205),
    Particles("fog", "fog", count=3),
    Plane("veil.png", (0, 270), parallax=1.4, front=True, alpha=0.9),
    {inset}
    size=(900, 300), spawn=(200, 230), background="#304060",
    light=lambda s: "#806060" if s.flag else "#506090",
    camera=Camera(zoom={zoom}, rotation={rotation}),
)
adventure = made(view=(400, 300), pixel_art={pixel_art})
"""
USUAL = {"zoom": 1, "rotation": 0, "pixel_art": False, "inset": "", "backdrop": False}
CASES = {
    "scrolled": {},
    "stretched": {"window": (700, 450)},
    "zoomed": {"zoom": 1.7},
    "turned": {"rotation": 12, "zoom": 1.3},
    "shaken": {"shake": 6},
    "inset": {"inset": "Inset((10, 60, 150, 110), Camera(zoom=0.8)),"},
    "screen backdrop": {"backdrop": True},
    "pixel art": {"pixel_art": True, "window": (800, 600)},
}


def art_files(adventure="test"):
    sky, blob = filled("skyblue", (700, 300)), filled((0, 0, 0, 0), (30, 50))
    hill = filled((0, 0, 0, 0), (900, 200))
    pygame.draw.polygon(hill, "wheat", [(0, 50), (400, 5), (900, 60), (900, 200), (0, 200)])
    pygame.surfarray.pixels_blue(hill)[:] = (128 + 90 * np.sin(np.arange(900) / 17))[:, None]
    pygame.draw.aacircle(blob, "orange", (13, 32), 17)
    art = {"sky": sky, "hill": hill, "blob": blob, "veil": filled((250, 0, 250, 90), (1200, 30))}
    return {f"assets/{adventure}/{name}.png": each for name, each in art.items()}


def start(folder, window=(400, 300), shake=0, **camera):
    project = write_project(folder, SOURCE.format(**USUAL | camera), art_files())
    player = Player(project, "test", window)
    with player.holding("right"):
        player.wait(0.25)
    player.app.session.stage.camera.rig.shake(shake, 5)
    player.wait(0.1)
    return player


if __name__ == "__main__":
    for name, case in CASES.items():
        player = start(Path(sys.argv[1], name), **case)
        if not player.app.window.renderer.backend.accelerated:
            sys.exit("no OpenGL")
        pygame.image.save(player.screenshot(), Path(sys.argv[1], f"{name}.bmp"))
        player.close()
