"""The whole map, layer by layer from the sky to the camera zones."""

from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from tools.art.burrow import (
    bedroom,
    fields,
    garden,
    grotto,
    ground,
    kitchen,
    lake,
    lane,
    marks,
    meadow,
    shaft,
    sky,
)
from tools.art.burrow.pixels import Art
from tools.art.burrow.plan import (
    BUCKET_X,
    HOLE_X,
    LADDER_X,
    LOWER,
    MIDDLE,
    ROPE_LADDER_X,
    TURF,
    UPPER,
    ZONES,
    Room,
)
from tools.art.burrow.tmx import Map

# Each level floor: its left, its right and its height.
_FLOORS = {
    "meadow": (24, 1096, TURF),
    "lane": (44, 956, UPPER),
    "garden": (100, 924, MIDDLE),
    "lakeside": (40, 1040, LOWER),
}
# Each way up: its x, top and bottom, and when it is barred.
_CLIMBS = {
    "ladder": (LADDER_X, UPPER, LOWER, ""),
    "hole": (HOLE_X, UPPER, MIDDLE, "not floor_dug"),
    "rope_ladder": (ROPE_LADDER_X, TURF, UPPER, "not ladder_down"),
}
_POINTS = {
    "fireside": (124, UPPER + 1),
    "dresser_foot": (252, UPPER + 1),
    "dresser_top": (252, 276),
    "under_root": (484, UPPER + 1),
    "root_tip": (484, 282),
    "mattress": (68, MIDDLE + 1),
    "bedside": (102, MIDDLE + 1),
    "perch": (590, MIDDLE - 19),
    "by_perch": (618, MIDDLE + 1),
    "shore": (724, LOWER + 1),
    "near_water": (684, 658),
    "far_water": (420, 658),
    "far_shore": (388, LOWER + 1),
    "shallows": (686, 680),
    "lake_bed": (668, 704),
    "bridge_down": (552, LOWER + 6),
    "by_bucket": (946, LOWER + 1),
    "well_bottom": (BUCKET_X, LOWER + 1),
    "winch_foot": (1018, LOWER + 1),
    "by_winch": (998, LOWER + 1),
    "well_top": (BUCKET_X, 130),
    "wellside": (914, TURF + 1),
    "by_belfry": (786, TURF + 1),
    "under_bell": (778, TURF + 1),
    "beam": (786, 108),
    "bell_mouth": (meadow.BELL_X, 115),
    "away": (1090, 20),
    "blossom": (690, 90),
}


def _skies(tiled: Map) -> None:
    for season, when in (("winter", "not spring"), ("spring", "spring")):
        group, spring = tiled.layer("group", season, when=when), season == "spring"
        tiled.image(f"{season}_sky", sky.sky(spring=spring), group, parallaxx=0, repeatx=1)
        tiled.image(
            f"{season}_clouds", sky.clouds(spring=spring), group, "-3,0", parallaxx=0.1, repeatx=1
        )
        tiled.image(f"{season}_hills", sky.hills(spring=spring), group, parallaxx=0.25, repeatx=1)
        tiled.image(f"{season}_woods", sky.woods(spring=spring), group, parallaxx=0.55, repeatx=1)
        if not spring:
            tiled.image(
                "snowfall", sky.snowfall(), group, "-5,14", parallaxx=0.8, repeatx=1, repeaty=1
            )


def _shadowed(room: Room, wall: Art) -> Art:
    """The wall, with the shadows of what is always in front of it, and dark at its ends."""
    left, top, _, _ = ZONES[room.name]
    shadows = Art(*wall.size)
    for thing in room.things:
        if thing.shadow and thing.kind == "Prop" and not thing.properties.keys() & {"when", "item"}:
            for art in thing.frames[:1]:
                shadows.stand(art, thing.x - left + 2, thing.y - top + 2)
    x, _ = fields.grid(wall.size)
    passage = (1 - np.minimum(x, wall.size[0] - x) / 22).clip(0)  # where two rooms' walls meet
    return wall.darken(shadows.ink).light(-3.4 * passage, grain=0.9)


def _walls(tiled: Map, rooms: list[Room]) -> None:
    group = tiled.layer("group", "walls")
    # Tiled ignores an image layer's offsety if it has no offsetx.
    tiled.image(
        "far_cave", lake.far_cave(), group, offsetx=0, offsety=540, parallaxx=0.6, repeatx=1
    )
    tiled.image("well_throat", shaft.throat(), group, offsetx=932, offsety=TURF)
    for room in rooms:
        if room.backdrop:
            left, top, _, _ = ZONES[room.name]
            tiled.image(room.name, _shadowed(room, room.backdrop), group, offsetx=left, offsety=top)


def _ways(tiled: Map, layer: Element) -> None:
    for name, (left, right, y) in _FLOORS.items():
        tiled.area(layer, name, "Floor", (left, y, right - left, 2))
    for name, (x, top, bottom, barred) in _CLIMBS.items():
        tiled.area(layer, name, "Floor", (x, top, 2, bottom - top))
        if barred:
            tiled.area(
                layer, f"no_{name}", "Obstacle", (x - 2, top + 2, 6, bottom - top - 2), when=barred
            )
    tiled.area(layer, "fallen_earth", "Obstacle", (398, UPPER - 4, 60, 10), when="not lane_dug")
    tiled.area(layer, "shut_door", "Obstacle", (294, MIDDLE - 4, 30, 10), when="not unbolted")
    tiled.area(layer, "no_bridge", "Obstacle", (396, LOWER - 2, 312, 6), when="not bridged")


def write_map(folder: Path) -> None:
    tiled = Map(folder)
    rooms = [each.room() for each in (meadow, kitchen, lane, bedroom, garden, grotto, lake, shaft)]
    _skies(tiled)
    _walls(tiled, rooms)
    tiled.cells(
        "ladders",
        ground.ladders(tiled.tiles, [(LADDER_X, UPPER - 8, LOWER), (HOLE_X, 388, MIDDLE)]),
    )
    tiled.cells("earth", ground.earth(tiled.tiles))
    buried, found = ground.buried(tiled.tiles)
    tiled.cells("buried", buried)
    tiled.cells("fringes", ground.fringes(tiled.tiles))
    tiled.cells("snow", ground.turf(tiled.tiles, spring=False), "not spring")
    tiled.cells("grass", ground.turf(tiled.tiles, spring=True), "spring")
    tiled.cells(
        "rope ladder",
        ground.ladders(tiled.tiles, [(ROPE_LADDER_X, TURF, UPPER - 8)], rope=True),
        "ladder_down",
    )
    things = tiled.layer("objectgroup", "things", draworder="index")
    tiled.point(things, "", 166, UPPER + 1, "Spawn")
    tiled.cells("water", ground.water(tiled.tiles))
    places = tiled.layer("objectgroup", "places")
    marked = Room("marks", LOWER, None, [*marks.scenery(), *marks.finds(found), *marks.signposts()])
    for room in (*rooms, marked):
        for thing in room.things:
            y = (thing.floor or room.floor) + 1
            tiled.thing(
                things,
                thing,
                tiled.point(places, "", thing.stand, y) if thing.name and thing.stand else "",
            )
    for name, point in _POINTS.items():
        tiled.point(places, name, *point)
    _ways(tiled, tiled.layer("objectgroup", "ways"))
    zones = tiled.layer("objectgroup", "camera zones")
    for name, box in ZONES.items():
        tiled.area(zones, name, "Zone", box)
    tiled.write("warren.tmx")
