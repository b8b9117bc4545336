// The time to every exact value with the moves shared between two workers, beside one worker.
import { countOption, estimate, inChromium, vectors, verdict, workerUrl } from "./support.js";

const LEAST_RATIO = 1.3;
const MOST_MS = 6000;
/** Quicker than this, a timing says more about messages than about solving. */
const FEWEST_MS = 100;

const POSITIONS = vectors("middlegames").filter(
  ([variant, , open]) => variant.startsWith("ultimate") && Math.abs(+open - 35) <= 2,
);

/** Runs in the page before its own scripts, to learn how it writes the position on its board. */
function noteRequests() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (/** @type {string} */ text) {
    const asked = JSON.parse(text).task.Analyze;
    if (asked) Object.assign(window, { position: asked.position });
    else post.call(this, text);
  };
}

/**
 * Runs in the page. The milliseconds that `workers` take over `position` between them.
 * @param {{ workers: Worker[], position: string, millis: number }} job
 */
async function solve({ workers, position, millis }) {
  const start = performance.now();
  const work = (/** @type {Worker} */ worker, /** @type {number} */ part) =>
    new Promise((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data }) => JSON.parse(data).To?.answer.Hints.done && resolve(0);
      const share = { part, of: workers.length };
      const task = { AnalyzeShare: { position, limits: { nodes: null, millis }, share } };
      worker.postMessage(JSON.stringify({ id: 1, task }));
    });
  await Promise.all(workers.map(work));
  return performance.now() - start;
}

/**
 * Runs in the page.
 * @param {{ url: string, count: number }} team
 */
function startWorkers({ url, count }) {
  const start = () =>
    new Promise((resolve) => {
      const worker = new Worker(url, { type: "module" });
      worker.onmessage = () => resolve(worker);
    });
  return Promise.all(Array.from({ length: count }, start));
}

const each = countOption("each", 15, 2);

await inChromium(async (page, host) => {
  await page.addInitScript(noteRequests);
  await page.goto(host.url);
  const url = await workerUrl(page);
  const teams = [];
  for (const count of [1, 2]) teams.push(await page.evaluateHandle(startWorkers, { url, count }));
  const ratios = [];
  for (const variant of ["ultimate", "ultimate-count"]) {
    const rows = POSITIONS.filter((row) => row[0] === variant).slice(0, each + 1);
    for (const [number, [, moves]] of rows.entries()) {
      await page.evaluate("window.position = null");
      await page.goto(`${host.url}#variant=${variant}&hints=on&moves=${moves.replace(/ /g, "-")}`);
      const asked = await page.waitForFunction(() => Reflect.get(window, "position"));
      const position = String(await asked.jsonValue());
      await page.getByRole("switch", { name: "Hints" }).uncheck();
      const times = [];
      for (const workers of teams) {
        times.push(await page.evaluate(solve, { workers, position, millis: MOST_MS }));
      }
      const [one, two] = times;
      console.log(`${variant}: ${one.toFixed(0)} ms on one worker, ${two.toFixed(0)} ms on two`);
      // The first is not counted: the tables are built, and the optimising compiler catches up.
      if (number > 0 && one > FEWEST_MS && Math.min(one, two) < MOST_MS) ratios.push(one / two);
    }
  }
  const { mean, low, high } = estimate(ratios);
  const interval = `95% interval ${low.toFixed(2)} to ${high.toFixed(2)}`;
  console.log(`${mean.toFixed(2)} times as fast (${interval}), over ${ratios.length} positions`);
  verdict(`two workers give at least ${LEAST_RATIO} times the speed`, mean >= LEAST_RATIO);
});
