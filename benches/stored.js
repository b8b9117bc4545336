// Start-up and a move with thousands of stored games, beside the same with none.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../tests/browser/support/host.js";
import { countOption, estimate, inChromium, verdict } from "./support.js";

const GAMES = 5000;
const GREATEST_RATIO = 1.5;
const MOVES = 20;

/** Whole games of Ultimate. Half are stored as between two people, for the score, and half as rated. */
const PLAYED = readFileSync(join(ROOT, "tests/vectors/games.tsv"), "utf8")
  .split("\n")
  .map((row) => row.split("\t"))
  .filter(([variant]) => variant === "ultimate")
  .map(([, moves]) => moves.split(" "));

/**
 * Runs in the page, and stores games as docs/storage.md describes.
 * @param {{ played: string[][], count: number }} games
 */
function storeGames({ played, count }) {
  for (let game = 0; game < count; game++) {
    const seconds = 1_700_000_000 + 600 * game;
    const moves = played[game % played.length].join("");
    const players = game % 2 ? "person hard" : "person person";
    localStorage.setItem(
      `ninefold.2.game.${seconds.toString(16)}00000000.1`,
      `variant=ultimate&first=x&players=${players}&moves=${moves}&time=${seconds}000`,
    );
  }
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
  const browser = page.context().browser();
  if (!browser) throw new Error("the page has no browser");
  const withGames = async (/** @type {number} */ count) => {
    const profile = await browser.newContext({ viewport: page.viewportSize() });
    const tab = await profile.newPage();
    await tab.goto(`${host.url}icon.svg`);
    await tab.evaluate(storeGames, { played: PLAYED, count });
    await tab.close();
    await profile.addInitScript(addStopwatch);
    // Both are return visits. A first one would start sooner, from one part of the page.
    await profile.addInitScript(() => localStorage.setItem("ninefold.2.pref.sounds", "true"));
    return () => visit(profile, host.url, count);
  };
  const [empty, full] = [await withGames(0), await withGames(GAMES)];
  const pairs = [];
  // Round 0 is not counted: the service worker stores the site.
  for (let round = 0; round <= rounds; round++) {
    const pair = { none: await empty(), many: await full() };
    if (round > 0) pairs.push(pair);
  }

  for (const name of /** @type {const} */ (["start-up", "a move", "the score"])) {
    const none = estimate(pairs.map((it) => it.none[name])).mean;
    const many = estimate(pairs.map((it) => it.many[name])).mean;
    const { mean, low, high } = estimate(pairs.map((it) => it.many[name] / it.none[name]));
    console.log(
      `${name}: ${none.toFixed(1)} ms with no games, ${many.toFixed(1)} ms with ${GAMES}; ` +
        `ratio ${mean.toFixed(2)} (95% interval ${low.toFixed(2)} to ${high.toFixed(2)})`,
    );
    // The score waits for every game to be read, and the board does not wait for the score.
    if (name !== "the score") {
      verdict(`${name} costs at most ${GREATEST_RATIO} times as much`, mean <= GREATEST_RATIO);
    }
  }
});
