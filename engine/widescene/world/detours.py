"""Where a player must walk to come to a thing in a chosen way: round triggers, or from one side."""

from collections.abc import Iterator

import numpy as np

from ..model.loaded import Interactable, LoadedTrigger
from ..space import Point
from ..walk import WalkGrid
from ..walk.mask import Cells
from . import movement
from .queries import WorldQueries
from .world import World


def stand_beside(world: World, actor: Interactable, side: int) -> Point:
    """The stand point by an actor for a player who comes from one side."""
    queries = world.queries
    (x, y), original = queries.position_of(actor), queries.player.at
    world.set_position(queries.state.player, (x + side, y))
    beside = movement.stand_point(queries, actor)
    world.set_position(queries.state.player, original)
    return beside


def active_triggers(queries: WorldQueries) -> list[LoadedTrigger]:
    return [each for each in queries.scene.triggers if each.when(queries.story)]


def crosses_trigger(queries: WorldQueries, goal: Point, triggers: list[LoadedTrigger]) -> bool:
    """Whether the player's direct route to a goal enters any of these."""
    route = movement.route_to(queries, queries.player_actor, goal) if triggers else []
    return any(each.cells.first_entry(route) is not None for each in triggers)


def stops_round_triggers(queries: WorldQueries, goal: Point) -> Iterator[Point]:
    """Points to walk to, until the direct route to a goal crosses no trigger.

    Walk the player to each before asking for the next.
    """
    if not crosses_trigger(queries, goal, active_triggers(queries)):
        return
    grid = queries.grid(goal)
    # Use half cells, so that the margin round a trigger does not close a gap one cell wide.
    fine = WalkGrid(_doubled(grid.cells), grid.cell / 2, grid.origin)
    for stay_out_of_all in (False, True):
        avoided = [
            each.shape
            for each in active_triggers(queries)
            if stay_out_of_all or not each.cells.walkable(queries.player.at)
        ]
        near = _dilated(_doubled(grid.covered_by(avoided)))
        for stop in fine.with_cells(fine.cells & ~near).route(queries.player.at, goal)[1:]:
            if not crosses_trigger(queries, goal, active_triggers(queries)):
                return
            if crosses_trigger(queries, stop, active_triggers(queries)):
                break
            if stop != queries.player.at:
                yield stop


def _doubled(cells: Cells) -> Cells:
    return cells.repeat(2, axis=0).repeat(2, axis=1)


def _dilated(cells: Cells) -> Cells:
    """These cells, and the eight neighbours of each."""
    padded = np.pad(cells, 1)
    taller = padded[:-2] | padded[1:-1] | padded[2:]
    return taller[:, :-2] | taller[:, 1:-1] | taller[:, 2:]
