// Drives the replay page in real Chromium. FLOODLINE and CHROMIUM name the two programs.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const { FLOODLINE, CHROMIUM } = process.env;
const folder = mkdtempSync(join(tmpdir(), "floodline-page-"));
const RACE = "1\n5 4\n#####\n#@...\n##.##\n##.*#\n";
const TIE = "1\n3 3\n###\n#@.\n##*\n";
const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
let browser;

before(async () => (browser = await chromium.launch({ executablePath: CHROMIUM })));
after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

const floodline = (words, input) =>
  execFileSync(FLOODLINE, words.split(" "), { cwd: folder, input, encoding: "utf8", maxBuffer: 1 << 24 });

/** Fails on any console error, and on any request but the page's own. */
async function visit(use, options = {}) {
  const page = await browser.newPage(options);
  const [address, trouble] = [pathToFileURL(join(folder, "page.html")).href, []];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => !request.url().startsWith(address) && trouble.push(request.url()));
  await page.goto(address);
  if (await page.locator("#stage").count()) await page.waitForSelector("#stage[data-step]");
  await use(page);
  await page.close();
  assert.deepEqual(trouble, []);
}

function explain(words, input, use, options) {
  floodline(`${words} -o page.html`, input);
  return visit(use, options);
}

async function stage(page) {
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  const state = await page.locator("#stage").evaluate((element) => Object.entries(element.dataset));
  return Object.fromEntries(state.map(([name, value]) => [name, Number(value)]));
}

async function afterKeys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return stage(page);
}

/** A point in a cell, clear of its text. */
async function pointIn(page, row, column) {
  const { x, y, size } = await stage(page);
  return { x: x + (column + 0.15) * size, y: y + (row + 0.15) * size };
}

/** From a copy: reading the page's own canvas twice makes Chromium write to the console. */
function pixelAt(canvas, { x, y }) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  return [...copy.getImageData(x, y, 1, 1).data.slice(0, 3)];
}

async function colourOf(page, row, column) {
  return page
    .locator(".board canvas")
    .first()
    .evaluate(pixelAt, await pointIn(page, row, column));
}

test("keys, buttons and the slider step both ways", () =>
  explain("--locale en explain fire", RACE, async (page) => {
    const bare = await colourOf(page, 1, 2);
    assert.equal((await afterKeys(page, "ArrowRight")).step, 1);
    assert.deepEqual(await colourOf(page, 1, 2), [0x56, 0xb4, 0xe9]);
    assert.match(
      await page.textContent(".caption"),
      /^Second 1: the fire takes 1 cell, and the person can reach 1 new cell/,
    );
    assert.equal(await page.textContent("#replay .counter"), "second 1");
    assert.equal((await afterKeys(page, "ArrowLeft", "ArrowLeft")).step, 0);
    assert.deepEqual(await colourOf(page, 1, 2), bare);
    assert.equal((await afterKeys(page, "End", "ArrowRight")).step, 4);
    assert.match(await page.textContent(".caption"), /the answer is 4\.$/);
    await page.click("#replay [data-action=back]");
    assert.equal((await stage(page)).step, 3);

    const { x, y, width, height } = await page.locator("#replay .slider").boundingBox();
    await page.mouse.move(x + 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
    await page.mouse.up();
    assert.equal((await stage(page)).step, 2);
    assert.equal((await afterKeys(page, "ArrowRight")).step, 3, "the slider has the focus, and must not step twice");
  }));

test("it plays to the end and stops", () =>
  explain("--locale en explain fire", RACE, async (page) => {
    await afterKeys(page, "Period", "Period", "Space");
    await page.waitForSelector('#stage[data-step="4"]');
    assert.equal(await page.getAttribute("#replay .play", "aria-label"), "play");
    assert.equal(await page.inputValue("#replay .speed"), "4");
  }));

test("hovering gives arrival times", () =>
  explain("--locale en explain fire", RACE, async (page) => {
    await page.locator(".board canvas").hover({ position: await pointIn(page, 1, 2) });
    await stage(page);
    const times = ["when the fire arrives: 3", "when the person arrives: 1"];
    assert.deepEqual(await page.locator(".tip div").allInnerTexts(), ["(2, 3)", "floor", ...times]);
  }));

test("a tap shows a tip, and a second tap or one elsewhere dismisses it", () =>
  explain(
    "--locale en explain fire",
    RACE,
    async (page) => {
      const position = await pointIn(page, 1, 2);
      const isShownAfter = async (selector, options) => {
        await page.locator(selector).tap(options);
        await stage(page);
        return page.locator(".tip").isVisible();
      };
      for (const other of [[".board canvas", { position }], ["h1"]]) {
        assert.ok(await isShownAfter(".board canvas", { position }));
        assert.ok(!(await isShownAfter(...other)));
      }
    },
    PHONE,
  ));

test("after a click on a control, the keys still act on the replay", () =>
  explain("--locale en explain fire", RACE, async (page) => {
    await page.click("#replay [data-action=forward]");
    await page.click("#replay .speed");
    await page.selectOption("#replay .speed", "0.1");
    assert.equal((await afterKeys(page, "ArrowRight")).step, 2);
    await page.click("#replay [data-action=back]");
    assert.equal((await afterKeys(page, "Space")).step, 1);
    assert.equal(await page.getAttribute("#replay .play", "aria-label"), "pause");
    assert.equal(await page.inputValue("#replay .speed"), "0.1");
  }));

test("a page of several cases has a way to each", () =>
  explain("--locale en explain fire", `2${RACE.slice(1)}${TIE.slice(2)}`, async (page) => {
    const shows = (answer) => page.waitForSelector(`#stage[data-step] h2:text-is("Answer: ${answer}")`);
    await page.click(".cases [data-action=next]");
    await shows("IMPOSSIBLE");
    assert.equal((await afterKeys(page, "ArrowRight")).step, 1);
    await page.keyboard.press("p");
    await shows("4");
    await page.selectOption("#case", "case 2 of 2: IMPOSSIBLE");
    await shows("IMPOSSIBLE");
    await page.reload();
    await shows("IMPOSSIBLE");
    assert.equal(await page.inputValue("#case"), "case 2 of 2: IMPOSSIBLE");
  }));

test("the list of cases marks the wrong ones, and the page says which are left out", async () => {
  await explain(
    "--locale en explain fire --mistake person-before-fire",
    `2${RACE.slice(1)}${TIE.slice(2)}`,
    async (page) =>
      assert.deepEqual(await page.locator("#case option").allTextContents(), [
        "case 1 of 2: 4",
        "✗ case 2 of 2: IMPOSSIBLE ≠ 2",
      ]),
  );
  await explain("--locale en explain dslr", `150\n${"1 2\n".repeat(150)}`, async (page) =>
    assert.match(await page.textContent("#replay"), /Of the 150 cases, this page has 1 to 100/),
  );
});

test("the way out gives the person's time once", () =>
  explain("--locale en explain fire", RACE, async (page) => {
    await afterKeys(page, "End");
    await page.locator(".board canvas").hover({ position: await pointIn(page, 1, 3) });
    await stage(page);
    assert.equal((await page.textContent(".tip")).match(/person arrives/g).length, 1);
  }));

test("the legend has the colours of the cells", () =>
  explain("--locale en explain fire", RACE, async (page) => {
    await afterKeys(page, "End");
    const samples = page.locator("#legend canvas");
    const middle = { x: 10, y: 10 };
    assert.deepEqual(await samples.nth(2).evaluate(pixelAt, middle), await colourOf(page, 3, 3));
    assert.deepEqual(await samples.nth(3).evaluate(pixelAt, middle), await colourOf(page, 1, 3));
  }));

test("the longest puzzle keeps cells for digits on a phone", () =>
  explain("explain puzzle", "8 6 7\n2 5 4\n3 0 1\n", async (page) => assert.ok((await stage(page)).size >= 16), PHONE));

test("a report on a phone scrolls by keys, signs a wide input, and brings its boards into sight", async () => {
  const wide = join(folder, "wide.py");
  const solution = floodline("show maze --solution python");
  writeFileSync(wide, solution.replace("count[n - 1][m - 1]", "count[n - 1][m - 1] + (m > 80)"));
  assert.equal(spawnSync(FLOODLINE, ["judge", "maze", wide, "--report", "page.html"], { cwd: folder }).status, 1);
  await visit(
    async (page) => {
      assert.equal(await page.locator(".listing.goes-right").count(), 1);
      await page.keyboard.press("End");
      await page.waitForFunction(() => scrollY > 0);
      assert.equal((await stage(page)).step, 0);
      const sizes = await page
        .locator("button:visible")
        .evaluateAll((all) => all.flatMap((it) => [it.offsetWidth, it.offsetHeight]));
      assert.ok(Math.min(...sizes) >= 44, `${sizes}`);
      await page.locator("#replay [data-action=forward]").tap();
      assert.equal((await afterKeys(page, "ArrowRight")).step, 2);
    },
    { ...PHONE, viewport: { width: 390, height: 500 } },
  );

  await explain(
    "explain fire --mistake person-before-fire",
    TIE,
    async (page) => {
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await page.locator("#replay [data-action=difference]").tap();
      assert.ok((await page.locator(".board canvas").first().boundingBox()).y >= 0);
    },
    { ...PHONE, viewport: { width: 390, height: 500 } },
  );
});

test("it zooms, pans and changes theme", () =>
  explain("explain lab", floodline("gen lab --size 50"), async (page) => {
    const [whole, zoomed] = [await stage(page), await afterKeys(page, "+", "+", "+")];
    assert.ok(zoomed.size > 4 * whole.size);
    await page.mouse.move(600, 300);
    await page.mouse.down();
    await page.mouse.move(600, 260);
    await page.mouse.up();
    assert.equal(Math.round((await stage(page)).y - zoomed.y), -40);
    assert.deepEqual(await afterKeys(page, "0"), whole);

    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const [light, lightCell] = [await background(), await colourOf(page, 0, 0)];
    await afterKeys(page, "t");
    assert.notEqual(await background(), light);
    assert.notDeepEqual(await colourOf(page, 0, 0), lightCell);
  }));

test("a wrong rule runs beside the right one, and a key finds where they part", () =>
  explain("--locale en explain fire --mistake person-before-fire", TIE, async (page) => {
    assert.deepEqual(await page.locator(".pane h2").allInnerTexts(), ["Right rule: IMPOSSIBLE", "Wrong rule: 2"]);
    assert.equal((await afterKeys(page, "f")).step, 1);
    assert.match(await page.textContent(".difference"), /Second 1, \(2, 3\)/);
  }));

test("every problem plays through in Korean at a phone's width", async () => {
  for (const [, problem] of floodline("list").matchAll(/^ +(\d+) /gm)) {
    const phone = { ...PHONE, viewport: { width: 360, height: 740 }, colorScheme: "dark" };
    const check = async (page) => {
      await afterKeys(page, ...Array(5).fill("PageDown"));
      await afterKeys(page, "End");
      assert.match(await page.textContent(".caption"), /답은/, problem);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, problem);
    };
    await explain(`--locale ko explain ${problem}`, floodline(`gen ${problem}`), check, phone);
  }
});

test("a program's output and file name stay text", async () => {
  const hostile = "</script><script>window.injected = 1</script><!--";
  // A name cannot hold a slash, but a path can.
  const source = "<img src=x onerror=injected=1></script>.py";
  execFileSync("mkdir", [source.split("/")[0]], { cwd: folder });
  writeFileSync(join(folder, source), `print(${JSON.stringify(hostile)} + "\\x1b[2J")`);
  const judged = spawnSync(FLOODLINE, ["judge", "fire", source, "--report", "page.html"], { cwd: folder });
  assert.equal(judged.status, 1);
  assert.ok(!judged.stdout.includes("\x1b"));
  await visit(async (page) => {
    assert.equal(await page.locator(".listing pre").last().textContent(), `${hostile}<U+001B>[2J`);
    assert.equal(await page.textContent("#findings .place"), source);
    assert.equal(await page.evaluate(() => window.injected), undefined);
    await page.click(".caption");
    assert.equal((await afterKeys(page, "End")).step, 1);
  });
});

test("a report plays the learner's own run from its first wrong value", async () => {
  const hostile = "# </script><img src=x onerror=injected=1>";
  const source = `${readFileSync(new URL("../../examples/lab.py", import.meta.url), "utf8")}${hostile}`;
  writeFileSync(join(folder, "lab.py"), `${source}\n`);
  const words = "--locale en judge 17142 lab.py --locate 8 --report page.html";
  assert.equal(spawnSync(FLOODLINE, words.split(" "), { cwd: folder }).status, 1);
  await visit(async (page) => {
    const run = page.locator("#own-run");
    const stepAfter = async (...keys) => {
      await afterKeys(page, ...keys);
      return Number(await run.getAttribute("data-step"));
    };
    await page.waitForSelector("#own-run.at-wrong");
    const wrong = await stepAfter();
    assert.deepEqual(await run.locator(".source li").allTextContents(), source.split("\n"));
    assert.equal(await page.evaluate(() => window.injected), undefined);
    assert.equal(await run.locator(".cell.wrong").count(), 2);
    assert.equal(await run.locator(".leading .own code").first().textContent(), "time");
    assert.ok((await run.locator(".source .suspect").count()) > 0);

    await run.locator("h2").click();
    assert.equal(await stepAfter("Home"), 0);
    assert.equal(await run.locator(".cell.wrong").count(), 0);
    await stepAfter("n");
    assert.match(await run.locator("[aria-current]").textContent(), /^lab = /);
    assert.equal(await stepAfter("f"), wrong);
    assert.equal((await stage(page)).step, 0);

    await page.locator(".caption").first().click();
    assert.equal(await stepAfter("ArrowRight"), wrong);
    assert.equal((await stage(page)).step, 1);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  }, PHONE);
});

test("half a million steps make a small page that scrubs", async () => {
  const corridor = floodline("gen fire --family corridor --size 1000");
  await explain("--locale en explain fire", corridor, async (page) => {
    assert.ok(statSync(join(folder, "page.html")).size < 10e6);
    await page.locator("#replay .slider").fill("400000");
    assert.equal((await stage(page)).step, 400000);
    assert.match(await page.textContent(".caption"), /^Second 400000:/);
  });
});
