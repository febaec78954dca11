"""`Troupe`: the figures of the scene on show."""

from math import dist

from ..model.loaded import Body, LoadedActor
from ..space import Box, Point, length
from ..world import Facts, walks
from .figures import Figure

_LONGEST_RETURN = 2.5  # seconds for which one who is called back keeps the player waiting
_HEAD_START = 0.2  # seconds; with none, a follower would start and stop at every step


class Troupe:
    """Every actor has a figure. A prop gets one when it first does more than stand."""

    def __init__(self, facts: Facts) -> None:
        self._facts, self._scene = facts, facts.scene
        self.figures: dict[str, Figure] = {}
        self._followers = [key for key, each in facts.adventure.actors.items() if each.follows]
        self.engaged: set[str] = set()  # wanted by a script or a dialogue, so not by ambient life
        self.roaming: set[str] = set()  # ever sent on a walk by ambient life
        self.shown: set[str] = set()  # who was here when the state was last matched
        self.leaving: set[str] = set()  # gone from the state, but still to be seen going
        for each in facts.cast_here().values():
            self.figure(each.key)

    def figure(self, key: str, at: Point | None = None) -> Figure:
        """`at` is where a new figure starts, if not where the state has it."""
        if key not in self.figures:
            body = self._facts.adventure.bodies[key]
            state = self._facts.body(body)
            self.figures[key] = Figure(body, at or state.at, state.facing, self._resting(body))
        return self.figures[key]

    def engage(self, key: str) -> None:
        """Take someone from ambient life, which stops any walk that it has sent them on."""
        figure = self.figures.get(key)
        was_free = key not in self.engaged and key != self._facts.state.player
        if figure and was_free and not self._leader(figure):
            figure.route.clear()
        self.engaged.add(key)

    def call_back(self, key: str) -> None:
        """Send one whom ambient life has moved back to where the state has them."""
        self.engage(key)
        figure = self.figures.get(key)
        if figure and key in self.roaming and not self._leader(figure):
            self.send(figure, self._facts.body(figure.body).at, hurried=True)

    def send(self, figure: Figure, goal: Point, *, hurried: bool) -> None:
        """Over the ground if there is a way, and else in flight, as one who flew off must."""
        route = walks.route_to(self._facts, figure.body, goal, figure.at)
        flies = figure.aloft or dist(route[-1], goal) > walks.ARRIVED
        route = [figure.at, goal] if flies else route
        haste = length(route) / figure.pace(self._scene) / _LONGEST_RETURN if hurried else 1
        figure.walk(route, aloft=flies, haste=max(1, haste))

    def put_back(self, key: str) -> None:
        """The same at once, for one who has become the player."""
        if key in self.roaming and (figure := self.figures.get(key)):
            figure.jump_to(self._facts.body(figure.body).at)
        self.roaming.discard(key)

    def forget_props_outside(self, box: Box) -> None:
        """Or the figures of posed props would pile up over a long walk."""
        self.figures = {
            key: each
            for key, each in self.figures.items()
            if key in self._facts.state.bodies
            or key in self.engaged
            or each.busy
            or box.touches(Box(*each.at, *each.at))
        }

    def stride(self, seconds: float) -> None:
        for figure in self.figures.values():
            figure.stride(self._scene, seconds)

    def trail(self, directed: set[str]) -> None:
        """Send followers after a leader who walks, and then to where the state has them."""
        for figure in [self.figures[key] for key in self._followers if key in self.figures]:
            leader = None if figure.body.key in directed else self._leader(figure)
            if leader and (ahead := self.figure(leader.key)).route:
                route = walks.trailing(self._facts, figure.body, figure.at, leader, ahead.at)
                if length(route) > figure.pace(self._scene) * _HEAD_START:
                    figure.walk(route)
            elif leader and figure.at != (post := self._facts.body(figure.body).at):
                route = walks.route_to(self._facts, figure.body, post, figure.at)
                figure.walk(route if length(route) > walks.ARRIVED else [])

    def match_state(self, *, fully: bool = False) -> None:
        """Stand and face as the state says, where that is news. `fully` hurries followers."""
        facts = self._facts
        self.shown = {key for key, each in self.figures.items() if facts.is_here(each.body)}
        for key, figure in self.figures.items():
            if figure.route and not fully:
                continue
            state, follows = facts.body(figure.body), self._leader(figure)
            obeys = key in self.engaged or key == facts.state.player or follows
            if fully and follows:
                figure.jump_to(state.at)
            if figure.route:
                continue
            if state.at != figure.known[0] and figure.at != state.at and not follows:
                figure.jump_to(state.at)
            if state.facing != figure.known[1] or (obeys and figure.at == state.at):
                figure.facing = state.facing
            figure.known = state.at, state.facing

    def take_poses(self, seconds: float) -> None:
        for figure in self.figures.values():
            figure.take_pose(self._resting(figure.body), seconds)

    def _leader(self, figure: Figure) -> LoadedActor | None:
        body = figure.body
        if isinstance(body, LoadedActor) and body.follows and self._facts.is_here(body):
            return self._facts.leader_of(body)
        return None

    def _resting(self, body: Body) -> str:
        return (body.pose(self._facts.story) if body.pose else None) or "idle"
