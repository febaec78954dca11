// What `media/browser` and `render/backends/canvas.py` need of the page. Python knows an image by
// a number, and gives and takes pixels as BGRA with straight alpha.

import { createPainter, newContext } from "./painter.js";
import { release } from "./release.js";
import { createText } from "./text.js";

const AHEAD_TIME = 10_000; // milliseconds for which a picture that was decoded ahead is held

/** @typedef {ImageBitmap | HTMLCanvasElement} Drawable */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{blob(path: string): Promise<Blob>}} downloads
 */
export function createGraphics(canvas, downloads) {
  /** @type {Map<number, Drawable>} */
  const images = new Map();
  /** @type {Map<string, Promise<ImageBitmap>>} Decoded ahead, and not yet asked for. */
  let ahead = new Map();
  /** @type {Map<string, HTMLImageElement>} Still compressed. Drawing one decodes it at once. */
  const kept = new Map();
  const canWait = "Suspending" in WebAssembly;
  const painter = createPainter(canvas, images);
  const reader = newContext(1, 1, { willReadFrequently: true });
  let lastImage = 0;

  /** @param {Drawable} image */
  function add(image) {
    images.set(++lastImage, image);
    return lastImage;
  }

  /** @param {number} image */
  function get(image) {
    return /** @type {Drawable} */ (images.get(image));
  }

  /** @param {string} name A file's path, or a data URL. */
  async function blobOf(name) {
    if (!name.startsWith("data:")) return downloads.blob(name);
    const bytes = atob(name.slice(name.indexOf(",") + 1));
    return new Blob([Uint8Array.from(bytes, (each) => each.charCodeAt(0))]);
  }

  /** @param {string} name */
  async function bitmapOf(name) {
    return createImageBitmap(await blobOf(name), { colorSpaceConversion: "none" });
  }

  /** @param {string[]} names */
  function decodeAhead(names) {
    const last = ahead;
    ahead = new Map();
    for (const name of canWait ? names : []) {
      ahead.set(name, last.get(name) ?? bitmapOf(name));
      ahead.get(name)?.catch(() => {}); // `decode` reports it
      last.delete(name);
    }
    for (const unused of last.values()) unused.then((each) => each.close()).catch(() => {});
    const mine = ahead;
    if (mine.size) {
      const drop = () => ahead === mine && decodeAhead([]);
      void Promise.allSettled(mine.values()).then(() => setTimeout(drop, AHEAD_TIME));
    }
  }

  /** Load a picture, so that `decodeKept` can give it with no wait. @param {string} name */
  async function keep(name) {
    const image = new Image();
    image.src = URL.createObjectURL(await blobOf(name));
    await new Promise((done) => (image.onload = image.onerror = done));
    URL.revokeObjectURL(image.src);
    if (image.naturalWidth) kept.set(name, image);
  }

  /**
   * @param {Drawable | HTMLImageElement} image
   * @param {number} x @param {number} y @param {number} width @param {number} height
   */
  function copyOf(image, x, y, width, height) {
    const context = newContext(width, height);
    context.drawImage(image, -x, -y);
    return context.canvas;
  }

  return {
    ...createText(),
    canWait,
    keep,
    paint: painter.paint,
    size: () => [canvas.width, canvas.height],

    /** @param {string} name */
    async decode(name) {
      const bitmap = ahead.get(name) ?? bitmapOf(name);
      ahead.delete(name);
      return add(await bitmap);
    },

    decodeAhead,

    /** 0 if it has not been kept. @param {string} name */
    decodeKept(name) {
      const image = kept.get(name);
      return image ? add(copyOf(image, 0, 0, image.naturalWidth, image.naturalHeight)) : 0;
    },

    /** @param {Uint8Array<ArrayBuffer>} pixels @param {number} width @param {number} height */
    upload(pixels, width, height) {
      const context = newContext(width, height);
      const data = swapRedAndBlue(new Uint8ClampedArray(pixels.buffer));
      context.putImageData(new ImageData(data, width, height), 0, 0);
      release(data);
      return add(context.canvas);
    },

    /** @param {number} width @param {number} height */
    blank: (width, height) => add(newContext(width, height).canvas),

    /** @type {(image: number, x: number, y: number, width: number, height: number) => number} */
    crop: (image, x, y, width, height) => add(copyOf(get(image), x, y, width, height)),

    /**
     * An area's pixels, scaled to a size with no filtering.
     * @param {number} image @param {number} x @param {number} y @param {number} w @param {number} h
     * @param {number} width @param {number} height
     */
    read(image, x, y, w, h, width, height) {
      Object.assign(reader.canvas, { width, height });
      reader.imageSmoothingEnabled = false;
      reader.drawImage(get(image), x, y, w, h, 0, 0, width, height);
      const { data } = reader.getImageData(0, 0, width, height);
      Object.assign(reader.canvas, { width: 1, height: 1 });
      queueMicrotask(() => release(data)); // by when Python has copied it
      return swapRedAndBlue(data);
    },

    /** As a data URL. @param {number} image One that was uploaded. @param {string} type */
    encode(image, type) {
      const url = /** @type {HTMLCanvasElement} */ (get(image)).toDataURL(type, 0.85);
      if (!canWait) keep(url); // it is a save's thumbnail, which a menu will ask for
      return url;
    },

    /** Garbage collection would come too late. @param {number} image */
    free(image) {
      const drawable = get(image);
      if (drawable instanceof ImageBitmap) drawable.close();
      else drawable.width = drawable.height = 0;
      images.delete(image);
    },
  };
}

/** @param {Uint8ClampedArray<ArrayBuffer>} pixels */
function swapRedAndBlue(pixels) {
  const words = new Uint32Array(pixels.buffer);
  for (let n = 0; n < words.length; n++) {
    const word = words[n];
    words[n] = (word & 0xff00ff00) | ((word & 0xff) << 16) | ((word >> 16) & 0xff);
  }
  return pixels;
}
