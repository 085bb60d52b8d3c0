import { clamp } from "./dom.js";

/** At the usual speed, a replay takes no longer than this, and a short one has this many steps in a second. */
const LONGEST_SECONDS = 15;
const SLOWEST_RATE = 2;

/** The current step, and the clock that moves it. */
export class Player {
  /**
   * @param {number} lastStep
   * @param {() => void} changed
   */
  constructor(lastStep, changed) {
    this.lastStep = lastStep;
    this.changed = changed;
    /** Between steps while playing. */
    this.position = 0;
    this.speed = 1;
    /** The animation frame that is awaited, or 0 while paused. */
    this.awaited = 0;
  }

  get step() {
    return Math.floor(this.position);
  }

  get isPlaying() {
    return this.awaited !== 0;
  }

  /**
   * Also pauses.
   * @param {number} step
   */
  go(step) {
    cancelAnimationFrame(this.awaited);
    this.awaited = 0;
    this.position = clamp(step, 0, this.lastStep);
    this.changed();
  }

  toggle() {
    if (this.isPlaying) return this.go(this.step);
    if (this.step === this.lastStep) this.position = 0;
    this.playFrom(performance.now());
  }

  /** @param {number} then In milliseconds. */
  playFrom(then) {
    this.awaited = requestAnimationFrame((now) => {
      // A hidden tab gets no frames, and should not come back to the end.
      const seconds = clamp((now - then) / 1000, 0, 0.25);
      this.position += seconds * this.speed * Math.max(SLOWEST_RATE, this.lastStep / LONGEST_SECONDS);
      if (this.position >= this.lastStep) this.go(this.lastStep);
      else this.playFrom(now);
    });
    this.changed();
  }
}
