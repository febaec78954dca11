// Frees pixels and samples at once. Chromium leaves them to a full garbage collection, and lets
// over 100 MB gather before it runs one.

const SMALLEST = 32_000; // bytes that are worth a message

// A buffer that is transferred to a closed port is discarded. `ArrayBuffer.transfer` frees nothing.
const { port1: nowhere, port2: closed } = new MessageChannel();
closed.close();

/** The array, and any other view of its buffer, may be empty afterwards. @param {ArrayBufferView<ArrayBuffer>} array */
export function release({ buffer }) {
  try {
    if (buffer.byteLength >= SMALLEST) nowhere.postMessage(null, [buffer]);
  } catch {
    // This browser does not let go of such a buffer, and will collect it in its own time.
  }
}
