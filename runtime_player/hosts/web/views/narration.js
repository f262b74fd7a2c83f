/** The board in words, for screen readers. It tells only what the scene shows. */

const MOST_CELLS_TOLD = 64;

const MARK_WORDS = {
  [Mark.SELECTED]: "selected",
  [Mark.DOT]: "a move",
  [Mark.RING]: "a capture",
  [Mark.MOVABLE]: "can move",
  [Mark.HINT]: "hinted",
};

class Narration {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.cells = session.manifest.columns * session.manifest.rows;
    this.news = element("p", { id: "news", "aria-live": "polite" });
    this.cursor = element("p", { id: "cursor", "aria-live": "polite" });
    this.position = element("ul", { id: "position", "aria-label": "On the board" });
    this.node = element("div", { class: "unseen" }, this.news, this.cursor, this.position);
  }

  /** While a clock runs there is no time to listen. */
  update() {
    const { session } = this;
    const isRunning = session.manifest.tick_rate && !session.console.is_clock_stopped() && !session.isOver();
    if (isRunning || !session.console.is_still()) return;
    const moved = session.marked(Mark.LAST_MOVE);
    const targets = [...session.marked(Mark.DOT), ...session.marked(Mark.RING)];
    const [selected] = session.marked(Mark.SELECTED);
    if (selected !== undefined)
      write(
        this.news,
        `Selected: ${this.describe(selected)}. ${targets.length ? `Moves: ${this.named(targets)}.` : ""}`,
      );
    else
      write(
        this.news,
        moved.length
          ? `Last move: ${moved
              .slice(0, 4)
              .map((cell) => this.describe(cell))
              .join("; ")}.`
          : "",
      );
    write(
      this.cursor,
      session
        .marked(Mark.CURSOR)
        .map((cell) => [this.describe(cell), ...this.marksOn(cell)].join(", "))
        .join("") || tableCursorWords(session),
    );
    /** @type {Map<string, number[]>} */
    const groups = new Map();
    for (const [spot, [kind, owner]] of session.scene.tokens) {
      const name = this.token(kind, owner);
      if (!groups.get(name)?.push(spot % this.cells)) groups.set(name, [spot % this.cells]);
    }
    const lines = [...groups].map(([name, cells]) => `${name}: ${this.named(cells.sort((one, other) => one - other))}`);
    rewrite(this.position, lines.sort(), (line) => element("li", {}, line));
  }

  /** @param {number} cell */
  describe(cell) {
    const { scene, manifest } = this.session;
    const tokens = manifest.layers.map((_, layer) => scene.tokens.get(cell + layer * this.cells));
    const words = tokens.flatMap((token) => (token ? [this.token(token[0], token[1])] : []));
    words.push(...scene.numbers.filter(([at]) => at === cell).map(([, number]) => `${number}`));
    return `${this.named([cell])}, ${words.join(", ") || "empty"}`;
  }

  /** @param {number} cell */
  marksOn(cell) {
    return this.session.scene.marks.flatMap(([at, mark]) => (at === cell && MARK_WORDS[mark]) || []);
  }

  /** @param {number} kind @param {number} owner */
  token(kind, owner) {
    const { wording } = this.session;
    if (kind < 0) return owner === COVERING ? "covered" : "hidden";
    const name = wording.value("kind", kind % JOINED);
    return owner < 0 ? name : filled(TERMS.owned, { name, player: wording.value("player", owner) });
  }

  /** @param {number[]} cells */
  named(cells) {
    const names = cells.slice(0, MOST_CELLS_TOLD).map((cell) => this.session.wording.value("cell", cell));
    return names.join(", ") + (cells.length > names.length ? ` and ${cells.length - names.length} more` : "");
  }
}
