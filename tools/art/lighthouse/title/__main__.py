"""Write the title card and the cover: `python -m tools.art.lighthouse.title [PICTURE ...]`."""

import sys
from pathlib import Path

import skia

from tools.art.lighthouse.beacon.finish import glimmer, loop, still
from tools.art.lighthouse.palette import CREAM, FLAME
from tools.art.lighthouse.press import Job, publish
from tools.art.lighthouse.title import letters, poster
from tools.art.lighthouse.title.watchers import gulls, watchers


def _cover(canvas: skia.Canvas) -> None:
    canvas.scale(0.75, 0.75)
    poster.backdrop(canvas)
    poster.glints(canvas, 0)
    poster.clouds(canvas)
    poster.ripples(canvas)
    poster.headland(canvas, lit=True)
    for motion in (poster.surf, gulls, watchers):
        motion(canvas, 0.2)


def _write_cover(png: Path) -> None:
    """One folder up from the title's pictures, since it belongs to the whole adventure."""
    still(_cover, (0, 0, 960, 540))(png.parents[1] / png.name)


_JOBS: dict[str, Job] = {
    "backdrop": still(poster.backdrop, (0, 0, 1280, 720)),
    "glints": glimmer(poster.glints, (800, 490, 480, 130), 16, 100, FLAME[3:]),
    "clouds": still(poster.clouds, (0, 170, 1600, 240)),
    "ripples": still(poster.ripples, (0, 530, 1280, 120)),
    "headland": still(poster.headland, (0, 80, 1280, 640)),
    "surf": glimmer(poster.surf, (230, 530, 400, 110), 20, 120, (poster.FOAM, CREAM)),
    "gulls": loop(gulls, (350, 225, 110, 100), 24, 100),
    "watchers": loop(watchers, (925, 395, 210, 195), 16, 100),
    "lettering": still(letters.lettering, (490, 30, 740, 340)),
    "cover": _write_cover,
}


def main(names: list[str]) -> None:
    publish("title", _JOBS, names)


if __name__ == "__main__":
    main(sys.argv[1:])
