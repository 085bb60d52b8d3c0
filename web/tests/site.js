// Serves `dist` as a plain static host would, below a sub-path, and drives it in a real browser.
// CHROMIUM names the browser, or FIREFOX if that is set.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

import { chromium, firefox } from "playwright-core";

const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

export const isFirefox = Boolean(process.env.FIREFOX);

// Later versions of Playwright than the pinned one need a command that no released Firefox has.
export function launch() {
  const { CHROMIUM, FIREFOX } = process.env;
  return isFirefox
    ? firefox.launch({ executablePath: FIREFOX, channel: "moz-firefox" })
    : chromium.launch({ executablePath: CHROMIUM });
}

/** A new user's tab. */
export async function newPage(browser, options = {}) {
  return (await browser.newContext({ viewport: { width: 1360, height: 860 }, locale: "en", ...options })).newPage();
}

/** `served` lists the files that were asked for. */
export async function serve() {
  const served = [];
  const server = createServer(async ({ url }, response) => {
    const name = url.replace(FOLDER, "") || "index.html";
    const bytes = await readFile(new URL(`../dist/${name}`, import.meta.url)).catch(() => null);
    served.push(name);
    response.writeHead(bytes ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      "Cache-Control": "no-store",
    });
    response.end(bytes);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, served, close };
}

export async function go(page, address, route) {
  // The last screen's heading must not pass for the new one's.
  if (page.url() !== `${address}#/${route}`)
    await page.evaluate(() => document.querySelector("main")?.replaceChildren());
  await page.goto(`${address}#/${route}`);
  await page.waitForSelector("main h1");
}

export async function type(page, code, editor = ".workbench .cm-content") {
  await page.locator(editor).evaluate((element, text) => {
    // Typing would be indented as it goes.
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.focus();
    element.dispatchEvent(new KeyboardEvent("keydown", { key: "a", keyCode: 65, ctrlKey: true, bubbles: true }));
    element.dispatchEvent(
      Object.defineProperty(new Event("paste", { bubbles: true }), "clipboardData", { value: clipboardData }),
    );
  }, code);
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** All that is said below the editor, once the run has ended. */
export async function outcome(page) {
  await page.waitForFunction(
    () => document.querySelector(".progress button")?.hidden && document.querySelector(".result").textContent,
    null,
    { timeout: 300_000 },
  );
  return page.locator(".result").innerText();
}

export async function judged(page, code, button = "Judge") {
  await type(page, code);
  await press(page, button);
  return outcome(page);
}
