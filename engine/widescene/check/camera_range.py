"""Works out every position that a scene's cameras can reach in any state.

`motion_in` summarises how scripts may move the camera and the player, and `camera_ranges` turns
that into ranges. The result is conservative: a range may be too large but never too small.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Any, TypeVar

import numpy as np

from ..camera import UNBOUNDED, CameraConfig
from ..faults import Fault
from ..model import validate
from ..model.loaded import Body, LoadedAdventure, LoadedInset, LoadedScene
from ..space import Box, Point
from ..visibility.camera_range import CameraRange, following, only_centre
from ..visibility.conditions import constant_value
from ..visibility.targets import (
    ANYWHERE,
    Areas,
    TargetGroup,
    endless_ground,
    targets_in,
    targets_on,
)
from .script_calls import PossibleValues, ScriptCalls, names_among

T = TypeVar("T")

_ANY_ZOOM = (0.001, 64.0)  # the extremes that `validate.zoom` allows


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
            ranges.append(_range_of(config, targets))
        if motion.zooms == _ANY_ZOOM:  # stands for those in between, since things vanish at one end
            ranges.append(CameraRange(scene, declared, np.array([ANYWHERE])))
    for inset in (each for each in scene.insets if constant_value(each.when) is not False):
        ranges.append(_range_of(inset.camera, targets, inset))
    return ranges


class _FollowTargets:
    """Where the things that cameras follow can be."""

    def __init__(self, scene: LoadedScene, motion: ScriptedMotion) -> None:
        self.scene, self.motion = scene, motion
        self._areas: Areas = {
            **{each: constant_value(each.when) for each in scene.zones},
            **dict.fromkeys(scene.vistas),  # they apply only while the target is the player
        }

    def of(self, follow: str | Point | None) -> list[TargetGroup]:
        scene = self.scene
        if follow is None and scene.has_player:
            return self._player
        if not isinstance(follow, str):
            return self.at(Box.bounding([follow or scene.spawn]))
        body = next((each for each in (*scene.props, *scene.actors) if each.name == follow), None)
        if body is None or body in self.motion.moved:
            return self.at(ANYWHERE)
        return self.at(Box.bounding([body.at]))

    def at(self, box: Box) -> list[TargetGroup]:
        return targets_in(box, self._areas)

    @cached_property
    def _player(self) -> list[TargetGroup]:
        scene, ground = self.scene, self.scene.ground
        entries = [Box.bounding([scene.spawn]), *self.motion.entries]
        groups = [group for each in entries for group in self.at(each)]
        if not scene.is_endless:  # ground that repeats may join up anywhere
            free = np.zeros_like(ground.cells)
            for entry in (each for each in entries if each.size == (0, 0)):
                start = ground.nearest(entry.centre)
                if start and not ground.with_cells(free).walkable(start):
                    free |= ground.region(start).cells
            ground = ground.with_cells(free)
        elif ground.cells.any():
            groups += self.at(endless_ground(scene))
        return groups + targets_on(scene, ground, self._areas)


def _range_of(
    config: CameraConfig, targets: _FollowTargets, inset: LoadedInset | None = None
) -> CameraRange:
    scene, motion = targets.scene, targets.motion
    if (centre := only_centre(config)) is not None:
        return CameraRange(scene, config, centre, inset)
    groups = targets.of(config.follow)
    if inset:
        return following(scene, config, groups, inset)
    if motion.follows_player and config.follow is not None:
        groups = groups + targets.of(None)
    for target in motion.targets:
        groups = groups + targets.at(target)
    found = following(scene, config, groups)
    # A pan shows all that lies on its way.
    centres = np.array([found.hull]) if motion.targets else np.unique(found.centres, axis=0)
    return CameraRange(scene, config, centres)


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
