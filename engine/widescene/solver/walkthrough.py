"""Turns a path of moves into the commands that a player would give, by replaying it on a `World`.

The simulator puts the player straight into a region. A real player has to walk there, which may
take extra `WalkTo` commands to get round triggers.
"""

from collections.abc import Iterable
from contextlib import suppress

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..faults import Fault
from ..model.loaded import Interactable, LoadedTrigger
from ..space import Point
from ..walk import WalkGrid
from ..walk.mask import Cells
from ..world import World, movement
from ..world.commands import ChooseOption, Command, EnterTrigger, Interact, NewGame, WalkTo
from .regions import Barrier
from .simulator import Move, Simulator


def commands_for(moves: Iterable[Move], simulator: Simulator) -> list[Command]:
    replay = _Replay(simulator)
    with suppress(Fault):  # expected at the end of a path to a fault
        replay.run(NewGame())
        for move in moves:
            replay.play_move(move)
    commands = replay.commands[1:]
    if not replay.has_won:
        return commands
    # Walks were added in case the position matters. On a winning path we can test that, so drop
    # each walk that the win does not need.
    for index in reversed(range(len(commands))):
        shorter = commands[:index] + commands[index + 1 :]
        if isinstance(commands[index], WalkTo) and _wins(shorter, simulator):
            commands = shorter
    return commands


def _wins(commands: list[Command], simulator: Simulator) -> bool:
    """Whether these commands win a new game.

    It is False if any is an `EnterTrigger`, which cannot be replayed since it does not say where
    the trigger is entered.
    """
    if any(isinstance(each, EnterTrigger) for each in commands):
        return False
    replay = _Replay(simulator)
    with suppress(Fault):
        for command in (NewGame(), *commands):
            replay.run(command)
    return replay.has_won


class _Replay:
    """Plays moves on a world of its own, and records the commands that they take."""

    def __init__(self, simulator: Simulator) -> None:
        self._world, self._regions = World(simulator.adventure), simulator.regions
        self._queries = self._world.queries
        self.commands: list[Command] = []

    @property
    def has_won(self) -> bool:
        return self._queries.state.won

    def run(self, command: Command) -> None:
        self.commands.append(command)
        list(self._world.run(command))

    def play_move(self, move: Move) -> None:
        queries, command = self._queries, move.command
        if move.probe:
            return
        if command is None:
            # Use up the cosmetic options. An earlier visit may have done so and closed the dialogue
            # already.
            while queries.state.dialogues[-1:] == [move.dialogue]:
                self.run(ChooseOption(queries.options()[0].key))
        elif isinstance(command, EnterTrigger) and move.region and move.into:
            self._enter(command, *move.region.crossings[move.into])
        else:
            thing = queries.find_existing(command.name) if isinstance(command, Interact) else None
            if thing and queries.scene.has_player:
                start = move.approach_point(self._world, thing)
                if start and not self._is_equivalent_start(start, thing):
                    self._avoid_triggers(start)
                    self.run(WalkTo(start))
                self._avoid_triggers(movement.stand_point(queries, thing))
            elif move.region:
                self._avoid_triggers(move.region.centre)
                self.run(WalkTo(move.region.centre))
            if not isinstance(command, WalkTo):
                self.run(command)

    def _is_equivalent_start(self, start: Point, thing: Interactable) -> bool:
        """Whether the walk to `start` can be left out before interacting with a thing.

        It can if going directly ends in the same region and fires no trigger.
        """
        queries = self._queries
        direct, snapshot = movement.stand_point(queries, thing), self._world.snapshot()
        self._world.move_player(start)
        intended = movement.stand_point(queries, thing)
        self._world.restore(queries.codec.decode(snapshot))
        regions = self._regions(queries.scene)
        is_same_region = regions.at(direct) == regions.at(intended)
        return is_same_region and not self._crosses_trigger(direct, self._active_triggers())

    def _enter(self, command: EnterTrigger, outside: Point, inside: Point) -> None:
        """Enter a trigger, first walking to `outside` unless the nearest way in is equivalent."""
        queries = self._queries
        trigger = next(each for each in queries.scene.triggers if each.name == command.trigger)
        goals = movement.trigger_entry_points(queries, trigger) or []
        others = [each for each in self._active_triggers() if each is not trigger]
        areas: list[Barrier] = [*queries.scene.obstacles, *others]
        is_divided = any(each.shape.box.touches(trigger.shape.box) for each in areas)
        if (
            len(goals) != 1
            or is_divided
            or not self._ground_inside(trigger).connected(goals[0], inside)
            or self._crosses_trigger(goals[0], others)
        ):
            self._avoid_triggers(outside)
            self.run(WalkTo(outside))
        else:
            inside = goals[0]
        self.commands.append(command)
        list(self._world.run(WalkTo(inside)))

    def _avoid_triggers(self, goal: Point) -> None:
        """Walk, in stages, until the direct route to a goal crosses no trigger."""
        queries = self._queries
        if not self._crosses_trigger(goal, self._active_triggers()):
            return
        grid = queries.grid(goal)
        # Use half cells, so that the margin round a trigger does not close a gap one cell wide.
        fine = WalkGrid(_doubled(grid.cells), grid.cell / 2, grid.origin)
        for stay_out_of_all in (False, True):
            avoided = [
                each.shape
                for each in self._active_triggers()
                if stay_out_of_all or not each.cells.walkable(queries.player.at)
            ]
            barred = grid.from_shapes(avoided, grid.size, grid.cell, grid.origin)
            near = _dilated(_doubled(barred.cells))
            for stop in fine.with_cells(fine.cells & ~near).route(queries.player.at, goal)[1:]:
                if not self._crosses_trigger(goal, self._active_triggers()):
                    return
                if self._crosses_trigger(stop, self._active_triggers()):
                    break
                self.run(WalkTo(stop))

    def _crosses_trigger(self, goal: Point, triggers: list[LoadedTrigger]) -> bool:
        queries = self._queries
        route = movement.route_to(queries, queries.player_actor, goal)
        return any(each.cells.first_entry(route) is not None for each in triggers)

    def _ground_inside(self, trigger: LoadedTrigger) -> WalkGrid:
        grid = self._queries.grid(trigger.shape.box.centre)
        return grid.with_cells(grid.cells & ~grid.without([trigger.shape]).cells)

    def _active_triggers(self) -> list[LoadedTrigger]:
        return [each for each in self._queries.scene.triggers if each.when(self._queries.story)]


def _doubled(cells: Cells) -> Cells:
    return cells.repeat(2, axis=0).repeat(2, axis=1)


def _dilated(cells: Cells) -> Cells:
    """These cells, and the eight neighbours of each."""
    return np.asarray(sliding_window_view(np.pad(cells, 1), (3, 3)).any(axis=(2, 3)))
