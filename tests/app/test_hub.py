import pygame
import pytest

from tests.projects import rgb, write_project
from widescene.app.application import App
from widescene.loaders.project import Project
from widescene.platform.window import SdlWindow
from widescene.testing import targeting
from widescene.ui import Intent

GOOD = """
room = Scene("room", Hotspot("trap", (0, 100, 99, 99), stand=(400, 480)),
             Hotspot("goal", (700, 100, 99, 99), stand=(400, 480)))
@room.on("use", "trap")
async def fail(game):
    game.story.count = 1 // 0
@room.on("use", "goal")
async def win(game):
    game.story.count += 1
    game.win()
"""


@pytest.fixture
def app(game, tmp_path):
    game(GOOD)  # opens the headless video driver
    for name in "abcde":
        write_project(tmp_path / "many", "oops(" if name == "b" else GOOD, name=name)
    app = App(Project(tmp_path / "many"), SdlWindow((800, 600), hidden=True), tmp_path / "data")
    app.advance(0)
    yield app
    app.display.close()


def click(app, target):
    point = targeting.on_widget(app.frame, target) if isinstance(target, Intent) else target
    app.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=1))
    app.advance(0.5)
    app.show()


def offered(app):
    return [name for name in "abcde" if targeting.on_widget(app.frame, Intent("play", name))]


def test_the_hub_lists_every_adventure(app):
    assert offered(app) == ["a", "b", "c", "d"]
    click(app, Intent("later page"))
    assert offered(app) == ["e"]


def test_going_back_to_the_hub_loses_no_game(app):
    click(app, Intent("play", "a"))
    click(app, (450, 480))
    click(app, Intent("hub"))
    assert (app.session, offered(app)[0]) == (None, "a")
    click(app, Intent("play", "a"))
    assert app.session.queries.player.at == (450, 480)


def test_a_broken_adventure_shows_its_fault_and_the_others_still_play(app, capsys):
    click(app, Intent("play", "b"))
    assert "SyntaxError" in capsys.readouterr().err
    click(app, Intent("hub"))
    click(app, Intent("play", "c"))
    assert app.session.adventure.name == "c"


def test_a_fault_in_a_script_is_shown_and_play_goes_on(app, capsys):
    click(app, Intent("play", "a"))
    click(app, (50, 150))
    assert "ZeroDivisionError" in capsys.readouterr().err
    click(app, Intent("carry on"))
    click(app, (450, 480))
    assert app.session.queries.player.at == (450, 480)


def test_the_ending_offers_a_new_game(app):
    click(app, Intent("play", "a"))
    click(app, (750, 150))
    click(app, (50, 500))
    assert (app.session.ended, app.session.queries.player.at) == (True, (400, 480))
    click(app, Intent("restart"))
    assert (app.session.ended, app.session.queries.state.story.count) == (False, 0)


def test_escape_opens_a_menu_that_pauses_the_game(game):
    player = game(GOOD)
    player.walk_to((700, 480), wait=False)
    player.key("escape")
    player.wait(1)
    assert player.position() == (400, 480)
    player.key("escape")
    player.settle()
    assert player.position() == (700, 480)


def test_a_cover_takes_the_place_of_the_first_scene(app):
    source = GOOD + 'adventure = made(cover="magenta_160x90.png")'
    write_project(app.project.folder, source, name="a")
    fresh = App(app.project, app.display, app.data)
    for _ in range(9):
        fresh.advance(0.1)
    card = targeting.on_widget(fresh.frame, Intent("play", "a"))
    assert rgb(fresh.screenshot(), (card[0] - 200, card[1] - 100)) == (255, 0, 255)
