import { unpacked } from "./data.js";
import { find } from "./dom.js";
import { tendListings } from "./listings.js";
import { showReplay } from "./replay.js";
import { showOwnRun } from "./run.js";

/**
 * @typedef {object} Options
 * @property {AbortSignal} signal Ends it all.
 * @property {DocumentFragment} [fresh] It replaces what is in the root, once it can be drawn.
 * @property {number} [opening] The case to start with, in place of the content's own choice.
 * @property {boolean} [startsAtEnd]
 * @property {(index: number) => void} [onCase] Hears of each case that the reader chooses.
 */

/** @param {ParentNode} holder */
const dataOf = (holder) => unpacked(find("script", HTMLElement, holder).textContent ?? "");

/**
 * Brings to life what `page::content` has written: the findings, the learner's own run and the replays.
 * @param {HTMLElement} root
 * @param {Options} options
 */
export async function play(root, { signal, fresh, opening, startsAtEnd = false, onCase }) {
  const content = fresh ?? root;
  const cases = [...content.querySelectorAll("template")].map((template) => template.content);
  const [ownRun, replay, choice] = ["#own-run", "#replay", "#case"].map((part) => content.querySelector(part));
  const first = opening !== undefined && cases[opening] ? opening : Number(replay?.getAttribute("data-opening"));
  const [run, story] = await Promise.all([ownRun && dataOf(ownRun), replay && dataOf(cases[first])]);
  if (signal.aborted) return;

  let shown = new AbortController();
  signal.addEventListener("abort", () => shown.abort());
  /** @type {(index: number, data: import("./data.js").Replay) => void} */
  const show = (index, data) => {
    shown.abort();
    shown = new AbortController();
    find("#shown-case", HTMLElement, root).replaceChildren(cases[index].cloneNode(true));
    showReplay(data, shown.signal, shiftCase, startsAtEnd);
  };
  const shiftCase = async (/** @type {number} */ shift) => {
    if (!(choice instanceof HTMLSelectElement) || !cases[choice.selectedIndex + shift]) return;
    const index = (choice.selectedIndex += shift);
    onCase?.(index);
    const data = await dataOf(cases[index]);
    if (!signal.aborted && index === choice.selectedIndex) show(index, data);
  };

  if (fresh) root.replaceChildren(fresh);
  tendListings(root);
  if (ownRun instanceof HTMLElement) showOwnRun(ownRun, run, signal);
  if (choice instanceof HTMLSelectElement) choice.selectedIndex = first;
  choice?.addEventListener("change", () => void shiftCase(0));
  if (replay) show(first, story);
}
