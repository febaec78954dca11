"""The desktop's voice, with a back end for Prism that only takes notes."""

import subprocess
import sys
from types import SimpleNamespace

import prism

from widescene.build.excludes import excluded_modules
from widescene.platform.speech import SystemSpeech


class NotingBackend:
    features = prism.BackendFeatures(supports_output=True)
    languages = ("af", "en-029", "en-US", "it")
    voices_count, voice, rate = len(languages), 0, 0.5

    def __init__(self):
        self.said = []

    def get_voice_language(self, index):
        return self.languages[index]

    def output(self, text):
        self.said.append((text, self.languages[self.voice], self.rate))

    def stop(self):
        pass


def test_the_voice_follows_the_language_and_the_rate(monkeypatch):
    backend, speech = NotingBackend(), SystemSpeech()
    monkeypatch.setattr(prism, "Context", lambda: SimpleNamespace(create_best=lambda: backend))
    assert speech.open()
    speech.speak("Hello.", "en", 1)
    speech.speak("Ciao.", "it", 2)
    assert backend.said == [("Hello.", "en-US", 0.5), ("Ciao.", "it", 0.75)]
    speech.stop()
    assert not speech.is_speaking


def test_play_goes_on_where_prism_does_not_load(monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    speech = SystemSpeech()
    assert not speech.open()
    speech.speak("Hello.", "en", 1)
    assert not speech.is_speaking


def test_a_build_leaves_out_nothing_that_prism_needs():
    code = f"import sys; sys.modules |= dict.fromkeys({excluded_modules([])}); import prism"
    subprocess.run([sys.executable, "-c", code], check=True)
