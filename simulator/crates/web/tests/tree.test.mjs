// The tree and the list of solutions, under a real wheel and real fingers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { visit } from "./fixtures.mjs";
import { LAPTOP, SMALL_PHONE, eventually } from "./support.mjs";

const EIGHT_QUEENS = "#queens?n=8&step=9000";

async function middleOfTree(tab) {
  await tab.button("Zoom in").waitFor();
  const { x, y, width, height } = await tab.page.getByRole("img", { name: /^The search tree/ }).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Only a tree that has been zoomed can be moved away from the present step. */
const hasMoved = (tab) => eventually(async () => assert.equal(await tab.button("Follow").getAttribute("aria-pressed"), "false"));

test("the wheel zooms the tree, and More saves it", async (t) => {
  const tab = await (await visit(t, LAPTOP)).open(EIGHT_QUEENS);
  await tab.click("Whole tree");
  const { x, y } = await middleOfTree(tab);
  await tab.page.mouse.move(x - 300, y);
  await tab.page.mouse.wheel(0, -300);
  await hasMoved(tab);
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.click("More", "Save tree (SVG)")]);
  assert.equal(file.suggestedFilename(), "queens-tree.svg");
  assert.equal(readFileSync(await file.path(), "utf8").match(/"><title>/g).length, 15_720);
});

test("a pinch zooms the tree, and not the page", async (t) => {
  const tab = await (await visit(t, SMALL_PHONE)).open(EIGHT_QUEENS);
  await tab.touch("Tree");
  await tab.touch("Whole tree");
  const { x, y } = await middleOfTree(tab);
  const fingers = (apart) => [-apart, apart].map((aside, id) => ({ id, x: x - 50 + aside, y }));
  await tab.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
  for (const apart of [40, 60, 80]) await tab.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
  await tab.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await hasMoved(tab);
  assert.equal(await tab.page.evaluate(() => window.visualViewport.scale), 1);
  await tab.isAt(/step=9000/);
});

test("a solution's number is typed, and Enter goes there", async (t) => {
  const tab = await (await visit(t, LAPTOP)).open("#queens?n=8");
  await tab.click("Solutions", "Find");
  await tab.hasFocusOn(/^A solution's number/);
  await tab.page.keyboard.type("50");
  await tab.page.keyboard.press("Enter");
  await tab.says(/^Solution\. Solution 50 is/);
});
