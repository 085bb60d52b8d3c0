import { Board } from "./board.js";
import { Camera } from "./camera.js";
import { find } from "./dom.js";
import { followGestures } from "./gestures.js";
import { Story } from "./story.js";
import { showTip } from "./tip.js";

/** Two panes stand side by side if each gets this width, or cells of this size. */
const ROOMY_PANE = 330;
const ROOMY_CELL = 24;

/** The panes, in step and under one camera. */
export class Stage {
  /**
   * @param {HTMLElement} element
   * @param {import("./data.js").Replay} replay
   * @param {import("./colours.js").Colours} colours
   * @param {() => void} changed
   */
  constructor(element, replay, colours, changed) {
    const stories = replay.stories.map((story) => new Story(story));
    this.element = element;
    this.difference = replay.difference;
    this.longest = stories.reduce((longest, story) => (story.lastStep > longest.lastStep ? story : longest));
    this.camera = new Camera(stories[0], replay.geometry);
    /** @type {number | null} */
    this.pointed = null;
    this.panes = [...element.querySelectorAll(".pane")].map((pane, index) => {
      const canvas = find("canvas", HTMLCanvasElement, pane);
      followGestures(canvas, this.camera, (pointed, isTap) => {
        this.pointed = isTap && pointed === this.pointed ? null : pointed;
        changed();
      });
      const board = new Board(canvas, stories[index], this.camera, colours, replay.geometry);
      return { board, tip: find(".tip", HTMLElement, pane), caption: find(".caption", HTMLElement, pane) };
    });
  }

  layOut() {
    const { element, camera, panes } = this;
    const [share, whole] = [element.clientWidth / panes.length, Math.max(200, innerHeight - 330)];
    const isStacked = panes.length > 1 && share < ROOMY_PANE && camera.bestFit(share, whole).size < ROOMY_CELL;
    element.classList.toggle("stacked", isStacked);
    camera.resize(
      find(".board", HTMLElement, element).clientWidth,
      isStacked ? Math.max(200, innerHeight * 0.27) : whole,
    );
    element.classList.toggle("tall", !isStacked && camera.height > whole);
    element.style.setProperty("--controls", `${find("#replay .controls", HTMLElement).offsetHeight}px`);
    for (const { board } of panes) board.canvas.style.height = `${camera.height}px`;
  }

  /**
   * @param {number} step
   * @param {number} gone How much of the step has been played, from 0 to 1.
   */
  draw(step, gone) {
    for (const { board, tip, caption } of this.panes) {
      board.draw(step, gone, this.difference);
      showTip(tip, board, this.pointed, step);
      const text = board.story.caption(step);
      if (caption.textContent !== text) caption.textContent = text;
    }
    const [{ size, isZoomed }, [x, y]] = [this.camera, this.camera.cornerOf(0)];
    this.element.classList.toggle("zoomed", isZoomed);
    Object.assign(this.element.dataset, { step, x, y, size });
  }
}
