/** Paints the playing cards of runtime_player/card_art.py. */

/**
 * As `face_for` in runtime_player/table_words.py, with its marks looked up.
 * @param {Art} art @param {number} kind @param {number} owner @param {number} back
 */
function faceFor(art, kind, owner, back) {
  const plain = /** @type {TableArt} */ (art.table).back;
  const face = kind < 0 ? (art.backs[back] ?? plain) : art.cards[kind - art.figures.length];
  if (face) return { ...face, marks: face.marks.map((mark) => art.cardMarks[mark]) };
  const marks = cartridge.tokenPrints.map(([x, y, side]) => ({ x, y, side, figure: figureOf(art, kind, owner) }));
  return { ...plain, colour: "#ffffff", marks };
}

/** @param {ReturnType<typeof faceFor>} face @param {number} width in device pixels */
function cardPicture(face, width) {
  const picture = element("canvas", { width, height: Math.round(width * face.height) });
  const context = pen(picture);
  const edge = new Path2D();
  edge.roundRect(0.5, 0.5, width - 1, picture.height - 1, CARD_CORNER * width);
  context.fillStyle = face.colour;
  context.fill(edge);
  context.save();
  context.clip(edge);
  for (const mark of face.marks) {
    if ("figure" in mark) {
      const side = Math.max(1, Math.round(mark.side * width));
      context.drawImage(figurePicture(mark.figure, side), Math.round(mark.x * width), Math.round(mark.y * width));
    } else if ("lines" in mark) paintCardText(context, mark, width);
    else paintCardShape(context, mark, width);
  }
  context.restore();
  context.strokeStyle = CARD_EDGE;
  context.stroke(edge);
  return picture;
}

/** @param {CanvasRenderingContext2D} context @param {CardShape} shape @param {number} scale */
function paintCardShape(context, shape, scale) {
  const [x, y, width, height] = [shape.x, shape.y, shape.width, shape.height].map((length) => length * scale);
  context.beginPath();
  if (shape.is_oval) context.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
  else context.roundRect(x, y, width, height, shape.radius * scale);
  context.fillStyle = shape.colour;
  context.fill();
}

/** @param {CanvasRenderingContext2D} context @param {CardText} text @param {number} scale */
function paintCardText(context, text, scale) {
  context.font = `${text.is_bold ? "bold " : ""}${text.size * scale}px ${FONT}`;
  context.textAlign = text.align === "centre" ? "center" : text.align;
  context.fillStyle = text.colour;
  const drop = context.measureText("H").actualBoundingBoxAscent / 2;
  text.lines.forEach((line, number) => {
    context.save();
    context.translate(text.x * scale, (text.y + number * text.step) * scale);
    if (text.is_upside_down) context.rotate(Math.PI);
    context.fillText(line, 0, drop, text.room * scale);
    context.restore();
  });
}
