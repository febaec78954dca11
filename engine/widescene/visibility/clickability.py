"""`Clickability`: whether the player can bring a thing into view and click it, in one state.

The solver pays for every fact that is read, so facts are read only when they matter. All that is
unread is assumed to be against the thing. If it can be clicked even so, that is the answer. If not,
one fact that was in the way is read, and the search is repeated.

Answers are cached in a decision tree, whose branches are the values read. So the same facts are
read in the same order whether or not the answer is cached.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from itertools import product
from math import hypot
from typing import Any, NamedTuple, TypeVar

import numpy as np

from ..camera import CameraConfig
from ..model.loaded import (
    Body,
    Interactable,
    LoadedActor,
    LoadedAdventure,
    LoadedInset,
    LoadedPlane,
    LoadedProp,
    LoadedVista,
    LoadedZone,
)
from ..render.draw_list import ViewportPass
from ..space import Box, Point, Size
from ..stage import camera_config
from ..walk import WalkGrid
from ..world import WorldQueries, verbs
from .buttons import stock_buttons
from .camera_range import CameraRange, following, only_centre
from .conditions import constant_value, exists
from .figures import Figure, frames_of, poses_of
from .occlusion import Cover, Occlusion, SearchResult
from .script_code import Roamers, may_cut_camera
from .targets import ANYWHERE, targets_in, targets_on

S = TypeVar("S", bound=Hashable)
V = TypeVar("V")

_MAX_UNREAD_AREAS = 4  # every combination of so many zones and vistas is tried before one is read

_Area = LoadedZone | LoadedVista
_Fact = tuple[Callable[[WorldQueries, Any], Any], Any]  # how to read it, and of what


class Answer(NamedTuple):
    why_not: str = ""  # empty if the thing can be clicked
    # One way to click it, if a particular view is needed:
    centre: Point | None = None  # of the camera
    stand: Point | None = None  # where the player is then
    seconds: float = 0  # since the scene was entered
    inset: LoadedInset | None = None  # whose camera that is, if not the main one


class _Target(NamedTuple):
    """What a camera follows."""

    place: WalkGrid | Box  # where it can be
    trail: float = 0  # how far beyond that the camera may aim, in scene pixels
    is_actor: bool = False  # only actors face a way, for the look-ahead
    is_player: bool = False


@dataclass
class _Branch:
    fact: _Fact
    children: dict[Hashable, "_Branch | Answer"] = field(default_factory=dict)


class Clickability:
    """`thing` must exist in the state.

    `ground` is where the player can walk now, or None in a scene with no player. It is cached by
    identity. `others` are the actors and props that may be here away from their declared place, or
    may have left, without the player and their followers. All other props are as declared.
    """

    def __init__(self, adventure: LoadedAdventure) -> None:
        self._adventure = adventure
        self._scenes: dict[str, _SceneFacts] = {}
        self._trees: dict[Hashable, _Branch | Answer] = {}
        self._may_cut_camera = cache(lambda: may_cut_camera(adventure))

    def can_click(
        self,
        queries: WorldQueries,
        thing: Interactable,
        ground: WalkGrid | None,
        others: Sequence[Body],
    ) -> bool:
        """Whether walking and scrolling can give a pixel that picks the thing. True if in doubt."""
        return not self.answer(queries, thing, ground, others).why_not

    def why_not(
        self,
        queries: WorldQueries,
        thing: Interactable,
        ground: WalkGrid | None,
        others: Sequence[Body],
    ) -> str:
        """The cause, such as "no camera shows it". Empty if the thing can be clicked."""
        return self.answer(queries, thing, ground, others).why_not

    def answer(
        self,
        queries: WorldQueries,
        thing: Interactable,
        ground: WalkGrid | None,
        others: Sequence[Body],
    ) -> Answer:
        name = queries.state.scene
        root: Hashable = name, _overrides(queries), thing, ground, tuple(others)
        node = self._trees.get(root)
        while isinstance(node, _Branch):
            read, subject = node.fact
            node = node.children.get(read(queries, subject))
        if node is not None:
            return node

        if name not in self._scenes:
            self._scenes[name] = _SceneFacts(queries, self._adventure.view, self._may_cut_camera)
        finder = _AnswerFinder(self._scenes[name], queries, thing, ground, others)
        answer = finder.run()
        children, key = self._trees, root
        for fact, value in finder.facts.items():
            branch = children.setdefault(key, _Branch(fact))
            assert isinstance(branch, _Branch)
            children, key = branch.children, value
        children[key] = answer
        return answer


# The only ways in which the state is read.


def _overrides(queries: WorldQueries) -> tuple[Hashable, ...]:
    camera = queries.state.camera
    return camera.name, camera.zoom, camera.rotation, camera.follow, camera.bounds


def _exists(queries: WorldQueries, cover: Interactable) -> bool:
    return bool(queries.exists(cover))


def _holds(queries: WorldQueries, part: LoadedPlane | LoadedInset | _Area) -> bool:
    return bool(part.when(queries.story))


def _is_here(queries: WorldQueries, body: Body) -> bool:
    return queries.is_here(body)


def _place(queries: WorldQueries, body: Body) -> Point:
    x, y = queries.body(body).at
    return x, y


def _pose(queries: WorldQueries, body: Body) -> str:
    return body.pose_in(queries.story)


def _is_player(queries: WorldQueries, body: Body) -> bool:
    return queries.is_player(body)


class _SceneFacts:
    """What holds of a scene in every state."""

    def __init__(
        self, queries: WorldQueries, window: Size, may_cut_camera: Callable[[], bool]
    ) -> None:
        self.adventure, self.scene = queries.adventure, queries.scene
        scene, self._may_cut_camera = self.scene, may_cut_camera
        self.roamers = Roamers(scene)
        props = [each for each in scene.props if self.is_cover(each)]
        self.derived = [each for each in props if each.derived_at]
        things = [*scene.hotspots, *(each for each in props if not each.derived_at)]
        self.exists: dict[Cover, bool | None] = {each: exists(each) for each in things}
        self.exists |= {each: None for each in props if each.item}
        self.exists |= {each: constant_value(each.when) for each in scene.planes}
        self.exists |= {each: constant_value(each.when) for each in scene.insets}
        self.absent = {cover for cover, value in self.exists.items() if value is False}
        areas: list[_Area] = [*scene.zones, *scene.vistas]
        self.areas = {each: constant_value(each.when) for each in areas}
        buttons = len(stock_buttons(queries.adventure, scene.name))
        self.occlusion = Occlusion(scene, window, map(self.in_any_pose, things), buttons)
        self.camera_range = lru_cache(maxsize=256)(self._camera_range)

    def is_cover(self, body: Body) -> bool:
        """Whether a body that is not the player takes clicks, and stays where it is."""
        return body not in self.roamers and verbs.takes_clicks(self.adventure, self.scene, body)

    def in_any_pose(self, thing: Interactable, *, is_moved: bool = False) -> Figure:
        """A cover at its declared place, as large as its `pose=` could make it."""
        if not isinstance(thing, Body):
            return Figure(self.scene, thing)
        frames = frames_of(thing, poses_of(thing), may_turn=is_moved)
        return Figure(self.scene, thing, thing.at, frames, is_moved, in_any_frame=bool(thing.pose))

    def _camera_range(
        self,
        config: CameraConfig,
        inset: LoadedInset | None,
        target: _Target,
        areas: tuple[tuple[_Area, bool], ...],
    ) -> CameraRange:
        place = target.place
        config = config if target.is_actor else replace(config, look_ahead=(0, 0))
        if isinstance(place, Box):
            groups = targets_in(place, dict(areas))
        else:
            groups = targets_on(self.scene, place, dict(areas))
        cuts = self._entries if any(config.deadzone) and target.is_player and not inset else None
        return following(self.scene, config, groups, inset, cuts, target.trail)

    @cached_property
    def _entries(self) -> Box | None:
        """Where the camera may start on the player. None if that may be anywhere."""
        scene, adventure = self.scene, self.adventure
        has_gates = any(constant_value(each.when) is None for each in scene.obstacles)
        exits = [it for each in adventure.scenes.values() for it in each.hotspots if it.to]
        close_ups = any(not adventure.scenes[str(each.to)].has_player for each in exits)
        if has_gates or close_ups or adventure.player.derived_at or self._may_cut_camera():
            return None
        places = [scene.spawn, *([adventure.player.at] * (adventure.player.home == scene.name))]
        for arrive in (each.arrive for each in exits if each.to == scene.name and each.arrive):
            if (place := scene.points.get(arrive) if isinstance(arrive, str) else arrive) is None:
                return None
            places.append(place)
        return Box.bounding([*places, *(scene.ground.nearest(each) or each for each in places)])


class _AnswerFinder:
    """Works out one answer, and keeps the facts that it read for that in `facts`, in order."""

    def __init__(
        self,
        known: _SceneFacts,
        queries: WorldQueries,
        thing: Interactable,
        ground: WalkGrid | None,
        others: Sequence[Body],
    ) -> None:
        self.facts: dict[_Fact, Any] = {}
        self._known, self._scene, self._queries = known, known.scene, queries
        self._thing, self._ground, self._others = thing, ground, others
        self._absent: set[Cover] = {*known.absent, *others}
        self._placed: dict[Interactable, Figure] = {}
        movable = dict.fromkeys([*others, *known.derived])
        self._unplaced = [each for each in movable if each is not thing and known.is_cover(each)]
        self._is_on_player = False  # whether the camera that is being searched follows them
        self._failed = SearchResult()  # counts the covers in each camera's last search

    def run(self) -> Answer:
        thing, scene = self._thing, self._scene
        if isinstance(thing, Body) and (thing in self._known.roamers or self._is_in_party(thing)):
            return Answer()
        cameras = [(camera_config(scene, self._queries.state.camera), None)]
        insets = [] if thing.plane and thing.plane.screen else scene.insets
        for config, inset in [*cameras, *((each.camera, each) for each in insets)]:
            answer = None if inset in self._absent else self._through(config, inset)
            if answer and (inset is None or self._read(_holds, inset)):
                return answer
        if self._failed.covers:
            return Answer(f"it is wholly covered by {self._failed.cover_names()}")
        is_clear = all(each.is_transparent for each in self._figures())
        return Answer("its picture is transparent" if is_clear else "no camera shows it")

    def _read(self, read: Callable[[WorldQueries, S], V], subject: S) -> V:
        if (read, subject) not in self.facts:
            self.facts[read, subject] = read(self._queries, subject)
        value: V = self.facts[read, subject]
        return value

    def _is_in_party(self, body: Body) -> bool:
        """Whether it is the player or a follower, if it is here at all."""
        return isinstance(body, LoadedActor) and body not in self._others

    def _position(self, body: Body) -> Point:
        return self._read(_place, body) if body.derived_at or body in self._others else body.at

    def _through(self, config: CameraConfig, inset: LoadedInset | None) -> Answer | None:
        """Search through one camera, reading facts until they settle the matter."""
        while True:
            answers = []
            for figure, camera in product(self._figures(), self._ranges(config, inset)):
                placed = self._placed.values()
                result = self._known.occlusion.test(figure, camera, self._absent, placed)
                if not result.is_clickable:
                    break
                if self._unplaced and result.pixels <= self._most_covered(config):
                    break
                stand = result.centre and camera.target_for(result.centre)
                answers.append(Answer("", result.centre, stand, result.seconds, inset))
            else:
                return answers[0]
            if result.is_clickable:
                self._place_next()
            elif not (self._read_a_cover(result) or self._read_a_variant(camera)):
                self._failed.covers.update(result.covers)
                return None

    def _figures(self) -> list[Figure]:
        """The thing, in each pose that it may have."""
        thing = self._thing
        if not isinstance(thing, Body):
            return [Figure(self._scene, thing)]
        at, is_moved = self._position(thing), thing in self._others
        poses = [self.facts[_pose, thing]] if (_pose, thing) in self.facts else poses_of(thing)
        frames = dict.fromkeys(frames_of(thing, [each], may_turn=is_moved) for each in poses)
        return [Figure(self._scene, thing, at, each, is_moved) for each in frames]

    def _ranges(self, config: CameraConfig, inset: LoadedInset | None) -> Iterator[CameraRange]:
        """The camera's range, for each combination of the zones and vistas that are unread."""
        plane = self._thing.plane
        is_overlay = plane and plane.is_overlay
        if (centre := np.zeros((1, 4)) if is_overlay else only_centre(config)) is not None:
            yield CameraRange(self._scene, config, centre, inset)
            return
        target = self._target(config)
        self._is_on_player = target.is_player
        for each in self._unread_areas()[_MAX_UNREAD_AREAS:]:
            self._read(_holds, each)
        unread = self._unread_areas()
        for values in product((True, False), repeat=len(unread)):
            assumed = dict(zip(unread, values, strict=True))
            areas = tuple(
                (each, bool(assumed.get(each, self.facts.get((_holds, each), value))))
                for each, value in self._areas()
            )
            yield self._known.camera_range(config, inset, target, areas)

    def _areas(self) -> Iterator[tuple[_Area, bool | None]]:
        """The zones and vistas that can move the present camera. Vistas are only for the player."""
        areas = self._known.areas.items()
        return (each for each in areas if self._is_on_player or isinstance(each[0], LoadedZone))

    def _unread_areas(self) -> list[_Area]:
        return [
            it for it, value in self._areas() if value is None and (_holds, it) not in self.facts
        ]

    def _target(self, config: CameraConfig) -> _Target:
        scene, follow, ground = self._scene, config.follow, self._ground
        walked = ground if ground and ground.cells.any() else ANYWHERE
        if follow is None and scene.has_player:
            return _Target(walked, is_actor=True, is_player=True)
        # A camera that has come to its target from elsewhere stops short of it by the dead zone.
        trail = hypot(*config.deadzone) / 2 / config.zoom
        has_come = any(_overrides(self._queries))
        if not isinstance(follow, str):
            box = Box.bounding([follow or scene.spawn])
            return _Target(box, trail if has_come else 0)
        named = (each for each in self._known.adventure.bodies.values() if each.name == follow)
        for body in sorted(named, key=lambda each: isinstance(each, LoadedProp)):
            is_actor, may_move = isinstance(body, LoadedActor), body in self._others
            if not (
                self._read(_is_here, body) if is_actor or may_move else body.home == scene.name
            ):
                continue
            if self._is_in_party(body):
                return _Target(walked, is_actor=True, is_player=self._read(_is_player, body))
            if body in self._known.roamers:
                return _Target(ANYWHERE)
            has_come = has_come or may_move or bool(body.derived_at)
            return _Target(Box.bounding([self._position(body)]), trail if has_come else 0, is_actor)
        return _Target(Box.bounding([scene.spawn]))

    def _most_covered(self, config: CameraConfig) -> float:
        """The most pixels that the bodies whose places are unread could cover together."""
        screen = self._known.occlusion.screen
        least = 2 * ViewportPass(screen, ()).most_padding
        total = 0.0
        for body in self._unplaced:
            scales = [scale for _, scale in self._scene.depth if body.scaled] or [1]
            k = screen.scale * max(scales) * max(config.zoom, 1 if body.plane else 0)
            width, height = (max(least, side * k) + 1 for side in body.sheet.size)
            total += width * height
        return total

    def _place_next(self) -> None:
        body = self._unplaced.pop(0)
        if body not in self._others or self._read(_is_here, body):
            figure = self._known.in_any_pose(body, is_moved=body in self._others)
            self._placed[body] = replace(figure, at=self._position(body))

    def _read_a_cover(self, result: SearchResult) -> bool:
        """Read one fact about a cover that was in the way. False if all of them are read."""
        for cover, _ in result.covers.most_common():
            if cover is None:
                continue
            read: Any = _exists if isinstance(cover, Interactable) else _holds
            if not self._known.exists.get(cover) and (read, cover) not in self.facts:
                if not self._read(read, cover):
                    self._absent.add(cover)
                    self._placed.pop(cover, None)  # type: ignore[arg-type]
                return True
            if isinstance(cover, Body) and cover.pose and (_pose, cover) not in self.facts:
                figure = self._placed.get(cover) or self._known.in_any_pose(cover)
                frames = frames_of(cover, [self._read(_pose, cover)], may_turn=figure.is_moved)
                self._placed[cover] = replace(figure, frames=frames, in_any_frame=False)
                self._absent.add(cover)
                return True
        return False

    def _read_a_variant(self, camera: CameraRange) -> bool:
        """Read the thing's own pose, or a zone or a vista. False if all of them are read."""
        thing = self._thing
        if isinstance(thing, Body) and len(self._figures()) > 1:
            self._read(_pose, thing)
            return True
        unread = self._unread_areas() if camera.groups else []
        if unread:
            self._read(_holds, unread[0])
        return bool(unread)
