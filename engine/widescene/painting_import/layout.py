"""Names and places a painting's pieces, as the things of a scene."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count
from pathlib import PurePosixPath
from typing import Any

from pygame import Rect

from ..files import file_name
from ..space import Size
from .artwork import Artwork, Piece
from .compositing import Cutout
from .layer_names import identifier, label_for, numbered
from .markers import Corner, area_of

_KINDS = {"plane": "Plane", "prop": "Prop", "hotspot": "Hotspot", "walk-behind": "WalkBehind"}
_SLACK = 8  # pixels by which a prop's `at` may always be off its bottom centre
_VISIBLE_OVERLAP = 0.1  # the product of two alphas, from which the order of two pictures shows


@dataclass(frozen=True, eq=False)
class Declaration:
    """One call in the scene's code."""

    kind: str
    key: str  # the same from one import to the next: its picture's path, or else its name
    arguments: dict[str, Any]
    picture: Cutout | None = None
    is_hidden: bool = False


@dataclass(frozen=True)
class LayoutInputs:
    """What the layout depends on, besides the painting."""

    folder: str  # of the pictures, within the adventure's assets
    view: Size
    taken: Collection[str]  # the names of the player and the cast
    anchors: Mapping[str, Corner]  # the `at` that the author's code has for each picture
    kinds: Mapping[str, str]  # and what kind of thing each picture was imported as


def lay_out(artwork: Artwork, inputs: LayoutInputs) -> list[Declaration]:
    """The things in the order in which they are declared. Warnings are added to the artwork's."""
    pieces = [each for kind in _KINDS for each in artwork.pieces if each.purpose == kind]
    names = _names(pieces, inputs.taken)
    paths = _paths(names, inputs)
    baselines = _baselines(pieces)
    declarations = []
    for piece in pieces:
        path = paths.get(piece, "")
        key, picture, name = path, None, names[piece]
        arguments: dict[str, Any]
        if piece.purpose == "hotspot":
            key, arguments = name, {"name": name, "area": area_of(piece.cutout)}
        elif piece.purpose == "prop":
            picture = _about_foot(piece.cutout, inputs.anchors.get(path))
            baseline = baselines[piece] if baselines[piece] > piece.cutout.rect.bottom else None
            at = picture.rect.midbottom
            arguments = {"name": name, "image": path, "at": at, "baseline": baseline}
        else:
            picture = _from_corner(piece.cutout, inputs.anchors.get(path))
            if piece.purpose == "plane":
                arguments = {"image": path, "at": picture.rect.topleft}
                arguments |= _scrolling(piece, artwork, inputs.view)
            else:
                arguments = {"name": name, "area": path, "baseline": baselines[piece]}
                arguments["at"] = picture.rect.topleft
        if piece.purpose in ("prop", "hotspot"):
            arguments["label"] = label_for(piece.words, name)
            arguments["plane"] = _parent_plane(piece, paths, artwork)
        if piece.purpose in ("prop", "plane"):
            arguments["blend"] = None if piece.blend == "normal" else piece.blend
        kind = _KINDS[piece.purpose]
        declarations.append(Declaration(kind, key, arguments, picture, piece.is_hidden))
    return declarations


def _names(pieces: Sequence[Piece], taken: Collection[str]) -> dict[Piece, str]:
    """Names need be unique only where a script could confuse them. A hidden twin comes second."""
    names: dict[Piece, str] = {}
    for purposes in (["prop", "hotspot"], ["plane"], ["walk-behind"]):
        group = [each for each in pieces if each.purpose in purposes]
        group.sort(key=lambda each: each.is_hidden)
        wanted = [identifier(each.words) or identifier(each.purpose) for each in group]
        names |= zip(group, numbered(wanted, taken if "prop" in purposes else ()), strict=True)
    return names


def _paths(names: Mapping[Piece, str], inputs: LayoutInputs) -> dict[Piece, str]:
    """A file that the code shows as a plane is never given to a prop, nor the other way round."""
    paths: dict[Piece, str] = {}
    for piece, name in names.items():
        if (kind := _KINDS[piece.purpose]) != "Hotspot":
            stem = f"{name}_mask" if kind == "WalkBehind" else name
            stems = chain([stem], (f"{stem}_{number}" for number in count(2)))
            paths[piece] = next(
                path
                for path in (f"{inputs.folder}/{file_name(each)}.png" for each in stems)
                if path not in paths.values() and inputs.kinds.get(path, kind) == kind
            )
    return paths


def _from_corner(cutout: Cutout, anchor: Corner | None) -> Cutout:
    """Padded so that its top left stays where the code has it, if it has not grown past that."""
    rect = cutout.rect
    if anchor and anchor[0] <= rect.left and anchor[1] <= rect.top:
        return cutout.within(rect.union(Rect(anchor, (1, 1))))
    return cutout


def _about_foot(cutout: Cutout, anchor: Corner | None) -> Cutout:
    """Padded so that its bottom centre is a whole pixel: the one in the code, if that still suits.

    The prop is sorted and walked to by that point, so it must stay near the prop's real foot.
    """
    rect = cutout.rect
    x, y = rect.midbottom
    if anchor and (abs(anchor[0] - x) <= max(_SLACK, rect.w / 4) and 0 <= anchor[1] - y <= _SLACK):
        x, y = anchor
    half = max(x - rect.left, rect.right - x)
    return cutout.within(Rect(x - half, rect.top, 2 * half, y - rect.top))


def _baselines(pieces: Sequence[Piece]) -> dict[Piece, int]:
    """The y to sort each by: its foot, or that of what it is painted over, as a cup on a table."""
    baselines = {it: it.cutout.rect.bottom for it in pieces if it.purpose == "walk-behind"}
    lower = [each for each in baselines if not each.covers_props]
    for prop in (each for each in pieces if each.purpose == "prop"):
        # At the same y, props are drawn in the order declared, but a walk-behind comes last.
        covered = (baselines[it] + (it.purpose != "prop") for it in _overlapped(prop, lower))
        baselines[prop] = max([prop.cutout.rect.bottom, *covered])
        if not prop.is_hidden:
            lower.append(prop)
    return baselines


def _overlapped(piece: Piece, others: Sequence[Piece]) -> Iterator[Piece]:
    for other in others:
        if other.parallax == piece.parallax and (both := piece.cutout.rect.clip(other.cutout.rect)):
            one, two = (each.cutout.within(both).alpha / 255 for each in (piece, other))
            if (one * two).max() >= _VISIBLE_OVERLAP:
                yield other


def _scrolling(plane: Piece, artwork: Artwork, view: Size) -> dict[str, Any]:
    """Parallax is only sideways, so that planes stay at the heights at which they were painted."""
    canvas, factor = artwork.canvas, plane.parallax
    needed = round(view[0] + (canvas.w - view[0]) * factor)
    if factor > 1 and canvas.w <= plane.cutout.rect.right < needed:
        artwork.warnings.append(
            f"at a parallax of {factor:g}, the right edge of {plane.words!r} comes into view; "
            f"paint it on to x = {needed}, or give the plane repeat=(True, False)"
        )
    factor = int(factor) if factor == int(factor) else factor
    parallax = (factor, 1) if canvas.h > view[1] and factor != 1 else factor
    return {"parallax": parallax, "front": plane.front}


def _parent_plane(piece: Piece, paths: Mapping[Piece, str], artwork: Artwork) -> str | None:
    """The name of the plane that a prop or hotspot scrolls with, if that is not the ground."""
    if piece.parallax == 1:
        return None
    order = artwork.pieces.index
    planes = [
        it for it in artwork.pieces if it.purpose == "plane" and it.parallax == piece.parallax
    ]
    if not planes:
        artwork.warnings.append(
            f"the {piece.purpose} {piece.words!r} stays on the ground, "
            f"since no plane has its parallax of {piece.parallax:g}"
        )
        return None
    beneath = [each for each in planes if order(each) < order(piece)]
    return PurePosixPath(paths[beneath[-1] if beneath else planes[0]]).stem
