import { aged } from "./colours.js";
import { make, penFor } from "./dom.js";
import { drawShape } from "./shapes.js";
import { AT_REST } from "./story.js";

const SAMPLE = 20;

/**
 * @param {HTMLElement} list
 * @param {import("./data.js").Replay} replay
 * @param {import("./colours.js").Colours} colours
 */
export function drawLegend(list, { keys, legend }, colours) {
  const [shades, rim] = [colours.shades(), colours.ofPage("faint")];
  const sample = (/** @type {number} */ key) => {
    const canvas = document.createElement("canvas");
    const own = aged(shades[key], AT_REST).fill;
    drawShape(penFor(canvas, SAMPLE, SAMPLE), keys[key].shape, { own, rim }, [SAMPLE / 2, SAMPLE / 2], SAMPLE - 1);
    return canvas;
  };
  const item = (/** @type {{name: string, keys: number[]}} */ entry) =>
    make("li", entry.keys.length > 0 ? "" : "later", ...entry.keys.map(sample), entry.name);
  list.replaceChildren(...legend.map(item));
}
