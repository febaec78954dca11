import pygame
import pytest

from tests.projects import extent, filled, tone, write_project
from widescene.testing import Player

SOURCE = """
room = Scene("room", Exit("door", (700, 300, 60, 60), to="yard"))
yard = Scene("yard", Prop("box", "box.png", (200, 300)))
@yard.on("use", "box")
async def knock(game):
    game.story.count += 1
    await game.say("One.")
"""


@pytest.fixture
def edit(tmp_path):
    return lambda source=SOURCE, **art: write_project(
        tmp_path, source, {f"assets/test/{name}.png": each for name, each in art.items()}
    )


@pytest.fixture
def player(edit):
    player = Player(edit(box=filled("red", (40, 40))), "test", debug=True)
    player.use("door")
    player.use("box")
    return player


def test_a_saved_script_and_image_show_within_a_second_and_the_game_stays_as_it_was(player, edit):
    at = player.position()
    edit(SOURCE.replace("One.", "Two."), box=filled("blue", (50, 50)))
    player.wait(1)
    assert (player.scene, player.position(), player.story.count) == ("yard", at, 1)
    assert extent(player.screenshot(), "blue")
    player.use("box")
    assert player.lines[-1] == "Two."


@pytest.mark.parametrize("name", ["box.svg", "box.tif", "box.tga"])
def test_a_broken_picture_of_a_rarer_kind_holds_the_reload_back(player, tmp_path, name):
    (tmp_path / "assets/test" / name).write_text("no picture")
    player.wait(1)
    assert name in str(player.workshop.load_fault)


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"source": SOURCE + "oops("}, "__init__.py:22"),
        ({"source": SOURCE.replace('to="yard"', 'to="yrad"')}, "__init__.py:16"),
        ({"box": "no picture"}, "box.png"),
    ],
)
def test_a_mistake_shows_with_its_place_while_the_last_good_version_runs(
    player, edit, change, place
):
    edit(**change)
    player.wait(1)
    assert place in str(player.workshop.load_fault)
    assert extent(player.screenshot(), (142, 34, 41))
    player.use("box")
    assert player.story.count == 2
    edit(SOURCE + "\n", box=filled("red", (40, 40)))
    player.wait(1)
    assert (player.workshop.load_fault, player.story.count) == (None, 2)


def test_a_retyped_field_and_a_removed_scene_do_not_stop_a_reload(player, edit):
    player.story.flag = True
    story = '@dataclass\nclass Story:\n    flag: bool = False\n    count: str = "x"\n'
    edit(story + 'room = Scene("room")')
    player.wait(1)
    assert (player.scene, vars(player.story)) == ("room", {"flag": True, "count": "x"})


def test_a_mistake_in_a_condition_elsewhere_is_caught_by_the_reload(player, edit):
    edit(SOURCE.replace('to="yard"', 'to="yard", when=lambda s: s.cuont'))
    player.wait(1)
    assert "did you mean 'count'" in str(player.workshop.load_fault)


def test_a_saved_sound_is_read_again(player, tmp_path):
    file = tmp_path / "assets/test/knock.wav"
    for seconds in (1, 2):
        file.write_bytes(tone(seconds))
        player.wait(1)
        assert player.platform.audio.duration(file) == pytest.approx(seconds, abs=0.01)


def test_a_reload_goes_on_in_the_same_autosave(player, edit):
    edit(SOURCE.replace("One.", "Two."))
    player.wait(1)
    player.use("box")
    slots = player.session.saving.slots
    player.quit()
    assert (player.lines[-1], len(slots.filled())) == ("Two.", 1)


def test_music_that_is_exported_again_is_played_again(tmp_path, monkeypatch):
    def export(seconds):
        source = 'room = Scene("room", music="tune.wav")'
        return write_project(tmp_path, source, {"assets/test/tune.wav": tone(seconds)})

    player = Player(export(1), "test", debug=True)
    player.wait(1)
    loaded, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda *a: loaded.append(a[0]) or load(*a))
    export(2)
    player.wait(1)
    assert [each.getvalue() for each in loaded] == [tone(2)]


def test_the_workshops_keys_work_in_a_russian_layout(player):
    player.move((600, 500))
    key = {"key": ord("\N{CYRILLIC SMALL LETTER IE}"), "scancode": pygame.KSCAN_T, "mod": 0}
    player.app.tick([pygame.Event(pygame.KEYDOWN, **key)], 0)
    assert player.position() == (600, 500)
