"""`Locator`: finds which states of a guide a real one may be.

Facts are read exactly. But the proof has people only at a few points, and time only in ranges, so
there are several candidates, and a rehearsal decides.
"""

import json
import re
from collections.abc import Hashable
from functools import cache
from itertools import islice, product
from math import dist, inf

from ..space import Point
from ..world import WorldQueries, detours, movement
from .guide import TYPED, Fact, Location, Spot
from .table import MoveTable, Work

_MAX_CANDIDATES = 6
_TYPED = json.dumps(TYPED, ensure_ascii=False)
_ANY_STRING = r'"(?:[^"\\]|\\.)*"'


class Locator:
    def __init__(self, table: MoveTable, queries: WorldQueries) -> None:
        self._table, self._queries = table, queries
        self._numbers = [
            {value: n for n, value in enumerate(each.values)} for each in table.guide.facts
        ]

    def story_bits(self) -> int:
        """The facts but for where bodies are."""
        table = self._table
        return sum(
            self._number_of(n, each) << table.shifts[n]
            for n, each in enumerate(table.guide.facts)
            if each.kind != "place"
        )

    def situation(self) -> Hashable:
        """All that decides anything, but for places and the time left."""
        state = self._queries.state
        return self.story_bits(), state.scene, state.player, tuple(state.dialogues), self._timers()

    def candidates(self) -> Work[list[int]]:
        """The likeliest first."""
        table, queries, state = self._table, self._queries, self._queries.state
        party = [each.key for each in (queries.player_actor, *movement.followers_of(queries))]
        wanted = state.scene, tuple(state.dialogues), self._timers(), party
        apart, ranked = cache(self._separation), []
        for number, each in enumerate(table.guide.locations):
            if (each.scene, each.dialogues, each.timers, [key for key, _ in each.party]) == wanted:
                walls = sum(apart(key, spot) for key, spot in each.party)
                ranked.append(((walls, *self._rank(each)), number))
                yield
        choices = [[number for _, number in sorted(ranked)]]
        for n, fact in enumerate(table.guide.facts):
            if fact.kind == "place":
                values = yield from self._places(fact, is_in_party=fact.name in party)
                choices.append([each << table.shifts[n] for each in values])
        # The best of each, and then with one of them changed, and so on.
        picks = islice(product(*(range(len(each)) for each in choices[::-1])), 10_000)
        best = sorted(picks, key=sum)[:_MAX_CANDIDATES]
        bits = self.story_bits()
        return [
            bits + sum(it[n] for it, n in zip(choices[::-1], each, strict=True)) for each in best
        ]

    def _timers(self) -> tuple[str, ...]:
        return tuple(sorted(self._table.timers.intersection(self._queries.state.timers)))

    def _rank(self, location: Location) -> tuple[float, ...]:
        """Of the times, the least that is no less than the real one comes first."""
        state = self._queries.state
        left = min((state.timers[each] for each in location.timers), default=0)
        spare = location.seconds_left - left if location.timers else 0
        region = 0 if state.dialogues else sum(spot.region for _, spot in location.party)
        distance = sum(dist(state.bodies[key].at, spot.at) for key, spot in location.party)
        return location.is_lagging, region, spare < -1e-6, abs(spare), distance

    def _separation(self, key: str, spot: Spot) -> float:
        """0 if a body could walk to a spot freely, and more if it is cut off from it."""
        queries = self._queries
        body = queries.body(queries.adventure.bodies[key])
        if body.scene != spot.scene:
            return inf
        if body.at == spot.at or body.scene != queries.state.scene or not queries.scene.has_player:
            return 0
        return _barriers_between(queries, body.at, spot.at)

    def _places(self, fact: Fact, *, is_in_party: bool) -> Work[list[int]]:
        """The numbers of the two values that are nearest to where a body is."""
        declared = self._queries.adventure.bodies.get(fact.name)
        body = self._queries.state.bodies.get(fact.name)
        if is_in_party or not (body and declared):
            return [0]
        carried = () if fact.name in self._queries.adventure.actors else tuple(body.inventory)
        if (body.scene, body.at, carried) == (declared.home, body.post, ()):
            return [0]
        ranked = []
        for number, value in enumerate(fact.values):
            spot = value if isinstance(value, Spot) else Spot(declared.home, body.post or body.at)
            if (spot.scene, spot.carried) == (body.scene, carried):
                ranked.append((self._separation(fact.name, spot), dist(body.at, spot.at), number))
                yield
        ranked.sort()
        is_exact = ranked and ranked[0][1] == 0
        return [each[2] for each in ranked[: 1 if is_exact else 2]] or [len(fact.values)]

    def _number_of(self, index: int, fact: Fact) -> int:
        text = self._value_of(fact)
        if (number := self._numbers[index].get(text)) is not None:
            return number
        for number, value in enumerate(map(str, fact.values)):
            pattern = _ANY_STRING.join(map(re.escape, value.split(_TYPED)))
            if _TYPED in value and re.fullmatch(pattern, text):
                return number
        return len(fact.values)

    def _value_of(self, fact: Fact) -> str:
        queries, name = self._queries, fact.name
        state, encode = queries.state, queries.codec.encode_field
        value: object
        match fact.kind:
            case "story":
                own = getattr(state.story, name, None)
                value = own if fact.cap is None or own is None else min(own, fact.cap)
            case "member":
                value = fact.member.encode() in map(encode, getattr(state.story, name, ()))
            case "size":
                value = len(getattr(state.story, name, ()))
            case "has":
                value = name in state.bodies and fact.member in state.bodies[name].inventory
            case "picked up":
                value = name in state.picked_up
            case "used":
                value = name in state.used_options
            case "shown" if name in state.screens:
                value = state.screens[name]
            case _:
                return str(fact.values[0])
        return encode(value).decode()


def _barriers_between(queries: WorldQueries, start: Point, goal: Point) -> int:
    """2 for a wall or an obstacle, 1 for a trigger, and otherwise 0."""
    grid = queries.grid(start, goal)
    start = grid.nearest(start) or start
    if not grid.connected(start, goal):
        return 2
    triggers = detours.active_triggers(queries)
    if any(each.cells.walkable(start) != each.cells.walkable(goal) for each in triggers):
        return 1
    if not (others := [each for each in triggers if not each.cells.walkable(start)]):
        return 0
    index = queries.scene_index(queries.scene)
    return int(not index.without_obstacles(grid, tuple(others)).connected(start, goal))
