// Goes after the source, where `FLOODLINE_FUNCTION` becomes the function's name. It must work both as
// CommonJS and as a module.
/* global FLOODLINE_FUNCTION, process */
import("fs").then((fs) => {
  /** @type {(value: unknown) => string} */
  const written = (value) => {
    if (typeof value === "number" || typeof value === "bigint") return String(value);
    if (value && typeof value === "object" && Symbol.iterator in value) {
      return `[${Array.from(/** @type {Iterable<unknown>} */ (value), written).join(",")}]`;
    }
    return JSON.stringify(value) ?? "undefined";
  };
  const result = FLOODLINE_FUNCTION(...JSON.parse(fs.readFileSync(0, "utf8")));
  process.stdout.write(`\n@floodline-result\n${written(result)}\n`);
});
