import chapters from "virtual:course";

import { exportButton, importButton } from "../backup.ts";
import { fill, h } from "../dom.ts";
import * as offline from "../offline.ts";
import { read, watch } from "../storage.ts";
import { locale, say } from "../words.ts";

export const listed = chapters.flatMap(({ problems }) => problems);
export type Listed = (typeof listed)[number];

/** The second at which a search from the corner reaches each cell, as a picture of what the course is about. */
const WAVE = ["01234#a", "1##45#9", "23#5678", "34#6##9", "456789a"];

const hasPassed = ({ number }: Listed) => read(`pass/${number}`) !== null;
const bare = (text: string) => text.normalize().toLowerCase().replaceAll(/\s/g, "");

export function course(main: HTMLElement, signal: AbortSignal): void {
  const [list, count, status] = [
    h("div", { className: "chapters" }),
    h("p", { role: "status" }),
    h("p", { role: "status" }),
  ];
  const label = say("Search by number or name", "번호나 제목으로 찾기");
  const search = h("input", { type: "search", placeholder: label, ariaLabel: label, oninput: () => draw() });
  const draw = () => {
    const fits = ({ number, name, title }: Listed) =>
      [String(number), name, title.en, title.ko].some((it) => bare(it).includes(bare(search.value)));
    const chapter = ({ title, problems }: (typeof chapters)[number]) =>
      problems.some(fits) &&
      h("section", {}, h("h2", {}, title[locale()]), h("ul", {}, ...problems.filter(fits).map(row)));
    const paste = h("a", { href: "#/own" }, say("Paste its page to judge it.", "문제 페이지를 붙여 넣어 채점하세요."));
    fill(
      list,
      ...chapters.map(chapter),
      !listed.some(fits) && h("p", {}, say("That problem is not in the course. ", "목록에 없는 문제입니다. "), paste),
    );
    const passed = listed.filter(hasPassed).length;
    count.textContent = say(`${passed} of ${listed.length} passed`, `${listed.length}문제 중 ${passed}문제 통과`);
  };
  const tellOffline = () =>
    offline.isKept && (status.textContent = say("It now works offline too.", "이제 오프라인에서도 쓸 수 있습니다."));
  const imported = (outcome: string) => {
    status.textContent = outcome;
    draw();
  };
  const kept = say(
    "Your drafts, problems and passes are kept in this browser only.",
    "작성 중인 코드, 내 문제, 통과 기록은 이 브라우저에만 저장됩니다.",
  );
  fill(
    main,
    introduction(),
    h("div", { className: "row finder" }, search, count),
    list,
    h("footer", {}, h("p", {}, kept), h("div", { className: "row" }, exportButton(), importButton(imported), status)),
  );
  draw();
  tellOffline();
  watch(() => list.querySelectorAll(".passed").length !== listed.filter(hasPassed).length && draw(), signal);
  offline.events.addEventListener("change", tellOffline, { signal });
}

function introduction(): HTMLElement {
  const cell = (second: string) => {
    const element = h("span", { className: second === "#" ? "wall" : "" });
    element.style.setProperty("--second", String(parseInt(second, 16) || 0));
    return element;
  };
  const promise = say(
    "Floodline finds the smallest input on which your solution goes wrong, and the line that is to blame. It all runs in this browser, so your code goes nowhere.",
    "내 풀이가 틀리는 가장 작은 반례와 틀린 줄을 찾아 줍니다. 모든 것이 이 브라우저 안에서 실행되므로 코드는 어디로도 보내지지 않습니다.",
  );
  return h(
    "div",
    { className: "introduction" },
    h(
      "div",
      {},
      h("h1", {}, say("Passes the samples, fails at 99%?", "예제는 맞는데 99%에서 틀리나요?")),
      h("p", {}, promise),
    ),
    h("div", { className: "wave", ariaHidden: "true" }, ...[...WAVE.join("")].map(cell)),
  );
}

function row(problem: Listed): HTMLElement {
  const mark = hasPassed(problem) && h("span", { className: "passed" }, say("✓ passed", "✓ 통과"));
  const number = h("span", { className: "number" }, String(problem.number));
  return h(
    "li",
    {},
    h("a", { href: `#/${problem.number}` }, number, h("span", { className: "title" }, problem.title[locale()]), mark),
  );
}
