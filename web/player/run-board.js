import { currentTheme } from "./colours.js";
import { bringIntoSight, make } from "./dom.js";
import { changesUntil, valueAt } from "./run-data.js";

/** More new cells than this are a new board, and marking them all would say nothing. */
const MOST_MARKED = 8;

/** The learner's values or the right ones, as a table of cells. */
class Side {
  /**
   * @param {import("./run-data.js").RunBoard} board
   * @param {import("./run-data.js").Timeline<import("./run-data.js").Patch>} patches
   * @param {string} className
   */
  constructor({ frame, looks }, patches, className) {
    this.looks = looks;
    this.patches = patches;
    /** @type {HTMLElement[]} */
    this.cells = [];
    const cell = () => this.cells[this.cells.push(make("div", "cell")) - 1];
    const ruler = (/** @type {string} */ label, side = "") => make("div", `ruler ${side}`, label);
    const grid = (/** @type {string} */ title) => {
      const element = make("div", "grid", ruler("", "top left"), ...frame.columns.map((label) => ruler(label, "top")));
      for (const label of frame.rows) element.append(ruler(label, "left"), ...frame.columns.map(cell));
      return make("div", "layer", title && make("div", "ruler", title), element);
    };
    const parts = frame.isStrip
      ? frame.columns.map((label) => make("div", "keyed", ruler(label), cell()))
      : frame.layers.map(grid);
    this.heading = make("h3", "");
    this.view = make("div", frame.isStrip ? "sheet strip" : "sheet", ...parts);
    this.element = make("figure", className, this.heading, this.view);

    /** The look of each slot after `applied` patches, and the one that it shows. -1 is none. */
    this.held = new Int32Array(this.cells.length).fill(-1);
    this.shown = this.held.slice();
    this.applied = 0;
    this.theme = currentTheme();
  }

  /** @param {number} step */
  draw(step) {
    const [count, theme] = [changesUntil(this.patches, step), currentTheme()];
    if (count === this.applied && theme === this.theme) return;
    if (count < this.applied) {
      this.held.fill(-1);
      this.applied = 0;
    }
    for (; this.applied < count; this.applied++) {
      for (const [slot, look] of this.patches[this.applied][1]) this.held[slot] = look ?? -1;
    }
    this.held.forEach((number, slot) => {
      if (number === this.shown[slot] && theme === this.theme) return;
      const [cell, look] = [this.cells[slot], this.looks[number]];
      const shade = look?.shades?.[theme];
      cell.textContent = look?.text ?? "";
      cell.title = look?.whole ?? "";
      cell.style.background = shade?.fill ?? "";
      cell.style.color = shade?.text ?? "";
    });
    this.shown.set(this.held);
    this.theme = theme;
  }

  /**
   * @param {string} className
   * @param {number[]} slots
   */
  mark(className, slots) {
    for (const cell of this.view.querySelectorAll(`.${className}`)) cell.classList.remove(className);
    for (const slot of slots) this.cells[slot].classList.add(className);
  }
}

/** @param {HTMLElement[]} views */
function scrollTogether(views) {
  let agreed = "";
  for (const view of views) {
    view.addEventListener("scroll", () => {
      // The follower's own event must not pull the leader back.
      const place = `${view.scrollLeft} ${view.scrollTop}`;
      if (place === agreed) return;
      agreed = place;
      for (const other of views) if (other !== view) other.scrollTo(view.scrollLeft, view.scrollTop);
    });
  }
}

/** A variable beside its right values. */
export class BoardPair {
  /**
   * @param {import("./run-data.js").RunBoard} board
   * @param {string} inPart
   */
  constructor(board, inPart) {
    const { name, frame, looks } = board;
    this.board = board;
    this.own = name === null ? null : new Side(board, board.own, "own");
    this.right = board.rightTitles.length === 0 ? null : new Side(board, board.right, "right");
    this.sides = [this.own, this.right].filter((side) => side !== null);
    this.own?.heading.append(make("code", "", name ?? ""));
    this.title = make("span", "");
    this.right?.heading.append(this.title);
    if (board.isPartial) this.sides[0].heading.append(make("small", "", inPart));

    this.element = make(
      "div",
      this.sides.length > 1 ? "boards paired" : "boards",
      ...this.sides.map((side) => side.element),
    );
    this.element.classList.toggle("broad", frame.isStrip || frame.layers.length > 1 || frame.columns.length > 12);
    const letters = looks.reduce((most, look) => Math.max(most, look.text.length), 1);
    this.element.style.setProperty("--letters", String(letters));
    this.element.style.setProperty("--columns", String(frame.isStrip ? 1 : frame.columns.length));
    if (this.own && this.right) scrollTogether([this.own.view, this.right.view]);
  }

  /** @param {number} step */
  draw(step) {
    const { own, rightTitles, wrong } = this.board;
    // With a container's unit in its place, Chromium restyles every cell in every frame.
    this.element.style.setProperty("--room", `${this.sides[0].element.clientWidth}px`);
    const { value: patch = [], isNew } = valueAt(own, step);
    const written = patch.filter(([, look]) => look !== null).map(([slot]) => slot);
    const isWrong = wrong !== null && wrong.steps.start <= step && step < wrong.steps.end;
    this.title.textContent = valueAt(rightTitles, step).value ?? rightTitles[0]?.[1] ?? "";
    this.own?.mark("new", isNew && written.length <= MOST_MARKED ? written : []);
    const focus = wrong?.steps.start === step ? wrong.slot : written[0];
    for (const side of this.sides) {
      side.draw(step);
      side.mark("wrong", isWrong ? [wrong.slot] : []);
      if (focus !== undefined) bringIntoSight(side.cells[focus], side.view);
    }
  }
}
