import { make, penFor } from "./dom.js";
import { drawMark, strokeAs } from "./shapes.js";

const SAMPLE = 20;

/**
 * @param {HTMLElement} list
 * @param {import("./data.js").Replay} replay
 * @param {import("./colours.js").Colours} colours
 */
export function drawLegend(list, { keys, legend }, colours) {
  const shades = colours.shades();
  const sample = (/** @type {number} */ key) => {
    const canvas = document.createElement("canvas");
    const [pen, { form }, { fill }] = [penFor(canvas, SAMPLE, SAMPLE), keys[key], shades[key][0]];
    if (["trail", "link", "fence"].includes(form)) {
      const [from, middle, to] = [2, SAMPLE / 2, SAMPLE - 2];
      pen.moveTo(form === "fence" ? middle : from, form === "fence" ? from : middle);
      pen.lineTo(form === "fence" ? middle : to, form === "fence" ? to : middle);
      strokeAs(pen, form, fill, SAMPLE * 1.4);
    } else {
      drawMark(pen, form, fill, [SAMPLE / 2, SAMPLE / 2], SAMPLE - 2);
    }
    return canvas;
  };
  list.replaceChildren(...legend.map((entry) => make("li", "", ...entry.keys.map(sample), entry.name)));
}
