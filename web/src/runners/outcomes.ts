import type { Ended, Outcome, Run } from "../engine/messages.ts";
import { say } from "../words.ts";

/** What a program's worker says. The clock starts once it has compiled the program. */
export type Report = "started" | Outcome | { tooDeep: true } | { lacks: string };

export function ended(ending: Ended["ending"], known: Partial<Ended> = {}): Outcome {
  return { ended: { output: "", errors: "", files: [], seconds: 0, bytes: 0, counts: [], ...known, ending } };
}

/** A program that needs more than a browser has is not wrong. */
export function outcomeOf(report: Exclude<Report, "started">, run: Run | null): Outcome {
  const command = say("The floodline command can judge it.", "floodline 명령으로는 채점할 수 있습니다.");
  if ("lacks" in report) {
    return {
      trouble:
        say(
          `a browser has no ${report.lacks}, so there is no verdict. `,
          `브라우저에는 ${report.lacks}이(가) 없어 판정하지 않습니다. `,
        ) + command,
    };
  }
  if ("tooDeep" in report) {
    const input = run?.input.slice(0, 300).trimEnd() + (run && run.input.length > 300 ? "…" : "");
    const deep = say(
      "the recursion went deeper than a browser allows, so there is no verdict. If this input is small, it may never end. ",
      "재귀가 브라우저의 한도보다 깊어져 판정하지 않습니다. 입력이 작은데도 그렇다면 재귀가 끝나지 않는 것일 수 있습니다. ",
    );
    return { trouble: `${deep}${command}\n${input}` };
  }
  // A tab in the background gets its timers late.
  return "ended" in report && run && report.ended.seconds > run.seconds ? ended("time", report.ended) : report;
}
