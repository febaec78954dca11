"""Picks the frame of a sheet for a mouth shape.

A sheet has shapes as whole poses, tagged `mouth_a` and so on, or as a layer to draw over its `talk`
animation, tagged `lips_a`. Like `talk`, these tags may have a pose before and a direction after.
"""

from functools import partial

from .. import media
from ..media import Surface
from .images import Animation, Diagonal, Facing, Image, SpriteSheet

MOUTH_SHAPES = "ABCDEFGHX"
"""Those of Rhubarb Lip Sync: shut, teeth, open, wide, round, puckered, F, L, and at rest."""

REST = "X"

# What to show for each shape, best first. A sheet may have as few as two.
_NEAREST = {
    "A": "axb",
    "B": "bgcehfd",
    "C": "chedbf",
    "D": "dcheb",
    "E": "efcdb",
    "F": "febcd",
    "G": "gbaxc",
    "H": "hcdeb",
    "X": "xa",
}


def speaking_frame(
    sheet: SpriteSheet,
    idle_pose: str,
    facing: Facing,
    shape: str,
    seconds: float,
    diagonal: Diagonal = None,
) -> tuple[Image, bool]:
    """The frame for a mouth shape, so far into a line, and whether to flip it."""
    key = idle_pose, facing, diagonal, shape
    if key not in sheet.speaking:
        sheet.speaking[key] = _choose(sheet, *key)
    body, layer, flip = sheet.speaking[key]
    frame = body.frame_at(seconds)
    if layer is None:
        return frame, flip
    pair = frame, layer.frame_at(seconds)
    if pair not in sheet.composites:
        sheet.composites[pair] = Image(
            partial(_composite, *pair), frame.size, frame.root, frame.pivot
        )
    return sheet.composites[pair], flip


def _choose(
    sheet: SpriteSheet, idle_pose: str, facing: Facing, diagonal: Diagonal, shape: str
) -> tuple[Animation, Animation | None, bool]:
    """The body, any layer over it, and whether to flip both.

    The pose and the direction matter most, so `talk_up` is preferred to a mouth seen from the side.
    """
    resting, flip_resting = sheet.animation((idle_pose,), facing, diagonal)
    for prefix in (f"{idle_pose}_", ""):
        for pattern, flip in sheet.tags_for(f"{prefix}{{}}", facing, diagonal):
            talk = sheet.tagged(pattern.format("talk"))
            for nearest in _NEAREST[shape]:
                if whole := sheet.tagged(pattern.format(f"mouth_{nearest}")):
                    return whole, None, flip
                if layer := sheet.tagged(pattern.format(f"lips_{nearest}")):
                    return talk or resting, layer, flip if talk else flip_resting
            if any(sheet.tagged(pattern.format(f"lips_{each}")) for each in "bcdef"):
                return talk or resting, None, flip if talk else flip_resting  # its own is shut
            if talk and shape != REST:
                return talk, None, flip
            if talk:
                return resting, None, flip_resting
    return resting, None, flip_resting


def _composite(body: Image, layer: Image) -> Surface:
    surface = Surface(body.size, media.SRCALPHA)
    surface.blit(body.surface)
    surface.blit(layer.surface, layer.surface.get_rect(midbottom=surface.get_rect().midbottom))
    return surface
