// The longest tasks on the page's main thread while the engine thinks, from Chromium's own trace.
import { setTimeout as sleep } from "node:timers/promises";
import { countOption, inChromium, startGame, verdict } from "./support.js";

/** @typedef {import("./support.js").Page} Page */
/** @typedef {{ name: string, pid: number, tid: number, dur?: number, tdur?: number }} TraceEvent */

const LIMIT_MS = 50;
const MARK = "ninefold-main-thread";

/** Nested has the most to draw, since every open cell has a hint. */
const SCENES = [
  { name: "Nested, hints on 81 cells", variant: "Nested", level: "person" },
  { name: "Nested, best against best", variant: "Nested", level: "best" },
  { name: "Ultimate, best against best", variant: "Ultimate", level: "best" },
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

const seconds = countOption("seconds", 20, 1);

await inChromium(async (page, host) => {
  await page.addInitScript(countEngineReplies);
  await page.goto(host.url);
  // The first drawing comes before the engine thinks, so it is left out.
  await page.evaluate(startGame, { variant: "Classic", players: ["person", "person"] });
  for (const { name, variant, level } of SCENES) {
    const repliesBefore = Number(await page.evaluate("replies"));
    const tasks = await mainThreadTasks(page, async () => {
      await page.evaluate(startGame, { variant, players: [level, level] });
      await sleep(seconds * 1000);
    });
    const replies = Number(await page.evaluate("replies")) - repliesBefore;
    if (replies === 0 || tasks.length === 0) throw new Error(`${name}: nothing was measured`);
    const [longest] = tasks;
    console.log(
      `${name}: ${replies} engine replies, ${tasks.length} tasks; ` +
        `the longest took ${longest.ms.toFixed(1)} ms (${longest.cpuMs.toFixed(1)} ms on the CPU)`,
    );
    verdict(`no task over ${LIMIT_MS} ms`, longest.ms <= LIMIT_MS);
  }
});
