"""Write the ending: `python -m tools.art.lighthouse.night [PICTURE ...]`."""

import sys

from tools.art.lighthouse.beacon.finish import glimmer, loop, still
from tools.art.lighthouse.beacon.sky import MOON_GLINT
from tools.art.lighthouse.night import bay, quay
from tools.art.lighthouse.night.town import town
from tools.art.lighthouse.palette import FLAME
from tools.art.lighthouse.press import Job, publish, save_mask

_JOBS: dict[str, Job] = {
    "bay": still(bay.backdrop, (0, 0, bay.SKY_WIDTH, 720)),
    "moon_path": glimmer(bay.moon_path, (436, 418, 360, 300), 16, 110, MOON_GLINT),
    "meteor": glimmer(bay.meteor, (1010, 20, 230, 100), 96, 70, MOON_GLINT),
    "clouds": still(bay.clouds, (0, 110, 1800, 210)),
    "town": still(town, (0, 170, 680, 430)),
    "ripples": still(bay.ripples, (0, 500, 1280, 220)),
    "headland": still(bay.headland, (1930, 0, 630, 700)),
    "surf": glimmer(bay.surf, (1920, 530, 510, 160), 20, 115, MOON_GLINT),
    "beam": glimmer(bay.sweep, (1360, 28, 1200, 260), 36, 90, FLAME[2:], 96),
    "quay": still(quay.quay, (0, 220, 910, 500)),
    "gangplank": still(quay.gangplank, (770, 540, 120, 100)),
    "boat": loop(quay.boat, (-230, -316, 460, 360), 14, 140),
    "shore": still(bay.shore, (1490, 540, 540, 180)),
}


def main(names: list[str]) -> None:
    publish("night", _JOBS, names)
    save_mask("night", quay.walkable, (2560, 720))


if __name__ == "__main__":
    main(sys.argv[1:])
