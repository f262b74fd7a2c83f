/** The table round the board: its felt, and a canvas over the board for the rows that the console writes. */

const CARD_PIXEL_STEP = 8; // a card is painted once for so many widths
const MOST_CARD_PICTURES = 400;

class TableCloth {
  /** @param {BoardArea} area @param {TableArt} table */
  constructor(area, table) {
    this.area = area;
    this.table = table;
    this.plan = table.plans[0];
    // Where the table lies on the canvas, in CSS pixels.
    this.frame = { left: 0, top: 0, scale: 1 };
    /** @type {Map<string, HTMLCanvasElement>} */
    this.pictures = new Map();
    this.art = area.view.art;
    this.canvas = element("canvas", { class: "cloth", "aria-hidden": "true" });
    area.table.append(this.canvas);
    area.table.classList.add("felt");
    area.table.classList.toggle("boardless", !this.plan.board);
    area.table.style.background = `radial-gradient(${table.inks[Ink.FELT]} 40%, ${table.inks[Ink.WELL]} 130%)`;
    area.table.style.setProperty("--muted", table.inks[Ink.MUTED]);
    area.table.style.setProperty("--tallest", `${Math.max(...table.plans.map((plan) => (plan.height * LARGEST_EM) / plan.em))}px`);
    // A phone that is turned suits another plan.
    this.reshape = () => {
      const screen = area.node.closest(".screen");
      if (screen instanceof HTMLElement) screen.style.setProperty("--shape", area.shape());
    };
    addEventListener("resize", this.reshape);
    this.lay();
    if (area.send) this.listen(area.send);
  }

  /** Width over height, of the plan that suits the window. */
  shape() {
    const { width, height } = this.bestFor(innerWidth, Math.max(innerHeight - 200, innerHeight * 0.6)).plan;
    return width / height;
  }

  /** As `TableArt.fitted`. @param {number} width @param {number} height */
  bestFor(width, height) {
    const fits = this.table.plans.map((plan) => ({
      plan,
      scale: Math.min(width / plan.width, height / plan.height, LARGEST_EM / plan.em),
    }));
    return fits.reduce((best, one) => (one.scale * one.plan.em > best.scale * best.plan.em ? one : best));
  }

  /** Puts the board in its place, and gives the room that it has. @param {DOMRectReadOnly} room */
  fit(room) {
    const { plan, scale } = this.bestFor(room.width, room.height);
    const [left, top] = [(room.width - plan.width * scale) / 2, (room.height - plan.height * scale) / 2];
    this.frame = { left, top, scale };
    this.canvas.width = Math.round(room.width * devicePixelRatio);
    this.canvas.height = Math.round(room.height * devicePixelRatio);
    if (plan !== this.plan) {
      this.plan = plan;
      this.lay();
    }
    const [x, y, width, height] = (plan.board ?? [0, 0, plan.em, plan.em]).map((length) => length * scale);
    const edges = [top + y, room.width - left - x - width, room.height - top - y - height, left + x];
    this.area.canvas.style.inset = edges.map((edge) => `${edge}px`).join(" ");
    this.paint();
    return new DOMRectReadOnly(0, 0, width, height);
  }

  lay() {
    const { session } = this.area;
    const { width, height, em, fittings } = this.plan;
    session.console.clear_table(width, height, em, 1);
    for (const fitting of fittings) session.console.fit(...fitting);
    for (const handle of this.table.handles) session.console.give_handle(...handle);
    session.send("lay_table");
  }

  /** The board's canvas passes on its own presses, after this has said where they are. @param {Send} send */
  listen(send) {
    const { table, canvas, view } = this.area;
    /** @param {PointerEvent} event @param {string} [method] */
    const pass = (event, method) => {
      if (!event.isPrimary) return;
      const box = table.getBoundingClientRect();
      const { left, top, scale } = this.frame;
      const place = [event.clientX - box.left - left, event.clientY - box.top - top];
      send("point", ...place.map((along) => Math.round(along / scale)));
      if (method && event.target !== canvas) send(method, ...view.pointOf(event));
    };
    table.addEventListener("pointermove", (event) => pass(event), true);
    table.addEventListener("pointerup", (event) => pass(event, "release"), true);
    table.addEventListener(
      "pointerdown",
      (event) => {
        if (event.button !== 0) return;
        if (event.target !== canvas) table.setPointerCapture(event.pointerId);
        pass(event, "press");
      },
      true,
    );
    table.onmousedown = (event) => {
      event.preventDefault();
      canvas.focus({ preventScroll: true });
    };
    table.onpointerleave = () => send("point", AWAY, AWAY);
    table.onpointercancel = () => send("cancel");
  }

  paint() {
    const context = pen(this.canvas);
    const { session } = this.area;
    const scale = this.frame.scale * devicePixelRatio;
    if (this.pictures.size > MOST_CARD_PICTURES) this.pictures.clear();
    context.reset();
    context.imageSmoothingQuality = "high";
    for (const [part, x, y, across, down, angle, ...values] of session.scene.table) {
      const [width, height] = [across * scale, down * scale];
      context.resetTransform();
      context.translate(this.frame.left * devicePixelRatio + x * scale, this.frame.top * devicePixelRatio + y * scale);
      context.rotate(((angle / DEGREE) * Math.PI) / 180);
      context.globalAlpha = part === TablePart.PLATE && values[0] >= Ink.SHADOW ? SHADOW_OPACITY : 1;
      if (part === TablePart.CARD || part === TablePart.BADGE) {
        context.drawImage(this.pictureOf(part, values, height), -width / 2, -height / 2, width, height);
        continue;
      }
      context.fillStyle = this.table.inks[values[0]];
      if (part === TablePart.PLATE) {
        context.beginPath();
        context.roundRect(-width / 2, -height / 2, width, height, values[1] * scale);
        context.fill();
      } else if (part !== TablePart.CURSOR) {
        const isLeft = part >= TablePart.NAME;
        const isPlain = part === TablePart.CAPTION || part === TablePart.VALUE;
        context.font = `${isPlain ? "" : "bold "}${height}px ${FONT}`;
        context.textAlign = isLeft ? "left" : "center";
        context.fillText(tableRowWords(session, part, values), isLeft ? -width / 2 : 0, 0.36 * height, width);
      }
    }
  }

  /** @param {number} part @param {number[]} values @param {number} height */
  pictureOf(part, [first, pile, back], height) {
    const size = CARD_PIXEL_STEP * Math.ceil(Math.max(1, height) / CARD_PIXEL_STEP);
    const owner = part === TablePart.CARD ? (this.area.session.manifest.piles[pile].seat ?? NOTHING) : NOTHING;
    const key = `${part} ${first} ${owner} ${back} ${size}`;
    let picture = this.pictures.get(key);
    if (!picture && part === TablePart.BADGE) picture = figurePicture(this.art.badges[first], size);
    else if (!picture) {
      const face = faceFor(this.art, first, owner, back);
      picture = cardPicture(face, Math.ceil(size / face.height));
    }
    this.pictures.set(key, picture);
    return picture;
  }
}
