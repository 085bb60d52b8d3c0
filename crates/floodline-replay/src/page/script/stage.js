import { Board } from "./board.js";
import { Camera } from "./camera.js";
import { find } from "./dom.js";
import { followGestures } from "./gestures.js";
import { Story } from "./story.js";
import { showTip } from "./tip.js";

/** Two panes stand side by side if each gets this width, or cells of this size. */
const ROOMY_PANE = 330;
const READABLE_CELL = 24;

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
    this.lastStep = Math.max(...stories.map((story) => story.lastStep));
    this.camera = new Camera(stories[0]);
    /** @type {number | null} */
    this.pointed = null;
    this.panes = [...element.querySelectorAll(".pane")].map((pane, index) => {
      const canvas = find("canvas", HTMLCanvasElement, pane);
      followGestures(canvas, this.camera, (pointed) => {
        this.pointed = pointed;
        changed();
      });
      const board = new Board(canvas, stories[index], this.camera, colours);
      return { board, tip: find(".tip", HTMLElement, pane), caption: find(".caption", HTMLElement, pane) };
    });
  }

  layOut() {
    const { element, camera, panes } = this;
    const share = element.clientWidth / panes.length;
    const isStacked = panes.length > 1 && share < ROOMY_PANE && camera.sizeToFit(share, Infinity) < READABLE_CELL;
    element.classList.toggle("stacked", isStacked);
    const height = Math.max(200, isStacked ? innerHeight * 0.3 : innerHeight - 330);
    camera.resize(find(".board", HTMLElement, element).clientWidth, height);
    for (const { board } of panes) board.canvas.style.height = `${camera.height}px`;
  }

  /** @param {number} step */
  draw(step) {
    for (const { board, tip, caption } of this.panes) {
      board.draw(step, this.difference);
      showTip(tip, board, this.pointed, step);
      const text = board.story.caption(step);
      if (caption.textContent !== text) caption.textContent = text;
    }
    const { x, y, size, isZoomed } = this.camera;
    this.element.classList.toggle("zoomed", isZoomed);
    Object.assign(this.element.dataset, { step, x, y, size });
  }
}
