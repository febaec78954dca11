// Measures and draws text for `media/browser/fonts.py`.

import { newContext } from "./painter.js";

export function createText() {
  /** @type {Map<string, FontFace>} */
  const faces = new Map();
  const context = newContext(1, 1, { willReadFrequently: true });
  let lastFace = 0;

  /** @param {string} font */
  function use(font) {
    context.font = font;
    context.direction = "ltr";
    context.fontKerning = "normal";
  }

  return {
    /** A font that is given as bytes is ready at once. @param {Uint8Array<ArrayBuffer>} bytes */
    addFont(bytes) {
      const face = new FontFace(`game${++lastFace}`, bytes);
      document.fonts.add(face);
      faces.set(`game${lastFace}`, face);
      return `game${lastFace}`;
    },

    /** @param {string} family */
    removeFont(family) {
      document.fonts.delete(/** @type {FontFace} */ (faces.get(family)));
      faces.delete(family);
    },

    /**
     * The advance, and how far the ink reaches to the left, to the right, up and down.
     * @param {string} font @param {string} text
     */
    measureText(font, text) {
      use(font);
      const it = context.measureText(text);
      return [
        it.width,
        it.actualBoundingBoxLeft,
        it.actualBoundingBoxRight,
        it.actualBoundingBoxAscent,
        it.actualBoundingBoxDescent,
      ];
    },

    /**
     * The pixels of a text. Only their alpha matters.
     * @param {string} font @param {string} text @param {number} width @param {number} height
     * @param {number} left @param {number} baseline @param {number} slant
     */
    drawText(font, text, width, height, left, baseline, slant) {
      Object.assign(context.canvas, { width, height });
      use(font);
      context.fillStyle = "gray"; // browsers thicken or thin letters by how light they are
      context.setTransform(1, 0, -slant, 1, left, baseline);
      context.fillText(text, 0, 0);
      return context.getImageData(0, 0, width, height).data;
    },
  };
}
