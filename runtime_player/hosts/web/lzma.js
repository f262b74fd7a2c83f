/** Browsers unpack only deflate, which leaves a page a quarter larger. */

/** Raw LZMA with lc 3, lp 0 and pb 0. @param {Uint8Array} packed @param {number} size unpacked */
function unpackLzma(packed, size) {
  const out = new Uint8Array(size);
  const chances = (/** @type {number} */ count) => new Uint16Array(count).fill(1024);
  const [isMatch, isRepeat, isOlder, isLong, isThird, isFourth] = [12, 12, 12, 12, 12, 12].map(chances);
  const [letters, slots, near, aligned, lengths, repeatLengths] = [0x1800, 256, 128, 16, 288, 288].map(chances);
  let [at, span, code] = [5, 2 ** 32 - 1, new DataView(packed.buffer).getUint32(1)];

  function refill() {
    if (span < 2 ** 24) {
      span *= 256;
      code = code * 256 + packed[at++];
    }
  }

  /** @param {Uint16Array} model @param {number} index */
  function bit(model, index) {
    const bound = (span >>> 11) * model[index];
    const isOne = code >= bound;
    model[index] += isOne ? -(model[index] >> 5) : (2048 - model[index]) >> 5;
    span = isOne ? span - bound : bound;
    if (isOne) code -= bound;
    refill();
    return Number(isOne);
  }

  /** @param {Uint16Array} model @param {number} base @param {number} count of bits */
  function tree(model, base, count, isReversed = false) {
    let [node, reversed] = [1, 0];
    for (let place = 0; place < count; place++) {
      node = 2 * node + bit(model, base + node);
      reversed |= (node & 1) << place;
    }
    return isReversed ? reversed : node - (1 << count);
  }

  /** From 0, for a match of 2. @param {Uint16Array} model */
  function length(model) {
    if (!bit(model, 0)) return tree(model, 8, 3);
    return bit(model, 1) ? 16 + tree(model, 32, 8) : 8 + tree(model, 16, 3);
  }

  /** @param {number} matchLength */
  function distance(matchLength) {
    const slot = tree(slots, 64 * Math.min(matchLength, 3), 6);
    if (slot < 4) return slot;
    const count = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << count;
    if (slot < 14) return base + tree(near, base - slot, count, true);
    let middle = 0;
    for (let place = 4; place < count; place++) {
      span >>>= 1;
      middle = 2 * middle + Number(code >= span);
      if (middle & 1) code -= span;
      refill();
    }
    return base + 16 * middle + tree(aligned, 0, 4, true);
  }

  /** After a match, the byte that would have come next guides it while they agree. @param {number} before @param {number} guide */
  function letter(before, guide) {
    const base = 0x300 * (before >> 5);
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const expected = guide < 0 ? -1 : (guide >> place) & 1;
      node = 2 * node + bit(letters, base + 256 * (expected + 1) + node);
      if ((node & 1) !== expected) guide = -1;
    }
    return node & 255;
  }

  const recent = [0, 0, 0, 0];
  for (let [made, state] = [0, 0]; made < size; ) {
    if (at > packed.length) throw new RangeError("cut short");
    if (!bit(isMatch, state)) {
      out[made] = letter(made ? out[made - 1] : 0, state < 7 ? -1 : out[made - recent[0] - 1]);
      made++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let count = 1;
    if (!bit(isRepeat, state)) {
      count = 2 + length(lengths);
      recent.unshift(distance(count - 2));
      recent.pop();
      state = state < 7 ? 7 : 10;
    } else {
      const which = !bit(isOlder, state) ? 0 : !bit(isThird, state) ? 1 : 2 + bit(isFourth, state);
      if (which) recent.unshift(...recent.splice(which, 1));
      if (which || bit(isLong, state)) count = 2 + length(repeatLengths);
      state = state >= 7 ? 11 : count === 1 ? 9 : 8;
    }
    for (; count && made < size; count--, made++) out[made] = out[made - recent[0] - 1];
  }
  if (at < packed.length - LONGEST_END_MARK) throw new RangeError("out of step");
  return out.buffer;
}

const LONGEST_END_MARK = 16; // bytes
