"""`CameraRange`: every position that a camera can reach, and what it shows from there.

A range may be too large but never too small, except for the corners that a camera cuts while it
eases between two places.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import copysign

import numpy as np

from ..camera import GROUND, CameraConfig, Framing
from ..camera.constraints import centres_within, intersect_or_nearest, to_scene_offset
from ..camera.view import rotated_half_size
from ..model.loaded import LoadedInset, LoadedPlane, LoadedScene
from ..space import Box, Point, add_points
from .targets import ANYWHERE, FAR, Boxes, TargetGroup, clipped, hull_of


@dataclass(frozen=True, eq=False)
class CameraRange:
    """One camera at one zoom, rotation and bounds, with the places that its centre can take."""

    scene: LoadedScene
    config: CameraConfig
    centres: Boxes
    inset: LoadedInset | None = None
    groups: Sequence[TargetGroup] = ()  # where its target is: their boxes match `centres` in order
    _seen: dict[LoadedPlane | None, Boxes] = field(default_factory=dict, repr=False)

    @cached_property
    def hull(self) -> Box:
        """The bounding box of all its centres."""
        return hull_of(self.centres)

    def target_for(self, centre: Point) -> Point | None:
        """Where its target should be for it to have this centre. None if that does not matter."""
        if not self.groups:
            return None
        boxes = np.vstack([each.boxes for each in self.groups])
        offsets = [add_points(each.shift, _anchor_offset(self.config)) for each in self.groups]
        wanted = centre - np.repeat(offsets, [len(each.boxes) for each in self.groups], axis=0)
        # On the very edge of its box it might count as in the next zone.
        margin = np.minimum((boxes[:, 2:] - boxes[:, :2]) / 2, self.scene.ground.cell / 2)
        places = wanted.clip(boxes[:, :2] + margin, boxes[:, 2:] - margin)
        misses = centre - np.clip(centre, self.centres[:, :2], self.centres[:, 2:])
        best = np.lexsort([np.hypot(*(places - wanted).T), np.hypot(*misses.T).round(3)])[0]
        return float(places[best, 0]), float(places[best, 1])

    def parallax(self, plane: LoadedPlane | None) -> Point:
        if plane and plane.screen:
            return 0, 0
        return plane.parallax if plane and not (self.inset and self.inset.flat) else GROUND

    def middle(self, plane: LoadedPlane | None, centre: Point) -> Point:
        """The point of a plane, or of the ground, that shows in the middle of this camera."""
        shift = plane.shift if plane and not (self.inset and self.inset.flat) else (0, 0)
        is_screen = plane and plane.screen
        origin = self.config.rect.centre if is_screen else Box(0, 0, *self.scene.view).centre
        parallax = self.parallax(plane)
        x, y = (origin[i] + (centre[i] - origin[i]) * parallax[i] - shift[i] for i in (0, 1))
        return x, y

    def seen(self, plane: LoadedPlane | None) -> Boxes:
        """All that it can show of a plane, or of the ground, in that plane's coordinates."""
        if plane not in self._seen:
            self._seen[plane] = np.asfortranarray(self._find_seen(plane))  # read by column
        return self._seen[plane]

    def showing(self, box: Box, plane: LoadedPlane | None) -> Boxes:
        """The rows of `seen` that overlap a box."""
        seen = self.seen(plane)
        left, top, right, bottom = seen.T
        overlaps = (left < box.right) & (right > box.left) & (top < box.bottom) & (bottom > box.top)
        return seen[np.flatnonzero(overlaps)]

    def _find_seen(self, plane: LoadedPlane | None) -> Boxes:
        config = self.config
        if plane and plane.screen:
            (x, y), (width, height) = plane.shift, self.scene.view
            seen = np.array([[-x, -y, width - x, height - y]], float)[: 0 if self.inset else 1]
        else:
            offset = self.middle(plane, (0, 0))
            ends = self.centres.reshape(-1, 2, 2) * self.parallax(plane) + offset
            size = config.rect.size[0] / config.zoom, config.rect.size[1] / config.zoom
            half = rotated_half_size(size, config.rotation)
            seen = np.hstack([ends.min(axis=1) - half, ends.max(axis=1) + half])
        for axis, speed in enumerate(plane.drift if plane else ()):
            if speed:  # in time, all that lies upstream drifts past
                seen[:, axis + (0 if speed > 0 else 2)] = copysign(FAR, -speed)
        return seen


def only_centre(config: CameraConfig) -> Boxes | None:
    """The one centre of a camera whose bounds leave it no room to move. None for others."""
    centres = _centres_within(config.bounds, config)
    return np.array([centres], float) if centres.size == (0, 0) else None


def following(
    scene: LoadedScene,
    config: CameraConfig,
    groups: Sequence[TargetGroup],
    inset: LoadedInset | None = None,
    cuts: Box | None = None,
    trail: float = 0,
) -> CameraRange:
    """The range of a camera with these targets: the steps of `camera.follow`, applied to boxes.

    `cuts` holds every place at which the camera may be centred on its target at once, as it is on
    entering the scene. Elsewhere it trails by its dead zone. None is for anywhere. `trail` is
    how far outside its targets it may still aim, from having followed something there.
    """
    look_ahead = np.abs(config.look_ahead).tolist()
    dead_zone = [each / config.zoom for each in rotated_half_size(config.deadzone, config.rotation)]
    targets = hull_of(np.vstack([each.boxes for each in groups]))
    aims = targets.inflated(*look_ahead).inflated(trail, trail)
    if config.rotation % 90:
        aims = aims.inflated(*dead_zone)
    elif cuts:
        start = intersect_or_nearest(targets, cuts).inflated(*look_ahead)
        trailing = aims.inflated(-dead_zone[0], -dead_zone[1])
        aims = Box(*map(min, trailing[:2], start[:2]), *map(max, trailing[2:], start[2:]))

    slack = np.add(look_ahead, dead_zone)
    free = 0 if inset else 2 * FAR if config.scroll else config.mouse_look / config.zoom
    outer, found = _centres_within(config.bounds, config), []
    for boxes, zone, shift in groups:
        offset = np.add(add_points(shift, _anchor_offset(config)) * 2, (-free, -free, free, free))
        limits = intersect_or_nearest(outer, _centres_within(zone, config))
        centres = clipped(boxes + np.hstack([-slack, slack]), aims) + offset
        found.append(clipped(clipped(centres, limits), ANYWHERE))
    return CameraRange(scene, config, np.vstack(found), inset, groups)


def _centres_within(bounds: Box, config: CameraConfig) -> Box:
    return centres_within(bounds, config.rect.size, Framing((0, 0), config.zoom, config.rotation))


def _anchor_offset(config: CameraConfig) -> Point:
    """From the target to the camera's centre."""
    (width, height), (x, y) = config.rect.size, config.anchor
    framing = Framing((0, 0), config.zoom, config.rotation)
    return to_scene_offset(((0.5 - x) * width, (0.5 - y) * height), framing)
