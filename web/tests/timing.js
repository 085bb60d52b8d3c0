// Prints the times that docs/browser.md gives. `site.js` says how the browser is chosen.

import { readFileSync } from "node:fs";

import { go, judged, launch, newPage, press, serve, type } from "./site.js";

const STROKES = 30;
const [browser, site] = [await launch(), await serve()];
const page = await newPage(browser);
const median = (times) => times.sort((one, other) => one - other)[times.length >> 1].toFixed(0);

await go(page, site.address, "lab");
await judged(page, "print(4)", "Run the sample");
await type(page, readFileSync(new URL("../../examples/lab.py", import.meta.url), "utf8"));
const start = performance.now();
await press(page, "Judge");
await page.waitForSelector(".verdict:has-text('Wrong')");
console.log(`examples/lab.py: the counterexample after ${(performance.now() - start).toFixed(0)} ms`);
await page.waitForSelector(".fix", { timeout: 60_000 });
console.log(`examples/lab.py: the fix after ${(performance.now() - start).toFixed(0)} ms`);

/** From the key to the moment that the new answer has been drawn. */
function stroke() {
  return new Promise((drawn) => {
    const [old, start] = [document.querySelector("#stage"), performance.now()];
    const observer = new MutationObserver(() => {
      if (old.isConnected || !document.querySelector("#stage[data-step]")) return;
      observer.disconnect();
      drawn(performance.now() - start);
    });
    observer.observe(document.querySelector(".story"), { subtree: true, attributes: true });
    document.querySelector(".paint").dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
  });
}

const grid = (cellAt, gap) =>
  Array.from({ length: 50 }, (_, row) =>
    Array.from({ length: 50 }, (_, column) => cellAt(50 * row + column)).join(gap),
  ).join("\n");
const lab = (viruses, chosen) =>
  `50 ${chosen}\n${grid((at) => (at % 247 === 100 && at < 247 * viruses ? 2 : Number(at % 7 === 3 && at % 3 === 0)), " ")}\n`;
for (const [name, problem, input, mistake] of [
  [
    "fire",
    5427,
    `1\n50 50\n${grid((at) => (at === 1275 ? "@" : at === 60 ? "*" : at % 7 === 3 ? "#" : "."), "")}\n`,
    "person-before-fire",
  ],
  ["lab, 2 of 4 viruses", 17142, lab(4, 2), "dormant-as-wall"],
  ["lab, 5 of 10 viruses", 17142, lab(10, 5), "dormant-as-wall"],
]) {
  for (const compared of ["", mistake]) {
    await go(page, site.address, `${problem}/board?${new URLSearchParams({ input, mistake: compared })}`);
    await page.waitForSelector("#stage[data-step]");
    const times = [];
    while (times.length < STROKES) times.push(await page.evaluate(stroke));
    console.log(`painting 50×50 ${name}${compared && ", with a mistake"}: ${median(times)} ms`);
  }
}
await browser.close();
site.close();
