"""A figure: a body of solids under a head that is drawn pixel by pixel."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tools.art.midnight.cast.palette import Key, Pixels, outlined, stamp
from tools.art.midnight.cast.rig import Build, Pose, Rig
from tools.art.midnight.cast.solids import Solid, projected, render, vector

Tags = dict[str, list[tuple[Pixels, int]]]  # each frame with its length in milliseconds

YAWS = {"right": 8, "down_right": 42, "down": 90, "up_right": -38, "up": -90}
_VIEWS = YAWS | {"near_front": 62}


@dataclass(frozen=True)
class Figure:
    """In a head, `e` is an eye, `m` the lips, and `o` the skin that an open mouth takes.

    A head's middle column and last row lie on the neck.
    """

    size: tuple[int, int]
    build: Build
    body: Callable[[Rig], list[Solid]]
    heads: Mapping[str, str]
    colours: Key

    def origin(self, view: str, pose: Pose) -> tuple[float, float]:
        """The engine stands a frame on its bottom edge, so the nearest foot must fit above it."""
        room = 1 if pose.wind and view != "right" else 0
        return self.size[0] // 2 - 0.1, self.size[1] - 2.1 - room

    def draw(self, pose: Pose, view: str) -> Pixels:
        rig, yaw, origin = Rig(self.build, pose), _VIEWS[view], self.origin(view, pose)
        body, near = render(self.body(rig), yaw, self.size, origin)
        head, depth = self._head(pose, view)
        return outlined(np.where((head > 0) & (near < depth + 6.5), head, body))

    def _head(self, pose: Pose, view: str) -> tuple[Pixels, float]:
        neck = Rig(self.build, replace(pose, breath=0)).carried(vector(0, self.build.neck, 0))
        x, y, depth = projected(neck, _VIEWS[view], self.origin(view, pose))
        drawing, colours = self.heads[pose.head or view], dict(self.colours)
        colours["o"] = colours[("4", "m", "0")[pose.mouth]]
        colours["m"] = colours["0" if pose.mouth else "m"]
        colours["e"] = colours["2" if pose.blink else "e"]
        rows, pixels = drawing.split(), np.zeros(self.size[::-1], np.int64)
        left, top = round(x) - len(rows[0]) // 2, round(y) - len(rows) + 1
        stamp(pixels, drawing, left + pose.nod[0], top + pose.nod[1], colours)
        return pixels, depth

    def frames(self, view: str, poses: Sequence[tuple[Pose, int]]) -> list[tuple[Pixels, int]]:
        return [(self.draw(pose, view), ms) for pose, ms in poses]

    def speech(self, name: str, view: str, poses: Sequence[tuple[Pose, int]]) -> Tags:
        """Gestures, with layers for the lips. `name` has {} in place of `talk` or `lips_a`."""
        tags = {name.format("talk"): self.frames(view, poses)}
        if "m" in self.heads[view]:
            heads = [
                [self._head(replace(pose, mouth=mouth), view)[0] for pose, _ in poses]
                for mouth in range(3)
            ]
            for shape, drawn in zip("acd", heads, strict=True):
                layers = [
                    (np.where(shut != wide, head, 0), ms)
                    for head, shut, wide, (_, ms) in zip(drawn, *heads[::2], poses, strict=True)
                ]
                is_still = all((layer == layers[0][0]).all() for layer, _ in layers)
                tags[name.format(f"lips_{shape}")] = layers[:1] if is_still else layers
        return tags


def breathing(rest: Pose) -> list[tuple[Pose, int]]:
    full = replace(rest, breath=0.7, phase=1)
    return [(rest, 1100), (full, 1000), (rest, 700), (replace(rest, blink=True), 120), (full, 900)]
