// The few steps that the site's tests and the benchmarks take, which also work on earlier releases.

import { expect } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */

/** @type {(page: Page, name: string) => import("@playwright/test").Locator} */
const cell = (page, name) => page.locator(`[data-cell="${name}"]`);

/** @param {Page} page */
export function expectBoard(page) {
  return expect(cell(page, "11")).toBeVisible();
}

/**
 * On a first visit, puts X in the centre of a Classic game for two people.
 * @param {Page} page
 */
export async function playCentre(page) {
  await cell(page, "22").click();
  await expectCentre(page);
}

/** @param {Page} page */
export function expectCentre(page) {
  return expect(cell(page, "22")).toHaveAttribute("data-mark", "x");
}

/**
 * Where X holds the centre alone, a corner draws and an edge loses.
 * @param {Page} page
 */
export async function expectHintsAfterCentre(page) {
  await page.getByRole("switch", { name: "Hints", exact: true }).check();
  await expect(cell(page, "11")).toContainText("D8");
  await expect(cell(page, "12")).toContainText("L6");
}

/**
 * Starts a game of Ultimate, and sees the computer reply and hints arrive.
 * @param {Page} page
 */
export async function playTheComputer(page) {
  await expectBoard(page);
  await page.evaluate(startGame, { variant: "Ultimate", levels: ["Easy"] });
  await cell(page, "55").click();
  await expect(page.locator('[data-cell][data-mark="o"]')).toHaveCount(1);
  await expect(page.locator("[data-cell]", { hasText: /\d+%/ }).first()).toBeVisible();
}

/**
 * Runs in the page, and starts a new game. It does without Playwright's
 * locators, which Firefox and WebKit lack, and which would add to what a benchmark measures.
 * @param {{ variant: string, countGrids?: boolean, levels: string[], hints?: boolean }} game
 *   With no level two people play, with one it plays O, and with two they play each other.
 */
export async function startGame({ variant, countGrids = false, levels, hints = true }) {
  // WebKit has no idle callbacks.
  const settled = () =>
    new Promise((resolve) => (window.requestIdleCallback ?? setTimeout)(resolve));
  const named = async (/** @type {string[]} */ ...names) => {
    for (const end = performance.now() + 10_000; performance.now() < end; await settled()) {
      const controls = [
        ...document.querySelectorAll("label"),
        ...document.querySelectorAll("button"),
      ];
      const control = controls.find((it) =>
        names.includes((it.firstChild?.textContent || it.textContent) ?? ""),
      );
      if (control) return control;
    }
    throw new Error(`the page has no control named ${names.join(" or ")}`);
  };
  const push = async (/** @type {string[]} */ ...names) => {
    (await named(...names)).click();
    await settled();
  };
  const set = async (/** @type {string} */ name, /** @type {boolean} */ on) =>
    (await named(name)).querySelector("input")?.checked !== on && push(name);
  const openPlayers = () => push("Computer", "Computer or friend");

  while (!document.querySelector("[data-cell]")) await settled();
  await set(variant, true);
  await openPlayers();
  await push("Two people");
  await push("New game", "Play again");
  await set("Hints", hints);
  await openPlayers();
  if (variant === "Ultimate") await set("With no line, most grids wins", countGrids);
  if (levels.length < 2) return void (await push(levels[0] ?? "Close"));
  await push("Watch two computers");
  for (const [side, level] of levels.entries()) {
    const menu = document.querySelectorAll("select")[side];
    menu.selectedIndex = [...menu.options].findIndex(({ text }) => text === level);
    if (menu.selectedIndex < 0) throw new Error(`the page has no level named ${level}`);
    menu.dispatchEvent(new Event("change", { bubbles: true }));
    await settled();
  }
  // In release ba023c3 they have started already.
  const waits = [...document.querySelectorAll("button")].some((it) => it.textContent === "Start");
  await push(waits ? "Start" : "Close");
}
