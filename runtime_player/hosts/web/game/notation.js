/** Values and moves by name, as docs/replays.md has them. A step is a row of kernel/rows.py. */

/** @param {number[]} numbers a move, and perhaps its gesture */
function stepOf(numbers) {
  return range(STEP_SIZE).map((at) => numbers[at] ?? (at < MOVE_SIZE ? 0 : NOTHING));
}

const TICK_STEP = stepOf([A_TICK]);

class Notation {
  /** @param {Build} build */
  constructor({ manifest, columnNames }) {
    this.manifest = manifest;
    this.columnNames = columnNames;
    this.names = { player: manifest.players, kind: manifest.kinds, choice: manifest.choices, text: manifest.texts };
  }

  /** @param {Sort} sort @param {number} value @returns {Named} */
  named(sort, value) {
    const { columns } = this.manifest;
    if (sort === "number") return value;
    if (sort === "flag") return value !== 0;
    if (sort === "direction") {
      const rows = Math.floor(value / DIRECTION_ROW + 0.5);
      return [value - rows * DIRECTION_ROW, rows];
    }
    if (value < 0) return null;
    if (sort === "free") return value;
    if (sort !== "cell") return this.names[sort][value];
    return `${this.columnNames[value % columns]}${Math.floor(value / columns) + 1}`;
  }

  /** NaN if `named` gives this to nothing. @param {Sort} sort @param {unknown} value */
  raw(sort, value) {
    const guess = this.guess(sort, value) | 0;
    return JSON.stringify(this.named(sort, guess)) === JSON.stringify(value) ? guess : NaN;
  }

  /** @param {Sort} sort @param {any} value @returns {number} */
  guess(sort, value) {
    if (sort === "number" || sort === "flag") return Number(value);
    if (sort === "direction") return value?.[0] + value?.[1] * DIRECTION_ROW;
    if (sort === "free") return value ?? NOTHING;
    if (typeof value !== "string") return NOTHING;
    if (sort !== "cell") return this.names[sort].indexOf(value);
    const [column, row] = value.split(/(\d+)/);
    return (Number(row) - 1) * this.manifest.columns + this.columnNames.indexOf(column);
  }

  /** Ticks in a row are one entry. @param {number[][]} steps */
  entries(steps) {
    /** @type {Entry[]} */
    const entries = [];
    for (const step of steps) {
      const last = entries.at(-1);
      if (step[0] !== A_TICK) entries.push(this.entry(step));
      else if (last?.ticks) last.ticks += 1;
      else entries.push({ ticks: 1 });
    }
    return entries;
  }

  /** @param {number[]} step @returns {Entry} */
  entry([number, seat, token, ...values]) {
    const { name, picks } = this.manifest.moves[number];
    return {
      player: this.named("player", seat),
      move: number === DECLINE ? null : name,
      token: this.named("cell", token),
      picks: Object.fromEntries(picks.map((pick, at) => [pick.name, this.named(pick.sort, values[at])])),
    };
  }

  /** Null if it names what this game does not have. @param {Entry} entry */
  step({ player, move, token, picks = {} }) {
    const { moves } = this.manifest;
    const names = Object.keys(picks ?? {});
    const number = moves.findIndex(
      (one) =>
        (one.name || null) === move &&
        one.picks.length === names.length &&
        one.picks.every((pick) => names.includes(pick.name)),
    );
    if (number < 0) return null;
    const values = moves[number].picks.map((pick) => this.raw(pick.sort, picks[pick.name]));
    const step = stepOf([number, this.raw("player", player), this.raw("cell", token), ...values]);
    return step.includes(NaN) || step[MOVE_SEAT] < 0 ? null : step;
  }

  /** For each move, the last that has its name and picks: several kinds may have one. */
  alike() {
    const shapes = this.manifest.moves.map(({ name, picks }) => JSON.stringify([name, picks]));
    return shapes.map((shape) => shapes.lastIndexOf(shape));
  }
}
