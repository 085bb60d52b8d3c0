// The part of Node.js that contest programs use, for a worker. `javascript.ts` puts the program before it.

/**
 * @typedef {import("../engine/messages.ts").Run} Run
 * @typedef {(...values: any[]) => unknown} Listener
 * @type {{program: Function, loadCall: Function, name: string, lines: number}}
 */
const { program, loadCall, name: file, lines } = Reflect.get(self, "floodline");
const [post, later, cancel] = [postMessage.bind(self), setTimeout.bind(self), clearTimeout.bind(self)];
/** It is thrown to leave the program's code. */
const STOP = Symbol("stop");
const MOST_ERRORS = 64 << 10;

class Emitter {
  /** @type {Record<string, Listener[]>} */
  listeners = {};

  /** @type {(event: string, listener: Listener) => this} */
  on(event, listener) {
    (this.listeners[event] ??= []).push(listener);
    return this;
  }

  /** @type {(event: string, listener: Listener) => this} */
  once(event, listener) {
    /** @type {Listener} */
    const own = (...values) => (this.off(event, own), listener(...values));
    return this.on(event, own);
  }

  /** @type {(event: string, listener: Listener) => void} */
  off(event, listener) {
    this.listeners[event] = this.listeners[event]?.filter((other) => other !== listener);
  }

  /** @type {(event: string, ...values: unknown[]) => void} */
  emit(event, ...values) {
    for (const listener of this.listeners[event] ?? []) listener.apply(this, values);
  }
}

class Bytes extends Uint8Array {
  /** @type {(encoding?: string, start?: number, end?: number) => string} */
  toString(_encoding, start, end) {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

/** @type {(text: string) => Bytes} */
const bytesOf = (text) => new Bytes(new TextEncoder().encode(text));

/** As `console.log` writes a value, as far as an answer could depend on it. @type {(value: unknown, depth?: number) => string} */
function shown(value, depth = 0) {
  if (typeof value === "string") return depth > 0 ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null || value instanceof Error)
    return Object.is(value, -0) ? "-0" : String(value);
  if (depth > 2) return "[Object]";
  if (Symbol.iterator in value)
    return `[ ${Array.from(/** @type {Iterable<unknown>} */ (value), (it) => shown(it, depth + 1)).join(", ")} ]`;
  return `{ ${Object.entries(value)
    .map(([key, it]) => `${key}: ${shown(it, depth + 1)}`)
    .join(", ")} }`;
}

/** @param {unknown[]} values */
function formatted(...values) {
  const [first] = values.splice(0, 1);
  /** @type {(slot: string) => string} */
  const filled = (slot) => (slot === "%%" ? "%" : values.length === 0 ? slot : shown(values.shift()));
  const start = typeof first === "string" && values.length > 0 ? first.replace(/%[sdif%]/g, filled) : shown(first);
  return [start, ...values.map((value) => shown(value))].join(" ");
}

/** As Node.js reports it, with only the program's own frames. @param {any} error */
function crashReport(error) {
  const frames = [...String(error?.stack).matchAll(/:(\d+):(\d+)\)?$/gm)].filter(([, line]) => Number(line) <= lines);
  const places = frames.slice(0, 5).map(([, line, column]) => `    at ${file}:${line}:${column}`);
  return [frames[0] && `${file}:${frames[0][1]}`, String(error), ...places].filter(Boolean).join("\n") + "\n";
}

/** @param {Run} run */
function start(run) {
  const [began, before] = [performance.now(), new Set(Object.keys(self))];
  const files = new Map(run.files.map(([path, text]) => [path, text ?? run.input]));
  /** @type {Set<number>} */
  const timers = new Set();
  let [output, errors, isOver] = ["", "", false];

  /** @param {object} report */
  const finish = (report) => {
    if (isOver) return;
    isOver = true;
    timers.forEach(cancel);
    for (const key of Object.keys(self)) if (!before.has(key)) Reflect.deleteProperty(self, key);
    post(report);
  };
  /** @param {import("../engine/messages.ts").Ended["ending"]} ending */
  const end = (ending) => {
    const [seconds, wanted] = [(performance.now() - began) / 1000, run.wanted.map((path) => files.get(path) ?? "")];
    finish({ ended: { ending, output, errors, files: wanted, seconds, bytes: 0, counts: [] } });
  };
  /** @param {any} error */
  const crash = (error) => {
    if (error === STOP) return;
    if (/call stack|too much recursion/.test(String(error))) return finish({ tooDeep: true });
    errors += crashReport(error);
    end(/out of memory|allocation failed/i.test(String(error)) ? "memory" : { status: 1 });
  };
  /** @type {(code?: number) => void} */
  const exit = (code = process.exitCode) => {
    const listeners = process.listeners.exit?.splice(0) ?? [];
    for (const listener of listeners) listener(code);
    end({ status: code });
  };
  /** The run ends when a task is over, with the promises that it has settled, and has left no other. @param {() => void} task */
  const perform = (task) => {
    try {
      if (!isOver) task();
    } catch (error) {
      crash(error);
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (
      port1.close(),
      timers.size === 0 && !isOver && (queue.length > 0 ? perform(queue.splice(0, 1)[0]) : guardedExit())
    );
    port2.postMessage(null);
  };
  const guardedExit = () => {
    try {
      exit();
    } catch (error) {
      crash(error);
    }
  };
  /** @type {(() => void)[]} */
  const queue = [];
  /** @type {(task: Listener, delay?: number, ...values: unknown[]) => number} */
  const setTimer = (task, delay, ...values) => {
    const timer = later(() => (timers.delete(timer), perform(() => task(...values))), delay);
    timers.add(timer);
    return timer;
  };
  /** @type {(stream: number, data: unknown) => boolean} */
  const write = (stream, data) => {
    const text = data instanceof Uint8Array ? new TextDecoder().decode(data) : String(data);
    if (stream === 2) errors = errors.length < MOST_ERRORS ? errors + text : errors;
    else if ((output += text).length > run.outputBytes) throw (end("output"), STOP);
    return true;
  };
  /** @type {(what: string) => never} */
  const lacks = (what) => {
    throw (finish({ lacks: what }), STOP);
  };
  /** @type {<Parts extends object>(module: string, parts: Parts) => Parts} */
  const partOf = (module, parts) =>
    new Proxy(parts, {
      get: (_, key) =>
        key in parts || typeof key !== "string" || ["then", "__esModule"].includes(key)
          ? Reflect.get(parts, key)
          : lacks(`${module}.${key}`),
    });

  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    isText: false,
    setEncoding: () => Object.assign(stdin, { isText: true }),
    resume: () => stdin,
    pause: () => stdin,
  });
  queue.push(() => (stdin.emit("data", stdin.isText ? run.input : bytesOf(run.input)), stdin.emit("end")));
  const [stdout, stderr] = [1, 2].map((fd) => ({ fd, write: (/** @type {unknown} */ data) => write(fd, data) }));
  const process = Object.assign(new Emitter(), {
    ...{
      stdin,
      stdout,
      stderr,
      platform: "linux",
      argv: ["node", file],
      env: {},
      exitCode: 0,
      nextTick: queueMicrotask.bind(self),
    },
    exit: (/** @type {number | undefined} */ code) => {
      throw (exit(code), STOP);
    },
  });
  /** @type {(path: unknown) => string | undefined} */
  const textAt = (path) =>
    path === 0 || /^(\.?\/)?dev\/stdin$/.test(String(path)) ? run.input : files.get(String(path).replace(/^.*\//, ""));
  const fs = partOf("fs", {
    existsSync: (/** @type {unknown} */ path) => textAt(path) !== undefined,
    readFileSync: (/** @type {unknown} */ path, /** @type {any} */ options) => {
      const text = textAt(path);
      if (text === undefined) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
      return typeof options === "string" || options?.encoding ? text : bytesOf(text);
    },
    writeFileSync: (/** @type {unknown} */ path, /** @type {unknown} */ data) =>
      path === 1 || path === "/dev/stdout" ? write(1, data) : files.set(String(path), String(data)),
    writeSync: write,
  });
  const createInterface = () => {
    const all = run.input.replace(/\n$/, "").split("\n");
    let isClosed = false;
    const reader = Object.assign(new Emitter(), {
      close: () => void (!isClosed && ((isClosed = true), reader.emit("close"))),
      question: (/** @type {string} */ prompt, /** @type {Listener} */ listener) => (
        write(1, prompt),
        reader.once("line", listener)
      ),
      async *[Symbol.asyncIterator]() {
        yield* all;
      },
    });
    // Node.js goes on with the lines that it has read, even after `close`.
    queue.push(() => (all.forEach((line) => reader.emit("line", line)), queue.push(reader.close)));
    return partOf("readline", reader);
  };
  /** @type {Record<string, unknown>} */
  const modules = {
    fs,
    process,
    readline: partOf("readline", { createInterface }),
    os: partOf("os", { EOL: "\n" }),
    path: partOf("path", {
      join: (/** @type {string[]} */ ...parts) => parts.join("/"),
      resolve: (/** @type {string[]} */ ...parts) => parts.join("/"),
    }),
  };
  // A program may import a module that it never uses.
  const require = (/** @type {string} */ id) => modules[id.replace(/^node:/, "")] ?? partOf(id, {});
  const [log, error] = [1, 2].map(
    (stream) =>
      (/** @type {unknown[]} */ ...values) =>
        void write(stream, `${values.length > 0 ? formatted(...values) : ""}\n`),
  );
  const [module, call] = [{ exports: {} }, { exports: /** @type {Function} */ (() => {}) }];
  loadCall(call);
  Object.assign(self, {
    process,
    global: self,
    floodlineCall: call.exports(fs, process),
    Buffer: partOf("Buffer", { from: bytesOf }),
  });
  Object.assign(self, { setTimeout: setTimer, setImmediate: (/** @type {Listener} */ task) => queue.push(task) });
  Object.assign(self, { clearTimeout: (/** @type {number} */ timer) => (timers.delete(timer), cancel(timer)) });
  Object.assign(console, { log, info: log, error, warn: error });
  self.onunhandledrejection = (event) => (event.preventDefault(), crash(event.reason));
  perform(() =>
    program.call(module.exports, module.exports, Object.assign(require, { main: module }), module, file, "."),
  );
}

addEventListener("message", (/** @type {MessageEvent<Run | null>} */ { data: run }) => {
  if (!run)
    return post({
      ended: { ending: { status: 0 }, output: "", errors: "", files: [], seconds: 0, bytes: 0, counts: [] },
    });
  post("started");
  start(run);
});
