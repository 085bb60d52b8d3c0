// Makes `floodlineCall`. The line that we add after a function's source hands that function to it.

/** @type {(value: unknown) => string} */
function written(value) {
  if (typeof value === "number" || typeof value === "bigint") return String(value);
  if (value && typeof value === "object" && Symbol.iterator in value) {
    return `[${Array.from(/** @type {Iterable<unknown>} */ (value), written).join(",")}]`;
  }
  return JSON.stringify(value) ?? "undefined";
}

/**
 * `parse` is the program's own, so that the arrays are of its realm.
 * @type {(fs: typeof import("fs"), process: NodeJS.Process) => (called: Function, parse: Function) => void}
 */
module.exports = (fs, process) => (called, parse) => {
  const result = called(...parse(fs.readFileSync(0, "utf8")));
  process.stdout.write(`\n@floodline-result\n${written(result)}\n`);
};
