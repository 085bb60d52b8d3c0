import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { version } from "pyodide";

import { Instance } from "./src/engine/instance.ts";

/** @type {(path: string) => Buffer} */
const read = (path) => readFileSync(new URL(path, import.meta.url));
/** @type {(...parts: (string | Uint8Array)[]) => import("node:crypto").Hash} */
const hashOf = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256"));

const ENGINE = "../target/web/wasm32-unknown-unknown/web/floodline_web.wasm";
const PYTHON_FOLDER = `python-${version}/`;
const PYTHON = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"].map(
  (name) => ({ name, source: read(`node_modules/pyodide/${name}`) }),
);

/** The list of problems and the player's style come from the engine, so the first screen can do without it. */
function fromTheEngine() {
  /** @type {Record<string, (course: any) => string>} */
  const modules = {
    "virtual:course": ({ chapters }) => `export default ${JSON.stringify(chapters)}`,
    "virtual:player.css": ({ style }) => style,
  };
  /** @type {Promise<unknown> | undefined} */
  let course;
  const ask = async () => {
    const instance = await Instance.of(await WebAssembly.compile(new Uint8Array(read(ENGINE))));
    return instance.serve({ locale: "en", request: { course: {} } }, () => new Uint8Array()).value;
  };
  /** @type {import("vite").Plugin} */
  const plugin = {
    name: "from-the-engine",
    resolveId: (id) => (id in modules ? `\0${id}` : null),
    load: async (id) => (id.slice(1) in modules ? modules[id.slice(1)](await (course ??= ask())) : null),
  };
  return plugin;
}

/** Python's files, the page's security policy, and the service worker with its list of all files. */
function siteFiles() {
  const sandbox = hashOf(read("src/runners/sandbox.js")).digest("base64");
  const policy = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval' data: 'sha256-${sandbox}'; worker-src 'self' data:; style-src 'self' 'unsafe-inline'; img-src 'self' data:`;
  /** @type {import("vite").Plugin} */
  const plugin = {
    name: "site-files",
    enforce: "post",
    transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policy } }],
    generateBundle(_, bundle) {
      const page = bundle["index.html"].type === "asset" ? String(bundle["index.html"].source) : "";
      const built = Object.keys(bundle).filter((name) => name !== "index.html");
      const files = {
        version: hashOf(page, ...built)
          .digest("hex")
          .slice(0, 16),
        first: ["./", ...built.filter((name) => page.includes(name))],
        all: ["./", ...built, ...PYTHON.map(({ name }) => PYTHON_FOLDER + name)],
      };
      for (const { name, source } of PYTHON) this.emitFile({ type: "asset", fileName: PYTHON_FOLDER + name, source });
      const source = `const FILES = ${JSON.stringify(files)};\n${read("src/service-worker.js")}`;
      this.emitFile({ type: "asset", fileName: "service-worker.js", source });
    },
  };
  return plugin;
}

/** @type {import("vite").UserConfig} */
export default {
  base: "./",
  plugins: [fromTheEngine(), siteFiles()],
  resolve: { alias: { "engine.wasm?url": `${fileURLToPath(new URL(ENGINE, import.meta.url))}?url` } },
  define: {
    PYTHON: JSON.stringify({ folder: PYTHON_FOLDER, sizes: PYTHON.map(({ name, source }) => [name, source.length]) }),
  },
  worker: { format: "es" },
  build: { target: "es2022", modulePreload: { polyfill: false } },
};
