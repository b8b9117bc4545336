// How long a review of about 50 moves takes to show its first finding, with its reason.
import { countOption, inChromium, vectors, verdict } from "./support.js";

const LIMIT_MS = 3000;

const GAMES = vectors("played")
  .map(([variant, moves]) => ({ variant, moves: moves.split(" ") }))
  .filter(({ variant, moves }) => variant === "ultimate" && Math.abs(moves.length - 50) <= 5);

/**
 * Runs in the page. The time from pressing Review, or null if the review marks no move.
 * @param {HTMLElement} button
 * @returns {Promise<number | null>}
 */
function timeFirstFinding(button) {
  const text = (/** @type {string} */ selector) => document.querySelector(selector)?.textContent;
  const start = performance.now();
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (!text(".message")) return;
      if (text("[role=status]")?.startsWith("This ")) resolve(performance.now() - start);
      else if (text(".verdict")) resolve(null);
    }).observe(document, { childList: true, subtree: true, characterData: true });
    button.click();
  });
}

/** @type {number[]} */
const times = [];
for (const { variant, moves } of GAMES.slice(0, countOption("games", GAMES.length, 1))) {
  const time = await inChromium(async (page, host) => {
    await page.goto(`${host.url}#variant=${variant}&first=x&moves=${moves.join("-")}`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return page.getByRole("button", { name: "Review" }).evaluate(timeFirstFinding);
  });
  console.log(`${moves.length} moves: ${time === null ? "no finding" : `${time.toFixed(0)} ms`}`);
  if (time !== null) times.push(time);
}
times.sort((a, b) => a - b);
const within = times.filter((time) => time <= LIMIT_MS).length;
console.log(`median ${times[times.length >> 1].toFixed(0)} ms`);
verdict(`first finding within 3 s: ${within} of ${times.length} games`, within === times.length);
