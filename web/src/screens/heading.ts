import { h } from "../dom.ts";
import { locale, say } from "../words.ts";
import type { Listed } from "./course.ts";

/** With the way to the problem's other screen. */
export function heading({ number, title }: Listed, isBoard: boolean): HTMLElement {
  const link = (href: string, label: string, isHere: boolean) =>
    h("a", { href, ariaCurrent: isHere ? "page" : null }, label);
  return h(
    "div",
    { className: "heading" },
    h("h1", {}, h("span", { className: "number" }, String(number)), ` ${title[locale()]}`),
    h(
      "nav",
      { ariaLabel: say("Problem", "문제") },
      link(`#/${number}`, say("Solve", "풀기"), !isBoard),
      link(`#/${number}/board`, say("Board", "보드"), isBoard),
    ),
  );
}
