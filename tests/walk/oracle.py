"""Shortest routes by brute force, in exact fractions, sharing no code with the engine."""

from fractions import Fraction
from heapq import heappop, heappush
from itertools import pairwise
from math import ceil, dist, floor


def free(cells, x, y):
    return 0 <= y < len(cells) and 0 <= x < len(cells[0]) and cells[y][x]


def on_ground(cells, x, y):
    return any(
        free(cells, column, row)
        for column in {ceil(x) - 1, floor(x)}
        for row in {ceil(y) - 1, floor(y)}
    )


def is_pinch(cells, x, y):
    """Whether two blocks touch diagonally here."""
    if x % 1 or y % 1:
        return False
    a, b, c, d = (free(cells, int(x) - i, int(y) - j) for j in (0, 1) for i in (0, 1))
    return a == d and b == c and a != b


def clear(cells, a, b):
    """Whether a segment stays on the ground and passes no pinch."""
    ax, ay, bx, by = map(Fraction, (*a, *b))
    crossings = {Fraction(0), Fraction(1)}
    for p, q in ((ax, bx), (ay, by)):
        if p != q:
            crossings |= {(k - p) / (q - p) for k in range(ceil(min(p, q)), floor(max(p, q)) + 1)}
    shares = sorted(crossings)

    def at(share):
        return ax + (bx - ax) * share, ay + (by - ay) * share

    return all(on_ground(cells, *at((s + t) / 2)) for s, t in pairwise(shares)) and not any(
        is_pinch(cells, *at(share)) for share in shares[1:-1]
    )


def shortest_length(cells, start, goal):
    """Dijkstra over every grid point. None if the goal cannot be reached."""
    points = [(x, y) for y in range(len(cells) + 1) for x in range(len(cells[0]) + 1)]
    stops = [p for p in points if on_ground(cells, *p) and not is_pinch(cells, *p)] + [goal]
    done, frontier = set(), [(0.0, start)]
    while frontier:
        walked, here = heappop(frontier)
        if here == goal:
            return walked
        if here not in done:
            done.add(here)
            for stop in stops:
                if stop not in done and clear(cells, here, stop):
                    heappush(frontier, (walked + dist(here, stop), stop))
    return None
