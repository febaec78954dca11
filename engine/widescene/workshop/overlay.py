"""`Overlay`: draws all that a scene declares, where it is."""

import pygame
from pygame import Vector2

from ..camera.constraints import to_scene_offset
from ..model.loaded import (
    Body,
    Interactable,
    LoadedArea,
    LoadedHotspot,
    LoadedObstacle,
    LoadedTrigger,
    LoadedZone,
)
from ..model.loaded_atmosphere import LoadedMirror, LoadedRegion, LoadedWalkBehind
from ..render.lamps import lamp_position
from ..space import Box, add_points
from ..stage import Stage
from ..ui.theme import Colour
from ..ui.widgets import Polyline
from .debug_draw import DebugDraw
from .tool import Tool, ToolContext

HOTSPOT, EXIT, BASELINE = (255, 214, 64, 255), (70, 200, 255, 255), (255, 255, 255, 255)
TRIGGER, OBSTACLE, ZONE = (214, 120, 255, 255), (255, 70, 70, 255), (255, 140, 30, 255)
DEPTH, CAMERA, ROUTE = (150, 170, 255, 255), (0, 255, 240, 255), (255, 60, 200, 255)
CLEAR, WALKABLE, BARRED = (0, 0, 0, 0), (40, 130, 255, 95), (255, 40, 40, 90)
REGION, WALK_BEHIND, MIRROR = (110, 235, 120, 255), (255, 160, 170, 255), (190, 235, 255, 255)
LAMP = (255, 244, 170, 255)

_AREA_COLOURS: dict[type, Colour] = {
    LoadedObstacle: OBSTACLE,
    LoadedTrigger: TRIGGER,
    LoadedRegion: REGION,
    LoadedWalkBehind: WALK_BEHIND,
    LoadedMirror: MIRROR,
}


class Overlay(Tool):
    key, label, tip = pygame.K_F1, "Overlay", "F1: show the ground and all that the scene declares"

    def draw(self, debug_draw: DebugDraw, context: ToolContext) -> None:
        if not debug_draw.has_shading:  # the mask editor shades the ground in its own way
            shade_ground(debug_draw, debug_draw.stage)
        _outline_things(debug_draw, debug_draw.stage)


def shade_ground(debug_draw: DebugDraw, stage: Stage, walkable: Colour = WALKABLE) -> None:
    ground, grid = stage.queries.ground(), stage.queries.grid()
    seen = debug_draw.cells_in_view(ground)
    debug_draw.shade(
        ground, ground.cells[seen].astype(int) + grid.cells[seen], [CLEAR, BARRED, walkable]
    )


def _outline_things(debug_draw: DebugDraw, stage: Stage) -> None:
    queries, scene, seen = stage.queries, stage.queries.scene, debug_draw.layer().visible_box
    for y, scale in scene.depth:
        debug_draw.line([(seen.left, y), (seen.right, y)], DEPTH)
        debug_draw.tag(f"y {y:g}: scale {scale:g}", (seen.centre[0] - seen.size[0] / 2.2, y), DEPTH)
    for area in queries.areas(object, seen):
        if isinstance(area, LoadedArea):
            colour = _AREA_COLOURS.get(type(area), ZONE)
            debug_draw.line(area.shape.points, colour, closed=True)
            name = getattr(area, "name", "zone" if isinstance(area, LoadedZone) else "vista")
            debug_draw.tag(name, area.shape.points[0], colour)
        if isinstance(area, LoadedWalkBehind):
            ends = [(x, area.baseline) for x in (area.box.left, area.box.right)]
            debug_draw.line(ends, BASELINE)
    for lamp in (each for each in scene.lights if each.when(queries.story)):
        if centre := lamp_position(lamp, stage, debug_draw.view):
            rim = (Vector2(lamp.radius, 0).rotate(degrees) + centre for degrees in range(0, 360, 8))
            debug_draw.line([(x, y) for x, y in rim], LAMP, closed=True)
            debug_draw.cross(centre, LAMP)
            debug_draw.tag(lamp.name, centre, LAMP)
    for plane in (None, *scene.planes):
        for thing in queries.within(debug_draw.layer(plane).visible_box, plane):
            _thing(debug_draw, stage, thing)
    for actor in filter(queries.exists, queries.actors_here().values()):
        _thing(debug_draw, stage, actor)
    for sprite in stage.sprites.values():
        if sprite.route:
            debug_draw.line([sprite.at, *sprite.route], ROUTE)
    _camera(debug_draw, stage)


def mark_corners(debug_draw: DebugDraw) -> None:
    """Brackets that are fixed to the window, against which the other marks are seen to scroll."""
    area, arm = debug_draw.ui.area.inflate(-6, -6), debug_draw.ui.px(18)
    for x, y in Box(*area.topleft, *area.bottomright).corners:
        across, down = (arm if x < area.centerx else -arm), (arm if y < area.centery else -arm)
        debug_draw.ui.lines.append(Polyline([(x + across, y), (x, y), (x, y + down)], BASELINE))


def _thing(debug_draw: DebugDraw, stage: Stage, thing: Interactable) -> None:
    colour = EXIT if isinstance(thing, LoadedHotspot) and thing.to else HOTSPOT
    place = stage.queries.position_of(thing)
    if isinstance(thing, LoadedHotspot):
        debug_draw.line(thing.shape.points, colour, closed=True, plane=thing.plane)
        text = f"{thing.name} > {thing.to}" if thing.to else thing.name
        debug_draw.tag(text, thing.shape.points[0], colour, thing.plane)
    elif isinstance(thing, Body):
        sprite = stage.sprites.get(thing.key)
        place = sprite.at if sprite else place
        box, y = stage.queries.scene.box_of(thing, place), place[1] + thing.sort_offset
        debug_draw.line([(box.left, y), (box.right, y)], BASELINE, plane=thing.plane)
        if not thing.name.startswith("#"):
            debug_draw.tag(thing.name, (box.left, y), BASELINE, thing.plane)
    if thing.stand:
        debug_draw.cross(thing.stand, colour)
        if not thing.on_moving_plane:
            debug_draw.line([thing.stand, place], (*colour[:3], 110))


def _camera(debug_draw: DebugDraw, stage: Stage) -> None:
    controller = stage.camera
    width, height = controller.config.deadzone
    debug_draw.cross(controller.target().at, CAMERA, 9)
    if width or height:
        corners = Box(-width / 2, -height / 2, width / 2, height / 2).corners
        points = [
            add_points(controller.dead_zone_centre, to_scene_offset(each, controller.framing))
            for each in corners
        ]
        debug_draw.line(points, CAMERA, closed=True)
        debug_draw.tag("dead zone", points[0], CAMERA)
