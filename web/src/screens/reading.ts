// What there is to read of a built-in problem.

import { type Child, fill, h, listing, select } from "../dom.ts";
import { Editor, type Language, languageOptions } from "../editor.ts";
import type { Mistake, Problem, Sample } from "../engine/messages.ts";
import { copyButton } from "../fields.ts";
import { read } from "../storage.ts";
import { say } from "../words.ts";
import { boardLink } from "./links.ts";

/** With `code` between backticks. */
const inline = (text: string): Child[] => text.split("`").map((part, at) => (at % 2 ? h("code", {}, part) : part));

/** A page has `#` headings, `-` items, indented code, and one line for each paragraph. */
function page(text: string): Child[] {
  return (text.match(/(?:^ {4}.*\n?)+|(?:^- .*\n?)+|^.+/gm) ?? []).map((block) => {
    if (block.startsWith("# ")) return h("h2", {}, block.slice(2));
    if (block.startsWith("    ")) return h("pre", { tabIndex: 0 }, block.replaceAll(/^ {4}/gm, "").trimEnd());
    if (!block.startsWith("- ")) return h("p", {}, ...inline(block));
    return h(
      "ul",
      {},
      ...block
        .trimEnd()
        .split("\n")
        .map((item) => h("li", {}, ...inline(item.slice(2)))),
    );
  });
}

export function boundsAndSamples(bounds: string[], samples: Sample[]): Child[] {
  const sample = ({ input, output }: Sample) =>
    h(
      "div",
      { className: "samples" },
      listing(say("Sample input", "예제 입력"), input),
      output !== null && listing(say("Sample output", "예제 출력"), output),
    );
  return [
    h("h2", {}, say("Bounds", "제한")),
    h("ul", { className: "bounds" }, ...bounds.map((bound) => h("li", {}, bound))),
    ...samples.map(sample),
  ];
}

export function statement({ statement, bounds, samples }: Problem): Child[] {
  return [...page(statement), ...boundsAndSamples(bounds, samples)];
}

export function lesson(
  number: number,
  { lesson: [method, cost, faster], heart, mistakes, tooSlow, runaway }: Problem,
  signal: AbortSignal,
): Child[] {
  const trap = ({ name, what, advice, input, right, wrong }: Mistake) =>
    h(
      "details",
      { className: "trap" },
      h("summary", {}, ...inline(what)),
      h("p", {}, ...inline(advice)),
      h(
        "div",
        { className: "samples" },
        listing(say("Input", "입력"), input),
        listing(say("Right", "정답"), right),
        listing(say("Wrong", "오답"), wrong),
      ),
      h("a", { href: boardLink(number, input, name) }, say("Watch it on the board", "보드에서 보기")),
    );
  const label = say("The heart of it, in Python", "핵심 코드 (Python)");
  return [
    ...page(method),
    new Editor({ label, language: "python", text: heart, signal }).element,
    ...page(cost),
    h("h2", {}, say("Traps", "함정")),
    ...mistakes.map(trap),
    ...page(
      say(
        `- Too slow? ${tooSlow}\n- Even on a small input? ${runaway}`,
        `- 시간 초과라면: ${tooSlow}\n- 작은 입력에서도 그렇다면: ${runaway}`,
      ),
    ),
    ...page(faster),
  ];
}

export function solutions({ solutions }: Problem, signal: AbortSignal): Child[] {
  const [all, code] = [Object.keys(solutions) as Language[], h("div")];
  const show = (language: Language) =>
    fill(
      code,
      new Editor({ label: say("A worked solution", "풀이 코드"), language, text: solutions[language], signal }).element,
    );
  const first = all.find((language) => language === read("setting/language")) ?? all[0];
  const choice = select(say("The solution's language", "풀이의 언어"), languageOptions(all), first, show);
  show(first);
  return [
    h(
      "div",
      { className: "row" },
      choice,
      copyButton(say("Copy", "복사"), () => solutions[choice.value]),
    ),
    code,
  ];
}
