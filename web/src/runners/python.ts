// Python, as Pyodide in a worker. One interpreter serves run after run, since a new one takes seconds.

import type { Job, Outcome } from "../engine/messages.ts";
import { keepAll } from "../offline.ts";
import { say } from "../words.ts";
import { type Report, ended, outcomeOf } from "./outcomes.ts";

const SIGINT = 2;
/** A program that catches the interrupt loses its whole worker after this long. */
const GRACE_MS = 1000;
/** WebAssembly's memory never shrinks, so a worker that has grown by this is not kept for the next judgement. */
const MOST_KEPT_BYTES = 100 << 20;

/** Has a "progress" event, with the part that is loaded or else null as its `detail`. */
export const events = new EventTarget();
const tell = (detail: number | null) => events.dispatchEvent(new CustomEvent("progress", { detail }));

class Interpreter {
  private readonly worker = new Worker(new URL("./python-worker.ts", import.meta.url), { type: "module" });
  private readonly interrupt = new Uint8Array(new SharedArrayBuffer(1));
  private fail: (reason: Error) => void = () => {};
  readonly ready: Promise<void>;
  isRunning = false;
  bytes = 0;

  constructor() {
    this.ready = new Promise<void>((resolve, reject) => {
      const failed = () =>
        this.end(
          say(
            "Python could not be loaded. Check the network, and try again.",
            "Python을 불러오지 못했습니다. 네트워크를 확인하고 다시 해 보세요.",
          ),
        );
      this.fail = reject;
      this.worker.onerror = failed;
      this.worker.onmessage = ({ data }: MessageEvent<number | "ready" | "failed">) => {
        if (data === "failed") failed();
        else if (data === "ready") resolve();
        else tell(data);
      };
      tell(0);
      this.worker.postMessage({ folder: new URL(PYTHON.folder, location.href).href, interrupt: this.interrupt });
    }).finally(() => tell(null));
    this.ready.then(keepAll, () => {});
  }

  end(reason = ""): void {
    this.worker.terminate();
    if (current === this) current = undefined;
    this.fail(new Error(reason));
  }

  run(job: Job): Promise<Outcome> {
    const seconds = job.run?.seconds ?? 0;
    let [timer, isLate] = [0, false];
    this.isRunning = true;
    const running = new Promise<Outcome>((resolve, reject) => {
      const giveUp = () => {
        resolve(ended("time", { seconds }));
        this.end();
      };
      const interrupt = () => {
        isLate = true;
        this.interrupt[0] = SIGINT;
        timer = window.setTimeout(giveUp, GRACE_MS);
      };
      this.fail = reject;
      this.worker.onmessage = ({
        data: { report, isBroken },
      }: MessageEvent<{ report: Report; isBroken?: boolean }>) => {
        if (report === "started") return void (timer = window.setTimeout(interrupt, seconds * 1000));
        const run = typeof report === "object" && "ended" in report ? report.ended : undefined;
        this.bytes = Math.max(this.bytes, run?.bytes ?? 0);
        resolve(isLate ? ended("time", { seconds, output: run?.output ?? "" }) : outcomeOf(report, job.run));
        if (isBroken) this.end();
      };
      this.interrupt[0] = 0;
      this.worker.postMessage(job);
    });
    return running.finally(() => {
      clearTimeout(timer);
      this.isRunning = false;
    });
  }
}

let current: Interpreter | undefined;

export function loadPython(): Interpreter {
  return (current ??= new Interpreter());
}

export async function runPython(job: Job, signal: AbortSignal): Promise<Outcome> {
  const interpreter = loadPython();
  await interpreter.ready;
  signal.throwIfAborted();
  return interpreter.run(job);
}

/** After a judgement, however it has ended. */
export function tidyPython(): void {
  if (!current || (!current.isRunning && current.bytes < MOST_KEPT_BYTES)) return;
  current.end();
  loadPython();
}
