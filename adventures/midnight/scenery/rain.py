"""The night's rain at three depths, and its splashes. Each scene says how much of it falls."""

from widescene import Particles


def far_rain(count: int) -> Particles:
    return Particles(
        "far rain",
        "weather/rain_far.png",
        preset="rain",
        count=count,
        velocity=(-36, 180),
        spread=(2, 20),
        scale=1,
        alpha=0.3,
        blend="add",
        parallax=(0.6, 1),
        front=False,
    )


def rain(count: int) -> Particles:
    return Particles(
        "rain",
        "weather/rain_mid.png",
        preset="rain",
        count=count,
        velocity=(-56, 280),
        spread=(3, 30),
        scale=1,
        alpha=0.3,
        blend="add",
    )


def near_rain(count: int) -> Particles:
    return Particles(
        "near rain",
        "weather/rain_near.png",
        preset="rain",
        count=count,
        velocity=(-84, 420),
        spread=(4, 40),
        scale=1,
        alpha=0.36,
        blend="add",
        parallax=(1.4, 1),
    )


def splashes(area: tuple[int, int, int, int], count: int, *, front: bool = False) -> Particles:
    return Particles(
        "splashes",
        "weather/splash.json",
        area,
        preset="rain",
        count=count,
        velocity=(0, 0),
        spread=0,
        life=0.32,
        scale=1,
        alpha=0.4,
        blend="add",
        front=front,
    )
