// For a language, or a browser, in which nothing can be run here: the command that judges it, and its files.

import { button, download, h } from "../dom.ts";
import { type Editor, LANGUAGES, type Language } from "../editor.ts";
import type { OwnProblem } from "../engine/messages.ts";
import { copyButton } from "../fields.ts";
import { say } from "../words.ts";

export function byCommand(problem: () => number | OwnProblem, language: Language, editor: Editor): HTMLElement {
  const [{ title, file }, shown] = [LANGUAGES[language], problem()];
  const isOwn = typeof shown !== "number";
  const command = `floodline judge ${isOwn ? "." : shown} ${file}`;
  const reason =
    language === "java" || language === "cpp"
      ? say(`${title} cannot run in a browser.`, `${title}는 브라우저에서 실행할 수 없습니다.`)
      : say(
          "Programs cannot run here: this browser allows no service worker or no shared memory, as in some private windows or without HTTPS.",
          "이 브라우저는 서비스 워커나 공유 메모리를 허용하지 않아(일부 비공개 창이나 HTTPS가 아닌 주소) 코드를 실행할 수 없습니다.",
        );
  const way = isOwn
    ? say(
        "Save the files below in a new folder, and run this command there:",
        "아래 파일을 새 폴더에 저장하고, 그 폴더에서 이 명령을 실행하세요.",
      )
    : say(
        "Everything else works, and this command judges it on your computer:",
        "나머지 기능은 모두 쓸 수 있고, 채점은 내 컴퓨터에서 이 명령으로 합니다.",
      );
  const save = (name: string, text: () => string) =>
    button(say(`Save ${name}`, `${name} 저장`), () => download(name, text()));
  const buttons = [save(file, () => editor.text)];
  if (isOwn) {
    const latest = problem as () => OwnProblem;
    buttons.push(save("problem.toml", () => latest().description));
    const reference = shown.reference?.language === "python" ? "reference.py" : "reference.js";
    if (shown.reference) buttons.push(save(reference, () => latest().reference?.text ?? ""));
  }
  return h(
    "div",
    { className: "aside" },
    h("p", {}, `${reason} ${way}`),
    h("pre", { tabIndex: 0 }, command),
    h(
      "div",
      { className: "row" },
      ...buttons,
      copyButton(say("Copy the command", "명령 복사"), () => command),
    ),
  );
}
