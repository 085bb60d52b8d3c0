import { aged } from "./colours.js";
import { penFor } from "./dom.js";
import { Raster } from "./raster.js";
import { drawRulers } from "./rulers.js";
import { drawLabel, drawMark, strokeAs } from "./shapes.js";
import { OLD } from "./story.js";

/** The cell sizes, in pixels, from which each detail shows. */
const GRID_FROM = 8;
const TIMES_FROM = 16;
const HALO_BELOW = 5;
/** A longer line is drawn through some of its cells only, while they are too small to tell. */
const MOST_POINTS = 20_000;

/** Draws one story on one canvas. */
export class Board {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./story.js").Story} story
   * @param {import("./camera.js").Camera} camera
   * @param {import("./colours.js").Colours} colours
   */
  constructor(canvas, story, camera, colours) {
    this.canvas = canvas;
    this.story = story;
    this.camera = camera;
    this.colours = colours;
    this.raster = new Raster(story);
    this.shades = colours.shades();
    this.pen = penFor(canvas, 1, 1);
  }

  /**
   * @param {number} step
   * @param {import("./data.js").Difference | null} difference
   */
  draw(step, difference) {
    const { story, camera, colours } = this;
    this.pen = penFor(this.canvas, camera.width, camera.height);
    this.shades = colours.shades();
    const marks = story.showing(story.marks, step).filter(({ cell }) => camera.sees(cell));
    const isFill = (/** @type {import("./data.js").Mark} */ { key }) => colours.keys[key].form === "fill";

    this.drawGround(step);
    for (const { key, cell } of marks.filter(isFill)) this.mark(key, cell);
    this.drawFences();
    const covered = this.drawLines(step);
    for (const { key, cell } of marks.filter((mark) => !isFill(mark))) this.mark(key, cell);
    if (difference && difference.step <= step) {
      for (const cell of difference.cells.filter((cell) => camera.sees(cell))) this.mark(difference.key, cell);
    }
    this.drawTexts(step, marks, covered);
    if (story.isMap) drawRulers(this.pen, camera, colours);
  }

  /**
   * @param {number} key
   * @param {number} cell
   */
  mark(key, cell) {
    const { form } = this.colours.keys[key];
    const { fill } = aged(this.shades[key], form === "fill" ? OLD : 0);
    drawMark(this.pen, form, fill, this.camera.middleOf(cell), this.camera.size);
  }

  /** @param {number} step */
  drawGround(step) {
    const { pen, camera, raster } = this;
    const { size, x, y } = camera;
    const { rows, columns } = camera.window();
    const [across, down] = [columns[1] - columns[0], rows[1] - rows[0]];
    const [left, top] = [x + columns[0] * size, y + rows[0] * size];
    raster.paint(step, this.colours);
    pen.imageSmoothingEnabled = size * devicePixelRatio < 2;
    pen.imageSmoothingQuality = "medium";
    pen.drawImage(raster.canvas, columns[0], rows[0], across, down, left, top, across * size, down * size);
    if (size >= GRID_FROM) {
      pen.fillStyle = this.colours.ofPage("paper");
      for (let line = 0; line <= across; line++) pen.fillRect(left + line * size - 0.5, top, 1, down * size);
      for (let line = 0; line <= down; line++) pen.fillRect(left, top + line * size - 0.5, across * size, 1);
    }
    for (const { key, cell } of size < HALO_BELOW ? raster.thinFronts : []) {
      drawMark(pen, "disc", this.shades[key][0].fill, camera.middleOf(cell), 14);
    }
  }

  drawFences() {
    const { pen, camera } = this;
    if (!this.story.fences) return;
    const { key, cells } = this.story.fences;
    pen.beginPath();
    for (let at = 0; at < cells.length; at += 2) {
      if (!camera.sees(cells[at])) continue;
      const [[x, y], [otherX, otherY]] = [camera.middleOf(cells[at]), camera.middleOf(cells[at + 1])];
      // The step between the two cells, turned a quarter about its middle.
      const [middleX, middleY, across, down] = [(x + otherX) / 2, (y + otherY) / 2, (y - otherY) / 2, (x - otherX) / 2];
      pen.moveTo(middleX - across, middleY - down);
      pen.lineTo(middleX + across, middleY + down);
    }
    strokeAs(pen, "fence", this.shades[key][0].fill, camera.size);
  }

  /**
   * @param {number} step
   * @returns {Set<number>} The cells in sight under a trail, if their times would show.
   */
  drawLines(step) {
    const { pen, camera } = this;
    const covered = new Set();
    for (const { key, cells } of this.story.showing(this.story.lines, step)) {
      const { form } = this.colours.keys[key];
      const stride = camera.size < HALO_BELOW ? Math.ceil(cells.length / MOST_POINTS) : 1;
      pen.beginPath();
      for (let at = 0; at < cells.length; at += stride) {
        const isSeen = form === "link" || camera.sees(cells[at]);
        const follows = at > 0 && (form === "link" || camera.sees(cells[at - stride]));
        if (isSeen) pen[follows ? "lineTo" : "moveTo"](...camera.middleOf(cells[at]));
        if (isSeen && form === "trail" && camera.size >= TIMES_FROM) covered.add(cells[at]);
      }
      pen.globalAlpha = stride > 1 ? 0.35 : 1;
      strokeAs(pen, form, this.shades[key][0].fill, camera.size);
      pen.globalAlpha = 1;
    }
    return covered;
  }

  /**
   * @param {number} step
   * @param {import("./data.js").Mark[]} marks
   * @param {Set<number>} covered
   */
  drawTexts(step, marks, covered) {
    const { pen, camera, story, shades } = this;
    for (const { key, cell, text } of marks) {
      const { form } = this.colours.keys[key];
      if (form !== "outline") covered.add(cell);
      if (!text) continue;
      const { text: colour } = aged(shades[key], form === "fill" ? OLD : 0);
      drawLabel(pen, text, colour, camera.middleOf(cell), camera.size * (form === "fill" ? 0.9 : 0.75));
    }
    const { rows, columns } = camera.window();
    for (let row = rows[0]; row < rows[1] && camera.size >= TIMES_FROM; row++) {
      for (let cell = row * story.columns + columns[0]; cell < row * story.columns + columns[1]; cell++) {
        const { key, age, time } = story.paint(cell, step);
        if (time === null || covered.has(cell)) continue;
        drawLabel(pen, String(time), aged(shades[key], age).text, camera.middleOf(cell), camera.size * 0.85);
      }
    }
    pen.font = `600 ${Math.min(16, Math.floor(camera.size * 0.7))}px system-ui, sans-serif`;
    pen.textAlign = "left";
    pen.textBaseline = "bottom";
    pen.fillStyle = this.colours.ofPage("pen");
    for (const { cell, text } of story.headings) {
      const [x, y] = camera.middleOf(cell);
      pen.fillText(text, x - camera.size / 2, y + camera.size * 0.42);
    }
  }
}
