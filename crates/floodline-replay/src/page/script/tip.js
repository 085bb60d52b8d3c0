import { NONE } from "./data.js";
import { clamp, make } from "./dom.js";

/**
 * Says what is in a cell, and when each spread gets there, also if that is still to come.
 * @param {HTMLElement} tip
 * @param {import("./board.js").Board} board
 * @param {number | null} cell
 * @param {number} step
 */
export function showTip(tip, { story, camera, colours, shades }, cell, step) {
  /** @type {(key: number, detail: string, isLater?: boolean) => HTMLElement[]} */
  const entry = (key, detail, isLater = false) => {
    const { name } = colours.keys[key];
    const line = make("div", isLater ? "entry later" : "entry", name, " ", make("b", "", detail));
    line.style.setProperty("--ink", shades[key][0].fill);
    return name ? [line] : [];
  };
  tip.hidden = true;
  if (cell === null) return;

  const lines = entry(story.ground[cell], "");
  for (const spread of story.showing(story.spreads, step).filter(({ arrivals }) => arrivals[cell] !== NONE)) {
    const when = spread.isStepwise ? `${tip.dataset.step} ${spread.arrivals[cell]}` : "";
    lines.push(...entry(spread.key, spread.showsTimes ? String(spread.times[cell]) : when, spread.arrivals[cell] > step));
  }
  for (const { key, text } of story.showing(story.marks, step).filter((mark) => mark.cell === cell)) {
    lines.push(...entry(key, text));
  }
  if (lines.length === 0) return;
  const place = `(${Math.floor(cell / story.columns) + 1}, ${(cell % story.columns) + 1})`;
  tip.replaceChildren(...(story.isMap ? [make("div", "place", place)] : []), ...lines);
  tip.hidden = false;

  const [x, y] = camera.middleOf(cell);
  const gap = Math.max(camera.size / 2, 8) + 4;
  const fitsAbove = y - gap - tip.offsetHeight >= -30;
  tip.style.left = `${clamp(x - tip.offsetWidth / 2, 0, camera.width - tip.offsetWidth)}px`;
  tip.style.top = `${fitsAbove ? y - gap - tip.offsetHeight : y + gap}px`;
}
