"""The rules of walking: where to stand, where a trigger stops the player, who comes along."""

from collections.abc import Generator, Sequence
from itertools import pairwise
from math import dist

import numpy as np

from ..model.loaded import Body, LoadedActor, LoadedHotspot, LoadedTrigger, Target
from ..space import Box, Point, cut, length
from .actions import Action, Actions, Place, Walk
from .facts import Facts

ARRIVED = 0.01
"""Scene pixels: a walk that ends this near its goal has reached it."""


def route_to(facts: Facts, body: Body, goal: Point, start: Point | None = None) -> list[Point]:
    start = start or facts.body(body).at
    if not isinstance(body, LoadedActor):
        return [start, goal]
    grid = facts.grid(start, goal)
    inside = facts.scene.bounds.nearest(goal)  # the last cells may overhang the scene
    return grid.stop_short(grid.route(start, inside))


def walk(
    facts: Facts,
    body: Body,
    route: Sequence[Point],
    *,
    commanded: bool = False,
    aloft: bool = False,
) -> Actions:
    # One who is there already may have strayed on the stage, and must be seen to come back.
    if length(route) > 0 or body is not facts.player_actor:
        yield Walk(body.key, tuple(route), commanded, aloft)
        walker = facts.own(body)
        if isinstance(body, LoadedActor):
            for a, b in pairwise(route):
                walker.facing = walker.facing.turned(b[0] - a[0], b[1] - a[1])
        walker.at = route[-1]
        close_ranks(facts, body)


def face(facts: Facts, body: Body, point: Point) -> None:
    state = facts.own(body)
    state.facing = state.facing.turned(point[0] - state.at[0], point[1] - state.at[1])


def commanded_walk(facts: Facts, goal: Point) -> Generator[Action, None, LoadedTrigger | None]:
    """Walk the player toward a goal. Returns the trigger that cut the walk short, if one did."""
    if not facts.scene.has_player:
        return None
    route = route_to(facts, facts.player_actor, goal)
    cell = facts.scene.ground.cell  # a trigger's cells may overhang its area by this much
    near = facts.areas(LoadedTrigger, Box.around(route).grown(cell, cell))
    entries = [(each.cells.first_entry(route), each) for each in near]
    entered = [(distance, each) for distance, each in entries if distance is not None]
    trigger = None
    if entered:
        distance, trigger = min(entered, key=lambda entry: (entry[0], entry[1].name))
        route = cut(route, distance)
    yield from walk(facts, facts.player_actor, route, commanded=True)
    return trigger


def way_into(facts: Facts, trigger: LoadedTrigger) -> list[Point] | None:
    """The goals of the walks that set off a trigger: out of it first, if the player is in it."""
    grid, at = facts.grid(trigger.shape.box.centre), facts.player.at
    reachable = grid.region(at)
    inside = reachable.covering([trigger.shape], grid.size, grid.cell, grid.origin).cells
    stops = [~inside, inside] if trigger.cells.walkable(at) else [inside]
    way = []
    for cells in stops:
        centres = (np.argwhere(cells & reachable.cells)[:, ::-1] + 0.5) * grid.cell + grid.origin
        if not len(centres):
            return None
        x, y = centres[np.hypot(*(centres - at).T).argmin()].tolist()
        at = x, y
        way.append(at)
    return way


def step_out(facts: Facts) -> Actions:
    """Take the player from blocked ground to the nearest free spot, but never through a wall."""
    grid, ground, at = facts.grid(), facts.ground(), facts.player.at
    if facts.scene.has_player and not grid.walkable(at):
        near = ground.region(ground.nearest(at) or at)
        free = grid.with_cells(near.cells & grid.cells).nearest(at)
        if free is not None:
            yield from walk(facts, facts.player_actor, ground.route(at, free))


def take_up_posts(facts: Facts) -> list[Place]:
    """Move whoever's `at=` now gives another place."""
    moved = []
    for key, state in facts.state.bodies.items():
        body = facts.adventure.bodies[key]
        if body.post and (post := body.post(facts.story)) != state.post:
            state.post = post
            if state.scene == body.home:
                state.at = post
                if facts.is_here(body):
                    moved.append(Place(key, post))
    return moved


def party(facts: Facts, leader: Body | None = None) -> list[LoadedActor]:
    """Those who follow someone, by default the player, and those who follow them, in file."""
    file = [leader or facts.player_actor]
    followers = [each for each in facts.adventure.actors.values() if each.follows]
    for ahead in file:
        file += [each for each in followers if each not in file and facts.leader_of(each) is ahead]
    return [each for each in file[1:] if isinstance(each, LoadedActor)]


def close_ranks(facts: Facts, leader: Body) -> None:
    """Bring followers up behind one who has moved."""
    for follower in party(facts, leader):
        if ahead := facts.leader_of(follower):
            route = trailing(facts, follower, facts.body(follower).at, ahead, facts.body(ahead).at)
            if length(route) > ARRIVED:
                facts.own(follower).at = route[-1]
                face(facts, follower, facts.body(ahead).at)
            _make_room(facts, follower, ahead)


def _make_room(facts: Facts, follower: Body, leader: Body) -> None:
    """One whom the leader has walked up to steps behind them, or either would hide the other."""
    ahead, at = facts.body(leader), facts.body(follower).at
    if dist(at, ahead.at) < _gap(facts, follower, leader, ahead.at[1]) / 2:
        spot = _behind(facts, follower, leader)
        if spot != ahead.at:
            facts.own(follower).at = spot
            face(facts, follower, ahead.at)


def trailing(facts: Facts, follower: Body, start: Point, leader: Body, goal: Point) -> list[Point]:
    """A follower's route toward its leader, as far as leaves room between them."""
    route = route_to(facts, follower, goal, start)
    room = _gap(facts, follower, leader, goal[1]) - dist(route[-1], goal)
    return cut(route, max(0, length(route) - max(0, room)))


def arrive(facts: Facts, followers: Sequence[LoadedActor], at: Point) -> None:
    """Put the player in the scene on show, with their followers beside them."""
    ahead = facts.player_actor
    facts.player.scene, facts.player.at = facts.state.scene, at
    for follower in followers:
        state = facts.own(follower)
        state.scene, state.facing = facts.state.scene, facts.player.facing
        state.at = _behind(facts, follower, ahead)
        ahead = follower


def stand_point(facts: Facts, thing: Target, walker: Body | None = None) -> Point:
    """Where one goes to act on a thing. Obstacles are ignored, so that they can bar the way."""
    walker = walker or facts.player_actor
    place, start = facts.place_of(thing), facts.body(walker).at
    ground = facts.ground() if thing.afloat else facts.ground(place)
    if thing is walker or not facts.is_here(walker) or (thing.afloat and thing.stand is None):
        return start
    if thing.stand is None:
        if isinstance(thing, LoadedActor):
            return _beside(facts, walker, thing, ground.nearest(place) or place, start)
        near = ground.nearest(thing.shape.box if isinstance(thing, LoadedHotspot) else place)
        return facts.scene.bounds.nearest(near or place)
    if not isinstance(thing, Body) or thing.post or place == thing.at:
        return thing.stand
    # The stand point goes along with one who has moved.
    moved = thing.stand[0] + place[0] - thing.at[0], thing.stand[1] + place[1] - thing.at[1]
    return ground.nearest(moved) or moved


def _behind(facts: Facts, follower: Body, leader: Body) -> Point:
    ahead = facts.body(leader)
    x, y = ahead.at
    back = x + 1 if ahead.facing.side == "left" else x - 1
    return _beside(facts, follower, leader, ahead.at, (back, y))


def _beside(facts: Facts, walker: Body, other: Body, spot: Point, coming_from: Point) -> Point:
    """Room to talk: to one side of someone, on the nearer side if there is ground there."""
    gap = _gap(facts, walker, other, spot[1])
    sides = [(spot[0] - gap, spot[1]), (spot[0] + gap, spot[1])]
    for side in sorted(sides, key=lambda side: dist(side, coming_from)):
        in_line = facts.grid(spot).route(spot, side) == [spot, side]
        if in_line and facts.scene.bounds.nearest(side) == side:
            return side
    return spot


def _gap(facts: Facts, one: Body, other: Body, y: float) -> float:
    """In whole pixels, so that pixel art stands on its grid."""
    widths = (
        each.sprite.otherwise.frames[0].size[0] * facts.scene.scale_of(each, y)
        for each in (one, other)
    )
    return round(0.55 * sum(widths))
