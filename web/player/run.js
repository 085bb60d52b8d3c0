import { onThemeChange, toggleTheme } from "./colours.js";
import { Transport, bindActions, watchBoards } from "./controls.js";
import { bringIntoSight, find, oncePerFrame } from "./dom.js";
import { Player } from "./player.js";
import { BoardPair } from "./run-board.js";
import { plainView, queueView } from "./run-variables.js";

const DEEPEST_INDENT = 24;

/**
 * Plays the learner's own run.
 * @param {HTMLElement} root
 * @param {import("./run-data.js").Run} run
 * @param {AbortSignal} signal
 */
export function showOwnRun(root, run, signal) {
  const part = (/** @type {string} */ selector) => find(selector, HTMLElement, root);
  const boards = run.boards.map((board) => new BoardPair(board, run.inPart));
  const queues = run.queues.map((queue) => queueView(queue, run.front));
  const plain = run.plain.map(plainView);
  const elements = (/** @type {{element: HTMLElement}[]} */ views) => views.map((view) => view.element);
  const leading = run.boards.map((board) => board.rightTitles.length > 0).lastIndexOf(true) + 1 || 1;
  part(".leading").append(...elements(boards.slice(0, leading)));
  part(".queues").append(...elements(queues));
  part(".plain").append(...elements(plain));
  part(".others").append(...elements(boards.slice(leading)));

  const [source, gaps] = [part(".source"), new Set(run.gaps)];
  const lines = source.querySelectorAll("li");
  // The rest of a long line hangs below its own indent, or it would pass for a line of an outer block.
  for (const line of lines)
    line.style.setProperty("--hang", `${Math.min((line.textContent ?? "").search(/\S|$/), DEEPEST_INDENT) + 2}ch`);
  const redraw = oncePerFrame(() => {
    const { step } = player;
    for (const view of [...boards, ...queues, ...plain]) view.draw(step);
    source.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const line = lines[run.lines[step] - 1];
    line?.setAttribute("aria-current", "step");
    if (line) bringIntoSight(line, source);
    root.classList.toggle("after-gap", gaps.has(step));
    root.classList.toggle("at-wrong", step === run.wrongStep);
    transport.draw(run.moment.replace("#", String(step + 1)));
    root.dataset.step = String(step);
  });
  const player = new Player(run.lines.length - 1, redraw);
  const transport = new Transport(root, player, run.wrongStep ?? undefined);
  const actions = {
    ...transport.actions(),
    previous: () => player.go(run.stops.filter((stop) => stop < player.step).at(-1) ?? 0),
    next: () => player.go(run.stops.find((stop) => stop > player.step) ?? player.lastStep),
    difference: () => run.wrongStep !== null && player.go(run.wrongStep),
    theme: toggleTheme,
  };
  bindActions(root, actions, redraw, signal);
  onThemeChange(redraw, signal);
  addEventListener("resize", redraw, { signal });
  watchBoards(root, part(".state"), signal);
  signal.addEventListener("abort", () => player.go(player.step));
  player.go(run.wrongStep ?? 0);
}
