"""`Soundtrack`: tells `Audio`, frame by frame, what of the game and its interface is heard."""

from collections.abc import Iterator

from ..model.loaded import LoadedSound
from ..space import Point
from ..stage import Stage
from ..ui.frame import Frame
from ..ui.screens.failures import FaultScreen
from ..ui.stack import ScreenStack
from ..world.actions import PlaySound
from ..world.events import LineStarted, SoundStarted, StateRestored
from .audio import Audio
from .interface_sounds import InterfaceSounds
from .session import Session


class Soundtrack:
    def __init__(self, audio: Audio) -> None:
        self._audio, self._interface = audio, InterfaceSounds()
        self._new_sounds: list[PlaySound] = []  # they wait for a frame, whose view gives their pan
        self.has_news = False  # whether a sound or a line has started since the last frame
        self.skipped_seconds = 0.0  # of play since the last frame, beyond that frame's own

    def on_event(self, event: object) -> None:
        if isinstance(event, StateRestored):
            self.stop_sounds()
        elif isinstance(event, SoundStarted):
            self._new_sounds.append(event.sound)
        self.has_news |= isinstance(event, SoundStarted | LineStarted)

    def update(
        self, session: Session | None, screens: ScreenStack, frame: Frame, seconds: float
    ) -> None:
        """Sounds and voices stop with the game. Music goes on, so that its volume can be set."""
        audio, shown = self._audio, frame.draw_list
        seconds, self.skipped_seconds, self.has_news = seconds + self.skipped_seconds, 0, False
        audio.output.set_paused(paused := session is not None and screens.top.pauses)
        # After a fault, do not ask for the music, since that query may be what failed.
        if session is None or screens.find(FaultScreen):
            audio.set_voices({})
            audio.set_tracks(None, None, seconds)
            audio.set_loops({}, None, seconds)
            return
        while self._new_sounds and shown:
            sound = self._new_sounds.pop(0)
            audio.play(sound.file, sound.at, shown.view, sound.volume)
        voices = {each: each.delivery.voice for each in session.stage.active_lines}
        is_speech_heard = session.is_speech_heard and session.settings.self_voicing
        if is_speech_heard and session.settings.voices:  # a recording waits for its turn
            for line in [each for each in voices if voices[each] and each not in audio.voices]:
                session.stage.follow_voice(line, 0)
                del voices[line]
        audio.set_voices({line: voice for line, voice in voices.items() if voice})
        if (file := self._interface.due(session.adventure.theme.sounds, screens, frame)) and shown:
            audio.play(file, None, shown.view)
        audio.set_tracks(*session.queries.music_and_ambience(), seconds, paused=paused)
        loops = dict(_looping(session.stage))
        audio.set_loops(loops, shown.view if shown else None, seconds)
        if session.settings.captions:
            tracks = filter(None, (audio.music.track, audio.ambience.track))
            session.log.hear_loops([*tracks, *(each.file for each in loops)])

    def keep_lines_in_step(self, session: Session) -> None:
        """A voice plays on through a stall, and starts late in a slow frame. Its line follows."""
        for line, playback in self._audio.voices.items() if session.settings.voices else ():
            if (position := playback.position) is not None:
                session.stage.follow_voice(line, position)

    def stop_sounds(self) -> None:
        self._new_sounds.clear()
        self._audio.stop_sounds()


def _looping(stage: Stage) -> Iterator[tuple[LoadedSound, Point | None]]:
    """The sounds that should be looping, each with where it comes from."""
    queries = stage.queries
    for sound in (*queries.scene.sounds, *queries.adventure.sounds):
        if not sound.when(queries.story):
            continue
        if not isinstance(sound.at, str):
            yield sound, sound.at
        elif (thing := queries.find_existing(sound.at)) and thing.on_moving_plane:
            yield sound, None
        elif thing:
            sprite = stage.sprites.get(getattr(thing, "key", ""))
            yield sound, sprite.at if sprite else queries.position_of(thing)
