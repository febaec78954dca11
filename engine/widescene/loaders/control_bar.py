"""Checks an author's `Controls`, and works out how much of a scene shows above a control bar."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar, get_args

from ..camera import CameraConfig
from ..faults import Fault
from ..model import validate
from ..model.controls import Controls, SchemeName
from ..model.loaded import LoadedHotspot, LoadedProp, LoadedScene
from ..model.widgets import Anchor
from ..space import Box, Point, clamp

T = TypeVar("T", LoadedProp, LoadedHotspot)

_VERB_BAR, _TALLEST_BAR = 0.25, 0.5  # shares of the view's height
_CAST_MIDDLE = 0.03  # of the view's height, above their feet; their pictures are not yet loaded
_FEET_AT = 0.75  # of the view's height, for a camera that only moves because of the bar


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


def above_bar(
    scene: LoadedScene, scripted: Collection[str], cast: Iterable[Point], *, has_camera: bool
) -> LoadedScene:
    """The scene with its view cut down to the room above its bar, if that hides nothing.

    Otherwise it keeps its whole view, which is then drawn smaller. `scripted` names the things that
    have a script, and `cast` is where any of the adventure's cast start in it.
    """
    width, height, cut = scene.view[0], scene.view[1] - scene.bar, scene
    if scene.bounds.size[1] <= height:
        is_safe = not _is_tied_to_view(scene, height)
    else:
        is_safe = scene.has_player and not (_is_tied_to_view(scene, 0) or scene.vistas)
        if is_safe and all(_is_level(each) for each in scene.cameras.values()):
            cut = _without_vertical_parallax(scene)
        elif any(each.parallax[1] > 1 for each in scene.planes):
            is_safe = False  # the lower edge of a foreground would come into view
    rect, anchor = Box(0, 0, width, height), None if has_camera else (0.5, _FEET_AT)
    cameras = {
        name: replace(each, rect=rect, anchor=anchor or each.anchor)
        for name, each in scene.cameras.items()
    }
    targets = list(_targets(scene, scripted, cast)) if is_safe else []
    if is_safe and all(_shows(scene, it, each) for each in cameras.values() for it in targets):
        return replace(cut, view=(width, height), cameras=cameras)
    return scene


def _is_level(camera: CameraConfig) -> bool:
    """Whether, with the whole view, it would never move up or down."""
    return camera.bounds.size[1] <= camera.rect.size[1] / camera.zoom


def _without_vertical_parallax(scene: LoadedScene) -> LoadedScene:
    """Planes that were painted for a level camera must rise and fall with the ground."""
    from_origin = next(iter(scene.cameras.values())).bounds.centre[1] - scene.view[1] / 2
    planes = {
        each: replace(
            each,
            parallax=(each.parallax[0], 1.0),
            shift=(each.shift[0], each.shift[1] + from_origin * (1 - each.parallax[1])),
        )
        for each in scene.planes
    }

    def moved(thing: T) -> T:
        return replace(thing, plane=planes[thing.plane]) if thing.plane else thing

    props, hotspots = tuple(map(moved, scene.props)), tuple(map(moved, scene.hotspots))
    return replace(scene, planes=tuple(planes.values()), props=props, hotspots=hotspots)


def _is_tied_to_view(scene: LoadedScene, below: float) -> bool:
    """Whether some part is placed in the view, and not in the scene, lower than a y."""
    whole = Box(0, 0, *scene.view)
    return (
        any(each.rect != whole for each in scene.cameras.values())
        or any(each.camera.rect.bottom > below for each in scene.insets)
        or (not below and any(each.screen for each in scene.planes))
    )


class _Placed(NamedTuple):
    middle: float  # its y
    place: Box  # what the player walks up to
    stand: Point | None = None


def _targets(
    scene: LoadedScene, scripted: Collection[str], cast: Iterable[Point]
) -> Iterator[_Placed | None]:
    """All that takes clicks. None is for a thing that has no fixed place on the ground."""
    for hotspot in scene.hotspots:
        box = hotspot.shape.box
        yield None if hotspot.on_moving_plane else _Placed(box.centre[1], box, hotspot.stand)
    props = (each for each in scene.props if each.item or each.draggable or each.name in scripted)
    for body in (*scene.actors, *props):
        middle, feet = scene.box_of(body, body.at).centre[1], Box(*body.at, *body.at)
        yield None if body.on_moving_plane or body.derived_at else _Placed(middle, feet, body.stand)
    yield from (_Placed(at[1] - _CAST_MIDDLE * scene.view[1], Box(*at, *at)) for at in cast)


def _shows(scene: LoadedScene, thing: _Placed | None, camera: CameraConfig) -> bool:
    """Whether a camera shows half a thing's height while the player stands where they use it."""
    height = camera.rect.size[1] / camera.zoom
    top, bottom = camera.bounds.top, camera.bounds.bottom
    if bottom - top <= height:
        return True
    if thing is None or camera.follow is not None or camera.rotation or scene.zones:
        return False
    _, feet = thing.stand or scene.ground.nearest(thing.place) or scene.spawn
    slack = camera.deadzone[1] / camera.zoom / 2 + abs(camera.look_ahead[1])
    highest, lowest = (
        clamp(feet - camera.anchor[1] * height + each, top, bottom - height)
        for each in (-slack, slack)
    )
    return lowest <= thing.middle <= highest + height
