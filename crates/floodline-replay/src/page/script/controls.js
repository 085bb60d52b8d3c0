import { clamp, find } from "./dom.js";

/** @type {Record<string, string>} */
const KEYS = {
  " ": "play",
  ArrowLeft: "back",
  ArrowRight: "forward",
  PageUp: "leapBack",
  PageDown: "leapForward",
  Home: "first",
  End: "last",
  Comma: "slower",
  Period: "faster",
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
  0: "fit",
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
  KeyF: "difference",
  KeyT: "theme",
};

/**
 * Runs an action for each button and key.
 * @param {Record<string, () => void>} actions
 * @param {() => void} done
 */
export function bindActions(actions, done) {
  const run = (/** @type {string} */ name) => {
    actions[name]();
    done();
  };
  for (const button of document.querySelectorAll("button")) {
    const { action } = button.dataset;
    if (action) button.addEventListener("click", () => run(action));
  }
  addEventListener("keydown", (event) => {
    // Letters go by their place on the keyboard, so that they also work while it types Korean.
    const action = KEYS[event.key] ?? KEYS[event.code];
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!action || pressesButton || event.target instanceof HTMLSelectElement) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    run(action);
  });
}

/** The slider, the speed and the play button, kept in step with the player. */
export class Transport {
  /**
   * @param {import("./player.js").Player} player
   * @param {number | undefined} marked The step of the first difference.
   */
  constructor(player, marked) {
    this.player = player;
    this.slider = find("#slider", HTMLInputElement);
    this.speed = find("#speed", HTMLSelectElement);
    this.play = find("#play", HTMLButtonElement);
    this.counter = find("#counter", HTMLElement);
    this.slider.max = String(player.lastStep);
    this.slider.addEventListener("input", () => player.go(this.slider.valueAsNumber));
    this.speed.addEventListener("change", () => this.shiftSpeed(0));
    this.counter.style.minWidth = `${2 * this.slider.max.length + 2}ch`;
    if (marked !== undefined) find("#track", HTMLElement).style.setProperty("--marked", String(marked / player.lastStep));
  }

  /** @param {number} notches */
  shiftSpeed(notches) {
    this.speed.selectedIndex = clamp(this.speed.selectedIndex + notches, 0, this.speed.length - 1);
    this.player.speed = Number(this.speed.value);
  }

  draw() {
    const { step, lastStep, isPlaying } = this.player;
    this.slider.valueAsNumber = step;
    this.counter.textContent = `${step} / ${lastStep}`;
    this.play.classList.toggle("playing", isPlaying);
    this.play.title = this.play.ariaLabel = this.play.dataset[isPlaying ? "pause" : "play"] ?? "";
  }
}
