"""Resolves a `Scene` and the things in it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from ..faults import Fault, blame
from ..model import Actor, Camera, Exit, Hotspot, Obstacle, Plane, Prop, Scene, Trigger, values
from ..model.art import Facing
from ..model.loaded import (
    Condition,
    LoadedActor,
    LoadedHotspot,
    LoadedObstacle,
    LoadedPlane,
    LoadedProp,
    LoadedScene,
    LoadedTrigger,
)
from ..model.things import Direction, Thing
from ..space import Point, Size
from ..walk import WalkGrid
from .assets import Assets
from .bindings import load_condition, load_scripts
from .ground import load_ground


@dataclass(frozen=True)
class Context:
    """What a scene may refer to beyond itself."""

    assets: Assets
    masks: Path
    story: type
    view: Size
    player: Actor
    scenes: Collection[str]
    items: Collection[str]


def load_scene(scene: Scene, context: Context) -> LoadedScene:
    kinds = ", ".join(kind.__name__ for kind in get_args(Thing))
    things = values.listed(scene.things, "a scene", Thing, f"only {kinds}")
    size = values.size(scene.size or context.view, "size")
    ground = load_ground(scene, size, context.masks)
    spawn = values.optional_point(scene.spawn, "spawn") or (size[0] / 2, size[1] * 0.8)

    def of_kind(kind: Any) -> list[Any]:
        return [each for each in things if isinstance(each, kind)]

    # A gate may be a prop and an obstacle of one name: only what a verb could confuse must differ.
    clickable = by_name([context.player, *of_kind(Prop | Actor | Hotspot | Exit)])
    triggers = by_name(of_kind(Trigger))
    by_name(of_kind(Obstacle))
    names_by_verb: dict[str, Collection[str] | None] = {
        **dict.fromkeys(("look", "use", "talk"), clickable),
        "enter": triggers,
        "arrive": None,
    }

    loaded = []
    for order, thing in enumerate(things):
        with blame(thing.where):
            loaded.append(_load_thing(thing, order, scene.name, ground, context))

    def loaded_as(kind: type) -> tuple[Any, ...]:
        return tuple(each for each in loaded if type(each) is kind)

    return LoadedScene(
        name=scene.name,
        size=size,
        spawn=spawn,
        camera=_checked_camera(scene.camera),
        ground=ground,
        depth=_load_depth(scene),
        planes=loaded_as(LoadedPlane),
        props=loaded_as(LoadedProp),
        actors=loaded_as(LoadedActor),
        hotspots=loaded_as(LoadedHotspot),
        obstacles=loaded_as(LoadedObstacle),
        triggers=loaded_as(LoadedTrigger),
        scripts=load_scripts(scene.bindings, names_by_verb, context.items),
    )


def load_actor(
    actor: Actor, key: str, home: str, at: Point, order: int, context: Context
) -> LoadedActor:
    return LoadedActor(
        **_as_target(actor, context),
        sprite=context.assets.sprite(actor.sprite),
        at=at,
        layer=int(values.number(actor.layer, "layer")),
        order=order,
        scaled=actor.scaled,
        key=key,
        home=home,
        speed=values.positive(actor.speed, "speed"),
        facing=Facing.of(values.one_of(actor.facing, "direction", get_args(Direction))),
    )


def by_name(declarations: Iterable[Any]) -> dict[str, Any]:
    named: dict[str, Any] = {}
    for each in declarations:
        with blame(each.where):
            if values.text(each.name, "a name") in named:
                raise Fault(f"the name {each.name!r} is already taken, at {named[each.name].where}")
        named[each.name] = each
    return named


def label_of(name: str, label: str | None) -> str:
    return name.replace("_", " ") if label is None else values.text(label, "label")


def _load_thing(thing: Thing, order: int, scene: str, ground: WalkGrid, context: Context) -> object:
    match thing:
        case Plane():
            along_x, along_y = values.point(thing.repeat, "repeat", "a pair such as (True, False)")
            repeat = bool(along_x), bool(along_y)
            return LoadedPlane(
                picture=context.assets.tile(thing.image, repeat),
                at=values.point(thing.at, "at"),
                parallax=values.per_axis(thing.parallax, "parallax"),
                repeat=repeat,
                front=thing.front,
            )
        case Prop():
            return LoadedProp(
                **_as_target(thing, context),
                sprite=context.assets.sprite(thing.image),
                at=values.point(thing.at, "at"),
                layer=int(values.number(thing.layer, "layer")),
                order=order,
                scaled=thing.scaled,
            )
        case Actor():
            at = values.point(thing.at, "at")
            return load_actor(thing, f"{scene}/{thing.name}", scene, at, order, context)
        case Hotspot():
            shape = values.area(thing.area, "area")
            return LoadedHotspot(**_as_target(thing, context), shape=shape, to=None, arrive=None)
        case Exit():
            return LoadedHotspot(
                **_as_target(thing, context),
                shape=values.area(thing.area, "area"),
                to=values.one_of(thing.to, "scene", context.scenes),
                arrive=values.optional_point(thing.arrive, "arrive"),
            )
        case Obstacle():
            shape = values.area(thing.area, "area")
            return LoadedObstacle(thing.name, _condition(thing, context), shape)
        case Trigger():
            cells = WalkGrid.covering([values.area(thing.area, "area")], ground.size, ground.cell)
            return LoadedTrigger(thing.name, _condition(thing, context), cells)


def _as_target(thing: Prop | Actor | Hotspot | Exit, context: Context) -> dict[str, Any]:
    return {
        "name": thing.name,
        "label": label_of(thing.name, thing.label),
        "when": _condition(thing, context),
        "stand": values.optional_point(thing.stand, "stand"),
    }


def _condition(
    thing: Prop | Actor | Hotspot | Exit | Obstacle | Trigger, context: Context
) -> Condition:
    return load_condition(thing.when, context.story, thing.where)


def _checked_camera(camera: Camera | None) -> Camera | None:
    if camera is not None:
        if not isinstance(camera, Camera):
            raise Fault(f"camera must be Camera(...) or None, not {camera!r}")
        with blame(camera.where):
            values.positive(camera.zoom, "zoom")
            values.number(camera.rotation, "rotation")
    return camera


def _load_depth(scene: Scene) -> tuple[Point, ...]:
    lines = values.listed(scene.depth, "depth")
    depth = sorted(values.point(each, "each line of depth", "(y, scale)") for each in lines)
    for _, scale in depth:
        values.positive(scale, "a scale in depth")
    return tuple(depth)
