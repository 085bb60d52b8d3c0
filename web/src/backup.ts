// Exporting and importing all that a learner keeps.

import { button, chooseFile, download, textOf } from "./dom.ts";
import { exported, itemsIn, read, write } from "./storage.ts";
import { say } from "./words.ts";

export function exportButton(): HTMLButtonElement {
  return button(say("Export my work", "내 작업 내보내기"), () => download("floodline.json", exported()));
}

/** `done` gets a sentence on what came of it. */
export function importButton(done: (outcome: string) => void): HTMLButtonElement {
  return button(say("Import", "가져오기"), () =>
    chooseFile(".json", async (file) => done(imported(await textOf(file)))),
  );
}

function imported(text: string): string {
  const items = itemsIn(text);
  if (items === "later")
    return say("That file is from a later version of Floodline.", "더 새로운 버전의 Floodline이 만든 파일입니다.");
  if (items === "unfit")
    return say("That file was not exported from this site.", "이 사이트에서 내보낸 파일이 아닙니다.");
  const differing = items.filter(([key, value]) => !key.startsWith("pass/") && (read(key) || value) !== value);
  const question = say(
    `Items in the file that differ from those here: ${differing.length}. Replace those here? Cancel keeps them, and imports the rest.`,
    `파일의 항목 ${differing.length}개가 여기 있는 것과 다릅니다. 파일의 것으로 바꿀까요? 취소하면 그대로 두고 나머지만 가져옵니다.`,
  );
  const taken = differing.length === 0 || confirm(question) ? items : items.filter((item) => !differing.includes(item));
  for (const [key, value] of taken) write(key, value);
  return say(`Items imported: ${taken.length}.`, `항목 ${taken.length}개를 가져왔습니다.`);
}
