"""Makes sprites of the particles that `particle_motion` has placed."""

from itertools import groupby
from math import ceil

import numpy as np
from numpy.typing import NDArray

from ..camera import View
from ..media import Rect
from ..model.loaded_atmosphere import LoadedParticles
from ..model.objects import Blend
from .draw_list import SpriteItem
from .images import WHITE, Copies, Rgba
from .lighting import Lighting, is_near_ground
from .parallax import LayerTransform
from .particle_motion import particles_in

_ALPHA_STEPS = 32
_SMALL = 64**2  # scene pixels, up to which particles are drawn in batches, and lit as points
_SMALL_ALPHA_STEPS, _LIGHT_STEPS = 8, 3  # few, so that the batches are large


def particle_items(
    particles: LoadedParticles,
    view: View,
    seconds: float,
    tint: Rgba,
    blend: Blend,
    lighting: Lighting,
) -> list[SpriteItem]:
    """Small ones come as `Copies`, already lit. Large ones come singly, to be lit as sprites."""
    if not tint[3]:
        return []
    layer = LayerTransform(view, view.scroll(particles.parallax))
    near, animation = particles_in(particles, layer.visible_box, seconds), particles.animation
    k, (width, height) = view.magnification, animation.frames[0].size
    sizes = np.array([[width], [height]]) * near.scales  # these arrays are by [axis, particle]
    sizes = np.maximum(1, np.rint(sizes)) if view.pixel_art else sizes
    corners = np.array([near.xs, near.ys]) - sizes / 2
    corners = np.rint(corners) if view.pixel_art else corners
    xs, ys = np.floor(corners * k + 0.5) - np.array(layer.scroll)[:, None]
    widths, heights = np.maximum(1, np.floor(sizes * k + 0.5))
    largest = particles.motion.scale[1] * max(1, particles.motion.growth)
    is_small, steps = width * height * largest**2 <= _SMALL, _ALPHA_STEPS
    if is_small:  # a fade that takes only a few frames needs only a few steps
        steps = min(_SMALL_ALPHA_STEPS, ceil(particles.motion.life * particles.motion.fade * 30))
    alphas = np.rint(np.rint(near.alphas * steps) * (tint[3] / steps))
    bounds = view.flat_bounds
    shown = (alphas > 0) & (xs < bounds.right) & (ys < bounds.bottom)
    shown &= (xs + widths > bounds.left) & (ys + heights > bounds.top)
    frames = animation.frames
    numbers = np.zeros(len(xs))
    if len(frames) > 1:
        numbers[shown] = [frames.index(animation.frame_at(it)) for it in near.ages[shown].tolist()]
    table = np.array([xs, ys, widths, heights, alphas, numbers]).compress(shown, 1).astype(np.int64)
    if not is_small:
        return [
            SpriteItem(
                frames[n].surface,
                Rect(x, y, w, h),
                tint=(*tint[:3], alpha),
                blend=blend,
                takes_light=particles.style.lit,
            )
            for x, y, w, h, alpha, n in table.T.tolist()
        ]
    light = lighting if blend == "normal" and particles.style.lit else None
    return _batched(particles, table, tint, blend, light) if table.size else []


def _batched(
    particles: LoadedParticles,
    table: NDArray[np.int64],
    tint: Rgba,
    blend: Blend,
    lighting: Lighting | None,
) -> list[SpriteItem]:
    """One item for each frame of the sheet, in which particles that look alike are together.

    The table's rows are the particles' x, y, width, height, alpha and frame number.
    """
    xs, ys, widths, heights, alphas, numbers = table
    ambient = np.array((lighting.light.ambient if lighting else WHITE)[:3])[:, None]
    levels = np.zeros((3, len(xs)), int)  # of lamplight in each channel
    if lighting and lighting.light.lamps and is_near_ground(particles.parallax):
        added = lighting.at(xs + widths / 2, ys + heights / 2)
        shares = added / np.maximum(255 - ambient, 1)
        # Brightness and hue are rounded apart, or channels would step at different places.
        brightest = np.maximum(np.maximum(shares[0], shares[1]), shares[2])
        hues = np.rint(shares * (_LIGHT_STEPS / np.maximum(brightest, 1e-6)))
        levels = (np.rint(np.minimum(brightest, 1) * _LIGHT_STEPS) * hues).astype(int)
    looks = numbers << 48 | widths << 36 | heights << 24 | alphas << 16
    looks |= levels[0] << 10 | levels[1] << 5 | levels[2]
    order = looks.argsort(kind="stable")
    looks = looks[order]
    starts = np.concatenate(([0], (looks[1:] != looks[:-1]).nonzero()[0] + 1))
    firsts = order[starts]
    colours = ambient + levels[:, firsts] * (255 - ambient) // _LIGHT_STEPS**2
    colours = colours * np.array(tint[:3])[:, None] // 255
    rows = np.vstack([table[2:, firsts], colours, starts, [*starts[1:], len(xs)]]).T.tolist()
    left, top = int(xs.min()), int(ys.min())
    bounds = Rect(left, top, int((xs + widths).max()) - left, int((ys + heights).max()) - top)
    all_xs, all_ys, items = xs[order].tolist(), ys[order].tolist(), []
    for number, same in groupby(rows, lambda row: row[3]):
        copies = [
            Copies((width, height), (red, green, blue, alpha), all_xs[start:end], all_ys[start:end])
            for width, height, alpha, _, red, green, blue, start, end in same
        ]
        surface = particles.animation.frames[number].surface
        item = SpriteItem(surface, bounds, blend=blend, takes_light=False, copies=tuple(copies))
        items.append(item)
    return items
