"""Warns of things that no camera can show, or that no click can reach.

Works out from scripts' calls how far a scene's camera and player may be moved.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

import numpy as np

from ..camera import UNBOUNDED
from ..faults import CheckWarning, Fault
from ..model import validate
from ..model.loaded import Body, Interactable, LoadedActor, LoadedAdventure, LoadedProp, LoadedScene
from ..space import Box
from ..world import WorldQueries, verbs
from .camera_range import CameraRange, ScriptedMotion, camera_ranges, hull_of
from .occlusion import Occlusion, exists, extent_of
from .script_calls import PossibleValues, ScriptCalls, names_among

T = TypeVar("T")

_ANY_ZOOM = (0.001, 64.0)  # the extremes that `values.zoom` allows


def motion_in(scene: LoadedScene, adventure: LoadedAdventure, calls: ScriptCalls) -> ScriptedMotion:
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


def _parsed(arguments: Iterable[PossibleValues], parse: Callable[[Any], T]) -> list[T] | None:
    """None if any is worked out in play."""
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
    """Where the points and things are that some arguments name."""

    def place(target: Any) -> Box | None:
        if target is None:
            return None
        if not isinstance(target, str) or target in scene.points:
            return Box.around([validate.place(target, "at", scene.points)])
        things = [each for each in calls.named(target) if calls.may_be_in(each, scene.name)]
        thing = scene.by_name.get(target) or next(iter(things), None)
        if isinstance(thing, Body):
            return UNBOUNDED if thing in calls.moved else Box.around([thing.at])
        return thing and Box.around([thing.shape.box.centre])

    places = _parsed(arguments, place)
    return [UNBOUNDED] if places is None else [each for each in places if each]


def entries_of(scene: LoadedScene, adventure: LoadedAdventure, calls: ScriptCalls) -> Iterator[Box]:
    """Where whoever is under control may be put in a scene, other than by walking."""
    playable = calls.playable
    for actor in (each for each in playable if each.home == scene.name):
        yield UNBOUNDED if actor.derived_at else Box.around([actor.at])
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


def check_unclickable(adventure: LoadedAdventure, calls: ScriptCalls) -> Iterator[CheckWarning]:
    queries = WorldQueries(adventure)
    for scene in adventure.scenes.values():
        queries.state.scene = scene.name
        yield from _check_scene(scene, queries, calls)


def _check_scene(
    scene: LoadedScene, queries: WorldQueries, calls: ScriptCalls
) -> Iterator[CheckWarning]:
    adventure = queries.adventure
    actors = [each for each in adventure.actors.values() if each.home == scene.name]
    things = [
        each
        for each in (*scene.hotspots, *scene.props, *actors)
        # A map's scenery is numbered "#1" and so on, and may well reach past the cameras.
        if exists(each) is not False and not each.name.startswith("#")
    ]
    cameras = camera_ranges(scene, motion_in(scene, adventure, calls))
    occluders = [
        each
        for each in things
        if verbs.is_clickable(queries, each) and exists(each) and each not in calls.moved
        if not (isinstance(each, LoadedProp) and each.item)
    ]
    occlusion = Occlusion(scene, occluders)
    for thing in things:
        is_scripted = thing.name in scene.verbs or thing.name in adventure.verbs
        wants_clicks = (
            is_scripted if isinstance(thing, LoadedActor) else verbs.is_clickable(queries, thing)
        )
        if wants_clicks and isinstance(thing, Body) and occlusion.is_transparent(thing, cameras[0]):
            cause = (
                f"no click can reach {thing.name!r}: its picture is transparent; "
                "paint it at least a quarter opaque, or make it a Hotspot"
            )
        elif thing in calls.moved or (not wants_clicks and thing in calls.with_handles):
            continue  # the second may be a voice or a marker that is meant to be off screen
        elif not any(len(each.showing(extent_of(thing, scene), thing.plane)) for each in cameras):
            cause = f"no camera can show {thing.name!r}: {_why_not_shown(thing, scene, cameras)}"
        elif wants_clicks and (reason := _why_occluded(thing, occlusion, cameras)):
            cause = f"no click can reach {thing.name!r}: {reason}"
        else:
            continue
        yield CheckWarning(cause, thing.where)


def _why_occluded(
    thing: Interactable, occlusion: Occlusion, cameras: list[CameraRange]
) -> str | None:
    pixels: Counter[str] = Counter()
    for camera in cameras:
        verdict = occlusion.test(thing, camera)
        if verdict.is_clickable:
            return None
        pixels += verdict.occluders
    occluders = [name for name, _ in pixels.most_common()]
    if not occluders:
        return "no part of it that takes clicks ever comes into view; move it further in"
    if thing.plane or "an inset" in occluders:
        advice = "move it, or what covers it"
    elif isinstance(thing, Body):
        advice = "move it, or give it a higher layer="
    else:
        advice = "move it, or list it after any hotspot that covers it; props are always in front"
    more = f" and {len(occluders) - 3} more" if len(occluders) > 3 else ""
    return f"it is wholly covered by {', '.join(occluders[:3])}{more}; {advice}"


def _why_not_shown(thing: Interactable, scene: LoadedScene, cameras: list[CameraRange]) -> str:
    box = extent_of(thing, scene).grown(-1e-6, -1e-6)
    shown = _what_shows(box, hull_of(np.vstack([each.seen(thing.plane) for each in cameras])))
    declared = [each.config for each in cameras if not each.inset]
    if thing.on_moving_plane:
        return f"its plane never scrolls that far{shown}; move it, or change the plane's parallax="
    if not scene.bounds.touches(box):
        return f"it lies outside the scene{shown}; move it, or make the scene's size= larger"
    if not any(each.bounds.touches(box) for each in declared):
        return (
            f"it lies beyond the camera's bounds{shown}; move it, or give the scene a "
            "camera=Camera() whose bounds hold it"
        )
    zones = ", or change the zones" if scene.zones else ""
    if scene.has_player and any(each.follow is None for each in declared):
        return (
            f"the camera that follows the player never gets near it{shown}; move it, extend the "
            f"walkable ground, or let the camera scroll={zones}"
        )
    return f"the camera never gets near it{shown}; move it, or let the camera scroll={zones}"


def _what_shows(box: Box, seen: Box) -> str:
    """The edge of all that is seen which a box lies past, for a message."""
    for axis, name in enumerate("xy"):
        if box[axis + 2] <= seen[axis]:
            return f" (only {name} from {seen[axis]:.0f} shows)"
        if box[axis] >= seen[axis + 2]:
            return f" (only {name} up to {seen[axis + 2]:.0f} shows)"
    return ""
