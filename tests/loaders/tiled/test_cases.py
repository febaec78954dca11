"""Maps saved by Tiled, against the values that Tiled holds and the pictures that it draws."""

import json
import os
from pathlib import Path

import numpy as np
import pygame
import pytest

from tests.projects import SHARED, needs_shared
from widescene.camera import Framing, View
from widescene.loaders.map_preview import load_preview
from widescene.loaders.tiled import read_map
from widescene.loaders.tiled.shapes import shapes_of
from widescene.render.build import build_still
from widescene.render.parallax import LayerTransform
from widescene.render.previews import draw_to_surface, render_scene
from widescene.stage import Stage
from widescene.world import World

pytestmark = needs_shared
CASES = SHARED / "tiled-cases"
SMALL = {each.parent.name: each for each in sorted(CASES.glob("*/scene.tm[xj]"))}


def plain(value, folder):
    if isinstance(value, Path):
        return os.path.relpath(value, folder).replace(os.sep, "/")
    if isinstance(value, dict):
        return {key: plain(each, folder) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each, folder) for each in value]
    return round(value, 4) if isinstance(value, float) else value


def cell_values(cell):
    return {"flip": cell.flip, "id": cell.id, "tileset": cell.tileset.name}


def layer_values(layer):
    red, green, blue, alpha = (round(255 * each) for each in layer.tint)
    values = {
        name: getattr(layer, name)
        for name in ("offset", "opacity", "parallax", "properties", "visible")
    }
    values |= {"class": layer.kind, "tint": f"#{alpha:02x}{red:02x}{green:02x}{blue:02x}"}
    if layer.tag == "imagelayer":
        return values | {
            "kind": "image",
            "image": layer.image.path if layer.image else None,
            "repeat": layer.repeat,
        }
    if layer.tag == "objectgroup":
        order = [each.id for each in layer.objects]
        draworder = "topdown" if layer.topdown else "index"
        return values | {
            "kind": "object",
            "draworder": draworder,
            "object_ids_in_draw_order": order,
        }
    cells = []
    for block in layer.blocks:
        for row, column in np.argwhere(block.cells).tolist():
            cell = layer.cells[block.cells[row, column]]
            frames = {"frames": cell.tile.frames} if cell.tile.frames else {}
            cells.append(
                {"at": [column + block.column, row + block.row], **cell_values(cell), **frames}
            )
    return values | {"kind": "tile", "cells": cells}


def object_values(thing, layer):
    values = {
        name: getattr(thing, name) for name in ("anchor", "id", "properties", "rotation", "visible")
    }
    values |= {
        "class": thing.kind,
        "layer": layer.name,
        "shape": thing.outline.kind,
        "points": thing.outline.points,
    }
    values |= {"tile": cell_values(thing.cell)} if thing.cell else {}
    return values | ({"text": thing.text[0]} if thing.text else {})


@pytest.mark.parametrize("case", SMALL)
def test_a_map_has_the_values_that_tiled_holds(case):
    tiled = read_map(SMALL[case])
    expected = json.loads((CASES / case / "expected.json").read_text(encoding="utf-8"))
    expected.pop("views", None)
    found = {
        "size": tiled.size,
        "parallax_origin": tiled.parallax_origin,
        "properties": tiled.properties,
        "layer_order": [each.name for each in tiled.layers],
        "layers": {each.name: layer_values(each) for each in tiled.layers},
        "objects": {
            each.name: object_values(each, layer)
            for layer in tiled.layers
            for each in layer.objects
        },
    }
    assert plain(found, CASES / case) == plain(expected, CASES / case)


def premultiplied(surface):
    alpha = pygame.surfarray.array_alpha(surface)[..., None].astype(float)
    return np.concatenate([pygame.surfarray.array3d(surface) * alpha / 255, alpha], axis=2)


def differences(picture, path):
    expected = pygame.image.load(path)
    assert picture.size == expected.size
    return np.abs(premultiplied(picture) - premultiplied(expected)).max(axis=2) > 4


def editors_marks(tiled, size):
    """Where Tiled shades shapes and pins points, which a game does not."""
    marks = pygame.Surface(size)
    for thing in (each for layer in tiled.layers for each in layer.objects if not each.cell):
        points = thing.outline.points
        if thing.outline.kind == "point":
            marks.fill(
                "white",
                pygame.Rect(points[0][0] - 13, points[0][1] - 33, 26, 37).clip(marks.get_rect()),
            )
        elif thing.text:  # its font is another
            pygame.draw.polygon(marks, "white", points)
        else:
            outline = (
                next(shapes_of(thing.outline, 1)).points
                if thing.outline.kind == "ellipse"
                else points
            )
            if thing.outline.kind != "polyline":
                pygame.draw.polygon(marks, "white", outline)
            pygame.draw.lines(marks, "white", True, outline, 9)
            for each in outline:
                pygame.draw.circle(marks, "white", each, 9)
    return pygame.surfarray.array_red(marks) > 0


@pytest.mark.parametrize("case", SMALL)
def test_a_map_looks_as_tiled_draws_it(case):
    path = SMALL[case]
    picture = render_scene(load_preview(path), "scene")
    wrong = differences(picture, CASES / case / "expected.png")
    assert not (wrong & ~editors_marks(read_map(path), picture.size)).any()


def test_text_is_drawn_in_its_colour_on_its_two_lines():
    picture = render_scene(load_preview(CASES / "text_object/scene.tmx"), "scene")
    expected = pygame.image.load(CASES / "text_object/expected.png").get_bounding_rect()
    assert tuple(picture.get_bounding_rect()) == pytest.approx(tuple(expected), abs=4)
    assert pygame.transform.average_color(picture, consider_alpha=True)[:3] == (255, 0, 0)


def test_animated_tiles_are_as_tiled_draws_them_150_ms_on():
    stage = Stage(World(load_preview(CASES / "tile_animation_flipped/scene.tmx")))
    stage.advance(0.15)
    picture = draw_to_surface(
        build_still(stage, View(Framing((32, 24)), (64, 48), 1), with_player=False)
    )
    assert not differences(picture, CASES / "tile_animation_flipped/expected_150ms.png").any()


def test_parallax_follows_the_manual(game):
    files = {
        f"assets/test/{each.name}": each.read_bytes() for each in (CASES / "parallax").iterdir()
    }
    for case in json.loads((CASES / "parallax/expected.json").read_text())["views"]:
        size, (x, y) = tuple(case["view_size"]), case["camera_topleft"]
        camera = f"Camera(follow={(x + size[0] / 2, y + size[1] / 2)})"
        player = game(
            f'a = Scene.from_tiled("a", "scene.tmx", camera={camera}, view={size})', files, size
        )
        for plane, expected in zip(
            player.session.queries.scene.planes,
            case["layer_origin_on_screen"].values(),
            strict=True,
        ):
            assert (
                list(np.subtract(plane.at, LayerTransform.of(plane, player.view, 0).scroll))
                == expected
            )


def test_the_real_map_looks_as_tiled_draws_it():
    """The edges of objects that are stretched, turned or between pixels may round otherwise."""
    picture = render_scene(load_preview(CASES / "sticker_knight/sandbox.tmx"), "sandbox")
    wrong = differences(picture, CASES / "sticker_knight/expected.png")
    assert wrong.mean() < 0.0003
