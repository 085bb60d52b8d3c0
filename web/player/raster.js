import { currentTheme } from "./colours.js";
import { NONE } from "./data.js";

/** The ground and the spreads at one pixel for each cell. A million cells take a few milliseconds. */
export class Raster {
  /**
   * @param {import("./story.js").Story} story
   * @param {number} thinFront The most cells of a front that is noted in `thinFronts`.
   */
  constructor(story, thinFront) {
    this.story = story;
    this.thinFront = thinFront;
    this.canvas = new OffscreenCanvas(story.columns, story.rows);
    this.image = new ImageData(story.columns, story.rows);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.latest = new Int32Array(this.pixels.length);
    /** @type {{key: number, cell: number}[]} */
    this.thinFronts = [];
    this.painted = "";
  }

  /**
   * @param {number} wanted The step.
   * @param {import("./colours.js").Colours} colours
   */
  paint(wanted, colours) {
    const { story, pixels, latest } = this;
    const step = Math.min(wanted, story.lastStep);
    if (this.painted === `${step} ${currentTheme()}`) return;
    this.painted = `${step} ${currentTheme()}`;

    const inks = colours.shades().map((shades) => Uint32Array.from(shades, ({ fill }) => pixelOf(fill)));
    const bare = Uint32Array.from(inks, (ink) => ink[ink.length - 1]);
    for (let cell = 0; cell < pixels.length; cell++) pixels[cell] = bare[story.ground[cell]];
    const { cells, steps, keys } = story.changes;
    for (let change = 0; change < cells.length; change++) {
      if (steps[change] <= step) pixels[cells[change]] = bare[keys[change]];
    }
    latest.fill(0);
    this.thinFronts = [];
    for (const spread of story.showing(story.spreads, step)) {
      const { key, arrivals, isStepwise, taken } = spread;
      const [ink, reach] = [inks[key], story.reachOf(spread, step)];
      const isMoving = isStepwise && step < story.lastStep;
      const [oldest, isThin] = [ink.length - 1, isMoving && taken[step] <= this.thinFront];
      for (let cell = 0; cell < pixels.length; cell++) {
        const arrival = arrivals[cell];
        if (arrival === NONE || arrival > reach || arrival < latest[cell]) continue;
        latest[cell] = arrival;
        pixels[cell] = ink[isMoving ? Math.min(step - arrival, oldest) : oldest];
        if (isThin && arrival === step) this.thinFronts.push({ key, cell });
      }
    }
    this.canvas.getContext("2d")?.putImageData(this.image, 0, 0);
  }
}

/** @param {string} colour As `#rrggbb`. */
function pixelOf(colour) {
  const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}
