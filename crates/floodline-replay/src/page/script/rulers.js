/**
 * Numbers the rows and columns from 1, and keeps the numbers in sight while the board moves under them.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./camera.js").Camera} camera
 * @param {import("./colours.js").Colours} colours
 */
export function drawRulers(pen, camera, colours) {
  const { size, x, y } = camera;
  const [left, top] = [Math.max(x, camera.left), Math.max(y, camera.top)];
  pen.fillStyle = colours.ofPage("paper");
  if (x < left) pen.fillRect(0, 0, left, camera.height);
  if (y < top) pen.fillRect(0, 0, camera.width, top);
  pen.fillStyle = colours.ofPage("faint");
  pen.font = "11px system-ui, sans-serif";
  pen.textBaseline = "middle";
  const { rows, columns } = camera.window();
  pen.textAlign = "center";
  for (const number of roundNumbers(columns, (8 + 7 * String(camera.columns).length) / size)) {
    const at = x + (number - 0.5) * size;
    if (at >= left && at < camera.width - 3.5 * String(number).length) pen.fillText(String(number), at, top - 9);
  }
  pen.textAlign = "right";
  for (const number of roundNumbers(rows, 14 / size)) {
    const at = y + (number - 0.5) * size;
    if (at >= top && at < camera.height - 5) pen.fillText(String(number), left - 6, at);
  }
}

/**
 * Multiples of 1, 2, 5, 10, 20…, at least `gap` apart.
 * @param {number[]} range
 * @param {number} gap
 */
function* roundNumbers([from, to], gap) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, gap)));
  const stride = power * ([1, 2, 5].find((factor) => factor * power >= gap) ?? 10);
  for (let number = Math.ceil((from + 1) / stride) * stride; number <= to; number += stride) yield number;
}
