// Start-up and a move with thousands of stored games, beside the same with none,
// and beside the last release.
import { PLAYED, storedGames } from "./stored-games.js";
import {
  browserOf,
  compareWithRelease,
  countOption,
  inChromium,
  printRatio,
  sideBySide,
  sites,
  verdict,
} from "./support.js";

const GAMES = 5000;
const GREATEST_RATIO = 1.5;
const MOVES = 20;

/**
 * Runs in the page.
 * @param {string[][]} items
 */
function storeItems(items) {
  for (const [key, text] of items) localStorage.setItem(`ninefold.2.${key}`, text);
}

/** Runs in the page before its own scripts. Each time is taken once the change has been painted. */
function addStopwatch() {
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
    );
  const shown = (/** @type {string} */ selector) =>
    new Promise((resolve) => {
      const watch = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        watch.disconnect();
        resolve(painted());
      });
      watch.observe(document, { childList: true, subtree: true, attributes: true });
    });
  Object.assign(window, { started: shown("[data-cell]"), scored: shown(".score[role=img]") });
}

/**
 * Runs in the page. The mean time from a press until its move is saved, drawn and laid out. The
 * wait for the screen's next frame is left out, since it would hide any difference.
 * @param {string[]} moves
 */
async function timeMoves(moves) {
  let total = 0;
  for (const name of moves) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const cell = /** @type {HTMLElement} */ (document.querySelector(`[data-cell="${name}"]`));
    const start = performance.now();
    await new Promise((resolve) => {
      new MutationObserver(resolve).observe(cell, { attributeFilter: ["data-mark"] });
      cell.click();
    });
    cell.getBoundingClientRect();
    total += performance.now() - start;
  }
  return total / moves.length;
}

/**
 * Opens the site in a new tab, plays some moves of Ultimate, and leaves storage as it was.
 * @param {ReturnType<import("./support.js").Page["context"]>} profile
 * @param {string} url
 * @param {number} count
 */
async function visit(profile, url, count) {
  const page = await profile.newPage();
  await page.goto(url);
  const [startUp, score] = /** @type {number[]} */ (
    await page.evaluate("Promise.all([started, scored])")
  );
  await page.getByRole("radio", { name: "Ultimate" }).check();
  const totals = String(await page.locator(".score").getAttribute("aria-label")).match(/\d+/g);
  const counted = totals?.reduce((sum, total) => sum + Number(total), 0);
  if (counted !== count / 2) throw new Error(`the score has ${counted} games of ${count / 2}`);
  const move = await page.evaluate(timeMoves, PLAYED[0].slice(0, MOVES));
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) {
      if (!key.endsWith("00000000.1")) localStorage.removeItem(key);
    }
  });
  await page.close();
  return { "start-up": startUp, "a move": move, "the score": score };
}

const rounds = countOption("rounds", 15, 2);

await inChromium(async (page, host) => {
  const browser = browserOf(page);
  /** @type {(side: import("./support.js").Side, count: number) => Promise<() => ReturnType<typeof visit>>} */
  const visitor = async (side, count) => {
    host.publish(sites()[side], `/${side}/`);
    const url = `${host.origin}/${side}/`;
    const profile = await browser.newContext({ viewport: page.viewportSize() });
    const tab = await profile.newPage();
    await tab.goto(`${url}icon.svg`);
    await tab.evaluate(storeItems, storedGames(count));
    await tab.close();
    await profile.addInitScript(addStopwatch);
    // The first visit is not counted: the service worker stores the site.
    await visit(profile, url, count);
    return () => visit(profile, url, count);
  };
  const empty = await visitor("site", 0);
  const full = { site: await visitor("site", GAMES), release: await visitor("release", GAMES) };
  /** @type {Awaited<ReturnType<typeof visit>>[]} */
  const withNone = [];
  const withMany = await sideBySide(rounds, async (side) => {
    if (side === "site") withNone.push(await empty());
    return full[side]();
  });

  for (const name of /** @type {const} */ (["start-up", "a move", "the score"])) {
    const time = (/** @type {(typeof withNone)[number]} */ result) => result[name];
    const label = `${name} with ${GAMES} games`;
    compareWithRelease(label, withMany, time);
    const { mean } = printRatio(
      `${label}, beside none`,
      withMany.site.map(time),
      withNone.map(time),
    );
    // The score waits for every game to be read, and the board does not wait for the score.
    if (name !== "the score") {
      verdict(`${name} costs at most ${GREATEST_RATIO} times as much`, mean <= GREATEST_RATIO);
    }
  }
});
