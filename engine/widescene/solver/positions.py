"""Where the party stands before and after a move.

Between moves, a position counts only as far as it decides where one can walk, so the party is
snapped to one point. A move whose effect may depend on the exact place is tried from several.
"""

from collections.abc import Hashable
from functools import cache, cached_property
from itertools import pairwise
from math import dist
from typing import Literal, NamedTuple

from ..model.loaded import Body, Interactable, LoadedActor
from ..space import Point, length
from ..world import WorldQueries, movement
from .regions import GroundRegion, RegionMap
from .traced_world import TracedWorld
from .variables import Placement, Variable


class Start(NamedTuple):
    """How the player comes to a command."""

    via: tuple[Point, ...] = ()  # the points to walk to first
    side: int = 0  # for an actor: -1 to come from the left, 1 from the right


def goes_with_player(queries: WorldQueries, thing: Interactable) -> bool:
    """Whether a thing can be acted on wherever the player stands."""
    if queries.is_player(thing) or (thing.on_moving_plane and not thing.stand):
        return True
    return isinstance(thing, LoadedActor) and thing in movement.followers_of(queries)


class Surroundings:
    """Lists the starts that are worth trying, for a party that can walk to some regions."""

    def __init__(
        self, regions: RegionMap, reachable: frozenset[GroundRegion], party: tuple[LoadedActor, ...]
    ) -> None:
        self.regions, self.reachable, self.party = regions, reachable, party
        self.starts_toward = cache(self._find_starts_toward)
        # The regions that the party has been seen to be in after each start.
        self.arrangements: dict[Start, tuple[GroundRegion | None, ...]] = {}

    def starts_with_no_goal(self, is_exact: bool, leaves_follower: bool) -> list[Start]:
        """For a command that needs no walk. They replace the plain start, unless there are none."""
        starts = self.starts_anywhere if is_exact else self._distinct_starts_anywhere()
        if leaves_follower and self.starts_onto_things:  # any of those may be off the ground
            return [*(starts or [Start()]), *self.starts_onto_things]
        return starts

    def _distinct_starts_anywhere(self) -> list[Start]:
        """One of `starts_anywhere` for each arrangement, as far as those are known."""
        found: dict[object, Start] = {}
        for start in self.starts_anywhere:
            found.setdefault(self.arrangements.get(start, start), start)
        return list(found.values())

    @cached_property
    def starts_anywhere(self) -> list[Start]:
        """For a command that needs no walk: each spot of each region. Empty if there is one."""
        in_order = [each for each in self.regions.all if each in self.reachable]
        spots = [spot for each in in_order for spot in each.spots if len(self.regions.all) > 1]
        ways = ((spot, self.starts_toward(spot) or [Start()]) for spot in spots)
        return [Start((*each.via, spot)) for spot, starts in ways for each in starts]

    @cached_property
    def starts_onto_things(self) -> list[Start]:
        """Those that leave the first follower right in front of a thing that they could hide."""
        scene, (player, follower, *_) = self.regions.scene, self.party
        boxes = [each.shape.box for each in scene.hotspots]
        boxes += [
            scene.box_of(it, it.at) for it in scene.props if it.item or it.name in scene.verbs
        ]
        starts = []
        for box in boxes:
            size = scene.box_of(follower, (0, box.bottom)).size
            if box.size[0] <= size[0] and box.size[1] <= size[1]:
                x, y = box.centre[0], box.centre[1] + size[1] / 2
                apart = movement.spacing(scene, follower, player, y)
                starts += [Start(((x - way, y), (x + way, y))) for way in (apart, -apart)]
        return starts

    def _find_starts_toward(self, point: Point) -> list[Start]:
        """The ways to a point that leave followers in different regions. Empty if there is one."""
        pairs = pairwise(self.party)
        trail = sum(movement.spacing(self.regions.scene, *each, point[1]) for each in pairs)
        near = self.regions.near(point, trail) if trail else []
        # A follower may be trailing in a region that lies beyond a thin one.
        sources = {*near, *(each for region in near for each in region.borders)} & self.reachable
        starts = []
        for region in (each for each in self.regions.all if each in sources and len(near) > 1):
            starts.append(Start((region.centre,)))
            if dist(region.centre, point) < 2 * trail:  # too near for a follower to turn round
                starts += [Start((each,)) for each in self.regions.ends_of(region)]
        return list(dict.fromkeys(starts))


class Positions:
    def __init__(self, traced: TracedWorld) -> None:
        self._traced, self._world, self._queries = traced, traced.world, traced.queries
        self._surroundings: dict[Hashable, Surroundings] = {}

    def region(self) -> GroundRegion | None:
        """The player's. None in a scene with no player, or off the ground."""
        if not self._queries.scene.has_player:
            return None
        return self._traced.region_graph().region_at(self._queries.player.at)

    def reachable(self) -> frozenset[GroundRegion]:
        """The regions to which the player can walk without entering a trigger."""
        if not self._queries.scene.has_player:
            return frozenset()
        return self._traced.region_graph().reachable_at(self._queries.player.at)

    def go_to(self, point: Point) -> bool:
        """Move the player to a point, if they could walk there without entering a trigger."""
        queries = self._queries
        if queries.scene.has_player and dist(point, queries.player.at) > movement.ARRIVAL_TOLERANCE:
            graph = self._traced.region_graph()
            if graph.region_at(point) not in self.reachable():
                return False
            if not graph.triggers_at(point) <= graph.triggers_at(queries.player.at):
                return False
            facing = queries.player.facing  # a follower who is too close steps behind it
            if movement.followers_of(queries):
                *_, last, end = movement.route_to(queries, queries.player_actor, point)
                facing = facing.turned(end[0] - last[0], end[1] - last[1])
            self._world.halt(point, facing)
        return True

    def may_be_snapped(self, thing: Interactable) -> bool:
        """Whether it is an actor who has been in the party, and was left somewhere in a region."""
        if not isinstance(thing, LoadedActor):
            return False
        body = self._queries.body(thing)
        regions = self._traced.regions(self._queries.scene).at(body.at)
        is_at_centre = any(each.centre == body.at for each in regions)
        return body.at != body.post and (is_at_centre or thing.follows is not None)

    def surroundings(self) -> Surroundings:
        queries = self._queries
        party = queries.player_actor, *movement.followers_of(queries)
        key = self._traced.region_graph(), party, tuple(queries.body(each).at for each in party)
        if key not in self._surroundings:
            self._surroundings[key] = Surroundings(key[0].regions, self.reachable(), party)
        return self._surroundings[key]

    def options_need(self) -> list[Hashable]:
        """How exactly the party's place in a dialogue has been seen to matter in this scene."""
        self._traced.trace.depend_on(known := self._needs(self._queries.state.scene))
        return known.values[1:]

    def note_option_needs(self, scene: str, need: Literal["region", "spot"]) -> None:
        self._traced.trace.footprint.writes[self._needs(scene), need] = None

    def _needs(self, scene: str) -> Variable:
        return self._traced.trace.variables.get("known", ("options", scene))

    def snap(self, party_before: dict[str, Placement], *, was_in_dialogue: bool) -> None:
        """Snap the party, and a former player who has left it, so that equivalent states merge.

        `party_before` is from the start of the script. Someone whom that has moved stays exact.
        """
        queries = self._queries
        party = [queries.player_actor, *movement.followers_of(queries)]
        is_on_show, self._traced.is_lagging = queries.scene.has_player, False
        for key, before in party_before.items():
            actor = queries.adventure.actors[key]
            body = queries.body(actor)
            # A follower who stays behind is at one of few places already.
            is_left = not is_on_show or (key == next(iter(party_before)) and actor not in party)
            if is_left and (before.scene, before.at) == (body.scene, body.at):
                self._snap_to_own_region(actor)
        if not is_on_show or not (region := self.region()):
            return
        graph = self._traced.region_graph()
        if graph.triggers_at(queries.player.at) != graph.triggers(region):
            return  # on the very edge of a trigger, which no region's centre stands for
        if queries.state.dialogues and (needs := self.options_need()):
            for actor in party:
                self._snap_to_own_region(actor, even_under_obstacle="spot" not in needs)
            return
        shared = graph.representative(region)
        own = {each: graph.region_at(queries.body(each).at) for each in party}
        together = [
            each for each in party if (at := own[each]) and graph.representative(at) is shared
        ]
        # In a dialogue they were snapped apart, which does not mean that anyone was left behind.
        may_lag = [each for each in together if not (was_in_dialogue and each.key in party_before)]
        is_lagging = any(own[each] is not region and self._is_lagging(each) for each in may_lag)
        self._traced.is_lagging = is_lagging
        for actor, at in own.items():
            if at:
                target = shared if actor in together and not is_lagging else at
                self._world.set_position(actor.key, target.centre)

    def _is_lagging(self, follower: LoadedActor) -> bool:
        """Whether they have yet to catch up, as they will on the player's next walk."""
        queries = self._queries
        leader = queries.leader_of(follower)
        assert leader
        start, goal = queries.body(follower).at, queries.body(leader).at
        route = movement.follower_route(queries, follower, start, leader, goal)
        return length(route) > queries.scene.ground.cell

    def _snap_to_own_region(self, actor: Body, *, even_under_obstacle: bool = True) -> None:
        body = self._queries.body(actor)
        if body.scene:
            regions = self._traced.regions(self._queries.adventure.scenes[body.scene]).at(body.at)
            if len(regions) == 1 and (even_under_obstacle or not regions[0].may_be_blocked):
                self._world.set_position(actor.key, regions[0].centre)
