import json
import shutil

import pytest

from tests.projects import ROOT, rgb, tone
from widescene.ui.reading import screen_texts

ROOM = """
room = Scene(
    "room", Plane("white_800x600.png"), Hotspot("bell", (600, 280, 40, 40)),
    Sound("drip.wav", when="flag"), spawn=(400, 400),
)
@room.on("use", "bell")
async def ring(game):
    game.sound("bell.wav")
    game.sound("step.wav")
    await game.say("Ding.")
    await game.caption("Silence.")
@room.on("look", "bell")
async def wind(game):
    game.start_timer("egg", 4)
"""
MADE = """
adventure = made(captions={"bell.wav": "A bell rings", "drip.wav": "Drips"})
@adventure.on("timer", "egg")
async def boil(game):
    game.story.flag = True
"""
SOUNDS = {f"assets/test/{each}.wav": tone(0.2) for each in ("bell", "step", "drip")}


@pytest.fixture
def player(game):
    return game(ROOM + MADE, SOUNDS)


def shown(player):
    return [each.text for each in screen_texts(player.app.frame.ui)]


def test_settings_from_before_these_open_whole_and_stay_so(launch, tmp_path):
    stored, path = ROOT / "tests/app/settings/format-1.json", tmp_path / "data/settings.json"
    path.parent.mkdir()
    shutil.copy(stored, path)
    player, old = launch(ROOM + MADE, files=SOUNDS), json.loads(stored.read_text())
    assert {name: getattr(player.settings, name) for name in old} == old and not player.notice
    for button in ("Menu", "Settings", "Accessibility", "High contrast"):
        player.press(button)
    assert json.loads(path.read_text()).items() >= (old | {"high_contrast": True}).items()


def test_a_line_waits_for_a_click(player):
    player.settings.wait_for_click = True
    player.use("bell", wait=False)
    player.wait(30, fps=2)
    assert player.lines == ["Ding."]
    player.click((50, 500))
    assert player.lines == ["Ding.", "Silence."]
    player.settle()


def test_the_log_has_skipped_lines_and_is_read_from_the_newest(player):
    player.settings.captions = player.settings.self_voicing = True
    player.use("bell", wait=False)
    while not player.lines:
        player.wait(0.2, fps=5)
    player.key("escape")
    player.key("page up")
    heard = [player.spoken[-1]]
    for _ in range(2):
        player.key("up")
        heard.append(player.spoken[-1])
    assert heard == ["Silence.", "hero: Ding.", "[A bell rings]"]
    player.key("page up")
    assert player.screen is None


def test_only_named_sounds_are_captioned_and_only_if_asked(player):
    player.use("bell")
    assert player.captions == []
    player.settings.captions = True
    player.use("bell", wait=False)
    player.wait(0.5)
    assert player.captions == ["[A bell rings]"]
    player.story.flag = True
    player.wait(0.1)
    assert player.captions == ["[A bell rings]", "[Drips]"]
    player.wait(4, fps=4)
    assert player.captions == []


def test_a_caption_for_a_missing_file_is_a_fault(refused):
    source = ROOM + 'adventure = made(captions={"bel.wav": "A bell"})'
    assert "bel.wav" in refused(source, SOUNDS).cause


def test_high_contrast_puts_outlined_speech_on_black(game):
    player = game(ROOM + 'adventure = made(theme=Theme(speech="outline"))', SOUNDS)
    player.use("bell", wait=False)
    while not player.lines:
        player.wait(0.2, fps=5)

    def beside_the_words():
        picture, words = player.screenshot(), player.app.frame.ui.taken[0]
        return rgb(picture, (words.right - 4, words.top + 6))

    assert beside_the_words() == (255, 255, 255)
    player.settings.high_contrast = True
    assert beside_the_words() == (0, 0, 0)


def test_slow_timers_spare_thinking_time_but_charge_a_walk_in_full(game):
    def left_after(speed, then):
        player = game(ROOM + MADE, SOUNDS)
        player.look("bell")
        player.settings.timer_speed, timers = speed, player.session.queries.state.timers
        before = timers["egg"]
        then(player)
        return before - timers["egg"]

    assert left_after(0.25, lambda player: player.wait(2, fps=4)) == pytest.approx(0.5, abs=0.02)
    walks = [left_after(each, lambda player: player.walk_to((300, 400))) for each in (0.25, 1)]
    assert walks[0] == pytest.approx(walks[1], abs=0.02) and walks[0] > 1


def test_an_authors_own_settings_lead_to_these(game):
    own = """
from widescene.widgets import Setting
adventure.screen("settings")(lambda s: Setting("music"))
"""
    player = game(ROOM + MADE + own, SOUNDS)
    for button in ("Menu", "Settings", "Accessibility"):
        player.press(button)
    assert "Timer speed, 100%" in shown(player)
