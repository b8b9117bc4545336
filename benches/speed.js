// Nodes per second in Chromium's worker beside the native program, on the same fixed-node benches.
import { execFileSync } from "node:child_process";
import { countOption, estimate, inChromium, verdict, workerUrl } from "./support.js";

/** @typedef {{ nodes: number, micros: number }} Run */

const BENCHES = [
  { name: "search", leastRatio: 0.6 },
  { name: "solver", leastRatio: 0.6 },
  { name: "outcomes", leastRatio: 0.5 },
];

/**
 * @param {string} name
 * @returns {Run}
 */
function runNatively(name) {
  const lab = "run --quiet --release --features lab --bin lab -- bench --json".split(" ");
  const output = execFileSync("cargo", [...lab, name], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  return JSON.parse(output.toString());
}

/**
 * Runs in the page, which keeps one worker for all rounds as it does for all moves.
 * @param {{ worker: Worker, name: string }} bench
 * @returns {Promise<Run>}
 */
function runInWorker({ worker, name }) {
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => reject(new Error(`the worker failed: ${event.message}`));
    worker.onmessage = ({ data }) => {
      const { answer } = JSON.parse(data).To;
      if (answer.Bench) resolve(answer.Bench);
      else if (answer !== "Working") reject(new Error(`unexpected reply: ${data}`));
    };
    worker.postMessage(JSON.stringify({ id: 1, task: { Bench: name } }));
  });
}

/**
 * @param {string} url
 * @returns {Promise<Worker>}
 */
function startWorker(url) {
  const worker = new Worker(url, { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = () => resolve(worker);
    worker.onerror = () => reject(new Error("the worker did not load"));
  });
}

/** Millions of nodes a second. @param {Run} run */
const speed = ({ nodes, micros }) => nodes / micros;

const rounds = countOption("rounds", 7, 2);

await inChromium(async (page, host) => {
  await page.goto(host.url);
  const worker = await page.evaluateHandle(startWorker, await workerUrl(page));
  for (const { name, leastRatio } of BENCHES) {
    const runs = [];
    // Round 0 is not counted: cargo builds, and Chromium's optimising compiler catches up.
    for (let round = 0; round <= rounds; round++) {
      const native = runNatively(name);
      const wasm = await page.evaluate(runInWorker, { worker, name });
      if (native.nodes !== wasm.nodes) {
        throw new Error(`${name}: ${native.nodes} nodes natively but ${wasm.nodes} in the worker`);
      }
      const speeds = `native ${speed(native).toFixed(3)}, worker ${speed(wasm).toFixed(3)}`;
      console.log(`${name} ${round || "warm-up"}: ${wasm.nodes} nodes; ${speeds} M nodes/s`);
      if (round > 0) runs.push({ native: speed(native), wasm: speed(wasm) });
    }
    const native = estimate(runs.map((run) => run.native)).mean;
    const wasm = estimate(runs.map((run) => run.wasm)).mean;
    const { mean, low, high } = estimate(runs.map((run) => run.wasm / run.native));
    console.log(
      `${name}: native ${native.toFixed(3)}, worker ${wasm.toFixed(3)} M nodes/s; ` +
        `ratio ${mean.toFixed(2)} (95% interval ${low.toFixed(2)} to ${high.toFixed(2)})`,
    );
    verdict(`${name}: the worker has at least ${leastRatio} of native speed`, mean >= leastRatio);
  }
});
