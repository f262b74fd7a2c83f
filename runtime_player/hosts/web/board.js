/** Paints the board, its tokens and its marks on a canvas. */

const COORDINATE_MARGIN = 22; // CSS pixels
const LARGEST_CELL = 120;

class BoardView {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Cartridge} cartridge
   * @param {Scene} scene
   */
  constructor(canvas, cartridge, scene) {
    this.canvas = canvas;
    this.cartridge = cartridge;
    this.scene = scene;
    this.columns = cartridge.columnNames.length;
    this.rows = cartridge.rows;
    // The layout, in device pixels, so that cells meet without seams.
    this.cell = 1;
    this.margin = 0;
    this.ratio = 1;
    this.backdrop = document.createElement("canvas");
    /** @type {Map<Figure, HTMLCanvasElement>} */
    this.pictures = new Map();
  }

  /** @param {DOMRectReadOnly} room */
  fit(room) {
    this.ratio = window.devicePixelRatio;
    this.margin = this.cartridge.board.coordinates ? Math.round(COORDINATE_MARGIN * this.ratio) : 0;
    const across = (room.width * this.ratio - this.margin) / this.columns;
    const down = (room.height * this.ratio - this.margin) / this.rows;
    this.cell = Math.max(1, Math.floor(Math.min(across, down, LARGEST_CELL * this.ratio)));
    for (const canvas of [this.canvas, this.backdrop]) {
      canvas.width = this.margin + this.columns * this.cell;
      canvas.height = this.margin + this.rows * this.cell;
    }
    this.canvas.style.width = `${this.canvas.width / this.ratio}px`;
    this.canvas.style.height = `${this.canvas.height / this.ratio}px`;
    this.pictures.clear();
    this.paintCells(pen(this.backdrop));
    if (this.margin) this.paintCoordinates(pen(this.backdrop));
    this.paint();
  }

  /**
   * @param {PointerEvent} event
   * @returns {[number, number]} in board units
   */
  pointOf(event) {
    const box = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / box.width;
    const x = ((event.clientX - box.left) * scale - this.margin) / this.cell;
    const y = this.rows - ((event.clientY - box.top) * scale) / this.cell;
    return [Math.floor(x * this.cartridge.unit), Math.floor(y * this.cartridge.unit)];
  }

  paint() {
    const { unit, marks, Mark } = this.cartridge;
    const context = pen(this.canvas);
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    context.globalAlpha = 1;
    context.drawImage(this.backdrop, 0, 0);
    for (const [cell, mark] of this.scene.marks) {
      if (mark < Mark.DOT) this.paintOnCell(cell, marks[mark].figure, marks[mark].opacity);
    }
    for (const [cell, [kind, owner]] of this.scene.tokens) {
      this.paintOnCell(cell, figureOf(this.cartridge, kind, owner), 1);
    }
    for (const [cell, mark] of this.scene.marks) {
      if (mark >= Mark.DOT) this.paintOnCell(cell, marks[mark].figure, marks[mark].opacity);
    }
    for (const [kind, owner, x, y, scale, opacity] of this.scene.sprites) {
      const figure = figureOf(this.cartridge, kind, owner);
      this.paintAt(x / unit, y / unit, figure, opacity / unit, scale / unit);
    }
  }

  /** @param {number} cell @param {Figure} figure @param {number} opacity */
  paintOnCell(cell, figure, opacity) {
    this.paintAt((cell % this.columns) + 0.5, Math.floor(cell / this.columns) + 0.5, figure, opacity, 1);
  }

  /**
   * @param {number} x @param {number} y the centre, in cells from the bottom left
   * @param {Figure} figure @param {number} opacity @param {number} scale
   */
  paintAt(x, y, figure, opacity, scale) {
    const picture = this.pictures.get(figure) ?? figurePicture(this.cartridge, figure, this.cell);
    this.pictures.set(figure, picture);
    const size = this.cell * scale;
    const context = pen(this.canvas);
    context.globalAlpha = opacity;
    const left = this.margin + x * this.cell - size / 2;
    context.drawImage(picture, left, (this.rows - y) * this.cell - size / 2, size, size);
  }

  /** @param {CanvasRenderingContext2D} context */
  paintCells(context) {
    const { light, dark, pattern } = this.cartridge.board;
    const [width, height] = [this.columns * this.cell, this.rows * this.cell];
    context.save();
    context.translate(this.margin, 0);
    context.fillStyle = light;
    context.fillRect(0, 0, width, height);
    context.fillStyle = dark;
    if (pattern === "checkered") {
      for (let row = 0; row < this.rows; row++) {
        for (let column = row % 2; column < this.columns; column += 2) {
          context.fillRect(column * this.cell, height - (row + 1) * this.cell, this.cell, this.cell);
        }
      }
    } else if (pattern === "grid") {
      const line = Math.ceil(this.ratio);
      for (let x = 0; x <= width; x += this.cell) context.fillRect(Math.min(x, width - line), 0, line, height);
      for (let y = 0; y <= height; y += this.cell) context.fillRect(0, Math.min(y, height - line), width, line);
    }
    context.restore();
  }

  /** @param {CanvasRenderingContext2D} context */
  paintCoordinates(context) {
    const every = Math.ceil((20 * this.ratio) / this.cell);
    context.fillStyle = getComputedStyle(this.canvas).color;
    context.font = `${12 * this.ratio}px ${FONT}`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    for (let column = 0; column < this.columns; column += every) {
      const x = this.margin + (column + 0.5) * this.cell;
      context.fillText(this.cartridge.columnNames[column], x, this.rows * this.cell + this.margin * 0.6);
    }
    for (let row = 0; row < this.rows; row += every) {
      context.fillText(`${row + 1}`, this.margin * 0.45, (this.rows - row - 0.5) * this.cell);
    }
  }
}
