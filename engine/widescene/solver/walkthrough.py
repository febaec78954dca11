"""Turns the solver's moves into the commands that a player would give, by playing them for real."""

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


def commands_for(moves: Iterable[Move], lab: Simulator) -> list[Command]:
    guide = _Guide(lab)
    with suppress(Fault):  # the last move of the way to a fault
        guide.give(NewGame())
        for move in moves:
            guide.make(move)
    commands = guide.given[1:]
    if not guide.has_won:
        return commands
    # A walk is there in case the spot matters. On the way to a win, that can be tried.
    for index in reversed(range(len(commands))):
        shorter = commands[:index] + commands[index + 1 :]
        if isinstance(commands[index], WalkTo) and _wins(shorter, lab):
            commands = shorter
    return commands


def _wins(commands: list[Command], lab: Simulator) -> bool:
    """False too where that cannot be told: a trigger's command does not say where it is entered."""
    if any(isinstance(each, EnterTrigger) for each in commands):
        return False
    guide = _Guide(lab)
    with suppress(Fault):
        for command in (NewGame(), *commands):
            guide.give(command)
    return guide.has_won


class _Guide:
    def __init__(self, lab: Simulator) -> None:
        self._world, self._patches = World(lab.adventure), lab.patches
        self._queries = self._world.queries
        self.given: list[Command] = []

    @property
    def has_won(self) -> bool:
        return self._queries.state.won

    def give(self, command: Command) -> None:
        self.given.append(command)
        list(self._world.run(command))

    def make(self, move: Move) -> None:
        queries, command = self._queries, move.command
        if move.probe:
            return
        if command is None:
            # An earlier use of its flavour may have closed it already.
            while queries.state.dialogues[-1:] == [move.dialogue]:
                self.give(ChooseOption(queries.options()[0].key))
        elif isinstance(command, EnterTrigger) and move.patch and move.into:
            self._enter(command, *move.patch.doors[move.into])
        else:
            thing = queries.find_existing(command.name) if isinstance(command, Interact) else None
            if thing and queries.scene.has_player:
                if (start := move.start(queries, thing)) and not self._is_as_good(start, thing):
                    self._go_round(start)
                    self.give(WalkTo(start))
                self._go_round(movement.stand_point(queries, thing))
            elif move.patch:
                self._go_round(move.patch.middle)
                self.give(WalkTo(move.patch.middle))
            if not isinstance(command, WalkTo):
                self.give(command)

    def _is_as_good(self, start: Point, thing: Interactable) -> bool:
        """Whether acting from here puts the player in the same patch as acting from a start."""
        queries = self._queries
        direct, snapshot = movement.stand_point(queries, thing), queries.codec.encode(queries.state)
        queries.player.at = start
        movement.move_followers(queries, queries.adventure.actors[queries.state.player])
        meant = movement.stand_point(queries, thing)
        queries.state = queries.codec.decode(snapshot)
        patch_at = self._patches(queries.scene).at
        return patch_at(direct) == patch_at(meant) and not self._sets_off(direct, self._triggers())

    def _enter(self, command: EnterTrigger, outside: Point, inside: Point) -> None:
        """By name alone if the nearest way in will do, else from just outside the right spot."""
        queries = self._queries
        trigger = next(each for each in queries.scene.triggers if each.name == command.trigger)
        way = movement.way_into(queries, trigger) or []
        others = [each for each in self._triggers() if each is not trigger]
        areas: list[Barrier] = [*queries.scene.obstacles, *others]
        cuts_up = any(each.shape.box.touches(trigger.shape.box) for each in areas)
        if (
            len(way) != 1
            or cuts_up
            or not self._within(trigger).joins(way[0], inside)
            or self._sets_off(way[0], others)
        ):
            self._go_round(outside)
            self.give(WalkTo(outside))
        else:
            inside = way[0]
        self.given.append(command)
        list(self._world.run(WalkTo(inside)))

    def _go_round(self, goal: Point) -> None:
        """Walk, by stages, to where the straight way to a goal sets off no trigger."""
        queries = self._queries
        if not self._sets_off(goal, self._triggers()):
            return
        grid = queries.grid(goal)
        # In half cells, so that a way one cell wide stays open beside the margin.
        fine = WalkGrid(_doubled(grid.cells), grid.cell / 2, grid.origin)
        for stay_out_of_all in (False, True):
            avoided = [
                each.shape
                for each in self._triggers()
                if stay_out_of_all or not each.cells.walkable(queries.player.at)
            ]
            barred = grid.covering(avoided, grid.size, grid.cell, grid.origin)
            near = _with_margin(_doubled(barred.cells))
            for stop in fine.with_cells(fine.cells & ~near).route(queries.player.at, goal)[1:]:
                if not self._sets_off(goal, self._triggers()):
                    return
                if self._sets_off(stop, self._triggers()):
                    break
                self.give(WalkTo(stop))

    def _sets_off(self, goal: Point, triggers: list[LoadedTrigger]) -> bool:
        queries = self._queries
        route = movement.route_to(queries, queries.adventure.actors[queries.state.player], goal)
        return any(each.cells.first_entry(route) is not None for each in triggers)

    def _within(self, trigger: LoadedTrigger) -> WalkGrid:
        grid = self._queries.grid(trigger.shape.box.centre)
        return grid.with_cells(grid.cells & ~grid.without([trigger.shape]).cells)

    def _triggers(self) -> list[LoadedTrigger]:
        return [each for each in self._queries.scene.triggers if each.when(self._queries.story)]


def _doubled(cells: Cells) -> Cells:
    return cells.repeat(2, axis=0).repeat(2, axis=1)


def _with_margin(cells: Cells) -> Cells:
    """These, and the eight round each."""
    return np.asarray(sliding_window_view(np.pad(cells, 1), (3, 3)).any(axis=(2, 3)))
