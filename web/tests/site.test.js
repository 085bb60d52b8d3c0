// The site, as a learner uses it. FLOODLINE names the command, and `site.js` says how the browser is chosen.
// With THOROUGH set, it also does what takes minutes.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { brotliCompressSync, gzipSync } from "node:zlib";

import { go, isFirefox, judged, launch, newPage, outcome, press, serve, type } from "./site.js";

const folder = mkdtempSync(join(tmpdir(), "floodline-site-"));
const file = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
const command = (...words) =>
  `${spawnSync(process.env.FLOODLINE, ["--locale", "en", ...words], { cwd: folder, env: { ...process.env, XDG_CONFIG_HOME: folder } }).stdout}`;
const worked = (problem) => command("show", problem, "--solution", "python");
const draft = (page) => page.locator(".workbench .cm-content").innerText();
const MAZE = `const [size, ...rows] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\\n");
const [n, m] = size.split(" ").map(Number);
const far = rows.map(() => Array(m).fill(0));
far[0][0] = 1;
for (const queue = [[0, 0]]; queue.length > 0; ) {
  const [r, c] = queue.shift();
  for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
    if (rows[y]?.[x] !== "1" || far[y][x]) continue;
    far[y][x] = far[r][c] + 1;
    queue.push([y, x]);
  }
}
console.log(far[n - 1][m - 1]);
`;
let browser, site, page;
const errors = [];

before(async () => {
  [browser, site] = [await launch(), await serve()];
  page = await newPage(browser);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on(
    "request",
    (request) => /^http/.test(request.url()) && !request.url().startsWith(site.address) && errors.push(request.url()),
  );
});
after(async () => {
  await browser?.close();
  site?.close();
  rmSync(folder, { recursive: true });
});

async function open(route, tab = page) {
  await go(tab, site.address, route);
  if (/^[^/]+$/.test(route) && route !== "own") await tab.waitForSelector(".workbench .cm-content");
}

async function assertAccessible() {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  for (const theme of ["dark", "light"]) {
    const { violations } = await page.evaluate((theme) => {
      document.documentElement.dataset.theme = theme;
      dispatchEvent(new Event("themechange"));
      return new Promise(requestAnimationFrame).then(() => globalThis.axe.run({ iframes: false }));
    }, theme);
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(
      serious.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${theme} ${id} ${html} ${failureSummary}`),
      ),
      [],
    );
  }
}

test("the engine is small", { skip: !process.env.THOROUGH && "Brotli takes long: set THOROUGH" }, (t) => {
  const engine = file(
    `web/dist/assets/${readdirSync(new URL("../dist/assets", import.meta.url)).find((name) => name.endsWith(".wasm"))}`,
  );
  const [brotli, gzip] = [brotliCompressSync, gzipSync].map((compress) => compress(engine).length);
  t.diagnostic(`${engine.length} bytes, with Brotli ${brotli}, with gzip ${gzip}`);
  assert.ok(brotli < 1_500_000);
});

test("the first screen is small, and can be searched", async (t) => {
  await open("");
  const first = [...new Set(site.served)].reduce((sum, name) => sum + gzipSync(file(`web/dist/${name}`)).length, 0);
  t.diagnostic(`${first} bytes with gzip`);
  assert.ok(first < 300_000);
  await page.fill("[type=search]", "미로탐색");
  assert.deepEqual(await page.locator(".chapters .number").allTextContents(), ["2178"]);
  await page.fill("[type=search]", "");
  await assertAccessible();
});

test("a wrong program gets its counterexample, its line, a fix and its own run", async () => {
  await open("lab");
  const said = await judged(page, `${file("examples/lab.py")}`);
  assert.match(
    said,
    /Wrong answer[^]*main.py:20:[^]*One change makes every test pass[^]*dormant-as-wall[^]*Your own run/,
  );
  assert.match(await page.textContent(".cm-lintRange-error >> xpath=ancestor::div[1]"), /if lab\[y\]\[x\] == 0/);
  await assertAccessible();
  await press(page, "Apply the fix");
  assert.match(await draft(page), /if lab\[y\]\[x\] != 1/);
  for (const name of ["Lesson", "Solutions"]) await page.getByRole("tab", { name }).click().then(assertAccessible);
});

for (const [problem, right, wrong] of [
  ["lab", "!= 1", "== 0"],
  ["cows", "barred[nr][nc][STEPS.index((r - nr, c - nc))] = True", "pass"],
  ["fire", "popleft", "pop"],
  ["switches", "+ number)", "+ 1)"],
]) {
  test(`a wrong ${problem} gets the command's verdict, counterexample and mistake`, async () => {
    const code = worked(problem).replace(right, wrong);
    writeFileSync(join(folder, "main.py"), code);
    const { verdict, tests, mistakes, counterexample } = JSON.parse(
      command("judge", problem, "main.py", "--json", "--locate", "0"),
    );
    assert.ok(verdict === "wrong_answer" && mistakes.length > 0);
    // A new screen has no earlier counterexample to run first.
    for (const route of ["", problem]) await open(route);
    await page.getByLabel("Find the faulty line").uncheck();
    const said = await judged(page, code);
    assert.ok(
      said.startsWith(`Wrong answer on test ${tests}\n`) && mistakes.every((name) => said.includes(`mistake: ${name}`)),
      said,
    );
    assert.equal(await page.textContent(".listing pre"), counterexample.input.trimEnd());
  });
}

for (const problem of process.env.THOROUGH ? command("list").match(/(?<=^ +\d+ +)\S+/gm) : ["switches"]) {
  test(`the worked solution of ${problem} passes`, async () => {
    await open(problem);
    assert.match(await judged(page, worked(problem)), /^Accepted/);
    await open("");
    assert.ok(await page.locator(".passed").count());
  });
}

test("an unruly program ends in a clear message, with the draft kept", async () => {
  await open("lab");
  for (const [code, message] of [
    ["print(1", /Compile error[^]*line 1[^]*never closed/],
    ["a = [0] * (2**31 // 8)", /Memory limit/],
    ["while True: print('<b>' * 999)", /Output limit[^]*<b><b>/],
    ["while True: pass", /Time limit/],
    [
      "import functools, sys; sys.setrecursionlimit(10**6); f = functools.cache(lambda n: f(n + 1)); f(0)",
      /deeper than a browser allows/,
    ],
  ]) {
    assert.match(await judged(page, code, "Run the sample"), message);
    assert.equal(await draft(page), code);
  }
  await type(page, "while True: pass");
  await press(page, "Judge");
  await press(page, "Stop");
  assert.match(await outcome(page), /Stopped/);
  await press(page, "Judge");
  await page.reload();
  assert.match(await outcome(page), /left while your program ran/);
  assert.equal(await draft(page), "while True: pass");
});

test("JavaScript is judged, and Java gets the command", async () => {
  await open("maze");
  await page.getByLabel("Language", { exact: true }).selectOption("javascript");
  assert.match(await judged(page, MAZE), /^Accepted/);
  assert.match(await judged(page, MAZE.replace("shift", "pop")), /^Wrong answer[^]*stack-for-queue/);
  const byLines = `const all = [], reader = require("readline").createInterface({ input: process.stdin });
    reader.on("line", (line) => all.push(line)).on("close", () => { console.log("%d", all.length + 9); process.exit(); });`;
  assert.match(await judged(page, byLines, "Run the sample"), /^Passed/);
  assert.match(await judged(page, "1;\nlet a = ;", "Run the sample"), /^Compile error[^]*main.js:2/);
  assert.match(await judged(page, "1;\nnull.a;", "Run the sample"), /^Runtime error[^]*main.js:2/);
  assert.match(await judged(page, "require('vm').Script", "Run the sample"), /no vm.Script, so there is no verdict/);
  await page.getByLabel("Language", { exact: true }).selectOption("java");
  assert.match(await page.textContent(".workbench .aside"), /cannot run in a browser.*floodline judge 2178 Main.java/);
  await page.getByLabel("Language", { exact: true }).selectOption("python");
});

test("a link carries an input, and the board follows each stroke", async () => {
  await open(`2178/board?input=${encodeURIComponent("3 3\n111\n111\n111\n")}`);
  const shows = (text) => page.waitForSelector(`#stage h2:text-is("${text}")`);
  await shows("Answer: 5");
  await page.locator(".paint").click({ position: { x: 70, y: 20 } });
  for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
  await page.waitForFunction(() => document.querySelector("textarea").value === "3 3\n101\n101\n111\n");
  await page.getByLabel("A mistake to compare with").selectOption("steps-not-cells");
  await shows("Wrong rule: 4");
  await assertAccessible();

  await open(`14466/board?input=${encodeURIComponent("2 2 1\n1 1 1 2\n1 1\n2 2\n")}`);
  await shows("Answer: 0");
  await page.locator(".paint").click({ position: { x: 20, y: 65 } });
  await shows("Answer: 1");
  await open(`2178/board?input=${encodeURIComponent("<img src=x>")}`);
  assert.match(await page.textContent(".trouble"), /<img src=x>/);
});

test("a pasted page becomes a problem, whose description can be corrected", async () => {
  await open("own");
  await page.getByLabel("The problem's page").fill(`${file("examples/parcels/page.txt")}`);
  await type(page, `${file("examples/parcels/right.py")}`, ".cm-content");
  await assertAccessible();
  await press(page, "Make the problem");
  await page.waitForSelector("h1:text-is('택배 찾기')");
  assert.match(await judged(page, `${file("examples/parcels/wrong.py")}`), /^Wrong answer[^]*\["(SP|PS)"\]/);
  await type(page, "input = 'N'\nrules = '1 <= M'", ".reading .cm-content");
  await page.waitForSelector(".reading .cm-lintRange-error");
  assert.match(await page.textContent(".reading .trouble"), /unknown name `M`[^]*problem.toml:2/);
  await assertAccessible();
});

test(
  "two tabs share a draft, and an export brings all to another browser",
  { skip: isFirefox && "the driver cannot download in Firefox" },
  async () => {
    const [other, elsewhere] = [await page.context().newPage(), await newPage(browser)];
    for (const tab of [page, other]) await open("worm", tab);
    await type(other, "print('from the other tab')");
    await page.waitForSelector(".cm-content:has-text('from the other tab')");
    await other.close();

    await open("");
    const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Export my work")]);
    await open("", elsewhere);
    const [chooser] = await Promise.all([elsewhere.waitForEvent("filechooser"), press(elsewhere, "Import")]);
    await chooser.setFiles(await saved.path());
    await elsewhere.waitForSelector(".passed");
    await open("worm", elsewhere);
    assert.equal(await draft(elsewhere), "print('from the other tab')");
    await elsewhere.context().close();
  },
);

test("with full or blocked storage, and no service worker, it says so and goes on", async () => {
  for (const breaking of [
    () => (Storage.prototype.setItem = () => JSON.parse("refused")),
    () => Object.defineProperty(globalThis, "localStorage", { get: () => JSON.parse("refused") }),
  ]) {
    const tab = await newPage(browser);
    await tab.addInitScript(breaking);
    await tab.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await open("maze", tab);
    await type(tab, "print(1)");
    assert.match(await tab.textContent(".notice"), /full or blocked/);
    assert.match(await tab.textContent(".workbench .aside"), /no service worker/);
    await open("maze/board", tab);
    await tab.waitForSelector("#stage[data-step]");
    await open("maze", tab);
    assert.equal(await draft(tab), "print(1)");
    await tab.context().close();
  }
});

test("after a visit, it judges with the host gone", async () => {
  await open("");
  await page.waitForSelector("text=works offline");
  site.close();
  await page.reload();
  await open("worm");
  assert.match(await judged(page, worked("worm"), "Run the sample"), /^Passed/);
  assert.deepEqual(errors, []);
});
