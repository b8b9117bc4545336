// Playwright drives only its own build of WebKit. The system's speaks WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { freePort } from "./port.js";

/**
 * @param {string} url
 * @param {string} method
 * @param {object} [body]
 */
async function command(url, method, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

/**
 * A tab, with those methods of Puppeteer's page that the tests share.
 * @param {string} session its WebDriver address
 */
function tab(session) {
  const post = (/** @type {string} */ path, body = {}) =>
    command(`${session}/${path}`, "POST", body);
  return {
    goto: (/** @type {string} */ url) => post("url", { url }),
    reload: () => post("refresh"),
    /** @type {(script: Function, ...args: unknown[]) => Promise<unknown>} */
    evaluate: (script, ...args) =>
      post("execute/sync", { script: `return (${script})(...arguments)`, args }),
    async click(/** @type {string} */ selector) {
      const element = await post("element", { using: "css selector", value: selector });
      await post(`element/${Object.values(element)[0]}/click`);
    },
  };
}

/**
 * Hands `use` a tab of a new WebKitGTK, on a virtual screen.
 * @param {string} driver the path of WebKitWebDriver
 * @param {string} home a folder for what the browser writes
 * @param {(page: ReturnType<typeof tab>) => Promise<void>} use
 */
export async function inWebKit(driver, home, use) {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  const group = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x800x24", driver, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { PATH: process.env.PATH, HOME: home, NO_AT_BRIDGE: "1" },
  });
  await once(group, "spawn");
  try {
    await expect(() => command(`${address}/status`, "GET")).toPass({ timeout: 60_000 });
    const { sessionId } = await command(`${address}/session`, "POST", { capabilities: {} });
    const session = `${address}/session/${sessionId}`;
    await command(`${session}/window/rect`, "POST", { width: 1280, height: 800 });
    await use(tab(session));
  } finally {
    process.kill(-Number(group.pid));
  }
}
