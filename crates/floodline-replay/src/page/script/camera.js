import { clamp } from "./dom.js";

const LARGEST_FITTED_CELL = 64;
const LARGEST_CELL = 120;

/** Which part of the board the panes show. They share one camera, so that they can be compared. */
export class Camera {
  /** @param {import("./story.js").Story} story */
  constructor({ rows, columns, isMap }) {
    this.rows = rows;
    this.columns = columns;
    /** The room for the rulers. */
    this.left = isMap ? 10 + 7 * String(rows).length : 2;
    this.top = isMap ? 20 : 2;
    this.width = this.height = 0;
    /** A cell's side, and the board's top left corner, in CSS pixels. */
    this.size = this.x = this.y = 0;
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  sizeToFit(width, height) {
    const size = Math.min((width - this.left - 2) / this.columns, (height - this.top - 2) / this.rows);
    return clamp(size > 6 ? Math.floor(size) : size, 1e-4, LARGEST_FITTED_CELL);
  }

  get isZoomed() {
    return this.size > this.sizeToFit(this.width, this.height) * 1.001;
  }

  /**
   * @param {number} width
   * @param {number} mostHeight
   */
  resize(width, mostHeight) {
    const wasZoomed = this.width > 0 && this.isZoomed;
    this.width = width;
    // Room to zoom into, even for a single row.
    const least = this.sizeToFit(width, mostHeight) < 20 ? 160 : 0;
    this.height = Math.max(least, Math.ceil(this.sizeToFit(width, mostHeight) * this.rows) + this.top + 2);
    this.zoom(wasZoomed ? 1 : 0);
  }

  /**
   * Keeps the point (x, y) still. A factor of 0 shows the whole board.
   * @param {number} factor
   */
  zoom(factor, x = this.width / 2, y = this.height / 2) {
    const size = clamp(this.size * factor, this.sizeToFit(this.width, this.height), LARGEST_CELL);
    const growth = size / (this.size || size);
    this.size = size;
    this.pan((x - this.x) * (1 - growth), (y - this.y) * (1 - growth));
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    /** @type {(wanted: number, margin: number, spare: number) => number} */
    const placed = (wanted, margin, spare) =>
      spare >= 0 ? margin + Math.floor(spare / 2) : clamp(wanted, margin + spare, margin);
    this.x = placed(this.x + right, this.left, this.width - this.left - 2 - this.size * this.columns);
    this.y = placed(this.y + down, this.top, this.height - this.top - 2 - this.size * this.rows);
  }

  /**
   * @param {number} cell
   * @returns {[number, number]}
   */
  middleOf(cell) {
    const [row, column] = [Math.floor(cell / this.columns), cell % this.columns];
    return [this.x + (column + 0.5) * this.size, this.y + (row + 0.5) * this.size];
  }

  /** @param {number} cell */
  centreOn(cell) {
    const [x, y] = this.middleOf(cell);
    this.pan(this.width / 2 - x, this.height / 2 - y);
  }

  /** @param {number} cell */
  sees(cell) {
    const [x, y] = this.middleOf(cell);
    return x > -this.size && y > -this.size && x < this.width + this.size && y < this.height + this.size;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    const [row, column] = [Math.floor((y - this.y) / this.size), Math.floor((x - this.x) / this.size)];
    return row >= 0 && column >= 0 && row < this.rows && column < this.columns ? row * this.columns + column : null;
  }

  /** The rows and columns in sight, each from the first to before the second. */
  window() {
    /** @type {(pixels: number, count: number, round: (value: number) => number) => number} */
    const index = (pixels, count, round) => clamp(round(pixels / this.size), 0, count);
    return {
      rows: [index(-this.y, this.rows, Math.floor), index(this.height - this.y, this.rows, Math.ceil)],
      columns: [index(-this.x, this.columns, Math.floor), index(this.width - this.x, this.columns, Math.ceil)],
    };
  }
}
