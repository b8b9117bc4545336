// What the page's tests do and read, in a player's terms.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "../support/fixtures.js";
import { ROOT } from "../support/host.js";
import { press } from "./gestures.js";

export const X_WINS = "11 21 12 22 13";
export const LOST_AT_ONCE = "11 12 22 33 31 21 13";
export const AFTER_11_12 = "13:D7 21:W5 22:W5 23:D7 31:W5 32:D7 33:D7";
export const PHONE = { width: 360, height: 640 };
export const SMALL_PHONE = { width: 320, height: 568 };

/** The rows of a file in tests/vectors, as objects. */
export function vectors(name) {
  const text = readFileSync(join(ROOT, "tests/vectors", `${name}.tsv`), "utf8");
  const [header, ...rows] = text
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((key, index) => [key, row[index]])));
}

/** The shortest recorded game of a 9x9 variant, with this result if one is given. */
export const shortest = (variant, result) =>
  vectors("games")
    .filter((game) => game.variant === variant && game.result === (result ?? game.result))
    .sort((a, b) => a.moves.length - b.moves.length)[0];

export const link = (variant, moves = "", more = "") =>
  `./#variant=${variant}&first=x&moves=${moves.replaceAll(" ", "-")}${more}`;

export const board = (page) => page.getByRole("grid");
export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
export const status = (page) => page.getByRole("status");
export const message = (page) => page.locator(".message[aria-live]");
export const gauge = (page) => page.locator(".gauge");
export const toast = (page) => page.locator(".toast");
export const alert = (page) => page.getByRole("alert");
export const marks = (page) => page.locator("[data-mark]");
export const winningLines = (page) => page.locator("[data-winning-line]");
export const gameRows = (page) => page.locator(".games .game");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const toggle = (page, name) => page.getByRole("switch", { name, exact: true });
export const radio = (page, name) => page.getByRole("radio", { name, exact: true });
export const place = (page, name) =>
  page.getByRole("navigation").getByRole("link", { name, exact: true });

export const go = (page, name) => press(place(page, name));
export const choose = (page, name) => press(radio(page, name));
export const flip = (page, name) => press(toggle(page, name));

/** Presses these buttons in turn. */
export async function push(page, ...names) {
  for (const name of names) await press(button(page, name));
}

export async function play(page, moves) {
  const [first, ...rest] = moves.split(" ");
  await press(cell(page, first));
  for (const name of rest) await cell(page, name).click();
}

/** Plays by script, for a test that is about what comes after the moves. */
export async function playQuickly(page, moves) {
  await expect(board(page)).toBeVisible();
  await page.evaluate(async (names) => {
    for (const name of names) {
      document.querySelector(`[data-cell="${name}"]`).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, moves.split(" "));
}

/** Plays the first legal cell at each of the person's turns, and gives the result. */
export async function playToTheEnd(page, touch = (target) => target.click()) {
  for (;;) {
    await expect(status(page)).toHaveText(/^Your turn|^You win| wins |^Draw/);
    const said = await status(page).textContent();
    if (!said.startsWith("Your turn")) return said;
    const before = await marks(page).count();
    await touch(page.locator(".cell.legal").first());
    await expect(marks(page)).not.toHaveCount(before);
  }
}

export const openPlayers = (page) => press(page.getByRole("button", { name: /Computer/ }));

/** Plays the computer from here on. */
export async function challenge(page, level) {
  await openPlayers(page);
  await push(page, new RegExp(`^${level}\\b`));
}

/** Leaves the sheet of players open. */
export async function watchComputers(page, x, o) {
  await openPlayers(page);
  await push(page, "Watch two computers");
  await page.getByLabel("X's level").selectOption({ label: x });
  await page.getByLabel("O's level").selectOption({ label: o });
}

export async function inSettings(page, act) {
  await push(page, "Settings and help");
  await act();
  await push(page, "Close");
}

export async function paste(page, text) {
  if (!(await page.getByRole("dialog").isVisible())) {
    await go(page, "Analyse");
    await push(page, "Open");
  }
  await page.getByLabel("Game or position to open").fill(text);
  await press(button(page.getByRole("dialog"), "Open"));
}

export const expectPlace = (page, name) =>
  expect(place(page, name)).toHaveAttribute("aria-current", "page");

export function expectScore(page, x, o, draws) {
  const name = new RegExp(`^Score: X ${x}, O ${o}, ${draws} draw`);
  return expect(page.getByRole("img", { name })).toBeVisible();
}

/** Goes to Games, which must list these headings, latest first. */
export async function expectGames(page, headings) {
  await go(page, "Games");
  await expect(gameRows(page).locator("b")).toHaveText(headings);
}

/** The marks on the board, as "11:x 22:o". */
export const markTexts = (page) =>
  marks(page).evaluateAll((cells) =>
    cells.map(({ dataset }) => `${dataset.cell}:${dataset.mark}`).join(" "),
  );

/** The cells' texts, as the vectors write hints: "11:W3 12:D6". */
export function cellTexts(page) {
  return page.locator("[data-cell]").evaluateAll((cells) =>
    cells
      .filter((it) => it.textContent)
      .map((it) => `${it.dataset.cell}:${it.textContent}`)
      .join(" "),
  );
}

export const expectMarks = (page, texts) => expect.poll(() => markTexts(page)).toBe(texts);
export const expectHints = (page, hints) => expect.poll(() => cellTexts(page)).toBe(hints);

/** Opens another tab of the same browser. */
export async function newTab(page, address = "./") {
  const tab = await page.context().newPage();
  await tab.goto(address);
  await expect(tab.getByRole("navigation")).toBeVisible();
  return tab;
}
