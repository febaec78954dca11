"""A built game's start, crash and icon, with a virtual window in the place of the real one."""

import platformdirs
import pygame
import pytest
from click.testing import CliRunner

from tests.projects import extent, write_project
from widescene.app.application import App
from widescene.app.info import AppInfo
from widescene.cli import main
from widescene.loaders.project import Project
from widescene.platform import bundled, desktop
from widescene.platform.window import SdlWindow
from widescene.render.previews import render_icon
from widescene.ui.actions import ContinueGame, GoToLauncher
from widescene.world.commands import Interact

GAME = """
room = Scene("room", Prop("bell", "red_20x20.png", at=(400, 500)))
@room.on("use", "bell")
async def ring(game):
    game.story.count += 1
    await game.say("Dong.")
"""
BRAND = AppInfo("Zoé's Bell", "bell", single_game=True)


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """`launch(play)` starts the game, calls `play(app)` for its loop, and gives the exit status."""
    folder = write_project(tmp_path / "game", GAME, {"icon.png": pygame.Surface((8, 8))})
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(
        platformdirs, "user_data_path", lambda name, **_: tmp_path / "données" / name
    )
    monkeypatch.setattr(desktop, "SdlWindow", lambda size: SdlWindow(size, hidden=True))
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, __: start.told.append(text))

    def start(play):
        monkeypatch.setattr(bundled, "run", lambda app, _: play(app))
        return bundled.main(bundled.BundledProject(folder, ("test",)), BRAND)

    start.told, start.folder = [], folder
    return start


def ring(app):
    app.dispatch(ContinueGame("test"))
    app.tick((), 0)
    app.session.submit(Interact("use", "bell"))
    for _ in range(30):
        app.tick((), 0.2)


def ring_and_quit(app):
    ring(app)
    app.tick([pygame.Event(pygame.QUIT)], 0)


def test_it_opens_at_its_main_menu_and_goes_on_from_the_autosave(launch, tmp_path):
    seen = []

    def look(app):
        app.tick((), 0)
        seen.append([each.text for each in app.frame.ui.widgets if each.takes_focus])
        app.tick([pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)], 0)
        app.tick([pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)], 0)
        [home] = [each for each in app.frame.ui.widgets if each.action == GoToLauncher()]
        seen.append((app.window.window.title, home.label, app.session.queries.story.count))
        app.dispatch(home.action)
        assert app.is_at_main_menu

    assert [launch(look), launch(ring_and_quit), launch(look)] == [0, 0, 0]
    buttons = ["New game", "Load", "Settings", "Quit"]
    assert seen == [
        buttons,
        ("Test", "Main menu", 0),
        ["Continue", *buttons],
        ("Test", "Main menu", 1),
    ]
    assert [each.name for each in (tmp_path / "données").iterdir()] == ["bell"]


def test_its_main_menu_is_in_the_players_language(launch):
    po = 'msgid "Continue"\nmsgstr "Continua"\n'
    write_project(launch.folder, GAME, {"assets/test/locale/it.po": po})
    pictures = []

    def look(app):
        app.tick((), 0)
        app.dispatch(GoToLauncher())
        app.tick((), 0)
        for app.settings.language in ("en", "en", "it"):
            app.tick((), 0)
            pictures.append(pygame.image.tobytes(app.screenshot(), "RGB"))

    assert launch(look) == 0
    assert pictures[0] == pictures[1] != pictures[2]


def test_a_crash_keeps_the_autosave_saves_beside_it_and_tells_the_player(launch):
    launch(ring_and_quit)
    [autosave] = BRAND.data.rglob("auto-*")
    before, seen = autosave.read_bytes(), []

    def crash(app):
        ring(app)
        app.session.stage.submit(Interact("use", "bell"))
        app.tick((), 0.1)
        assert app.session.queries.story.count == 3
        raise ZeroDivisionError("é")

    def go_on(app):
        seen.append(app.screens.top.name)
        app.resume(app.project.load("test"))
        app.tick((), 5)
        seen.append(app.session.queries.story.count)

    assert launch(crash) == 1
    log = BRAND.data / "crash.log"
    assert launch.told == [f"Zoé's Bell has crashed. Your saved games are kept.\nThe log is {log}"]
    assert "ZeroDivisionError: é" in log.read_text("utf-8")
    assert autosave.read_bytes() == before
    assert launch(go_on) == 0
    assert seen == ["main_menu", 2]


def test_a_crash_with_nowhere_to_write_still_says_what_happened(launch):
    BRAND.data.parent.touch()
    assert launch(lambda app: ring(app) or 1 / 0) == 1
    assert "ZeroDivisionError" in launch.told[0]
    assert "could not be saved" in launch.told[0]


def test_a_crash_at_the_command_line_is_one_line(launch, monkeypatch):
    monkeypatch.setattr(App, "tick", lambda *_: 1 / 0)
    result = CliRunner().invoke(main, ["play", "test", "--project", str(launch.folder)])
    assert result.exit_code == 1
    assert result.stderr.count("\n") == 1
    assert result.stderr.endswith("crash.log\n")


@pytest.mark.parametrize(
    ("keywords", "colour", "rect"),
    [
        ('icon="blue_40x20.png", cover="green_160x90.png"', "blue", (0, 15, 60, 30)),
        ('cover="green_160x90.png"', "green", (0, 0, 60, 60)),
        ("", "white", (20, 0, 20, 60)),
    ],
)
def test_the_icon_is_the_one_given_or_else_the_cover_or_the_player(
    tmp_path, keywords, colour, rect
):
    adventure = Project(write_project(tmp_path, f"{GAME}adventure = made({keywords})")).load("test")
    assert extent(render_icon(adventure, 60), colour) == rect
