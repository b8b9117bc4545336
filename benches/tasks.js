// The longest tasks on the page's main thread while the engine thinks, from Chromium's own trace,
// beside those of the last release.
import { setTimeout as sleep } from "node:timers/promises";
import { startGame } from "../tests/browser/steps/basics.js";
import {
  compareWithRelease,
  countOption,
  inChromium,
  sideBySide,
  sites,
  verdict,
} from "./support.js";

/** @typedef {import("./support.js").Page} Page */
/** @typedef {import("./support.js").Side} Side */
/** @typedef {import("../tests/browser/support/host.js").Host} Host */
/** @typedef {{ name: string, pid: number, tid: number, dur?: number, tdur?: number }} TraceEvent */

const LIMIT_MS = 50;
const MARK = "ninefold-main-thread";
const ROUNDS = 5;
const OPENINGS = 15;
const OPENING_MS = 1000;

/** Nested has the most to draw, since every open cell has a hint. */
const SCENES = [
  { name: "Nested, hints on 81 cells", variant: "Nested", levels: [] },
  { name: "Nested, best against best", variant: "Nested", levels: ["Best", "Best"] },
  { name: "Ultimate, best against best", variant: "Ultimate", levels: ["Best", "Best"] },
];

/**
 * Traces `during`, and gives the tasks of the page's main thread, longest first.
 * @param {Page} page
 * @param {() => Promise<void>} during
 */
async function mainThreadTasks(page, during) {
  const browser = page.context().browser();
  const categories = ["disabled-by-default-devtools.timeline", "blink.user_timing"];
  await browser?.startTracing(page, { categories });
  await page.evaluate((name) => void performance.mark(name), MARK);
  await during();
  /** @type {TraceEvent[]} */
  const events = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const main = events.find(({ name }) => name === MARK);
  return events
    .filter(({ name, pid, tid }) => name === "RunTask" && pid === main?.pid && tid === main.tid)
    .map(({ dur = 0, tdur = 0 }) => ({ ms: dur / 1000, cpuMs: tdur / 1000 }))
    .sort((a, b) => b.ms - a.ms);
}

/** Runs in the page before its own scripts. */
function countEngineReplies() {
  const counter = Object.assign(globalThis, { replies: 0 });
  globalThis.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} options */
    constructor(...options) {
      super(...options);
      this.addEventListener("message", () => counter.replies++);
    }
  };
}

/**
 * Opens the site on Classic. Its first drawing comes before the engine thinks, so it is left out.
 * @param {Page} page
 * @param {Host} host
 * @param {Side} side
 */
async function open(page, host, side) {
  host.publish(sites()[side]);
  await page.addInitScript(countEngineReplies);
  await page.goto(host.url);
  await page.evaluate(startGame, { variant: "Classic", levels: [] });
}

/**
 * Starts a scene, and gives its longest task, all its tasks' CPU time and the number of the engine's replies.
 * @param {Page} page
 * @param {(typeof SCENES)[number]} scene
 * @param {number} millis
 */
async function watch(page, { name, variant, levels }, millis) {
  const repliesBefore = Number(await page.evaluate("replies"));
  const tasks = await mainThreadTasks(page, async () => {
    await page.evaluate(startGame, { variant, levels });
    await sleep(millis);
  });
  if (tasks.length === 0) throw new Error(`${name}: no task was traced`);
  return {
    ms: tasks[0].ms,
    busyMs: tasks.reduce((sum, { cpuMs }) => sum + cpuMs, 0),
    replies: Number(await page.evaluate("replies")) - repliesBefore,
  };
}

/**
 * The longest task as a new browser shows its first 9x9 board, when all its code is cold.
 * @param {Side} side
 * @param {boolean} withEngine
 */
function opening(side, withEngine) {
  return inChromium(async (page, host) => {
    host.override = (path, response) =>
      !withEngine &&
      path.endsWith("/worker_loader.js") &&
      response.writeHead(200, { "content-type": "text/javascript" }).end();
    await open(page, host, side);
    const { ms, replies } = await watch(page, SCENES[0], OPENING_MS);
    if (replies > 0 !== withEngine) throw new Error(`an opening had ${replies} engine replies`);
    return ms;
  });
}

/** @param {number[]} times */
function describeOpenings(times) {
  const sorted = times.toSorted((a, b) => a - b).map((ms) => ms.toFixed(0));
  const over = times.filter((ms) => ms > LIMIT_MS).length;
  const median = sorted[times.length >> 1];
  return `median ${median} ms, longest ${sorted.at(-1)} ms, ${over} of ${times.length} over`;
}

const seconds = countOption("seconds", 20, 1);

const watched = await sideBySide(ROUNDS, (side) =>
  inChromium(async (page, host) => {
    await open(page, host, side);
    const results = [];
    for (const scene of SCENES) {
      const result = await watch(page, scene, (seconds * 1000) / ROUNDS);
      if (result.replies === 0)
        throw new Error(`${scene.name}: the ${side}'s engine did not think`);
      results.push(result);
    }
    return results;
  }),
);
for (const [scene, { name }] of SCENES.entries()) {
  compareWithRelease(`${name}: the longest task`, watched, (round) => round[scene].ms);
  compareWithRelease(`${name}: all tasks`, watched, (round) => round[scene].busyMs);
  const longest = Math.max(...watched.site.map((round) => round[scene].ms));
  verdict(
    `no task over ${LIMIT_MS} ms: the longest took ${longest.toFixed(1)}`,
    longest <= LIMIT_MS,
  );
}

// A worker that does nothing shows how much is the machine's own doing.
/** @type {number[]} */
const idle = [];
const openings = await sideBySide(OPENINGS, async (side) => {
  if (side === "site") idle.push(await opening(side, false));
  return opening(side, true);
});
compareWithRelease("First 9x9 board in a new browser", openings, (ms) => ms);
console.log(`With the engine: ${describeOpenings(openings.site)}`);
console.log(`With no engine: ${describeOpenings(idle)}`);
verdict(`no task over ${LIMIT_MS} ms`, Math.max(...openings.site) <= LIMIT_MS);
