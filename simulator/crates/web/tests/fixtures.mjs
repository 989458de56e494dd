// What the test files share: a browser for each, and the puzzle behind `SUDOKU`.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

import { Visitor, desktop, launch } from "./support.mjs";

const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), "backtrail-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const PUZZLE = desktop(["sudoku", "generate", "--level", "easy", "--seed", "7"]);
const solution = desktop(["sudoku", "solve"], PUZZLE);
/** Each blank cell with its digit. */
export const MOVES = [...solution].map((digit, cell) => [cell, Number(digit)]).filter(([cell]) => PUZZLE[cell] === ".");

export function puzzleWith(...moves) {
  return moves.reduce((cells, [cell, digit]) => cells.with(cell, digit), [...PUZZLE]).join("");
}

/** A visitor who leaves when the test ends. */
export async function visit(test, device, url) {
  const visitor = await Visitor.arrive(browser, device, url);
  test.after(() => visitor.leave());
  return visitor;
}

export function scratch(name) {
  return join(folder, name);
}

/** The cells of the game that the desktop program continues from these bytes. */
export function cellsOf(bytes) {
  const file = scratch("continued.bin");
  writeFileSync(file, bytes);
  return desktop(["run", "-", "--save", file], "press select\ngrid\n");
}
