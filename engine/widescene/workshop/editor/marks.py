"""Draws the editor's marks over the scene: outlines, points, grips and ghosts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

import pygame
from pygame import Rect, Surface, Vector2

from ...model import validate
from ...model.loaded import LoadedPlane
from ...render.draw_list import SpriteItem
from ...space import Box, Point, Size
from ...ui import surfaces
from ...ui.theme import Colour
from .. import overlay
from ..debug_draw import DebugDraw
from .adding import AREAS, Adding
from .handles import AreaHandle, DepthHandle, GripShape, Handle, PointHandle, RadiusHandle
from .items import KIND_COLOURS, SceneItem, word_for
from .picking import grips_of, is_marked
from .preview import Preview

_INK, _PAPER, _LOCKED = (30, 22, 32, 255), (255, 255, 255, 255), (170, 160, 165, 255)
_ON_THE_GROUND = ("spawn", "arrival", "floor", "obstacle")
_GRIP_SIZES = {"point": 13, "corner": 10, "edge": 8, "new": 9}  # units
_MarkerShape = GripShape | Literal["lamp"]


def draw_items(
    draw: DebugDraw, preview: Preview, selected: SceneItem | None, hovered: SceneItem | None
) -> None:
    """The ground is shaded while what is selected has to do with walking."""
    if selected and (selected.kind in _ON_THE_GROUND or _stand_of(selected)):
        overlay.shade_ground(draw, preview.stage, _faded(overlay.WALKABLE, 55))
    draw.line(preview.scene.box.corners, _faded(_PAPER, 90), closed=True)
    for item in preview.items.values():
        if item is not selected:
            _draw_item(draw, preview, item, is_lit=item is hovered)
    if selected:
        _draw_item(draw, preview, selected, is_lit=True)
        for handle in selected.handles:
            if isinstance(handle, AreaHandle):
                _fill(draw, handle.shape.points, handle.plane, selected.colour)
            elif isinstance(handle, DepthHandle):
                feet, player = (
                    handle.feet(draw.layer().visible_box),
                    preview.stage.queries.player_actor,
                )
                _ghost(draw, [preview.sprite_at(player, feet, handle.value[1])])


def draw_grips(draw: DebugDraw, preview: Preview, item: SceneItem, lit: Sequence[object]) -> None:
    """`lit` has the ids of those to pick out. A locked value's grips are grey and small."""
    locked = {each.path for each in item.handles if preview.layout.lock_on(each.path)}
    for grip in reversed(grips_of(item, preview)):
        if grip.handle.path not in locked:
            colour = draw.ui.theme.accent if grip.id in lit else _PAPER
            _put_marker(
                draw, grip.at, grip.handle.plane, grip.shape, _GRIP_SIZES[grip.shape], colour
            )
        elif grip.shape in ("point", "corner"):
            _put_marker(draw, grip.at, grip.handle.plane, grip.shape, 8, _LOCKED)


def draw_place(draw: DebugDraw, kind: str, place: Any, plane: LoadedPlane | None) -> None:
    """An area or a point that has been drawn, while it is being named."""
    colour = KIND_COLOURS[word_for(kind)]
    if kind in AREAS:
        draw.line(validate.area(place, "area").points, colour, closed=True, plane=plane)
    else:
        _put_marker(draw, place, plane, "point", 9, colour)


def draw_sketch(draw: DebugDraw, preview: Preview, adding: Adding, pointer: Size) -> None:
    sketch = adding.sketch
    assert sketch
    colour, plane, points = (
        KIND_COLOURS[word_for(sketch.kind)],
        adding.plane,
        adding.outline(pointer),
    )
    if sketch.kind in AREAS:
        draw.line(points, colour, closed=True, plane=plane)
        _fill(draw, points, plane, colour)
    elif sketch.kind == "depth line":
        seen = draw.layer().visible_box
        draw.line([(seen.left, points[0][1]), (seen.right, points[0][1])], colour)
    elif sketch.picture:
        image = preview.edited.adventure.files.sheet(sketch.picture).default.frames[0]
        player = preview.stage.queries.player_actor
        scale = preview.scene.scale_of(player, points[0][1]) if sketch.kind == "Actor" else 1
        rect = draw.layer(plane).static_rect(points[0], image.size, scale, image.ground_offset())
        _ghost(draw, [SpriteItem(image.surface, rect)])
    for point in points:
        _put_marker(draw, point, plane, "corner" if sketch.kind in AREAS else "point", 9, colour)


def _draw_item(draw: DebugDraw, preview: Preview, item: SceneItem, *, is_lit: bool) -> None:
    colour = item.colour if is_lit else _faded(item.colour, 70 if item.is_hidden else 170)
    anchor: tuple[Point, LoadedPlane | None] | None = None
    for handle in item.handles:
        seen = draw.layer(handle.plane).visible_box
        if isinstance(handle, AreaHandle) and not handle.shape.box.touches(seen):
            continue
        if (is_lit or not isinstance(handle, RadiusHandle)) and (line := handle.outline(seen)):
            is_own = handle is item.handles[0]
            draw.line(line, colour if is_own else _faded(_PAPER, colour[3]), plane=handle.plane)
            anchor = anchor or (seen.nearest(min(line, key=sum)), handle.plane)
        if is_lit and isinstance(handle, PointHandle) and (first := item.handles[0]) is not handle:
            own = first.body(draw.layer(first.plane).visible_box).at
            start = draw.from_window(draw.to_window(own, first.plane))
            draw.line([start, handle.at], _faded(item.colour, 130))
        if isinstance(handle, PointHandle) and is_marked(item, handle):
            _draw_point(draw, preview, item, handle, is_lit=is_lit)
            anchor = anchor or ((handle.at, handle.plane) if handle is item.handles[0] else None)
    if item.picture and is_lit and (sprites := preview.sprites_of(item.picture)):
        if item.is_hidden:
            _ghost(draw, sprites)
        elif item.kind == "plane":  # whose outline may be out of view
            for sprite in sprites:
                draw.add_sprite(replace(sprite, tint=(255, 192, 96, 110), blend="add", hides=False))
        plane = item.picture if isinstance(item.picture, LoadedPlane) else item.picture.plane
        view = draw.layer(plane).view
        corners = [draw.from_window(view.from_flat(it), plane) for it in sprites[0].box.corners]
        draw.line(corners, colour, closed=True, plane=plane)
        anchor = draw.layer(plane).visible_box.nearest(corners[0]), plane
    if anchor and (is_lit or item.kind in ("spawn", "point")):
        (x, y), plane = anchor
        is_point = item.picture is None and isinstance(item.handles[0], PointHandle)
        above = 0 if is_point else draw.ui.px(24) / draw.layer(plane).view.magnification
        place = draw.layer(plane).visible_box.nearest((x, y - above))
        if not is_point or draw.layer(plane).visible_box.contains((x, y)):
            draw.tag(item.name + " (hidden)" * item.is_hidden, place, item.colour, plane)


def _draw_point(
    draw: DebugDraw, preview: Preview, item: SceneItem, handle: PointHandle, *, is_lit: bool
) -> None:
    """One that the player is meant to stand on is red if it is off the ground."""
    is_stand = handle is _stand_of(item)
    if not draw.ui.area.collidepoint(draw.to_window(handle.at)):
        return
    is_off = (is_stand or item.kind in _ON_THE_GROUND) and not (
        preview.stage.queries.ground(handle.at).walkable(handle.at)
    )
    colour = overlay.OBSTACLE if is_off else item.colour
    if item.kind == "lamp":
        _put_marker(draw, handle.at, None, "lamp", 17, colour)
    else:
        _put_marker(draw, handle.at, None, "point", 7 if is_stand else 11, colour)
    if is_off and is_lit:
        draw.tag("off the ground", handle.at, overlay.OBSTACLE)


def _stand_of(item: SceneItem) -> Handle | None:
    return next((each for each in item.handles if each.label.startswith("stand")), None)


def _ghost(draw: DebugDraw, sprites: Sequence[SpriteItem]) -> None:
    for sprite in sprites:
        draw.add_sprite(replace(sprite, tint=(255, 255, 255, 160), hides=False))


def _fill(
    draw: DebugDraw, points: Sequence[Point], plane: LoadedPlane | None, colour: Colour
) -> None:
    corners = [draw.to_window(each, plane) for each in points]
    box = Box.bounding(map(Box(*draw.ui.area.topleft, *draw.ui.area.bottomright).nearest, corners))
    if len(points) >= 3 and (rect := Rect(box[:2], box.size)):
        local = tuple((round(x) - rect.x, round(y) - rect.y) for x, y in corners)
        draw.put_under(draw.ui.cached(_polygon, rect.size, local, _faded(colour, 46)), rect)


def _polygon(size: Size, corners: tuple[Size, ...], colour: Colour) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    pygame.draw.polygon(surface, colour, corners)
    return surface


def _put_marker(
    draw: DebugDraw,
    at: Point,
    plane: LoadedPlane | None,
    shape: _MarkerShape,
    units: float,
    colour: Colour,
) -> None:
    if draw.ui.area.collidepoint(pixel := draw.to_window(at, plane)):
        marker = draw.ui.cached(_marker, shape, draw.ui.px(units), colour)
        draw.ui.put(marker, center=(round(pixel[0]), round(pixel[1])))


def _marker(shape: _MarkerShape, side: int, colour: Colour) -> Surface:
    if shape == "lamp":
        ways = (Vector2(1, 0).rotate(45 * each) for each in range(8))
        rays = [[(0.5 + it.x * r, 0.5 + it.y * r) for r in (0.28, 0.42)] for it in ways]
        surface, bulb = (
            surfaces.strokes(side, rays, 0.16, _INK),
            _marker("point", side // 2, colour),
        )
        surface.blit(surfaces.strokes(side, rays, 0.08, colour))
        surface.blit(bulb, bulb.get_rect(center=surface.get_rect().center))
        return surface
    radius = side / 2 if shape in ("point", "new") else side / 5
    if shape == "new":
        surface = surfaces.rounded((side, side), radius, _faded(_INK, 190), margin=1)
        cross = [[(0.3, 0.5), (0.7, 0.5)], [(0.5, 0.3), (0.5, 0.7)]]
        surface.blit(surfaces.strokes(side + 2, cross, 0.13, colour))
        return surface
    surface = surfaces.rounded((side, side), radius, _INK, margin=1)
    surface.blit(surfaces.rounded((side, side), radius, colour, margin=1, inset=max(1, side / 7)))
    return surface


def _faded(colour: Colour, alpha: int) -> Colour:
    return colour[0], colour[1], colour[2], alpha
