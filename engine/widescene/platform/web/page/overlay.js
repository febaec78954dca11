// What the page shows over the game: the loading screen, the spinner and messages.

/** @typedef {"downloadFailed" | "storageRefused" | "stopped" | "tryAgain" | "play" | "ok"} TextName */
/** @typedef {Record<string, Record<TextName, string>>} Texts By the code of a language. */

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export class Overlay {
  /** @type {Promise<void> | null} */
  #question = null;
  #hasToldOfStorage = false;
  #texts;
  #words;

  /** @param {Texts} texts */
  constructor(texts) {
    this.#texts = texts;
    const codes = Object.keys(texts);
    const wanted = navigator.language.split("-")[0];
    this.#words = texts[codes.find((code) => code.split(/[-_]/)[0] === wanted) ?? codes[0]];
  }

  /** Whether a message covers the game, which then stands still. */
  get isAsking() {
    return this.#question !== null;
  }

  /** @param {string} code */
  setLanguage(code) {
    this.#words = this.#texts[code] ?? this.#words;
  }

  /** @param {number} done @param {number} total In bytes. */
  showProgress(done, total) {
    const bar = /** @type {HTMLProgressElement} */ (element("progress"));
    const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
    element("#megabytes").textContent = `${megabytes(done)} / ${megabytes(total)} MB`;
    bar.value = done / total;
  }

  /** @param {boolean} shown */
  showLoading(shown) {
    element("#loading").hidden = !shown;
  }

  /** @param {boolean} shown */
  showSpinner(shown) {
    element("#spinner").hidden = !shown;
  }

  /** Resolves when the player asks for another try, or the network is back. */
  askToRetry() {
    const box = element("#message");
    this.#question ??= new Promise((resolve) => {
      const answer = () => {
        box.hidden = true;
        this.#question = null;
        removeEventListener("online", answer);
        element("#game").focus();
        resolve();
      };
      addEventListener("online", answer);
      this.#fill(box, "downloadFailed", "tryAgain", answer).focus();
    });
    return this.#question;
  }

  /** The game goes on behind this. @param {boolean} again Even if it has been told before. */
  tellStorageRefused(again) {
    if (this.#hasToldOfStorage && !again) return;
    this.#hasToldOfStorage = true;
    const box = element("#notice");
    this.#fill(box, "storageRefused", "ok", () => {
      box.hidden = true;
      element("#game").focus();
    });
  }

  /** @param {unknown} error */
  showCrash(error) {
    const details = element("#message pre");
    details.textContent = String(error).trim().split("\n").slice(-8).join("\n");
    details.hidden = false;
    this.#fill(element("#message"), "stopped", "tryAgain", () => location.reload()).focus();
  }

  /** After *Quit*, since a page cannot close its tab. */
  showCover() {
    const button = document.createElement("button");
    button.textContent = this.#words.play;
    button.onclick = () => location.reload();
    element("progress").replaceWith(button);
    element("#megabytes").hidden = true;
    this.showLoading(true);
    button.focus();
  }

  /**
   * @param {HTMLElement} box
   * @param {TextName} text
   * @param {TextName} label
   * @param {() => void} onPress
   */
  #fill(box, text, label, onPress) {
    const button = element(`#${box.id} button`);
    element(`#${box.id} p`).textContent = this.#words[text];
    button.textContent = this.#words[label];
    button.onclick = onPress;
    box.hidden = false;
    return button;
  }
}
