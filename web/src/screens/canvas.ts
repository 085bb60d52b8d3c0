// A map that is painted with a mouse, a finger or the keys.

import { currentTheme, onThemeChange } from "../../player/colours.js";
import { clamp, penFor } from "../../player/dom.js";
import { h } from "../dom.ts";
import type { Brush, Easel, Sketch } from "../engine/messages.ts";
import { say } from "../words.ts";

const LARGEST_CELL = 56;
const LEAST_LETTERED_CELL = 15;
/** The width of the place for a fence, as a part of a cell's. */
const FENCE = 0.34;
const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

type Cell = [row: number, column: number];

export class Canvas {
  readonly element = h("canvas", { tabIndex: 0, role: "application", className: "paint" });
  /** Tells a screen reader what is under the cursor. */
  readonly spoken = h("span", { role: "status", className: "unseen" });
  sketch: Sketch = { columns: 1, cells: [0] };
  brush: Brush;
  private cursor: Cell = [0, 0];
  private size = 1;

  constructor(
    private readonly easel: Easel,
    private readonly painted: () => void,
    signal: AbortSignal,
  ) {
    const { element } = this;
    this.brush = easel.brushes[1];
    element.ariaLabel = say(
      "The map. Arrow keys move, and Space paints.",
      "지도. 화살표로 움직이고 스페이스로 칠합니다.",
    );
    let stroke: Brush | undefined;
    element.onpointerdown = (event) => {
      element.setPointerCapture(event.pointerId);
      this.cursor = this.cellAt(event);
      this.paint([this.cursor], (stroke = this.brushFor(this.cursor)));
    };
    element.onpointermove = (event) =>
      stroke && this.paint(line(this.cursor, (this.cursor = this.cellAt(event))), stroke);
    element.onpointerup = element.onpointercancel = () => (stroke = undefined);
    element.onkeydown = (event) => this.press(event);
    element.onfocus = element.onblur = () => this.draw();
    onThemeChange(() => this.draw(), signal);
    addEventListener("resize", () => this.draw(), { signal });
  }

  get rows(): number {
    return this.sketch.cells.length / this.sketch.columns;
  }

  /** New cells get the ground. */
  resize(rows: number, columns: number): void {
    const valueAt = (at: number) =>
      this.valueAt([Math.floor(at / columns), at % columns]) ?? this.easel.brushes[0].value;
    this.show({ columns, cells: Array.from({ length: rows * columns }, (_, at) => valueAt(at)) });
    this.painted();
  }

  show(sketch: Sketch): void {
    this.sketch = sketch;
    this.cursor = [Math.min(this.cursor[0], this.rows - 1), Math.min(this.cursor[1], sketch.columns - 1)];
    this.draw();
  }

  private valueAt([row, column]: Cell): number | undefined {
    return column < this.sketch.columns ? this.sketch.cells[row * this.sketch.columns + column] : undefined;
  }

  /** Where a map has fences, only one brush fits each place. */
  private fitting([row, column]: Cell): Brush[] {
    const { brushes, hasFences } = this.easel;
    return hasFences ? [brushes[0], brushes[1 + (row % 2) + (column % 2)]] : brushes;
  }

  /** A stroke that starts on its own colour rubs out. */
  private brushFor(cell: Cell): Brush {
    const brush = this.easel.hasFences ? (this.fitting(cell)[1] ?? this.easel.brushes[2]) : this.brush;
    return this.valueAt(cell) === brush.value && !brush.isSingle ? this.easel.brushes[0] : brush;
  }

  private paint(cells: Cell[], brush: Brush): void {
    const changing = cells.filter((cell) => this.valueAt(cell) !== brush.value && this.fitting(cell).includes(brush));
    for (const [row, column] of changing) {
      if (brush.isSingle)
        this.sketch.cells = this.sketch.cells.map((value) =>
          value === brush.value ? this.easel.brushes[0].value : value,
        );
      this.sketch.cells[row * this.sketch.columns + column] = brush.value;
    }
    if (changing.length === 0) return;
    this.painted();
    this.draw();
  }

  private press(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (move)
      this.cursor = [
        clamp(this.cursor[0] + move[0], 0, this.rows - 1),
        clamp(this.cursor[1] + move[1], 0, this.sketch.columns - 1),
      ];
    else if ([" ", "Enter"].includes(event.key)) this.paint([this.cursor], this.brushFor(this.cursor));
    else return;
    event.preventDefault();
    const name = this.easel.brushes.find(({ value }) => value === this.valueAt(this.cursor))?.name;
    this.spoken.textContent = `(${this.cursor[0] + 1}, ${this.cursor[1] + 1}) ${name ?? this.valueAt(this.cursor)}`;
    this.draw();
  }

  /** Where a row or a column starts, in cells. */
  private startOf(index: number): number {
    return this.easel.hasFences ? Math.ceil(index / 2) + Math.floor(index / 2) * FENCE : index;
  }

  private cellAt({ offsetX, offsetY }: PointerEvent): Cell {
    const index = (offset: number, count: number) =>
      Math.max(
        0,
        Array.from({ length: count }).findLastIndex((_, at) => this.startOf(at) * this.size <= offset),
      );
    return [index(offsetY, this.rows), index(offsetX, this.sketch.columns)];
  }

  draw(): void {
    const { element, sketch, rows } = this;
    const [across, down, room] = [
      this.startOf(sketch.columns),
      this.startOf(rows),
      element.parentElement?.clientWidth ?? 0,
    ];
    const size = (this.size = Math.min(LARGEST_CELL, room / Math.max(across, down)));
    const pen = penFor(element, across * size, down * size);
    Object.assign(element.style, { width: `${across * size}px`, height: `${down * size}px` });
    const gap = size >= 7 && !this.easel.hasFences ? 1 : 0;
    const boxOf = ([row, column]: Cell): [number, number, number, number] => {
      const [x, y] = [this.startOf(column) * size, this.startOf(row) * size];
      return [x, y, this.startOf(column + 1) * size - x - gap, this.startOf(row + 1) * size - y - gap];
    };
    const [{ brushes, hasFences }, theme] = [this.easel, currentTheme()];
    Object.assign(pen, {
      font: `${Math.min(size * 0.5, 18)}px ui-monospace, monospace`,
      textAlign: "center",
      textBaseline: "middle",
    });
    sketch.cells.forEach((value, at) => {
      const cell: Cell = [Math.floor(at / sketch.columns), at % sketch.columns];
      const [brush, [x, y, width, height]] = [brushes.find((it) => it.value === value), boxOf(cell)];
      const [{ fill, text }, isBetween] = [
        (brush ?? brushes[1]).shades[theme],
        hasFences && (cell[0] % 2 || cell[1] % 2),
      ];
      if (isBetween && brush === brushes[0]) return;
      pen.fillStyle = fill;
      pen.fillRect(x, y, width, height);
      pen.fillStyle = text;
      if (size >= LEAST_LETTERED_CELL && !hasFences)
        pen.fillText(brush?.symbol ?? String(value), x + width / 2, y + height / 2 + 1);
    });
    if (!element.matches(":focus-visible")) return;
    Object.assign(pen, { strokeStyle: getComputedStyle(element).color, lineWidth: 2 });
    pen.strokeRect(...boxOf(this.cursor));
  }
}

/** A quick pointer skips cells, and the stroke should have no holes. */
function line(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (side: 0 | 1, step: number) => Math.round(from[side] + ((to[side] - from[side]) * step) / steps);
  return Array.from({ length: steps }, (_, at) => [along(0, at + 1), along(1, at + 1)]);
}
