"""Run-length encoding of a grid's rows, and joining runs into groups, in whole-array operations.

A *run* is a horizontal stretch of true cells, as wide as it can be. `stride` is the width plus one.
"""

import numpy as np
from numpy.typing import NDArray

from .mask import Cells

Indices = NDArray[np.intp]


def find_runs(cells: Cells) -> tuple[Indices, Indices]:
    """Where each run starts and ends, as the flat index row * (width + 1) + x."""
    height, width = cells.shape
    # The rows end to end, with a blocked cell between.
    line = np.zeros(height * (width + 1) + 1, bool)
    line[1:].reshape(height, width + 1)[:, :-1] = cells
    changes = np.flatnonzero(line[1:] != line[:-1])
    return changes[::2], changes[1::2]


def fill_runs(starts: Indices, ends: Indices, height: int, stride: int) -> Cells:
    """The inverse of `find_runs`."""
    changes = np.column_stack([starts, ends]).ravel()
    lengths = np.diff(changes, prepend=0, append=height * stride)
    line = np.repeat(np.arange(len(lengths)) % 2 == 1, lengths)
    return line.reshape(height, stride)[:, :-1]


def overlaps(starts: Indices, ends: Indices, stride: int) -> tuple[Indices, Indices]:
    """Every pair of runs in adjacent rows that share a column, as (upper, lower) indices."""
    first = np.searchsorted(ends, starts + stride, "right")
    counts = np.searchsorted(starts, ends + stride) - first
    upper = np.repeat(np.arange(len(starts)), counts)
    nth = np.arange(len(upper)) - (np.cumsum(counts) - counts)[upper]
    return upper, first[upper] + nth


def group_chains(count: int, upper: Indices, lower: Indices) -> tuple[Indices, Indices]:
    """Group `count` items into vertical chains, given that `upper[i]` is directly above `lower[i]`.

    Returns the top item of each chain, and the chain of each item.
    """
    parents = np.arange(count)
    parents[lower] = upper
    is_top = parents == np.arange(count)
    return np.flatnonzero(is_top), (np.cumsum(is_top) - 1)[_roots(parents)]


def components(count: int, one: Indices, other: Indices) -> Indices:
    """Label `count` items by the lowest in their connected component. `one[i]` joins `other[i]`.

    This is union-find, vectorised: each pass merges across all the joins at once.
    """
    roots = np.arange(count)
    while len(one):
        np.minimum.at(roots, np.maximum(one, other), np.minimum(one, other))
        roots = _roots(roots)
        one, other = roots[one], roots[other]
        apart = one != other
        one, other = one[apart], other[apart]
    return roots


def _roots(parents: Indices) -> Indices:
    """The root of each node in a forest, found by pointer jumping."""
    while ((grandparents := parents[parents]) != parents).any():
        parents = grandparents
    return parents
