// WebKitGTK on a display of its own. Playwright drives only its own build of WebKit, so this speaks WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";

import { eventually } from "./support.mjs";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Returns a window with those of a Playwright page's methods that the short play needs. */
export async function openWebKit(t) {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [[number], port] = await Promise.all([once(createInterface(display.stdout), "line"), freePort()]);
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env: { ...process.env, DISPLAY: `:${number}` }, stdio: "ignore" });
  let root = `http://127.0.0.1:${port}`;
  const call = async (method, path, body) => {
    const response = await fetch(root + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  t.after(async () => {
    await call("DELETE", "").catch(() => {});
    driver.kill();
    display.kill();
  });
  await eventually(() => call("GET", "/status"));
  root += `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;

  const act = (type, actions) => call("POST", "/actions", { actions: [{ type, id: type, actions }] });
  const stroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
  const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  return {
    goto: (url) => call("POST", "/url", { url }),
    reload: () => call("POST", "/refresh", {}),
    evaluate: (work, argument = null) => call("POST", "/execute/sync", { script: `return (${work})(arguments[0])`, args: [argument] }),
    mouse: { click: (x, y) => act("pointer", [{ type: "pointerMove", x, y }, ...press]) },
    keyboard: { type: (text) => act("key", [...text].flatMap(stroke)) },
  };
}
