"""Takes every picture again, or those named: `python -m tools.screenshots [NAME ...]`."""

import sys
from collections.abc import Callable

from tools import flyover
from tools.art.interfaces import screenshots as four_demos
from tools.screenshots import (
    animation,
    browser,
    editor,
    effects,
    fonts,
    games,
    importing,
    interface,
    light,
    workshop,
)

JOBS: dict[str, Callable[[], None]] = {
    "demos": games.demos,
    "browser": browser.hub_and_game,
    "cameras": games.cameras,
    "load-page": games.load_page,
    "loss-card": games.loss_card,
    "hints": games.hints,
    "chart": games.chart,
    "tutorial": workshop.tutorial,
    "tutorial-steps": editor.tutorial_steps,
    "editor": editor.still,
    "editor-film": editor.film,
    "resize-card": workshop.resize_card,
    "importing": importing.painting_and_scene,
    "controls": interface.controls,
    "themes": interface.themes,
    "screens": interface.screens,
    "scripts": fonts.scripts,
    "particles": effects.particles,
    "lip-sync": effects.lip_sync,
    "light": light.scene_light,
    "light-actors": light.on_actors,
    "interfaces": four_demos.main,
    "animation": animation.main,
    "flyover": flyover.main,
}


def main(names: list[str]) -> None:
    if unknown := [each for each in names if each not in JOBS]:
        sys.exit(f"there is no {unknown[0]!r}; choose from {', '.join(JOBS)}")
    for name in names or JOBS:
        JOBS[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
