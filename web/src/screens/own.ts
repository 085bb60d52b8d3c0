// The learner's own problems: from a pasted page to a description, and then judged like any other.

import { type Child, button, fill, h, select } from "../dom.ts";
import { Editor, languageOptions } from "../editor.ts";
import { Refusal, desk } from "../engine/client.ts";
import type { Code, OwnProblem, Runnable, Sample } from "../engine/messages.ts";
import { keptText, tabs, trouble } from "../fields.ts";
import { keys, read, remove, write } from "../storage.ts";
import { say } from "../words.ts";
import { boundsAndSamples } from "./reading.ts";
import { workbench } from "./workbench.ts";

/** What is being pasted is kept too, as the problem of this name. */
const NEW = "new";

export function own(main: HTMLElement, id: string | undefined, signal: AbortSignal): void {
  if (!id) return start(main, signal);
  if (read(`own/${id}/description`) === null)
    throw new Error(say("This browser has no such problem.", "이 브라우저에는 없는 문제입니다."));
  open(main, id, signal);
}

const titleOf = (id: string) => read(`own/${id}/title`) || say("Untitled", "제목 없음");
const languageOf = (id: string): Runnable => (read(`own/${id}/language`) === "javascript" ? "javascript" : "python");

function referenceOf(id: string): Code | null {
  const text = read(`own/${id}/reference`) ?? "";
  return text.trim() ? { language: languageOf(id), text } : null;
}

function referenceField(id: string, signal: AbortSignal): Child[] {
  const holder = h("div", { className: "editor" });
  const hint = say("A friend's, or a slow one of your own.", "친구의 풀이나, 느려도 확실한 내 풀이");
  const show = (language: Runnable) =>
    fill(
      holder,
      new Editor({ label: say("A right program", "맞는 풀이"), hint, language, key: `own/${id}/reference`, signal })
        .element,
    );
  const choose = (language: Runnable) => (write(`own/${id}/language`, language), show(language));
  show(languageOf(id));
  const choice = select(
    say("The right program's language", "맞는 풀이의 언어"),
    languageOptions(["python", "javascript"]),
    languageOf(id),
    choose,
  );
  const without = say("Without one, only the examples' answers are checked.", "없으면 답은 예제에서만 검사합니다.");
  return [h("div", { className: "row" }, choice, h("span", { className: "small" }, without)), holder];
}

function start(main: HTMLElement, signal: AbortSignal): void {
  const statement = keptText(`own/${NEW}/statement`, say("The problem's page", "문제 페이지"), 16, signal);
  Object.assign(statement, { wrap: "soft", className: "page" });
  const outcome = h("div");
  const make = async () => {
    try {
      const { description, samples, notes } = await desk.call("describe", {
        statement: statement.value,
        reference: referenceOf(NEW),
      });
      const id = `p${Date.now().toString(36)}`;
      const parts = {
        statement: statement.value,
        reference: read(`own/${NEW}/reference`) ?? "",
        language: languageOf(NEW),
      };
      const made = { description, samples: JSON.stringify(samples), notes: notes.join("\n") };
      for (const [part, text] of Object.entries({ ...parts, ...made })) write(`own/${id}/${part}`, text);
      remove(`own/${NEW}/`);
      location.hash = `#/own/${id}`;
    } catch (error) {
      fill(outcome, trouble(error));
    }
  };
  const ids = keys("own/")
    .filter((key) => key.endsWith("/description"))
    .map((key) => key.split("/")[1]);
  const row = (id: string) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: `#/own/${id}` },
        h("span", { className: "title" }, titleOf(id)),
        read(`pass/${id}`) !== null && h("span", { className: "passed" }, say("✓ passed", "✓ 통과")),
      ),
    );
  const how = say(
    "Copy a problem's page from Programmers, LeetCode or Baekjoon, from its title down to its examples.",
    "프로그래머스, LeetCode, 백준의 문제 페이지를 제목부터 예제까지 복사해 붙여 넣으세요.",
  );
  fill(
    main,
    h("div", { className: "heading" }, h("h1", {}, say("My problems", "내 문제"))),
    ids.length > 0 && h("div", { className: "chapters" }, h("ul", {}, ...ids.map(row))),
    h(
      "div",
      { className: "columns even" },
      h(
        "div",
        {},
        h("h2", {}, say("1. Paste the problem", "1. 문제 붙여 넣기")),
        h("p", { className: "row small" }, how),
        statement,
      ),
      h("div", {}, h("h2", {}, say("2. Add a right program", "2. 맞는 풀이 넣기")), ...referenceField(NEW, signal)),
    ),
    outcome,
    h("div", { className: "row" }, button(say("Make the problem", "문제 만들기"), make, "primary")),
  );
}

function open(main: HTMLElement, id: string, signal: AbortSignal): void {
  const part = (name: string) => read(`own/${id}/${name}`) ?? "";
  const samples: Sample[] = JSON.parse(part("samples") || "[]");
  const problem = (): OwnProblem => ({ description: part("description"), samples, reference: referenceOf(id) });
  const [title, checked] = [h("h1", {}, titleOf(id)), h("div")];
  const check = async () => {
    try {
      const { title: given, bounds, open } = await desk.call("check", problem());
      if (given !== part("title") && !signal.aborted) write(`own/${id}/title`, given);
      title.textContent = titleOf(id);
      description.mark([]);
      fill(
        checked,
        open.length > 0 && openLines(open),
        part("notes") && h("p", {}, part("notes")),
        ...boundsAndSamples(bounds, samples),
      );
    } catch (error) {
      const failure = error instanceof Refusal ? error.failure : undefined;
      description.mark(failure?.line ? [{ line: failure.line, reason: failure.message }] : []);
      fill(checked, trouble(error));
    }
  };
  const description: Editor = new Editor({
    label: say("The description", "문제 기술"),
    key: `own/${id}/description`,
    changed: check,
    signal,
  });
  const why = say(
    "Floodline makes its tests from this description. Compare it with the problem, and correct it.",
    "Floodline은 이 기술을 보고 테스트를 만듭니다. 문제와 맞는지 살펴보고 고치세요.",
  );
  const reading = tabs([
    [
      say("Description", "문제 기술"),
      () => [
        h("p", { className: "small" }, why),
        h("div", { className: "editor short" }, description.element),
        checked,
      ],
    ],
    [say("Page", "문제 페이지"), () => [h("p", { className: "pasted" }, part("statement"))]],
    [say("Right program", "맞는 풀이"), () => referenceField(id, signal)],
  ]);
  const forget = () => {
    if (!confirm(say("Delete this problem, with its drafts?", "이 문제와 작성 중인 코드를 지울까요?"))) return;
    for (const start of [`own/${id}/`, `draft/${id}/`, `input/${id}`, `pass/${id}`]) remove(start);
    location.hash = "#/own";
  };
  const { bench, result } = workbench({ id, problem, input: null, signal });
  const heading = h("div", { className: "heading" }, title, button(say("Delete", "삭제"), forget, "quiet"));
  fill(
    main,
    heading,
    h("div", { className: "columns even" }, h("div", { className: "reading" }, ...reading), bench),
    result,
  );
  void check();
}

function openLines(lines: string[]): HTMLElement {
  const lead = say(
    "No rule keeps these yet, so a right program may fail. Write each that matters as a rule, such as distinct(A) or u != v, and remove its “# open:” line.",
    "다음 조건은 아직 규칙으로 옮겨지지 않아, 맞는 풀이가 틀렸다고 나올 수 있습니다. 필요한 것은 distinct(A), u != v 같은 규칙으로 적고 그 “# open:” 줄을 지우세요.",
  );
  return h("div", { className: "aside" }, h("p", {}, lead), h("ul", {}, ...lines.map((line) => h("li", {}, line))));
}
