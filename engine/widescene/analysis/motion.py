"""Works out from scripts' calls how far a scene's camera and player may be moved."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from ..camera import UNBOUNDED
from ..faults import Fault
from ..model import values
from ..model.loaded import Body, LoadedAdventure, LoadedScene
from ..space import Box
from .call_reader import Values
from .calls import ScriptCalls, names_among
from .camera_range import Motion

T = TypeVar("T")

_ANY_ZOOM = (0.001, 64.0)  # the extremes that `values.zoom` allows


def motion_in(scene: LoadedScene, adventure: LoadedAdventure, calls: ScriptCalls) -> Motion:
    def given(*methods: str) -> list[Values]:
        return [each.first for each in calls.of(*methods, scene=scene.name)]

    zooms = _parsed(given("zoom_to"), values.zoom)
    rotations = _parsed(given("rotate_to"), lambda each: values.number(each, "degrees"))
    bounds = _parsed(given("set_bounds"), lambda each: values.bounds(each, scene.bounds))
    followed = given("follow")
    switched = (name for each in given("switch") for name in _cameras(each, scene))
    return Motion(
        cameras=list(switched),
        # Zooming out without limit shows all that any rotation could.
        zooms=_ANY_ZOOM if zooms is None or rotations is None else zooms,
        rotations=rotations or (),
        bounds=[UNBOUNDED] if bounds is None else bounds,
        targets=_places([*followed, *given("pan_to")], scene, calls),
        follows_player=any(each is None or None in each for each in followed),
        entries=list(entries_of(scene, adventure, calls)),
        moved=calls.moved,
    )


def _parsed(arguments: Iterable[Values], parse: Callable[[Any], T]) -> list[T] | None:
    """None if any is worked out in play."""
    found: list[T] = []
    for options in arguments:
        if options is None:
            return None
        try:
            found += map(parse, options)
        except Fault:
            return None
    return found


def _cameras(given: Values, scene: LoadedScene) -> Iterable[str]:
    is_known = given is not None and all(isinstance(each, str) for each in given)
    return [each for each in scene.cameras if not is_known or each in (given or ())]


def _places(arguments: Iterable[Values], scene: LoadedScene, calls: ScriptCalls) -> list[Box]:
    """Where the points and things are that some arguments name."""

    def place(target: Any) -> Box | None:
        if target is None:
            return None
        if not isinstance(target, str) or target in scene.points:
            return Box.around([values.place(target, "at", scene.points)])
        things = [each for each in calls.named(target) if calls.may_be_in(each, scene.name)]
        thing = scene.by_name.get(target) or next(iter(things), None)
        if isinstance(thing, Body):
            return UNBOUNDED if thing in calls.moved else Box.around([thing.at])
        return thing and Box.around([thing.shape.box.centre])

    places = _parsed(arguments, place)
    return [UNBOUNDED] if places is None else [each for each in places if each]


def entries_of(scene: LoadedScene, adventure: LoadedAdventure, calls: ScriptCalls) -> Iterator[Box]:
    """Where whoever is under control may be put in a scene, other than by walking."""
    playable = calls.playable
    for actor in (each for each in playable if each.home == scene.name):
        yield UNBOUNDED if actor.post else Box.around([actor.at])
    arguments: list[Values] = [
        (each.arrive,)
        for other in adventure.scenes.values()
        for each in other.hotspots
        if each.to == scene.name
    ]
    for call in [*calls.of("go", "place"), *calls.of("fly_to", scene=scene.name)]:
        if call.method == "go" or any(each in calls.receivers_of(call) for each in playable):
            if call.method == "fly_to":
                arguments.append(call.first)
            elif scene.name in names_among(call.first, adventure.scenes):
                arguments.append(call.second)
    yield from _places(arguments, scene, calls)
