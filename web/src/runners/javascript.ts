// JavaScript, in workers within a sandboxed frame. An exact run gets a new worker.

import call from "../../../crates/floodline-run/src/languages/node/floodline_call.cjs?raw";
import { h } from "../dom.ts";
import type { Job, Outcome, Program } from "../engine/messages.ts";
import { say } from "../words.ts";
import node from "./node.js?raw";
import { type Report, ended, outcomeOf } from "./outcomes.ts";
import sandbox from "./sandbox.js?raw";

/** A frame that does not answer within this has died, or never started. */
const PATIENCE_MS = 5000;

type Message = Report | "ready" | "ended" | { error: string; line: number };

let current: { frame: HTMLIFrameElement; port: MessagePort } | undefined;

/** Gives "late" if no message comes in time. */
function next(port: MessagePort, milliseconds: number, signal: AbortSignal): Promise<Message | "late"> {
  signal.throwIfAborted();
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve("late"), milliseconds);
    port.onmessage = ({ data }) => {
      clearTimeout(timer);
      resolve(data);
    };
  });
}

async function open(signal: AbortSignal): Promise<MessagePort> {
  const { port1, port2 } = new MessageChannel();
  const frame = h("iframe", { hidden: true, srcdoc: `<script>${sandbox}</${"script"}>` });
  frame.sandbox.add("allow-scripts");
  frame.onload = () => frame.contentWindow?.postMessage(null, "*", [port2]);
  current = { frame, port: port1 };
  document.body.append(frame);
  if ((await next(port1, PATIENCE_MS, signal)) === "ready") return port1;
  throw cannotRun();
}

function cannotRun(): Error {
  return new Error(
    say("this browser cannot run JavaScript programs", "이 브라우저에서는 JavaScript 풀이를 실행할 수 없습니다"),
  );
}

/** After a judgement, however it has ended. */
export function tidyJavaScript(): void {
  current?.frame.remove();
  current = undefined;
}

/** The program comes first, so that its lines keep their numbers. */
function workersSource({ name, text, function: called }: Program): string {
  const calling = called ? `\n;floodlineCall(${called}, JSON.parse, globalThis);` : "";
  const facts = { name, lines: text.split("\n").length };
  return `self.floodline = { program(exports, require, module, __filename, __dirname) {${text.replace(/^#!/, "//")}${calling}
}, ...${JSON.stringify(facts)}, loadCall(module) {${call}} };\n(() => {${node}})();`;
}

export async function runJavaScript({ mode, program, run }: Job, signal: AbortSignal): Promise<Outcome> {
  const [port, source] = [current?.port ?? (await open(signal)), workersSource(program)];
  port.postMessage({ source, run, isFresh: mode === "exact" });
  let message = await next(port, 4 * PATIENCE_MS, signal);
  if (message === "started" && run) message = await next(port, run.seconds * 1000, signal);
  if (message === "late") {
    port.postMessage({ source, mustEnd: true });
    do message = await next(port, PATIENCE_MS, signal);
    while (message !== "ended" && message !== "late");
    if (message === "late") tidyJavaScript();
    return ended(message === "late" ? "memory" : "time", { seconds: message === "late" ? 0 : run?.seconds });
  }
  if (typeof message === "string") throw new Error(message);
  if (!("error" in message)) return outcomeOf(message, run);
  if (/out of memory/i.test(message.error)) return ended("memory");
  if (!message.error.includes("SyntaxError")) throw cannotRun();
  const lines = program.text.split("\n");
  const line = Math.min(message.line, lines.length);
  return {
    refused: `${program.name}:${line}\n${lines[line - 1] ?? ""}\n\n${message.error.replace(/^Uncaught |Failed to execute .*?WorkerGlobalScope.: /g, "")}`,
  };
}
