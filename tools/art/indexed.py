"""Reducing a picture to 256 colours, which packs to about a third of the size.

Pillow's own quantiser for pictures with alpha bands visibly, so this one uses k-means.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_SAMPLE = 40_000
_ROUNDS = 14


def _nearest(colours: NDArray[np.float64], centres: NDArray[np.float64]) -> NDArray[np.intp]:
    lengths = (centres**2).sum(axis=1)
    batches = np.array_split(colours, len(colours) // 4000 + 1)
    return np.concatenate([(lengths - 2 * batch @ centres.T).argmin(axis=1) for batch in batches])


def _cluster(colours: NDArray[np.float64], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    rng = np.random.default_rng(0)
    sample = colours[rng.choice(len(colours), _SAMPLE, p=weights / weights.sum())]
    seeds: list[NDArray[np.float64]] = []
    gaps = np.full(_SAMPLE, 1e6)
    while len(seeds) < 255 and gaps.any():
        seeds.append(sample[rng.choice(_SAMPLE, p=gaps / gaps.sum())])
        gaps = np.minimum(gaps, ((sample - seeds[-1]) ** 2).sum(axis=1))
    centres = np.array(seeds)
    for _ in range(_ROUNDS):
        owners = _nearest(sample, centres)
        for index in np.unique(owners):
            centres[index] = sample[owners == index].mean(axis=0)
    return centres


def indexed(picture: Image.Image) -> Image.Image:
    """The RGBA picture with a palette. What was fully clear or fully opaque stays so."""
    packed = np.array(picture.convert("RGBa")).view(np.uint32).ravel()
    distinct, where, counts = np.unique(packed, return_inverse=True, return_counts=True)
    colours = distinct.view(np.uint8).reshape(-1, 4).astype(float)
    alpha = colours[:, 3].copy()
    colours[alpha == 255, 3] = 600  # far enough from the rest never to share a cluster
    centres = _cluster(colours, counts**0.7 * (alpha > 0))
    slots = np.where(alpha > 0, _nearest(colours, centres) + 1, 0).astype(np.uint8)
    centres[:, 3] = centres[:, 3].clip(1, 255)
    centres[:, :3] *= 255 / centres[:, 3:]
    result = Image.fromarray(slots[where].reshape(picture.height, picture.width))
    result.putpalette(bytes(4) + centres.round().clip(0, 255).astype(np.uint8).tobytes(), "RGBA")
    return result
