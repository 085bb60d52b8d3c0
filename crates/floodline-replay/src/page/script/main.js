import { Colours } from "./colours.js";
import { Transport, bindActions } from "./controls.js";
import { offerCopying } from "./copy.js";
import { unpacked } from "./data.js";
import { find } from "./dom.js";
import { drawLegend } from "./legend.js";
import { Player } from "./player.js";
import { Stage } from "./stage.js";

const ZOOM_FACTOR = 1.6;
const PAN_PIXELS = 80;

/** @param {import("./data.js").Replay} replay */
function show(replay) {
  let isDue = false;
  const redraw = () => {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      stage.draw(player.step);
      transport.draw();
    });
  };
  const colours = new Colours(replay.keys);
  const stage = new Stage(find("#stage", HTMLElement), replay, colours, redraw);
  const player = new Player(stage.lastStep, redraw);
  const transport = new Transport(player, replay.difference?.step);
  const { camera } = stage;
  const leap = Math.ceil(stage.lastStep / 10);
  const refresh = () => {
    drawLegend(find("#legend", HTMLElement), replay, colours);
    stage.layOut();
    redraw();
  };

  bindActions(
    {
      play: () => player.toggle(),
      back: () => player.go(player.step - 1),
      forward: () => player.go(player.step + 1),
      leapBack: () => player.go(player.step - leap),
      leapForward: () => player.go(player.step + leap),
      first: () => player.go(0),
      last: () => player.go(stage.lastStep),
      slower: () => transport.shiftSpeed(-1),
      faster: () => transport.shiftSpeed(1),
      zoomIn: () => camera.zoom(ZOOM_FACTOR),
      zoomOut: () => camera.zoom(1 / ZOOM_FACTOR),
      fit: () => camera.zoom(0),
      up: () => camera.pan(0, PAN_PIXELS),
      down: () => camera.pan(0, -PAN_PIXELS),
      left: () => camera.pan(PAN_PIXELS, 0),
      right: () => camera.pan(-PAN_PIXELS, 0),
      difference: () => {
        if (!replay.difference) return;
        player.go(replay.difference.step);
        if (replay.difference.cells.length > 0) camera.centreOn(replay.difference.cells[0]);
      },
      theme: () => {
        colours.toggle();
        refresh();
      },
    },
    redraw,
  );
  addEventListener("resize", refresh);
  colours.system.addEventListener("change", refresh);
  refresh();
}

offerCopying();
if (document.querySelector("#stage")) show(await unpacked(find("#data", HTMLElement).textContent ?? ""));
