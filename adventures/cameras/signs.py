"""What the showroom's scenes share: signposts, and the sea behind them."""

from widescene import Plane, Prop

LOW = (0.5, 0.7)
"""An anchor with the fox's feet low in the view, to leave room for the sea."""


def sign(name: str, x: float, y: float = 565) -> Prop:
    label = "this way" if name.startswith("to_") or name == "back" else "try it"
    return Prop(name, f"sign_{name}.png", at=(x, y), stand=(x - 70, y + 55), label=label)


def seascape(horizon: float, rise: float) -> list[Plane]:
    """`rise` is the sea's parallax along y, which the islands share to stay on the horizon."""
    along = (True, False)
    return [
        Plane("sky.png", at=(-400, -250), parallax=0, repeat=along),
        Plane("clouds.png", (0, horizon - 350), (0.1, rise / 3), along, drift=(-9, 0)),
        Plane("sea.png", (0, horizon), (0.35, rise), along),
        Plane("islands.png", (0, horizon - 60), (0.2, rise), along),
    ]
