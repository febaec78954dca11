"""Write the close-up of the lens: `python -m tools.art.lighthouse.lens [PICTURE ...]`."""

from functools import partial

from tools.art.lighthouse.beacon.press import Job, loop, publish, still
from tools.art.lighthouse.lens import frame, rings


def main() -> None:
    jobs: dict[str, Job] = {
        "frame": still(frame.frame, (0, 0, 1280, 720)),
        "outer_ring": partial(rings.ring, rings.OUTER),
        "middle_ring": partial(rings.ring, rings.MIDDLE),
        "inner_ring": partial(rings.ring, rings.INNER),
        "hub": still(rings.hub, (426, 286, 428, 230)),
        "glints": loop(frame.glints, (440, 206, 400, 400), 20, 130),
    }
    publish("lens", jobs)


if __name__ == "__main__":
    main()
