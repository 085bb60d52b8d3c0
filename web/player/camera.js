import { clamp } from "./dom.js";

const LARGEST_FITTED_CELL = 64;
const LARGEST_CELL = 120;
/** A board may be this much taller than its room, to keep cells in which numbers can be read. */
const TALL_TABLE = 2;
const TALL_MAP = 1.4;
const READABLE_CELL = 17;
/** Around the whole board, for the strokes on its rim. */
const PADDING = 3;

/**
 * @param {import("./data.js").Length} length
 * @param {number} size
 */
function pixelsOf({ cells, pixels }, size) {
  return cells * size + pixels;
}

/** Which part of the board the panes show. They share one camera, so that they can be compared. */
export class Camera {
  /**
   * @param {import("./story.js").Story} story
   * @param {import("./data.js").Geometry} geometry
   */
  constructor(story, { arrangements, rulers }) {
    this.story = story;
    this.arrangements = arrangements;
    this.arrangement = arrangements[0];
    this.isTable = story.panels.length > 1 || rulers === null;
    this.width = this.height = 0;
    /** A cell's side, now and with the whole board in sight; and the arrangement's top left corner. In CSS pixels. */
    this.size = this.fitted = this.x = this.y = 0;
  }

  /**
   * The arrangement with the largest cells, and their size.
   * @param {number} width
   * @param {number} height
   */
  bestFit(width, height) {
    /** @type {(length: import("./data.js").Length, room: number) => number} */
    const along = ({ cells, pixels }, room) => (room - pixels - 2 * PADDING) / cells;
    const fits = this.arrangements.map((arrangement) => {
      const [across, down] = [along(arrangement.width, width), along(arrangement.height, height)];
      const most = Math.min(across, along(arrangement.height, height * (this.isTable ? TALL_TABLE : TALL_MAP)));
      // One map gains nothing from cells that are still too small.
      const taller = this.isTable || most >= READABLE_CELL ? Math.min(most, READABLE_CELL) : 0;
      const size = Math.min(across, Math.max(down, taller), LARGEST_FITTED_CELL);
      return { arrangement, size: Math.max(size > 6 ? Math.floor(size) : size, 1e-4) };
    });
    return fits.reduce((best, fit) => (fit.size >= best.size ? fit : best));
  }

  get isZoomed() {
    return this.size > this.fitted * 1.001;
  }

  /**
   * @param {number} width
   * @param {number} mostHeight
   */
  resize(width, mostHeight) {
    const [wasZoomed, { arrangement, size }] = [this.isZoomed, this.bestFit(width, mostHeight)];
    [this.width, this.arrangement, this.fitted] = [width, arrangement, size];
    // Room to zoom into, even for a single row.
    this.height = Math.max(size < READABLE_CELL ? 160 : 0, Math.ceil(pixelsOf(arrangement.height, size)) + 2 * PADDING);
    this.zoom(wasZoomed ? 1 : 0);
  }

  /**
   * Keeps the point (x, y) still. A factor of 0 shows the whole board.
   * @param {number} factor
   */
  zoom(factor, x = this.width / 2, y = this.height / 2) {
    const [before, cell] = [this.size || this.fitted, this.cellAt(x, y) ?? 0];
    const [left, top] = this.cornerOf(this.story.placeOf(cell).panel);
    this.size = clamp(this.size * factor, this.fitted, LARGEST_CELL);
    const [[newLeft, newTop], growth] = [this.cornerOf(this.story.placeOf(cell).panel), this.size / before];
    this.pan(x - (x - left) * growth - newLeft, y - (y - top) * growth - newTop);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    /** @type {(wanted: number, spare: number, shift: number) => number} */
    const placed = (wanted, spare, shift) =>
      spare >= 0 ? PADDING + Math.max(0, Math.floor((spare - shift) / 2)) : clamp(wanted, PADDING + spare, PADDING);
    const { width, height, rulerRoom } = this.arrangement;
    this.x = placed(this.x + right, this.width - 2 * PADDING - pixelsOf(width, this.size), rulerRoom[0]);
    this.y = placed(this.y + down, this.height - 2 * PADDING - pixelsOf(height, this.size), 0);
  }

  /**
   * @param {number} panel
   * @returns {import("./data.js").Point}
   */
  cornerOf(panel) {
    const [left, top] = this.arrangement.corners[panel];
    return [this.x + pixelsOf(left, this.size), this.y + pixelsOf(top, this.size)];
  }

  /**
   * @param {number} cell
   * @returns {import("./data.js").Point}
   */
  middleOf(cell) {
    const { panel, row, column } = this.story.placeOf(cell);
    const [left, top] = this.cornerOf(panel);
    return [left + (column + 0.5) * this.size, top + (row + 0.5) * this.size];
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
    const { panels, columns } = this.story;
    for (const [index, { top: firstRow, rows }] of panels.entries()) {
      const [left, top] = this.cornerOf(index);
      const [row, column] = [Math.floor((y - top) / this.size), Math.floor((x - left) / this.size)];
      if (row >= 0 && column >= 0 && row < rows && column < columns) return (firstRow + row) * columns + column;
    }
    return null;
  }

  /** For each panel in sight: its own rows and columns there, each from the first to before the second. */
  windows() {
    /** @type {(from: number, room: number, count: number) => [number, number]} */
    const span = (from, room, count) => [
      clamp(Math.floor(-from / this.size), 0, count),
      clamp(Math.ceil((room - from) / this.size), 0, count),
    ];
    const all = this.story.panels.map((panel, index) => {
      const [left, top] = this.cornerOf(index);
      const [rows, columns] = [span(top, this.height, panel.rows), span(left, this.width, this.story.columns)];
      return { panel, left, top, rows, columns };
    });
    return all.filter(({ rows, columns }) => rows[0] < rows[1] && columns[0] < columns[1]);
  }
}
