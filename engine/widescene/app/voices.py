"""`Voices`: finds a line's recording, and says how long the line shows and how the mouth moves."""

from contextlib import suppress
from functools import cache, cached_property, partial
from pathlib import Path

from ..faults import Fault
from ..loaders.languages import closest_language
from ..loaders.mouth_cues import cue_files, read_cues
from ..loaders.voices import names_for, recordings, voice_languages
from ..model.lines import plain, plural_count
from ..model.lip_sync import LOUDNESS_STEP, MouthTrack
from ..model.loaded import LoadedAdventure
from ..settings import Settings
from ..stage import Delivery
from ..world.actions import Say
from .localization import Localization
from .platform import AudioOutput

_PAUSE_AFTER_VOICE = 0.25  # seconds


class Voices:
    def __init__(
        self,
        adventure: LoadedAdventure,
        settings: Settings,
        localization: Localization,
        audio: AudioOutput,
    ) -> None:
        self._adventure, self._settings = adventure, settings
        self._localization, self._audio = localization, audio
        self._recordings = cache(partial(recordings, adventure.files.folder))
        self._cue_files = cache(partial(cue_files, adventure.files.folder))
        self._unplayable: set[str] = set()

    @cached_property
    def languages(self) -> list[str]:
        """Those that have recordings."""
        return voice_languages(self._adventure.files.folder)

    @property
    def chosen_language(self) -> str | None:
        """None if voices follow the language of the text."""
        return closest_language(self._settings.voice_language, self.languages)

    @property
    def wanted_language(self) -> str:
        return self.chosen_language or self._localization.language

    def recording(self, line: Say) -> Path | None:
        """In the player's language, or else in the original one."""
        adventure = self._adventure
        wanted = [self.wanted_language]
        wanted += [adventure.language] if adventure.voice_fallback else []
        speaker = line.body and adventure.bodies[line.body].name
        count = plural_count(line.text, dict(line.fills))
        for language in filter(None, (closest_language(each, self.languages) for each in wanted)):
            files, form = self._recordings(language), 0
            if count is not None:
                written = closest_language(language, self._localization.languages)
                translator = self._localization.translator(written or adventure.language)
                form = translator.form(line.text, count)[0]
            for name in names_for(speaker, line.text, form):
                if name in files and files[name] not in self._unplayable:
                    return Path(files[name])
        return None

    def deliver(self, line: Say) -> Delivery:
        if not (voice := self.recording(line)):
            words = plain(line.display_text(self._localization.translate))
            return Delivery.read(words, extra=line.title, speed=self._settings.text_speed)
        try:
            seconds, mouth = self._audio.duration(voice), None
        except Fault:
            self._unplayable.add(str(voice))  # so that it is a fault only once
            raise
        with suppress(Fault):  # `check` reports a bad file, and loudness does nearly as well
            files = self._cue_files(voice.parent.name)
            mouth = read_cues(files.get(voice.name.partition(".")[0].lower(), ()))
        mouth = mouth or MouthTrack.from_loudness(self._audio.loudness(voice, LOUDNESS_STEP))
        # A recording cannot say a fill, and a gap in a dub is filled in another language.
        own = closest_language(self.wanted_language, self.languages)
        has_fills = any(f"{{{name}}}" in line.text for name, _ in line.fills)
        says_all = own in (None, voice.parent.name) and not has_fills
        return Delivery(seconds + _PAUSE_AFTER_VOICE, mouth, voice, says_all)
