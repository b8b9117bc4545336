// What the page's tests do and read, in a player's terms.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "../support/fixtures.js";
import { ROOT } from "../support/host.js";

export const X_WINS = "11 21 12 22 13";
export const LOST_AT_ONCE = "11 12 22 33 31 21 13";
export const PHONE = { width: 360, height: 640 };

/** The rows of a file in tests/vectors, as objects. */
export function vectors(name) {
  const text = readFileSync(join(ROOT, "tests/vectors", `${name}.tsv`), "utf8");
  const [header, ...rows] = text
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((key, index) => [key, row[index]])));
}

export const link = (variant, moves = "", more = "") =>
  `./#variant=${variant}&first=x&moves=${moves.replaceAll(" ", "-")}${more}`;

export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
export const status = (page) => page.getByRole("status");
export const message = (page) => page.locator(".message[aria-live]");
export const marks = (page) => page.locator("[data-mark]");
export const winningLines = (page) => page.locator("[data-winning-line]");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const toggle = (page, name) => page.getByRole("switch", { name, exact: true });
export const openTab = (page, name) => page.getByRole("tab", { name }).click();
export const choose = (page, name) => page.getByRole("radio", { name }).check();
export const seat = (page, player, who) =>
  page.getByLabel(`${player} is played by`).selectOption(who);

export async function play(page, moves) {
  for (const name of moves.split(" ")) await cell(page, name).click();
}

export function expectScore(page, x, o, draws) {
  const name = new RegExp(`^Score: X ${x}, O ${o}, ${draws} draw`);
  return expect(page.getByRole("img", { name })).toBeVisible();
}

/** The cells' texts, as the vectors write hints: "11:W3 12:D6". */
export function cellTexts(page) {
  return page.locator("[data-cell]").evaluateAll((cells) =>
    cells
      .filter((it) => it.textContent)
      .map((it) => `${it.dataset.cell}:${it.textContent}`)
      .join(" "),
  );
}

export const expectHints = (page, hints) => expect.poll(() => cellTexts(page)).toBe(hints);

export async function paste(page, text) {
  await openTab(page, "Share");
  await page.getByLabel("Game or position to open").fill(text);
  await button(page, "Open").click();
}

/** Records every request to a worker in `window.asked`, and holds them while `window.hold` is a list. */
export function spyOnWorker(page) {
  return page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.asked = [];
    Worker.prototype.postMessage = function (text) {
      const { task } = JSON.parse(text);
      window.asked.push(typeof task === "string" ? task : Object.keys(task)[0]);
      if (window.hold) window.hold.push(() => post.call(this, text));
      else post.call(this, text);
    };
    window.Worker = class extends Worker {
      constructor(...parts) {
        super(...parts);
        this.addEventListener("message", ({ data }) => {
          window.heard = (window.heard ?? "") + data;
        });
      }
    };
  });
}

export const searches = (page) =>
  page.evaluate(() => window.asked.filter((task) => task !== "Stop"));
export const heard = (page) => page.evaluate(() => window.heard ?? "");
