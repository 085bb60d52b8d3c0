// The frame around the screens, and the way from an address to one of them:
//
//   #/                     the course
//   #/2178?input=…         a problem, perhaps with an input
//   #/2178/board?input=…   its board
//   #/own, #/own/ID        the learner's own problems

import "virtual:player.css";
import "./site.css";

import { toggleTheme } from "../player/colours.js";
import { exportButton } from "./backup.ts";
import { button, fill, h } from "./dom.ts";
import { isolate } from "./offline.ts";
import { course, listed } from "./screens/course.ts";
import * as storage from "./storage.ts";
import { locale, say } from "./words.ts";

const [header, notice, main] = [
  h("header", { className: "masthead" }),
  h("div", { role: "alert" }),
  h("main", { tabIndex: -1 }),
];
let shown = new AbortController();

async function open(signal: AbortSignal): Promise<void> {
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [[first, second], given] = [path.split("/"), new URLSearchParams(query)];
  const problem = listed.find(({ number, name }) => [String(number), name].includes(first));
  if (!first) return course(main, signal);
  if (first === "own") return (await import("./screens/own.ts")).own(main, second, signal);
  if (!problem) throw new Error(say("There is no such page.", "없는 페이지입니다."));
  if (second === "board") return (await import("./screens/board.ts")).board(main, problem, given, signal);
  return (await import("./screens/problem.ts")).problem(main, problem, given.get("input"), signal);
}

async function show(): Promise<void> {
  shown.abort();
  const { signal } = (shown = new AbortController());
  document.documentElement.lang = locale();
  drawHeader();
  drawNotice();
  fill(main, h("p", { className: "waiting" }, say("Loading…", "불러오는 중…")));
  try {
    await open(signal);
  } catch (error) {
    const back = h("a", { href: "#/" }, say("Back to the course", "문제 목록으로"));
    if (!signal.aborted)
      fill(
        main,
        h("h1", {}, say("This page could not be shown", "페이지를 열지 못했습니다")),
        h("p", {}, (error as Error).message),
        back,
      );
  }
  document.title = [main.querySelector("h1")?.textContent, "Floodline"].join(" · ");
}

function drawHeader(): void {
  const isOwn = location.hash.startsWith("#/own");
  const link = (href: string, label: string, isHere: boolean) =>
    h("a", { href, ariaCurrent: isHere ? "page" : null }, label);
  const other = locale() === "ko" ? "en" : "ko";
  const switchLanguage = async () => {
    storage.write("setting/locale", other);
    await show();
    header.querySelector("button")?.focus();
  };
  const switchTheme = () => {
    toggleTheme();
    storage.write("setting/theme", document.documentElement.dataset.theme ?? "");
  };
  fill(
    header,
    h("a", { href: "#/", className: "brand" }, "Floodline"),
    h(
      "nav",
      { ariaLabel: say("Site", "사이트") },
      link("#/", say("Course", "문제 목록"), !isOwn),
      link("#/own", say("My problems", "내 문제"), isOwn),
    ),
    h("button", { lang: other, onclick: switchLanguage, className: "quiet" }, say("한국어", "English")),
    Object.assign(button("◐", switchTheme, "quiet"), { ariaLabel: say("Light or dark", "밝게·어둡게") }),
  );
}

function drawNotice(): void {
  const lost = say(
    "This browser's storage is full or blocked. Your work is kept only while this page is open, so export it before you leave.",
    "브라우저의 저장 공간이 가득 찼거나 막혀 있습니다. 작업은 이 페이지가 열려 있는 동안만 남으니, 떠나기 전에 내보내세요.",
  );
  fill(notice, storage.hasUnsaved() && h("div", { className: "aside notice" }, h("p", {}, lost), exportButton()));
}

const theme = storage.read("setting/theme");
if (theme) document.documentElement.dataset.theme = theme;
await isolate();
document.body.append(header, notice, main);
storage.events.addEventListener("trouble", drawNotice);
addEventListener("beforeunload", (event) => storage.hasUnsaved() && event.preventDefault());
addEventListener("hashchange", async () => {
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
  await show();
});
void show();
