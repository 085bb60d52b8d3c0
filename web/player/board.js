import { aged, currentTheme } from "./colours.js";
import { NONE } from "./data.js";
import { penFor } from "./dom.js";
import { drawMargins } from "./margins.js";
import { Raster } from "./raster.js";
import { drawLabel, drawShape, letterSize, strokeWith } from "./shapes.js";
import { AT_REST } from "./story.js";

/** A line with more corners is drawn through some of them only, while they are too small to tell. */
const MOST_POINTS = 20_000;
/** The share of a step in which an actor gets to its new place. */
const GLIDE = 0.6;

/** Draws one story on one canvas. */
export class Board {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./story.js").Story} story
   * @param {import("./camera.js").Camera} camera
   * @param {import("./colours.js").Colours} colours
   * @param {import("./data.js").Geometry} geometry
   */
  constructor(canvas, story, camera, colours, geometry) {
    this.canvas = canvas;
    this.story = story;
    this.camera = camera;
    this.colours = colours;
    this.geometry = geometry;
    this.raster = new Raster(story, geometry.metrics.thinFront);
    this.shades = colours.shades();
    this.rim = "";
    this.pen = penFor(canvas, 1, 1);
  }

  /**
   * @param {number} step
   * @param {number} gone How much of the step has been played, from 0 to 1.
   * @param {import("./data.js").Difference | null} difference
   */
  draw(step, gone, difference) {
    const { story, camera, colours } = this;
    this.pen = penFor(this.canvas, camera.width, camera.height);
    [this.shades, this.rim] = [colours.shades(), colours.ofPage("faint")];
    const marks = story.showing(story.marks, step).filter(({ cell }) => camera.sees(cell));
    const placed = marks.map((mark) => ({ ...mark, middle: this.middleOf(mark, mark.start === step ? gone : 1) }));
    const differing = difference && difference.step <= step ? difference.cells.filter((cell) => camera.sees(cell)) : [];

    this.drawGround(step);
    for (const { key, middle } of placed.filter(({ key }) => colours.keys[key].isFill)) this.fill(key, middle);
    for (const line of story.showing(story.lines, step)) this.drawLine(line);
    this.drawNumbers(step, new Set(marks.filter(({ key }) => colours.keys[key].hidesNumber).map(({ cell }) => cell)));
    for (const { key, middle } of placed.filter(({ key }) => !colours.keys[key].isFill)) this.mark(key, middle);
    for (const cell of differing) this.mark(difference?.key ?? 0, camera.middleOf(cell));
    for (const { key, middle, text } of placed.filter(({ text }) => text)) {
      const size = letterSize(this.geometry.metrics, text, camera.size * colours.keys[key].shape.textRoom);
      drawLabel(this.pen, text, aged(this.shades[key], AT_REST).text, middle, size);
    }
    drawMargins(this.pen, camera, this.geometry, colours);
  }

  /**
   * @param {import("./data.js").Mark} mark
   * @param {number} gone
   * @returns {import("./data.js").Point}
   */
  middleOf({ cell, from }, gone) {
    const [[x, y], [oldX, oldY]] = [this.camera.middleOf(cell), this.camera.middleOf(from ?? cell)];
    const left = Math.max(0, 1 - gone / GLIDE);
    return [x + (oldX - x) * left, y + (oldY - y) * left];
  }

  /**
   * @param {number} key
   * @param {import("./data.js").Point} middle
   */
  fill(key, [x, y]) {
    const { size } = this.camera;
    const side = size >= this.geometry.metrics.gridFrom ? size - 1 : size;
    this.pen.fillStyle = aged(this.shades[key], AT_REST).fill;
    this.pen.fillRect(x - side / 2, y - side / 2, side, side);
  }

  /**
   * @param {number} key
   * @param {import("./data.js").Point} middle
   */
  mark(key, middle) {
    const colours = { own: aged(this.shades[key], AT_REST).fill, rim: this.rim };
    const size = Math.max(this.camera.size, this.geometry.metrics.leastMark);
    drawShape(this.pen, this.colours.keys[key].shape, colours, middle, size);
  }

  /** @param {number} step */
  drawGround(step) {
    const { pen, camera, raster } = this;
    const [{ size }, { metrics, disc }] = [camera, this.geometry];
    raster.paint(step, this.colours);
    pen.imageSmoothingEnabled = size * devicePixelRatio < 2;
    pen.imageSmoothingQuality = "medium";
    pen.fillStyle = this.colours.ofPage("paper");
    for (const { panel, rows, columns, ...corner } of camera.windows()) {
      const [across, down] = [columns[1] - columns[0], rows[1] - rows[0]];
      const [left, top] = [corner.left + columns[0] * size, corner.top + rows[0] * size];
      pen.drawImage(
        raster.canvas,
        columns[0],
        panel.top + rows[0],
        across,
        down,
        left,
        top,
        across * size,
        down * size,
      );
      if (size < metrics.gridFrom) continue;
      for (let line = 0; line <= across; line++) pen.fillRect(left + line * size - 0.5, top, 1, down * size);
      for (let line = 0; line <= down; line++) pen.fillRect(left, top + line * size - 0.5, across * size, 1);
    }
    for (const { key, cell } of size < metrics.haloBelow ? raster.thinFronts : []) {
      drawShape(pen, disc, { own: this.shades[key][0].fill, rim: "" }, camera.middleOf(cell), metrics.halo);
    }
  }

  /** @param {{key: number, panel: number, xs: Int32Array, ys: Int32Array}} line */
  drawLine({ key, panel, xs, ys }) {
    const { pen, camera, geometry } = this;
    const [[left, top], scale] = [camera.cornerOf(panel), camera.size / geometry.pointScale];
    const isOneStroke = xs.indexOf(NONE) === xs.length - 1;
    const stride = isOneStroke && camera.size < geometry.metrics.haloBelow ? Math.ceil(xs.length / MOST_POINTS) : 1;
    /** @type {(one: number, other: number, room: number) => boolean} */
    const isOff = (one, other, room) =>
      Math.max(one, other) < -camera.size || Math.min(one, other) > room + camera.size;
    pen.beginPath();
    let isDown = false;
    for (let at = stride; at < xs.length; at += stride) {
      const [x, y] = [left + xs[at - stride] * scale, top + ys[at - stride] * scale];
      const [toX, toY] = [left + xs[at] * scale, top + ys[at] * scale];
      const isStroke = xs[at] !== NONE && xs[at - stride] !== NONE;
      const isSeen = isStroke && !isOff(x, toX, camera.width) && !isOff(y, toY, camera.height);
      if (isSeen && !isDown) pen.moveTo(x, y);
      if (isSeen) pen.lineTo(toX, toY);
      isDown = isSeen;
    }
    pen.globalAlpha = stride > 1 ? 0.35 : 1;
    strokeWith(pen, this.colours.keys[key].shape.pen, aged(this.shades[key], AT_REST).fill, camera.size);
    pen.globalAlpha = 1;
  }

  /**
   * Each stands on a patch of its cell's colour, so that no line runs through it.
   * @param {number} step
   * @param {Set<number>} hidden
   */
  drawNumbers(step, hidden) {
    const { pen, camera, story } = this;
    const [{ metrics, fill }, { keys }, theme] = [this.geometry, this.colours, currentTheme()];
    const room = camera.size * fill.textRoom;
    for (const { panel, rows, columns } of letterSize(metrics, "0", room) ? camera.windows() : []) {
      for (let row = panel.top + rows[0]; row < panel.top + rows[1]; row++) {
        for (let cell = row * story.columns + columns[0]; cell < row * story.columns + columns[1]; cell++) {
          const { key, age, number, later } = story.paint(cell, step);
          const size = number === null || hidden.has(cell) ? 0 : letterSize(metrics, String(number), room);
          if (size === 0) continue;
          const [shade, middle] = [aged(this.shades[key], age), camera.middleOf(cell)];
          pen.fillStyle = shade.fill;
          pen.beginPath();
          pen.arc(...middle, later === null ? camera.size * metrics.backing : 0, 0, 2 * Math.PI);
          pen.fill();
          drawLabel(
            pen,
            String(number),
            later !== null && keys[key].isBare ? keys[later].later[theme] : shade.text,
            middle,
            size,
          );
        }
      }
    }
  }
}
