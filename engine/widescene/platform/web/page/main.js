// Where a web build starts: it downloads Python and the game, and then runs a frame at a time.

import { Speakers } from "./audio.js";
import bidiFactory from "./bidi.js";
import { Display } from "./display.js";
import { Downloads, downloadNow, filesIn, inflated } from "./downloads.js";
import { createGraphics } from "./graphics.js";
import { Input } from "./input.js";
import { Overlay } from "./overlay.js";
import { loadPyodide } from "./pyodide.js";
import { Speech } from "./speech.js";
import { askForFile, offerFile, Storage } from "./storage.js";

/** @typedef {import("./downloads.js").Download} Download */
/** @typedef {import("./pyodide.js").Pyodide} Pyodide */
/** @typedef {import("./storage.js").StoredFile} StoredFile */
/**
 * @typedef {object} Settings What `build/web/pipeline.py` has written into the page.
 * @property {Record<"wasm" | "glue" | "stdlib" | "engine" | "game", Download>} first
 * @property {Download} late Python's modules that starting does not import.
 * @property {Download[]} packs
 * @property {number[]} opening The packs that play cannot start without.
 * @property {number[]} pictures The packs that hold pictures.
 * @property {string} lock What Pyodide takes for its list of packages, which is empty.
 * @property {string} storage
 * @property {import("./overlay.js").Texts} texts
 */

const LONGEST_FRAME = 125; // milliseconds; a longer one is a stall, and the rest is dropped
const LONG_WAIT = 500; // milliseconds
const LARGEST_SAVE = 32e6; // bytes; Python refuses a longer one, so no more of it is read

const START = `
import gc
gc.disable()
import widescene_prelude
from widescene.platform.web.start import start
start()`;
const UNZSTD = `
from compression.zstd import decompress
from pyodide.ffi import to_js
lambda data: to_js(decompress(data.to_bytes()))`;

/** @type {Settings} */
const settings = JSON.parse(document.getElementById("settings")?.textContent ?? "");
const overlay = new Overlay(settings.texts);

async function start() {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
  const field = /** @type {HTMLInputElement} */ (document.getElementById("typing"));
  const input = new Input(canvas, field);
  const display = new Display(canvas, input);
  const downloads = new Downloads(overlay);
  const graphics = createGraphics(canvas, downloads);
  const speakers = new Speakers(downloads);
  // The player is told once, and again whenever they save by hand.
  const storage = new Storage(settings.storage, (path) =>
    overlay.tellStorageRefused(path?.includes("/slot-") ?? false),
  );

  /** @type {StoredFile[]} By other tabs, while this one starts. */
  const changed = [];
  storage.follow((file) => changed.push(file));

  // Where Python cannot be suspended while a picture comes, all of them have to be here first.
  const packs = (graphics.canWait ? settings.opening : settings.pictures).map(
    (n) => settings.packs[n],
  );
  const needed = [...Object.values(settings.first), ...packs];
  const total = needed.reduce((sum, [, size]) => sum + size, 0);
  downloads.onProgress = () => overlay.showProgress(downloads.received(needed), total);
  const arriving = Promise.all(needed.map((each) => downloads.need(each)));
  const [pyodide, stored] = await Promise.all([startPython(downloads), storage.open(), arriving]);
  downloads.onProgress = () => {};
  downloads.setPacks(
    settings.packs,
    JSON.parse(pyodide.FS.readFile("/game/packs.json", { encoding: "utf8" })),
  );
  if (!graphics.canWait) {
    await Promise.all(downloads.paths.filter((it) => downloads.has(it)).map(graphics.keep));
  }
  const files = [...stored, ...changed];
  for (const file of files) restore(pyodide, file);
  storage.follow((file) => restore(pyodide, file));
  if (!graphics.canWait) await Promise.all(files.map((file) => keepThumbnail(graphics, file)));

  const importFile = async (/** @type {File} */ file) => {
    const path = `/tmp/${file.name.replaceAll("/", "_")}`;
    writeFiles(pyodide, [
      [path, new Uint8Array(await file.slice(0, LARGEST_SAVE + 1).arrayBuffer())],
    ]);
    input.add("file", path);
  };
  canvas.addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) void importFile(event.dataTransfer.files[0]);
  });
  const page = {
    ...{ display, downloads, graphics, input, overlay, speakers, storage, offerFile },
    speech: new Speech(),
    language: navigator.language,
    embeddingLevels,
    askForFile: () => askForFile(importFile),
    addLateModules() {
      const data = downloadNow(settings.late);
      if (data) addModules(pyodide, data);
      return data !== undefined;
    },
  };
  pyodide.registerJsModule("widescene_page", page);
  // For the browser's console and for tests, which hold frames back while they run Python.
  const state = { ...page, pyodide, frames: 0, isInFrame: true, isHeld: false };
  Object.assign(globalThis, { widescene: state });

  const loop = await pyodide.runPythonAsync(START);
  Object.assign(page, { loop });
  await run(loop, state).finally(() => speakers.close());
  display.setFullscreen(false);
  overlay.showCover();
}

/** @param {Downloads} downloads */
async function startPython(downloads) {
  const take = (/** @type {Download} */ download) =>
    downloads.need(download).finally(() => downloads.forget(download));
  const { wasm, glue, stdlib, engine, game } = settings.first;
  const modules = take(engine).then((blob) => blob.arrayBuffer());
  const files = take(game).then((blob) => inflated(blob).arrayBuffer());
  const script = URL.createObjectURL(await inflated(await take(glue), "text/javascript").blob());

  // Pyodide takes only addresses. A blob's would have its bytes copied to another process and back.
  const fetchFromSite = fetch;
  const parts = new Map([
    ["python:/pyodide.asm.wasm", wasm],
    ["python:/python_stdlib.zip", stdlib],
  ]);
  globalThis.fetch = async (url, options) => {
    const part = parts.get(String(url));
    return part ? inflated(await take(part), "application/wasm") : fetchFromSite(url, options);
  };
  const pyodide = await loadPyodide({
    indexURL: "python:/",
    createPyodideModule: (await import(script)).default,
    lockFileContents: settings.lock,
    packageBaseUrl: location.href,
    stdin: () => null,
  });
  globalThis.fetch = fetchFromSite;
  URL.revokeObjectURL(script);
  addModules(pyodide, new Uint8Array(await modules));
  writeFiles(pyodide, filesIn(new Uint8Array(await files)));
  return pyodide;
}

/** Python unpacks the bundle, since few browsers can. @param {Pyodide} pyodide @param {Uint8Array} data */
function addModules(pyodide, data) {
  writeFiles(pyodide, filesIn(pyodide.runPython(UNZSTD)(data)));
}

/** @param {Pyodide} pyodide @param {[path: string, data: Uint8Array][]} files */
function writeFiles({ FS }, files) {
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const [path, data] of files) FS.writeFile(path, data, { canOwn: true });
}

/** @param {Pyodide} pyodide @param {StoredFile} file */
function restore(pyodide, { path, time, data }) {
  if (data) {
    writeFiles(pyodide, [[path, data]]);
    pyodide.FS.utime(path, time, time);
  } else if (pyodide.FS.analyzePath(path).exists) {
    pyodide.FS.unlink(path);
  }
}

/**
 * Returns when the player quits. A hidden tab gets no frames, and so its game stands still.
 * @param {import("./pyodide.js").FrameLoop} loop
 * @param {{input: Input, display: Display, graphics: {canWait: boolean}, frames: number, isInFrame: boolean, isHeld: boolean}} state
 */
async function run(loop, state) {
  const { input, display, graphics } = state;
  const frame = loop.frame;
  let isRunning = true;
  let last = 0;
  const save = () => isRunning && loop.save(); // a hidden tab may be closed with no more warning
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => {
    last = 0;
    if (document.hidden) save();
  });
  input.dropPresses();
  state.isInFrame = false;
  while (isRunning) {
    const now = await new Promise(requestAnimationFrame);
    if (state.isHeld) continue;
    const seconds = last && !overlay.isAsking ? Math.min(now - last, LONGEST_FRAME) / 1000 : 0;
    const [entries, isResized, began] = [input.take(), display.fit(), performance.now()];
    last = now;
    state.isInFrame = true;
    isRunning = graphics.canWait
      ? await frame.callPromising(entries, seconds, isResized)
      : frame(entries, seconds, isResized);
    state.isInFrame = false;
    if (performance.now() - began > LONG_WAIT) {
      last = 0;
      input.dropPresses();
    }
    if (document.hidden) save();
    if (state.frames++ === 0) {
      overlay.showLoading(false);
      input.focus();
    }
  }
}

/**
 * Load a save's thumbnail before play, for a browser in which a menu cannot wait for it.
 * @param {{keep(url: string): Promise<unknown>}} graphics @param {StoredFile} save
 */
async function keepThumbnail(graphics, { data }) {
  const jpeg = /"thumbnail": "([\w+/=]+)"/.exec(new TextDecoder().decode(data ?? undefined))?.[1];
  if (jpeg) await graphics.keep(`data:image/jpeg;base64,${jpeg}`).catch(() => {});
}

/** @type {ReturnType<typeof bidiFactory> | undefined} */
let bidi;

/** The level of each code point, by Unicode's Annex 9. @param {string} text @param {boolean} rtl */
function embeddingLevels(text, rtl) {
  bidi ??= bidiFactory();
  // The library reads UTF-16 units, so a character of two gets a stand-in of its own class.
  /** @type {Record<string, string>} */
  const standIns = { L: "a", R: "\u05d0", AL: "\u0627", EN: "1", AN: "\u0661", NSM: "\u0300" };
  const typeOf = bidi.getBidiCharTypeName;
  const narrow = Array.from(text, (it) => (it.length > 1 ? (standIns[typeOf(it)] ?? "!") : it));
  return bidi.getEmbeddingLevels(narrow.join(""), rtl ? "rtl" : "ltr").levels;
}

start().catch((error) => {
  console.error(error);
  overlay.showCrash(error);
});
