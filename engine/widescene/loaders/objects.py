"""Loads the objects that are drawn or clicked: planes, props, actors and hotspots."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, get_args

from ..assets.images import Animation, Direction, Facing, Image, SpriteSheet
from ..assets.tile_layer import TileLayer
from ..faults import Diagnostics, Fault, SourceLocation
from ..media import Surface
from ..model import validate
from ..model.adventure import Item
from ..model.loaded import Condition, LoadedActor, LoadedHotspot, LoadedPlane, LoadedProp
from ..model.loaded_interface import LoadedVerb
from ..model.objects import Actor, Exit, Hotspot, Plane, Prop, Transition
from ..space import Point
from .asset_folder import AssetFolder, pretiled
from .gait import load_frame_sounds, load_gait, speeds_of
from .scripts import load_condition, load_derived, with_fallback
from .styles import style_if_any

Planes = Mapping[str, LoadedPlane]


@dataclass(frozen=True, eq=False)
class MapPlane(Plane):
    """A plane made from a Tiled layer, which brings its own art."""

    art: Image | TileLayer | None = None  # None for an object layer, which only carries its objects
    shift: Point = (0, 0)


@dataclass(frozen=True, eq=False)
class MapProp(Prop):
    """A prop made from a Tiled object."""

    sort_offset: float = 0  # from its ground y to the y by which Tiled sorts it


@dataclass(frozen=True)
class LoadContext:
    """What loading an object needs: the assets, the names that it may refer to, and the report."""

    assets: AssetFolder
    report: Diagnostics
    story: type
    verbs: Mapping[str, LoadedVerb]
    scenes: Collection[str]
    items: Collection[str]
    actors: Collection[str]
    global_actors: Sequence[Actor]  # the player and the cast
    points: Mapping[str, Point]  # of the scene being loaded

    def condition(self, thing: Any) -> Condition:
        with self.report.collect(thing.where):
            return load_condition(thing.when, self.story, thing.where)
        return lambda story: True

    def show_condition(self, thing: Any) -> Condition:
        """The `when=` of something that only shows. While it fails, the thing is absent."""
        condition = self.condition(thing)
        return condition if thing.when is None else with_fallback(condition, False)

    def point_or_thing(self, at: Point | str, things: Collection[str]) -> Point | str:
        """A point, which may be given by its name, or else the name of one of the things."""
        if isinstance(at, str) and at not in self.points:
            return validate.one_of(at, "point or thing", {*things, *self.points})
        return validate.place(at, "at", self.points)

    def sheet(self, name: str, where: SourceLocation | None) -> SpriteSheet:
        """Load a sheet. When faults are being collected, a faulty one is replaced by a blank."""
        with self.report.collect(where):
            return self.assets.sheet(name)
        return SpriteSheet.still(Image(lambda: Surface((1, 1))))


def load_plane(plane: Plane, context: LoadContext) -> LoadedPlane:
    along_x, along_y = validate.point(plane.repeat, "repeat", "a pair such as (True, False)")
    repeat = bool(along_x), bool(along_y)
    animation = None
    if isinstance(plane, MapPlane):
        art = pretiled(plane.art, repeat) if isinstance(plane.art, Image) else plane.art
    else:
        animation = _animation_of(context.assets.sheet(plane.image), repeat)
        art = animation.frames[0]
    return LoadedPlane(
        where=plane.where,
        art=art,
        animation=animation if animation and len(animation.frames) > 1 else None,
        style=style_if_any(plane),
        shift=plane.shift if isinstance(plane, MapPlane) else (0, 0),
        at=validate.point(plane.at, "at"),
        parallax=validate.per_axis(plane.parallax, "parallax"),
        repeat=repeat,
        front=bool(plane.front),
        drift=validate.point(plane.drift, "drift", "(x, y) in pixels a second"),
        screen=bool(plane.screen),
        when=context.condition(plane),
    )


def _animation_of(sheet: SpriteSheet, repeat: tuple[bool, bool]) -> Animation:
    """What a plane plays: its sheet's `idle` tag, or else its first, or else all its frames."""
    played = sheet.tagged("idle") or next(iter(sheet.animations.values()), sheet.default)
    tiled = {each: pretiled(each, repeat) for each in dict.fromkeys(played.frames)}
    return replace(played, frames=tuple(tiled[each] for each in played.frames))


def load_prop(
    prop: Prop, home: str, order: int, planes: Planes, context: LoadContext
) -> LoadedProp:
    return LoadedProp(
        **_body_fields(prop, prop.image, prop.at, context),
        key=f"{home}/{prop.name}",
        home=home,
        order=order,
        plane=_plane_named(prop.plane, planes),
        facing=Facing(),
        item=prop.item and validate.one_of(prop.item, "item", context.items),
        draggable=prop.draggable,
    )


def load_actor(
    actor: Actor, key: str, home: str | None, at: Any, order: int, context: LoadContext
) -> LoadedActor:
    def leader(name: str | None) -> str | None:
        return validate.one_of(name, "actor to follow named", context.actors) if name else None

    shadow = actor.shadow
    fields = _body_fields(actor, actor.sprite, at, context)
    return LoadedActor(
        **fields,
        gait=load_gait(actor, fields["sheet"]),
        key=key,
        home=home,
        order=order,
        plane=None,
        facing=Facing.of(validate.one_of(actor.facing, "direction", get_args(Direction))),
        follows=load_derived(actor.follows, leader, actor.where) if actor.follows else None,
        colour=None if actor.colour is None else validate.colour(actor.colour),
        portrait=context.sheet(actor.portrait, actor.where) if actor.portrait else None,
        shadow=shadow if isinstance(shadow, bool) else validate.not_negative(shadow, "shadow"),
    )


def load_hotspot(
    thing: Hotspot | Exit, order: int, planes: Planes, context: LoadContext
) -> LoadedHotspot:
    exit_ = thing if isinstance(thing, Exit) else None
    how = exit_.transition if exit_ else None
    return LoadedHotspot(
        **_interactable_fields(thing, context),
        plane=_plane_named(thing.plane, planes),
        order=order,
        shape=validate.area(thing.area, "area"),
        to=validate.one_of(exit_.to, "scene", context.scenes) if exit_ else None,
        arrive=_arrival(exit_) if exit_ else None,
        transition=how and validate.one_of(how, "transition", get_args(Transition)),
    )


def label_of(name: str, label: str | None) -> str:
    return name.replace("_", " ") if label is None else validate.text(label, "label")


def load_label(thing: Prop | Actor | Hotspot | Exit | Item) -> str | Callable[[Any], str]:
    if callable(thing.label):
        return load_derived(thing.label, partial(label_of, thing.name), thing.where)
    return label_of(thing.name, thing.label)


def _arrival(exit_: Exit) -> Point | str | None:
    """An exit's `arrive`. A point's name is checked later, once its scene is loaded."""
    if exit_.arrive is None or isinstance(exit_.arrive, str):
        return exit_.arrive
    return validate.point(exit_.arrive, "arrive")


def _sort_offset(thing: Prop | Actor, position: Callable[[Any], Point]) -> float:
    if isinstance(thing, Prop) and thing.baseline is not None:
        if callable(thing.at):
            raise Fault("baseline= needs an at= that is not a function")
        return validate.number(thing.baseline, "baseline") - position(None)[1]
    return thing.sort_offset if isinstance(thing, MapProp) else 0


def _body_fields(thing: Prop | Actor, image: str, at: Any, context: LoadContext) -> dict[str, Any]:
    sheet = context.sheet(image, thing.where)
    speed = speeds_of(thing.speed)[0] if isinstance(thing, Actor) else thing.speed
    position = load_derived(
        at, partial(validate.place, what="at", points=context.points), thing.where
    )

    def pose(tag: str | None) -> str | None:
        return sheet.validate_tag(tag) if tag and tag != "idle" else None

    return _interactable_fields(thing, context) | {
        "sheet": sheet,
        "at": (0, 0) if callable(at) else position(None),
        "derived_at": position if callable(at) else None,
        "pose": load_derived(thing.pose, pose, thing.where) if thing.pose else None,
        "layer": int(validate.number(thing.layer, "layer")),
        "sort_offset": _sort_offset(thing, position),
        "scaled": thing.scaled,
        "style": style_if_any(thing),
        "speed": validate.positive(speed, "speed"),
        "sounds": load_frame_sounds(thing.sounds, sheet, context.assets),
    }


def _interactable_fields(
    thing: Prop | Actor | Hotspot | Exit, context: LoadContext
) -> dict[str, Any]:
    label, when = load_label(thing), context.condition(thing)
    stand = None if thing.stand is None else validate.place(thing.stand, "stand", context.points)
    return {"where": thing.where, "name": thing.name, "label": label, "when": when, "stand": stand}


def _plane_named(name: str | None, planes: Planes) -> LoadedPlane | None:
    return None if name is None else planes[validate.one_of(name, "plane", planes)]
