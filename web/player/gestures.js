/**
 * Dragging pans, and pinching or Ctrl with the wheel zooms. The wheel alone scrolls the page, until the board is zoomed.
 * @param {HTMLCanvasElement} canvas
 * @param {import("./camera.js").Camera} camera
 * @param {(pointed: number | null, isTap?: boolean) => void} changed Gets the cell under the pointer.
 */
export function followGestures(canvas, camera, changed) {
  /** @type {Map<number, [number, number]>} */
  const pressed = new Map();

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, [event.offsetX, event.offsetY]);
    changed(camera.cellAt(event.offsetX, event.offsetY), event.pointerType !== "mouse");
  });
  canvas.addEventListener("pointermove", ({ pointerId, pointerType, offsetX: x, offsetY: y }) => {
    const before = pressed.get(pointerId);
    if (before) {
      const [, other] = [...pressed].find(([id]) => id !== pointerId) ?? [];
      camera.pan((x - before[0]) / pressed.size, (y - before[1]) / pressed.size);
      if (other) {
        const spans = [[x, y], before].map((point) => Math.hypot(point[0] - other[0], point[1] - other[1]) || 1);
        camera.zoom(spans[0] / spans[1], (x + other[0]) / 2, (y + other[1]) / 2);
      }
      pressed.set(pointerId, [x, y]);
    }
    // A finger trembles, and must not bring back the tip that its tap has just dismissed.
    if (before && camera.isZoomed) changed(null);
    else if (pointerType === "mouse") changed(camera.cellAt(x, y));
  });
  canvas.addEventListener("pointerup", ({ pointerId }) => pressed.delete(pointerId));
  canvas.addEventListener("pointercancel", ({ pointerId }) => pressed.delete(pointerId));
  // A finger leaves as soon as it lifts, and its tip should stay.
  canvas.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && changed(null));
  canvas.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey && !camera.isZoomed) return;
    event.preventDefault();
    camera.zoom(
      Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 100, 0.3)),
      event.offsetX,
      event.offsetY,
    );
    changed(camera.cellAt(event.offsetX, event.offsetY));
  });
}
