/** Paints the board, its tokens and its marks on a canvas. */

const COORDINATE_MARGIN = 18; // CSS pixels
const LARGEST_CELL = 120;

class BoardView {
  /** @param {HTMLCanvasElement} canvas @param {Art} art @param {Scene} scene */
  constructor(canvas, art, scene) {
    this.canvas = canvas;
    this.scene = scene;
    this.art = art;
    this.board = art.board;
    // The layout, in device pixels, so that cells meet without seams.
    this.cell = 1;
    this.margin = 0;
    this.ratio = 1;
    this.backdrop = document.createElement("canvas");
    /** @type {Map<Figure | number | string, HTMLCanvasElement>} */
    this.pictures = new Map();
    /** How far the camera has gone right and down. @type {Point} */
    this.shift = [0, 0];
    /** With a camera they take the backdrop's place. @type {Patches | null} */
    this.patches = null;
    /** @type {FreePainter | null} */
    this.free = null;
  }

  /** @param {DOMRectReadOnly} room */
  fit(room) {
    this.ratio = window.devicePixelRatio;
    const { width, height } = windowOf(this.board, this.scene);
    this.margin = this.board.coordinates.length && !this.scene.camera ? Math.round(COORDINATE_MARGIN * this.ratio) : 0;
    const across = (room.width * this.ratio - this.margin) / width;
    const down = (room.height * this.ratio - this.margin) / height;
    this.cell = Math.max(1, Math.floor(Math.min(across, down, LARGEST_CELL * this.ratio)));
    for (const canvas of [this.canvas, this.backdrop]) {
      canvas.width = this.margin + Math.ceil(width * this.cell);
      canvas.height = this.margin + Math.ceil(height * this.cell);
    }
    this.canvas.style.width = `${this.canvas.width / this.ratio}px`;
    this.canvas.style.height = `${this.canvas.height / this.ratio}px`;
    this.pictures.clear();
    this.free = new FreePainter(this.art, this.cell);
    this.patches = this.scene.camera && new Patches(this.board, this.cell);
    if (!this.patches) this.paintBackdrop();
    this.paint();
  }

  paintBackdrop() {
    const context = pen(this.backdrop);
    context.translate(this.margin, 0);
    paintScenery(context, this.board, this.cell);
    context.fillStyle = getComputedStyle(this.canvas).color;
    paintCoordinates(context, this.board, this.cell, this.ratio);
  }

  /**
   * @param {PointerEvent} event
   * @returns {[number, number]} on the lattice, in the console's units
   */
  pointOf(event) {
    const box = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / box.width;
    const { origin, slant, pitch } = this.board;
    const y = (origin[1] - ((event.clientY - box.top) * scale + this.shift[1]) / this.cell) / pitch;
    const x = ((event.clientX - box.left) * scale + this.shift[0] - this.margin) / this.cell - origin[0] - y * slant;
    return [Math.floor(x * UNIT), Math.floor(y * UNIT)];
  }

  paint() {
    const context = pen(this.canvas);
    const isFaint = (/** @type {number[]} */ row) => (row[row.length - 1] & FAINT_GUISE) !== 0;
    const { right, down } = windowOf(this.board, this.scene);
    this.shift = [Math.round(right * this.cell), Math.round(down * this.cell)];
    const tokens = [...this.scene.tokens].filter(([spot]) => this.isInSight(spot)).map(([spot, token]) => [spot, ...token]);
    const { sprites } = this.scene;
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    if (tokens.some(isFaint) || sprites.some(isFaint)) {
      // They fade as one picture, or the parts of a trail would show through each other.
      this.paintTokens(tokens.filter(isFaint));
      this.paintSprites(sprites.filter(isFaint));
      context.globalAlpha = FAINT_OPACITY;
      context.globalCompositeOperation = "copy";
      context.drawImage(this.canvas, 0, 0);
    }
    context.globalAlpha = 1;
    context.globalCompositeOperation = "destination-over";
    if (this.patches) this.patches.paint(context, this.shift);
    else context.drawImage(this.backdrop, 0, 0);
    context.globalCompositeOperation = "source-over";
    this.paintMarks((mark) => mark < Mark.DOT);
    this.paintTokens(tokens.filter((row) => !isFaint(row) && row[0] < this.scene.firstShared));
    const { blanks } = this.art;
    const cells = this.board.columns * this.board.rows;
    const busy = new Set(tokens.filter(([, kind]) => !blanks.includes(kind % JOINED)).map(([spot]) => spot % cells));
    for (const [cell, number] of this.scene.numbers) this.paintNumber(cell, number, busy.has(cell));
    this.paintMarks((mark) => mark >= Mark.DOT);
    this.paintSprites(sprites.filter((row) => !isFaint(row)));
    if (!this.scene.free.length) return;
    context.save();
    context.clip(this.outline());
    this.free?.paint(context, this.scene.free, this.pixelOf(0, 0));
    context.restore();
  }

  /** @param {number} spot */
  isInSight(spot) {
    if (!this.scene.camera) return true;
    const [x, y] = this.centreOf(spot);
    return x > -this.cell && y > -this.cell && x < this.canvas.width + this.cell && y < this.canvas.height + this.cell;
  }

  outline() {
    const path = new Path2D();
    path.rect(this.margin - this.shift[0], -this.shift[1], this.board.width * this.cell, this.board.height * this.cell);
    return path;
  }

  /** @param {number[][]} rows */
  paintTokens(rows) {
    const { depths } = this.art;
    rows.sort(([, one], [, other]) => (depths[one % JOINED] ?? -1) - (depths[other % JOINED] ?? -1));
    for (const [spot, kind, owner, guise] of rows) {
      this.paintAt(...this.centreOf(spot), this.tokenPicture(kind, owner, guise), this.cell, 1);
    }
  }

  /** @param {number[][]} rows */
  paintSprites(rows) {
    const { depths } = this.art;
    const context = pen(this.canvas);
    /** @param {number[]} sprite */
    const height = ([kind, , , , , , pose]) => {
      if (pose === Pose.LIFTED) return depths.length + 1;
      return kind > Flourish.GLOW ? (depths[kind % JOINED] ?? -1) : kind === Flourish.GLOW ? -1 : depths.length;
    };
    rows.sort((one, other) => height(one) - height(other));
    const board = this.outline();
    for (const [kind, owner, x, y, scale, opacity, pose, guise] of rows) {
      context.save();
      if (pose === Pose.CLIPPED) context.clip(board);
      const picture = this.tokenPicture(kind, owner, guise);
      const side = (this.cell * scale) / UNIT;
      const size = isBadge(this.art, kind) ? side * BADGE_SIZE : side;
      const [left, top] = this.pixelOf(x / UNIT, y / UNIT).map((middle) => middle + (side - size) / 2);
      this.paintAt(left, top, picture, size, opacity / UNIT);
      context.restore();
    }
  }

  /** @param {number} kind @param {number} owner @param {number} guise */
  tokenPicture(kind, owner, guise) {
    const figure = inFrame(this.art, kind, figureOf(this.art, kind, owner), guise);
    return this.pictureOf(figure, this.cell, `${kind} ${owner} ${guise}`, guise);
  }

  /** @param {(mark: number) => boolean} isDue */
  paintMarks(isDue) {
    const size = Math.round(this.cell * this.board.cellHeight);
    for (const [cell, mark] of this.scene.marks) {
      const { figure, opacity } = this.art.marks[mark];
      if (isDue(mark)) this.paintAt(...this.centreOf(cell), this.pictureOf(figure, size), size, opacity);
    }
  }

  /** @param {number} cell @param {number} number @param {boolean} isBusy */
  paintNumber(cell, number, isBusy) {
    const figure = isBusy ? cartridge.numberBadge : cartridge.numeral;
    const size = Math.ceil(this.cell * (isBusy ? BADGE_SIZE : 1));
    const [x, y] = this.centreOf(cell).map((middle) => middle + (this.cell - size) / 2);
    this.paintAt(x, y, this.pictureOf(numbered(figure, number), size, `${isBusy} ${number}`), size, 1);
  }

  /** @param {Figure} figure @param {Figure | number | string} key */
  pictureOf(figure, size = this.cell, key = figure, guise = 0) {
    const { angles } = this.board;
    const angle = angles[Math.floor(guise / FACING) % angles.length];
    const picture = this.pictures.get(key) ?? figurePicture(figure, size, guise, angle);
    this.pictures.set(key, picture);
    return picture;
  }

  /** @param {number} spot */
  centreOf(spot) {
    const { columns, rows } = this.board;
    return this.pixelOf((spot % columns) + 0.5, (Math.floor(spot / columns) % rows) + 0.5);
  }

  /** @param {number} x @param {number} y on the lattice @returns {Point} */
  pixelOf(x, y) {
    const { origin, slant, pitch } = this.board;
    const [right, down] = this.shift;
    return [this.margin + (origin[0] + x + y * slant) * this.cell - right, (origin[1] - y * pitch) * this.cell - down];
  }

  /**
   * @param {number} x @param {number} y the centre, in pixels
   * @param {HTMLCanvasElement} picture @param {number} size @param {number} opacity
   */
  paintAt(x, y, picture, size, opacity) {
    const context = pen(this.canvas);
    context.globalAlpha = opacity;
    context.drawImage(picture, Math.round(x - size / 2), Math.round(y - size / 2), size, size);
  }
}
