/** Records the board as an animated GIF, as runtime_player/hosts/gif.py does. No browser writes one. */

const { GIF_BYTES, GIF_FRAME, GIF_SIDE, LONGEST_STILL } = cartridge.numbers;

class Recording {
  /** @param {() => Element | null} subject holds the canvases @param {() => void} onFull */
  constructor(subject, onFull) {
    this.subject = subject;
    const { width, height } = subject()?.getBoundingClientRect() ?? { width: GIF_SIDE, height: GIF_SIDE };
    const scale = Math.min(1, GIF_SIDE / Math.max(width, height));
    this.canvas = element("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { willReadFrequently: true }));
    const size = [...twoBytes(this.canvas.width), ...twoBytes(this.canvas.height)];
    const loop = [0x21, 0xff, 11, ...asciiBytes("NETSCAPE2.0"), 3, 1, 0, 0, 0];
    this.parts = [Uint8Array.from([...asciiBytes("GIF89a"), ...size, 0, 0, 0, ...loop])];
    this.size = 0;
    this.shown = new Uint32Array(this.canvas.width * this.canvas.height);
    this.since = 0;
    this.timer = setInterval(() => (this.size > GIF_BYTES ? onFull() : this.takeFrame()), GIF_FRAME);
    this.takeFrame();
  }

  finish() {
    clearInterval(this.timer);
    return new Blob([...this.parts, Uint8Array.of(0x3b)], { type: "image/gif" });
  }

  /** Only the rows that have changed are written. */
  takeFrame() {
    const { width } = this.canvas;
    const [pixels, shown] = [this.grab(), this.shown];
    if (!pixels) return;
    const first = pixels.findIndex((pixel, at) => pixel !== shown[at]);
    if (first < 0) return;
    let last = pixels.length - 1;
    while (pixels[last] === shown[last]) last--;
    const [top, bottom] = [Math.floor(first / width), Math.floor(last / width) + 1];
    const { palette, indices } = paletted(pixels.subarray(top * width, bottom * width));
    const now = Math.round(performance.now() / 10);
    if (this.size) this.parts.at(-1)?.set(twoBytes(Math.max(2, Math.min(now - this.since, LONGEST_STILL / 10))), 4);
    const control = [0x21, 0xf9, 4, 4, ...twoBytes(LONGEST_STILL / 10), 0, 0];
    const place = [0x2c, ...[0, top, width, bottom - top].flatMap(twoBytes), 0x87];
    const frame = Uint8Array.from([control, place, palette, [8], inBlocks(lzw(indices))].flat());
    this.parts.push(frame);
    [this.size, this.shown, this.since] = [this.size + frame.length, pixels, now];
  }

  grab() {
    const [subject, { context, canvas }] = [this.subject(), this];
    if (!subject?.isConnected) return null;
    const whole = subject.getBoundingClientRect();
    const scale = Math.min(canvas.width / whole.width, canvas.height / whole.height);
    context.fillStyle = document.documentElement.style.getPropertyValue("--ground");
    context.fillRect(0, 0, canvas.width, canvas.height);
    for (const part of subject.querySelectorAll("canvas")) {
      const { x, y, width, height } = part.getBoundingClientRect();
      if (width && part.width)
        context.drawImage(part, (x - whole.x) * scale, (y - whole.y) * scale, width * scale, height * scale);
    }
    return new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  }
}

/** @param {number} number */
function twoBytes(number) {
  return [number & 0xff, number >> 8];
}

/** @param {string} text */
function asciiBytes(text) {
  return new TextEncoder().encode(text);
}

/** The 256 commonest of 32,768 shades. Any other takes the nearest of those. @param {Uint32Array} pixels */
function paletted(pixels) {
  const shades = pixels.map((pixel) => ((pixel >> 3) & 0x1f) | ((pixel >> 6) & 0x3e0) | ((pixel >> 9) & 0x7c00));
  const [counts, samples, nearest] = range(3).map(() => new Uint32Array(1 << 15));
  shades.forEach((shade, at) => {
    if (counts[shade]++ % 64 === 0) samples[shade] = pixels[at];
  });
  const used = range(counts.length).filter((shade) => counts[shade]);
  used.sort((one, other) => counts[other] - counts[one]);
  const channels = (/** @type {number} */ shade) => [0, 8, 16].map((shift) => (samples[shade] >> shift) & 0xff);
  const colours = range(256).map((at) => channels(used[at] ?? used[0]));
  used.forEach((shade, rank) => {
    const [red, green, blue] = channels(shade);
    const gaps = rank < 256 ? [] : colours.map(([r, g, b]) => (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2);
    nearest[shade] = rank < 256 ? rank : gaps.indexOf(Math.min(...gaps));
  });
  return { palette: colours.flat(), indices: shades.map((shade) => nearest[shade]) };
}

/** GIF's LZW for 8-bit indices: codes grow from 9 bits to 12, and then start again. @param {Uint32Array} indices */
function lzw(indices) {
  const [clear, end] = [256, 257];
  /** @type {number[]} */
  const bytes = [];
  const codes = new Map();
  let [held, heldBits, bits] = [0, 0, 9];
  const put = (/** @type {number} */ code) => {
    held |= code << heldBits;
    for (heldBits += bits; heldBits >= 8; heldBits -= 8, held >>= 8) bytes.push(held & 0xff);
  };
  put(clear);
  let run = indices[0];
  for (const index of indices.subarray(1)) {
    const longer = (run << 8) | index;
    const known = codes.get(longer);
    if (known === undefined) {
      put(run);
      const next = end + 1 + codes.size;
      if (next < 1 << 12) {
        codes.set(longer, next);
        if (next === 1 << bits) bits++;
      } else {
        put(clear);
        codes.clear();
        bits = 9;
      }
    }
    run = known ?? index;
  }
  put(run);
  if (end + 1 + codes.size === 1 << bits && bits < 12) bits++;
  put(end);
  return heldBits ? bytes.concat(held) : bytes;
}

/** @param {number[]} bytes */
function inBlocks(bytes) {
  const blocks = range(Math.ceil(bytes.length / 255)).map((at) => bytes.slice(at * 255, (at + 1) * 255));
  return blocks.flatMap((block) => [block.length, ...block]).concat(0);
}
