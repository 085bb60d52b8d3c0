// The learner's own run as `own_run.rs` writes it. A slot numbers a board's cells by layer, row and column.

/**
 * @template Value
 * @typedef {[number, Value][]} Timeline Each change with its step, in order.
 */

/**
 * @template Value
 * @typedef {{name: string, values: Timeline<Value>}} Variable
 */

/**
 * @typedef {Record<import("./data.js").Theme, import("./data.js").Shade>} Shades
 * @typedef {{text: string, whole: string, shades: Shades | null}} Look
 * @typedef {[number, number | null][]} Patch Slots, each with its new look.
 * @typedef {{layers: string[], rows: string[], columns: string[], isStrip: boolean}} Frame
 * @typedef {{shown: string[], count: string, hasFront: boolean}} Items
 * @typedef {object} RunBoard
 * @property {string | null} name
 * @property {Frame} frame
 * @property {Look[]} looks
 * @property {Timeline<Patch>} own
 * @property {Timeline<Patch>} right
 * @property {Timeline<string>} rightTitles
 * @property {{slot: number, steps: import("./data.js").Steps} | null} wrong
 * @property {boolean} isPartial
 * @typedef {object} Run
 * @property {number[]} lines For each step, from 1.
 * @property {number[]} gaps The steps that follow one.
 * @property {number[]} stops The steps at which a board or a queue changes.
 * @property {number | null} wrongStep
 * @property {string} moment With "#" for the step's number.
 * @property {string} front
 * @property {string} inPart
 * @property {RunBoard[]} boards
 * @property {Variable<Items>[]} queues
 * @property {Variable<string>[]} plain
 */

/**
 * How many changes there are up to a step, with that step's own.
 * @param {Timeline<unknown>} timeline
 * @param {number} step
 */
export function changesUntil(timeline, step) {
  let [low, high] = [0, timeline.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeline[middle][0] <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * @template Value
 * @param {Timeline<Value>} timeline
 * @param {number} step
 * @returns {{value: Value | undefined, isNew: boolean}}
 */
export function valueAt(timeline, step) {
  const latest = timeline[changesUntil(timeline, step) - 1];
  return { value: latest?.[1], isNew: latest?.[0] === step };
}
