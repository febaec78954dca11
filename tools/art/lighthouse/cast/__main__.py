"""Write the named sheets, or all of them: `python -m tools.art.lighthouse.cast [NAME ...]`."""

import sys
from collections.abc import Callable
from functools import partial

from tools.art.lighthouse.cast import (
    biscuit,
    dimmock,
    fennel,
    gran,
    len_gull,
    maureen,
    osgood,
    whelkin,
)
from tools.art.lighthouse.cast.acting import Takes
from tools.art.lighthouse.cast.filming import film

# Each sheet's takes, and a size that holds every pose.
_SHEETS: dict[str, tuple[Callable[[], Takes], tuple[int, int]]] = {
    "fennel": (fennel.takes, (300, 300)),
    "biscuit": (biscuit.takes, (160, 140)),
    "osgood": (partial(osgood.takes, snug=False), (370, 320)),
    "osgood_snug": (partial(osgood.takes, snug=True), (370, 320)),
    "dimmock": (dimmock.takes, (260, 310)),
    "len": (len_gull.takes, (260, 220)),
    "whelkin": (partial(whelkin.takes, rehoused=False), (220, 140)),
    "whelkin_teapot": (partial(whelkin.takes, rehoused=True), (220, 140)),
    "maureen": (partial(maureen.takes, combed=False), (260, 190)),
    "maureen_combed": (partial(maureen.takes, combed=True), (260, 190)),
    "gran": (gran.takes, (240, 260)),
}


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in _SHEETS]:
        sys.exit(f"No sheet is called {unknown[0]}. Choose from: {', '.join(_SHEETS)}")
    for name in names or _SHEETS:
        takes, stage = _SHEETS[name]
        film(name, takes(), stage)


if __name__ == "__main__":
    main(sys.argv[1:])
