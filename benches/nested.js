// How long a new browser takes to prove all 81 cells of Nested's empty board.
import { countOption, estimate, inChromium, verdict } from "./support.js";

const LIMIT_MS = 1000;

/** Runs in the page before its own scripts. The time from navigation until the proofs are painted. */
function addStopwatch() {
  const isWin = (/** @type {Element} */ cell) => cell.textContent?.startsWith("W");
  const proven = new Promise((resolve) => {
    new MutationObserver(() => {
      if ([...document.querySelectorAll("[data-cell]")].filter(isWin).length < 81) return;
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true, characterData: true });
  });
  Object.assign(window, { proven });
}

/**
 * Runs in the page.
 * @param {HTMLElement} control
 */
function timePress(control) {
  const now = performance.now();
  control.click();
  return now;
}

/** @type {Record<string, (page: import("./support.js").Page, url: string) => Promise<number>>} */
const STARTS = {
  "from switching hints on": async (page, url) => {
    await page.goto(`${url}#variant=nested&hints=off`);
    return page.getByRole("switch", { name: "Hints" }).evaluate(timePress);
  },
  "from following a link": async (page, url) => {
    await page.goto(`${url}#variant=nested&hints=on`);
    return 0;
  },
};

const rounds = countOption("rounds", 8, 2);

for (const [name, start] of Object.entries(STARTS)) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const time = await inChromium(async (page, host) => {
      await page.addInitScript(addStopwatch);
      const started = await start(page, host.url);
      return Number(await page.evaluate("proven")) - started;
    });
    times.push(time);
  }
  const { mean, low, high } = estimate(times);
  const interval = `95% interval ${low.toFixed(0)} to ${high.toFixed(0)}`;
  console.log(`${name}: ${mean.toFixed(0)} ms (${interval})`);
  verdict(`${name}, every cell is proven within 1 s`, mean <= LIMIT_MS);
}
