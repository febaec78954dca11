"""`Audio`: music, ambience, sounds and voices. Nothing here blocks a frame to wait for a fade."""

from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import mixer

from ..camera import View
from ..faults import Fault, Where
from ..render.hints import environment
from ..space import Point, clamp
from ..stage import Speech
from .settings import Settings

MOST_KEPT = 128  # decoded sounds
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
        self._voices: dict[Speech, mixer.Sound] = {}
        self._ambience: mixer.Sound | None = None
        self._paused = False
        self.music, self.ambience = Fader(), Fader()
        self.heard: deque[tuple[Path, float]] = deque(maxlen=1000)  # sounds and their pan

    def open(self) -> None:
        """With no device, SDL's dummy one plays to no one, and voices still set a line's length."""
        if mixer.get_init():
            return
        if not self._silent:
            with suppress(pygame.error):
                mixer.init()
        if not mixer.get_init():
            with environment(SDL_AUDIODRIVER="dummy"):
                mixer.init()
        mixer.set_num_channels(32)

    def forget(self) -> None:
        """Read each sound again when it is next played, since its file may have changed."""
        self._sound.cache_clear()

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
        channel = mixer.find_channel(force=True)
        channel.play(sound)
        channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))

    def speak(self, voices: Mapping[Speech, Path]) -> None:
        """Have just these lines sounding."""
        for speech in self._voices.keys() - voices.keys():
            self._voices.pop(speech).stop()
        for speech in voices.keys() - self._voices.keys():
            self._voices[speech] = self._sound(voices[speech])
            self.heard.append((voices[speech], 0))
            mixer.find_channel(force=True).play(self._voices[speech])
        for sound in self._voices.values():
            sound.set_volume(self._settings.voices)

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
                self._ambience.stop()
            self._ambience = None  # even if the next cannot be read
            if ambience:
                self._ambience = self._sound(ambience)
        if self._ambience:
            self._ambience.set_volume(self.ambience.level * self._settings.sounds)
            if not self._ambience.get_num_channels():  # also if a crowd of sounds took its channel
                self._ambience.play(loops=-1)

    def _stream(self, music: Path | None) -> None:
        self.open()
        mixer.music.stop()
        if music:
            mixer.music.set_volume(0)
            try:
                mixer.music.load(music)
                mixer.music.play(loops=-1)
            except pygame.error as error:
                raise Fault(f"cannot play this music: {error}", Where(music)) from error

    def _read(self, file: Path) -> mixer.Sound:
        self.open()
        try:
            return mixer.Sound(file)
        except (pygame.error, OSError) as error:
            raise Fault(f"cannot play this sound: {error}", Where(file)) from error
