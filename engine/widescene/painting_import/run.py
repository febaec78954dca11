"""The steps of an import. They work out every file's contents, and write nothing."""

import io
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from ..faults import CheckWarning, Fault, SourceLocation
from ..files import as_spelled_on_disk
from ..walk import WalkGrid
from ..walk.mask import mask_bytes, read_mask
from ..walk.resample import describe_losses, find_losses, resample
from ..workshop.source.calls import SourceFile
from ..workshop.source.scene_list import with_scene_listed
from .artwork import Artwork, read_artwork
from .author_code import given, imports_module, parse
from .code_changes import SCENE_KEY, advise, fresh_histories, mark_followed, plane_order, value_of
from .comparison import difference, stacked
from .compositing import with_bleed
from .destination import Destination, path_from
from .document import decoding, open_painting
from .layout import Declaration, LayoutInputs, lay_out
from .markers import Corner, place_to_start, walkable_pixels
from .record import RECORD_NAME, picture_digest, text_digest
from .scene_source import scene_module


@dataclass
class ImportPlan:
    files: dict[Path, bytes] = field(default_factory=dict)  # only those that change
    contents: Counter[str] = field(default_factory=Counter)  # how many things of each kind
    notes: list[str] = field(default_factory=list)
    warnings: list[CheckWarning] = field(default_factory=list)
    changes: list[tuple[SourceLocation, str]] = field(default_factory=list)  # for the author
    listed_in: Path | None = None  # the author's file to which the new scene is added

    def write(self, path: Path, data: bytes) -> None:
        if not path.is_file() or text_digest(path.read_bytes()) != text_digest(data):
            self.files[path] = data

    def warn(self, cause: str, path: Path) -> None:
        self.warnings.append(CheckWarning(cause, SourceLocation(path)))


def plan_import(painting: Path, to: Destination) -> ImportPlan:
    plan, record, code = ImportPlan(), to.record, to.authors_code
    if code:
        mark_followed(record.things, code)
    with decoding(painting):
        artwork = read_artwork(open_painting(painting), to.view)
    anchors = {key: at for key in record.things if (at := _agreed_point(to, key, "at"))}
    inputs = LayoutInputs(to.folder, to.view, record.taken, anchors, record.kinds if code else {})
    declarations = lay_out(artwork, inputs)
    if not any(each.kind in ("Plane", "Prop") and not each.is_hidden for each in declarations):
        raise Fault("no visible layer has anything painted on it", SourceLocation(painting))
    picture = stacked(declarations, artwork)
    for cause in dict.fromkeys(filter(None, [*artwork.warnings, difference(picture, artwork)])):
        plan.warn(cause, painting)
    plan.notes += artwork.notes
    plan.contents.update(each.kind for each in declarations)

    last_order = list(record.pictures)
    declarations = [_plan_picture(each, to, plan) for each in declarations]
    ground = _plan_mask(artwork, painting, to, plan)
    keywords: dict[str, Any] = {"size": artwork.canvas.size, "spawn": _spawn(artwork, ground, to)}
    scrolls = artwork.canvas.w > to.view[0] or artwork.canvas.h > to.view[1]
    if code:
        plan.changes += advise(code, declarations, keywords, record.things)
        plan.changes += plane_order(code, declarations, last_order)
        is_resized = record.things[SCENE_KEY]["size"].advised
        if is_resized and scrolls and not given(code.call, "camera"):
            where = SourceLocation(code.path, code.call.lineno)
            plan.changes.append((where, "to scroll, import Camera and add camera=Camera()"))
    else:
        record.things = fresh_histories(declarations, keywords)
        # Without this, `check` takes what was left unpainted for a plane that is too small.
        keywords["background"] = "black" if np.asarray(picture)[..., 3].min() < 128 else None
        _plan_code(painting, declarations, keywords, scrolls, to, plan)
    record.painting, record.view = path_from(to.project, painting), to.view
    plan.write(as_spelled_on_disk(to.assets / to.folder / RECORD_NAME), record.encode())
    return plan


def _agreed_point(to: Destination, key: str, argument: str) -> Corner | None:
    """A point as the painting gave it when the author's code was last in step with that."""
    history = to.record.things.get(key, {}).get(argument)
    match value_of(history.agreed) if history and to.authors_code else None:
        case int() as x, int() as y:
            return x, y
    return None


def _plan_picture(declaration: Declaration, to: Destination, plan: ImportPlan) -> Declaration:
    """Returns the declaration, or for a picture that is kept, one that also keeps its place."""
    if not declaration.picture:
        return declaration
    key, image, record = declaration.key, declaration.picture.image, to.record
    path, new = as_spelled_on_disk(to.assets / key), picture_digest(image)
    last, on_disk = record.pictures.pop(key, None), _digest_on_disk(path)
    record.pictures[key], record.kinds[key] = new, declaration.kind
    if on_disk == new:
        return declaration
    if on_disk in (None, last):
        with_bleed(image).save(data := io.BytesIO(), "png")
        plan.files[path] = data.getvalue()
    elif last is None:
        raise Fault(
            "the import did not write this file, and will not overwrite it; move it, "
            "or rename the layer. Nothing was written",
            SourceLocation(path),
        )
    elif last != new:
        record.pictures[key] = last
        plan.warn("you have changed this, so it is kept; delete it to get the layer", path)
        history = record.things.get(key, {}).get("at")
        if history and (at := value_of(history.advised or history.agreed)):
            return replace(declaration, arguments=declaration.arguments | {"at": at})
    return declaration


def _digest_on_disk(path: Path) -> str | None:
    # Some systems ignore letter case, so a project must not have two names that differ only in it.
    for each in path.parent.iterdir() if path.parent.is_dir() else ():
        if each.name != path.name and each.name.lower() == path.name.lower():
            return "another file"
    if not path.exists():
        return None
    try:
        with Image.open(path) as image:
            return picture_digest(image)
    except (OSError, SyntaxError, ValueError):
        return "not a picture"


def _plan_mask(
    artwork: Artwork, painting: Path, to: Destination, plan: ImportPlan
) -> WalkGrid | None:
    """Returns the ground that the scene will have, or None if that is not a mask of its size."""
    geometry, path = to.geometry(artwork.canvas.size), to.mask
    existing = read_mask(path) if path.exists() else None
    fits = existing is not None and existing.shape[::-1] == geometry.size
    kept = geometry.grid(existing) if existing is not None and fits else None
    if existing is not None and not fits and text_digest(mask_bytes(existing)) != to.record.mask:
        plan.warn("this no longer fits the scene; play it with --debug to resize the mask", path)
    if not (layers := [each.cutout for each in artwork.pieces if each.purpose == "mask"]):
        if existing is None and not to.authors_code:
            plan.notes.append("No layer is named 'mask', so the player can walk anywhere.")
        return kept
    pixels = WalkGrid(walkable_pixels(layers, artwork.canvas), cell=1)
    ground = resample(pixels, geometry)
    if not ground.cells.any():
        cause = f"all of the mask is narrower than a cell of {geometry.cell:g} pixels"
        raise Fault(cause, SourceLocation(painting))
    if pixels.cells.all():
        plan.warn("the mask covers everything; erase what is not ground", painting)
    data = mask_bytes(ground.cells)
    new = text_digest(data)
    if existing is not None and text_digest(mask_bytes(existing)) not in (to.record.mask, new):
        if new != to.record.mask:
            plan.warn("you have painted this, so it is kept; delete it to get the layer", path)
        return kept
    if existing is None or not np.array_equal(existing, ground.cells):
        plan.files[path] = data
        plan.notes += describe_losses(find_losses(pixels, ground), geometry.cell)
    to.record.mask = new
    return ground


def _spawn(artwork: Artwork, ground: WalkGrid | None, to: Destination) -> Corner | None:
    """None leaves it to an author who has code of their own, and no marker for it."""
    canvas = artwork.canvas
    marked = [each.cutout.rect.center for each in artwork.pieces if each.purpose == "spawn"]
    last = _agreed_point(to, SCENE_KEY, "spawn")
    wanted = marked[-1] if marked else last or (min(canvas.w, to.view[0]) // 2, canvas.h * 4 // 5)
    if to.authors_code and not (marked or last):
        return None
    if ground is None or not ground.cells.any():
        return wanted
    if (marked or last) and ground.walkable(wanted):
        return wanted
    return place_to_start(ground, wanted)


def _plan_code(
    painting: Path,
    declarations: Sequence[Declaration],
    keywords: dict[str, Any],
    scrolls: bool,
    to: Destination,
    plan: ImportPlan,
) -> None:
    path = to.code.path if to.code else to.package / f"{to.module_name()}.py"
    name, init = path.stem, to.package / "__init__.py"
    source = scene_module(name, to.scene, painting.name, declarations, keywords, scrolls=scrolls)
    plan.write(path, source.encode())
    is_first, to.record.code = not to.record.code, text_digest(source.encode())
    if to.loaded_scene or imports_module(parse(init), name):
        return
    if is_first:
        with suppress(Fault):
            plan.files[init], plan.listed_in = with_scene_listed(SourceFile(init), name), init
    if not plan.listed_in:
        advice = f"add {name} to the adventure's scenes=, and\n    from .{name} import {name}"
        plan.changes.append((SourceLocation(init), advice))
