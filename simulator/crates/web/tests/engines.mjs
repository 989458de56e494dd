// `cargo xtask web --engines`: the same short play in Firefox and in WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";

import puppeteer from "puppeteer-core";

import { FILE_URL, SUDOKU, eventually, outwaitDoubleTap } from "./support.mjs";
import { openWebKit } from "./webkit.mjs";

/** Playwright sends commands that Firefox ESR does not know. */
async function openFirefox(t) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.BACKTRAIL_FIREFOX });
  t.after(() => browser.close());
  return browser.newPage();
}

/** Runs in the page. The middle of the first control whose name begins so. */
function middleOf(name) {
  const { x, y, width, height } = document.querySelector(`[aria-label^="${name}"]`).getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
}

/** Runs in the page. */
function countColours() {
  const canvas = document.querySelector("canvas");
  return new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
}

for (const [engine, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`in ${engine} a search is stepped, an answer typed, a sheet closed by Back and a move kept`, { timeout: 180_000 }, async (t) => {
    const page = await open(t);
    const reads = (read, pattern) => eventually(async () => assert.match(await page.evaluate(read), pattern));
    const says = (pattern) => reads(() => document.querySelector("[role=status]").textContent, pattern);
    const find = (name) => eventually(() => page.evaluate(middleOf, name));
    const click = async (name) => {
      await page.evaluate(outwaitDoubleTap);
      await page.mouse.click(...(await find(name)));
    };
    await page.goto(`${FILE_URL}#queens?n=4&lang=en`);
    await click("Step");
    await says(/no conflict/);
    await reads(() => location.hash, /step=1\b/);
    assert.ok((await page.evaluate(countColours)) > 100, "there is a picture");

    for (const name of ["More", "Check an answer", "Your answer"]) await click(name);
    await page.keyboard.type("2 4 1 3");
    await says(/is a solution/);
    await page.evaluate(() => history.back());
    await find("Step");

    await page.evaluate((address) => void (location.hash = address), `${SUDOKU}&lang=en`);
    await click("Row 1, column 2: empty");
    await page.keyboard.type("4");
    await says(/column 2: 4/);
    await page.reload();
    await find("Row 1, column 2: 4");
  });
}
