// The page's console draws what the desktop's and the chip's do.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { crc32 } from "node:zlib";

import { visit } from "./fixtures.mjs";
import { LAPTOP, eventually } from "./support.mjs";

const TESTS = new URL("../../../tests/", import.meta.url);
const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", select: "Enter", 1: "a", 4: "d" };

const script = (name) => readFileSync(new URL(`scripts/${name}.txt`, TESTS), "utf8");
const transcript = (name) => readFileSync(new URL(`snapshots/${name}/transcript.txt`, TESTS), "utf8");

/** Runs in the page. Finds the LCD by its two colours, and returns its bytes in the LCD's order. */
function readLcd() {
  const [PAPER, INK] = [0xffb0d1c7, 0xff1a221b];
  const canvas = document.querySelector("canvas");
  const { width, height } = canvas;
  const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, width, height).data.buffer);
  const longestRun = (length, pixelAt) => {
    let [longest, run] = [{ length: 0 }, 0];
    for (let at = 0; at < length; at++) {
      run = pixelAt(at) === PAPER || pixelAt(at) === INK ? run + 1 : 0;
      if (run > longest.length) longest = { length: run, middle: at + 1 - run / 2 };
    }
    return longest;
  };
  const across = longestRun(pixels.length, (at) => pixels[at]);
  const middle = Math.floor(across.middle % width);
  const down = longestRun(height, (y) => pixels[y * width + middle]);
  // The glass around the LCD has its colour, and is as wide on each side.
  const scale = Math.round((across.length - down.length) / 64);
  const isDark = (x, y) =>
    pixels[Math.floor(down.middle + (y - 31.5) * scale) * width + Math.floor(middle + (x - 63.5) * scale)] === INK;
  const bits = [0, 1, 2, 3, 4, 5, 6, 7];
  return Array.from({ length: 1024 }, (_, at) => bits.reduce((byte, bit) => byte | (isDark(at % 128, (at >> 7) * 8 + bit) << bit), 0));
}

test("each committed script prints its committed transcript", async (t) => {
  const { page } = await (await visit(t, LAPTOP)).open();
  const names = readdirSync(new URL("scripts/", TESTS)).map((file) => file.replace(/\.txt$/, ""));
  assert.ok(names.length > 0);
  for (const name of names) {
    assert.equal(await page.evaluate((source) => wasm_bindgen.playScript(source, 1), script(name)), transcript(name), name);
  }
});

test("real keys put the committed pictures on the canvas", async (t) => {
  const { page } = await (await visit(t, LAPTOP)).open("#handheld");
  const checksums = new Map(transcript("queens").split("\n").map((line) => line.split(" ")));
  const opening = script("queens").match(/^[^]*?shot stepped-back/)[0];
  for (const [, command, word] of opening.matchAll(/^(\w+) (.*)$/gm)) {
    if (command === "press") {
      await page.keyboard.press(KEYS[word]);
    } else {
      const checksum = async () => crc32(Buffer.from(await page.evaluate(readLcd)));
      await eventually(async () => assert.equal(await checksum(), parseInt(checksums.get(word), 16), word));
    }
  }
});
