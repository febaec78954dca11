"""`WebAudio`: audio output through `page/audio.js`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import widescene_page as page

from ...baked import facts, key_of
from ...faults import Fault, SourceLocation
from ...model.lip_sync import LOUDNESS_STEP


class _Playback:
    def __init__(self, playback: Any) -> None:
        self._playback = playback
        self._volumes: tuple[float, float] | None = None

    @property
    def position(self) -> float | None:
        """It is 0 while the file is on its way, so that a line waits for its recording."""
        seconds: float | None = self._playback.position()
        return seconds

    def set_volume(self, volume: float, pan: float | None = None) -> None:
        volumes = volume * min(1, 1 - (pan or 0)), volume * min(1, 1 + (pan or 0))
        if volumes != self._volumes:
            self._volumes = volumes
            self._playback.setVolumes(*volumes)

    def stop(self) -> None:
        self._playback.stop()


class WebAudio:
    """`AudioOutput` documents the members. The build has measured each sound."""

    def __init__(self) -> None:
        self._paused = False

    def open(self) -> None:
        """The page opens the speakers, at the player's first gesture."""

    def duration(self, file: Path) -> float:
        if (seconds := facts(file).get("seconds")) is None:
            raise Fault("cannot play this sound in a browser", SourceLocation(file))
        return float(seconds)

    def loudness(self, file: Path, seconds: float) -> Sequence[float]:
        assert seconds == LOUDNESS_STEP
        return list(facts(file).get("loudness", ()))

    def clear_cache(self) -> None:
        """The files of a build never change."""

    def play(self, file: Path) -> _Playback:
        self.duration(file)
        return _Playback(page.speakers.play(key_of(file)))

    def loop_sound(self, file: Path) -> _Playback:
        return self._loop(file, is_music=False)

    def loop_music(self, file: Path) -> _Playback:
        return self._loop(file, is_music=True)

    def stop_sounds(self) -> None:
        page.speakers.stopSounds()

    def set_paused(self, paused: bool) -> None:
        if paused != self._paused:
            self._paused = paused
            page.speakers.setPaused(paused)

    def _loop(self, file: Path, *, is_music: bool) -> _Playback:
        seconds, rate = self.duration(file), facts(file).get("rate")
        return _Playback(page.speakers.loop(key_of(file), seconds, rate, is_music))
