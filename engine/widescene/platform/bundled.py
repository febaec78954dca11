"""Where a built game starts. It has no command line, and may have no terminal."""

import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from ..app.application import App
from ..app.crash import logging_crashes
from ..app.info import AppInfo
from ..faults import Fault
from ..hints.guide import Guide, bundled_path
from ..loaders.images import read_image
from ..loaders.languages import language_name, languages
from ..loaders.project import BundledProject
from ..loaders.translations import Translator
from ..loaders.voices import voice_languages
from ..render.backends.sdl import sdl_hints
from .headless import HeadlessPlatform
from .main_loop import open_app, run

SMOKE_TEST = "WIDESCENE_TRIAL"
"""If this environment variable is set, run a smoke test, and write any error to that path."""


def main(project: BundledProject, info: AppInfo) -> int:
    """Returns the exit status."""
    if SMOKE_TEST in os.environ:
        return _smoke_test(project, Path(os.environ[SMOKE_TEST]))
    try:
        with logging_crashes(info):
            _play(project, info)
    except Fault as fault:
        print(fault, file=sys.stderr)
        # There may be no display. In the C locale, X11 would cut the text at its first accent.
        with suppress(pygame.error), sdl_hints(LC_ALL="C.UTF-8"):
            lines = str(fault).replace(". The ", ".\nThe ")  # the box does not wrap
            pygame.display.message_box(info.title, lines, "error")
        return 1
    return 0


def _play(project: BundledProject, info: AppInfo) -> None:
    adventure = project.load(project.offered[0]) if info.single_game else None
    view = adventure.view if adventure else None
    with open_app(project, view, info=info) as (app, platform):
        app.window.set_icon(read_image(project.folder / "icon.png"))
        if adventure:
            app.open_main_menu(adventure)
        run(app, platform)


def _smoke_test(project: BundledProject, report: Path) -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    try:
        with TemporaryDirectory() as data:
            app = App(project, HeadlessPlatform((800, 600), Path(data)), strict=True)
            for adventure in map(project.load, project.offered):
                folder = adventure.files.folder
                for language in (*languages(folder, adventure.language), *voice_languages(folder)):
                    language_name(language)
                    Translator.read(folder, language, adventure.language)
                if adventure.gives_hints:
                    Guide.decode((project.folder / bundled_path(adventure.name)).read_bytes())
                for open_it in (app.open_main_menu, app.start):
                    open_it(adventure)
                    app.tick((), 0)
                    app.show()
    except Exception as error:
        text = str(error) if isinstance(error, Fault) else traceback.format_exc()
        report.write_text(text, "utf-8")
        return 1
    return 0
