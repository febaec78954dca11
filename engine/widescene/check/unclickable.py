"""The rule about things that no camera can show, or that are always hidden behind others."""

from collections.abc import Iterator

import numpy as np

from ..faults import CheckWarning
from ..model.loaded import (
    Body,
    Interactable,
    LoadedActor,
    LoadedInset,
    LoadedPlane,
    LoadedProp,
    LoadedScene,
)
from ..space import Box
from ..visibility.buttons import stock_buttons
from ..visibility.camera_range import CameraRange
from ..visibility.conditions import constant_value, exists
from ..visibility.figures import Figure
from ..visibility.occlusion import Occlusion, SearchResult
from ..visibility.targets import hull_of
from ..world import WorldQueries, verbs
from .camera_range import camera_ranges, motion_in
from .context import CheckContext, if_fully_loaded
from .script_calls import ScriptCalls

_MOSTLY = 3  # pixels that are covered, for each that is free


@if_fully_loaded
def check_unclickable(context: CheckContext) -> Iterator[CheckWarning]:
    """Things that are never in view, are transparent, or are always occluded."""
    adventure, calls = context.adventure, context.calls
    queries = WorldQueries(adventure)
    for scene in adventure.scenes.values():
        queries.state.scene = scene.name
        yield from _check_scene(scene, queries, calls)


def _check_scene(
    scene: LoadedScene, queries: WorldQueries, calls: ScriptCalls
) -> Iterator[CheckWarning]:
    adventure = queries.adventure
    actors = [each for each in adventure.actors.values() if each.home == scene.name]
    unscripted = [
        each for each in actors if each.name not in scene.verbs and each.name not in adventure.verbs
    ]
    things = [
        each
        for each in (*scene.hotspots, *scene.props, *actors)
        # A map's scenery may well reach past the cameras.
        if exists(each) is not False and not each.is_scenery
    ]
    cameras = camera_ranges(scene, motion_in(scene, adventure, calls))
    occluders = [
        Figure.declared(scene, each)
        for each in things
        if verbs.is_clickable(queries, each) and exists(each) and each not in calls.moved
        if not (isinstance(each, LoadedProp) and each.item)
    ]
    occlusion = Occlusion(
        scene, adventure.view, occluders, len(stock_buttons(adventure, scene.name))
    )
    for thing in things:
        figure = Figure.declared(scene, thing)
        wants_clicks = thing not in unscripted and (
            isinstance(thing, LoadedActor) or verbs.is_clickable(queries, thing)
        )
        if wants_clicks and occlusion.is_transparent(figure, cameras[0]):
            cause = (
                f"no click can reach {thing.name!r}: its picture is transparent; "
                "paint it at least a quarter opaque, or make it a Hotspot"
            )
        elif thing in calls.moved or (not wants_clicks and thing in calls.with_handles):
            continue  # the second may be a voice or a marker that is meant to be off screen
        elif not any(len(each.showing(figure.box, thing.plane)) for each in cameras):
            cause = f"no camera can show {thing.name!r}: {_why_not_shown(figure, cameras)}"
        elif not wants_clicks:
            continue
        elif not (found := _search(figure, occlusion, cameras)).is_clickable:
            cause = f"no click can reach {thing.name!r}: {_why_occluded(thing, found)}"
        elif found.pixels and (
            actor := next((it for it in unscripted if _takes_most(it, found)), None)
        ):
            cause = (
                f"most clicks on {thing.name!r} go to the actor {actor.name!r}, who has no "
                "script; move the actor, or make it a Prop, which lets clicks through"
            )
        else:
            continue
        yield CheckWarning(cause, thing.where)


def _search(figure: Figure, occlusion: Occlusion, cameras: list[CameraRange]) -> SearchResult:
    """The result of the first camera through which it is clickable, or else the covers of all."""
    scene, total = figure.scene, SearchResult()
    parts: list[LoadedPlane | LoadedInset] = [*scene.planes, *scene.insets]
    not_always = [each for each in parts if not constant_value(each.when)]
    for camera in cameras:
        result = occlusion.test(figure, camera, absent=not_always)
        if result.is_clickable:
            return result
        total.covers.update(result.covers)
    return total


def _takes_most(actor: LoadedActor, found: SearchResult) -> bool:
    return found.covers[actor] > _MOSTLY * found.pixels


def _why_occluded(thing: Interactable, total: SearchResult) -> str:
    if not total.covers:
        return "no part of it that takes clicks ever comes into view; move it further in"
    if None in total.covers:
        advice = "move it"
    elif thing.plane or any(isinstance(each, LoadedInset) for each in total.covers):
        advice = "move it, or what covers it"
    elif isinstance(thing, Body):
        advice = "move it, or give it a higher layer="
    else:
        advice = "move it, or list it after any hotspot that covers it; props are always in front"
    return f"it is wholly covered by {total.cover_names()}; {advice}"


def _why_not_shown(figure: Figure, cameras: list[CameraRange]) -> str:
    thing, scene, box = figure.thing, figure.scene, figure.box.inflated(-1e-6, -1e-6)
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
