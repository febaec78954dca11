"""`Audio`: music, ambience, sounds and voices. Nothing here blocks a frame to wait for a fade."""

import io
from collections import deque
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import mixer

from ..camera import View
from ..faults import Fault, SourceLocation
from ..render.backends.sdl import sdl_hints
from ..space import Point, clamp
from ..stage import LineView
from .settings import Settings

MOST_KEPT = 128  # decoded sounds
_AMBIENCE_CHANNEL = 0  # reserved for it
_CHANNELS = 32
_FADE = 0.6  # seconds
_WIDEST_PAN = 0.8  # so that no sound is in one ear only


class Fader:
    """Fades out, changes track and fades in, by volume: SDL's own fade would block the change."""

    def __init__(self) -> None:
        self.track: Path | None = None
        self.level = 0.0

    def changes_to(self, wanted: Path | None, seconds: float) -> bool:
        """Move the fade on. True at the silent moment when the track changes."""
        way = 1 if wanted and wanted == self.track else -1
        self.level = clamp(self.level + way * seconds / _FADE, 0, 1)
        changes = wanted != self.track and self.level == 0
        if changes:
            self.track = wanted
        return changes


class Audio:
    def __init__(self, settings: Settings, *, silent: bool = False) -> None:
        self._settings, self._silent = settings, silent
        self._sound = lru_cache(maxsize=MOST_KEPT)(self._read)
        self._voices: dict[LineView, tuple[mixer.Sound, mixer.Channel]] = {}
        self._ambience: mixer.Sound | None = None
        self._channels = list(range(_AMBIENCE_CHANNEL + 1, _CHANNELS))  # the last started last
        self._paused = False
        self.music, self.ambience = Fader(), Fader()
        self.heard: deque[tuple[Path, float]] = deque(maxlen=1000)  # sounds and their pan

    def open(self) -> None:
        """With no device, SDL's dummy one plays to no one, and voices still set a line's length."""
        opened = mixer.get_init()
        if opened and opened[2] != 2:  # an adventure's own code has opened it
            mixer.quit()
        if not (mixer.get_init() or self._silent):
            with suppress(pygame.error):
                _open_in_stereo()
        if not mixer.get_init():
            with sdl_hints(SDL_AUDIODRIVER="dummy"):
                _open_in_stereo()
        mixer.set_num_channels(_CHANNELS)

    def forget(self) -> None:
        """Read each sound again when it is next played, since its file may have changed."""
        self._sound.cache_clear()

    def restart_tracks(self, changed: Collection[Path]) -> None:
        """Play the music or the ambience from its file again, if that is one of these."""
        for fader in (self.music, self.ambience):
            if fader.track in changed:
                fader.track, fader.level = None, 0

    def seconds(self, file: Path) -> float:
        return self._sound(file).get_length()

    def play(self, file: Path, at: Point | None, view: View) -> None:
        """From where a point of the scene is in the view, and fainter as it lies beyond."""
        port = view.viewport
        across = 0 if at is None else (view.to_window(at)[0] - port.centerx) / (port.w / 2)
        pan = clamp(across, -1, 1) * _WIDEST_PAN
        volume = self._settings.sounds / max(1, abs(across))
        sound = self._sound(file)
        self.heard.append((file, pan))
        if volume:  # a channel starts at full volume, and could be heard before it is set
            self._start(sound).set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))

    def speak(self, voices: Mapping[LineView, Path]) -> None:
        """Have just these lines sounding."""
        for speech in self._voices.keys() - voices.keys():
            sound, channel = self._voices.pop(speech)
            if channel.get_sound() is sound:
                channel.stop()
        for speech in voices.keys() - self._voices.keys():
            sound = self._sound(voices[speech])
            self.heard.append((voices[speech], 0))
            self._voices[speech] = sound, self._start(sound)
        for sound, channel in self._voices.values():
            if channel.get_sound() is sound:
                channel.set_volume(self._settings.voices)

    def stop_sounds(self) -> None:
        """End the sounds and voices of a game that is left, paused ones too."""
        self._voices.clear()
        if mixer.get_init():
            for number in range(_AMBIENCE_CHANNEL + 1, mixer.get_num_channels()):
                mixer.Channel(number).stop()

    def pause(self, paused: bool) -> None:
        """Sounds and voices stop with the game. The music goes on, so that it can be adjusted."""
        if paused != self._paused and mixer.get_init():
            (mixer.pause if paused else mixer.unpause)()
        self._paused = paused

    def loop(self, music: Path | None, ambience: Path | None, seconds: float) -> None:
        """Have these two tracks playing, once the old ones have faded."""
        if self.music.changes_to(music, seconds):
            self._stream(music)
        if self.music.track:
            mixer.music.set_volume(self.music.level * self._settings.music)
        if self.ambience.changes_to(ambience, seconds):
            if self._ambience:
                mixer.Channel(_AMBIENCE_CHANNEL).stop()
            self._ambience = None  # even if the next cannot be read
            if ambience:
                self._ambience = self._sound(ambience)
                mixer.Channel(_AMBIENCE_CHANNEL).play(self._ambience, loops=-1)
        if self._ambience:
            mixer.Channel(_AMBIENCE_CHANNEL).set_volume(self.ambience.level * self._settings.sounds)

    def _start(self, sound: mixer.Sound) -> mixer.Channel:
        """On a free channel, or else in place of the sound that began longest ago.

        Volumes are set on channels, since one cached `Sound` may serve in several roles.
        """
        free = (each for each in self._channels if not mixer.Channel(each).get_busy())
        number = next(free, self._channels[0])
        self._channels.remove(number)
        self._channels.append(number)
        channel = mixer.Channel(number)
        channel.play(sound)
        return channel

    def _stream(self, music: Path | None) -> None:
        self.open()
        mixer.music.stop()
        if music:
            mixer.music.set_volume(0)
            try:
                # From memory, since Windows locks an open file. An .ogg may hold Vorbis or Opus,
                # so for that SDL is given no format and looks at the content.
                kind = music.suffix[1:].lower()
                mixer.music.load(io.BytesIO(music.read_bytes()), "" if kind == "ogg" else kind)
                mixer.music.play(loops=-1)
            except (pygame.error, OSError) as error:
                raise Fault(f"cannot play this music: {error}", SourceLocation(music)) from error

    def _read(self, file: Path) -> mixer.Sound:
        self.open()
        try:
            return mixer.Sound(file)
        except (pygame.error, OSError) as error:
            raise Fault(f"cannot play this sound: {error}", SourceLocation(file)) from error


def _open_in_stereo() -> None:
    """SDL converts for a mono or surround device, on which a pan would not set the volume."""
    mixer.init(channels=2, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE)
