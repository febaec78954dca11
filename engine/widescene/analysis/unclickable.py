"""Warns of things that no camera can show, or that no click can reach."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from ..model.loaded import Body, LoadedActor, LoadedAdventure, LoadedProp, LoadedScene, Target
from ..space import Box
from ..world import Facts
from .calls import ScriptCalls
from .camera_range import CameraRange, camera_ranges, hull_of
from .motion import motion_in
from .occlusion import Occlusion, exists, extent_of
from .warning import CheckWarning


def check_unclickable(adventure: LoadedAdventure, calls: ScriptCalls) -> Iterator[CheckWarning]:
    facts = Facts(adventure)
    for scene in adventure.scenes.values():
        facts.state.scene = scene.name
        yield from _check_scene(scene, facts, calls)


def _check_scene(scene: LoadedScene, facts: Facts, calls: ScriptCalls) -> Iterator[CheckWarning]:
    adventure = facts.adventure
    actors = [each for each in adventure.actors.values() if each.home == scene.name]
    things = [
        each
        for each in (*scene.hotspots, *scene.props, *actors)
        # A map's scenery is numbered "#1" and so on, and may well reach past the cameras.
        if exists(each) is not False and not each.name.startswith("#")
    ]
    cameras = camera_ranges(scene, motion_in(scene, adventure, calls))
    covers = [
        each
        for each in things
        if facts.clickable(each) and exists(each) and each not in calls.moved
        if not (isinstance(each, LoadedProp) and each.item)
    ]
    occlusion = Occlusion(scene, covers)
    for thing in things:
        is_scripted = thing.name in scene.verbs or thing.name in adventure.verbs
        wants_clicks = is_scripted if isinstance(thing, LoadedActor) else facts.clickable(thing)
        if wants_clicks and isinstance(thing, Body) and occlusion.is_transparent(thing, cameras[0]):
            cause = (
                f"no click can reach {thing.name!r}: its picture is transparent; "
                "paint it at least a quarter opaque, or make it a Hotspot"
            )
        elif thing in calls.moved or (not wants_clicks and thing in calls.directed):
            continue  # the second may be a voice or a marker that is meant to be off screen
        elif not any(len(each.showing(extent_of(thing, scene), thing.plane)) for each in cameras):
            cause = f"no camera can show {thing.name!r}: {_why_not_shown(thing, scene, cameras)}"
        elif wants_clicks and (reason := _why_covered(thing, occlusion, cameras)):
            cause = f"no click can reach {thing.name!r}: {reason}"
        else:
            continue
        yield CheckWarning(cause, thing.where)


def _why_covered(thing: Target, occlusion: Occlusion, cameras: list[CameraRange]) -> str | None:
    pixels: Counter[str] = Counter()
    for camera in cameras:
        verdict = occlusion.test(thing, camera)
        if verdict.is_clickable:
            return None
        pixels += verdict.covers
    covers = [name for name, _ in pixels.most_common()]
    if not covers:
        return "no part of it that takes clicks ever comes into view; move it further in"
    if thing.plane or "an inset" in covers:
        advice = "move it, or what covers it"
    elif isinstance(thing, Body):
        advice = "move it, or give it a higher layer="
    else:
        advice = "move it, or list it after any hotspot that covers it; props are always in front"
    more = f" and {len(covers) - 3} more" if len(covers) > 3 else ""
    return f"it is wholly covered by {', '.join(covers[:3])}{more}; {advice}"


def _why_not_shown(thing: Target, scene: LoadedScene, cameras: list[CameraRange]) -> str:
    box = extent_of(thing, scene).grown(-1e-6, -1e-6)
    shown = _what_shows(box, hull_of(np.vstack([each.seen(thing.plane) for each in cameras])))
    declared = [each.setup for each in cameras if not each.inset]
    if thing.afloat:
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
