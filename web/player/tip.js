import { aged } from "./colours.js";
import { NONE } from "./data.js";
import { clamp, make } from "./dom.js";
import { AT_REST } from "./story.js";

/**
 * Says what is in a cell, and when each spread gets there, also if that is still to come.
 * @param {HTMLElement} tip
 * @param {import("./board.js").Board} board
 * @param {number | null} cell
 * @param {number} step
 */
export function showTip(tip, { story, camera, colours, shades }, cell, step) {
  /** @type {(key: number, detail: string | number | null, name?: string, isLater?: boolean) => HTMLElement[]} */
  const entry = (key, detail, name = colours.keys[key].name, isLater = false) => {
    const line = make("div", isLater ? "entry later" : "entry", name, " ", make("b", "", String(detail ?? "")));
    line.style.setProperty("--ink", aged(shades[key], AT_REST).fill);
    return name ? [line] : [];
  };
  tip.hidden = true;
  if (cell === null) return;

  const ground = story.groundAt(cell, Math.min(step, story.lastStep));
  const lines = entry(ground.key, ground.number);
  for (const spread of story.showing(story.spreads, step).filter(({ arrivals }) => arrivals[cell] !== NONE)) {
    const isLater = spread.arrivals[cell] > story.reachOf(spread, step);
    if (spread.timesName !== null)
      lines.push(...entry(spread.key, spread.times[cell], `${spread.timesName}:`, isLater));
    else if (!isLater) lines.push(...entry(spread.key, null));
  }
  for (const { key, text } of story.showing(story.marks, step).filter((mark) => mark.cell === cell)) {
    lines.push(...entry(key, text));
  }
  if (lines.length === 0) return;
  const place = story.nameOf(cell);
  // Two spreads may show the same times.
  const distinct = new Map(lines.map((line) => [line.textContent, line])).values();
  tip.replaceChildren(...(place ? [make("div", "place", place)] : []), ...distinct);
  tip.hidden = false;

  const [x, y] = camera.middleOf(cell);
  const gap = Math.max(camera.size / 2, 8) + 4;
  const fitsAbove = y - gap - tip.offsetHeight >= -30;
  tip.style.left = `${clamp(x - tip.offsetWidth / 2, 0, camera.width - tip.offsetWidth)}px`;
  tip.style.top = `${fitsAbove ? y - gap - tip.offsetHeight : y + gap}px`;
}
