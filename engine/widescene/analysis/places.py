"""Checks that the places which a scene names are on its ground, and can be reached."""

from collections.abc import Collection, Iterator, Sequence

from ..faults import Fault, Where
from ..model import values
from ..model.loaded import LoadedAdventure, LoadedScene, Target
from ..space import Point
from ..walk import WalkGrid
from .names import Arrival


def check_places(
    adventure: LoadedAdventure, arrivals: Sequence[Arrival], controlled: Collection[str]
) -> Iterator[Fault]:
    """Obstacles are left out, since they come and go."""
    arrivals = [*arrivals, *_by_exits(adventure)]
    for scene in adventure.scenes.values():
        if scene.has_player and scene.bounds == scene.box:
            # A script may start the player outside the scene, to walk in.
            own = [
                (at, where)
                for name, at, where in arrivals
                if name == scene.name and scene.box.nearest(at) == at
            ]
            actors = [
                each
                for each in adventure.actors.values()
                if each.home == scene.name and not each.post
            ]
            playable = [
                each.at for each in actors if each.name in controlled or each is adventure.player
            ]
            yield from _check_scene(scene, own, playable, actors)


def stands_of(scene: LoadedScene) -> list[tuple[Target, Point]]:
    things = (*scene.hotspots, *scene.props, *scene.actors)
    return [(each, each.stand) for each in things if each.stand]


def _check_scene(
    scene: LoadedScene,
    arrivals: list[tuple[Point, Where]],
    playable: list[Point],
    actors: Sequence[Target],
) -> Iterator[Fault]:
    ground = scene.ground
    if scene.spawn_is_given and not ground.walkable(scene.spawn):
        yield _off_the_ground(f"the spawn of {scene.name!r}", scene.spawn, ground, scene.where)
    starts = [ground.nearest(each) or each for each in (scene.spawn, *playable)]
    entries = [*starts, *(at for at, _ in arrivals if ground.walkable(at))]
    stands = dict(stands_of(scene)) | {each: each.stand for each in actors if each.stand}
    by_default: dict[Target, Point] = {
        each: ground.nearest(each.shape.box) or scene.spawn
        for each in scene.hotspots
        if each.to and not each.afloat
    }
    for thing, stand in {**by_default, **stands}.items():
        what = f"the stand point of {thing.name!r}"
        if not ground.walkable(stand):
            yield _off_the_ground(what, stand, ground, thing.where)
        elif not any(ground.joins(each, stand) for each in entries):
            yield Fault(
                f"{what}, {_shown(stand)}, is cut off from every way into the scene", thing.where
            )
    ways_out = [each.stand or ground.nearest(each.shape.box) for each in scene.hotspots if each.to]
    for at, where in arrivals:
        what = f"the arrival in {scene.name!r}"
        if not ground.walkable(at):
            yield _off_the_ground(what, at, ground, where)
        elif not any(
            each and ground.joins(at, each) for each in (*starts, *ways_out, *stands.values())
        ):
            yield Fault(
                f"{what}, {_shown(at)}, is cut off from the spawn and from every exit", where
            )
    yield from _too_thin(scene)


def _too_thin(scene: LoadedScene) -> Iterator[Fault]:
    ground = scene.ground
    for kind in (scene.obstacles, scene.triggers):
        for each in kind:
            is_thin = min(each.shape.box.size) < 2 * ground.cell
            if is_thin and not ground.part(each.shape).cells.any():
                advice = f"make it {ground.cell:g} pixels thick"
                yield Fault(f"{each.name!r} holds no cell's centre; {advice}", each.where)


def _by_exits(adventure: LoadedAdventure) -> Iterator[Arrival]:
    for way_out in (each for scene in adventure.scenes.values() for each in scene.hotspots):
        there, at = adventure.scenes.get(way_out.to or ""), way_out.arrive
        if there and at and way_out.where and (not isinstance(at, str) or at in there.points):
            yield there.name, values.place(at, "arrive", there.points), way_out.where


def _off_the_ground(what: str, point: Point, ground: WalkGrid, where: Where | None) -> Fault:
    nearest = _shown(ground.nearest(point) or point)
    return Fault(
        f"{what}, {_shown(point)}, is off the ground; the nearest ground is {nearest}", where
    )


def _shown(point: Point) -> str:
    return f"({point[0]:g}, {point[1]:g})"
