"""The meadow's walk mask."""

import math

from tools.art.field.layout import FOOTPRINTS, GATE_X, HEIGHT, WIDTH
from tools.art.mask import mask_text


def _walkable(x: float, y: float) -> bool:
    far = 402 + 5 * math.sin(x / 83) - 16 * math.exp(-(((x - GATE_X) / 50) ** 2))
    oak_roots = 26 * math.exp(-(((x - 70) / 110) ** 2))
    near = 584 + 6 * math.sin(x / 117)
    side = 20 + 60 * (max(abs(y - 502) - 30, 0) / 80) ** 2
    return (
        far + oak_roots <= y <= near
        and side <= x <= WIDTH - side
        and all(math.hypot((x - a) / rx, (y - b) / ry) > 1 for a, b, rx, ry in FOOTPRINTS.values())
    )


def walk_mask() -> str:
    return mask_text(_walkable, WIDTH, HEIGHT)
