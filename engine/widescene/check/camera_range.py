"""Works out every position that a scene's cameras can reach, and what they show from there.

`motion_in` summarises how scripts may move the camera and the player, and `camera_ranges` turns
that into boxes. The result is conservative: a range may be too large but never too small, except
for the corners that a camera cuts while it eases between two places.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from math import ceil, copysign, floor
from typing import Any, NoReturn, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..camera import GROUND, UNBOUNDED, CameraConfig, Framing
from ..camera.constraints import centres_within, intersect_or_nearest, to_scene_offset
from ..camera.view import rotated_half_size
from ..faults import Fault
from ..model import validate
from ..model.loaded import (
    Body,
    Condition,
    LoadedAdventure,
    LoadedInset,
    LoadedPlane,
    LoadedScene,
    LoadedZone,
)
from ..space import Box, Point
from .script_calls import PossibleValues, ScriptCalls, names_among

Boxes = NDArray[np.float64]
"""A box in each row: left, top, right, bottom."""

T = TypeVar("T")

_ANY_ZOOM = (0.001, 64.0)  # the extremes that `validate.zoom` allows
_FAR = (
    1e3 * validate.MAX_COORDINATE
)  # stands for infinity, which a parallax of 0 would turn into NaN
_ANYWHERE = Box(-_FAR, -_FAR, _FAR, _FAR)
_MAX_BLOCKS = 64  # the ground is approximated by at most this many boxes per axis

_TargetGroup = tuple[Boxes, Box]
"""Boxes where a camera's target can be, and the zone limits that apply while it is there."""


class _UnreadableStory:
    """A stand-in story that raises when read, to detect conditions that depend on the story."""

    def __getattribute__(self, name: str) -> NoReturn:
        raise Fault("it reads the story")


def constant_value(*conditions: Condition) -> bool | None:
    """Whether all these `when=` conditions are true, or None if that depends on the story."""
    result: bool | None = True
    for when in conditions:
        try:
            if not when(_UnreadableStory()):
                return False
        except Fault:
            result = None
    return result


@dataclass(frozen=True)
class ScriptedMotion:
    """What scripts may do in one scene. The default is a scene in which they do nothing."""

    cameras: Collection[str] = ()  # that they switch to
    zooms: Collection[float] = ()
    rotations: Collection[float] = ()
    bounds: Collection[Box] = ()
    targets: Sequence[Box] = ()  # that the main camera pans to or follows
    follows_player: bool = False  # whether they may tell it to follow the player
    entries: Sequence[Box] = ()  # where the player may be put, apart from the spawn
    moved: Collection[Body] = ()


@dataclass(frozen=True, eq=False)
class CameraRange:
    """One camera at one zoom, rotation and bounds, with the places that its centre can take."""

    scene: LoadedScene
    config: CameraConfig
    centres: Boxes
    inset: LoadedInset | None = None
    _seen: dict[LoadedPlane | None, Boxes] = field(default_factory=dict, repr=False)

    @cached_property
    def hull(self) -> Box:
        """The bounding box of all its centres."""
        return hull_of(self.centres)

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
                seen[:, axis + (0 if speed > 0 else 2)] = copysign(_FAR, -speed)
        return seen


def hull_of(boxes: Boxes) -> Box:
    return Box(*boxes[:, :2].min(axis=0).tolist(), *boxes[:, 2:].max(axis=0).tolist())


def camera_ranges(scene: LoadedScene, motion: ScriptedMotion) -> list[CameraRange]:
    """The first camera, those that scripts switch to, and the insets."""
    targets, ranges = _FollowTargets(scene, motion), []
    for name in dict.fromkeys([next(iter(scene.cameras)), *motion.cameras]):
        declared = scene.cameras[name]
        for zoom, rotation, bounds in product(
            dict.fromkeys([declared.zoom, *motion.zooms]),
            dict.fromkeys([declared.rotation, *motion.rotations]),
            dict.fromkeys([declared.bounds, *motion.bounds]),
        ):
            config = replace(declared, zoom=zoom, rotation=rotation, bounds=bounds)
            ranges.append(CameraRange(scene, config, _centres(config, targets, is_main=True)))
    for inset in (each for each in scene.insets if constant_value(each.when) is not False):
        centres = _centres(inset.camera, targets, is_main=False)
        ranges.append(CameraRange(scene, inset.camera, centres, inset))
    return ranges


class _FollowTargets:
    """Where the things that cameras follow can be."""

    def __init__(self, scene: LoadedScene, motion: ScriptedMotion) -> None:
        self.scene, self.motion = scene, motion

    def of(self, follow: str | Point | None) -> list[_TargetGroup]:
        scene = self.scene
        if follow is None and scene.has_player:
            return self._player
        if not isinstance(follow, str):
            return self.at(Box.bounding([follow or scene.spawn]))
        body = next((each for each in (*scene.props, *scene.actors) if each.name == follow), None)
        if body is None or body in self.motion.moved:
            return self.at(_ANYWHERE)
        return self.at(Box.bounding([body.at]))

    def at(self, box: Box) -> list[_TargetGroup]:
        zones = [each for each in self.scene.zones if each.shape.box.touches(box)]
        limits = [each.limit.box for each in zones]
        if not any(_always_holds(each, box) for each in zones):
            limits.append(UNBOUNDED)
        return [(np.array([box], float).clip(-_FAR, _FAR), each) for each in limits]

    @cached_property
    def _player(self) -> list[_TargetGroup]:
        scene, ground = self.scene, self.scene.ground
        entries = [Box.bounding([scene.spawn]), *self.motion.entries]
        groups = [group for each in entries for group in self.at(each)]
        if not ground.cells.any():
            return groups
        if scene.bounds != scene.box:  # the ground repeats along an endless axis
            boxes = self._boxes(ground.cells)
            endless = np.isinf(scene.bounds)
            boxes[:, endless] = np.array(_ANYWHERE)[endless]
            limits = [UNBOUNDED, *(each.limit.box for each in scene.zones)]
            return groups + [(boxes, each) for each in limits]

        free = np.zeros_like(ground.cells)
        for entry in (each for each in entries if each.size == (0, 0)):
            start = ground.nearest(entry.centre) or entry.centre
            if not ground.with_cells(free).walkable(start):
                free |= ground.region(start).cells
        # The smallest zone wins, and of equal ones the last.
        by_rank = sorted(scene.zones, key=lambda each: -each.shape.box.area)
        for zone in reversed(by_rank):
            rows, columns, corners = self._corners_inside(zone)
            inside = free[rows, columns] & corners.any(axis=0)
            groups.append((self._boxes(inside, (columns.start, rows.start)), zone.limit.box))
            if constant_value(zone.when):
                free[rows, columns] &= ~corners.all(axis=0)
        return [*groups, (self._boxes(free), UNBOUNDED)]

    def _corners_inside(self, zone: LoadedZone) -> tuple[slice, slice, NDArray[np.bool_]]:
        """The cells near a zone, and whether each of their four corners is inside it."""
        ground, box, inset = self.scene.ground, zone.shape.box, 1e-3
        spans, edges = [], []
        for axis in (0, 1):
            origin, count = ground.origin[axis], ground.size[axis]
            first = min(count, max(0, floor((box[axis] - origin) / ground.cell)))
            last = max(first, min(count, ceil((box[axis + 2] - origin) / ground.cell)))
            low = origin + np.arange(first, last) * ground.cell
            high = np.minimum(low + ground.cell, self.scene.box[axis + 2])  # cells may overhang
            spans.append(slice(first, last))
            edges.append((low + inset, high - inset))
        shape = len(edges[1][0]), len(edges[0][0])
        corners = [
            np.broadcast_to(zone.shape.contains(xs[None, :], ys[:, None]), shape)
            for xs, ys in product(*edges)
        ]
        return spans[1], spans[0], np.array(corners)

    def _boxes(self, cells: NDArray[np.bool_], corner: tuple[int, int] = (0, 0)) -> Boxes:
        """Divide the cells into blocks, and return the bounding box of the true cells in each."""
        if not cells.any():
            return np.empty((0, 4))
        height, width = (ceil(each / _MAX_BLOCKS) for each in cells.shape)
        padded = np.pad(cells, [(0, -cells.shape[0] % height), (0, -cells.shape[1] % width)])
        blocks = padded.reshape(-1, height, padded.shape[1] // width, width).swapaxes(1, 2)
        rows, columns = np.nonzero(blocks.any(axis=(2, 3)))
        filled = blocks[rows, columns]
        across, down = np.max(filled, axis=1), np.max(filled, axis=2)
        edges = [
            columns * width + across.argmax(axis=1),
            rows * height + down.argmax(axis=1),
            (columns + 1) * width - across[:, ::-1].argmax(axis=1),
            (rows + 1) * height - down[:, ::-1].argmax(axis=1),
        ]
        ground = self.scene.ground
        in_cells = np.stack(edges, axis=1) + np.tile(corner, 2)
        return np.asarray(in_cells * ground.cell + np.tile(ground.origin, 2), float)


def _always_holds(zone: LoadedZone, box: Box) -> bool:
    return box.size == (0, 0) and bool(
        zone.shape.contains(*box.centre) and constant_value(zone.when)
    )


def _centres(config: CameraConfig, targets: _FollowTargets, *, is_main: bool) -> Boxes:
    """Where a camera's centre can be: the steps of `camera.follow`, applied to boxes."""
    scene, motion = targets.scene, targets.motion
    framing, size = Framing((0, 0), config.zoom, config.rotation), config.rect.size
    outer = centres_within(config.bounds, size, framing)
    if outer.size == (0, 0):
        return np.array([outer], float)

    groups = targets.of(config.follow)
    if is_main and motion.follows_player and config.follow is not None:
        groups = groups + targets.of(None)
    for target in motion.targets if is_main else ():
        groups = groups + targets.at(target)

    off_centre = (0.5 - config.anchor[0]) * size[0], (0.5 - config.anchor[1]) * size[1]
    mouse_look = config.mouse_look if is_main else 0
    on_screen = np.add(rotated_half_size(config.deadzone, framing.rotation), mouse_look)
    slack = np.abs(config.look_ahead) + on_screen / framing.zoom
    shifts = Box.bounding([(0, 0), *(each.shift for each in scene.vistas)])
    spread = np.hstack([-slack, slack]) + shifts + np.tile(to_scene_offset(off_centre, framing), 2)
    if is_main and config.scroll:
        spread = 2 * np.array(_ANYWHERE)

    found = []
    for boxes, zone in groups:
        limits = np.clip(
            intersect_or_nearest(outer, centres_within(zone, size, framing)), -_FAR, _FAR
        )
        found.append((boxes + spread).clip(np.tile(limits[:2], 2), np.tile(limits[2:], 2)))
    centres = np.unique(np.vstack(found), axis=0)
    # A pan shows all that lies on its way.
    return np.array([hull_of(centres)]) if is_main and motion.targets else centres


def motion_in(scene: LoadedScene, adventure: LoadedAdventure, calls: ScriptCalls) -> ScriptedMotion:
    """How scripts may move the camera and the player while a scene is shown."""

    def given(*methods: str) -> list[PossibleValues]:
        return [each.first for each in calls.of(*methods, scene=scene.name)]

    zooms = _parsed(given("zoom_to"), validate.zoom)
    rotations = _parsed(given("rotate_to"), lambda each: validate.number(each, "degrees"))
    bounds = _parsed(given("set_bounds"), lambda each: validate.bounds(each, scene.bounds))
    followed = given("follow")
    switched = (name for each in given("switch") for name in _cameras(each, scene))
    return ScriptedMotion(
        cameras=list(switched),
        # Zooming out without limit shows all that any rotation could.
        zooms=_ANY_ZOOM if zooms is None or rotations is None else zooms,
        rotations=rotations or (),
        bounds=[UNBOUNDED] if bounds is None else bounds,
        targets=_places([*followed, *given("pan_to")], scene, calls),
        follows_player=any(each is None or None in each for each in followed),
        entries=list(entries_of(scene, adventure, calls)),
        moved=calls.moved,
    )


def entries_of(scene: LoadedScene, adventure: LoadedAdventure, calls: ScriptCalls) -> Iterator[Box]:
    """Where a playable actor may be put in a scene, other than by walking."""
    playable = calls.playable
    for actor in (each for each in playable if each.home == scene.name):
        yield UNBOUNDED if actor.derived_at else Box.bounding([actor.at])
    arguments: list[PossibleValues] = [
        (each.arrive,)
        for other in adventure.scenes.values()
        for each in other.hotspots
        if each.to == scene.name
    ]
    for call in [*calls.of("go", "place"), *calls.of("fly_to", scene=scene.name)]:
        if call.method == "go" or any(each in calls.receivers_of(call) for each in playable):
            if call.method == "fly_to":
                arguments.append(call.first)
            elif scene.name in names_among(call.first, adventure.scenes):
                arguments.append(call.second)
    yield from _places(arguments, scene, calls)


def _parsed(arguments: Iterable[PossibleValues], parse: Callable[[Any], T]) -> list[T] | None:
    """Parse every possible value of some arguments. None if any is unknown or invalid."""
    found: list[T] = []
    for options in arguments:
        if options is None:
            return None
        try:
            found += map(parse, options)
        except Fault:
            return None
    return found


def _cameras(given: PossibleValues, scene: LoadedScene) -> Iterable[str]:
    is_known = given is not None and all(isinstance(each, str) for each in given)
    return [each for each in scene.cameras if not is_known or each in (given or ())]


def _places(
    arguments: Iterable[PossibleValues], scene: LoadedScene, calls: ScriptCalls
) -> list[Box]:
    """The positions of the points and things that some arguments name."""

    def place(target: Any) -> Box | None:
        if target is None:
            return None
        if not isinstance(target, str) or target in scene.points:
            return Box.bounding([validate.place(target, "at", scene.points)])
        things = [each for each in calls.named(target) if calls.may_be_in(each, scene.name)]
        thing = scene.by_name.get(target) or next(iter(things), None)
        if isinstance(thing, Body):
            return UNBOUNDED if thing in calls.moved else Box.bounding([thing.at])
        return thing and Box.bounding([thing.shape.box.centre])

    places = _parsed(arguments, place)
    return [UNBOUNDED] if places is None else [each for each in places if each]
