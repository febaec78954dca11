"""The debug overlay: all that a scene declares, drawn where it is."""

from ..camera.steps import to_scene_offset
from ..model.loaded import (
    Body,
    LoadedHotspot,
    LoadedObstacle,
    LoadedTrigger,
    LoadedVista,
    LoadedZone,
    Target,
)
from ..space import Box, plus
from ..stage import Stage
from ..ui import Line
from .sketch import Sketch

HOTSPOT, EXIT, BASELINE = (255, 214, 64, 255), (70, 200, 255, 255), (255, 255, 255, 255)
TRIGGER, OBSTACLE, ZONE = (214, 120, 255, 255), (255, 70, 70, 255), (255, 140, 30, 255)
DEPTH, CAMERA, ROUTE = (150, 170, 255, 255), (0, 255, 240, 255), (255, 60, 200, 255)
CLEAR, WALKABLE, BARRED = (0, 0, 0, 0), (40, 130, 255, 95), (255, 40, 40, 90)


def shade_ground(sketch: Sketch, stage: Stage) -> None:
    ground, grid = stage.facts.ground(), stage.facts.grid()
    seen = sketch.cells_in_view(ground)
    sketch.shade(
        ground, ground.cells[seen].astype(int) + grid.cells[seen], [CLEAR, BARRED, WALKABLE]
    )


def outline_things(sketch: Sketch, stage: Stage) -> None:
    facts, scene, seen = stage.facts, stage.facts.scene, sketch.layer().seen
    for y, scale in scene.depth:
        sketch.line([(seen.left, y), (seen.right, y)], DEPTH)
        sketch.tag(f"y {y:g}: scale {scale:g}", (seen.centre[0] - seen.size[0] / 2.2, y), DEPTH)
    for area in facts.areas(object, seen):
        if isinstance(area, LoadedObstacle | LoadedTrigger | LoadedZone | LoadedVista):
            colour = {LoadedObstacle: OBSTACLE, LoadedTrigger: TRIGGER}.get(type(area), ZONE)
            sketch.line(area.shape.points, colour, closed=True)
            name = getattr(area, "name", "zone" if isinstance(area, LoadedZone) else "vista")
            sketch.tag(name, area.shape.points[0], colour)
    for plane in (None, *scene.planes):
        for thing in facts.within(sketch.layer(plane).seen, plane):
            _thing(sketch, stage, thing)
    for actor in filter(facts.exists, facts.cast_here().values()):
        _thing(sketch, stage, actor)
    for figure in stage.scenery.troupe.figures.values():
        if figure.route:
            sketch.line([figure.at, *figure.route], ROUTE)
    _camera(sketch, stage)


def mark_corners(sketch: Sketch) -> None:
    """They belong to the window, so they show that the rest belongs to the scene."""
    area, arm = sketch.layout.area.inflate(-6, -6), sketch.layout.px(18)
    for x, y in Box(*area.topleft, *area.bottomright).corners:
        across, down = (arm if x < area.centerx else -arm), (arm if y < area.centery else -arm)
        sketch.layout.lines.append(Line([(x + across, y), (x, y), (x, y + down)], BASELINE))


def _thing(sketch: Sketch, stage: Stage, thing: Target) -> None:
    colour = EXIT if isinstance(thing, LoadedHotspot) and thing.to else HOTSPOT
    place = stage.facts.place_of(thing)
    if isinstance(thing, LoadedHotspot):
        sketch.line(thing.shape.points, colour, closed=True, plane=thing.plane)
        text = f"{thing.name} > {thing.to}" if thing.to else thing.name
        sketch.tag(text, thing.shape.points[0], colour, thing.plane)
    elif isinstance(thing, Body):
        figure = stage.scenery.troupe.figures.get(thing.key)
        place = figure.at if figure else place
        box, y = stage.facts.scene.box_of(thing, place), place[1] + thing.lift
        sketch.line([(box.left, y), (box.right, y)], BASELINE, plane=thing.plane)
        if not thing.name.startswith("#"):
            sketch.tag(thing.name, (box.left, y), BASELINE, thing.plane)
    if thing.stand:
        sketch.cross(thing.stand, colour)
        if not thing.afloat:
            sketch.line([thing.stand, place], (*colour[:3], 110))


def _camera(sketch: Sketch, stage: Stage) -> None:
    operator = stage.scenery.camera
    rig, (width, height) = operator.rig, operator.rig.setup.deadzone
    sketch.cross(operator.subject().at, CAMERA, 9)
    if width or height:
        corners = Box(-width / 2, -height / 2, width / 2, height / 2).corners
        points = [plus(rig.aim, to_scene_offset(each, rig.framing)) for each in corners]
        sketch.line(points, CAMERA, closed=True)
        sketch.tag("dead zone", points[0], CAMERA)
