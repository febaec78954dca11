"""`Adding`: a new thing is drawn or placed, and then given a name."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from math import dist
from pathlib import Path, PurePath
from typing import Any

from pygame import Surface

from ...faults import Fault
from ...model.loaded import LoadedPlane
from ...model.objects import Plane
from ...space import Box, Point, Shape, Size
from .card import Card
from .edits import ThingEdit, ThingRef, ValueEdit, ValuePath
from .handles import rounded
from .items import plane_name, word_for
from .layout import KINDS, placement_for
from .pictures import DroppedPicture, first_frame, picture_names
from .workspace import Workspace

AREAS = (
    "Hotspot",
    "Exit",
    "Trigger",
    "Obstacle",
    "floor",
    "WalkBehind",
    "Region",
    "Mirror",
    "Zone",
    "Vista",
)
PICTURES = ("Prop", "Actor", "Plane")
POINTS = ("Light", "point", "depth line")
_ON_PLANES = ("Hotspot", "Exit", "Prop")


@dataclass
class Sketch:
    """A thing that is being drawn."""

    kind: str
    plane: str | None = None  # the name of the one that it is attached to
    points: list[Point] = field(default_factory=list)  # a polygon's corners so far
    pressed: tuple[Size, Point] | None = None  # in the window, and on its plane
    is_rectangle: bool = False
    name: str = ""
    picture: str = ""


class Adding:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.sketch: Sketch | None = None
        self.unnamed: tuple[Card, str, Any, LoadedPlane | None] | None = None
        """The card that last asked for a name, and the kind, place and plane of its thing."""

    @property
    def plane(self) -> LoadedPlane | None:
        """That of the sketch."""
        name, items = self.sketch and self.sketch.plane, self._workspace.preview.items.values()
        planes = (each.picture for each in items if each.kind == "plane" and each.name == name)
        return next((each for each in planes if isinstance(each, LoadedPlane)), None)

    @property
    def help(self) -> str:
        sketch = self.sketch
        assert sketch
        word, plane = word_for(sketch.kind), f" on the plane {sketch.plane}" if sketch.plane else ""
        if sketch.kind not in AREAS:
            return f"Click where the {word} goes{plane}  ·  Esc: cancel"
        if sketch.points:
            return (
                "Click the next corner  ·  the first corner or Enter: close  ·  right click: back"
            )
        return f"Drag a rectangle, or click out a polygon, for the {word}{plane}  ·  Esc: cancel"

    def start(self, kind: str) -> None:
        """While a plane that does not move with the ground is selected, a thing goes onto that."""
        workspace, item = self._workspace, self._workspace.selected
        self.sketch, sketch = None, Sketch(kind)
        if kind in _ON_PLANES and item and isinstance(plane := item.declared, Plane):
            is_ground = plane.parallax in (1, (1, 1)) and not (any(plane.drift) or plane.screen)
            sketch.plane = None if is_ground else plane_name(plane)
        self._check_writable()
        workspace.select(None)
        if kind not in PICTURES:
            self.sketch = sketch
            return

        def accept(card: Card) -> None:
            sketch.picture, sketch.name = card.choice, card.name.strip()
            edit = self._edit(sketch, self._values(sketch, workspace.preview.scene.box[:2]))
            if kind == "Plane":
                if workspace.preview.layout.sources.own_scene(workspace.scene_name).map:
                    workspace.notify("It lies behind the map's layers, unless it has front=True.")
                return self._make(edit)
            workspace.document.try_out(edit)  # so that a wrong name is refused on this card
            workspace.document.try_out(None)
            self.sketch = sketch

        suggest = None if kind == "Plane" else self._name_for_picture
        workspace.card = picture_card(workspace, f"New {word_for(kind)}", accept, suggest)

    def drop(self, path: Path, pixel: Point) -> None:
        workspace, dropped = self._workspace, DroppedPicture(path)
        self._check_writable()
        self.sketch, at = None, rounded(workspace.preview.space.from_window(pixel))

        def accept(card: Card) -> None:
            sketch = Sketch("Prop", name=card.name.strip(), picture=str(dropped.path))
            workspace.document.try_out(self._edit(sketch, self._values(sketch, at)))
            workspace.document.try_out(None)  # it fits, so the file is wanted
            sketch.picture = dropped.take_into(workspace.session.adventure.files.folder)
            self._make(self._edit(sketch, self._values(sketch, at)))

        workspace.card = Card(
            "New prop",
            accept,
            "Add",
            choices=[path.name],
            picture_of=lambda _: dropped.surface,
            suggest=self._name_for_picture,
        )

    def press(self, pixel: Size) -> None:
        assert self.sketch
        self.sketch.pressed = pixel, self._at(pixel)

    def move(self, pixel: Size, reach: float) -> None:
        sketch = self.sketch
        if sketch and sketch.pressed and sketch.kind in AREAS and not sketch.points:
            sketch.is_rectangle |= dist(pixel, sketch.pressed[0]) > reach

    def release(self, pixel: Size, reach: float) -> None:
        if not ((sketch := self.sketch) and sketch.pressed):
            return
        (_, start), at, sketch.pressed = sketch.pressed, self._at(pixel), None
        to_window = partial(self._workspace.preview.space.to_window, plane=self.plane)
        if sketch.kind not in AREAS:
            self._finish(at)
        elif sketch.is_rectangle:
            box = Box.bounding([start, at])
            self._finish((*box[:2], *(max(1, side) for side in box.size)))
        elif any(
            dist(to_window(it), pixel) <= reach for it in sketch.points[:1] + sketch.points[-1:]
        ):
            self.close_polygon()  # on its first corner, or by a double click
        else:
            sketch.points.append(at)

    def close_polygon(self) -> None:
        if self.sketch and len(self.sketch.points) >= 3:
            self._finish(tuple(self.sketch.points))

    def step_back(self) -> None:
        if self.sketch and self.sketch.points:
            self.sketch.points.pop()
        else:
            self.sketch = None

    def outline(self, pixel: Size) -> list[Point]:
        """Of the area so far, with the pointer as its last corner."""
        sketch = self.sketch
        assert sketch
        if sketch.is_rectangle and sketch.pressed:
            return list(Box.bounding([sketch.pressed[1], self._at(pixel)]).corners)
        return [*sketch.points, self._at(pixel)]

    def _at(self, pixel: Size) -> Point:
        return rounded(self._workspace.preview.space.from_window(pixel, self.plane))

    def _check_writable(self) -> None:
        layout, scene = self._workspace.preview.layout, self._workspace.scene_name
        layout.sources.require_container(placement_for(layout, scene, Plane), scene)

    def _finish(self, place: Any) -> None:
        workspace, sketch, plane, self.sketch = self._workspace, self.sketch, self.plane, None
        assert sketch
        scene = workspace.preview.layout.sources.own_scene(workspace.scene_name)
        if sketch.kind == "floor":
            floor = workspace.preview.layout.find(ThingRef(scene.name)).floor
            of_map = workspace.preview.layout.find(ThingRef(scene.name)).map_locations
            self._add_value("floor", len(floor) - sum(it[0] == "floor" for it in of_map), place)
            if workspace.drafts.has_mask(workspace.session):
                workspace.notify("This scene has a walk mask, which takes the place of its floors.")
        elif sketch.kind == "depth line":
            player = workspace.preview.stage.queries.player_actor
            line = place[1], round(workspace.preview.scene.scale_of(player, place[1]), 2)
            self._add_value("depth", len(workspace.preview.scene.depth), line)
        elif sketch.name or sketch.kind in ("Zone", "Vista"):
            self._make(self._edit(sketch, self._values(sketch, place)))
        else:
            workspace.card = self._name_card(sketch, place)
            self.unnamed = workspace.card, sketch.kind, place, plane

    def _name_card(self, sketch: Sketch, place: Any) -> Card:
        workspace, word = self._workspace, word_for(sketch.kind)
        title = f"New {word}" + (f", on the plane {sketch.plane}" if sketch.plane else "")

        def accept(card: Card) -> None:
            sketch.name = card.name.strip()
            if sketch.kind != "point":
                to = {"to": card.choice} if card.choice else {}
                self._make(self._edit(sketch, self._values(sketch, place) | to))
            elif sketch.name in workspace.preview.scene.points:
                raise Fault(f"there is already a point {sketch.name!r}")
            else:
                self._add_value("points", sketch.name, place)

        if sketch.kind != "Exit":
            return Card(title, accept, "Add", suggest=lambda _: self._free_name(word))
        scenes = [it for it in workspace.session.adventure.scenes if it != workspace.scene_name]
        return Card(
            title,
            accept,
            "Add",
            "Where does it lead?",
            scenes or [workspace.scene_name],
            suggest=lambda scene: self._free_name(f"to_{scene}"),
        )

    def _values(self, sketch: Sketch, place: Any) -> dict[str, Any]:
        named, plane = {"name": sketch.name}, {"plane": sketch.plane} if sketch.plane else {}
        match sketch.kind:
            case "Plane":
                at = rounded(place)
                return {"image": sketch.picture, **({"at": at} if any(at) else {})}
            case "Prop":
                return named | {"image": sketch.picture, "at": place} | plane
            case "Actor":
                return named | {"sprite": sketch.picture, "at": place}
            case "Light":
                return named | {"at": place, "radius": self._workspace.preview.scene.view[1] // 4}
            case "WalkBehind":
                is_polygon = isinstance(place[0], tuple)
                bottom = Shape(place).box.bottom if is_polygon else place[1] + place[3]
                return named | {"area": place, "baseline": bottom}
            case "Zone":
                return {"area": place}
            case "Vista":
                return {"area": place, "shift": (0, self._workspace.preview.scene.view[1] // 4)}
        return named | {"area": place} | plane

    def _edit(self, sketch: Sketch, values: dict[str, Any]) -> ThingEdit:
        layout, scene = self._workspace.document.current.layout, self._workspace.scene_name
        name = sketch.name or sketch.picture
        nth = sum((it.kind, it.name) == (sketch.kind, name) for it, _ in layout.things_in(scene))
        placement = placement_for(layout, scene, KINDS[sketch.kind])
        return ThingEdit(ThingRef(scene, sketch.kind, name, nth), True, values, placement)

    def _make(self, edit: ThingEdit | ValueEdit) -> None:
        self._workspace.make(edit)
        self._workspace.select(edit.path)

    def _add_value(self, field: str, key: str | int, value: Any) -> None:
        self._make(
            ValueEdit(ValuePath(ThingRef(self._workspace.scene_name), field, key), None, value)
        )

    def _name_for_picture(self, picture: str) -> str:
        return self._free_name(PurePath(picture).stem)

    def _free_name(self, wanted: str) -> str:
        preview, stem = self._workspace.preview, as_name(wanted)
        taken = {each.name for each in preview.items.values() if each.kind != "plane"}
        taken |= {each.name for each in preview.layout.declarations.global_actors}
        names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
        return next(each for each in names if each not in taken)


def as_name(text: str) -> str:
    return re.sub(r"\W+", "_", text.lower()).strip("_") or "thing"


def picture_card(
    workspace: Workspace,
    title: str,
    accept: Callable[[Card], None],
    suggest: Callable[[str], str] | None,
    text: str = "",
) -> Card:
    adventure = workspace.session.adventure
    names, newest = picture_names(adventure)
    if not names:
        raise Fault(f"there are no pictures in assets/{adventure.name} yet")

    def picture_of(name: str) -> Surface:
        return first_frame(adventure, name)

    return Card(title, accept, "Add", text, names, newest, picture_of, suggest)
