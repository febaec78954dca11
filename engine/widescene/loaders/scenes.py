"""Loads a `Scene`, with all that is in it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from inspect import iscoroutinefunction
from math import inf
from pathlib import Path, PurePath
from typing import Any, TypeVar, get_args

from ..faults import Fault, SourceLocation, source_of
from ..model import validate
from ..model.adventure import Adventure
from ..model.atmosphere import Light, Mirror, Particles, Region, WalkBehind
from ..model.cameras import Inset, Vista, Zone
from ..model.loaded import (
    LoadedActor,
    LoadedObstacle,
    LoadedScene,
    LoadedTrigger,
    LoadedZone,
)
from ..model.loaded_atmosphere import LoadedParticles
from ..model.objects import Actor, Derived, Exit, Hotspot, Obstacle, Plane, Prop, Sound, Trigger
from ..model.scene import Scene, Thing
from ..space import Box, Point, Size
from ..walk import MAX_CELLS, RepeatedShape, WalkGrid
from .atmosphere import load_light, load_mirror, load_region, load_walk_behind
from .cameras import SceneInfo, load_cameras, load_inset, load_vista, load_zone_limit
from .control_bar import above_bar, bar_share
from .objects import LoadContext, label_of, load_actor, load_hotspot, load_plane, load_prop
from .particles import load_particles
from .scripts import checked_script, load_derived, load_scripts
from .sounds import load_sounds
from .styles import load_colour
from .walk_masks import MaskFolder, load_ground

T = TypeVar("T")


def load_scene(
    scene: Scene,
    adventure: Adventure,
    masks: MaskFolder | None,
    walls: Sequence[RepeatedShape],
    context: LoadContext,
) -> LoadedScene:
    kinds = ", ".join(kind.__name__ for kind in get_args(Thing))
    things = validate.listed(scene.things, "a scene", Thing, f"only {kinds}")
    things = [each for each in things if each not in context.global_actors]
    report = context.report
    order = {thing: index for index, thing in enumerate(things)}
    view = validate.view(scene.view or adventure.view)
    size = validate.size(scene.size or view, "size")
    box, bounds = _load_extent(scene, size)
    ground = load_ground(scene, box, masks, walls, report)
    points = {name: validate.point(at, name) for name, at in scene.points.items()}
    context = replace(context, points=points)

    def of_kind(kind: Any) -> list[Any]:
        return [each for each in things if isinstance(each, kind)]

    def load_each(kind: Any, load: Callable[[Any], T]) -> tuple[T, ...]:
        loaded = []
        for thing in of_kind(kind):
            with report.collect(thing.where):
                loaded.append(load(thing))
        return tuple(loaded)

    # Names need only be unique where a verb could confuse them. A gate, for example, may be both a
    # prop and an obstacle with one name.
    clickable = validate.by_name(
        [*context.global_actors, *of_kind(Prop | Actor | Hotspot | Exit)], report
    )
    for kind in (Obstacle, Region, Light, Mirror, WalkBehind, Particles):
        validate.by_name(of_kind(kind), report)
    names_by_verb: dict[str, Collection[str] | None] = {
        **dict.fromkeys(context.verbs, clickable),
        "enter": validate.by_name(of_kind(Trigger), report),
        "arrive": None,
        "press": None,
    }
    named_planes = load_each(
        Plane, lambda each: (each.name or PurePath(each.image).stem, load_plane(each, context))
    )
    planes, named = tuple(plane for _, plane in named_planes), dict(named_planes)
    draggable = [each.name for each in of_kind(Prop) if each.draggable]
    props = load_each(Prop, lambda each: load_prop(each, scene.name, order[each], named, context))
    on_ground = [each for each in props if not each.on_moving_plane]
    followable = {each.name for each in [*context.global_actors, *of_kind(Actor), *on_ground]}
    scene_info = SceneInfo(box, bounds, view, followable)

    for drawing in scene.drawings:
        if iscoroutinefunction(drawing.draw):
            raise Fault("a drawing is a plain `def`, not `async def`", source_of(drawing.draw))

    # When faults are being collected, these defaults also replace values that have a fault.
    cameras = load_cameras(None, scene_info)
    spawn = box.left + size[0] / 2, box.top + size[1] * (0.8 if scene.player else 0.5)
    with report.collect(scene.where):
        cameras = load_cameras(scene.camera, scene_info)
    if scene.spawn is not None:
        with report.collect(scene.where):
            spawn = validate.place(scene.spawn, "spawn", points)

    share = 0.0
    with report.collect(getattr(adventure.controls, "where", None) or adventure.where):
        share = bar_share(adventure.controls, context.verbs)
    screen = validate.view(adventure.view)
    is_behind_menu = any(each.scene == scene.name for each in adventure.screens)
    is_title = scene.name == adventure.main_menu or (is_behind_menu and not scene.player)
    bar = 0 if is_title else round(share * screen[1])

    pixel_art = adventure.pixel_art if scene.pixel_art is None else scene.pixel_art

    def particles_of(declared: Particles) -> LoadedParticles:
        before = sum(isinstance(each, Plane) for each in things[: order[declared]])
        return load_particles(declared, view, pixel_art, before, context)

    loaded_scene = LoadedScene(
        where=scene.where,
        name=scene.name,
        label=label_of(scene.name, scene.label),
        description=_load_description(scene),
        box=box,
        bounds=bounds,
        background=None if scene.background is None else validate.colour(scene.background),
        points=context.points,
        properties=scene.properties,
        spawn=spawn,
        spawn_is_given=scene.spawn is not None,
        has_player=bool(scene.player),
        view=view,
        screen=screen if bar else view,
        bar=bar,
        is_title=is_title,
        pixel_art=pixel_art,
        cameras=cameras,
        mask=ground.mask,
        walls=ground.walls,
        floor=ground.floor,
        depth=_load_depth(scene),
        planes=planes,
        props=props,
        actors=load_each(
            Actor, lambda each: _load_scene_actor(each, scene.name, order[each], context)
        ),
        hotspots=load_each(
            Hotspot | Exit, lambda each: load_hotspot(each, order[each], named, context)
        ),
        obstacles=load_each(Obstacle, lambda each: _load_obstacle(each, context)),
        triggers=load_each(Trigger, lambda each: _load_trigger(each, ground.mask, context)),
        zones=load_each(
            Zone, lambda each: LoadedZone(context.condition(each), load_zone_limit(each))
        ),
        vistas=load_each(Vista, lambda each: load_vista(each, context.condition(each))),
        insets=load_each(Inset, lambda each: load_inset(each, context.condition(each), scene_info)),
        scripts=load_scripts(
            scene.bindings, names_by_verb, [*context.items, *draggable], context.verbs, report
        ),
        ambient=tuple(map(checked_script, scene.ambient_scripts)),
        drawings=tuple(scene.drawings),
        music=_load_track(scene.music, scene.where, context),
        ambience=_load_track(scene.ambience, scene.where, context),
        sounds=load_sounds(of_kind(Sound), clickable, context),
        light=None if scene.light is None else load_colour(scene.light, scene.where),
        light_map=context.assets.image(scene.light_map) if scene.light_map else None,
        regions=load_each(Region, lambda each: load_region(each, order[each], context)),
        lights=load_each(Light, lambda each: load_light(each, clickable, context)),
        mirrors=load_each(Mirror, lambda each: load_mirror(each, context)),
        walk_behinds=load_each(
            WalkBehind, lambda each: load_walk_behind(each, box[:2], pixel_art, context)
        ),
        particles=load_each(Particles, particles_of),
    )
    if not bar or scene.view:
        return loaded_scene
    scripted = {each.name for each in (*scene.bindings, *adventure.bindings)}
    cast = _cast_places(scene, adventure, context)
    return above_bar(loaded_scene, scripted, cast)


def _cast_places(scene: Scene, adventure: Adventure, context: LoadContext) -> Iterator[Point]:
    """Where those of the cast stand who start at a fixed place in a scene."""
    for actor in context.global_actors:
        listed = (each.name for each in adventure.scenes if actor in each.things)
        home = actor.scene or next(listed, adventure.scenes[0].name)
        if home == scene.name and not (actor.at is None or callable(actor.at)):
            with suppress(Fault):  # it is reported when the actor is loaded
                yield validate.place(actor.at, "at", context.points)


def _load_extent(scene: Scene, size: Size) -> tuple[Box, Box]:
    """The scene's box, and its bounds, which are infinite along an endless axis."""
    left, top = validate.point(scene.origin, "origin")
    box = Box(left, top, left + size[0], top + size[1])
    if max(map(abs, box)) > validate.MAX_COORDINATE:
        raise Fault(f"this scene reaches past the limit of {validate.MAX_COORDINATE:,} pixels")
    along_x, along_y = validate.per_axis(scene.endless, "endless")
    return box, box.inflated(inf if along_x else 0, inf if along_y else 0)


def _load_scene_actor(actor: Actor, scene: str, order: int, context: LoadContext) -> LoadedActor:
    """Load an actor who belongs to this scene, and not to the adventure's cast."""
    if actor.scene is not None:
        raise Fault("scene= is for actors in the adventure's cast")
    return load_actor(actor, f"{scene}/{actor.name}", scene, actor.at, order, context)


def _load_obstacle(obstacle: Obstacle, context: LoadContext) -> LoadedObstacle:
    when, shape = context.condition(obstacle), validate.area(obstacle.area, "area")
    return LoadedObstacle(obstacle.where, obstacle.name, when, shape)


def _load_trigger(trigger: Trigger, ground: WalkGrid, context: LoadContext) -> LoadedTrigger:
    shape = validate.area(trigger.area, "area")
    if shape.box.area > MAX_CELLS * ground.cell**2:
        raise Fault(f"this trigger is over the limit of {MAX_CELLS:,} cells")
    when = context.condition(trigger)
    return LoadedTrigger(trigger.where, trigger.name, when, shape, ground.cells_under(shape))


def _load_track(
    file: Derived[str | None], where: SourceLocation | None, context: LoadContext
) -> Callable[[Any], Path | None]:
    """Load `music` or `ambience`. When faults are being collected, a missing file is silence."""
    with context.report.collect(where):
        return load_derived(file, lambda name: name and context.assets.find(name), where)
    return lambda story: None


def _load_description(scene: Scene) -> str | Callable[[Any], str]:
    def checked(text: object) -> str:
        return validate.text(text, "description")

    given = scene.description
    return load_derived(given, checked, scene.where) if callable(given) else checked(given)


def _load_depth(scene: Scene) -> tuple[Point, ...]:
    lines = validate.listed(scene.depth, "depth")
    depth = sorted(validate.point(each, "each line of depth", "(y, scale)") for each in lines)
    for _, scale in depth:
        validate.positive(scale, "a scale in depth")
    return tuple(depth)
