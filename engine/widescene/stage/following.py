"""`Following`: walks followers in file, at their leader's pace.

The world moves followers only when the leader stops. So this asks it beforehand where they will
stand, and times each one's walk to end with the leader's. None has to stop and start, or to
shuffle into place afterwards.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from math import dist

from ..model.loaded import Body, LoadedActor
from ..space import Point, length
from ..world import WorldQueries, movement
from .sprites import AnimatedSprite
from .standing_room import standing_room

_SLOWEST = 0.5  # of the leader's speed. A follower who would go slower waits for the leader
_LEFT_BEHIND = 1.3  # times its distance in file, from which a follower waits no longer
_MIN_WALK_SECONDS = 0.04  # a shorter way is slid, with no turn and no step


@dataclass
class _Plan:
    head: AnimatedSprite  # who leads the whole file
    place: Point  # where the follower will stand
    distance: float  # that it keeps from the head
    route: list[Point] | None = None  # until it sets out


class Following:
    def __init__(
        self,
        queries: WorldQueries,
        sprites: Mapping[str, AnimatedSprite],
        roaming: Collection[str],
        reserved: Collection[str],
    ) -> None:
        self._queries, self._scene = queries, queries.scene
        self._sprites, self._roaming, self._reserved = sprites, roaming, reserved
        self._keys = [key for key, each in queries.adventure.actors.items() if each.follows]
        self._plans: dict[AnimatedSprite, _Plan] = {}
        self._planned_for: object = None
        self._directed: dict[AnimatedSprite, Point] = {}  # where scripts have walked followers
        self._faced: dict[AnimatedSprite, tuple[Point, ...]] = {}  # see `_face_head`

    def leader_of(self, sprite: AnimatedSprite) -> LoadedActor | None:
        body = sprite.body
        if isinstance(body, LoadedActor) and body.follows and self._queries.is_here(body):
            return self._queries.leader_of(body)
        return None

    def place_of(self, sprite: AnimatedSprite) -> Point | None:
        """Where a follower is seen to stand, or is going to."""
        return self._plans[sprite].place if sprite in self._plans else None

    def keep_at(self, sprite: AnimatedSprite, point: Point) -> None:
        """Keep a follower where a script has walked them, even if someone hides them there."""
        if sprite.body.key in self._keys:
            self._directed[sprite] = point

    def invalidate(self) -> None:
        """The state may have changed."""
        self._planned_for = None

    def step(self, action_walkers: Collection[str]) -> None:
        """`action_walkers` are on a walk of their own, and follow no one meanwhile."""
        if not self._keys:
            return
        heads = self._heads(action_walkers)
        now = [(it, head, head.goal, it.body.key in self._reserved) for it, head in heads.items()]
        if now != self._planned_for:
            self._planned_for = now
            for sprite in self._plans.keys() - heads.keys():
                if sprite.body.key not in action_walkers and self._queries.is_here(sprite.body):
                    sprite.walk(self._route(sprite, self._queries.body(sprite.body).at))
            self._plans = self._plan(heads)
            for sprite, plan in self._plans.items():
                plan.route = self._route(sprite, plan.place)
        held_up: set[AnimatedSprite] = set()  # the heads of files in which someone is waiting
        for sprite, plan in self._plans.items():
            if plan.route or sprite.route:
                self._keep_pace(sprite, plan, is_held_up=plan.head in held_up)
            if plan.route and length(plan.route) > plan.distance:
                held_up.add(plan.head)
            elif not (plan.route or sprite.route or plan.head.route):
                self._face_head(sprite, plan)

    def snap(self) -> None:
        """Put followers in their places at once, and former ones where the state has them."""
        former, self._plans, self._planned_for = self._plans, self._plan(self._heads(())), None
        self._faced.clear()
        for sprite in former.keys() - self._plans.keys():
            if not (sprite.is_commanded and sprite.route):
                sprite.jump_to(self._queries.body(sprite.body).at)
        for sprite, plan in self._plans.items():
            state = self._queries.body(sprite.body)
            sprite.facing = state.facing
            if plan.head.route:  # as when a timer's script is skipped in mid-walk
                sprite.jump_to(state.at)
            else:
                sprite.jump_to(plan.place)
                self._face_head(sprite, plan)

    def _heads(self, action_walkers: Collection[str]) -> dict[AnimatedSprite, AnimatedSprite]:
        """For each follower, who is at the head of their file."""
        leaders = {}
        for key in self._keys:
            sprite = None if key in action_walkers else self._sprites.get(key)
            if sprite and (leader := self.leader_of(sprite)) and leader.key in self._sprites:
                leaders[sprite] = self._sprites[leader.key]
        heads = {}
        for sprite, head in leaders.items():
            for _ in leaders:  # bounded, since two may follow each other
                head = leaders.get(head, head)
            heads[sprite] = head
        return heads

    def _plan(self, heads: Mapping[AnimatedSprite, AnimatedSprite]) -> dict[AnimatedSprite, _Plan]:
        queries, plans = self._queries, {}
        for head in dict.fromkeys(heads.values()):
            file = [sprite for sprite, its_head in heads.items() if its_head is head]
            places = {} if head in heads else self._places_behind(head)
            file.sort(key=lambda each: [*places, each.body].index(each.body))
            # Only the player's party may stand aside. The solver takes anyone else to cover just
            # what they cover from their place in the state.
            is_party = queries.is_player(head.body)
            others = self._places_of_all_but(file) if is_party else {}
            for sprite in file:
                body = sprite.body
                is_called_back = head.body.key in self._roaming and body.key in self._reserved
                place = (None if is_called_back else places.get(body)) or queries.body(body).at
                if is_party and queries.exists(body):
                    if self._directed.get(sprite) != place:
                        place = standing_room(queries, body, place, head.goal, others)
                    others[body] = place
                distance = movement.distance_in_file(queries, body, head.body, head.goal[1])
                plans[sprite] = _Plan(head, place, distance)
        return plans

    def _places_of_all_but(self, file: Collection[AnimatedSprite]) -> dict[Body, Point]:
        """Where the other actors will stand. Those whom ambient life moves will not stay."""
        return {
            each.body: each.goal
            for key, each in self._sprites.items()
            if each.gait and each not in file and key not in self._roaming
            if self._queries.exists(each.body)
        }

    def _places_behind(self, head: AnimatedSprite) -> dict[Body, Point]:
        """Where the world will have a leader's followers when the leader's sprite has stopped."""
        queries, state = self._queries, self._queries.body(head.body)
        if head.goal == state.at:
            return {it: queries.body(it).at for it in movement.followers_of(queries, head.body)}
        # The state knows nothing of an ambient walk, and is ahead of those in a `together`.
        is_apart = head.origin != state.at or head.body.key in self._roaming
        starts = {each.body: each.goal for each in self._sprites.values()} if is_apart else None
        facing = movement.facing_after(head.facing, [head.world_at, *head.route])
        stop = movement.Stance(head.goal, facing)
        stances = movement.follower_stances(queries, head.body, stop, starts)
        return {body: each.at for body, each in stances.items()}

    def _route(self, sprite: AnimatedSprite, goal: Point) -> list[Point]:
        start, queries = sprite.world_at, self._queries
        if start == goal:
            return [start, goal]
        route = movement.route_to(queries, sprite.body, goal, start)
        if dist(route[-1], goal) > movement.ARRIVAL_TOLERANCE:
            # An obstacle has closed on one who lagged, but the state has them through it.
            route = [*queries.ground(start, goal).route(start, goal), goal]
        return [*route[:-1], goal]

    def _keep_pace(self, sprite: AnimatedSprite, plan: _Plan, *, is_held_up: bool) -> None:
        head, route = plan.head, plan.route or [sprite.world_at, *sprite.route]
        left, own_speed = length(route), sprite.speed(self._scene)
        head_speed = head.speed(self._scene) * head.pace
        is_under_way = bool(sprite.route) or sprite.animator.is_walking
        speed = sprite.set_speed if is_under_way else None
        if head.route and head not in self._plans:
            share = left / (length([head.at, *head.route]) or 1)
            if is_under_way:
                goes = share >= _SLOWEST or self._is_left_behind(sprite, plan)
            else:
                is_due = (share > 1 - 1e-6 and not is_held_up) or self._is_left_behind(sprite, plan)
                goes = is_due and not head.animator.is_turning_about
            if plan.route and not goes:
                sprite.route.clear()
                return
            speed = min(max(share, _SLOWEST) * head_speed, max(head_speed, own_speed * head.pace))
        if plan.route:
            plan.route = None
            if left < own_speed * _MIN_WALK_SECONDS and not (is_under_way and head.route):
                sprite.walk([])
                sprite.world_at = plan.place
                return
            sprite.walk(route)
        sprite.set_speed = speed
        sprite.is_running = head.is_running if head.route else sprite.is_running

    def _face_head(self, sprite: AnimatedSprite, plan: _Plan) -> None:
        """Turn a follower who has stood aside toward the head of the file, once for each place.

        Their facing in the state is for the place that they have left, so it may point away.
        """
        (x, y), head = plan.place, plan.head.world_at
        places = plan.place, self._queries.body(sprite.body).at, head
        if places[0] != places[1] and self._faced.get(sprite) != places:
            self._faced[sprite] = places
            sprite.face(head[0] - x, head[1] - y)

    def _is_left_behind(self, sprite: AnimatedSprite, plan: _Plan) -> bool:
        """Whether the head of the file is far off, and is walking further away.

        A follower with only a short way to go, as up to a closed gate, must then stop waiting.
        """
        head = plan.head
        apart = dist(sprite.at, head.at)
        is_parting = dist(sprite.at, head.point_ahead(plan.distance / 4)) > apart
        return is_parting and apart > _LEFT_BEHIND * plan.distance
