import os
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pygame import mixer

from tests.projects import frames, press, tone, write_project
from widescene import Fault
from widescene.loaders.voices import voice_name
from widescene.ui.actions import GoToLauncher, OpenScreen, StartNewGame, Undo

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
    voice = player.platform.audio._sound(player.voices[-1])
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
from widescene.platform.mixer import SdlMixer
original = SdlMixer.__init__
SdlMixer.__init__ = lambda self, executor, silent: original(self, executor)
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


def volumes(sound):
    """Of each channel that is playing a sound."""
    channels = map(mixer.Channel, range(mixer.get_num_channels()))
    return [
        each.get_volume() * sound.get_volume() for each in channels if each.get_sound() is sound
    ]


def test_a_file_that_was_an_ambience_and_has_faded_plays_as_a_sound_at_full_volume(game):
    source = SOURCE.replace(
        "    music=", '    ambience=lambda s: None if s.flag else "ding.wav",\n    music='
    )
    player = game(source, FILES | {"assets/test/ding.wav": tone(30)})
    player.wait(1)
    player.use("radio")
    player.wait(1)
    player.use("bell", wait=False)
    assert volumes(
        player.platform.audio._sound(player.session.adventure.files.find("ding.wav"))
    ) == [1]


@pytest.mark.parametrize(
    "choices",
    [
        (GoToLauncher(),),
        (OpenScreen("pause"), GoToLauncher(), StartNewGame("test")),
        (OpenScreen("pause"), Undo()),
    ],
)
def test_a_sound_ends_with_the_game_that_played_it(game, choices):
    player = game(SOURCE, FILES | {"assets/test/ding.wav": tone(30)})
    player.use("bell", wait=False)
    ding = player.platform.audio._sound(player.session.adventure.files.find("ding.wav"))
    assert ding.get_num_channels() == 1
    press(player, *choices)
    assert ding.get_num_channels() == 0


def test_opus_in_an_ogg_plays_as_music_and_its_file_is_not_held_open(game):
    opus = Path(__file__).with_name("sounds") / "opus.ogg"
    player = game(
        'room = Scene("room", music="tune.ogg")', {"assets/test/tune.ogg": opus.read_bytes()}
    )
    player.wait(1)
    assert (player.music, mixer.music.get_busy()) == ("tune.ogg", True)
    assert not [each for each in Path("/proc/self/fd").glob("*") if each.resolve().suffix == ".ogg"]


@pytest.mark.parametrize("channels", [1, 6])
def test_the_mixer_is_stereo_whatever_the_device_so_that_volumes_hold(tmp_path, channels):
    """SDL's disk driver writes what a device would play."""
    code = f"""
import sys, time
from pathlib import Path
from pygame import mixer
from widescene.app.audio import Audio
from widescene.platform.mixer import SdlMixer
from widescene.settings import Settings
from widescene.camera import Framing, View
real = mixer.init
def device(channels=2, allowedchanges=-1, **more):  # one that insists on its own number if it may
    insists = allowedchanges & 4  # SDL_AUDIO_ALLOW_CHANNELS_CHANGE
    real(channels={channels} if insists else channels, allowedchanges=0, **more)
mixer.init = device
audio = Audio(SdlMixer(None), Settings(sounds=0.1))
audio.play(Path("ding.wav"), None, View(Framing((0, 0)), (800, 600), 1))
while mixer.get_busy():
    time.sleep(0.01)
mixer.quit()
"""
    (tmp_path / "ding.wav").write_bytes(tone(0.5))
    env = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "out.raw"}
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=env, check=True)
    samples = np.fromfile(tmp_path / "out.raw", np.int16)
    assert np.median(samples[samples > 0]) == pytest.approx(0.1 * 0x1000, rel=0.1)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signal")
def test_a_tool_that_has_read_sounds_can_still_be_terminated():
    program = """
import signal
from widescene.platform import InlineExecutor
from widescene.platform.mixer import SdlMixer
SdlMixer(InlineExecutor(), silent=True).open()
signal.raise_signal(signal.SIGTERM)
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == -signal.SIGTERM
