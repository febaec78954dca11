"""How each kind of action is played over time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ..world import actions, walks
from ..world.actions import Action
from .house import DIP_SECONDS, House, Speech
from .scenery import Scenery


def _nothing(*_: object) -> None:
    pass


@dataclass(eq=False)
class Performance:
    action: Action
    done: Callable[[], bool] = lambda: True
    step: Callable[[float], None] = _nothing
    end: Callable[[], None] = _nothing
    """Leave the stage as if it had played to its end, whether or not it has."""


class Track:
    """Actions that are played one after another, beside others."""

    def __init__(self, todo: Iterable[Action], start: Callable[[Action], Performance]) -> None:
        self._todo, self._start = iter(todo), start
        self.now: Performance | None = Performance(actions.Wait(0))

    def go_on(self, *, skipping: bool = False) -> bool:
        """Start whatever is due. Returns whether all is over."""
        while self.now and (skipping or self.now.done()):
            self.now.end()
            self.now = None
            if action := next(self._todo, None):
                self.now = self._start(action)
        return self.now is None

    def step(self, seconds: float) -> None:
        if self.now:
            self.now.step(seconds)


def perform(
    action: Action, scenery: Scenery, house: House, *, ambient: bool = False
) -> Performance:
    """Start an action."""
    body = action.body if isinstance(action, actions.Walk | actions.Play | actions.Say) else None
    if body and not ambient:
        scenery.troupe.engage(body)
    match action:
        case actions.Walk():
            return _walk(action, scenery, ambient)
        case actions.Say():
            return _say(action, scenery, house, ambient)
        case actions.Play():
            return _play(action, scenery)
        case actions.Together(tracks):
            steps = (each for track in tracks for each in track if isinstance(each, actions.Place))
            gone = {each.body for each in steps if each.at is None}
            scenery.troupe.leaving |= gone & scenery.troupe.shown
            return _together(action, lambda each: perform(each, scenery, house, ambient=ambient))
        case actions.Wait(seconds):
            return _timed(action, seconds)
        case actions.AwaitCamera(move):
            rig = scenery.camera.rig
            return Performance(action, lambda: not rig.moving(move), end=lambda: rig.hasten(move))
        case actions.Fade() | actions.Dip():
            return _fade(action, house)
        case actions.Place(body, at):
            scenery.troupe.leaving.discard(body)
            if at:
                scenery.troupe.figure(body, at).jump_to(at)
        case actions.Sound():
            house.sounds.append(action)
        case actions.Cut():
            if not house.curtain.held:
                house.curtain.draw_to(0, DIP_SECONDS)
        case _:
            scenery.direct_camera(action)
    return Performance(action)


def _timed(action: Action, seconds: float, end: Callable[[], None] = _nothing) -> Performance:
    def step(passed: float) -> None:
        nonlocal seconds
        seconds -= passed

    return Performance(action, lambda: seconds <= 1e-9, step, end)


def _walk(walk: actions.Walk, scenery: Scenery, ambient: bool) -> Performance:
    figure, goal = scenery.troupe.figure(walk.body, walk.route[0]), walk.route[-1]
    strayed = figure.at != walk.route[0]
    if figure.at == goal and not ambient:
        figure.walk([])
        return Performance(walk)
    if ambient:
        scenery.troupe.roaming.add(walk.body)
    elif walk.commanded:  # ambient life may have turned them, and a halt records their facing
        figure.facing = scenery.facts.player.facing
    if strayed and not walk.aloft and walk.body in scenery.troupe.roaming:
        if not (figure.route and figure.route[-1] == goal and walk.route[0] == goal):
            scenery.troupe.send(figure, goal, hurried=walk.route[0] == goal)
    elif strayed and not walk.aloft:
        figure.walk(walks.route_to(scenery.facts, figure.body, goal, figure.at))
    else:
        figure.walk(walk.route, aloft=walk.aloft)
    route = figure.route  # another walk puts a new one in its place, and so ends this one
    scenery.directed.add(walk.body)

    def end() -> None:
        scenery.directed.discard(walk.body)
        if figure.route is route and figure.at != goal and not ambient:
            figure.jump_to(goal)

    return Performance(walk, lambda: figure.route is not route or not route, end=end)


def _say(line: actions.Say, scenery: Scenery, house: House, ambient: bool) -> Performance:
    speech = Speech(line, ambient)
    figure = scenery.troupe.figure(line.body) if line.body else None
    house.lines.append(line)
    house.speeches.append(speech)
    if figure:
        figure.talking += 1

    def step(seconds: float) -> None:
        speech.left = (house.pace(line) if speech.left is None else speech.left) - seconds

    def end() -> None:
        house.speeches[:] = [each for each in house.speeches if each is not speech]
        if figure:
            figure.talking -= 1

    return Performance(line, lambda: speech.left is not None and speech.left <= 1e-9, step, end)


def _play(play: actions.Play, scenery: Scenery) -> Performance:
    figure = scenery.troupe.figure(play.body)
    figure.gesture = figure.pose = play.tag
    figure.posed_for = 0

    def end() -> None:
        figure.gesture = None

    return _timed(play, figure.clip()[0].seconds, end)


def _fade(fade: actions.Fade | actions.Dip, house: House) -> Performance:
    curtain = house.curtain
    if isinstance(fade, actions.Fade):
        curtain.held = fade.cover > 0
        curtain.colour = fade.colour if curtain.held else curtain.colour
        curtain.draw_to(fade.cover, fade.seconds)
    elif not curtain.held:
        curtain.colour = (0, 0, 0)
        curtain.draw_to(1, DIP_SECONDS)
    return Performance(fade, lambda: curtain.still, end=curtain.finish)


def _together(together: actions.Together, start: Callable[[Action], Performance]) -> Performance:
    tracks = [Track(each, start) for each in together.tracks]

    def go_on(*, skipping: bool = False) -> bool:
        over = [track.go_on(skipping=skipping) for track in tracks]
        return all(over)

    def step(seconds: float) -> None:
        for track in tracks:
            track.step(seconds)

    def end() -> None:
        go_on(skipping=True)

    return Performance(together, go_on, step, end)
