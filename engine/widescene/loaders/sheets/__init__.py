"""Builds a `SpriteSheet` from the JSON of Aseprite or TexturePacker, or from Aseprite's own file.

`document` parses the JSON, in hash or array form, and `animations` works out which frames each tag
plays. `aseprite` gives the same for an `.aseprite` file.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path, PureWindowsPath

from ... import media
from ...assets.images import Animation, Image, SpriteSheet, normalise_tag
from ...faults import Fault, SourceLocation, author_errors
from ...media import Rect, Surface
from ..aseprite import open_aseprite
from ..images import MAX_PIXELS
from ..picture_versions import PictureVersions
from .animations import aseprite_animations, is_texturepacker, texturepacker_animations
from .aseprite import animations_of, frames_of
from .document import SheetAnimation, SheetAnimations, SheetFrame, check_frame_count, read_document

_DEFAULT_DURATION = 100  # milliseconds
_IMAGE_SUFFIXES = (".png", ".webp", ".jpg", ".jpeg", ".gif", ".bmp")


def read_sheet(path: Path, find_image: Callable[[Sequence[str]], Image]) -> SpriteSheet:
    """`find_image` returns the first of several image names that exists beside the sheet."""
    with author_errors(where := SourceLocation(path)):
        sheet = read_document(path)
        frames = sheet.frames
        check_frame_count(len(frames))
        if sum(each.canvas[0] * each.canvas[1] for each in frames) > MAX_PIXELS:
            raise Fault(f"the sheet's frames are over the limit of {MAX_PIXELS:,} pixels")
        if is_texturepacker(sheet):
            animations = texturepacker_animations(sheet)
        else:
            animations = aseprite_animations(sheet)
        atlas = find_image(image_names(path, sheet.meta.image))
    images = [
        Image(partial(_cut_out, atlas, frame, where), frame.canvas, atlas) for frame in frames
    ]
    return _assemble(images, [each.duration for each in frames], animations)


def read_aseprite_sheet(path: Path, versions: PictureVersions) -> SpriteSheet:
    with open_aseprite(path, MAX_PIXELS) as (sprite, _):
        durations = [each.duration for each in sprite.frames]
        return _assemble(frames_of(sprite, path, versions), durations, animations_of(sprite))


def _assemble(
    images: Sequence[Image], milliseconds: Sequence[float | None], played: SheetAnimations
) -> SpriteSheet:
    by_tag, every_frame = played

    def to_animation(animation: SheetAnimation) -> Animation:
        positions = animation.positions
        durations = tuple((milliseconds[n] or _DEFAULT_DURATION) / 1000 for n in positions)
        return Animation(tuple(images[n] for n in positions), durations, animation.loops)

    animations = {normalise_tag(tag): to_animation(animation) for tag, animation in by_tag.items()}
    # With tags but no `idle`, standing still is the first frame, not every animation in turn.
    return SpriteSheet(
        animations, to_animation(SheetAnimation(every_frame[:1] if animations else every_frame))
    )


def image_names(sheet: Path, written: str | None) -> list[str]:
    """Where a sheet's picture may be, best first. `meta.image` is stale after a move or rename."""
    own = [sheet.stem + suffix for suffix in _IMAGE_SUFFIXES]
    if not written:
        return own
    path = PureWindowsPath(written)  # Aseprite may write the whole path on the artist's machine
    return [path.name if path.anchor else path.as_posix(), path.name, *own]


def _cut_out(atlas: Image, frame: SheetFrame, where: SourceLocation) -> Surface:
    """Cut a frame from the atlas, and undo its trimming so that its ground point stays put."""
    size = frame.frame.w, frame.frame.h
    area = Rect((frame.frame.x, frame.frame.y), size[::-1] if frame.rotated else size)
    if area.right > atlas.surface.width or area.bottom > atlas.surface.height:
        width, height = atlas.surface.size
        raise Fault(f"the frame at {tuple(area)} lies outside its {width}x{height} image", where)
    pixels = atlas.surface.subsurface(area)  # which shares its memory
    if frame.rotated:
        pixels = media.rotate(pixels, 90)
    corner = 0, 0
    if place := frame.sprite_source_size:
        # Aseprite's inner padding surrounds the frame, and is no part of the canvas.
        corner = place.x - (size[0] - place.w) // 2, place.y - (size[1] - place.h) // 2
    if corner == (0, 0) and frame.canvas == size:
        return pixels
    surface = Surface(frame.canvas, media.SRCALPHA)
    surface.blit(pixels, corner)
    return surface
