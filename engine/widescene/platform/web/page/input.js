// Queues what the player does. `events.py` turns each entry into one of the engine's events.

/** @typedef {[kind: string, ...details: (string | number | boolean)[]]} InputEntry */

const WHEEL_STEP = [50, 2, 1]; // that scrolls by a row: in pixels, lines and pages
const PRESSES = ["mousedown", "fingerdown", "keydown"];
const BUTTONS = [1, 4, 2]; // the bit in `buttons` of the left, middle and right one

export class Input {
  /** @type {InputEntry[]} */
  #queue = [];
  /** @type {Map<number, number[]>} Each gamepad's buttons and axes, as last polled. */
  #gamepads = new Map();
  #buttons = 0;
  #wheel = 0;
  #isTouch = false;
  #takesText = false;
  #canvas;
  #field;

  /** @param {HTMLCanvasElement} canvas @param {HTMLInputElement} field Which takes typed text. */
  constructor(canvas, field) {
    this.#canvas = canvas;
    this.#field = field;
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
      canvas.addEventListener(type, (event) => this.#onPointer(event));
    }
    canvas.addEventListener("pointercancel", () => this.#cancel());
    canvas.addEventListener(
      "pointerleave",
      (it) => it.pointerType === "touch" || this.add("leave"),
    );
    canvas.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    for (const type of ["contextmenu", "mousedown", "dragover"]) {
      canvas.addEventListener(type, (event) => event.preventDefault());
    }
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("keyup", (event) => this.#onKey(event));
    addEventListener("blur", () => this.#cancel());
    field.addEventListener(
      "input",
      (it) => ("isComposing" in it && it.isComposing) || this.#type(),
    );
    field.addEventListener("compositionstart", () => field.classList.add("composing"));
    field.addEventListener("compositionend", () => this.#type());
  }

  /** @param {InputEntry} entry */
  add(...entry) {
    this.#queue.push(entry);
  }

  /** All that has happened since the last call, as JSON. */
  take() {
    this.#pollGamepads();
    return JSON.stringify(this.#queue.splice(0));
  }

  /** Those made while the game stood still were not meant for what it shows next. */
  dropPresses() {
    this.#queue = this.#queue.filter(([kind]) => !PRESSES.includes(kind));
  }

  /** @param {boolean} on */
  setTextInput(on) {
    this.#takesText = on;
    this.focus();
  }

  focus() {
    // The engine has a keyboard for fingers, and the system's would hide the question.
    this.#field.inputMode = this.#isTouch ? "none" : "text";
    (this.#takesText ? this.#field : this.#canvas).focus({ preventScroll: true });
  }

  #cancel() {
    this.#buttons = 0;
    this.add("cancel");
  }

  #type() {
    if (this.#field.value) this.add("text", this.#field.value);
    this.#field.value = "";
    this.#field.classList.remove("composing");
  }

  /** Its position is given as a share of the canvas. @param {PointerEvent} event */
  #onPointer(event) {
    const box = this.#canvas.getBoundingClientRect();
    const [x, y] = [(event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height];
    const isTouch = event.pointerType === "touch";
    if (event.type === "pointerdown") {
      this.#isTouch = isTouch;
      this.#canvas.setPointerCapture(event.pointerId);
      this.focus();
    }
    if (isTouch) {
      this.add(event.type.replace("pointer", "finger"), x, y, event.pointerId);
      return;
    }
    if (this.#queue.at(-1)?.[0] === "mousemove") this.#queue.pop();
    this.add("mousemove", x, y);
    // A second button comes as a move, so the buttons are compared with those before.
    const changed = event.button >= 0 ? this.#buttons ^ event.buttons : 0;
    BUTTONS.forEach((bit, index) => {
      if (changed & bit) this.add(event.buttons & bit ? "mousedown" : "mouseup", x, y, index + 1);
    });
    this.#buttons ^= changed;
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    if (event.ctrlKey) return; // which zooms the page
    event.preventDefault();
    this.#wheel += event.deltaY / WHEEL_STEP[event.deltaMode];
    if (Math.abs(this.#wheel) < 1) return;
    this.add("wheel", Math.sign(this.#wheel));
    this.#wheel = 0;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, code, shiftKey, ctrlKey, altKey, metaKey } = event;
    const isForPage = event.target instanceof HTMLButtonElement && event.type === "keydown";
    if (isForPage || event.isComposing || key === "Process") return;
    const isUndo = key.toLowerCase() === "z" || code === "KeyZ";
    const isShortcut = ((ctrlKey || metaKey) && !isUndo) || (altKey && key !== "Enter");
    const isForBrowser = isShortcut || (/^F\d+$/.test(key) && !["F8", "F11"].includes(key));
    if (isForBrowser && event.type === "keydown") return;
    const mayType = this.#takesText && !["Tab", "Enter", "Backspace", "F8", "F11"].includes(key);
    if (!mayType) event.preventDefault(); // such as scrolling the page that holds the game
    if (event.repeat && !this.#takesText) return;
    this.add(event.type, key, code, shiftKey, ctrlKey, altKey, metaKey);
  }

  #pollGamepads() {
    /** @type {(Gamepad | null)[]} */
    let pads = [];
    try {
      pads = navigator.getGamepads();
    } catch {
      // The page that holds the game has not allowed them.
    }
    for (const index of this.#gamepads.keys()) {
      if (pads.some((pad) => pad?.index === index)) continue;
      this.#gamepads.delete(index);
      this.#cancel(); // it has been unplugged, and no release will come
    }
    for (const pad of pads) {
      if (pad?.mapping !== "standard") continue;
      const now = [...pad.buttons.map((button) => button.value), ...pad.axes.slice(0, 2)];
      const before = this.#gamepads.get(pad.index) ?? [];
      now.forEach((value, index) => {
        const axis = index - pad.buttons.length;
        if (value === (before[index] ?? 0)) return;
        if (axis >= 0) this.add("padaxis", axis, value);
        else this.add("padbutton", index, value, before[index] ?? 0);
      });
      this.#gamepads.set(pad.index, now);
    }
  }
}
