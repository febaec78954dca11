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
from tools.art.lighthouse.cast.filming import write_takes
from tools.art.lighthouse.press import publish


def _before_and_after(takes: Callable[..., Takes], pose: str) -> Takes:
    """Both looks of one whom the story changes. `pose` is also the keyword that gives the later."""
    after = takes(**{pose: True})
    return {**takes(**{pose: False}), pose: after["idle"], f"{pose}_talk": after["talk"]}


# Each sheet's takes, and a size that holds every pose.
_SHEETS: dict[str, tuple[Callable[[], Takes], tuple[int, int]]] = {
    "fennel": (fennel.takes, (300, 300)),
    "biscuit": (biscuit.takes, (160, 140)),
    "osgood": (partial(_before_and_after, osgood.takes, "snug"), (370, 320)),
    "dimmock": (dimmock.takes, (260, 310)),
    "len": (len_gull.takes, (260, 220)),
    "whelkin": (partial(_before_and_after, whelkin.takes, "rehoused"), (220, 140)),
    "maureen": (partial(_before_and_after, maureen.takes, "combed"), (260, 190)),
    "gran": (gran.takes, (240, 260)),
}


def main(names: list[str]) -> None:
    jobs = {name: partial(write_takes, *each) for name, each in _SHEETS.items()}
    publish("cast", jobs, names)


if __name__ == "__main__":
    main(sys.argv[1:])
