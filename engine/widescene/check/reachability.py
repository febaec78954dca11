"""Rules about positions: those that the player must reach are on the ground, and connected."""

from collections.abc import Iterator, Sequence

from ..faults import CheckWarning, Fault, SourceLocation
from ..model import validate
from ..model.loaded import Interactable, LoadedAdventure, LoadedScene
from ..space import Box, Point
from ..walk import WalkGrid
from ..world import WorldQueries, movement, verbs
from .camera_range import entries_of
from .context import CheckContext, if_fully_loaded
from .names import Arrival


def check_places(context: CheckContext) -> Iterator[Fault]:
    """Spawns, stand points and arrivals that are off the ground or cut off.

    Obstacles are ignored, since they come and go. Obstacles and triggers that are too thin to cover
    a cell are reported too.
    """
    adventure, controlled = context.adventure, context.source.controlled
    arrivals = [*context.source.arrivals, *_exit_arrivals(adventure)]
    for scene in adventure.scenes.values():
        if scene.has_player and not scene.is_endless:
            # A script may start the player outside the scene, to walk in.
            own = [
                (at, where)
                for name, at, where in arrivals
                if name == scene.name and scene.box.contains(at)
            ]
            actors = [
                each
                for each in adventure.actors.values()
                if each.home == scene.name and not each.derived_at
            ]
            playable = [
                each.at for each in actors if each.name in controlled or each is adventure.player
            ]
            yield from _check_scene(scene, own, playable, actors)


def stand_points(scene: LoadedScene) -> list[tuple[Interactable, Point]]:
    """The things in a scene that have an explicit stand point, each with that point."""
    things = (*scene.hotspots, *scene.props, *scene.actors)
    return [(each, each.stand) for each in things if each.stand]


def _check_scene(
    scene: LoadedScene,
    arrivals: list[tuple[Point, SourceLocation]],
    playable: list[Point],
    actors: Sequence[Interactable],
) -> Iterator[Fault]:
    ground = scene.ground
    if scene.spawn_is_given and not ground.walkable(scene.spawn):
        yield _off_the_ground(f"the spawn of {scene.name!r}", scene.spawn, ground, scene.where)
    starts = [ground.nearest(each) or each for each in (scene.spawn, *playable)]
    entries = [*starts, *(at for at, _ in arrivals if ground.walkable(at))]
    stands = dict(stand_points(scene)) | {each: each.stand for each in actors if each.stand}
    by_default: dict[Interactable, Point] = {
        each: ground.nearest(each.shape.box) or scene.spawn
        for each in scene.hotspots
        if each.to and not each.on_moving_plane
    }
    for thing, stand in {**by_default, **stands}.items():
        what = f"the stand point of {thing.name!r}"
        if not ground.walkable(stand):
            yield _off_the_ground(what, stand, ground, thing.where)
        elif not any(ground.connected(each, stand) for each in entries):
            yield Fault(
                f"{what}, {_format_point(stand)}, is cut off from every way into the scene",
                thing.where,
            )
    exit_points = [
        each.stand or ground.nearest(each.shape.box) for each in scene.hotspots if each.to
    ]
    for at, where in arrivals:
        what = f"the arrival in {scene.name!r}"
        if not ground.walkable(at):
            yield _off_the_ground(what, at, ground, where)
        elif not any(
            each and ground.connected(at, each)
            for each in (*starts, *exit_points, *stands.values())
        ):
            yield Fault(
                f"{what}, {_format_point(at)}, is cut off from the spawn and from every exit", where
            )
    yield from _too_thin(scene)


def _too_thin(scene: LoadedScene) -> Iterator[Fault]:
    ground = scene.ground
    for kind in (scene.obstacles, scene.triggers):
        for each in kind:
            is_thin = min(each.shape.box.size) < 2 * ground.cell
            if is_thin and not ground.cells_under(each.shape).cells.any():
                advice = f"make it {ground.cell:g} pixels thick"
                yield Fault(f"{each.name!r} holds no cell's centre; {advice}", each.where)


def _exit_arrivals(adventure: LoadedAdventure) -> Iterator[Arrival]:
    for exit_ in (each for scene in adventure.scenes.values() for each in scene.hotspots):
        destination, at = adventure.scenes.get(exit_.to or ""), exit_.arrive
        if (
            destination
            and at
            and exit_.where
            and (not isinstance(at, str) or at in destination.points)
        ):
            yield destination.name, validate.place(at, "arrive", destination.points), exit_.where


def _off_the_ground(
    what: str, point: Point, ground: WalkGrid, where: SourceLocation | None
) -> Fault:
    nearest = _format_point(ground.nearest(point) or point)
    return Fault(
        f"{what}, {_format_point(point)}, is off the ground; the nearest ground is {nearest}", where
    )


def _format_point(point: Point) -> str:
    return f"({point[0]:g}, {point[1]:g})"


@if_fully_loaded
def check_cut_off(context: CheckContext) -> Iterator[CheckWarning]:
    """Scripted things whose default stand point cannot be reached.

    Explicit stand points, and those of exits, are covered by `check_places`.
    """
    adventure, calls = context.adventure, context.calls
    queries = WorldQueries(adventure)
    for scene in adventure.scenes.values():
        if not scene.has_player or scene.is_endless or scene.ground.cells.all():
            continue
        entries = [Box.bounding([scene.spawn]), *entries_of(scene, adventure, calls)]
        if any(each.size != (0, 0) for each in entries) or not scene.ground.cells.any():
            continue
        starts = {scene.ground.nearest(each.centre) or each.centre for each in entries}
        queries.state.scene = queries.player.scene = scene.name
        things: list[Interactable] = [
            *(
                each
                for each in scene.props
                if verbs.is_clickable(queries, each) and each not in calls.moved
            ),
            *(each for each in scene.hotspots if each.name in scene.verbs and not each.to),
        ]
        for thing in (each for each in things if each.stand is None and not each.on_moving_plane):
            x, y = movement.stand_point(queries, thing)
            if not any(scene.ground.connected(each, (x, y)) for each in starts):
                yield CheckWarning(
                    f"the player can never act on {thing.name!r}: the ground nearest to it, "
                    f"({x:g}, {y:g}), is cut off from every way into the scene; give it a stand=",
                    thing.where,
                )
