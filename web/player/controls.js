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
  KeyP: "previous",
  KeyN: "next",
  Escape: "dismiss",
};

/**
 * The player that an element is in, or else the page's first.
 * @param {EventTarget | null} target
 */
function playerOf(target) {
  const element = target instanceof Element ? target : document.body;
  return element.closest(".plays") ?? document.querySelector(".plays");
}

/**
 * Runs an action for each button and key of one player.
 *
 * A control that was reached by Tab keeps its own keys. One that was clicked hands the focus on to the replay. Unless the
 * page is only a replay, the keys are the page's own until the replay has the focus.
 * @param {HTMLElement} root
 * @param {Record<string, () => void>} actions
 * @param {() => void} done
 * @param {AbortSignal} signal
 */
export function bindActions(root, actions, done, signal) {
  const run = (/** @type {string} */ name) => {
    actions[name]();
    done();
  };
  for (const button of document.querySelectorAll("button")) {
    const { action } = button.dataset;
    if (action && playerOf(button) === root) button.addEventListener("click", () => run(action), { signal });
  }

  let isPointing = false;
  const handOn = (/** @type {Event} */ { type, target }) => {
    const control = target instanceof Element ? target.closest("[data-action], input, select") : null;
    const isDone = type === "change" || !(control instanceof HTMLSelectElement);
    if (control && isPointing && isDone && playerOf(control) === root) root.focus({ preventScroll: true });
  };
  addEventListener("pointerdown", () => (isPointing = true), { signal });
  for (const type of ["click", "change"]) addEventListener(type, handOn, { signal, capture: true });

  const press = (/** @type {KeyboardEvent} */ event) => {
    isPointing = false;
    // Letters go by their place on the keyboard, so that they also work while it types Korean.
    const [action, { target }] = [KEYS[event.key] ?? KEYS[event.code], event];
    const isOwnKey = target instanceof HTMLSelectElement || (event.key === " " && target instanceof HTMLButtonElement);
    const isAround = !("keysPlay" in document.body.dataset) && !(target instanceof Node && root.contains(target));
    if (!(action in actions) || playerOf(target) !== root) return;
    if (isOwnKey || isAround || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    run(action);
  };
  addEventListener("keydown", press, { signal });
}

/**
 * The controls stick to the window's foot only while there is a board above them to watch.
 * @param {HTMLElement} root
 * @param {Element} boards
 * @param {AbortSignal} signal
 */
export function watchBoards(root, boards, signal) {
  const observer = new IntersectionObserver(
    (entries) => root.classList.toggle("boards-in-sight", entries.at(-1)?.isIntersecting),
    { rootMargin: "0px 0px -240px 0px" },
  );
  observer.observe(boards);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** The slider, the speed and the play button, kept in step with the player. */
export class Transport {
  /**
   * @param {HTMLElement} root
   * @param {import("./player.js").Player} player
   * @param {number | undefined} marked The step of the first difference.
   */
  constructor(root, player, marked) {
    this.player = player;
    this.slider = find(".slider", HTMLInputElement, root);
    this.speed = find(".speed", HTMLSelectElement, root);
    this.play = find(".play", HTMLButtonElement, root);
    this.counter = find(".counter", HTMLElement, root);
    this.slider.max = String(player.lastStep);
    this.slider.addEventListener("input", () => player.go(this.slider.valueAsNumber));
    this.speed.addEventListener("change", () => this.shiftSpeed(0));
    if (marked !== undefined)
      find(".track", HTMLElement, root).style.setProperty("--marked", String(marked / player.lastStep));
  }

  actions() {
    const { player } = this;
    const leap = Math.ceil(player.lastStep / 10);
    return {
      play: () => player.toggle(),
      back: () => player.go(player.step - 1),
      forward: () => player.go(player.step + 1),
      leapBack: () => player.go(player.step - leap),
      leapForward: () => player.go(player.step + leap),
      first: () => player.go(0),
      last: () => player.go(player.lastStep),
      slower: () => this.shiftSpeed(-1),
      faster: () => this.shiftSpeed(1),
    };
  }

  /** @param {number} notches */
  shiftSpeed(notches) {
    this.speed.selectedIndex = clamp(this.speed.selectedIndex + notches, 0, this.speed.length - 1);
    this.player.speed = Number(this.speed.value);
  }

  /** @param {string} moment */
  draw(moment) {
    const { step, isPlaying } = this.player;
    this.slider.valueAsNumber = step;
    this.counter.textContent = moment;
    this.slider.ariaValueText = moment || null;
    this.play.classList.toggle("playing", isPlaying);
    this.play.title = this.play.ariaLabel = this.play.dataset[isPlaying ? "pause" : "play"] ?? "";
  }
}
