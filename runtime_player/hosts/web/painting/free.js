/** Paints free tokens, and the part of a board that the camera is on. */

const PATCH = 512; // device pixels across and down
const LARGEST_LOOK = 2048; // a larger token is painted this size, and enlarged
const LOOKS_AHEAD = 1000;

/**
 * The size of the part that is seen, and how far right and down it is in the board's picture.
 * @param {BoardArt} board @param {Scene} scene
 */
function windowOf(board, { camera }) {
  if (!camera) return { width: board.width, height: board.height, right: 0, down: 0 };
  const { origin, slant, pitch, cellHeight } = board;
  const [left, bottom, columns, rows] = [camera[0] / UNIT, camera[1] / UNIT, camera[2], camera[3]];
  const height = (rows - 1) * pitch + cellHeight;
  return {
    width: columns + (rows - 1) * slant,
    height,
    right: origin[0] + left + (bottom + 0.5) * slant,
    down: board.height - height - bottom * pitch,
  };
}

/** A board's scenery in squares, of which only those in and near sight are kept. */
class Patches {
  /** @param {BoardArt} board @param {number} cell */
  constructor(board, cell) {
    this.board = board;
    this.cell = cell;
    /** @type {Map<string, HTMLCanvasElement>} */
    this.kept = new Map();
  }

  /** @param {CanvasRenderingContext2D} context @param {Point} shift in whole pixels, so that no seam shows */
  paint(context, [right, down]) {
    const { width, height } = context.canvas;
    const seen = new Map();
    for (let y = Math.floor(down / PATCH) * PATCH; y < down + height; y += PATCH) {
      for (let x = Math.floor(right / PATCH) * PATCH; x < right + width; x += PATCH) {
        const picture = this.kept.get(`${x} ${y}`) ?? this.painted(x, y);
        this.kept.set(`${x} ${y}`, picture);
        seen.set(`${x} ${y}`, picture);
        context.drawImage(picture, x - right, y - down);
      }
    }
    if (this.kept.size > 3 * seen.size) this.kept = seen;
  }

  /** @param {number} x @param {number} y */
  painted(x, y) {
    const { board, cell } = this;
    const picture = element("canvas", { width: PATCH, height: PATCH });
    pen(picture).translate(-x, -y);
    /** @param {number} at @param {number} start */
    const isNear = (at, start) => (at + 2) * cell > start && (at - 2) * cell < start + PATCH;
    const drawings = board.drawings.map((drawing) =>
      "runs" in drawing ? { ...drawing, runs: drawing.runs.filter((run) => isNear(run[1], y)) } : drawing,
    );
    paintScenery(pen(picture), { ...board, drawings }, cell);
    return picture;
  }
}

class FreePainter {
  /** @param {Art} art @param {number} cell */
  constructor(art, cell) {
    this.art = art;
    this.cell = cell;
    /** @type {Map<number, { picture: ImageBitmap, width: number, height: number }>} */
    this.looks = new Map();
    // Painted now, they hold up no frame later.
    art.free.forEach((look, kind) => {
      const frames = art.sprites[kind]?.length ?? 0;
      for (const frame of look ? range(frames + 1) : []) {
        if (this.looks.size < LOOKS_AHEAD) this.lookOf(kind, NOTHING, frame * FRAME_GUISE);
      }
    });
  }

  /** @param {CanvasRenderingContext2D} context @param {Int32Array} rows @param {Point} origin of the lattice */
  paint(context, rows, [left, bottom]) {
    const scale = this.cell / UNIT;
    const step = cartridge.rowWidths[SceneLayer.FREE];
    context.globalAlpha = 1;
    for (let at = 0; at < rows.length; at += step) {
      const { picture, width, height } = this.lookOf(rows[at], rows[at + 1], rows[at + 2]);
      const x = Math.round(left + rows[at + 3] * scale - width / 2);
      context.drawImage(picture, x, Math.round(bottom - rows[at + 4] * scale - height / 2), width, height);
    }
  }

  /** @param {number} kind @param {number} owner @param {number} guise */
  lookOf(kind, owner, guise) {
    // A sprite looks the same whoever owns it.
    const key = (guise * JOINED + kind) * JOINED + (guise < FRAME_GUISE ? owner + 1 : 0);
    let look = this.looks.get(key);
    if (!look) this.looks.set(key, (look = this.painted(kind, owner, guise)));
    return look;
  }

  /** @param {number} kind @param {number} owner @param {number} guise */
  painted(kind, owner, guise) {
    const { figures, ...cells } = /** @type {FreeLook} */ (this.art.free[kind]);
    const [width, height] = [cells.width, cells.height].map((length) => Math.max(1, Math.round(length * this.cell)));
    const shrink = Math.ceil(Math.max(width, height) / LARGEST_LOOK);
    const [across, down] = [width, height].map((length) => Math.ceil(length / shrink));
    const figure = inFrame(this.art, kind, figures.at(owner) ?? figures[0], guise);
    const side = Math.max(across, down);
    // A bitmap is drawn several times faster than a canvas.
    const easel = new OffscreenCanvas(across, down);
    const context = /** @type {any} */ (easel.getContext("2d"));
    paintFigure(context, figure, side, [(across - side) / 2, (down - side) / 2], guise);
    return { picture: easel.transferToImageBitmap(), width, height };
  }
}

/** The figure with the frame of its sprite that a guise names. @param {Art} art @param {number} kind @param {Figure} figure @param {number} guise */
function inFrame(art, kind, figure, guise) {
  const image = art.sprites[kind % JOINED]?.[Math.floor(guise / FRAME_GUISE) - 1];
  return image === undefined || !figure.inlay ? figure : { ...figure, inlay: { ...figure.inlay, image, is_crisp: true } };
}
