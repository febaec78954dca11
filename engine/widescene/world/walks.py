"""The rules of walking: where to stand, where a trigger stops the player, how to get unstuck."""

from collections.abc import Generator, Sequence
from itertools import pairwise
from math import dist

from ..model.loaded import LoadedActor, LoadedHotspot, LoadedTrigger, Target
from ..space import Box, Point, cut, length
from .actions import Action, Actions, Walk
from .facts import Facts

ARRIVED = 0.01
"""Scene pixels: a walk that ends this near its goal has reached it."""


def route_to(facts: Facts, actor: str, goal: Point) -> list[Point]:
    grid = facts.grid()
    inside = Box(0, 0, *facts.scene.size).nearest(goal)  # the last cells may overhang the scene
    return grid.stop_short(grid.route(facts.state.actors[actor].at, inside))


def walk(facts: Facts, actor: str, route: Sequence[Point], *, commanded: bool = False) -> Actions:
    if length(route) > 0:
        yield Walk(actor, tuple(route), commanded)
        walker = facts.state.actors[actor]
        for a, b in pairwise(route):
            walker.facing = walker.facing.turned(b[0] - a[0], b[1] - a[1])
        walker.at = route[-1]


def face(facts: Facts, actor: str, point: Point) -> None:
    body = facts.state.actors[actor]
    body.facing = body.facing.turned(point[0] - body.at[0], point[1] - body.at[1])


def commanded_walk(facts: Facts, goal: Point) -> Generator[Action, None, LoadedTrigger | None]:
    """Walk the player toward a goal. Returns the trigger that cut the walk short, if one did."""
    if not facts.scene.has_player:
        return None
    route = route_to(facts, facts.state.player, goal)
    entries = [(each.cells.first_entry(route), each) for each in facts.triggers()]
    entered = [(distance, each) for distance, each in entries if distance is not None]
    trigger = None
    if entered:
        distance, trigger = min(entered, key=lambda entry: entry[0])
        route = cut(route, distance)
    yield from walk(facts, facts.state.player, route, commanded=True)
    return trigger


def step_out(facts: Facts) -> Actions:
    """Take the player from blocked ground to the nearest free spot, but never through a wall."""
    grid, ground, at = facts.grid(), facts.scene.ground, facts.player.at
    if facts.scene.has_player and not grid.walkable(at):
        near = ground.region(ground.nearest(at) or at)
        free = type(grid)(near.cells & grid.cells, grid.cell).nearest(at)
        if free is not None:
            yield from walk(facts, facts.state.player, ground.route(at, free))


def stand_point(facts: Facts, thing: Target) -> Point:
    """Where the player goes to act on a thing. Obstacles are ignored, so that they can bar it."""
    ground = facts.scene.ground
    place = facts.place_of(thing)
    if not facts.scene.has_player or (thing.plane and thing.stand is None):
        return facts.player.at
    if isinstance(thing, LoadedActor):
        if thing.key == facts.state.player:
            return place
        if thing.stand is None:
            return _beside(facts, thing, ground.nearest(place) or place)
        # The stand point goes along with an actor who has moved.
        moved = thing.stand[0] + place[0] - thing.at[0], thing.stand[1] + place[1] - thing.at[1]
        return thing.stand if place == thing.at else ground.nearest(moved) or moved
    if thing.stand is not None:
        return thing.stand
    near = ground.nearest(thing.shape.box if isinstance(thing, LoadedHotspot) else place)
    return Box(0, 0, *facts.scene.size).nearest(near or place)


def _beside(facts: Facts, other: LoadedActor, spot: Point) -> Point:
    """Room to talk: to one side of an actor, on the player's side if there is ground there."""
    pair = (other, facts.adventure.actors[facts.state.player])
    gap = sum(
        0.55 * each.sprite.otherwise.frames[0].surface.width * facts.scene.scale_of(each, spot[1])
        for each in pair
    )
    sides = [(spot[0] - gap, spot[1]), (spot[0] + gap, spot[1])]
    for side in sorted(sides, key=lambda side: dist(side, facts.player.at)):
        in_line = facts.grid().route(spot, side) == [spot, side]
        if in_line and 0 <= side[0] <= facts.scene.size[0]:
            return side
    return spot
