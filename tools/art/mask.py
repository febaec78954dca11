"""Walk masks in the engine's text form."""

from collections.abc import Callable, Sequence

import skia

_CELL = 10  # px


def clear_of(ground: skia.Path, footprints: Sequence[skia.Path]) -> Callable[[float, float], bool]:
    """Whether a point is on the ground, and in none of the footprints."""
    return lambda x, y: (
        ground.contains(x, y) and not any(each.contains(x, y) for each in footprints)
    )


def mask_text(walkable: Callable[[float, float], bool], width: int, height: int) -> str:
    """The mask of a scene, from asking `walkable` about the centre of each cell."""
    rows = [
        "".join("#" if walkable(x, y) else "." for x in range(_CELL // 2, width, _CELL))
        for y in range(_CELL // 2, height, _CELL)
    ]
    return "\n".join([f"walk {width // _CELL} {height // _CELL}", *rows, ""])
