"""Checks an author's `Controls`, and works out how much of a scene shows above a control bar."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from math import inf
from typing import NamedTuple, TypeVar, get_args

import numpy as np

from ..camera import CameraConfig
from ..faults import Fault
from ..model import validate
from ..model.controls import Controls, SchemeName
from ..model.loaded import LoadedHotspot, LoadedInset, LoadedPlane, LoadedProp, LoadedScene
from ..model.widgets import Anchor
from ..space import Box, Point, clamp

T = TypeVar("T", LoadedProp, LoadedHotspot)

# Shares of the view's height.
_VERB_BAR, _TALLEST_BAR = 0.25, 0.5
_CAST_HEIGHT = 0.06  # a guess, since their pictures are not yet loaded
_SLIVER = 0.02  # less of a thing than this is too little to click
_FEET_AT = 0.75  # for a camera that only moves up and down because of the bar
_EDGE = 0.1  # the nearest to the top or the bottom that an anchor is moved


def bar_share(controls: SchemeName | Controls, verbs: Collection[str]) -> float:
    """The share of the view's height that the controls take. It checks an author's own."""
    if not isinstance(controls, Controls):
        return _VERB_BAR if controls == "verb_bar" else 0
    name = type(controls).__name__
    if controls.verbs is not None:
        if not (listed := validate.listed(controls.verbs, f"{name}.verbs", str, "verbs' names")):
            raise Fault(f"{name}.verbs needs at least one verb")
        for each in listed:
            validate.one_of(each, "verb", verbs)
    validate.listed(controls.help, f"{name}.help", str, "lines of text")
    validate.one_of(controls.anchor, "anchor", get_args(Anchor))
    if validate.not_negative(controls.bar, f"{name}.bar") > _TALLEST_BAR:
        raise Fault(
            f"{name}.bar is a share of the view, up to {_TALLEST_BAR}, not {controls.bar!r}"
        )
    return controls.bar


def above_bar(scene: LoadedScene, scripted: Collection[str], cast: Iterable[Point]) -> LoadedScene:
    """The scene with its view cut down to the room above its bar, unless that hides something.

    Otherwise it keeps its whole view, which is then drawn smaller. `scripted` names the things that
    have a script, and `cast` is where any of the adventure's cast start in it.
    """
    room, places = scene.view[1] - scene.bar, list(cast)
    if not scene.has_player and scene.bounds.size[1] > room:
        return scene
    planes = {each: _fitted_plane(scene, each) for each in scene.planes}

    def moved(thing: T) -> T:
        return replace(thing, plane=planes[thing.plane]) if thing.plane else thing

    cut = replace(
        scene,
        view=(scene.view[0], room),
        planes=tuple(planes.values()),
        props=tuple(map(moved, scene.props)),
        hotspots=tuple(map(moved, scene.hotspots)),
        insets=tuple(_fitted_inset(scene, each) for each in scene.insets),
    )
    ground = _GroundRows(scene)
    showed = [_shows(scene, each, ground) for each in _targets(scene, scripted, places)]
    needed = [it for it, was in zip(_targets(cut, scripted, places), showed, strict=True) if was]
    for cameras in zip(*(_fitted_cameras(scene, it) for it in scene.cameras.values()), strict=True):
        cut = replace(cut, cameras=dict(zip(scene.cameras, cameras, strict=True)))
        if all(_shows(cut, each, ground) for each in needed):
            return cut
    return scene


# Fitting a scene's parts to the shorter view


def _shortened(scene: LoadedScene, camera: CameraConfig) -> CameraConfig:
    """It fills the same share of the room above the bar as it did of the whole view."""
    (left, top, right, bottom), whole = camera.rect, scene.view[1]
    top, bottom = (each * (whole - scene.bar) / whole for each in (top, bottom))
    return replace(camera, rect=Box(left, top, right, bottom))


def _fitted_cameras(scene: LoadedScene, camera: CameraConfig) -> list[CameraConfig]:
    """A camera for the shorter view, with each of three anchors. The best comes first.

    One that was level had no use for the y of its anchor. Any other keeps its own if it can, or
    else shows as much below its target as it did, or as much above.
    """
    (x, y), ratio = camera.anchor, scene.view[1] / (scene.view[1] - scene.bar)
    others = (clamp(each, _EDGE, 1 - _EDGE) for each in (1 - (1 - y) * ratio, y * ratio))
    anchors = (y, *others) if _travel(camera) else (_FEET_AT, 1 - _EDGE, 0.5)
    return [replace(_shortened(scene, camera), anchor=(x, each)) for each in anchors]


def _fitted_inset(scene: LoadedScene, inset: LoadedInset) -> LoadedInset:
    """Half of a split screen is shortened. A smaller one keeps its size, and moves off the bar."""
    camera, whole = inset.camera, scene.view[1]
    (left, top, right, bottom), room = camera.rect, whole - scene.bar
    if bottom - top >= whole / 2:
        zoom = camera.zoom * room / whole if inset.flat else camera.zoom
        return replace(inset, camera=replace(_shortened(scene, camera), zoom=zoom))
    rise = min(scene.bar, top) if top + bottom > whole or bottom > room else 0
    return replace(inset, camera=replace(camera, rect=Box(left, top - rise, right, bottom - rise)))


def _fitted_plane(scene: LoadedScene, plane: LoadedPlane) -> LoadedPlane:
    """With the camera at its highest or its lowest, a plane lies on the ground as it did before."""
    (x, y), whole = plane.shift, scene.view[1]
    if plane.screen:
        boxes = [each.shape.box for each in scene.hotspots if each.plane is plane]
        boxes += [scene.box_of(each, each.at) for each in scene.props if each.plane is plane]
        is_covered = any(each.bottom + y > whole - scene.bar for each in boxes)
        is_low = is_covered or plane.at[1] + y >= whole / 2
        return replace(plane, shift=(x, y - scene.bar)) if is_low else plane
    before = next(iter(scene.cameras.values()))
    after = _shortened(scene, before)
    if not 0 < _travel(after) < inf:
        return plane
    was = plane.parallax[1] - 1
    now = was * _travel(before) / _travel(after)
    y += (_highest(after) - (whole - scene.bar) / 2) * now - (_highest(before) - whole / 2) * was
    return replace(plane, parallax=(plane.parallax[0], 1 + now), shift=(x, y))


def _travel(camera: CameraConfig) -> float:
    """How far it can move up and down."""
    return max(0, camera.bounds.size[1] - camera.rect.size[1] / camera.zoom)


def _highest(camera: CameraConfig) -> float:
    """The least y of its centre, if its bounds are finite."""
    return camera.bounds.centre[1] - _travel(camera) / 2


# What can be brought into view


class _Placed(NamedTuple):
    box: Box
    plane: LoadedPlane | None = None


class _GroundRows:
    """How far up and down the player can walk, in each column of a scene's ground."""

    def __init__(self, scene: LoadedScene) -> None:
        ground = scene.ground
        columns = np.flatnonzero(ground.cells.any(axis=0))
        self._xs = ground.box.left + columns * ground.cell
        self._tops = ground.box.top + ground.cells.argmax(axis=0)[columns] * ground.cell
        self._bottoms = ground.box.bottom - ground.cells[::-1].argmax(axis=0)[columns] * ground.cell

    def between(self, left: float, right: float) -> Point:
        """The least and greatest y between two xs, or anywhere if there is no ground there."""
        if not len(self._xs):
            return -inf, inf
        start, stop = self._xs.searchsorted([left, right])
        near = slice(start, stop) if start < stop else slice(None)
        return float(self._tops[near].min()), float(self._bottoms[near].max())


def _targets(
    scene: LoadedScene, scripted: Collection[str], cast: Iterable[Point]
) -> Iterator[_Placed]:
    """All that takes clicks and has a fixed place."""
    yield from (_Placed(each.shape.box, each.plane) for each in scene.hotspots)
    props = (each for each in scene.props if each.item or each.draggable or each.name in scripted)
    for body in (*scene.actors, *props):
        if not body.derived_at:
            yield _Placed(scene.box_of(body, body.at), body.plane)
    yield from (_Placed(Box(x, y - _CAST_HEIGHT * scene.screen[1], x, y)) for x, y in cast)


def _shows(scene: LoadedScene, thing: _Placed, ground: _GroundRows) -> bool:
    """Whether some camera can rise or fall far enough to show a thing. True if in doubt."""
    box, least = thing.box, min(_SLIVER * scene.screen[1], thing.box.size[1] / 2)
    spans = (_seen(scene, each, thing, ground) for each in scene.cameras.values())
    return any(top + least <= box.bottom and box.top <= bottom - least for top, bottom in spans)


def _seen(scene: LoadedScene, camera: CameraConfig, thing: _Placed, ground: _GroundRows) -> Point:
    """The least and greatest y that a camera can show of a thing's plane."""
    plane, origin = thing.plane, scene.view[1] / 2
    parallax, shift = (plane.parallax[1], plane.shift[1]) if plane else (1, 0)
    if plane and plane.screen:
        return -shift, scene.view[1] - shift
    if camera.rotation or _travel(camera) == inf or (plane and plane.drift[1]):
        return -inf, inf
    if not plane and not camera.bounds.touches(thing.box.inflated(-1e-6, -1e-6)):
        return inf, -inf  # it waits outside the scene for a script to bring it on
    height, highest = camera.rect.size[1] / camera.zoom, _highest(camera)
    offset = (0.5 - camera.anchor[1]) * height
    centres = (
        clamp(each + offset, highest, highest + _travel(camera))
        for each in _aims(scene, camera, thing, ground)
    )
    middles = [origin + (each - origin) * parallax - shift for each in centres]
    return min(middles) - height / 2, max(middles) + height / 2


def _aims(scene: LoadedScene, camera: CameraConfig, thing: _Placed, ground: _GroundRows) -> Point:
    """The least and greatest y at which a camera can aim, with a thing in its columns."""
    follow, box = camera.follow, thing.box
    if camera.scroll:
        return -inf, inf
    if isinstance(follow, str):
        bodies = (*scene.actors, *scene.props)
        follow = next((it.at for it in bodies if it.name == follow and not it.derived_at), None)
    if follow or not scene.has_player:
        top = bottom = (follow or scene.spawn)[1]
    else:
        reach = inf if thing.plane else camera.rect.size[0] / camera.zoom
        top, bottom = ground.between(box.left - reach, box.right + reach)
    shifts = [0, *(each.shift[1] for each in scene.vistas)]
    slack = abs(camera.look_ahead[1]) + (camera.mouse_look - camera.deadzone[1] / 2) / camera.zoom
    slack = max(slack, (top - bottom) / 2)
    return top + min(shifts) - slack, bottom + max(shifts) + slack
