"""`SdlMixer`: audio output through SDL_mixer."""

import io
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic

import pygame
from pygame import mixer

from ..app.platform import MAX_LOOPS
from ..assets.memory import Cached
from ..faults import Fault, SourceLocation
from ..render.backends.sdl import sdl_hints
from .sound_files import decoded_bytes, loudness_of, read_sound

_LOOP_CHANNELS = range(MAX_LOOPS + 1)  # reserved for the ambience and for sounds that loop
_CHANNELS = len(_LOOP_CHANNELS) + 31

Clock = Callable[[], float]


class _OnChannel:
    """Volumes are set on channels, since one cached `Sound` may serve in several roles."""

    def __init__(
        self, number: int, sound: mixer.Sound, loops: int = 0, clock: Clock | None = None
    ) -> None:
        self._channel, self._sound, self._clock = mixer.Channel(number), sound, clock
        self._channel.play(sound, loops)
        self._started = clock() if clock else 0

    @property
    def position(self) -> float | None:
        """SDL_mixer does not tell, so it goes by the clock."""
        return self._clock() - self._started if self._clock else None

    def set_volume(self, volume: float, pan: float | None = None) -> None:
        if self._channel.get_sound() is not self._sound:
            return
        if pan is None:
            self._channel.set_volume(volume)
        else:
            self._channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))

    def stop(self) -> None:
        if self._channel.get_sound() is self._sound:
            self._channel.stop()


class _Loop:
    """It starts once its file has been decoded in the background, so that no frame waits."""

    position = None

    def __init__(self, decoding: Future[mixer.Sound]) -> None:
        self._decoding: Future[mixer.Sound] | None = decoding
        self._playing: _OnChannel | None = None

    def set_volume(self, volume: float, pan: float | None = None) -> None:
        if self._decoding and self._decoding.done():
            decoded, self._decoding = self._decoding, None  # so that a bad file is a fault once
            free = next((it for it in _LOOP_CHANNELS if not mixer.Channel(it).get_busy()), 0)
            self._playing = _OnChannel(free, decoded.result(), loops=-1)
        if self._playing:
            self._playing.set_volume(volume, pan)

    def stop(self) -> None:
        if self._decoding:
            self._decoding.cancel()
        if self._playing:
            self._playing.stop()
        self._decoding = self._playing = None


class _Music:
    position = None

    def set_volume(self, volume: float, pan: float | None = None) -> None:
        mixer.music.set_volume(volume)

    def stop(self) -> None:
        mixer.music.stop()


class SdlMixer:
    """`AudioOutput` documents the members. A `silent` one opens no real device."""

    def __init__(self, executor: Executor, *, silent: bool = False) -> None:
        self._executor, self._silent = executor, silent
        self._paused_at: float | None = None  # by the monotonic clock
        self._seconds_paused = 0.0
        self._sounds: dict[Path, Cached[mixer.Sound]] = {}
        self._channels = list(range(len(_LOOP_CHANNELS), _CHANNELS))  # least recently used first

    def open(self) -> None:
        """With no device, SDL's dummy driver is used, so that voices still set a line's length."""
        opened = mixer.get_init()
        if opened and opened[2] != 2:  # an adventure's own code has opened it
            mixer.quit()
        if not (mixer.get_init() or self._silent):
            with suppress(pygame.error):
                _open_in_stereo()
        if not mixer.get_init():
            # With no window, nothing would read the quit event that SDL makes of SIGTERM.
            with sdl_hints(SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1"):
                _open_in_stereo()
        mixer.set_num_channels(_CHANNELS)

    def duration(self, file: Path) -> float:
        return self._sound(file).get_length()

    def loudness(self, file: Path, seconds: float) -> list[float]:
        return loudness_of(self._sound(file), seconds)

    def clear_cache(self) -> None:
        sounds, self._sounds = self._sounds, {}
        for each in list(sounds.values()):
            each.unload()

    def play(self, file: Path) -> _OnChannel:
        """On a free channel, or else in place of the sound that began longest ago."""
        sound = self._sound(file)
        free = (each for each in self._channels if not mixer.Channel(each).get_busy())
        number = next(free, self._channels[0])
        self._channels.remove(number)
        self._channels.append(number)
        return _OnChannel(number, sound, clock=None if self._silent else self._seconds_played)

    def loop_sound(self, file: Path) -> _Loop:
        self.open()
        return _Loop(self._executor.submit(self._sound, file))

    def loop_music(self, file: Path) -> _Music:
        self.open()
        mixer.music.set_volume(0)
        try:
            # From memory, since Windows locks an open file. An .ogg may hold Vorbis or Opus,
            # so for that SDL is given no format and looks at the content.
            kind = file.suffix[1:].lower()
            mixer.music.load(io.BytesIO(file.read_bytes()), "" if kind == "ogg" else kind)
            mixer.music.play(loops=-1)
        except (pygame.error, OSError) as error:
            raise Fault(f"cannot play this music: {error}", SourceLocation(file)) from error
        return _Music()

    def stop_sounds(self) -> None:
        if mixer.get_init():
            for number in range(len(_LOOP_CHANNELS), mixer.get_num_channels()):
                mixer.Channel(number).stop()

    def set_paused(self, paused: bool) -> None:
        if paused == (self._paused_at is not None):
            return
        if mixer.get_init():
            (mixer.pause if paused else mixer.unpause)()
        self._seconds_paused = monotonic() - self._seconds_played()
        self._paused_at = monotonic() if paused else None

    def _seconds_played(self) -> float:
        """A clock that stands still while sounds are paused."""
        return (self._paused_at or monotonic()) - self._seconds_paused

    def _sound(self, file: Path) -> mixer.Sound:
        if (cached := self._sounds.get(file)) is None:
            cached = self._sounds[file] = Cached(partial(self._read, file), decoded_bytes)
        return cached.get()

    def _read(self, file: Path) -> mixer.Sound:
        self.open()
        return read_sound(file)


def _open_in_stereo() -> None:
    """SDL converts for a mono or surround device, on which a pan would not set the volume."""
    mixer.init(channels=2, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE)
