// Goes before a Node.js program, which then finds what it would on the site: Linux, with /dev/stdin
// also under the current folder.
/* global process */
const fs = require("fs");
const { createReadStream, existsSync, openSync, readFile, readFileSync } = fs;

/** @type {(path: unknown) => boolean} */
const isInput = (path) => typeof path === "string" && /^(\.?\/)?dev\/stdin$/.test(path);

/** @type {Buffer | undefined} The site gives all of it at each opening. */
let input;

/** @type {Record<string, (path: any, ...rest: any[]) => unknown>} */
const standIns = {
  readFileSync(path, options) {
    if (!isInput(path)) return readFileSync(path, options);
    input = input || readFileSync(0);
    const encoding = typeof options === "string" ? options : options && options.encoding;
    return encoding ? input.toString(encoding) : input;
  },
  createReadStream(path, options) {
    if (!isInput(path)) return createReadStream(path, options);
    return createReadStream("", { ...(typeof options === "string" ? { encoding: options } : options), fd: 0 });
  },
  readFile: (path, ...rest) => Reflect.apply(readFile, fs, [isInput(path) ? 0 : path, ...rest]),
  openSync: (path, flags, mode) => (isInput(path) ? 0 : openSync(path, flags, mode)),
  existsSync: (path) => isInput(path) || existsSync(path),
};
Object.assign(fs, standIns);
require("module").syncBuiltinESMExports();

// Node.js itself asks for the real system when it first opens these.
void [process.stdout, process.stderr];
Object.defineProperty(process, "platform", { value: "linux" });
