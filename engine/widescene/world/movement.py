"""The rules of movement: routes, stand points, triggers that stop a walk, and followers."""

from collections.abc import Generator, Mapping, Sequence
from itertools import pairwise, takewhile
from math import ceil, dist
from typing import NamedTuple

from ..assets.images import Facing
from ..model.loaded import (
    Body,
    Interactable,
    LoadedActor,
    LoadedHotspot,
    LoadedScene,
    LoadedTrigger,
)
from ..space import Box, Point, cut, length, lerp
from .actions import Action, Actions, Face, Place, Walk
from .queries import WorldQueries
from .state import BodyState

ARRIVAL_TOLERANCE = 0.01
"""Scene pixels. A walk that ends this near its goal has reached it."""

_SAMPLE = 8  # pixels between the points at which the speed is taken


class Stance(NamedTuple):
    at: Point
    facing: Facing

    def turned_to(self, point: Point) -> "Stance":
        return Stance(self.at, self.facing.turned(point[0] - self.at[0], point[1] - self.at[1]))


def mutable_body(queries: WorldQueries, body: Body) -> BodyState:
    """A body's entry in the state, for changing. It is created for a prop that has none yet."""
    return queries.state.bodies.setdefault(body.key, queries.body(body))


def route_to(
    queries: WorldQueries, body: Body, goal: Point, start: Point | None = None
) -> list[Point]:
    """A route to a goal, or as near as the ground allows. A prop's is a straight line."""
    start = start or queries.body(body).at
    if not isinstance(body, LoadedActor):
        return [start, goal]
    grid = queries.grid(start, goal)
    inside = queries.scene.bounds.nearest(goal)  # the last cells may overhang the scene
    return grid.stop_short(grid.route(start, inside))


def walk(
    queries: WorldQueries,
    body: Body,
    route: Sequence[Point],
    *,
    commanded: bool = False,
    flying: bool = False,
) -> Actions:
    """Yield the action for a walk, then record the new position and facing, and move followers."""
    # Even an empty route is played for anyone but the player: an ambient script may have moved
    # their sprite, which must then walk back.
    if length(route) > 0 or body is not queries.player_actor:
        yield Walk(body.key, tuple(route), commanded, flying)
        walker = mutable_body(queries, body)
        if isinstance(body, LoadedActor):
            walker.facing = facing_after(walker.facing, route)
        walker.at = route[-1]
        move_followers(queries, body)


def walk_seconds(scene: LoadedScene, actor: LoadedActor, route: Sequence[Point]) -> float:
    """What a walk takes from the timers, but for rounding to whole steps."""
    seconds = 0.0
    for a, b in pairwise(route):
        pieces = ceil(dist(a, b) / _SAMPLE) if scene.depth else 1
        for n in range(pieces):
            scale = scene.scale_of(actor, lerp(a, b, (n + 0.5) / pieces)[1])
            seconds += dist(a, b) / pieces / (actor.speed * scale)
    return seconds


def facing_after(facing: Facing, route: Sequence[Point]) -> Facing:
    for a, b in pairwise(route):
        facing = facing.turned(b[0] - a[0], b[1] - a[1])
    return facing


def face(queries: WorldQueries, body: Body, point: Point) -> Face:
    """Turn a body to a point, and return the action that shows it."""
    state = mutable_body(queries, body)
    toward = point[0] - state.at[0], point[1] - state.at[1]
    state.facing = state.facing.turned(*toward)
    return Face(body.key, toward)


def commanded_walk(
    queries: WorldQueries, goal: Point
) -> Generator[Action, None, LoadedTrigger | None]:
    """Walk the player toward a goal. Returns the trigger that cut the walk short, if one did."""
    if not queries.scene.has_player:
        return None
    route = route_to(queries, queries.player_actor, goal)
    cell = queries.scene.ground.cell  # a trigger's cells may overhang its area by this much
    near = queries.areas(LoadedTrigger, Box.bounding(route).inflated(cell, cell))
    entries = [(each.cells.first_entry(route), each) for each in near]
    entered = [(distance, each) for distance, each in entries if distance is not None]
    trigger = None
    if entered:
        distance, trigger = min(entered, key=lambda entry: (entry[0], entry[1].name))
        route = cut(route, distance)
    yield from walk(queries, queries.player_actor, route, commanded=True)
    return trigger


def trigger_entry_points(queries: WorldQueries, trigger: LoadedTrigger) -> list[Point] | None:
    """The points to walk to in turn to fire a trigger, or None if it cannot be reached.

    A trigger fires only on entry, so a player who is inside it must first walk out.
    """
    grid, at = queries.grid(trigger.shape.box.centre), queries.player.at
    reachable = grid.region(at)
    inside = grid.covered_by([trigger.shape])
    stops = [~inside, inside] if trigger.cells.walkable(at) else [inside]
    goals = []
    for cells in stops:
        if (centre := grid.with_cells(cells & reachable.cells).nearest_centre(at)) is None:
            return None
        at = centre
        goals.append(at)
    return goals


def step_off_blocked_ground(queries: WorldQueries) -> Actions:
    """If the player is on blocked ground, walk them to the nearest free point.

    The route may cross obstacles, but never a wall of the walk mask.
    """
    grid, ground, at = queries.grid(), queries.ground(), queries.player.at
    if queries.scene.has_player and not grid.walkable(at):
        near = ground.region(ground.nearest(at) or at)
        free = grid.with_cells(near.cells & grid.cells).nearest(at)
        if free is not None:
            yield from walk(queries, queries.player_actor, ground.route(at, free))


def apply_derived_positions(queries: WorldQueries) -> list[Place]:
    """Re-evaluate each `at=` function, and move the bodies whose result has changed.

    Returns the actions that show those moves which are in the current scene.
    """
    moved = []
    for key, state in queries.state.bodies.items():
        body = queries.adventure.bodies[key]
        if body.derived_at and (position := body.derived_at(queries.story)) != state.post:
            state.post = position
            if state.scene == body.home:
                state.at = position
                if queries.is_here(body):
                    moved.append(Place(key, position))
    return moved


def followers_of(queries: WorldQueries, leader: Body | None = None) -> list[LoadedActor]:
    """The direct and indirect followers of a leader, by default the player, in order of file.

    Each comes after the actor whom they follow, and before that actor's next follower.
    """
    head = leader or queries.player_actor
    actors = queries.adventure.actors.values()
    leaders = {
        each: queries.leader_of(each) for each in actors if each.follows and each is not head
    }

    def behind(ahead: Body) -> list[LoadedActor]:
        direct = (each for each, its_leader in leaders.items() if its_leader is ahead)
        return [it for each in direct for it in (each, *behind(each))]

    return behind(head)


def stance_of(queries: WorldQueries, body: Body) -> Stance:
    state = queries.body(body)
    return Stance(state.at, state.facing)


def move_followers(queries: WorldQueries, leader: Body) -> None:
    """Update the followers' positions after their leader has moved."""
    for follower, stance in follower_stances(queries, leader, stance_of(queries, leader)).items():
        if stance != stance_of(queries, follower):
            state = mutable_body(queries, follower)
            state.at, state.facing = stance


def follower_stances(
    queries: WorldQueries, head: Body, stop: Stance, starts: Mapping[Body, Point] | None = None
) -> dict[Body, Stance]:
    """How a leader's followers will stand once the leader is at `stop`.

    They set out from `starts`, or else from where the state has them.
    """
    stances = {head: stop}
    for follower in followers_of(queries, head):
        leader = queries.leader_of(follower)
        assert leader
        ahead, stance = stances[leader], stance_of(queries, follower)
        if starts and follower in starts:
            stance = stance._replace(at=starts[follower])
        route = follower_route(queries, follower, stance.at, leader, ahead.at)
        if length(route) > ARRIVAL_TOLERANCE:
            stance = stance._replace(at=route[-1]).turned_to(ahead.at)
        # One who is too close steps behind the leader, so that neither hides the other.
        y = ahead.at[1]
        if dist(stance.at, ahead.at) < spacing(queries.scene, follower, leader, y) / 2:
            point = _point_behind(queries, ahead, distance_in_file(queries, follower, leader, y))
            stance = stance if point == ahead.at else stance._replace(at=point).turned_to(ahead.at)
        stances[follower] = stance
    del stances[head]
    return stances


def follower_route(
    queries: WorldQueries, follower: Body, start: Point, leader: Body, goal: Point
) -> list[Point]:
    """A follower's route toward its leader, cut short at its place in the file."""
    route = route_to(queries, follower, goal, start)
    clearance = distance_in_file(queries, follower, leader, goal[1]) - dist(route[-1], goal)
    return cut(route, max(0, length(route) - max(0, clearance)))


def distance_in_file(queries: WorldQueries, follower: Body, leader: Body, y: float) -> float:
    """How far a follower keeps behind a leader, which leaves room for those who go before it."""
    before = takewhile(lambda each: each is not follower, followers_of(queries, leader))
    return sum(spacing(queries.scene, *each, y) for each in pairwise([leader, *before, follower]))


def place_player(queries: WorldQueries, followers: Sequence[LoadedActor], at: Point) -> None:
    """Put the player at a point of the current scene, with these followers lined up behind."""
    ahead = queries.player_actor
    queries.player.scene, queries.player.at = queries.state.scene, at
    for follower in followers:
        state = mutable_body(queries, follower)
        state.scene, state.facing = queries.state.scene, queries.player.facing
        stance = stance_of(queries, ahead)
        state.at = _point_behind(
            queries, stance, spacing(queries.scene, follower, ahead, stance.at[1])
        )
        ahead = follower


def stand_point(queries: WorldQueries, thing: Interactable, walker: Body | None = None) -> Point:
    """Where the walker, by default the player, stands to interact with a thing.

    Obstacles are ignored. If one is in the way, the walk stops short and the thing is out of reach.
    """
    walker = walker or queries.player_actor
    place, start = queries.position_of(thing), queries.body(walker).at
    ground = queries.ground() if thing.on_moving_plane else queries.ground(place)
    if (
        thing is walker
        or not queries.is_here(walker)
        or (thing.on_moving_plane and thing.stand is None)
    ):
        return start
    if thing.stand is None:
        if isinstance(thing, LoadedActor):
            point = ground.nearest(place) or place
            apart = spacing(queries.scene, walker, thing, point[1])
            return _point_beside(queries, point, apart, start)
        near = ground.nearest(thing.shape.box if isinstance(thing, LoadedHotspot) else place)
        return queries.scene.bounds.nearest(near or place)
    if not isinstance(thing, Body) or thing.derived_at or place == thing.at:
        return thing.stand
    # The body has been moved from where it was declared, so its stand point moves with it.
    moved = thing.stand[0] + place[0] - thing.at[0], thing.stand[1] + place[1] - thing.at[1]
    return ground.nearest(moved) or moved


def _point_behind(queries: WorldQueries, ahead: Stance, apart: float) -> Point:
    x, y = ahead.at
    back = x + 1 if ahead.facing.side == "left" else x - 1
    return _point_beside(queries, ahead.at, apart, (back, y))


def _point_beside(queries: WorldQueries, point: Point, apart: float, coming_from: Point) -> Point:
    """A point so far to the left or right of another.

    The side nearer to `coming_from` is preferred. If neither has ground, it is `point` itself.
    """
    sides = [(point[0] - apart, point[1]), (point[0] + apart, point[1])]
    for side in sorted(sides, key=lambda side: dist(side, coming_from)):
        is_direct = queries.grid(point).route(point, side) == [point, side]
        if is_direct and queries.scene.bounds.contains(side):
            return side
    return point


def spacing(scene: LoadedScene, one: Body, other: Body, y: float) -> float:
    """The distance to keep between two bodies. It is rounded, to keep pixel art on its grid."""
    widths = (
        each.sheet.default.frames[0].size[0] * scene.scale_of(each, y) for each in (one, other)
    )
    return round(0.55 * sum(widths))
