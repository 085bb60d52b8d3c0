// What a story shows at one step: the twin of `story/frame.rs`, `narration.rs` and `places.rs`.

import { NONE, summed } from "./data.js";

/** The age of whatever is not a moving spread. */
export const AT_REST = 2 ** 32 - 1;

/**
 * @param {import("./data.js").Steps} steps
 * @param {number} step
 */
export function holds(steps, step) {
  return steps.start <= step && step < steps.end;
}

export class Spread {
  /** @param {import("./data.js").SpreadData} data */
  constructor(data) {
    this.key = data.key;
    this.start = data.start;
    this.end = data.end;
    this.isStepwise = data.isStepwise;
    this.timesName = data.timesName;
    this.times = summed(data.times);
    /** The step from which the spread covers each cell. */
    this.arrivals = this.times.map((time) => {
      const step = data.start + (data.isStepwise ? time : 0);
      return time === NONE || step >= data.end ? NONE : step;
    });
    /** How many cells it takes in each step. */
    this.taken = new Uint32Array(this.arrivals.reduce((latest, step) => Math.max(latest, step), 0) + 1);
    for (const step of this.arrivals) {
      if (step !== NONE) this.taken[step]++;
    }
  }

  /** @param {number} cell */
  printedTime(cell) {
    return this.timesName === null || this.times[cell] === NONE ? null : this.times[cell];
  }
}

export class Story {
  /** @param {import("./data.js").StoryData} data */
  constructor(data) {
    this.rows = data.rows;
    this.columns = data.columns;
    this.panels = data.panels;
    this.numbering = data.numbering;
    this.names = new Map(data.names);
    this.lastStep = data.lastStep;
    this.marks = data.marks;
    this.captions = data.captions;
    this.moments = data.moments;
    this.ground = summed(data.ground);
    const { cells, steps, keys, numbers } = data.changes;
    /** In the order of their cells, and then of their steps. */
    this.changes = { cells: summed(cells), steps: summed(steps), keys: summed(keys), numbers: summed(numbers) };
    this.spreads = data.spreads.map((spread) => new Spread(spread));
    this.lines = data.lines.map((line) => ({ ...line, xs: summed(line.xs), ys: summed(line.ys) }));
    this.panelOfRow = new Int32Array(data.rows);
    data.panels.forEach(({ top, rows }, index) => this.panelOfRow.fill(index, top, top + rows));
  }

  /**
   * @template {import("./data.js").Steps} Item
   * @param {Item[]} items
   * @param {number} step
   */
  showing(items, step) {
    return items.filter((item) => holds(item, Math.min(step, this.lastStep)));
  }

  /**
   * The latest arrival that shows. The last step only sums up, so no front moves on in it.
   * @param {Spread} spread
   * @param {number} step
   */
  reachOf(spread, step) {
    return step < this.lastStep ? step : Math.max(this.lastStep - 1, spread.start);
  }

  /**
   * @param {number} cell
   * @param {number} step
   */
  groundAt(cell, step) {
    const { cells, steps, keys, numbers } = this.changes;
    let [made, beyond] = [0, cells.length];
    while (made < beyond) {
      const middle = (made + beyond) >> 1;
      if (cells[middle] < cell || (cells[middle] === cell && steps[middle] <= step)) made = middle + 1;
      else beyond = middle;
    }
    if (cells[made - 1] !== cell) return { key: this.ground[cell], number: null };
    return { key: keys[made - 1], number: numbers[made - 1] === NONE ? null : numbers[made - 1] };
  }

  /**
   * @param {number} cell
   * @param {number} wanted The step.
   * @returns {{key: number, age: number, number: number | null, later: number | null}} `later` is a spread's key.
   */
  paint(cell, wanted) {
    const [step, isOver] = [Math.min(wanted, this.lastStep), wanted >= this.lastStep];
    const { key, number } = this.groundAt(cell, step);
    let [top, later] = [/** @type {Spread | null} */ (null), /** @type {Spread | null} */ (null)];
    for (const spread of this.spreads) {
      if (!holds(spread, step)) continue;
      const arrival = spread.arrivals[cell];
      if (arrival !== NONE && arrival <= this.reachOf(spread, step) && (!top || arrival >= top.arrivals[cell]))
        top = spread;
      if (isOver && number === null && spread.printedTime(cell) !== null) later ??= spread;
    }
    if (!top)
      return { key, age: AT_REST, number: number ?? later?.printedTime(cell) ?? null, later: later?.key ?? null };
    const age = top.isStepwise && !isOver ? step - top.arrivals[cell] : AT_REST;
    return { key: top.key, age, number: top.printedTime(cell) ?? number, later: null };
  }

  /**
   * A cell's panel, and its row and column there.
   * @param {number} cell
   */
  placeOf(cell) {
    const panel = this.panelOfRow[Math.floor(cell / this.columns)];
    return { panel, row: Math.floor(cell / this.columns) - this.panels[panel].top, column: cell % this.columns };
  }

  /** @param {number} cell */
  nameOf(cell) {
    const [{ panel, row, column }, { first, name }] = [this.placeOf(cell), this.numbering];
    const numbered =
      first === undefined
        ? name?.replace("#", String(row * this.columns + column))
        : `(${row + first}, ${column + first})`;
    return this.names.get(cell) ?? [this.panels[panel].heading, numbered].filter(Boolean).join(", ");
  }

  /** @param {number} step */
  caption(step) {
    return this.filled(this.captions, step).join(" ");
  }

  /** @param {number} step */
  moment(step) {
    return this.filled(this.moments, step)[0] ?? "";
  }

  /**
   * @param {import("./data.js").Caption[]} captions
   * @param {number} wanted The step.
   */
  filled(captions, wanted) {
    const step = Math.min(wanted, this.lastStep);
    return this.showing(captions, step).map(({ template, start }) =>
      template.replace(/\[(.*?)\]/g, (_, /** @type {string} */ blank) => {
        const [name, ...forms] = blank.split("|");
        const count = name === "t" ? step - start + 1 : (this.spreads[Number(name)].taken[step] ?? 0);
        return (forms[count] ?? forms.at(-1) ?? "#").replaceAll("#", String(count));
      }),
    );
  }
}
