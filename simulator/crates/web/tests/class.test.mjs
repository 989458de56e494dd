// A program is marked, and a class of 28 gets its homework and hands it in.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { visit } from "./fixtures.mjs";
import { LAPTOP, SMALL_PHONE, desktop } from "./support.mjs";

const NAMES = Array.from({ length: 28 }, (_, index) => (index === 1 ? "=<b>Two</b>" : `Pupil ${index + 1}`));

async function downloaded(tab, button) {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.click(button)]);
  return readFile(await download.path(), "utf8");
}

async function printed(tab, button) {
  await tab.page.evaluate(() => (window.print = () => (window.isPrinted = true), (window.isPrinted = false)));
  await tab.click(button);
  await tab.page.waitForFunction(() => window.isPrinted);
}

/** The keys of an answer as the key prints it: "(1, 3, 4)", "B)  (1, 3, 4)" or "20". */
function keysOf(answer) {
  return /^[A-D]\)/.test(answer) ? [answer[0].toLowerCase()] : answer.match(/\d/g);
}

test("all of eight queens' boards are marked, down to a wrong last line", async (t) => {
  const tab = await (await visit(t, SMALL_PHONE)).open("#queens?n=8");
  await tab.click("More", "Check my program");
  const boards = desktop(["queens", "8", "--all"]);
  await tab.page.getByRole("textbox").fill(boards);
  await tab.says(/^92 answers: 92 right, 0 wrong, 0 missing/);
  await tab.page.getByRole("textbox").fill(`${boards}\n\n1 2 3 4 5 6 7 8`);
  await tab.says(/^93 answers: 92 right, 1 wrong.*same diagonal/);
  assert.ok(await tab.paste("1 ".repeat(4_200_000)));
  await tab.says(/too long/);
});

test("a set for 28 is printed, answered with planted mistakes, and marked as planted", async (t) => {
  const teacher = await (await visit(t, LAPTOP)).open();
  await teacher.click("For teachers", /^Choose a problem/, "Combinations");
  await teacher.page.getByRole("textbox").fill(NAMES.join("\n"));
  await teacher.says(/Pupils: 28/);
  await printed(teacher, "Print sheets");
  assert.deepEqual(await teacher.page.locator("#paper h1").allTextContents(), NAMES);
  const pdf = await teacher.page.pdf({ preferCSSPageSize: true });
  assert.equal(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length, 28);
  await printed(teacher, "Print key");
  const key = await teacher.page.locator("#paper tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].slice(2).map((cell) => cell.textContent.trim())));
  const links = (await downloaded(teacher, "Links (CSV)")).match(/#[^"]+/g);
  assert.ok(links.length === 28 && !/Pupil|Two/.test(links.join()));

  // Every third pupil counts wrongly, and the last hands nothing in.
  const [pupil, chat] = [await (await visit(t, SMALL_PHONE)).open(), []];
  for (const [index, link] of links.slice(0, -1).entries()) {
    await pupil.go(link);
    for (const [place, answer] of key[index].entries()) {
      await pupil.says(new RegExp(`^Question ${place + 1} of 5`));
      // With no control in focus, Enter is the view's own key.
      await pupil.page.evaluate(() => document.activeElement.blur());
      for (const sign of place === 4 && index % 3 === 0 ? ["0"] : keysOf(answer)) await pupil.page.keyboard.press(sign);
      await pupil.page.keyboard.press("Enter");
    }
    await pupil.says(/^Look over your answers/);
    if (index === 0) await pupil.reload();
    await pupil.pause();
    await pupil.click("Hand in");
    chat.push(`[9:${index}] ${NAMES[index]}: mine is ${await pupil.page.getByRole("textbox").inputValue()}!`);
  }

  await teacher.reload();
  await teacher.click("Mark codes");
  await teacher.page.getByRole("textbox", { name: /codes/ }).fill(chat.join("\n"));
  await teacher.says(/^Marked: 27 of 28\. Hardest: question 5.*Missing: Pupil 28\./);
  const rows = (await downloaded(teacher, "Download the table (CSV)")).split("\n").slice(1, 28);
  const marks = rows.map((row) => row.split(",").slice(1, 7).join(""));
  assert.deepEqual(marks, marks.map((_, index) => (index % 3 === 0 ? "411110" : "511111")));
  assert.ok(rows[1].startsWith(`"'=<b>Two</b>"`));
});
