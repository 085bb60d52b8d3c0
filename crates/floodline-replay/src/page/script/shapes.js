// The forms of `catalog/story/key.rs`. The pictures' `shapes.rs` keeps the same proportions.

/** @typedef {[number, number]} Point */

/** A mark is never smaller than a cell of this many pixels, so that it can be found on a large board. */
const LEAST_MARK = 9;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} form
 * @param {string} colour
 * @param {Point} middle
 * @param {number} cell
 */
export function drawMark(pen, form, colour, [x, y], cell) {
  const size = Math.max(cell, LEAST_MARK);
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = Math.max(1.5, size * 0.09);
  pen.lineCap = pen.lineJoin = "round";
  pen.beginPath();
  if (form === "fill") {
    const side = cell >= 8 ? cell - 1 : cell;
    pen.fillRect(x - side / 2, y - side / 2, side, side);
  } else if (form === "disc") {
    pen.arc(x, y, size * 0.34, 0, 2 * Math.PI);
    pen.fill();
  } else if (form === "ring") {
    pen.arc(x, y, size * 0.36, 0, 2 * Math.PI);
    pen.stroke();
  } else if (form === "cross") {
    for (const slope of [1, -1]) {
      pen.moveTo(x - size * 0.22, y - size * 0.22 * slope);
      pen.lineTo(x + size * 0.22, y + size * 0.22 * slope);
    }
    pen.stroke();
  } else {
    pen.strokeRect(x - size * 0.46, y - size * 0.46, size * 0.92, size * 0.92);
  }
}

/**
 * Strokes the path that the pen holds.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} form
 * @param {string} colour
 * @param {number} cell
 */
export function strokeAs(pen, form, colour, cell) {
  pen.save();
  pen.strokeStyle = colour;
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = form === "link" ? Math.max(1, cell * 0.04) : Math.max(1.5, cell * 0.12);
  if (form === "link") pen.setLineDash([5, 5]);
  pen.stroke();
  pen.restore();
}

/**
 * Text that would be too small to read is left out.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {string} colour
 * @param {Point} middle
 * @param {number} room The width that it may take.
 */
export function drawLabel(pen, text, colour, [x, y], room) {
  const height = Math.floor(Math.min(room * 0.5, (room * 1.5) / text.length));
  if (height < 7) return;
  pen.font = `500 ${height}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = colour;
  pen.fillText(text, x, y + height * 0.06);
}
