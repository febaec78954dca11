// Runs a frame's drawing commands, which `render/backends/canvas_commands.py` records.

const [TARGET, SAVE, RESTORE, CLIP, TURN, MODE, FILL, LINE, IMAGE] = Array(9).keys();

/** @type {GlobalCompositeOperation[]} */
const MODES = ["source-over", "lighter", "multiply", "destination-out"];

/**
 * @param {number} width @param {number} height
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function newContext(width, height, settings) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return contextOf(canvas, settings);
}

/** @param {HTMLCanvasElement} canvas @param {CanvasRenderingContext2DSettings} [settings] */
function contextOf(canvas, settings) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
}

/**
 * @param {HTMLCanvasElement} screen
 * @param {Map<number, ImageBitmap | HTMLCanvasElement>} images
 */
export function createPainter(screen, images) {
  /** @param {Float64Array} commands */
  function paint(commands) {
    let context = contextOf(screen);
    let at = 0;
    const next = () => commands[at++];
    const colour = () => `rgb(${next()} ${next()} ${next()})`;
    const image = () => /** @type {HTMLCanvasElement} */ (images.get(next()) ?? screen);

    while (at < commands.length) {
      switch (next()) {
        case TARGET: {
          context = contextOf(image());
          if (next()) context.clearRect(0, 0, context.canvas.width, context.canvas.height);
          break;
        }
        case SAVE:
          context.save();
          context.translate(next(), next());
          break;
        case RESTORE:
          context.restore();
          break;
        case CLIP:
          context.beginPath();
          for (let count = next(); count--; ) context.rect(next(), next(), next(), next());
          context.clip();
          break;
        case TURN:
          context.rotate(next());
          break;
        case MODE:
          context.globalCompositeOperation = MODES[next()];
          context.globalAlpha = next() / 255;
          break;
        case FILL:
          context.fillStyle = colour();
          context.fillRect(next(), next(), next(), next());
          break;
        case LINE:
          context.strokeStyle = colour();
          context.lineCap = "square";
          context.beginPath();
          context.moveTo(next() + 0.5, next() + 0.5);
          context.lineTo(next() + 0.5, next() + 0.5);
          context.stroke();
          break;
        case IMAGE: {
          const source = image();
          context.imageSmoothingEnabled = !next();
          const [flip, left, top, across, down, x, y, w, h] = commands.subarray(at, at + 9);
          at += 9;
          const count = next();
          if (flip) context.scale(-1, 1);
          for (let n = at; n < at + count; n++) {
            const start = flip ? -(x + commands[n]) - w : x + commands[n];
            const row = y + commands[n + count];
            context.drawImage(source, left, top, across, down, start, row, w, h);
          }
          if (flip) context.scale(-1, 1);
          at += 2 * count;
        }
      }
    }
  }

  return { paint };
}
