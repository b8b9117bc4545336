// All that the site's tests and the benchmarks know of the page's controls.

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
  await page.evaluate(startGame, { variant: "Ultimate", players: ["person", "easy"] });
  await cell(page, "55").click();
  await expect(page.locator('[data-cell][data-mark="o"]')).toHaveCount(1);
  await expect(page.locator("[data-cell]", { hasText: /\d+%/ }).first()).toBeVisible();
}

/**
 * Runs in the page, and starts a new game with hints on. It does without Playwright's
 * locators, which Firefox and WebKit lack, and which would add to what a benchmark measures.
 * @param {{ variant: string, countGrids?: boolean, players: string[] }} game
 */
export async function startGame({ variant, countGrids = false, players }) {
  // WebKit has no idle callbacks.
  const settled = () =>
    new Promise((resolve) => (window.requestIdleCallback ?? setTimeout)(resolve));
  const named = (/** @type {string} */ name) => {
    const controls = [
      ...document.querySelectorAll("label"),
      ...document.querySelectorAll("button"),
    ];
    const control = controls.find(({ textContent }) => textContent?.trim() === name);
    if (!control) throw new Error(`the page has no control named ${name}`);
    return control;
  };
  const set = (/** @type {string} */ name, /** @type {boolean} */ on) => {
    if (named(name).querySelector("input")?.checked !== on) named(name).click();
    return settled();
  };
  const seat = async (/** @type {string[]} */ levels) => {
    for (const [place, level] of levels.entries()) {
      const select = Object.assign(document.querySelectorAll("select")[place], { value: level });
      select.dispatchEvent(new Event("change", { bubbles: true }));
      await settled();
    }
  };

  while (!document.querySelector("[data-cell]")) await settled();
  await seat(["person", "person"]);
  await set(variant, true);
  if (variant === "Ultimate") await set("With no line, most grids wins", countGrids);
  named("New game").click();
  await settled();
  await set("Hints", true);
  await seat(players);
}
