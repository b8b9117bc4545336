import { readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { claimCores, launchChromium } from "../tests/browser/support/chromium.js";
import { Host, ROOT, SITE } from "../tests/browser/support/host.js";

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

/**
 * The rows of a file in tests/vectors, its heading too.
 * @param {string} name
 */
export function vectors(name) {
  const text = readFileSync(join(ROOT, "tests/vectors", `${name}.tsv`), "utf8");
  return text
    .trimEnd()
    .split("\n")
    .map((row) => row.split("\t"));
}

/** @param {Page} page */
export function browserOf(page) {
  const browser = page.context().browser();
  if (!browser) throw new Error("the page has no browser");
  return browser;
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
    // The page then keeps to one worker, whatever the machine.
    await page.addInitScript(claimCores, 2);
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
 * Prints whether a target was met. A miss makes the exit status 1.
 * @param {string} target
 * @param {boolean} met
 */
export function verdict(target, met) {
  console.log(`${met ? "met   " : "MISSED"} ${target}`);
  if (!met) process.exitCode = 1;
}

/** Student's t for a two-sided 95% interval, from one degree of freedom up. */
const T_95 = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.2, 2.18, 2.16, 2.14];

/**
 * The geometric mean and its 95% interval.
 * @param {number[]} values
 */
export function estimate(values) {
  const logs = values.map(Math.log);
  const mean = logs.reduce((sum, log) => sum + log) / logs.length;
  const variance = logs.reduce((sum, log) => sum + (log - mean) ** 2, 0) / (logs.length - 1);
  const t = T_95[Math.min(logs.length - 2, T_95.length - 1)];
  const margin = t * Math.sqrt(variance / logs.length);
  return { mean: Math.exp(mean), low: Math.exp(mean - margin), high: Math.exp(mean + margin) };
}

const RELEASE = "ba023c3";

/** @typedef {"site" | "release"} Side */

/** The built sites to compare. scripts/browser.sh provides the release's. */
export function sites() {
  const release = process.env[`SITE_${RELEASE}`];
  if (!release) throw new Error(`release ${RELEASE} is not in this copy's Git history`);
  return { site: SITE, release };
}

/**
 * Measures both sides in each round. They take turns to go first, so that a drift favours neither.
 * @template Result
 * @param {number} rounds
 * @param {(side: Side) => Promise<Result>} measure
 * @returns {Promise<Record<Side, Result[]>>}
 */
export async function sideBySide(rounds, measure) {
  /** @type {Record<Side, Result[]>} */
  const results = { site: [], release: [] };
  /** @type {Side[]} */
  const order = ["site", "release"];
  for (let round = 0; round < rounds; round++) {
    for (const side of order) results[side].push(await measure(side));
    order.reverse();
  }
  return results;
}

/**
 * Prints the ratio of paired times, with its interval.
 * @param {string} name
 * @param {number[]} times
 * @param {number[]} others
 */
export function printRatio(name, times, others) {
  const ratio = estimate(times.map((time, round) => time / others[round]));
  const [ms, otherMs] = [times, others].map((list) => estimate(list).mean.toFixed(1));
  const interval = `95% interval ${ratio.low.toFixed(2)} to ${ratio.high.toFixed(2)}`;
  console.log(
    `${name}: ${ms} ms against ${otherMs} ms; ratio ${ratio.mean.toFixed(2)} (${interval})`,
  );
  return ratio;
}

/**
 * A time is worse than the release's if the whole interval of their ratio is above 1.
 * @template Result
 * @param {string} name
 * @param {Record<Side, Result[]>} results
 * @param {(result: Result) => number} time
 */
export function compareWithRelease(name, { site, release }, time) {
  const { low } = printRatio(`${name}, beside ${RELEASE}`, site.map(time), release.map(time));
  verdict("no worse than the release", low <= 1);
}
