// Homework on the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./fixtures.mjs";
import { LAPTOP, PHONE, SMALL_PHONE, desktop, eventually } from "./support.mjs";

test("a pupil places queens by touch, and lets the search finish", async (t) => {
  const tab = await (await visit(t, PHONE)).open("#queens?n=6");
  await tab.touch("Your turn");
  await tab.touch("Row 4, column 1");
  await tab.touch("Row 3, column 2");
  await tab.says(/same diagonal/);
  await tab.touch("Finish from here");
  await tab.says(/2,\s4,\s6,\s1,\s3,\s5/);
  await tab.isAt(/given=0,0,0,1,0,0/);
});

test("the desktop's link opens its search, and a pasted answer is checked", async (t) => {
  const link = desktop(["search", "subset-sum", "--items", "5,10,12,13,15,18", "--target", "30", "--link", ""]);
  const tab = await (await visit(t, SMALL_PHONE)).open(link);
  await tab.says(/add up to 30/);
  await tab.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "x = (1, 1, 2, 2, 1, 2)");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await tab.says(/is a solution/);
});

test("the longest worksheet is sent to the printer whole, and takes two pages", async (t) => {
  const visitor = await visit(t, LAPTOP);
  await visitor.context.addInitScript(() => {
    window.print = () => (window.top.printed = document.documentElement.outerHTML);
  });
  const tab = await visitor.open("#colouring?lang=ro");
  await tab.button("Mai mult").click();
  await tab.button("Tipărește fișa").click();
  const printed = await (await tab.page.waitForFunction(() => window.printed)).jsonValue();
  const images = tab.page.frameLocator("iframe").locator("img");
  assert.deepEqual(await images.evaluateAll((all) => all.map((image) => image.naturalWidth > 0)), Array(4).fill(true));

  const paper = await visitor.context.newPage();
  await paper.setContent(`<!DOCTYPE html>${printed}`);
  const pdf = await paper.pdf({ preferCSSPageSize: true });
  assert.equal(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length, 2);
});

test("with reduced motion, a search runs at a step a second", async (t) => {
  const tab = await (await visit(t, { ...LAPTOP, reducedMotion: "reduce" })).open("#queens");
  await tab.button("Run").click();
  // At any faster pace, the status would only say that it is searching.
  await eventually(async () => assert.match(await tab.status(), /^Conflict/));
  await tab.button("Pause").waitFor();
});
