import type { PyodideInterface, loadPyodide } from "pyodide";

import type { Ended, Job, Run } from "../engine/messages.ts";
import driver from "./floodline_browser.py?raw";
import type { Report } from "./outcomes.ts";

/** The command's own scripts, so that a program runs here as it does there. */
const SCRIPTS = import.meta.glob<string>(
  "../../../crates/floodline-run/src/languages/python/floodline_{call,count,prelude,warm}.py",
  { query: "?raw", import: "default", eager: true },
);
/** Pointers have 4 bytes here, so Python's objects take at most this share of what they take on a site. */
const SHARE_OF_MEMORY = 2 / 3;
/** Of standard error, this much is kept from each end. */
const KEPT_ERRORS = 32 << 10;

type Driver = { prepare: (program: string, isCounted: boolean) => string | undefined; run: (run: string) => string };

let [heapBytes, mostHeapBytes] = [0, Infinity];
// Python then raises a MemoryError, and the tab is safe.
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages: number) {
  if (this.buffer.byteLength + pages * 65536 > mostHeapBytes) throw new RangeError("past the memory limit");
  const before = grow.call(this, pages);
  heapBytes = this.buffer.byteLength;
  return before;
};

async function load(folder: string): Promise<PyodideInterface> {
  // Pyodide tells nothing of its progress, so its files are fetched once before, into the cache.
  const total = PYTHON.sizes.reduce((sum, [, bytes]) => sum + bytes, 0);
  let loaded = 0;
  const fetchOne = async ([name]: [string, number]) => {
    const response = await fetch(folder + name);
    if (!response.ok) throw new Error(name);
    await response.body?.pipeTo(
      new WritableStream({ write: (piece) => postMessage((loaded += piece.length) / total) }),
    );
  };
  await Promise.all(PYTHON.sizes.map(fetchOne));
  const module: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ `${folder}pyodide.mjs`);
  const pyodide = await module.loadPyodide({ indexURL: folder, jsglobals: {} });
  pyodide.FS.mkdirTree("/floodline");
  const files = [["floodline_browser.py", driver], ...Object.entries(SCRIPTS)];
  for (const [path, text] of files) pyodide.FS.writeFile(`/floodline/${path.split("/").pop()}`, text);
  pyodide.runPython("import sys; sys.path.append('/floodline')");
  return pyodide;
}

function timed(pyodide: PyodideInterface, python: Driver, run: Run): Ended {
  const [forOutput, forErrors] = [new TextDecoder("utf-8", { ignoreBOM: true }), new TextDecoder()];
  let [output, outputBytes, errors] = ["", 0, ""];
  pyodide.setStdout({
    write: (bytes: Uint8Array) => {
      const wasWithin = outputBytes <= run.outputBytes;
      outputBytes += bytes.length;
      // Only once: what Python then flushes must go through.
      if (wasWithin && outputBytes > run.outputBytes) throw new pyodide.FS.ErrnoError(pyodide.ERRNO_CODES.ENOSPC);
      if (wasWithin) output += forOutput.decode(bytes, { stream: true });
      return bytes.length;
    },
  });
  pyodide.setStderr({
    write: (bytes: Uint8Array) => {
      errors += forErrors.decode(bytes, { stream: true });
      if (errors.length > 4 * KEPT_ERRORS)
        errors = `${errors.slice(0, KEPT_ERRORS)}\n[...]\n${errors.slice(-KEPT_ERRORS)}`;
      return bytes.length;
    },
  });
  const start = performance.now();
  const { status, files, counts } = JSON.parse(python.run(JSON.stringify(run)));
  // A list that is too long for 32 bits would be too large for the limit too.
  const isTooLong = status !== 0 && errors.includes("index-sized integer");
  const ending = outputBytes > run.outputBytes ? "output" : isTooLong ? "memory" : { status };
  return { ending, output, errors, files, counts, seconds: (performance.now() - start) / 1000, bytes: 0 };
}

function serve(pyodide: PyodideInterface, interrupt: Uint8Array): (job: Job) => void {
  const python: Driver = pyodide.pyimport("floodline_browser");
  const idleBytes = (heapBytes = Math.max(heapBytes, 30 << 20));
  const tell = (report: Report, isBroken = false) => postMessage({ report, isBroken });
  pyodide.setInterruptBuffer(interrupt);
  return ({ mode, program, run }) => {
    try {
      const refused = python.prepare(JSON.stringify(program), mode === "counted");
      if (refused) return tell({ refused });
      if (!run)
        return tell({
          ended: { ending: { status: 0 }, output: "", errors: "", files: [], seconds: 0, bytes: 0, counts: [] },
        });
      mostHeapBytes = idleBytes + run.memoryBytes * SHARE_OF_MEMORY;
      tell("started");
      const ended = { ...timed(pyodide, python, run), bytes: heapBytes - idleBytes };
      ended.errors = ended.errors.replaceAll(/\/programs\/\d+\//g, "");
      const lacking = /^ModuleNotFoundError: No module named '(resource|multiprocessing|_\w+)'/m.exec(ended.errors);
      if (/^RecursionError: Stack overflow/m.test(ended.errors)) tell({ tooDeep: true });
      else tell(lacking ? { lacks: lacking[1] } : { ended });
    } catch (error) {
      tell(/call stack|too much recursion/.test(String(error)) ? { tooDeep: true } : { trouble: String(error) }, true);
    } finally {
      mostHeapBytes = Infinity;
    }
  };
}

onmessage = async ({ data: { folder, interrupt } }: MessageEvent<{ folder: string; interrupt: Uint8Array }>) => {
  try {
    const run = serve(await load(folder), interrupt);
    onmessage = ({ data }: MessageEvent<Job>) => run(data);
    postMessage("ready");
  } catch (error) {
    console.error(error);
    postMessage("failed");
  }
};
