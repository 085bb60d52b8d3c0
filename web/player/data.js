// The replay as `data.rs` writes it. A cell is `row * columns + column`; steps run from `start` to before `end`.

/**
 * The shapes and lengths of `geometry/`.
 * @typedef {[number, number]} Point
 * @typedef {{width: number, leastWidth: number, dash: number | null}} Pen
 * @typedef {{outline: {radius?: number, points?: Point[]}, pen: Pen | null, isRim: boolean}} Piece
 * @typedef {{pieces: Piece[], pen: Pen, textRoom: number}} Shape
 * @typedef {{cells: number, pixels: number}} Length
 * @typedef {{width: Length, height: Length, corners: [Length, Length][], rulerRoom: Point, headingGap: number}} Arrangement
 * @typedef {{first: number, factor: number, prefix: string, strides: [number, number][]}} Ruler
 * @typedef {"gridFrom" | "leastMark" | "haloBelow" | "thinFront" | "halo" | "backing"} Sizes
 * @typedef {"letterHeight" | "textWidth" | "leastLetters" | "rulerLetters" | "headingLetters"} Letters
 * @typedef {Record<Sizes | Letters, number> & {rulerGap: Point}} Metrics
 * @typedef {object} Geometry
 * @property {Metrics} metrics
 * @property {Arrangement[]} arrangements
 * @property {[Ruler, Ruler] | null} rulers For the rows, and for the columns.
 * @property {Shape} disc
 * @property {Shape} fill
 * @property {number} pointScale
 */

/**
 * @typedef {{fill: string, text: string}} Shade
 * @typedef {"light" | "dark"} Theme
 * @typedef {object} Key
 * @property {string} name
 * @property {boolean} isFill
 * @property {boolean} isBare A number on it may have a colour of its own.
 * @property {Record<Theme, string>} later For its times that lie past the story's end.
 * @property {boolean} hidesNumber
 * @property {Shape} shape
 * @property {Record<Theme, Shade[]>} shades By a spread's age. The last is that of anything at rest.
 * @typedef {{start: number, end: number}} Steps
 * @typedef {(number | null)[]} Differences Each number adds to the one before; null is "none".
 * @typedef {Steps & {key: number, times: Differences, isStepwise: boolean, timesName: string | null}} SpreadData
 * @typedef {Steps & {key: number, panel: number, xs: Differences, ys: Differences}} LineData "None" ends a stroke.
 * @typedef {Steps & {key: number, cell: number, text: string, from: number | null}} Mark
 * @typedef {Steps & {template: string}} Caption
 * @typedef {object} StoryData
 * @property {number} rows
 * @property {number} columns
 * @property {{top: number, rows: number, heading: string | null}[]} panels
 * @property {{first?: number, name?: string}} numbering
 * @property {[number, string][]} names
 * @property {Differences} ground
 * @property {Record<"cells" | "steps" | "keys" | "numbers", Differences>} changes
 * @property {SpreadData[]} spreads
 * @property {LineData[]} lines
 * @property {Mark[]} marks
 * @property {Caption[]} captions
 * @property {Caption[]} moments
 * @property {number} lastStep
 * @typedef {{key: number, step: number, cells: number[]}} Difference
 * @typedef {object} Replay
 * @property {Key[]} keys
 * @property {{name: string, keys: number[]}[]} legend
 * @property {StoryData[]} stories
 * @property {Difference | null} difference
 * @property {Geometry} geometry
 */

export const NONE = -(2 ** 31);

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
 * @returns {Promise<any>} A `Replay` or a `Run`.
 */
export function unpacked(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}
