// Plays sounds through WebAudio. `app/audio.py` decides what is heard, and how loudly.

import { release } from "./release.js";

const CACHE_BYTES = 8e6; // of decoded effects and lines; a loop is held only while it plays
const LONGEST_DECODED_LOOP = 90; // seconds; a longer one is streamed, and may have a gap at its end
const LOWEST_RATE = 22_050; // samples a second; a browser plays a slower buffer harshly
const LONGEST_WAIT = 4000; // milliseconds for which a line waits for its recording
const MOST_LATE = 0.5; // seconds; an effect that comes later than this is not played

/** @param {AudioBuffer} buffer */
const bytesOf = (buffer) => 4 * buffer.length * buffer.numberOfChannels;

/** @param {AudioBuffer} buffer */
function releaseSamples(buffer) {
  for (let n = 0; n < buffer.numberOfChannels; n++) release(buffer.getChannelData(n));
}

/** One sound that has been asked for. It starts once it has been downloaded and decoded. */
class Playback {
  /** @type {number | null} By the context's clock. */
  #startedAt = null;
  #askedAt = performance.now();
  #halt = () => {};
  #context;
  #input;
  #sides;
  #merger;
  /** @type {AudioBuffer | null} */
  buffer = null;
  isOver = false;
  isAwaited = false; // whether a line is keeping in step with it
  onEnd = () => {};

  /** @param {AudioContext} context @param {number} volume */
  constructor(context, volume) {
    this.#context = context;
    this.#input = new GainNode(context, { channelCount: 2, channelCountMode: "explicit" });
    this.#merger = new ChannelMergerNode(context, { numberOfInputs: 2 });
    const splitter = new ChannelSplitterNode(context, { numberOfOutputs: 2 });
    this.#input.connect(splitter);
    this.#sides = [0, 1].map((side) => {
      const node = new GainNode(context, { gain: volume });
      splitter.connect(node, side).connect(this.#merger, 0, side);
      return node.gain;
    });
    this.#merger.connect(context.destination);
  }

  get secondsWaited() {
    return (performance.now() - this.#askedAt) / 1000;
  }

  /** The seconds that have been heard, or undefined if a line should go by its own clock. */
  position() {
    this.isAwaited = true;
    if (this.#context.state !== "running") return undefined; // as when a call takes the speakers
    if (this.#startedAt !== null) return this.#context.currentTime - this.#startedAt;
    if (this.secondsWaited * 1000 > LONGEST_WAIT) this.stop();
    return this.isOver ? undefined : 0;
  }

  /** @param {number} left @param {number} right */
  setVolumes(left, right) {
    [this.#sides[0].value, this.#sides[1].value] = [left, right];
  }

  /** @param {AudioBuffer} buffer @param {boolean} loop */
  start(buffer, loop) {
    if (this.isOver) return;
    const source = new AudioBufferSourceNode(this.#context, { buffer, loop });
    source.connect(this.#input);
    source.onended = () => this.stop();
    source.start();
    this.buffer = buffer;
    this.#startedAt = this.#context.currentTime;
    this.#halt = () => {
      source.stop();
      source.disconnect();
      source.buffer = this.buffer = null;
    };
  }

  /** Loop a long file, which is decoded as it plays. @param {Blob} file */
  stream(file) {
    if (this.isOver) return;
    const player = Object.assign(new Audio(URL.createObjectURL(file)), { loop: true });
    const follow = () =>
      this.#context.state === "running" ? player.play().catch(() => {}) : player.pause();
    this.#context.createMediaElementSource(player).connect(this.#input);
    this.#context.addEventListener("statechange", follow);
    follow();
    this.#halt = () => {
      this.#context.removeEventListener("statechange", follow);
      player.pause();
      URL.revokeObjectURL(player.src);
    };
  }

  stop() {
    if (this.isOver) return;
    this.isOver = true;
    this.#halt();
    this.#merger.disconnect();
    this.onEnd();
  }
}

export class Speakers {
  // Two contexts, since a menu pauses everything but the music.
  music = new AudioContext();
  sounds = new AudioContext();
  /** @type {Set<Playback>} Those that play once. */
  playing = new Set();
  /** @type {Map<string, AudioBuffer>} The least recently used comes first. */
  #decoded = new Map();
  #isPaused = false;
  #isAllowed = false; // a browser keeps a page silent until the player's first gesture
  #downloads;

  /** @param {import("./downloads.js").Downloads} downloads */
  constructor(downloads) {
    this.#downloads = downloads;
    for (const type of ["pointerdown", "pointerup", "touchend", "keydown", "visibilitychange"]) {
      addEventListener(type, () => this.#follow(), true);
    }
    for (const context of [this.music, this.sounds]) {
      context.addEventListener("statechange", () => {
        this.#isAllowed ||= context.state === "running";
      });
    }
  }

  /** @param {string} path */
  play(path) {
    const playback = new Playback(this.sounds, 1);
    // Sounds from before the first gesture would otherwise all be heard at once after it.
    if (!this.#isAllowed) {
      playback.stop();
      return playback;
    }
    this.playing.add(playback);
    playback.onEnd = () => this.playing.delete(playback);
    this.#startOnceDecoded(playback, this.#cached(path), (buffer) => {
      if (playback.isAwaited || playback.secondsWaited < MOST_LATE) playback.start(buffer, false);
      else playback.stop();
    });
    return playback;
  }

  /**
   * It starts at no volume.
   * @param {string} path
   * @param {number} seconds
   * @param {number | undefined} rate The file's samples a second.
   * @param {boolean} isMusic
   */
  loop(path, seconds, rate, isMusic) {
    const playback = new Playback(isMusic ? this.music : this.sounds, 0);
    if (seconds > LONGEST_DECODED_LOOP) {
      void this.#downloads.quietBlob(path).then((file) => playback.stream(file));
    } else {
      this.#startOnceDecoded(playback, this.#decode(path, rate), (buffer) => {
        playback.start(buffer, true);
        playback.onEnd = () => releaseSamples(buffer);
        if (playback.isOver) playback.onEnd();
      });
    }
    return playback;
  }

  stopSounds() {
    for (const playback of this.playing) playback.stop();
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.#isPaused = paused;
    this.#follow();
  }

  close() {
    return Promise.allSettled([this.music.close(), this.sounds.close()]);
  }

  #follow() {
    for (const context of [this.music, this.sounds].filter((it) => it.state !== "closed")) {
      const isSilent = document.hidden || (this.#isPaused && context === this.sounds);
      // Safari lets a context start later only if a gesture has once resumed it.
      if (!(isSilent && this.#isAllowed)) context.resume().catch(() => {});
      if (isSilent) context.suspend().catch(() => {});
    }
  }

  /**
   * @param {Playback} playback
   * @param {Promise<AudioBuffer>} decoding
   * @param {(buffer: AudioBuffer) => void} start
   */
  #startOnceDecoded(playback, decoding, start) {
    decoding.then(start, (error) => {
      console.warn(error);
      playback.stop();
    });
  }

  /** A long sound takes less memory at its own `rate`. @param {string} path @param {number} [rate] */
  async #decode(path, rate = Infinity) {
    const file = await this.#downloads.quietBlob(path);
    const isSlower = LOWEST_RATE <= rate && rate < this.sounds.sampleRate;
    const decoder = isSlower ? new OfflineAudioContext(1, 1, rate) : this.sounds;
    return decoder.decodeAudioData(await file.arrayBuffer()).catch((error) => {
      throw new Error(`This browser cannot play ${path}: ${error}`);
    });
  }

  /** @param {string} path */
  async #cached(path) {
    const buffer = this.#decoded.get(path) ?? (await this.#decode(path));
    this.#decoded.delete(path);
    this.#decoded.set(path, buffer);
    let bytes = [...this.#decoded.values()].reduce((sum, each) => sum + bytesOf(each), 0);
    for (const [oldest, each] of this.#decoded) {
      if (bytes <= CACHE_BYTES || each === buffer) break;
      if ([...this.playing].some((it) => it.buffer === each)) continue;
      this.#decoded.delete(oldest);
      bytes -= bytesOf(each);
      releaseSamples(each);
    }
    return buffer;
  }
}
