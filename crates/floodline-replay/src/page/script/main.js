import { Transport, bindActions } from "./controls.js";
import { Colours } from "./colours.js";
import { unpacked } from "./data.js";
import { find } from "./dom.js";
import { drawLegend } from "./legend.js";
import { tendListings } from "./listings.js";
import { Player } from "./player.js";
import { Stage } from "./stage.js";

const ZOOM_FACTOR = 1.6;
const PAN_PIXELS = 80;

/**
 * @param {import("./data.js").Replay} replay
 * @param {AbortSignal} signal Ends it all, when another case takes its place.
 */
function show(replay, signal) {
  let isDue = false;
  const redraw = () => {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      if (signal.aborted) return;
      stage.draw(player.step, player.isPlaying ? player.position - player.step : 1);
      transport.draw(stage.longest.moment(player.step));
    });
  };
  const colours = new Colours(replay.keys);
  const stage = new Stage(find("#stage", HTMLElement), replay, colours, redraw);
  const player = new Player(stage.longest.lastStep, redraw);
  const transport = new Transport(player, replay.difference?.step);
  const { camera } = stage;
  const leap = Math.ceil(player.lastStep / 10);
  const refresh = () => {
    drawLegend(find("#legend", HTMLElement), replay, colours);
    stage.layOut();
    redraw();
  };
  const dismiss = () => {
    stage.pointed = null;
    redraw();
  };

  const actions = {
    play: () => player.toggle(),
    back: () => player.go(player.step - 1),
    forward: () => player.go(player.step + 1),
    leapBack: () => player.go(player.step - leap),
    leapForward: () => player.go(player.step + leap),
    first: () => player.go(0),
    last: () => player.go(player.lastStep),
    slower: () => transport.shiftSpeed(-1),
    faster: () => transport.shiftSpeed(1),
    zoomIn: () => camera.zoom(ZOOM_FACTOR),
    zoomOut: () => camera.zoom(1 / ZOOM_FACTOR),
    fit: () => camera.zoom(0),
    up: () => camera.pan(0, PAN_PIXELS),
    down: () => camera.pan(0, -PAN_PIXELS),
    left: () => camera.pan(PAN_PIXELS, 0),
    right: () => camera.pan(-PAN_PIXELS, 0),
    previousCase: () => shiftCase(-1),
    nextCase: () => shiftCase(1),
    dismiss,
    difference: () => {
      if (!replay.difference) return;
      player.go(replay.difference.step);
      if (replay.difference.cells.length > 0) camera.centreOn(replay.difference.cells[0]);
      find("#player", HTMLElement).scrollIntoView({ block: "nearest" });
    },
    theme: () => {
      colours.toggle();
      refresh();
    },
  };
  bindActions(actions, redraw, signal);
  addEventListener("pointerdown", ({ target }) => target instanceof HTMLCanvasElement || dismiss(), { signal });
  addEventListener("resize", refresh, { signal });
  colours.system.addEventListener("change", refresh, { signal });
  signal.addEventListener("abort", () => player.go(0));
  refresh();
}

let shownCase = new AbortController();

/** @param {number} index */
async function openCase(index) {
  shownCase.abort();
  const { signal } = (shownCase = new AbortController());
  const { content } = document.querySelectorAll("template")[index];
  const replay = await unpacked(find("script", HTMLElement, content).textContent ?? "");
  if (signal.aborted) return;
  find("main", HTMLElement).replaceChildren(content.cloneNode(true));
  show(replay, signal);
}

/** @param {number} shift */
function shiftCase(shift) {
  const choice = document.querySelector("#case");
  if (!(choice instanceof HTMLSelectElement) || !choice.options[choice.selectedIndex + shift]) return;
  choice.selectedIndex += shift;
  void openCase(choice.selectedIndex);
}

tendListings();
document.querySelector("#case")?.addEventListener("change", () => shiftCase(0));
const opening = document.querySelector("main")?.dataset.opening;
if (opening) await openCase(Number(opening));
