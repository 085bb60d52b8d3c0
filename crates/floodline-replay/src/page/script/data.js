// The replay as `data.rs` writes it. A cell is `row * columns + column`; steps run from `start` to before `end`.

/**
 * @typedef {{fill: string, text: string}} Shade
 * @typedef {"light" | "dark"} Theme
 * @typedef {{name: string, form: string, shades: Record<Theme, Shade[]>}} Key The shades go by a spread's age.
 * @typedef {{start: number, end: number}} Steps
 * @typedef {(number | null)[]} Differences Each number adds to the one before; null is "none".
 * @typedef {Steps & {key: number, times: Differences, isStepwise: boolean, showsTimes: boolean}} SpreadData
 * @typedef {Steps & {key: number, cells: Differences}} LineData
 * @typedef {Steps & {key: number, cell: number, text: string}} Mark
 * @typedef {Steps & {template: string}} Caption
 * @typedef {object} StoryData
 * @property {number} rows
 * @property {number} columns
 * @property {boolean} isMap
 * @property {Differences} ground
 * @property {SpreadData[]} spreads
 * @property {{key: number, cells: Differences} | null} fences Two cells for each fence.
 * @property {LineData[]} lines
 * @property {Mark[]} marks
 * @property {{cell: number, text: string}[]} headings
 * @property {Caption[]} captions
 * @property {number} lastStep
 * @typedef {{key: number, step: number, cells: number[]}} Difference
 * @typedef {object} Replay
 * @property {Key[]} keys
 * @property {{name: string, keys: number[]}[]} legend
 * @property {StoryData[]} stories
 * @property {Difference | null} difference
 */

export const NONE = -1;

/** @param {Differences} differences */
export function summed(differences) {
  const values = new Int32Array(differences.length);
  let sum = 0;
  for (let index = 0; index < values.length; index++) {
    const difference = differences[index];
    values[index] = difference === null ? NONE : (sum += difference);
  }
  return values;
}

/**
 * @param {string} base64 Deflated JSON.
 * @returns {Promise<Replay>}
 */
export function unpacked(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}
