// Restoring backups of 5,000 to 50,000 games: whether the time grows linearly, how long the page
// goes without answering, and whether it says truly what it took.

import { storedGames } from "./stored-games.js";
import {
  compareWithRelease,
  countOption,
  estimate,
  inChromium,
  printRatio,
  sideBySide,
  sites,
  verdict,
} from "./support.js";

const COUNTS = [5000, 10_000, 20_000, 50_000];
/** Of the time that a game takes, to that in the smallest file. */
const GREATEST_RATIO = 1.5;
const LONGEST_PAUSE_MILLIS = 200;

/** Runs in the page. Times the next restore, and the longest wait of a timer meanwhile. */
function addStopwatch() {
  const restored = new Promise((resolve) => {
    const start = () => {
      const began = performance.now();
      let last = began;
      let pause = 0;
      const tick = () => {
        pause = Math.max(pause, performance.now() - last);
        last = performance.now();
        const report = document.querySelector(".restore-report, .toast");
        const said = report?.textContent?.replaceAll(",", "");
        if (said) resolve({ total: last - began, pause, said });
        else setTimeout(tick);
      };
      tick();
    };
    addEventListener("change", start, { capture: true, once: true });
  });
  Object.assign(window, { restored });
}

const rounds = countOption("rounds", 5, 2);

await inChromium(async (page, host) => {
  const browser = page.context().browser();
  if (!browser) throw new Error("the page has no browser");

  /**
   * Restores `count` games in an empty browser.
   * @param {import("./support.js").Side} side
   * @param {number} count
   */
  const restore = async (side, count) => {
    host.publish(sites()[side], `/${side}/`);
    const items = storedGames(count);
    const buffer = Buffer.from(JSON.stringify({ ninefold: 2, items }));
    const tab = await browser.newPage({ serviceWorkers: "block" });
    await tab.goto(`${host.origin}/${side}/#games`, { waitUntil: "networkidle" });
    await tab.evaluate(addStopwatch);
    const file = { name: "backup.json", mimeType: "application/json", buffer };
    await tab.getByLabel("Restore a backup").setInputFiles(file);
    const result = /** @type {{ total: number, pause: number, said: string }} */ (
      await tab.evaluate("restored")
    );
    const keys = new Set(await tab.evaluate(() => Object.keys(localStorage)));
    await tab.close();

    const kept = items.map(([key]) => keys.has(`ninefold.2.${key}`));
    const fit = kept.filter(Boolean).length;
    const left = result.said.match(/no room for the (\d+) oldest/)?.[1] ?? 0;
    const isTrue = result.said.startsWith(`Restored ${fit} games`) && Number(left) === count - fit;
    return { ...result, fit, isTrue, keepsNewest: kept.slice(count - fit).every(Boolean) };
  };

  const [smallest, ...larger] = COUNTS;
  /** @type {Awaited<ReturnType<typeof restore>>[][]} */
  const ofLarger = larger.map(() => []);
  const ofSmallest = await sideBySide(rounds, async (side) => {
    if (side === "site") {
      for (const [index, count] of larger.entries())
        ofLarger[index].push(await restore(side, count));
    }
    return restore(side, smallest);
  });

  compareWithRelease(`restoring ${smallest} games`, ofSmallest, (it) => it.total);
  for (const [index, results] of [ofSmallest.site, ...ofLarger].entries()) {
    const count = COUNTS[index];
    const total = estimate(results.map((it) => it.total)).mean;
    const pause = estimate(results.map((it) => it.pause)).mean;
    console.log(
      `${count} games, of which ${results[0].fit} fit: ${total.toFixed(0)} ms, longest pause ${pause.toFixed(0)} ms`,
    );
    if (count > smallest) {
      const { mean } = printRatio(
        `a thousand of ${count} games, beside a thousand of ${smallest}`,
        results.map((it) => (1000 * it.total) / count),
        ofSmallest.site.map((it) => (1000 * it.total) / smallest),
      );
      verdict(`a game costs at most ${GREATEST_RATIO} times as much`, mean <= GREATEST_RATIO);
    }
    verdict(`the page answers within ${LONGEST_PAUSE_MILLIS} ms`, pause <= LONGEST_PAUSE_MILLIS);
    verdict(
      "it says what it took, and keeps the newest",
      results.every((it) => it.isTrue && it.keepsNewest),
    );
  }
});
