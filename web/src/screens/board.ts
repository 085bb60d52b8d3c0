// An input that is painted or typed, and its answer as it changes.

import { currentTheme, onThemeChange } from "../../player/colours.js";
import { clamp } from "../../player/dom.js";
import { play } from "../../player/play.js";
import { type Child, button, fill, fromEngine, h, select } from "../dom.ts";
import { desk } from "../engine/client.ts";
import type { Board, Brush, Easel } from "../engine/messages.ts";
import { copyButton, trouble } from "../fields.ts";
import { read, write } from "../storage.ts";
import { say } from "../words.ts";
import { Canvas } from "./canvas.ts";
import type { Listed } from "./course.ts";
import { heading } from "./heading.ts";
import { boardLink, problemLink, whole } from "./links.ts";

const LONGEST_SIDE = 100;

type Change = Pick<Board, "sketch" | "random">;

export async function board(
  main: HTMLElement,
  listed: Listed,
  query: URLSearchParams,
  signal: AbortSignal,
): Promise<void> {
  const { number } = listed;
  const { easel, mistakes, firstCase } = await desk.call("problem", { number });
  signal.throwIfAborted();
  const [story, problem] = [h("div", { className: "story" }), h("div")];
  const value = query.get("input") ?? read(`board/${number}`) ?? firstCase;
  const text = h("textarea", {
    ariaLabel: say("Input", "입력"),
    rows: 7,
    spellcheck: false,
    wrap: "off",
    value,
    oninput: () => update({}),
  });
  const canvas = easel && new Canvas(easel, () => update({ sketch: canvas?.sketch }), signal);
  const painting = canvas && tools(easel, canvas, signal);
  let [readable, shown, waiting, isBusy] = [firstCase, new AbortController(), undefined as Change | undefined, false];
  signal.addEventListener("abort", () => shown.abort());

  const reflect = async (change: Change, isKept: boolean) => {
    const mistake = mistakes.findIndex(({ name }) => name === choice.value);
    const request = {
      number,
      input: change.sketch ? readable : text.value,
      mistake: mistake < 0 ? undefined : mistake,
      ...change,
    };
    const reply = await desk.call("board", request);
    if (signal.aborted) return;
    if (change.sketch || change.random) text.value = reply.input;
    if (isKept) write(`board/${number}`, text.value);
    fill(problem, reply.trouble && trouble(change.sketch ? reply.trouble.message : reply.trouble.text));
    story.hidden = !reply.html;
    if (!reply.html) return;
    if (reply.sketch) readable = reply.input;
    if (painting && !change.sketch && !waiting?.sketch) painting.show(reply.sketch ?? null);
    shown.abort();
    await play(story, {
      fresh: fromEngine(reply.html),
      signal: (shown = new AbortController()).signal,
      startsAtEnd: true,
    });
  };
  /** Changes that come while the engine works are taken together. Only looking at a link keeps nothing. */
  const update = async (change: Change, isKept = true) => {
    waiting = change;
    for (const isFree = !isBusy; isFree && waiting; isBusy = false) {
      const next = waiting;
      [isBusy, waiting] = [true, undefined];
      await reflect(next, isKept).catch((error) => fill(problem, trouble(error)));
    }
  };

  const options = mistakes.map(({ name }): [string, string] => [name, name]);
  const chosen = mistakes.find(({ name }) => name === query.get("mistake"))?.name ?? "";
  const choice = select(
    say("A mistake to compare with", "비교할 실수"),
    [["", say("No mistake", "실수 없음")], ...options],
    chosen,
    () => choose(),
  );
  const useExample = button(say("Use an input that shows it", "이 실수가 드러나는 입력"), () => {
    text.value = mistakes.find(({ name }) => name === choice.value)?.input ?? text.value;
    return update({});
  });
  const choose = () => {
    useExample.hidden = !choice.value;
    return update({}, false);
  };
  const random = () =>
    update({
      random: [
        canvas && !painting?.element.hidden ? sideOf(easel, canvas.sketch.columns) : 0,
        Math.floor(Math.random() * 2 ** 31),
      ],
    });
  const runOwn = () => (location.hash = problemLink(number, text.value));
  const link = () => whole(boardLink(number, text.value, choice.value));
  const actions = [
    button(say("Random", "무작위"), random),
    button(say("Try my code on it", "내 코드에 넣기"), runOwn),
    copyButton(say("Copy a link", "링크 복사"), link),
  ];
  const comparing = h(
    "div",
    { className: "row" },
    h("label", { className: "row" }, say("Compare with", "비교할 실수"), choice),
    useExample,
  );
  const oneCase = h(
    "p",
    { className: "small unpaintable" },
    say(
      `Only an input of one case, with at most ${LONGEST_SIDE} cells a side, can be painted.`,
      `한 변이 ${LONGEST_SIDE}칸 이하인 케이스 하나짜리 입력만 칠할 수 있습니다.`,
    ),
  );
  fill(
    main,
    heading(listed, true),
    h(
      "div",
      { className: "columns painting" },
      h("div", {}, painting?.element, painting && oneCase),
      h("div", { className: "answer" }, comparing, problem, story),
      h("div", {}, h("h2", {}, say("Input", "입력")), text, h("div", { className: "row" }, ...actions)),
    ),
  );
  await choose();
}

/** The map's own side, for so many of the canvas's rows or columns. */
const sideOf = ({ hasFences }: Easel, count: number) => (hasFences ? (count + 1) / 2 : count);

/** The canvas, with its brushes and its size. */
function tools(easel: Easel, canvas: Canvas, signal: AbortSignal) {
  const swatches = easel.brushes.map(({ symbol }) => h("span", { className: "swatch", ariaHidden: "true" }, symbol));
  const colour = () =>
    easel.brushes.forEach(({ shades }, at) =>
      Object.assign(swatches[at].style, {
        background: shades[currentTheme()].fill,
        color: shades[currentTheme()].text,
      }),
    );
  const radio = (brush: Brush, at: number) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: "brush",
        ariaLabel: `${brush.symbol} ${brush.name}`,
        checked: brush === canvas.brush,
        onchange: () => (canvas.brush = brush),
      }),
      swatches[at],
      brush.name,
    );
  const fences = say(
    "Click a field for a cow, or between two for a road.",
    "목초지를 누르면 소가, 그 사이를 누르면 길이 생깁니다.",
  );
  const brushes = easel.hasFences
    ? h("p", { className: "small" }, fences)
    : h(
        "div",
        { className: "row brushes", role: "radiogroup", ariaLabel: say("Brush", "붓") },
        ...easel.brushes.map(radio),
      );

  const most = Math.min(easel.sides[1], LONGEST_SIDE);
  const resize = () => {
    const [rows, columns = rows] = sides
      .map(({ valueAsNumber }) => clamp(Math.round(valueAsNumber) || 1, 1, most))
      .map((side) => (easel.hasFences ? 2 * side - 1 : side));
    canvas.resize(rows, columns);
  };
  const names = easel.isSquare ? [say("Side", "한 변")] : [say("Rows", "행"), say("Columns", "열")];
  const sides = names.map(() => h("input", { type: "number", min: "1", max: String(most), onchange: resize }));
  const size: Child[] = sides.map((side, at) => h("label", { className: "row" }, names[at], side));
  const element = h(
    "div",
    { className: "easel" },
    brushes,
    h("div", {}, canvas.element, canvas.spoken),
    h("div", { className: "row" }, ...size),
  );
  colour();
  onThemeChange(colour, signal);
  const show = (sketch: Canvas["sketch"] | null) => {
    element.hidden = !sketch;
    if (sketch) canvas.show(sketch);
    sides.forEach((side, at) => (side.valueAsNumber = sideOf(easel, at === 0 ? canvas.rows : canvas.sketch.columns)));
  };
  return { element, show };
}
