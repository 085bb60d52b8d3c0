// One judgement at a time: its progress, its Stop button and its verdict.

import { play } from "../../player/play.js";
import { type Child, button, fill, fromEngine, h } from "../dom.ts";
import { Engine } from "../engine/client.ts";
import type { Calls, Job, News, Verdict } from "../engine/messages.ts";
import { trouble } from "../fields.ts";
import { canRunPrograms } from "../offline.ts";
import { runJavaScript, tidyJavaScript } from "../runners/javascript.ts";
import { events as python, runPython, tidyPython } from "../runners/python.ts";
import { say } from "../words.ts";

const engine = new Engine();

export class Judging {
  readonly element = h("section", { className: "result", ariaLabel: say("Verdict", "채점 결과") });
  private readonly stage = h("span", { role: "status" });
  private readonly bar = h("progress", { ariaLabel: say("Progress", "진행 상황"), hidden: true });
  private readonly stop = Object.assign(
    button(say("Stop", "중지"), () => this.running?.abort()),
    { hidden: true },
  );
  readonly status = h("div", { className: "row progress" }, this.stop, this.bar, this.stage);
  private running?: AbortController;
  private shown = new AbortController();
  private news: News = {};

  constructor(
    private readonly id: string,
    private readonly signal: AbortSignal,
  ) {
    // The history outlasts a reload, even where storage is blocked.
    if (history.state?.running === id) {
      history.replaceState(null, "");
      this.note(
        say(
          "The page was left while your program ran, so that run has ended.",
          "실행 도중에 페이지를 벗어나 그 실행은 중단되었습니다.",
        ),
      );
    }
    const loading = (event: Event) => this.showLoading((event as CustomEvent<number | null>).detail);
    python.addEventListener("progress", loading, { signal });
    signal.addEventListener("abort", () => this.shown.abort());
    if (canRunPrograms) engine.start();
  }

  /** Gives the whole verdict, unless there is none. `followUps` are the buttons that go with one. */
  async run(request: Calls["judge"][0], followUps: (verdict: Verdict) => Child[]): Promise<Verdict | undefined> {
    if (this.running) return;
    if (!request.code.text.trim())
      return void this.note(say("There is no code to run yet.", "실행할 코드가 아직 없습니다."));
    const signal = AbortSignal.any([this.signal, (this.running = new AbortController()).signal]);
    const run = (job: Job) => (job.program.language === "python" ? runPython : runJavaScript)(job, signal);
    let hasVerdict = false;
    const show = (verdict: Verdict) => {
      const isFirst = !hasVerdict;
      hasVerdict = true;
      return this.show(verdict, followUps(verdict), isFirst);
    };
    history.replaceState({ running: this.id }, "");
    this.shown.abort();
    fill(this.element);
    this.stop.hidden = false;
    this.hear({ stage: say("Starting", "준비 중") });
    try {
      const verdict = await engine.call("judge", request, {
        run,
        signal,
        hear: (news) => (news.verdict ? void show(news.verdict) : this.hear(news)),
      });
      await show(verdict);
      return verdict;
    } catch (error) {
      if (signal.aborted && !hasVerdict)
        this.note(say("Stopped. There is no verdict.", "중지했습니다. 판정은 없습니다."));
      if (!signal.aborted) this.element.prepend(trouble(error));
    } finally {
      this.running = undefined;
      this.stop.hidden = true;
      this.hear({ stage: "" });
      if (!this.signal.aborted) history.replaceState(null, "");
      tidyPython();
      tidyJavaScript();
    }
  }

  private async show({ html }: Verdict, followUps: Child[], isFirst: boolean): Promise<void> {
    this.shown.abort();
    const [{ signal }, fresh] = [(this.shown = new AbortController()), fromEngine(html)];
    const verdict = fresh.querySelector(".verdict");
    verdict?.setAttribute("aria-live", "polite");
    fresh.querySelector("#findings")?.append(h("div", { className: "row" }, ...followUps));
    await play(this.element, { fresh, signal });
    if (isFirst) this.element.querySelector(".listings")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  private note(text: string): void {
    fill(this.element, h("div", { className: "aside", role: "alert" }, h("p", {}, text)));
  }

  private hear(news: News): void {
    if (news.advance) return void (this.news.steps && this.bar.value++);
    const { stage = "", steps } = (this.news = news);
    this.stage.textContent = stage;
    this.bar.hidden = !stage;
    if (steps) Object.assign(this.bar, { max: steps, value: 0 });
    else this.bar.removeAttribute("value");
  }

  private showLoading(part: number | null): void {
    if (part === null) return this.hear(this.news);
    this.stage.textContent = say("Loading Python", "Python을 불러오는 중");
    Object.assign(this.bar, { hidden: false, max: 1.1, value: part });
  }
}
