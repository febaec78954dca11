"""`SystemSpeech`: the player's screen reader if one is running, or else the system's voice.

Prism talks to them all: NVDA, JAWS, SAPI, VoiceOver, Orca, Speech Dispatcher and others.
"""

import sys
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from ..loaders.languages import closest_language
from ..stage import reading_time

if TYPE_CHECKING:
    from prism import Backend

_START_SECONDS = 0.3  # before which a voice may not yet say that it is speaking
_MOST_OVERRUN = 3  # times the reading time, after which a voice counts as stuck


class SystemSpeech:
    """`SpeechOutput` documents the members."""

    def __init__(self) -> None:
        self._backend: Backend | None = None
        self._language: str | None = None
        self._rate = 1.0
        self._started = self._seconds = 0.0  # when it last spoke, and for how long it should

    def open(self) -> bool:
        self._backend, self._language, self._rate = None, None, 1
        try:
            import prism  # which takes a moment, and few players need

            self._context = prism.Context()
            self._backend = self._context.create_best()
        except Exception as error:  # a native library may fail in any way, and play can go on
            print(f"cannot reach a screen reader or a voice: {error}", file=sys.stderr)
        return self._backend is not None

    @property
    def is_speaking(self) -> bool:
        """Most screen readers do not tell, and then it goes by the length of the text."""
        elapsed = time.monotonic() - self._started
        if not self._backend or elapsed >= self._seconds * _MOST_OVERRUN:
            return False
        from prism import PrismError

        with suppress(PrismError):
            if self._backend.features.supports_is_speaking:
                return elapsed < _START_SECONDS or bool(self._backend.speaking)
        return elapsed < self._seconds

    def speak(self, text: str, language: str, rate: float) -> None:
        if not (backend := self._backend):
            return
        from prism import PrismError

        now = time.monotonic()
        left = max(0, self._started + self._seconds - now) if self.is_speaking else 0
        self._started, self._seconds = now, left + reading_time(text) / rate
        with suppress(PrismError):  # a screen reader keeps its own voice and rate
            if language != self._language:
                self._language = language
                _choose_voice(backend, language)
        with suppress(PrismError):
            if rate != self._rate:
                self._rate = rate
                backend.rate = min(1, 0.5 + (rate - 1) / 4)  # Prism's usual rate is 0.5
        with suppress(PrismError):  # the screen reader may have been closed
            # `output` also writes to a braille display.
            (backend.output if backend.features.supports_output else backend.speak)(text)

    def stop(self) -> None:
        if self._backend:
            from prism import PrismError

            self._seconds = 0
            with suppress(PrismError):
                self._backend.stop()


def _choose_voice(backend: "Backend", language: str) -> None:
    """The voice that the player has set stays, if it speaks that language."""
    from babel.core import get_global
    from prism import PrismError

    with suppress(PrismError):
        if closest_language(language, [backend.get_voice_language(backend.voice)]):
            return
    spoken = [backend.get_voice_language(each) for each in range(backend.voices_count)]
    # Plain "en" would match the first English on the list, whichever country's that is.
    likely = get_global("likely_subtags").get(language, language)
    if closest := closest_language(likely, dict.fromkeys(spoken)):
        backend.voice = spoken.index(closest)
