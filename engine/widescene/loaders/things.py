"""Resolves the things that are drawn or clicked: planes, props, actors and hotspots."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, get_args

from ..model import Actor, Exit, Hotspot, Plane, Prop, values
from ..model.art import Facing
from ..model.loaded import Condition, LoadedActor, LoadedHotspot, LoadedPlane, LoadedProp
from ..model.things import Direction
from ..space import Point
from .assets import Assets
from .bindings import load_condition

Planes = Mapping[str, LoadedPlane]


@dataclass(frozen=True)
class Context:
    """What a thing may refer to beyond its scene."""

    assets: Assets
    story: type
    scenes: Collection[str]
    items: Collection[str]

    def condition(self, thing: Any) -> Condition:
        return load_condition(thing.when, self.story, thing.where)


def load_plane(plane: Plane, context: Context) -> LoadedPlane:
    along_x, along_y = values.point(plane.repeat, "repeat", "a pair such as (True, False)")
    repeat = bool(along_x), bool(along_y)
    return LoadedPlane(
        picture=context.assets.tile(plane.image, repeat),
        at=values.point(plane.at, "at"),
        parallax=values.per_axis(plane.parallax, "parallax"),
        repeat=repeat,
        front=bool(plane.front),
        drift=values.point(plane.drift, "drift", "(x, y) in pixels a second"),
        screen=bool(plane.screen),
        when=context.condition(plane),
    )


def load_prop(prop: Prop, order: int, planes: Planes, context: Context) -> LoadedProp:
    return LoadedProp(
        **_as_target(prop, context),
        plane=_ridden(prop.plane, planes),
        sprite=context.assets.sprite(prop.image),
        at=values.point(prop.at, "at"),
        layer=int(values.number(prop.layer, "layer")),
        order=order,
        scaled=prop.scaled,
    )


def load_actor(
    actor: Actor, key: str, home: str, at: Point, order: int, context: Context
) -> LoadedActor:
    return LoadedActor(
        **_as_target(actor, context),
        plane=None,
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


def load_hotspot(thing: Hotspot | Exit, planes: Planes, context: Context) -> LoadedHotspot:
    way_out = thing if isinstance(thing, Exit) else None
    return LoadedHotspot(
        **_as_target(thing, context),
        plane=_ridden(thing.plane, planes),
        shape=values.area(thing.area, "area"),
        to=values.one_of(way_out.to, "scene", context.scenes) if way_out else None,
        arrive=values.optional_point(way_out.arrive, "arrive") if way_out else None,
    )


def label_of(name: str, label: str | None) -> str:
    return name.replace("_", " ") if label is None else values.text(label, "label")


def _as_target(thing: Prop | Actor | Hotspot | Exit, context: Context) -> dict[str, Any]:
    return {
        "name": thing.name,
        "label": label_of(thing.name, thing.label),
        "when": context.condition(thing),
        "stand": values.optional_point(thing.stand, "stand"),
    }


def _ridden(name: str | None, planes: Planes) -> LoadedPlane | None:
    return None if name is None else planes[values.one_of(name, "plane", planes)]
