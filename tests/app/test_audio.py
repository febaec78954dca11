import os
import subprocess
import sys

import pytest
from pygame import mixer

from tests.projects import frames, tone, write_project
from widescene import Fault
from widescene.loaders.translations import voice_name

SOURCE = """
room = Scene(
    "room",
    Hotspot("bell", (680, 280, 40, 40), stand=(400, 480)),
    Hotspot("radio", (100, 280, 40, 40), stand=(400, 480)),
    Actor("owl", "red_20x60.png", at=(200, 480), stand=(400, 480)),
    Exit("door", (380, 300, 40, 40), to="yard"),
    music=lambda s: "jazz.wav" if s.flag else "calm.wav",
)
yard = Scene("yard")
@room.on("use", "bell")
async def ring(game):
    game.sound("ding.wav")
    await game.wait(1)
    game.sound("ding.wav", at="owl")
    game.sound("ding.wav", at=(-5000, 0))
@room.on("use", "radio")
async def tune(game):
    game.story.flag = True
@room.on("talk", "owl")
async def talk(game):
    await game.actor("owl").say("Hoo.")
"""
VOICE = f"assets/test/voice/en/{voice_name('owl', 'Hoo.')}.wav"
FILES = {f"assets/test/{name}.wav": tone(0.2) for name in ("ding", "jazz", "calm")} | {
    VOICE: tone(4)
}


def test_a_sound_is_panned_by_its_place_in_the_view(game):
    player = game(SOURCE, FILES)
    player.use("bell")
    assert [pan for _, pan in player.sounds] == pytest.approx([0.6, -0.4, -0.8])


def test_sounds_are_silent_while_skipping(game):
    player = game(SOURCE, FILES)
    player.use("bell", wait=False)
    player.key("escape")
    assert len(player.sounds) == 1


def test_music_follows_the_scene_and_the_story_by_fading_out_and_in(game):
    player = game(SOURCE, FILES)
    player.wait(1)
    player.use("radio")
    heard = []
    for _ in range(14):
        player.wait(0.1)
        heard.append((player.music, mixer.music.get_volume()))
    quietest = min(range(14), key=lambda n: heard[n][1])
    assert (heard[0][0], heard[-1][0]) == ("calm.wav", "jazz.wav")
    assert (
        heard[quietest][1] < 0.05 < 0.5 < heard[0][1] < heard[-1][1] == pytest.approx(0.7, abs=0.01)
    )
    player.use("door")
    player.wait(1)
    assert player.music is None


def test_a_voice_sets_how_long_its_line_shows_and_stops_with_it(game):
    player = game(SOURCE, FILES)
    player.talk("owl", wait=False)
    assert sum(1 for _ in frames(player)) / 60 == pytest.approx(4.25, abs=0.03)
    player.talk("owl", wait=False)
    voice = player.app.audio._sound(
        player.session.tongue.voice(player.session.stage.house.lines[-1])
    )
    assert voice.get_num_channels() == 1
    player.click((400, 100))
    assert voice.get_num_channels() == 0


def test_a_broken_sound_is_named(game):
    player = game(SOURCE, FILES | {"assets/test/ding.wav": "no sound"})
    with pytest.raises(Fault, match=r"ding\.wav: cannot play"):
        player.use("bell")


def test_with_no_audio_device_the_game_plays_silently(tmp_path):
    write_project(tmp_path, SOURCE, FILES)
    code = """
from widescene.testing import Player
from widescene.app.audio import Audio
original = Audio.__init__
Audio.__init__ = lambda self, settings, silent: original(self, settings)
player = Player(".", "test")
player.use("bell")
assert len(player.sounds) == 3
"""
    env = os.environ | {"SDL_AUDIODRIVER": "no such device"}
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=env, check=True)


def test_ambience_loops_beside_the_music_and_fades_with_its_scene(game):
    player = game(SOURCE.replace("    music=", '    ambience="ding.wav",\n    music='), FILES)
    player.wait(1)
    assert (player.music, player.ambience) == ("calm.wav", "ding.wav")
    assert mixer.get_busy()
    player.use("door")
    player.wait(1)
    assert (player.music, player.ambience) == (None, None)
