// Page and worker memory over many computer-against-computer games in one tab, with hints on.
import { setTimeout as sleep } from "node:timers/promises";
import { startGame } from "../tests/browser/steps/basics.js";
import { countOption, inChromium, verdict, workerUrl } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const MB = 1e6;
const WORKER_LIMIT_MB = 128;
const SAMPLES = 10;
const LEVEL_WITHIN_MB = 0.25;
const RULES = [
  { variant: "Classic" },
  { variant: "Nested" },
  { variant: "Ultimate" },
  { variant: "Ultimate", countGrids: true },
];

/** Runs in the page before its own scripts: the pause before a computer's move is for people. */
function skipPauses() {
  const wait = window.setTimeout;
  Object.assign(window, {
    setTimeout: (/** @type {TimerHandler} */ run, ms = 0) => wait(run, ms <= 400 ? 0 : ms),
  });
}

/**
 * Runs in the page or the worker. Initialising a running module only hands back its exports.
 * @param {string} url
 * @returns {Promise<number>}
 */
async function wasmBytes(url) {
  return (await (await import(url)).default()).memory.buffer.byteLength;
}

/**
 * WebAssembly memory, and the JavaScript and DOM heaps once garbage is collected.
 * @param {Page} page
 */
async function measure(page) {
  /** @type {{ breakdown: { bytes: number, attribution: { scope: string }[] }[] }} */
  const { breakdown } = await page.evaluate("performance.measureUserAgentSpecificMemory()");
  const total = (/** @type {boolean} */ inWorker) =>
    breakdown
      .filter(({ attribution }) => /Worker/.test(attribution[0]?.scope ?? "") === inWorker)
      .reduce((sum, { bytes }) => sum + bytes, 0);
  const pageScript = await page.evaluate('document.getElementById("page-script").href');
  const workerScript = new URL("worker.js", await workerUrl(page)).href;
  return {
    "page wasm": (await page.evaluate(wasmBytes, String(pageScript))) / MB,
    "page heap": total(false) / MB,
    "worker wasm": (await page.workers()[0].evaluate(wasmBytes, workerScript)) / MB,
    "worker heap": total(true) / MB,
  };
}

/** @param {Page} page */
async function gameOver(page) {
  const deadline = Date.now() + 300_000;
  for (;;) {
    const status = await page.evaluate(() => document.querySelector("[role=status]")?.textContent);
    if (/ wins |^Draw/.test(status ?? "")) return;
    if (Date.now() > deadline) throw new Error(`a game is stuck at: ${status}`);
    await sleep(50);
  }
}

const games = countOption("games", 200, SAMPLES);

await inChromium(
  async (page, host) => {
    // Only an isolated page may measure its memory.
    host.override = (_, response) => {
      response.setHeader("cross-origin-opener-policy", "same-origin");
      response.setHeader("cross-origin-embedder-policy", "require-corp");
    };
    let workersStarted = 0;
    page.on("worker", () => workersStarted++);
    await page.addInitScript(skipPauses);
    await page.goto(host.url);

    const samples = [];
    for (let game = 1; game <= games; game++) {
      const rules = RULES[game % RULES.length];
      // Best thinks longest and fills the tables most, so it plays a few games throughout.
      const best = rules.variant === "Classic" ? "Perfect" : "Best";
      const levels = game % 25 === 2 ? [best, "Hard"] : ["Medium", "Easy"];
      await page.evaluate(startGame, { ...rules, levels });
      await gameOver(page);
      if (game < ((samples.length + 1) * games) / SAMPLES) continue;
      const sample = await measure(page);
      samples.push(sample);
      const columns = Object.entries(sample).map(([name, mb]) => `${name} ${mb.toFixed(2)}`);
      console.log(`after ${game} games, in MB: ${columns.join(", ")}`);
    }

    const [halfway, last] = [samples[SAMPLES / 2 - 1], samples[SAMPLES - 1]];
    for (const name of /** @type {(keyof typeof last)[]} */ (Object.keys(last))) {
      const growth = last[name] - halfway[name];
      verdict(
        `${name} levels off: ${growth.toFixed(2)} MB more than halfway`,
        growth < LEVEL_WITHIN_MB,
      );
    }
    verdict(`worker wasm stays under ${WORKER_LIMIT_MB} MB`, last["worker wasm"] < WORKER_LIMIT_MB);
    verdict("one worker played every game", workersStarted === 1);
  },
  ["--enable-blink-features=ForceEagerMeasureMemory"],
);
