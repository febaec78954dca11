"""`Approacher`: checks that a command can be given, and puts the player where that is done."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ..model.loaded import Body, Interactable, LoadedActor
from ..space import Point
from ..visibility import Clickability
from ..world import controls, movement
from ..world.commands import (
    ChooseOption,
    Command,
    EnterTrigger,
    HideScreen,
    Interact,
    ItemInteract,
    NewGame,
    Press,
    ShowScreen,
    TimerExpired,
    WalkTo,
)
from ..world.detours import stand_beside
from .candidates import Move
from .positions import Positions, Start, Surroundings, goes_with_player
from .regions import GroundRegion
from .traced_world import TracedWorld


@dataclass
class Approach:
    """How the player has come to a command."""

    stops: list[Point] = field(default_factory=list)  # where they walked, in turn
    reachable: frozenset[GroundRegion] = frozenset()  # where they could have walked
    is_anywhere: bool = False  # whether the command needs no walk
    is_exact: bool = True  # False if the last stop is beside someone whose place has been snapped
    # Gives the other starts to try, if it turns out that the party's place may matter. Its first
    # argument is whether the spot within a region may matter too, and its second whether the
    # command leaves a follower behind.
    other_starts: Callable[[bool, bool], Sequence[Start]] = lambda is_exact, leaves: ()


class Approacher:
    def __init__(self, traced: TracedWorld, positions: Positions) -> None:
        self._traced, self._queries, self._positions = traced, traced.queries, positions
        self._clickability = Clickability(traced.adventure)

    def approach(self, move: Move, start: Start, sides: dict[Start, None]) -> Approach | None:
        """None if the move is impossible. It adds to `sides` the starts that must be tried too."""
        command, queries, positions = move.command, self._queries, self._positions
        if not self._is_available(move):
            return None
        if queries.state.dialogues or isinstance(command, NewGame):
            return Approach()
        thing = queries.find_existing(command.name) if isinstance(command, Interact) else None
        if not queries.scene.has_player:
            return Approach() if self._can_click(command, thing) else None

        around = positions.surroundings()
        is_anywhere = not move.crossing and (thing is None or goes_with_player(queries, thing))
        approach = Approach(list(start.via), around.reachable, is_anywhere)
        if isinstance(command, WalkTo):
            approach.stops.append(command.point)
        elif move.crossing:
            approach.stops.append(move.crossing.near)
        if not all(map(positions.go_to, approach.stops)):
            return None
        if is_anywhere and start.via:
            graph, places = self._traced.region_graph(), map(queries.body, around.party)
            around.arrangements[start] = tuple(graph.region_at(each.at) for each in places)
        if thing:
            if start == Start() and not is_anywhere and self._has_two_sides(thing):
                sides.update(dict.fromkeys(self._sides_of(thing, around)))
            stand = movement.stand_point(queries, thing)
            if start.side:
                stand = stand_beside(self._traced.world, thing, start.side)
            if not (positions.go_to(stand) and self._can_click(command, thing)):
                return None
            if self._traced.timers.running() and not is_anywhere:
                approach.stops += self._detour_to_see(thing, stand)
            approach.stops += [stand] if start.via or not is_anywhere else []
            approach.is_exact = is_anywhere or not positions.may_be_snapped(thing)
        if not is_anywhere:
            approach.other_starts = lambda is_exact, leaves: around.starts_toward(
                approach.stops[-1]
            )
        elif not isinstance(command, WalkTo):
            approach.other_starts = around.starts_with_no_goal
        return approach

    def why_not_clickable(self, thing: Interactable, regions: frozenset[GroundRegion]) -> str:
        """Empty if a player who can walk about these regions can click it."""
        ground = self._traced.regions(self._queries.scene).grid_of(regions) if regions else None
        return self._clickability.why_not(self._queries, thing, ground, self._others())

    def _others(self) -> list[Body]:
        party, scene = dict(self._traced.party()), self._queries.state.scene
        return [each for each in self._traced.bodies.roster(scene) if each.key not in party]

    def _detour_to_see(self, thing: Interactable, stand: Point) -> list[Point]:
        """Where the player must go to get a thing into view, if it is not from its stand point."""
        queries, regions = self._queries, self._traced.regions(self._queries.scene)
        if self._clickability.can_click(queries, thing, regions.cell_at(stand), self._others()):
            return []
        ground = regions.grid_of(self._positions.reachable())
        answer = self._clickability.answer(queries, thing, ground, self._others())
        return [ground.nearest(answer.stand or queries.position_of(thing)) or stand]

    def _is_available(self, move: Move) -> bool:
        queries = self._queries
        match move.command:
            case ChooseOption(key):
                return queries.is_offered(next(o for o in queries.all_options() if o.key == key))
            case ItemInteract(_, item, using):
                return all(each in queries.player.inventory for each in (item, using or item))
            case TimerExpired(timer):
                return self._traced.timers.may_fire(timer)
            case ShowScreen() | HideScreen() | Press():
                return self._traced.screens.is_offered(queries, move.command)
            case Interact(verb, name, using):
                has_it = using is None or self._can_use(verb, using)
                return has_it and queries.find_existing(name) is not None
            case EnterTrigger(name) if move.crossing:
                graph, (region, into, *_) = self._traced.region_graph(), move.crossing
                entered = graph.triggers(into) - graph.triggers(region)
                first = min((each.name for each in entered), default=None)
                return first == name and graph.is_free(region)
        return True

    def _can_use(self, verb: str, name: str) -> bool:
        """Like `WorldQueries.can_use`, but it reads no more than the inventory for most items."""
        queries = self._queries
        if name in self._traced.draggable and verb in controls.dragging_verbs(queries):
            is_dragged = verb not in controls.joining_verbs(queries)
            return queries.can_use(name) and (not is_dragged or bool(queries.find_existing(name)))
        return name in queries.player.inventory

    def _can_click(self, command: Command | None, thing: Interactable | None) -> bool:
        if not (thing and isinstance(command, Interact)):
            return True
        things = [thing]
        if command.using and command.using not in self._queries.player.inventory:
            things += filter(None, [self._queries.find_existing(command.using)])
        region = self._positions.region()
        for each in things:
            # Most things show from the region of their stand point, which makes fewer questions.
            if why_not := self.why_not_clickable(each, frozenset([region] if region else ())):
                why_not = self.why_not_clickable(each, self._positions.reachable())
            self._traced.trace.footprint.met.add(("click", (each, why_not)))
            if why_not:
                return False
        return True

    def _has_two_sides(self, thing: Interactable) -> bool:
        """Whether it may matter from which side the player comes to someone."""
        if not isinstance(thing, LoadedActor) or thing.stand:
            return False
        return len(self._traced.regions(self._queries.scene).all) > 1 or self._traced.has_timers()

    def _sides_of(self, actor: Interactable, around: Surroundings) -> list[Start]:
        stands = {side: stand_beside(self._traced.world, actor, side) for side in (-1, 1)}
        ways = {side: around.starts_toward(stand) or [Start()] for side, stand in stands.items()}
        return [Start(each.via, side) for side, starts in ways.items() for each in starts]
