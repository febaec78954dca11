import pygame
import pytest

from tests.loaders.aseprite import sprites
from tests.projects import disk_calls, rgb, voice_files, write_project
from widescene.app.application import App
from widescene.loaders.project import Project
from widescene.platform.headless import HeadlessPlatform
from widescene.testing import targeting
from widescene.ui.actions import (
    CloseScreen,
    ContinueGame,
    GoToLauncher,
    PlayAgain,
    StartNewGame,
    TurnPage,
    UiAction,
)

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
def app(tmp_path):
    for name in "abcde":
        write_project(tmp_path / "many", "oops(" if name == "b" else GOOD, name=name)
    app = App(Project(tmp_path / "many"), HeadlessPlatform((800, 600), tmp_path / "data"))
    app.tick((), 0)
    yield app
    app.window.close()


def click(app, target):
    point = targeting.on_widget(app.frame, target) if isinstance(target, UiAction) else target
    app.tick([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=1)], 0)
    app.tick((), 0.5)
    app.show()


def relaunch(app, frames=5):
    again = App(app.project, HeadlessPlatform((800, 600), app.storage.root))
    for _ in range(frames):
        again.tick((), 0)
    return again


def offered(app):
    return [name for name in "abcde" if targeting.on_widget(app.frame, ContinueGame(name))]


def test_the_launcher_lists_every_adventure(app):
    assert offered(app) == ["a", "b", "c", "d"]
    click(app, TurnPage(1))
    assert offered(app) == ["e"]


def test_going_back_to_the_launcher_loses_no_game(app):
    click(app, ContinueGame("a"))
    click(app, (450, 480))
    click(app, GoToLauncher())
    assert (app.session, offered(app)[0]) == (None, "a")
    click(app, ContinueGame("a"))
    assert app.session.queries.player.at == (450, 480)


def test_a_broken_adventure_shows_its_fault_and_the_others_still_play(app, capsys):
    click(app, ContinueGame("b"))
    assert "SyntaxError" in capsys.readouterr().err
    click(app, GoToLauncher())
    click(app, ContinueGame("c"))
    assert app.session.adventure.name == "c"


def test_a_fault_in_a_script_is_shown_and_play_goes_on(app, capsys):
    click(app, ContinueGame("a"))
    click(app, (50, 150))
    assert "ZeroDivisionError" in capsys.readouterr().err
    click(app, CloseScreen())
    click(app, (450, 480))
    assert app.session.queries.player.at == (450, 480)


def test_the_ending_offers_a_new_game(app):
    click(app, ContinueGame("a"))
    click(app, (750, 150))
    click(app, (50, 500))
    assert (app.session.ended, app.session.queries.player.at) == (True, (400, 480))
    click(app, PlayAgain())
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
    fresh = relaunch(app)
    card = targeting.on_widget(fresh.frame, ContinueGame("a"))
    assert rgb(fresh.screenshot(), (card[0] - 200, card[1] - 100)) == (255, 0, 255)


def test_a_cached_cover_changes_when_its_aseprite_file_is_saved(app):
    for colour in ("magenta", "cyan"):
        art = {"assets/a/cover.ase": sprites.plain(colour, size=(160, 90))}
        write_project(app.project.folder, GOOD + 'adventure = made(cover="cover.ase")', art, "a")
        fresh = relaunch(app)
        card = targeting.on_widget(fresh.frame, ContinueGame("a"))
        assert pygame.Color(colour) == rgb(fresh.screenshot(), (card[0] - 200, card[1] - 100))


def pixels(app):
    return pygame.image.tobytes(app.screenshot(), "RGB")


def test_a_later_launch_shows_every_cover_in_its_first_frame_and_loads_nothing(app, monkeypatch):
    write_project(app.project.folder, GOOD, name="b")
    first = pixels(relaunch(app))
    monkeypatch.setattr(Project, "load", None)
    assert pixels(relaunch(app, frames=1)) == first


@pytest.mark.parametrize("damage", [b"", b"\xc1junk", "half"])
def test_a_damaged_cover_cache_is_made_again(app, damage):
    first = pixels(relaunch(app))
    files = list((app.storage.root / "covers").iterdir())
    assert len(files) == 3
    for file in files:
        file.write_bytes(file.read_bytes()[:200] if damage == "half" else damage)
    assert pixels(relaunch(app)) == first


def test_a_cached_card_offers_to_continue_once_there_is_a_save_and_not_after(app):
    def can_continue():
        return bool(targeting.on_widget(relaunch(app).frame, StartNewGame("a")))

    assert not can_continue()
    click(app, ContinueGame("a"))
    app.session.saving.save(slot := app.session.saving.slots.path_to_write("slot-1"))
    assert can_continue()
    slot.unlink()
    assert not can_continue()


def test_a_game_that_was_first_saved_after_a_visit_to_the_launcher_can_be_continued(app):
    for target in (ContinueGame("a"), GoToLauncher(), ContinueGame("a")):
        click(app, target)
    app.session.saving.save(app.session.saving.slots.path_to_write("slot-1"))
    click(app, (750, 150))
    assert app.session.ended
    click(app, GoToLauncher())
    assert targeting.on_widget(app.frame, StartNewGame("a"))


def test_the_launcher_does_not_ask_the_disk_in_each_frame(app):
    click(app, ContinueGame("a"))
    app.session.saving.save(app.session.saving.slots.path_to_write("slot-1"))
    again = relaunch(app)
    with disk_calls() as paths:
        again.tick((), 1)
    assert paths == []
    assert targeting.on_widget(again.frame, StartNewGame("a"))


def test_a_cached_card_does_not_depend_on_voice_files(app, monkeypatch):
    write_project(app.project.folder, GOOD, name="b")
    first = pixels(relaunch(app))
    for name in voice_files(3, "a"):
        (app.project.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (app.project.folder / name).touch()
    monkeypatch.setattr(Project, "load", None)
    with disk_calls() as paths:
        again = relaunch(app, frames=1)
    assert pixels(again) == first
    assert [each for each in paths if each.endswith(".ogg")] == []
