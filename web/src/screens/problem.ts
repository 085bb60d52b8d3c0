import { fill, h } from "../dom.ts";
import { desk } from "../engine/client.ts";
import { tabs } from "../fields.ts";
import { say } from "../words.ts";
import type { Listed } from "./course.ts";
import { heading } from "./heading.ts";
import { lesson, solutions, statement } from "./reading.ts";
import { workbench } from "./workbench.ts";

/** `input` is from a link. It is only put in its box. */
export async function problem(
  main: HTMLElement,
  listed: Listed,
  input: string | null,
  signal: AbortSignal,
): Promise<void> {
  const { number } = listed;
  const problem = await desk.call("problem", { number });
  signal.throwIfAborted();
  const reading = tabs([
    [say("Problem", "문제"), () => statement(problem)],
    [say("Lesson", "풀이 설명"), () => lesson(number, problem, signal)],
    [say("Solutions", "풀이 코드"), () => solutions(problem, signal)],
  ]);
  const { bench, result } = workbench({ id: String(number), problem: () => number, input, signal });
  fill(
    main,
    heading(listed, false),
    h("div", { className: "columns" }, h("div", { className: "reading" }, ...reading), bench),
    result,
  );
}
