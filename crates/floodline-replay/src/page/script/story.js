// What a story shows at one step: the twin of `catalog/story/frame.rs`.

import { NONE, summed } from "./data.js";

/** The age of a spread that is at rest. */
export const OLD = 2 ** 32 - 1;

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
    this.showsTimes = data.showsTimes;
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
}

export class Story {
  /** @param {import("./data.js").StoryData} data */
  constructor(data) {
    this.rows = data.rows;
    this.columns = data.columns;
    this.isMap = data.isMap;
    this.lastStep = data.lastStep;
    this.marks = data.marks;
    this.headings = data.headings;
    this.captions = data.captions;
    this.ground = summed(data.ground);
    this.spreads = data.spreads.map((spread) => new Spread(spread));
    this.fences = data.fences && { key: data.fences.key, cells: summed(data.fences.cells) };
    this.lines = data.lines.map((line) => ({ ...line, cells: summed(line.cells) }));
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
   * @param {number} cell
   * @param {number} wanted The step.
   * @returns {{key: number, age: number | null, time: number | null}}
   */
  paint(cell, wanted) {
    const step = Math.min(wanted, this.lastStep);
    let top = null;
    for (const spread of this.spreads) {
      const arrival = spread.arrivals[cell];
      if (arrival !== NONE && arrival <= step && holds(spread, step) && (!top || arrival >= top.arrivals[cell])) top = spread;
    }
    if (!top) return { key: this.ground[cell], age: null, time: null };
    const age = top.isStepwise && step < this.lastStep ? step - top.arrivals[cell] : OLD;
    return { key: top.key, age, time: top.showsTimes ? top.times[cell] : null };
  }

  /** @param {number} wanted The step. */
  caption(wanted) {
    const step = Math.min(wanted, this.lastStep);
    const filled = this.showing(this.captions, step).map(({ template, start }) =>
      template.replace(/\[(t|\d+)\]/g, (_, blank) =>
        String(blank === "t" ? step - start + 1 : (this.spreads[Number(blank)].taken[step] ?? 0)),
      ),
    );
    return filled.join(" ");
  }
}
