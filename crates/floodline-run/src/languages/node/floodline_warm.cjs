// usage: floodline_warm.cjs SCRIPT. Node.js's warm runner: see process/warm.rs.
//
// Each run gets a new context, with a `process`, a `console` and an `fs` of its own. It has ended
// when the event loop has nothing left to do.
const { Console } = require("console");
const { EventEmitter } = require("events");
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const { Writable } = require("stream");
const vm = require("vm");
const makeCall = require("./floodline_call.cjs");
const standIns = require("./floodline_site.cjs");

const file = process.argv[2];
const source = fs.readFileSync(file, "utf8").replace(/^#!/, "//");
const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
const script = new vm.Script(wrapped, { filename: file });
const realRequire = createRequire(file);

/** What Node.js adds to the language's own globals. */
const nodeGlobals = Object.create(null);
const ofTheLanguage = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
for (const name of Object.getOwnPropertyNames(globalThis).filter((it) => !ofTheLanguage.has(it))) {
  const { value } = Object.getOwnPropertyDescriptor(globalThis, name) ?? {};
  nodeGlobals[name] = ["Buffer", "performance"].includes(name) ? Reflect.get(globalThis, name) : value;
}

/** `process.exit` throws this, to leave the program's code. */
const EXIT = Symbol("exit");

class Run {
  /** @param {string[]} words */
  constructor(words) {
    this.streams = [fs.openSync("../input", "r"), fs.openSync("../output", "w"), fs.openSync("../errors", "w")];
    /** @type {number | undefined} Once this is set, nothing more is written. */
    this.status = undefined;
    this.fs = this.ownFiles();
    this.process = this.ownProcess(words);
  }

  /** @type {(number: number, data: any, ...rest: any[]) => number} */
  write(number, data, ...rest) {
    if (this.status !== undefined) return data.length;
    return Reflect.apply(fs.writeSync, fs, [this.streams[number], data, ...rest]);
  }

  /** `fs`, with descriptors 0 to 2 standing for this run's streams. */
  ownFiles() {
    /** @type {(file: any) => any} */
    const own = (file) => (typeof file === "number" && this.streams[file]) || file;
    /** @type {any} */
    const files = Object.create(fs);
    /** @type {(name: string, value: unknown) => void} */
    const define = (name, value) => void Object.defineProperty(files, name, { value, writable: true });
    for (const name of ["fstatSync", "read", "readFile", "readFileSync", "readSync", "writeFileSync", "writeSync"]) {
      const real = Reflect.get(fs, name);
      define(name, (/** @type {any} */ file, /** @type {any[]} */ ...rest) => real(own(file), ...rest));
    }
    define("closeSync", (/** @type {number} */ file) => file <= 2 || fs.closeSync(file));
    define("createReadStream", (/** @type {string} */ name, /** @type {any} */ options) =>
      fs.createReadStream(name, options?.fd === 0 ? { ...options, fd: own(0), autoClose: false } : options),
    );
    for (const [name, standIn] of Object.entries(standIns(files))) define(name, standIn);
    return files;
  }

  /** @param {string[]} words */
  ownProcess(words) {
    const [stdout, stderr] = [1, 2].map(
      (number) => new Writable({ write: (bytes, _, done) => done(void this.write(number, bytes)) }),
    );
    /** @type {unknown} */
    let stdin;
    /** @type {(value: unknown) => PropertyDescriptor} */
    const field = (value) => ({ value, writable: true });
    const own = Object.create(process, {
      argv: field([process.argv[0], file, ...words]),
      env: field({ ...environment }),
      exitCode: field(undefined),
      platform: field("linux"),
      stdin: { get: () => (stdin = stdin || this.fs.createReadStream("/dev/stdin")) },
      stdout: field(stdout),
      stderr: field(stderr),
      exit: field((/** @type {number | undefined} */ code) => {
        this.end(code);
        throw EXIT;
      }),
    });
    Reflect.apply(EventEmitter, own, []);
    return own;
  }

  start() {
    const { stdout, stderr } = this.process;
    const context = vm.createContext(Object.create(nodeGlobals));
    const console = new Console({ stdout, stderr, colorMode: false });
    const floodlineCall = makeCall(this.fs, this.process);
    const global = vm.runInContext("globalThis", context);
    Object.assign(context, { console, process: this.process, floodlineCall, global });
    const module = { exports: {}, filename: file };
    /** @type {Record<string, unknown>} */
    const own = { console, fs: this.fs, process: this.process };
    const require = (/** @type {string} */ name) => own[name.replace(/^node:/, "")] ?? realRequire(name);
    Object.assign(require, { main: module });
    script.runInContext(context).call(module.exports, module.exports, require, module, file, path.dirname(file));
  }

  /** @param {number | undefined} code */
  end(code) {
    if (this.status !== undefined || this.isEnding) return;
    this.isEnding = true;
    this.process.emit("exit", code ?? 0);
    this.status = Number(code ?? this.process.exitCode ?? 0);
  }
}

const environment = { ...process.env };
/** @type {Run | undefined} */
let run;

/** The judge sends no more until it is answered, so one read holds the whole line or its start. */
function nextRequest() {
  const buffer = Buffer.alloc(4096);
  let line = Buffer.alloc(0);
  while (!line.includes("\n")) {
    const count = fs.readSync(0, buffer, 0, buffer.length, null);
    if (count === 0) process.exit();
    line = Buffer.concat([line, buffer.subarray(0, count)]);
  }
  return line.toString().slice(0, -1).split("\t").slice(1);
}

process.on("uncaughtException", (/** @type {unknown} */ error) => {
  if (!run) process.exit(1);
  if (error === EXIT) return;
  run.write(2, `${error instanceof Object || typeof error === "object" ? Object(error).stack : error}\n`);
  run.end(1);
});

process.on("beforeExit", () => {
  run?.end(undefined);
  run?.streams.forEach((stream) => fs.closeSync(stream));
  fs.writeSync(1, run ? `exit ${run.status}\n` : "ready\n");
  const next = new Run(nextRequest());
  run = next;
  setImmediate(() => next.start());
});
