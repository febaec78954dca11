"""`Audio`: decides what is heard, and how loudly. No frame ever waits for a fade."""

from collections import deque
from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from ..camera import View
from ..settings import Settings
from ..space import Point, clamp
from ..stage import LineView
from .platform import AudioOutput, Playback

_FADE = 0.6  # seconds
_WIDEST_PAN = 0.8  # so that no sound is in one ear only


class Fader:
    """One looping track. It fades by volume, since SDL's own fade would block a change of track."""

    def __init__(self, start: Callable[[Path], Playback]) -> None:
        self.track: Path | None = None
        self.level = 0.0
        self._start = start
        self._playback: Playback | None = None

    def update(self, wanted: Path | None, volume: float, seconds: float) -> None:
        """If another track is wanted, fade out, change to it and fade in."""
        way = 1 if wanted and wanted == self.track else -1
        self.level = clamp(self.level + way * seconds / _FADE, 0, 1)
        if wanted != self.track and self.level == 0:
            if self._playback:
                self._playback.stop()
            self.track, self._playback = wanted, None  # so that a bad file is a fault only once
            if wanted:
                self._playback = self._start(wanted)
        if self._playback:
            self._playback.set_volume(self.level * volume)


class Audio:
    def __init__(self, output: AudioOutput, settings: Settings) -> None:
        self.output, self._settings = output, settings
        self._voices: dict[LineView, Playback] = {}
        self.music, self.ambience = Fader(output.loop_music), Fader(output.loop_ambience)
        self.heard: deque[tuple[Path, float]] = deque(maxlen=1000)  # sounds and their pan

    def reload(self, changed: Collection[Path]) -> None:
        """Read sounds again, and restart the music or the ambience if its file has changed."""
        self.output.clear_cache()
        for fader in (self.music, self.ambience):
            if fader.track in changed:
                fader.track, fader.level = None, 0

    def play(self, file: Path, at: Point | None, view: View) -> None:
        """Panned to where a point of the scene is in the view, and fainter the further outside."""
        port = view.viewport
        across = 0 if at is None else (view.to_window(at)[0] - port.centerx) / (port.w / 2)
        pan = clamp(across, -1, 1) * _WIDEST_PAN
        volume = self._settings.sounds / max(1, abs(across))
        self.output.duration(file)  # a bad file is a fault even if it would not be heard
        self.heard.append((file, pan))
        if volume:  # a playback starts at full volume, and could be heard before it is set
            self.output.play(file).set_volume(volume, pan)

    def set_voices(self, voices: Mapping[LineView, Path]) -> None:
        """Start the voices of new lines, and stop those of lines that are no longer among these."""
        for line in self._voices.keys() - voices.keys():
            self._voices.pop(line).stop()
        for line in voices.keys() - self._voices.keys():
            self._voices[line] = self.output.play(voices[line])
            self.heard.append((voices[line], 0))
        for playback in self._voices.values():
            playback.set_volume(self._settings.voices)

    def set_tracks(self, music: Path | None, ambience: Path | None, seconds: float) -> None:
        """Fade toward these two, by so many seconds."""
        self.music.update(music, self._settings.music, seconds)
        self.ambience.update(ambience, self._settings.sounds, seconds)

    def stop_sounds(self) -> None:
        """End all sounds and voices, paused ones too."""
        self._voices.clear()
        self.output.stop_sounds()
