// The canvas's size and cursor, and fullscreen.

export class Display {
  #wantsFullscreen = false;
  #canvas;

  /** @param {HTMLCanvasElement} canvas @param {import("./input.js").Input} input */
  constructor(canvas, input) {
    this.#canvas = canvas;
    this.onFullscreen = (/** @type {boolean} */ on) => input.add("fullscreen", on);
    document.addEventListener("fullscreenchange", () => {
      this.#wantsFullscreen = document.fullscreenElement !== null;
      this.onFullscreen(this.#wantsFullscreen);
    });
    // A browser goes fullscreen only upon a gesture, so a stored setting waits for the first.
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.#follow());
    // The GPU has been reset, and every texture is blank.
    canvas.addEventListener("contextrestored", () => {
      input.add("reset");
      canvas.width = 0; // so that `fit` has the next frame drawn
    });
    this.fit();
  }

  /** Give the canvas a pixel for each of the screen's. Returns whether that has cleared it. */
  fit() {
    const canvas = this.#canvas;
    const pixels = (/** @type {number} */ side) => Math.max(1, Math.round(side * devicePixelRatio));
    const [width, height] = [innerWidth, innerHeight].map(pixels);
    if (canvas.width === width && canvas.height === height) return false;
    [canvas.width, canvas.height] = [width, height];
    return true;
  }

  /** @param {string} title */
  setTitle(title) {
    document.title = title;
  }

  /** @param {string} cursor As CSS names it. */
  setCursor(cursor) {
    this.#canvas.style.cursor = cursor;
  }

  /** @param {boolean} on */
  setFullscreen(on) {
    this.#wantsFullscreen = on && document.fullscreenEnabled;
    if (on !== this.#wantsFullscreen) this.onFullscreen(false);
    if (!on && document.fullscreenElement) void document.exitFullscreen();
    this.#follow();
  }

  #follow() {
    if (this.#wantsFullscreen && !document.fullscreenElement) {
      document.documentElement.requestFullscreen().catch(() => {});
    }
  }
}
