// The game is kept, and nothing loses it.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { MOVES, PUZZLE, cellsOf, puzzleWith, scratch, visit } from "./fixtures.mjs";
import { SMALL_PHONE, SUDOKU, desktop, eventually } from "./support.mjs";

const GAME = "backtrail.game";
const [FIRST, SECOND] = MOVES;

async function playing(visitor) {
  const tab = await visitor.open(SUDOKU);
  await tab.takeHandheld();
  return tab;
}

function hasStored(tab, cells) {
  return eventually(async () => assert.equal(cellsOf(Buffer.from((await tab.stored())[GAME], "hex")), cells));
}

async function download(tab) {
  await tab.go("");
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.touch("Download game")]);
  return readFileSync(await file.path());
}

async function load(tab, path) {
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.touch("Load game")]);
  await chooser.setFiles(path);
}

/** Fills the storage to its last character. */
function cram(tab) {
  return tab.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.ballast = (localStorage.ballast ?? "") + "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
}

test("looking round stores nothing, and a reload keeps the move just made", async (t) => {
  const tab = await (await visit(t, SMALL_PHONE)).open("#handheld");
  await tab.reload();
  assert.deepEqual(await tab.stored(), {});

  await tab.go(SUDOKU);
  await tab.says(/row \d/i);
  await tab.takeHandheld();
  await tab.fill(...FIRST);
  await tab.reload();
  assert.equal(cellsOf(await download(tab)), puzzleWith(FIRST));
});

test("the page asks for lasting storage, once it has something to keep", async (t) => {
  const visitor = await visit(t, SMALL_PHONE);
  await visitor.context.addInitScript(() => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => void window.asked++;
  });
  const tab = await visitor.open();
  assert.equal(await tab.page.evaluate(() => window.asked), 0);
  await tab.go(SUDOKU);
  await hasStored(tab, PUZZLE);
  assert.equal(await tab.page.evaluate(() => window.asked), 1);
});

test("what an earlier release stored and linked to opens as it did", async (t) => {
  const { stored, cells, links } = JSON.parse(readFileSync(new URL("released.json", import.meta.url), "utf8"));
  const tab = await (await visit(t, SMALL_PHONE)).open();
  await tab.page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await tab.reload();
  await tab.go("#sudoku");
  const names = () => tab.button(/^Row \d, column \d:/).evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  await eventually(async () => assert.deepEqual(await names(), cells));
  for (const [link, status] of Object.entries(links)) {
    await tab.go(link);
    await eventually(async () => assert.equal(await tab.status(), status));
  }
});

test("a game goes from the desktop to the page, and back with a move more", async (t) => {
  const file = scratch("desktop.bin");
  desktop(["run", "-", "--seed", "7", "--save", file], "press select\nsettle\n");
  const tab = await (await visit(t, SMALL_PHONE)).open();
  await load(tab, file);
  await hasStored(tab, PUZZLE);
  await tab.go(SUDOKU);
  await tab.says(/row \d/i);
  await tab.takeHandheld();
  await tab.fill(...FIRST);
  assert.equal(cellsOf(await download(tab)), puzzleWith(FIRST));

  writeFileSync(scratch("long.bin"), Buffer.concat([readFileSync(file), Buffer.alloc(1 << 20)]));
  await load(tab, scratch("long.bin"));
  await tab.says(/not a saved game/);
  await hasStored(tab, puzzleWith(FIRST));
});

test("with storage denied it says so, and the game can be downloaded", async (t) => {
  const visitor = await visit(t, SMALL_PHONE);
  await visitor.context.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  const tab = await visitor.open(SUDOKU);
  await tab.says(/does not let/);
  assert.equal(cellsOf(await download(tab)), PUZZLE);
});

test("with storage full it says so, and saves once there is room", async (t) => {
  const tab = await (await visit(t, SMALL_PHONE)).open();
  await cram(tab);
  await tab.go(SUDOKU);
  await tab.says(/no room/);
  await tab.page.evaluate(() => localStorage.removeItem("ballast"));
  await tab.takeHandheld();
  await tab.fill(...FIRST);
  await hasStored(tab, puzzleWith(FIRST));
  await eventually(async () => assert.doesNotMatch(await tab.status(), /no room/));
});

test("what is stored and is no save is set aside, each time", async (t) => {
  const visitor = await visit(t, SMALL_PHONE);
  const damaged = ["00".repeat(1024), "not hexadecimal"];
  let tab = await visitor.open();
  for (const text of damaged) {
    await tab.page.evaluate(([key, text]) => localStorage.setItem(key, text), [GAME, text]);
    const next = await visitor.open();
    await tab.page.close();
    tab = next;
  }
  assert.deepEqual(await tab.stored(), { "backtrail.damaged.1": damaged[0], "backtrail.damaged.2": damaged[1] });
});

test("a damaged save with no room to set it aside is not written over", async (t) => {
  const tab = await (await visit(t, SMALL_PHONE)).open();
  const damaged = "00".repeat(1024);
  await tab.page.evaluate(([key, text]) => localStorage.setItem(key, text), [GAME, damaged]);
  await cram(tab);
  await tab.go(SUDOKU);
  await tab.says(/no room/);
  await tab.reload();
  assert.equal((await tab.stored())[GAME], damaged);
});

test("a second tab is announced in both, and follows the game", async (t) => {
  const visitor = await visit(t, SMALL_PHONE);
  const first = await playing(visitor);
  const second = await visitor.open();
  await Promise.all([first, second].map((tab) => tab.says(/open in another tab/)));
  await first.fill(...FIRST);
  await second.says(/went on in another tab/);
  await eventually(async () => assert.equal(cellsOf(await download(second)), puzzleWith(FIRST)));
});

test("two tabs that went different ways each keep their move", async (t) => {
  const visitor = await visit(t, SMALL_PHONE);
  const first = await playing(visitor);
  await hasStored(first, PUZZLE);
  // So that it has a move of its own that is not stored.
  await first.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await first.fill(...FIRST);
  const second = await playing(visitor);
  await second.fill(...SECOND);
  await first.says(/different game/);
  assert.equal(cellsOf(await download(first)), puzzleWith(FIRST));
  await hasStored(second, puzzleWith(SECOND));
});
