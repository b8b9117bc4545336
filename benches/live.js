// Live games through one Mosquitto on loopback: the time to deliver a move with 100 and with 1,000
// games going on, the broker's memory, and the time until a move shows on a real page.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { rebuildSite } from "../tests/browser/support/rebuild.js";
import { Relay } from "../tests/browser/support/relay.js";
import { browserOf, countOption, inChromium, vectors, verdict } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const LIMIT_MS = 150;
/** Far quicker than people play. */
const MOVE_MS = 2000;
/** As the page seals a game of Ultimate. */
const MESSAGE_BYTES = 296;
/** An idle Mosquitto 2.0.11 takes a fifth of a second to let a WebSocket in. */
const SEATED_AT_ONCE = 50;

const [MOVES] = vectors("games")
  .filter(([variant]) => variant === "ultimate")
  .map(([, moves]) => moves.split(" "))
  .filter((moves) => moves.length >= 60);

/**
 * Two players without a browser, who move by turns as the page does: each keeps the game on a
 * topic of their own, and answers a move by saying that they have it too.
 * @param {Relay} relay
 * @returns {Promise<(ply: number) => Promise<number>>} makes a move, and gives its time to arrive
 */
async function seatPlayers(relay) {
  const channel = `ninefold/1/${randomBytes(16).toString("hex")}`;
  const players = [await relay.connect(), await relay.connect()];
  for (const player of players) await player.subscribeAsync(`${channel}/+`, { qos: 1 });
  const publish = (/** @type {number} */ side, /** @type {Buffer} */ message) =>
    players[side].publish(`${channel}/${side}`, message, {
      qos: 1,
      retain: true,
      properties: { messageExpiryInterval: 3600 },
    });
  return async (ply) => {
    const [mover, friend] = [ply % 2, (ply + 1) % 2];
    const move = randomBytes(MESSAGE_BYTES);
    const start = performance.now();
    await new Promise((resolve) => {
      const hear = (/** @type {string} */ _, /** @type {Buffer} */ message) =>
        message.equals(move) && resolve(players[friend].off("message", hear));
      players[friend].on("message", hear);
      publish(mover, move);
    });
    const time = performance.now() - start;
    publish(friend, randomBytes(MESSAGE_BYTES));
    return time;
  };
}

/**
 * Runs in the page. Starts waiting for the time at which a mark in this cell has been painted.
 * @param {string} name
 */
function awaitMark(name) {
  const cell = /** @type {Element} */ (document.querySelector(`[data-cell="${name}"]`));
  const painted = new Promise((resolve) => {
    const afterPaint = () => requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    new MutationObserver(afterPaint).observe(cell, { attributeFilter: ["data-mark"] });
  });
  Object.assign(window, { painted });
}

/**
 * Runs in the page.
 * @param {string} name
 */
function pressCell(name) {
  const now = Date.now();
  /** @type {HTMLElement} */ (document.querySelector(`[data-cell="${name}"]`)).click();
  return now;
}

/**
 * Seats two real pages at a game of Ultimate.
 * @param {Page} x
 * @param {string} url
 * @returns {Promise<(ply: number) => Promise<number>>} makes a move, and gives its time to show
 */
async function seatPages(x, url) {
  const o = await browserOf(x).newPage({ viewport: x.viewportSize() });
  await x.goto(`${url}#friend=new&variant=ultimate`);
  await o.goto(String(await x.locator("[data-send-link]").getAttribute("data-send-link")));
  for (const page of [x, o]) await page.getByText("Your friend is here.").waitFor();
  return async (ply) => {
    const [mover, friend] = ply % 2 ? [o, x] : [x, o];
    await friend.evaluate(awaitMark, MOVES[ply]);
    const pressed = await mover.evaluate(pressCell, MOVES[ply]);
    return Number(await friend.evaluate("painted")) - pressed;
  };
}

/**
 * Gives the time of each move. One that is lost takes for ever.
 * @param {(ply: number) => Promise<number>} move
 * @param {number} plies
 * @param {number} pause
 */
async function playOut(move, plies, pause) {
  const times = [];
  await sleep(Math.random() * pause);
  for (let ply = 0; ply < plies; ply++) {
    const lost = sleep(10_000, Number.POSITIVE_INFINITY, { ref: false });
    const [time] = await Promise.all([Promise.race([move(ply), lost]), sleep(pause)]);
    times.push(time);
    if (!Number.isFinite(time)) break;
  }
  return times;
}

/** @param {Relay} relay */
function megabytes(relay) {
  const pid = execFileSync("pgrep", ["-P", String(relay.process?.pid)], { encoding: "utf8" });
  const kibibytes = execFileSync("ps", ["-o", "rss=", "-p", pid.trim()], { encoding: "utf8" });
  return ((Number(kibibytes) * 1024) / 1e6).toFixed(1);
}

/**
 * Prints the times, and gives their 95th percentile.
 * @param {string} name
 * @param {number[]} times
 */
function printTimes(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, high, longest] = [0.5, 0.95, 1].map(
    (share) => sorted[Math.ceil(share * sorted.length) - 1],
  );
  console.log(
    `${name}: median ${median.toFixed(1)} ms, 95% within ${high.toFixed(1)} ms, ` +
      `longest ${longest.toFixed(1)} ms, of ${times.length} moves`,
  );
  return high;
}

const seconds = countOption("seconds", 30, 2);

for (const games of [100, 1000]) {
  const relay = await Relay.start();
  const site = mkdtempSync(join(tmpdir(), "ninefold-"));
  try {
    await inChromium(async (page, host) => {
      host.publish(rebuildSite(site, { relay: relay.url }));
      const idle = megabytes(relay);
      const onPages = await seatPages(page, host.url);
      const others = [];
      while (others.length < games - 1) {
        const length = Math.min(SEATED_AT_ONCE, games - 1 - others.length);
        others.push(...(await Promise.all(Array.from({ length }, () => seatPlayers(relay)))));
      }

      const plies = Math.ceil((1000 * seconds) / MOVE_MS);
      const [shown, ...delivered] = await Promise.all([
        playOut(onPages, MOVES.length, (1000 * seconds) / MOVES.length),
        ...others.map((move) => playOut(move, plies, MOVE_MS)),
      ]);
      console.log(`${games} games: the broker has ${megabytes(relay)} MB, from ${idle} MB`);
      printTimes(`${games} games, delivery`, delivered.flat());
      const high = printTimes(`${games} games, from a press to the other board`, shown);
      verdict("no move is lost", [shown, delivered].flat(2).every(Number.isFinite));
      verdict(`95% of moves show on the other board within ${LIMIT_MS} ms`, high <= LIMIT_MS);
    });
  } finally {
    await relay.stop();
    rmSync(site, { recursive: true });
  }
}
