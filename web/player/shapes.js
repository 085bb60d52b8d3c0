// Draws the shapes that `geometry/shapes.rs` describes.

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./data.js").Shape} shape
 * @param {{own: string, rim: string}} colours
 * @param {import("./data.js").Point} middle
 * @param {number} size That of its cell.
 */
export function drawShape(pen, { pieces }, { own, rim }, [x, y], size) {
  for (const piece of pieces) {
    const [{ radius, points = [] }, colour] = [piece.outline, piece.isRim ? rim : own];
    pen.beginPath();
    if (radius) pen.arc(x, y, radius * size, 0, 2 * Math.PI);
    for (const [right, down] of points) pen.lineTo(x + right * size, y + down * size);
    pen.fillStyle = colour;
    if (piece.pen) strokeWith(pen, piece.pen, colour, size);
    else pen.fill();
  }
}

/**
 * Strokes the path that the pen holds.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./data.js").Pen} style
 * @param {string} colour
 * @param {number} size That of a cell.
 */
export function strokeWith(pen, { width, leastWidth, dash }, colour, size) {
  pen.strokeStyle = colour;
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = Math.max(leastWidth, width * size);
  pen.setLineDash(dash ? [dash, dash] : []);
  pen.stroke();
}

/**
 * 0 if they would be too small to read.
 * @param {import("./data.js").Metrics} metrics
 * @param {string} text
 * @param {number} room The width that it may take.
 */
export function letterSize({ letterHeight, textWidth, leastLetters }, text, room) {
  const size = room * Math.min(letterHeight, textWidth / text.length);
  return size >= leastLetters ? Math.floor(size) : 0;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {string} colour
 * @param {import("./data.js").Point} middle
 * @param {number} size That of the letters.
 */
export function drawLabel(pen, text, colour, [x, y], size) {
  if (size === 0) return;
  pen.font = `500 ${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = colour;
  pen.fillText(text, x, y + size * 0.06);
}
