"""Records the README's animation of the harbour, from the engine: `python -m tools.flyover`."""

from pathlib import Path

import pygame
from PIL import Image

from widescene.testing import Player

ROOT = Path(__file__).parent.parent
_SIZE, _RATE = (768, 432), 20  # pixels; frames a second


def main() -> None:
    fennel = Player(ROOT, "lighthouse", scene="harbour")
    fennel.story.bridge_shut = True
    fennel.use("lobster_pot")
    fennel.walk_to((1500, 595))
    fennel.app.tick([pygame.Event(pygame.WINDOWLEAVE)], 0)
    frames = []

    def film() -> None:
        fennel.wait(1 / _RATE)
        picture = fennel.screenshot()
        whole = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
        frames.append(whole.resize(_SIZE, Image.Resampling.LANCZOS))

    with fennel.holding("right"):
        while fennel.position()[0] < 4500:
            film()
    for _ in range(_RATE):
        film()
    path = ROOT / "docs" / "pictures" / "harbour.webp"
    frames[0].save(
        path, save_all=True, append_images=frames[1:], duration=1000 // _RATE, quality=30, method=6
    )


if __name__ == "__main__":
    main()
