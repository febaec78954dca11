// Keeps the player's files in IndexedDB.
//
// A closing tab may drop a transaction. So each change is first noted in localStorage, which is
// written at once, and the note is removed when IndexedDB has the change.

/** @typedef {{path: string, time: number, data: Uint8Array | null}} StoredFile No data: deleted. */

const STORE = "files";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @template T @param {() => T} use Of localStorage, which may be full or forbidden. */
function tryNotes(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export class Storage {
  /** @type {IDBDatabase | null} */
  #database = null;
  #name;
  #notePrefix;
  #onRefusal;
  #otherTabs;

  /** @param {string} game Its id. @param {(path?: string) => void} onRefusal */
  constructor(game, onRefusal) {
    this.#name = `widescene:${game}`;
    this.#notePrefix = `${this.#name}:`; // an id has no colon
    this.#onRefusal = onRefusal;
    this.#otherTabs = new BroadcastChannel(this.#name);
  }

  /**
   * Hear of what the same game writes in another tab, or this one might take a slot for empty.
   * @param {(file: StoredFile) => void} onChange
   */
  follow(onChange) {
    this.#otherTabs.onmessage = (message) => onChange(message.data);
  }

  /** All the files that are kept. */
  async open() {
    /** @type {StoredFile[]} */
    let stored = [];
    try {
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "path" });
      this.#database = await resultOf(request);
      stored = await resultOf(this.#database.transaction(STORE).objectStore(STORE).getAll());
    } catch {
      this.#onRefusal();
    }
    const files = new Map(stored.map((file) => [file.path, file]));
    for (const file of this.#noted()) {
      const kept = files.get(file.path);
      const newest = kept && kept.time > file.time ? kept : file;
      files.set(file.path, newest);
      this.#keep(newest);
    }
    return [...files.values()].filter((file) => file.data);
  }

  /** @param {string} path @param {number} time In milliseconds. @param {Uint8Array} [data] */
  write(path, time, data) {
    const file = { path, time, data: data ?? null };
    this.#keep(file);
    this.#otherTabs.postMessage(file);
  }

  /** @param {StoredFile} file */
  #keep(file) {
    const key = this.#notePrefix + file.path;
    const text = file.data && Array.from(file.data, (byte) => String.fromCharCode(byte)).join("");
    const note = JSON.stringify([file.time, text]);
    tryNotes(() => {
      localStorage.removeItem(key);
      localStorage.setItem(key, note);
    });
    try {
      if (!this.#database) throw new Error("there is no database");
      const transaction = this.#database.transaction(STORE, "readwrite", { durability: "strict" });
      transaction.onabort = () => this.#onRefusal(file.path);
      transaction.oncomplete = () =>
        tryNotes(() => localStorage.getItem(key) === note && localStorage.removeItem(key));
      if (file.data) transaction.objectStore(STORE).put(file);
      else transaction.objectStore(STORE).delete(file.path);
      transaction.commit();
    } catch {
      this.#onRefusal(file.path);
    }
  }

  /** The changes that IndexedDB may have missed. @returns {StoredFile[]} */
  #noted() {
    const keys = tryNotes(() => Object.keys(localStorage)) ?? [];
    const read = (/** @type {string} */ key) => {
      /** @type {[number, string | null]} */
      const [time, text] = JSON.parse(localStorage[key]);
      const data = text === null ? null : Uint8Array.from(text, (each) => each.charCodeAt(0));
      return { path: key.slice(this.#notePrefix.length), time, data };
    };
    return keys
      .filter((key) => key.startsWith(this.#notePrefix))
      .flatMap((key) => tryNotes(() => read(key)) ?? []);
  }
}

/** Have the browser save a file for the player. @param {string} name @param {Uint8Array<ArrayBuffer>} data */
export function offerFile(name, data) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {(file: File) => void} onChosen */
export function askForFile(onChosen) {
  const picker = document.createElement("input");
  picker.type = "file";
  picker.accept = ".json,application/json";
  picker.onchange = () => picker.files?.[0] && onChosen(picker.files[0]);
  picker.click();
}
