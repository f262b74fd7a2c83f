/** Paints the figures of runtime_player/art.py. */

const FONT = "system-ui, sans-serif";

/** @param {HTMLCanvasElement} canvas */
function pen(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @type {HTMLImageElement[]} */
const decodedImages = [];

async function decodeImages() {
  decodedImages.push(
    ...cartridge.images.map((png) => Object.assign(new Image(), { src: `data:image/png;base64,${png}` })),
  );
  await Promise.all(decodedImages.map((image) => image.decode()));
}

/** A longer number is written smaller. @param {Figure & { lettering: Lettering }} figure @param {number} number */
function numbered(figure, number) {
  const text = `${number}`;
  const size = figure.lettering.size * Math.min(1, 2 / text.length);
  return { ...figure, lettering: { ...figure.lettering, text, size } };
}

/** Whether a sprite is a number that goes in its token's corner. @param {Art} art @param {number} kind */
function isBadge(art, kind) {
  return kind <= Flourish.NUMBER && !art.blanks.includes((Flourish.NUMBER - kind) % JOINED);
}

/**
 * Takes a kind and an owner as the scene gives them: below 0, a kind is unseen and an owner nobody.
 * @param {Art} art @param {number} kind @param {number} owner @returns {Figure}
 */
function figureOf(art, kind, owner) {
  if (kind <= Flourish.NUMBER) return numbered(isBadge(art, kind) ? cartridge.numberBadge : cartridge.numeral, owner);
  if (kind <= Flourish.GLOW) return art.flourishes[Flourish.GLOW - kind];
  if (kind < 0) return owner === COVERING ? art.cover : art.unseen;
  const figure = art.figures[kind % JOINED].at(owner) ?? art.figures[kind % JOINED][0];
  const joints = Math.floor(kind / JOINED);
  const shapes = joints && art.plates[joints % LIMB];
  if (!shapes) return figure;
  const plate = shapes.map((shape, at) => ({ ...figure.layers[at], shape }));
  if (joints >= LIMB) return { layers: plate, lettering: null, inlay: null };
  return { ...figure, layers: [...plate, ...figure.layers.slice(plate.length)] };
}

/**
 * @param {Figure} figure @param {number} size in device pixels
 * @param {number} guise as runtime_player/guised.py draws it @param {number} angle of its facing
 */
function figurePicture(figure, size, guise = 0, angle = 0) {
  const picture = document.createElement("canvas");
  picture.width = picture.height = size;
  paintFigure(pen(picture), figure, size, [0, 0], guise, angle);
  return picture;
}

/** @param {CanvasRenderingContext2D} context @param {Figure} figure @param {number} size @param {Point} corner */
function paintFigure(context, figure, size, corner, guise = 0, angle = 0) {
  if (guise & BEAD) figure = { layers: figure.layers.slice(0, 1), lettering: null, inlay: null };
  context.lineJoin = "round";
  context.translate(...corner);
  context.scale(size, size);
  const fill = figure.layers[0]?.fill;
  [
    [1, 0],
    [0, -1],
    [-1, 0],
    [0, 1],
  ].forEach(([right, down], side) => {
    if (!fill || !((guise >> (2 * side)) & 1)) return;
    context.beginPath();
    trace(context, [
      [0.5, 0.5],
      [0.5 + right, 0.5 + down],
    ]);
    context.strokeStyle = fill;
    context.lineWidth = 2 * TRAIL_RADIUS;
    context.stroke();
  });
  context.translate(0.5, 0.5);
  context.rotate(angle);
  context.scale(guise & MIRRORED_GUISE ? -1 : 1, 1);
  context.translate(-0.5, -0.5);
  for (const layer of figure.layers) {
    const path = layerPath(layer.shape);
    if (layer.fill) {
      context.fillStyle = layer.fill;
      context.fill(path);
    }
    if (layer.stroke) {
      context.strokeStyle = layer.stroke;
      context.lineWidth = layer.width;
      context.stroke(path);
    }
  }
  if (figure.inlay) {
    const { image, width, height, middle } = figure.inlay;
    context.imageSmoothingQuality = "high";
    context.imageSmoothingEnabled = !figure.inlay.is_crisp || width * size < decodedImages[image].width;
    context.drawImage(decodedImages[image], 0.5 - width / 2, middle - height / 2, width, height);
  }
  context.setTransform(1, 0, 0, 1, ...corner);
  if (figure.lettering) paintLettering(context, figure.lettering, size);
}

/** @param {FigureLayer["shape"]} shape */
function layerPath(shape) {
  const path = new Path2D();
  if ("radius" in shape) {
    path.arc(0.5, 0.5, shape.radius, 0, 2 * Math.PI);
    return path;
  }
  for (const contour of cartridge.outlines[shape.outline]) {
    trace(path, contour);
    path.closePath();
  }
  return path;
}

/** @param {CanvasPath} path @param {Point[]} points */
function trace(path, points, right = 0, down = 0) {
  points.forEach(([x, y], index) => path[index ? "lineTo" : "moveTo"](x + right, y + down));
}

/** @param {CanvasRenderingContext2D} context @param {Lettering} lettering @param {number} size */
function paintLettering(context, { text, colour, halo, middle, size: em }, size) {
  context.font = `bold ${em * size}px ${FONT}`;
  context.textAlign = "center";
  const ink = context.measureText(text);
  const y = middle * size + (ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2;
  if (halo) {
    context.strokeStyle = halo;
    context.lineWidth = size * 0.06;
    context.strokeText(text, size / 2, y, size * 0.9);
  }
  context.fillStyle = colour;
  context.fillText(text, size / 2, y, size * 0.9);
}
