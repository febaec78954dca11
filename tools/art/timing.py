"""The way round a loop, counted in turns: a phase of 1 is back at the start."""

import math


def phases(frames: int) -> list[float]:
    return [index / frames for index in range(frames)]


def sine(turns: float) -> float:
    return math.sin(math.tau * turns)
