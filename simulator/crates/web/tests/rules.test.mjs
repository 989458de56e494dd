// A problem is written on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./fixtures.mjs";
import { SMALL_PHONE } from "./support.mjs";

test("a problem is typed, outlasts a reload while it is wrong, and goes into the link", async (t) => {
  const tab = await (await visit(t, SMALL_PHONE)).open();
  const [field, { keyboard }] = [tab.page.getByRole("textbox"), tab.page];
  await tab.click(/^Lesson/, "Your own problem");
  await tab.says(/^Solutions: 64/);
  await field.tap();
  await keyboard.press("ControlOrMeta+A");
  const wrong = "title <b>Words</b>\nvalues a, b, e\nlength 2\nrule x[1] ≠ e";
  await keyboard.type(wrong);
  await tab.says(/^Line 4: .e. is no name/);

  await tab.reload();
  assert.equal(await field.inputValue(), wrong);
  await field.tap();
  await keyboard.press("ControlOrMeta+End");
  await keyboard.press("Backspace");
  await keyboard.type("“e”");
  await tab.says(/^Solutions: 6/);
  await tab.click("Add a rule: All different");
  await tab.says(/^Solutions: 4/);
  await tab.click("Search", "Step");
  await tab.isAt(/^#own\?rules=title.*step=1$/);

  const pupil = await (await visit(t, SMALL_PHONE)).open(await tab.address());
  await pupil.click("Step");
  await pupil.says(/it is used already \(x\[1\] = a is equal to x\[2\] = a\)/);
  await pupil.button("Set up: <b>Words</b>").waitFor();
});
