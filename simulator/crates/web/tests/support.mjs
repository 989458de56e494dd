// Chromium, the page in it, and the desktop program. `cargo xtask` says where each is.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const FILE_URL = pathToFileURL(process.env.BACKTRAIL_PAGE).href;
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
/** Few pixels, for tests that are not about the picture. */
export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 720 } };

export const SUDOKU = "#sudoku?level=easy&seed=7";
export const LESSON = "#queens?n=6&step=31";

const PATIENCE_MS = 20_000;

/** Playwright itself switches off Chromium's sync, updates and other traffic of its own. */
export function launch() {
  return chromium.launch({ executablePath: process.env.BACKTRAIL_CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}

export function desktop(args, input = "") {
  return execFileSync(process.env.BACKTRAIL_PROGRAM, args, { input, encoding: "utf8" }).trim();
}

/** Repeats a check until it passes, so that no test depends on the machine's speed. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(20)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** A person's browser, with storage of its own. */
export class Visitor {
  #faults = [];

  static async arrive(browser, device, url = FILE_URL) {
    const visitor = Object.assign(new Visitor(), { url, context: await browser.newContext(device) });
    const { context } = visitor;
    const report = (fault) => visitor.#faults.push(fault);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => report(error.error().message));
    context.on("console", (message) => message.type() === "error" && report(message.text()));
    context.on("request", (request) => request.url() !== url && report(`asked for ${request.url()}`));
    return visitor;
  }

  async open(address = "") {
    const tab = new Tab(await this.context.newPage());
    await tab.page.goto(this.url + address);
    await tab.started();
    return tab;
  }

  /** Fails if any tab logged an error, or asked for anything but the page. */
  async leave() {
    await this.context.close();
    assert.deepEqual(this.#faults, []);
  }
}

class Tab {
  #devtools;

  constructor(page) {
    this.page = page;
  }

  started() {
    return this.page.getByRole("button").first().waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  status() {
    return this.page.getByRole("status").textContent();
  }

  says(pattern) {
    return eventually(async () => assert.match(await this.status(), pattern));
  }

  address() {
    return this.page.evaluate(() => location.hash);
  }

  isAt(pattern) {
    return eventually(async () => assert.match(await this.address(), pattern));
  }

  /** As when a person types another address. */
  go(address) {
    return this.page.evaluate((address) => void (location.hash = address), address);
  }

  /** The handheld, whichever view the game was opened in. */
  async takeHandheld() {
    await this.go("#handheld");
    await this.button("Select").waitFor();
  }

  /** Puts a finger on each of these buttons in turn, and then lifts them all. */
  async touch(...names) {
    this.#devtools ??= await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) => this.#devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const boxes = await Promise.all(names.map((name) => this.button(name).boundingBox()));
    const fingers = boxes.map(({ x, y, width, height }, id) => ({ id, x: x + width / 2, y: y + height / 2 }));
    // Sent at once, or on a busy machine an arrow would be held long enough to repeat.
    const landings = fingers.map((_, last) => send("touchStart", fingers.slice(0, last + 1)));
    await Promise.all([...landings, send("touchEnd", [])]);
  }

  /** The handheld's chord for a digit. */
  enter(digit) {
    return this.touch(...[1, 2, 4, 8].filter((value) => digit & value).map(String));
  }

  /** Moves the handheld's cursor to a cell, counted from 0, by the shortest way round. */
  async moveTo(cell) {
    await this.says(/row \d, column \d/i);
    const [, row, column] = (await this.status()).match(/row (\d), column (\d)/i);
    const [toRow, toColumn] = [Math.floor(cell / 9) + 1, (cell % 9) + 1];
    for (const [ahead, onward, back] of [
      [(toRow - row + 9) % 9, "Down", "Up"],
      [(toColumn - column + 9) % 9, "Right", "Left"],
    ]) {
      for (let left = Math.min(ahead, 9 - ahead); left > 0; left--) await this.touch(ahead < 5 ? onward : back);
    }
    await this.says(new RegExp(`row ${toRow}, column ${toColumn}`, "i"));
  }

  async fill(cell, digit) {
    await this.moveTo(cell);
    await this.enter(digit);
    await this.says(new RegExp(`column \\d: ${digit}|solved`, "i"));
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}
