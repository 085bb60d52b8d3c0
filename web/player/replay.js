import { Transport, bindActions, watchBoards } from "./controls.js";
import { Colours, onThemeChange, toggleTheme } from "./colours.js";
import { find, oncePerFrame } from "./dom.js";
import { drawLegend } from "./legend.js";
import { Player } from "./player.js";
import { Stage } from "./stage.js";

const ZOOM_FACTOR = 1.6;
const PAN_PIXELS = 80;

/**
 * @param {import("./data.js").Replay} replay
 * @param {AbortSignal} signal Ends it all, when another case takes its place.
 * @param {(shift: number) => void} shiftCase
 * @param {boolean} startsAtEnd
 */
export function showReplay(replay, signal, shiftCase, startsAtEnd) {
  const root = find("#replay", HTMLElement);
  const redraw = oncePerFrame(() => {
    if (signal.aborted) return;
    stage.draw(player.step, player.isPlaying ? player.position - player.step : 1);
    transport.draw(stage.longest.moment(player.step));
  });
  const colours = new Colours(replay.keys);
  const stage = new Stage(find("#stage", HTMLElement), replay, colours, redraw);
  const player = new Player(stage.longest.lastStep, redraw);
  const transport = new Transport(root, player, replay.difference?.step);
  const { camera } = stage;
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
    ...transport.actions(),
    zoomIn: () => camera.zoom(ZOOM_FACTOR),
    zoomOut: () => camera.zoom(1 / ZOOM_FACTOR),
    fit: () => camera.zoom(0),
    up: () => camera.pan(0, PAN_PIXELS),
    down: () => camera.pan(0, -PAN_PIXELS),
    left: () => camera.pan(PAN_PIXELS, 0),
    right: () => camera.pan(-PAN_PIXELS, 0),
    previous: () => shiftCase(-1),
    next: () => shiftCase(1),
    dismiss,
    difference: () => {
      if (!replay.difference) return;
      player.go(replay.difference.step);
      if (replay.difference.cells.length > 0) camera.centreOn(replay.difference.cells[0]);
      find("#player", HTMLElement).scrollIntoView({ block: "nearest" });
    },
    theme: toggleTheme,
  };
  bindActions(root, actions, redraw, signal);
  addEventListener("pointerdown", ({ target }) => target instanceof HTMLCanvasElement || dismiss(), { signal });
  addEventListener("resize", refresh, { signal });
  onThemeChange(refresh, signal);
  watchBoards(root, stage.element, signal);
  signal.addEventListener("abort", () => player.go(0));
  if (startsAtEnd) player.go(player.lastStep);
  refresh();
}
