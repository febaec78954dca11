"""Works out where particles are, as a function of the time alone.

Their area is divided into cells, and a hash of a cell and a number gives all there is to know of a
particle. So nothing is stepped, only cells near the view cost anything, and every camera sees the
same particles.
"""

from functools import lru_cache
from math import ceil, floor, inf, pi, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..model.loaded_atmosphere import LoadedParticles
from ..space import Box, Point

Numbers = NDArray[np.floating]
Keys = NDArray[np.uint64]

_PER_CELL = 24  # particles, roughly
_MOST_TRIED = 60_000  # in one view. A camera that is zoomed far out shows only some of them.
_SIZES = 4  # steps of scale; with few, their scaled surfaces stay in the caches
_GROWTH_STEPS = 32


class ParticleArrays(NamedTuple):
    """The particles near a view at one moment, in the coordinates of their layer."""

    xs: Numbers
    ys: Numbers
    scales: Numbers
    alphas: Numbers  # from 0 to 1
    ages: Numbers  # seconds


class _Cells(NamedTuple):
    """A block of the grid."""

    origin: Point  # of the grid
    size: Point  # of one cell
    columns: range
    rows: range


def particles_in(particles: LoadedParticles, visible: Box, seconds: float) -> ParticleArrays:
    """Each particle that may touch a box."""
    motion, shape = particles.motion, particles.shape
    cells = _cells_in(particles, _spawn_box(particles, visible))
    keys, phases, cell_xs, cell_ys = _slots(cells, particles.density, particles.seed)
    lives = np.floor(cycles := seconds / motion.life + phases)
    age = cycles - lives
    keys = _mixed(keys + lives.astype(np.uint64))  # each life starts anew
    across, down, size, drift_x = _draws(keys)
    drift_y, swing_rate, swing_phase, _ = _draws(_mixed(keys))
    spawn_xs, spawn_ys = cell_xs + cells.size[0] * across, cell_ys + cells.size[1] * down

    least, most = motion.scale
    scales = least + np.floor(size * _SIZES) * ((most - least) / (_SIZES - 1))
    nearness = np.sqrt(scales * (2 / (least + most)))
    # Weather is where it spawns halfway through its life, so that it fills its area evenly.
    time = (age - motion.fills_area / 2) * motion.life
    drifts = drift_x, drift_y
    speed_x, speed_y = (
        (mean - spread + 2 * spread * draw) * nearness
        for mean, spread, draw in zip(motion.velocity, motion.spread, drifts, strict=True)
    )
    xs, ys = spawn_xs + speed_x * time, spawn_ys + speed_y * time
    if motion.gravity:
        ys += motion.gravity / 2 * time**2
    if motion.sway:
        swing = np.sin(time * (1.2 + swing_rate) + 2 * pi * swing_phase)
        xs += motion.sway * swing * (1 if motion.fills_area else age)
    if motion.growth != 1:
        scales *= motion.growth ** (np.rint(age * _GROWTH_STEPS) / _GROWTH_STEPS)

    fade_in = motion.fade if motion.fills_area else motion.fade / 4
    fade_out = motion.fade if motion.fills_area else motion.fade * 2.5
    alphas = np.minimum(np.minimum(age / fade_in, (1 - age) / fade_out), 1)
    if shape and motion.fills_area:  # it fades toward the edge, where it would pop out of sight
        alphas *= _inside(particles, xs, ys, speed_x, speed_y)
    elif shape:
        alphas *= shape.contains(spawn_xs, spawn_ys)
    return ParticleArrays(xs, ys, scales, alphas, age * motion.life)


def _inside(
    particles: LoadedParticles, xs: Numbers, ys: Numbers, speed_x: Numbers, speed_y: Numbers
) -> Numbers:
    """1 within the area, 0 outside it, and in between for one that is about to cross its edge."""
    assert particles.shape
    # Slow ones take long to fade, and fast ones have no time to.
    moments = np.linspace(-1, 1, 9)[:, None] * particles.motion.life * particles.motion.fade / 3
    share = particles.shape.contains(xs + speed_x * moments, ys + speed_y * moments).mean(axis=0)
    return np.asarray(np.clip(2 * share - 1, 0, 1))


def _spawn_box(particles: LoadedParticles, visible: Box) -> Box | None:
    """The box from within which a particle can come into view, if any can."""
    motion, largest = particles.motion, particles.motion.scale[1] * max(1, particles.motion.growth)
    box = visible.inflated(*(side * largest / 2 for side in particles.animation.frames[0].size))
    if particles.shape and motion.fills_area:
        area = particles.shape.box
        if not box.touches(area):
            return None
        box = Box(*area.nearest(box[:2]), *area.nearest(box[2:]))
    times = (-motion.life / 2, motion.life / 2) if motion.fills_area else (0, motion.life)
    nearest = sqrt(2 * motion.scale[1] / sum(motion.scale))  # the most that a speed is scaled by
    ends = []
    for axis in (0, 1):
        speeds = [(motion.velocity[axis] + way * motion.spread[axis]) * nearest for way in (-1, 1)]
        moves = [0, *(speed * time for speed in speeds for time in times)]
        fall, sway = (motion.gravity * times[1] ** 2 / 2, 0) if axis else (0, motion.sway)
        ends.append((max(moves) + max(0, fall) + sway, min(moves) + min(0, fall) - sway))
    (left, right), (top, bottom) = ends
    return Box(box.left - left, box.top - top, box.right - right, box.bottom - bottom)


def _cells_in(particles: LoadedParticles, box: Box | None) -> _Cells:
    if box is None or not particles.density:
        return _Cells((0, 0), (1, 1), range(0), range(0))
    side = sqrt(_PER_CELL / particles.density)
    # Weather also drifts into its area from outside, so its grid has no end.
    area = particles.shape.box if particles.shape and not particles.motion.fills_area else None
    origin, size, spans = area[:2] if area else (0, 0), [side, side], []
    for axis in (0, 1):
        first, last = -inf, inf
        if area:
            first, last = 0, ceil(area.size[axis] / side) - 1
            size[axis] = area.size[axis] / (last + 1)
        low, high = (floor((box[axis + end] - origin[axis]) / size[axis]) for end in (0, 2))
        spans.append(range(int(max(low, first)), int(min(high, last)) + 1))
    stride = ceil(sqrt(len(spans[0]) * len(spans[1]) * _PER_CELL / _MOST_TRIED)) or 1
    return _Cells(origin, (size[0], size[1]), spans[0][::stride], spans[1][::stride])


@lru_cache(maxsize=32)  # they change only as the view passes from one cell to the next
def _slots(cells: _Cells, density: float, seed: int) -> tuple[Keys, Numbers, Numbers, Numbers]:
    """For each particle: its key, how far through a life it is at time 0, and its cell's corner."""
    (left, top), (width, height) = cells.origin, cells.size
    per_cell = density * width * height
    spans = cells.columns, cells.rows, range(ceil(per_cell))
    ranges = (np.array(each, np.int64) for each in spans)
    columns, rows, numbers = (each.ravel() for each in np.meshgrid(*ranges))
    keys = ((columns * 0x1F123BB5 + rows) * 0x5BD1E995 + numbers).astype(np.uint64)
    keys = _mixed(keys + np.uint64(seed << 20))
    luck, phases, _, _ = _draws(keys)
    exists = numbers + luck < per_cell  # a cell may be due a part of one
    return keys[exists], phases[exists], left + columns[exists] * width, top + rows[exists] * height


def _draws(keys: Keys) -> Numbers:
    """Four rows of numbers from 0 to 1, each from 16 bits of the keys."""
    return keys.view(np.uint16).reshape(-1, 4).T / 65536


def _mixed(keys: Keys) -> Keys:
    """A multiply and xor-shift hash, in which each bit of a key affects every bit."""
    keys = (keys ^ keys >> np.uint64(31)) * np.uint64(0xD6E8FEB86659FD93)
    keys = (keys ^ keys >> np.uint64(32)) * np.uint64(0xD6E8FEB86659FD93)
    return keys ^ keys >> np.uint64(32)
