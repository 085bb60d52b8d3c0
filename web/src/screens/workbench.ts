// The editor and its buttons.

import { button, chooseFile, fill, h, select, textOf } from "../dom.ts";
import { Editor, LANGUAGES, type Language, languageOptions } from "../editor.ts";
import type { OwnProblem, Tests, Verdict } from "../engine/messages.ts";
import { copyButton, keptText, trouble } from "../fields.ts";
import { canRunPrograms } from "../offline.ts";
import { loadPython } from "../runners/python.ts";
import { read, write } from "../storage.ts";
import { say } from "../words.ts";
import { byCommand } from "./by-command.ts";
import { Judging } from "./judging.ts";
import { boardLink, problemLink, whole } from "./links.ts";

const MOST_SOURCE_BYTES = 1 << 20;
/** The counterexamples that run first next time. */
const MOST_REMEMBERED = 8;
const ALL = Object.keys(LANGUAGES) as Language[];
const EXTENSIONS: Record<Language, RegExp> = {
  python: /\.py$/i,
  javascript: /\.[cm]?js$/i,
  java: /\.java$/i,
  cpp: /\.(cpp|cc|cxx|c)$/i,
};

type Options = { id: string; problem: () => number | OwnProblem; input: string | null; signal: AbortSignal };

export function workbench({ id, problem, input: linked, signal }: Options): {
  bench: HTMLElement;
  result: HTMLElement;
} {
  const judging = new Judging(id, signal);
  const [holder, actions] = [h("div", { className: "editor" }), h("div")];
  const input = keptText(`input/${id}`, say("My input", "내 입력"), 6, signal);
  const isBuiltIn = /^\d+$/.test(id);
  const failed: string[] = [];
  let language = ALL.find((it) => it === read("setting/language")) ?? "python";
  let [editor, edited, seed] = [undefined as unknown as Editor, new AbortController(), 0];

  const run = async (tests: Tests) => {
    if (language !== "python" && language !== "javascript") return;
    const [own, code] = [editor, { language, text: editor.text }];
    own.mark([]);
    const verdict = await judging.run({ problem: problem(), code, tests, locates: locates.checked }, (verdict) =>
      followUps(verdict, own, code.text),
    );
    if (!verdict) return;
    const { suspects, counterexample, message, complete } = verdict.report;
    if (own.text === code.text)
      own.mark(verdict.refusedLine ? [{ line: verdict.refusedLine, reason: message ?? "" }] : suspects);
    if (counterexample && "all" in tests)
      failed.splice(0, Infinity, ...[...new Set([counterexample.input, ...failed])].slice(0, MOST_REMEMBERED));
    if (verdict.report.verdict === "accepted" && complete) write(`pass/${id}`, new Date().toISOString());
  };
  const judge = () => run({ all: { seed, failed } });
  const followUps = ({ report: { verdict, fix, counterexample, passed } }: Verdict, own: Editor, judged: string) => {
    const apply = (source: string) => {
      const newer = say(
        "The code has changed since. Replace it all the same?",
        "그사이 코드가 바뀌었습니다. 그래도 바꿀까요?",
      );
      if (own.text === judged || confirm(newer)) own.replace(source);
      holder.scrollIntoView({ block: "center" });
    };
    return [
      fix && button(say("Apply the fix", "고친 코드 적용"), () => apply(fix.source), "primary"),
      counterexample &&
        isBuiltIn &&
        h(
          "a",
          { className: "button", href: boardLink(id, counterexample.input) },
          say("Open on the board", "보드에서 열기"),
        ),
      verdict === "accepted" &&
        !passed &&
        button(say("Judge with other tests", "다른 테스트로 채점"), () => (seed++, judge())),
    ];
  };

  const locates = h("input", {
    type: "checkbox",
    checked: read("setting/locates") !== "false",
    onchange: () => write("setting/locates", String(locates.checked)),
  });
  const runInput = button(say("Run this input", "이 입력으로 실행"), () => run({ input: input.value }));
  const link = isBuiltIn && copyButton(say("Copy a link", "링크 복사"), () => whole(problemLink(id, input.value)));
  const running = h(
    "div",
    {},
    h(
      "div",
      { className: "row" },
      button(say("Judge", "채점"), judge, "primary"),
      button(say("Run the sample", "예제 실행"), () => run({ samples: {} })),
      judging.status,
    ),
    h(
      "details",
      { open: linked !== null },
      h("summary", {}, say("My input", "내 입력")),
      input,
      h("div", { className: "row" }, runInput, link),
    ),
    h("p", { className: "small" }, timingNote(isBuiltIn)),
  );
  const locating = h(
    "label",
    { className: "row small locating" },
    locates,
    say("Find the faulty line", "틀린 줄도 찾기"),
  );
  const use = (chosen: Language) => {
    write("setting/language", (choice.value = language = chosen));
    edited.abort();
    edited = new AbortController();
    const hint = say(
      "Write, paste or drop your solution here.",
      "풀이를 여기에 쓰거나, 붙여 넣거나, 파일을 끌어다 놓으세요.",
    );
    const label = say(
      "Your code. Ctrl+Enter judges it. To leave, press Escape and then Tab.",
      "내 코드. Ctrl+Enter로 채점하고, Esc 다음 Tab으로 빠져나갑니다.",
    );
    const changed = () => chosen === "python" && canRunPrograms && loadPython();
    editor = new Editor({
      label,
      hint,
      language,
      key: `draft/${id}/${language}`,
      changed,
      submit: judge,
      signal: AbortSignal.any([signal, edited.signal]),
    });
    fill(holder, editor.element);
    const canRun = canRunPrograms && (language === "python" || language === "javascript");
    locating.hidden = !canRun;
    fill(actions, canRun ? running : byCommand(problem, language, editor));
  };
  const open = async (file: File) => {
    const own = ALL.find((it) => EXTENSIONS[it].test(file.name)) ?? language;
    const tooLarge = say("That file is past the limit of 1 MB for a source.", "소스 파일의 한도인 1 MB를 넘습니다.");
    if (file.size > MOST_SOURCE_BYTES) return fill(judging.element, trouble(tooLarge));
    const text = await textOf(file);
    if (own !== language) use(own);
    editor.replace(text);
  };
  const choice = select(say("Language", "언어"), languageOptions(ALL), language, use);
  const opening = button(say("Open a file", "파일 열기"), () => chooseFile("", open), "quiet");
  const bench = h(
    "div",
    { className: "workbench" },
    h("div", { className: "row" }, choice, opening, locating),
    holder,
    actions,
  );
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(), {
    signal,
  });
  addEventListener(
    "drop",
    (event) => event.dataTransfer?.files[0] && (event.preventDefault(), open(event.dataTransfer.files[0])),
    { signal },
  );
  use(language);
  if (linked !== null) input.value = linked;
  return { bench, result: judging.element };
}

function timingNote(isBuiltIn: boolean): string {
  const [right, korean] = isBuiltIn ? ["the worked solution", "풀이 코드"] : ["your right program", "맞는 풀이"];
  return say(
    `A browser's clock is not a judge's, so a slow run is timed against ${right} in this same browser.`,
    `브라우저의 속도는 채점 서버와 다르므로, 느린 실행은 같은 브라우저에서 ${korean}가 걸리는 시간에 견주어 판정합니다.`,
  );
}
