/** The board of one session, with its table, banner, buttons, values and pads. */

const AFTERIMAGE_PIXELS = 200;
const BOARD_LABEL = "Board. Arrow keys move, Space chooses, and Escape cancels or pauses. M reads a move.";

class BoardArea {
  /** With no `send` it is only looked at. @param {Session} session @param {Send | null} send */
  constructor(session, send) {
    this.session = session;
    this.send = send;
    const { board } = session.art;
    const role = send
      ? { role: "application", tabindex: 0, "aria-label": BOARD_LABEL }
      : { role: "img", tabindex: -1, "aria-label": "Board" };
    this.canvas = element("canvas", { class: board.coordinates.length && !session.scene.camera ? "board" : "board framed", ...role });
    this.view = new BoardView(this.canvas, session.art, session.scene);
    this.mover = element("span");
    this.headline = element("strong", { class: "headline" });
    this.detail = element("span", { class: "detail" });
    this.status = element("div", { role: "status", "aria-live": send ? "off" : "polite" }, this.mover, element("p", {}, this.headline, this.detail));
    this.choices = element("div", { class: "choices" });
    const talks = session.manifest.sayings.length > 0;
    this.sayings = element("div", { class: "sayings", role: "log" });
    const talk = talks ? [element("div", { class: "talk" }, this.sayings, this.choices)] : [];
    this.values = element("div", { class: "values" });
    this.piles = element("ul", { class: "unseen", id: "piles", "aria-label": "Piles" });
    this.pads = element("div", { class: "pads" });
    this.table = element("div", { class: "table" }, this.canvas);
    const strip = element("div", { class: "strip" }, this.status, ...(talks ? [] : [this.choices]));
    this.node = element(
      "div",
      { class: "board-area" },
      strip,
      this.table,
      ...talk,
      this.values,
      this.piles,
      this.pads,
    );
    this.table.style.setProperty("--tallest", `${windowOf(board, session.scene).height * LARGEST_CELL + COORDINATE_MARGIN}px`);
    this.cloth = session.art.table && new TableCloth(this, session.art.table);
    this.isKeyed = keysOf(session).size > 0;
    this.watcher = new ResizeObserver(() => this.fit());
    this.watcher.observe(this.table);
    if (send) listenToPointer(this.view, session, send);
    session.console.animate_sprites();
    session.changes = ~0;
  }

  /** Width over height, for the style sheet. */
  shape() {
    if (this.cloth) return `${this.cloth.shape()}`;
    const { width, height } = windowOf(this.session.art.board, this.session.scene);
    return `${width / height}`;
  }

  fit() {
    if (!this.table.clientWidth) return;
    const room = this.table.getBoundingClientRect();
    this.view.fit(this.cloth?.fit(room) ?? room);
  }

  /** A small copy of the board, to lie behind another screen. */
  afterimage() {
    const { width, height } = this.canvas;
    const scale = AFTERIMAGE_PIXELS / Math.max(width, height);
    const copy = element("canvas", {
      class: "afterimage",
      width: Math.ceil(width * scale),
      height: Math.ceil(height * scale),
      "aria-hidden": "true",
    });
    pen(copy).drawImage(this.canvas, 0, 0, copy.width, copy.height);
    return copy;
  }

  close() {
    this.watcher.disconnect();
    if (this.cloth) removeEventListener("resize", this.cloth.reshape);
  }

  /** @param {boolean} needsBanner @param {boolean} isBare */
  update(needsBanner, isBare) {
    const { session, send } = this;
    const { scene, manifest, art, changes } = session;
    const tone = ["RESULT", "FAULT"].find((place) => session.texts(Place[place]).length) ?? "TURN";
    this.status.className = needsBanner ? tone.toLowerCase() : "unseen";
    this.values.hidden = isBare;
    rewrite(this.pads, send && this.isKeyed ? session.people().slice(0, padCount(session)) : [], (_, pad) =>
      padOfKeys(session, pad, /** @type {Send} */ (send)),
    );
    if (!changes) return;
    session.changes = 0;
    this.view.paint();
    this.cloth?.paint();
    const hasMover = tone === "TURN" && !manifest.tick_rate && manifest.players.length > 1;
    const mover = hasMover ? [session.console.seen_mover()].filter((seat) => seat >= 0) : [];
    rewrite(this.mover, mover, (seat) => tile(art.badges[seat]));
    write(this.headline, session.texts(Place[tone]).join(""));
    write(this.detail, send || tone !== "TURN" ? session.texts(Place.DETAIL).join("") : "");
    const values = scene.labels.filter(([place]) => place === Place.VALUE);
    const sayings = [...session.texts(Place.SAID), ...session.texts(Place.ASKED)];
    rewrite(this.sayings, sayings, (text) => element("p", { dir: "auto" }, text));
    rewrite(this.values, session.texts(Place.VALUE), (text, at) => {
      const isOnPanel = values[at][1] === Message.VALUE && this.cloth?.plan.values.includes(values[at][2]);
      return element("p", isOnPanel ? { class: "unseen" } : {}, text);
    });
    const buttons = send ? scene.labels.filter(([place]) => place === Place.BUTTON) : [];
    const seat = session.console.prompted();
    rewrite(
      this.choices,
      buttons.map((label) => [seat, ...label]),
      (row, number) => this.choice(row, number),
    );
    // Buttons come and go, and the board must not jump.
    if (changes & (1 << SceneLayer.LABELS) && this.choices.offsetHeight) this.choices.classList.add("roomy");
    rewrite(this.piles, pileLines(session), (line) => element("li", {}, line));
  }

  /** @param {number[]} row a seat, then its label @param {number} number */
  choice([seat, , message, ...values], number) {
    const { manifest, art, wording, rules } = this.session;
    const [move, shown, ...picked] = values;
    const picks = message === Message.CHOICE ? manifest.moves[move].picks : [];
    const kinds = picked.filter((kind, at) => at < shown && picks[at]?.sort === "kind" && art.figures[kind]);
    const tiles = kinds.slice(-1).map((kind) => tile(figureOf(art, kind, seat)));
    const isOnPad = message === Message.CHOICE && rules.key_of(move) !== Key.NONE && !picks.length;
    const look = isOnPad ? "on-pad" : message === Message.REVEAL && this.cloth ? "unseen on-felt" : "";
    const button = element("button", { class: look }, ...tiles, wording.label(message, values));
    button.onclick = () => this.send?.("choose", number);
    return button;
  }
}
