// Gets the site's files: those that play needs now, and those that it may need next.
// `build/web/packs.py` describes bundles and packs.

import { release } from "./release.js";

/** @typedef {[url: string, size: number]} Download */
/** @typedef {{blob: Promise<Blob>, isNeeded: boolean, isDone: boolean}} Transfer */

const RETRY_DELAYS = [300, 1000, 2500]; // milliseconds
const STALL_TIME = 20_000; // milliseconds with no bytes, after which a try has failed
const READ_AHEAD_BYTES = 64e6; // from any one scene

export class Downloads {
  /** @type {Map<string, Transfer>} By URL. */
  #transfers = new Map();
  /** @type {Map<string, number>} The bytes that have come, by URL. */
  #received = new Map();
  /** @type {Map<string, {pack: Download, start: number, end: number}>} By path. */
  #places = new Map();
  /** @type {Download[]} */
  #queue = [];
  #isReadingAhead = false;
  #waiting = 0;
  #overlay;
  onProgress = () => {};

  /** @param {import("./overlay.js").Overlay} overlay */
  constructor(overlay) {
    this.#overlay = overlay;
  }

  /** @param {Download[]} packs @param {[path: string, size: number][][]} contents */
  setPacks(packs, contents) {
    contents.forEach((files, number) => {
      let start = 0;
      for (const [path, size] of files) {
        this.#places.set(path, { pack: packs[number], start, end: start + size });
        start += size;
      }
    });
  }

  get paths() {
    return [...this.#places.keys()];
  }

  /** The bytes of these that have come so far. @param {Download[]} downloads */
  received(downloads) {
    return downloads.reduce((sum, [url]) => sum + (this.#received.get(url) ?? 0), 0);
  }

  /** It never fails: the player is asked to try again instead. @param {Download} download */
  need(download) {
    const transfer = this.#transfer(download);
    transfer.isNeeded = true;
    return transfer.blob;
  }

  /** A file that play has to wait for. @param {string} path */
  async blob(path) {
    this.#overlay.showSpinner(++this.#waiting > 0);
    try {
      return await this.quietBlob(path);
    } finally {
      this.#overlay.showSpinner(--this.#waiting > 0);
    }
  }

  /** A file that play goes on without, such as a sound. @param {string} path */
  async quietBlob(path) {
    const { pack, start, end } = this.#place(path);
    return (await this.need(pack)).slice(start, end);
  }

  /** Get these all at once, since play is about to wait for each in turn. @param {string[]} paths */
  needAll(paths) {
    for (const path of paths) void this.need(this.#place(path).pack);
  }

  /** Whether a file is here. @param {string} path */
  has(path) {
    return this.#transfers.get(this.#place(path).pack[0])?.isDone ?? false;
  }

  /** Get these one by one, in place of those that were asked for before. @param {string[]} paths */
  readAhead(paths) {
    const packs = new Set(
      paths.flatMap((path) => this.#places.get(path) ?? []).map((it) => it.pack),
    );
    let bytes = 0;
    this.#queue = [...packs].filter(([, size]) => {
      bytes += size;
      return bytes <= READ_AHEAD_BYTES;
    });
    if (!this.#isReadingAhead) void this.#workThroughQueue();
  }

  /** Let go of a download that has been unpacked. @param {Download} download */
  forget([url]) {
    this.#transfers.delete(url);
  }

  /** @param {string} path */
  #place(path) {
    const place = this.#places.get(path);
    if (!place) throw new Error(`${path} is not in this build`);
    return place;
  }

  async #workThroughQueue() {
    this.#isReadingAhead = true;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      const needed = [...this.#transfers.values()].filter((it) => it.isNeeded && !it.isDone);
      await Promise.all(needed.map((it) => it.blob)); // they get all the bandwidth
      await this.#transfer(next).blob.catch(() => this.#queue.splice(0)); // until the next scene
    }
    this.#isReadingAhead = false;
  }

  /** @param {Download} download */
  #transfer(download) {
    const known = this.#transfers.get(download[0]);
    if (known) return known;
    const state = { isNeeded: false, isDone: false };
    const transfer = Object.assign(state, { blob: this.#withRetries(download, state) });
    this.#transfers.set(download[0], transfer);
    return transfer;
  }

  /** @param {Download} download @param {{isNeeded: boolean, isDone: boolean}} state */
  async #withRetries(download, state) {
    for (let failures = 0; ; failures++) {
      try {
        const blob = await this.#fetch(download, failures > 0);
        state.isDone = true;
        return blob;
      } catch (error) {
        const delay = RETRY_DELAYS[failures % (RETRY_DELAYS.length + 1)];
        if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
        else if (state.isNeeded) await this.#overlay.askToRetry();
        else {
          this.forget(download);
          throw error;
        }
      }
    }
  }

  /** @param {Download} download @param {boolean} isRetry */
  async #fetch([url, size], isRetry) {
    const controller = new AbortController();
    const watch = () => setTimeout(() => controller.abort(), STALL_TIME);
    let timer = watch();
    try {
      // A name stands for one content, so a cached copy is good, unless it has just failed.
      const cache = isRetry ? "reload" : "force-cache";
      const response = await fetch(url, { cache, signal: controller.signal });
      if (!(response.ok && response.body)) throw new Error(`${url}: status ${response.status}`);
      const reader = response.body.getReader();
      const chunks = [];
      let bytes = 0;
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(timer);
        timer = watch();
        chunks.push(part.value);
        bytes += part.value.length;
        this.#received.set(url, Math.min(bytes, size));
        this.onProgress();
      }
      if (bytes !== size) throw new Error(`${url}: ${bytes} bytes came, of ${size}`);
      const blob = new Blob(chunks);
      chunks.forEach(release);
      return blob;
    } finally {
      clearTimeout(timer);
    }
  }
}

/** It blocks the page, for an `import` that cannot wait. @param {Download} download */
export function downloadNow([url, size]) {
  for (const _ of RETRY_DELAYS) {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.overrideMimeType("text/plain; charset=x-user-defined"); // a character for each byte
    try {
      request.send();
    } catch {
      continue;
    }
    const text = request.responseText;
    if (text.length === size) return new Uint8Array(size).map((_, at) => text.charCodeAt(at));
  }
  return undefined;
}

/** @param {Blob} blob @param {string} type */
export function inflated(blob, type = "application/octet-stream") {
  const stream = blob.stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

/** A bundle's files. @param {Uint8Array} bundle @returns {[path: string, data: Uint8Array][]} */
export function filesIn(bundle) {
  let end = 4 + new DataView(bundle.buffer, bundle.byteOffset).getUint32(0, true);
  /** @type {[path: string, size: number][]} */
  const index = JSON.parse(new TextDecoder().decode(bundle.subarray(4, end)));
  return index.map(([path, size]) => {
    end += size;
    return [path, bundle.subarray(end - size, end)];
  });
}
