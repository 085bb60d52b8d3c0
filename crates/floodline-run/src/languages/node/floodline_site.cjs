// Goes before a Node.js program, which then finds what it would on the site: Linux, with /dev/stdin
// also under the current folder.
const fs = require("fs");

/** @type {(path: unknown) => boolean} */
const isInput = (path) => typeof path === "string" && /^(\.?\/)?dev\/stdin$/.test(path);

/**
 * What takes the place of some functions of `files`, for one run.
 * @param {typeof fs} files
 * @returns {Record<string, (path: any, ...rest: any[]) => unknown>}
 */
function standIns({ createReadStream, existsSync, openSync, readFile, readFileSync }) {
  /** @type {Buffer | undefined} The site gives all of it at each opening. */
  let input;
  return {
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
}

function install() {
  Object.assign(fs, standIns(fs));
  require("module").syncBuiltinESMExports();
  // Node.js itself asks for the real system when it first opens these.
  void [process.stdout, process.stderr];
  Object.defineProperty(process, "platform", { value: "linux" });
  Object.assign(globalThis, { floodlineCall: require("./floodline_call.cjs")(fs, process) });
}

module.exports = standIns;
// Under --require there is no main module yet. The warm runner is one, and installs its own.
if (!require.main) install();
