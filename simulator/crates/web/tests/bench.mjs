// `cargo xtask bench page`: from a finger's landing to the end of the frame that shows its effect.

import { setTimeout as sleep } from "node:timers/promises";

import { LESSON, PHONE, SUDOKU, Visitor, launch } from "./support.mjs";

const BUDGET_MS = 50;
const TOUCHES = 21;
/** Long enough for the page to come to rest, which is the slower case. */
const PAUSE_MS = 900;

/** Runs in the page. The status changes in the same frame as the picture. */
function timeNextTouch() {
  const status = document.querySelector("[role=status]");
  const withoutClock = () => status.textContent.replace(/\d+:\d+/, "");
  const before = withoutClock();
  window.latency = new Promise((resolve) => {
    let landed;
    addEventListener("pointerdown", (event) => (landed = event.timeStamp), { once: true, capture: true });
    const observer = new MutationObserver(() => {
      if (withoutClock() === before) return;
      observer.disconnect();
      // A message is delivered once the frame has been rendered.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - landed);
      port2.postMessage(null);
    });
    observer.observe(status, { childList: true });
  });
}

/** Touches the `buttons` in turn. */
async function measure(job, tab, ...buttons) {
  const times = [];
  while (times.length < TOUCHES) {
    await sleep(PAUSE_MS);
    await tab.page.evaluate(timeNextTouch);
    await tab.touch(buttons[times.length % buttons.length]);
    times.push(await tab.page.evaluate(() => window.latency));
  }
  await tab.page.close();
  times.sort((one, other) => one - other);
  const [median, worst] = [times[TOUCHES >> 1], times.at(-1)];
  const figure = (ms) => `${ms.toFixed(0)} ms${ms > BUDGET_MS ? " (MISSED)" : ""}`;
  console.log(`${job}: median ${figure(median)}, worst ${figure(worst)}, budget ${BUDGET_MS} ms`);
}

const browser = await launch();
try {
  console.log(`Touch to picture at 390×844×3 in Chromium ${browser.version()}, ${TOUCHES} times`);
  const visitor = await Visitor.arrive(browser, PHONE);
  await measure("A step of the lesson", await visitor.open(LESSON), "Step");
  const game = await visitor.open(SUDOKU);
  await game.takeHandheld();
  await measure("A key of the handheld", game, "Right");
  const large = await visitor.open(SUDOKU);
  await large.touch("Menu");
  await large.touch("Show candidates");
  await large.touch("Hint");
  await large.touch("Tell me");
  await large.touch(/^Enter/);
  await measure("A move in the large Sudoku", large, "Undo", "Redo");
  await visitor.leave();
} finally {
  await browser.close();
}
