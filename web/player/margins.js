/**
 * Each panel's heading and rulers. The rulers stay in sight while the board moves under them.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./camera.js").Camera} camera
 * @param {import("./data.js").Geometry} geometry
 * @param {import("./colours.js").Colours} colours
 */
export function drawMargins(pen, camera, { rulers, metrics }, colours) {
  const [{ size }, { rulerRoom, headingGap }] = [camera, camera.arrangement];
  const [paper, faint, ink] = [colours.ofPage("paper"), colours.ofPage("faint"), colours.ofPage("pen")];
  pen.textBaseline = "middle";
  for (const { panel, rows, columns, left: x, top: y } of camera.windows()) {
    const [left, top] = [Math.max(x, rulerRoom[0]), Math.max(y, rulerRoom[1])];
    const [right, bottom] = [Math.min(x + columns[1] * size, camera.width), y + rows[1] * size];
    pen.textAlign = "center";
    if (panel.heading) {
      pen.font = `600 ${metrics.headingLetters}px system-ui, sans-serif`;
      pen.fillStyle = ink;
      pen.fillText(panel.heading, (left + right) / 2, y - headingGap);
    }
    if (!rulers) continue;

    pen.fillStyle = paper;
    if (x < left) pen.fillRect(0, y, left, bottom - y);
    if (y < top) pen.fillRect(x, 0, right - x, top);
    pen.fillStyle = faint;
    pen.font = `${metrics.rulerLetters}px system-ui, sans-serif`;
    for (const [at, label] of ticks(rulers[1], columns, x, size)) {
      if (at >= left && at + pen.measureText(label).width / 2 <= camera.width)
        pen.fillText(label, at, top - metrics.rulerGap[1]);
    }
    pen.textAlign = "right";
    for (const [at, label] of ticks(rulers[0], rows, y, size)) {
      if (at >= top && at < camera.height - 3) pen.fillText(label, left - metrics.rulerGap[0], at);
    }
  }
}

/**
 * Where the numbers stand along one side of a panel, and what they say.
 * @param {import("./data.js").Ruler} ruler
 * @param {[number, number]} span
 * @param {number} start
 * @param {number} size
 * @returns {Generator<[number, string]>}
 */
function* ticks({ first, factor, prefix, strides }, [from, to], start, size) {
  const [, stride] = strides.find(([least]) => size >= least) ?? [0, Infinity];
  for (let number = Math.ceil((from + first) / stride) * stride; number < to + first; number += stride) {
    yield [start + (number - first + 0.5) * size, `${prefix}${number * factor}`];
  }
}
