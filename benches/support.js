import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { launchChromium } from "../tests/browser/support/chromium.js";
import { Host } from "../tests/browser/support/host.js";

/** @typedef {Awaited<ReturnType<Awaited<ReturnType<typeof launchChromium>>["newPage"]>>} Page */

/**
 * Reads the benchmark's one option, such as `--games 200`.
 * @param {string} name
 * @param {number} usual
 * @param {number} least
 */
export function countOption(name, usual, least) {
  const { values } = parseArgs({ options: { [name]: { type: "string" } } });
  const count = Number(values[name] ?? usual);
  if (!Number.isInteger(count) || count < least) {
    throw new Error(`--${name} must be a whole number, at least ${least}`);
  }
  return count;
}

let machineNamed = false;

/**
 * Serves the built site and hands `measure` a blank tab of a new Chromium.
 * @template Result
 * @param {(page: Page, host: Host) => Promise<Result>} measure
 * @param {string[]} flags for Chromium
 */
export async function inChromium(measure, flags = []) {
  const host = await Host.start();
  const browser = await launchChromium(flags);
  try {
    const machine = `${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}`;
    if (!machineNamed) console.log(`Chromium ${browser.version()} on ${machine}`);
    machineNamed = true;
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(300_000);
    page.on("pageerror", (error) => verdict(`no uncaught error (${error.message})`, false));
    return await measure(page, host);
  } finally {
    await browser.close();
    host.stop();
  }
}

/**
 * The address of the engine's module.
 * @param {Page} page
 */
export async function workerUrl(page) {
  const path = await page.evaluate('document.querySelector("[name=ninefold-worker]").content');
  return new URL(String(path), page.url()).href;
}

/**
 * Runs in the page, and starts a new game with hints on. It does without Playwright's
 * locators, which would add their own tasks and memory to what is measured.
 * @param {{ variant: string, countGrids?: boolean, players: string[] }} game
 */
export async function startGame({ variant, countGrids = false, players }) {
  const settled = () => new Promise((resolve) => requestIdleCallback(resolve));
  const named = (/** @type {string} */ name) => {
    const controls = [
      ...document.querySelectorAll("label"),
      ...document.querySelectorAll("button"),
    ];
    const control = controls.find(({ textContent }) => textContent?.trim() === name);
    if (!control) throw new Error(`the page has no control named ${name}`);
    return control;
  };
  const set = (/** @type {string} */ name, /** @type {boolean} */ on) => {
    if (named(name).querySelector("input")?.checked !== on) named(name).click();
    return settled();
  };
  const seat = async (/** @type {string[]} */ levels) => {
    for (const [place, level] of levels.entries()) {
      const select = Object.assign(document.querySelectorAll("select")[place], { value: level });
      select.dispatchEvent(new Event("change", { bubbles: true }));
      await settled();
    }
  };

  while (!document.querySelector("[data-cell]")) await settled();
  await seat(["person", "person"]);
  await set(variant, true);
  if (variant === "Ultimate") await set("With no line, most grids wins", countGrids);
  named("New game").click();
  await settled();
  await set("Hints", true);
  await seat(players);
}

/**
 * Prints whether a target was met. A miss makes the exit status 1.
 * @param {string} target
 * @param {boolean} met
 */
export function verdict(target, met) {
  console.log(`${met ? "met   " : "MISSED"} ${target}`);
  if (!met) process.exitCode = 1;
}
