// Self-voicing, through the browser's voices. `SpeechOutput` in `app/platform.py` documents the methods.

const SLOWEST = 200; // milliseconds a character, after which an utterance counts as stuck

export class Speech {
  /** @type {Set<SpeechSynthesisUtterance>} Kept until they end, or a browser may drop them. */
  #queued = new Set();
  #deadline = 0;

  open() {
    return "speechSynthesis" in globalThis;
  }

  isSpeaking() {
    return this.#queued.size > 0 && performance.now() < this.#deadline;
  }

  /** @param {string} text @param {string} language @param {number} rate */
  speak(text, language, rate) {
    if (!this.open()) return;
    const from = this.isSpeaking() ? this.#deadline : performance.now();
    this.#deadline = from + 2000 + (text.length * SLOWEST) / rate;
    // Some of Chrome's voices fall silent within a long utterance, so each has one sentence.
    for (const sentence of text.split(/(?<=[.!?])\s+/)) {
      const utterance = new SpeechSynthesisUtterance(sentence);
      utterance.lang = language;
      utterance.rate = rate;
      utterance.onend = utterance.onerror = () => this.#queued.delete(utterance);
      this.#queued.add(utterance);
      speechSynthesis.speak(utterance);
    }
  }

  stop() {
    this.#queued.clear();
    if (this.open()) speechSynthesis.cancel();
  }
}
