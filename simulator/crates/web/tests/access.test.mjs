// By keyboard, zoomed and by ear.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { visit } from "./fixtures.mjs";
import { LAPTOP, LESSON, SMALL_PHONE, SUDOKU, eventually } from "./support.mjs";

test("the focus opens on the safe choice, and returns when the sheet closes", async (t) => {
  const tab = await (await visit(t, LAPTOP)).open("#sudoku");
  await tab.says(/row \d/i);
  await tab.button("Hint").press("Enter");
  await tab.hasFocusOn(/^Cancel$/);
  await tab.page.keyboard.press("Tab");
  await tab.hasFocusOn(/^Help me$/);
  await tab.page.keyboard.press("Escape");
  await tab.hasFocusOn(/^Hint$/);
});

test("a grey button says so, and keeps the focus", async (t) => {
  const tab = await (await visit(t, LAPTOP)).open("#queens?step=1");
  const button = tab.button("Back");
  assert.equal(await button.getAttribute("aria-disabled"), null);
  await button.press("Enter");
  await eventually(async () => assert.equal(await button.getAttribute("aria-disabled"), "true"));
  await tab.hasFocusOn(/^Back$/);
});

// A browser's zoom makes CSS pixels larger, and so fewer. At 400% the width is the limit.
for (const [zoom, leastGrowth] of [[2, 1.95], [4, 2.7]]) {
  test(`at ${zoom}00% the layout grows, and scrolls one way only`, async (t) => {
    const viewport = { width: LAPTOP.viewport.width / zoom, height: LAPTOP.viewport.height / zoom };
    const plain = await (await visit(t, LAPTOP)).open(LESSON);
    const tab = await (await visit(t, { viewport, deviceScaleFactor: zoom })).open(LESSON);
    const [before, after] = await Promise.all([plain, tab].map((it) => it.button("Step").boundingBox()));
    const growth = (zoom * after.height) / before.height;
    assert.ok(growth >= leastGrowth, `a button grew ${growth} times`);
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    await tab.click("Step");
    await tab.isAt(/step=32\b/);
    await tab.click("More");
    const { y } = await tab.button("Slower").boundingBox();
    assert.ok(y >= 0 && y < viewport.height, "the sheet is in sight");
  });
}

test("axe finds no fault in any view, sheet or field", async (t) => {
  const tab = await (await visit(t, SMALL_PHONE)).open();
  await tab.page.evaluate(axe.source);
  for (const [address, buttons, last] of [
    ["", [], "Load game"],
    ["#handheld", [], "Select"],
    [SUDOKU, [], "Notes"],
    ["#sudoku", ["Menu"], "Best times"],
    [LESSON, [], "Step"],
    ["#queens", ["More", "Check an answer"], "Erase"],
    ["#subsets", ["More", "Check my program"], "Any order"],
    ["#queens", ["Code", /^Code: /], "Pascal"],
    ["#practise?seed=5", [], "Answer"],
    ["#queens?class=easy", [], "Print key"],
    ["", [/^Lesson/], "Knapsack"],
    ["#own?edit=1", [], "Search"],
  ]) {
    await tab.go(address);
    await tab.pause();
    await tab.click(...buttons);
    await tab.button(last).waitFor();
    const { violations } = await tab.page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
    assert.deepEqual(violations.map(({ id, nodes }) => `${address}, ${id}: ${nodes[0].html}`), []);
  }
});
