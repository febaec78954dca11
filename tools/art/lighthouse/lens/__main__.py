"""Write the close-up of the lens: `python -m tools.art.lighthouse.lens [PICTURE ...]`."""

import sys
from functools import partial

from tools.art.lighthouse.beacon.finish import COLUMNS, loop, still
from tools.art.lighthouse.lens import frame, rings
from tools.art.lighthouse.press import Job, publish, sheet

_JOBS: dict[str, Job] = {
    "frame": still(frame.frame, (0, 0, 1280, 720)),
    "outer_ring": sheet(partial(rings.ring, rings.OUTER), COLUMNS, rings.NOTCHES),
    "middle_ring": sheet(partial(rings.ring, rings.MIDDLE), COLUMNS, rings.NOTCHES),
    "inner_ring": sheet(partial(rings.ring, rings.INNER), COLUMNS, rings.NOTCHES),
    "hub": still(rings.hub, (426, 286, 428, 230)),
    "glints": loop(frame.glints, (440, 206, 400, 400), 20, 130),
}


def main(names: list[str]) -> None:
    publish("lens", _JOBS, names)


if __name__ == "__main__":
    main(sys.argv[1:])
