// The overlay, the bar and the best moves.

import { button, cell, flip, gauge, link, message, PHONE, push, status } from "../steps/game.js";
import { press } from "../steps/gestures.js";
import { expect, expectAccessible, test } from "../support/fixtures.js";

const bestMoves = (within) => within.locator(".best-moves button");

test("estimates are tinted, and the bar speaks three chances", async ({ page }) => {
  await page.goto(link("ultimate", "55", "&hints=on"));
  await expect(page.getByText("From the book")).toBeVisible();
  const best = page.locator(".cell.tint-3").first();
  await expect(best).toHaveText(/^\d+%$/);
  await expect(best).toHaveAccessibleName(/best move/);
  const bar = gauge(page).getByRole("img");
  await expect(bar).toHaveAccessibleName(/^X wins \d+%, draw \d+%, O wins \d+%$/);
});

test("on a desktop the best moves stand beside the board, with their lines", async ({ page }) => {
  await page.goto(link("ultimate", "55 44 11", "&hints=on"));
  const first = bestMoves(page.locator(".aside")).first();
  await expect(first.locator(".line")).toHaveText(/^(\d\d ){3}/);
  const [move] = (await first.locator(".line").textContent()).split(" ");
  const figure = await cell(page, move).textContent();
  await expect(first.locator(".hint")).toHaveText(figure);
  await expect(page.locator(".legend")).toHaveCount(0);
  await expectAccessible(page);

  await press(first);
  await expect(status(page)).toContainText(figure);
  await expect(cell(page, move)).toHaveAccessibleName(/step 1 of the line/);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("what the hints mean is said at first, and is a tap away afterwards", async ({ page }) => {
    await page.goto("./");
    await flip(page, "Hints");
    await expect(cell(page, 22)).toHaveText("D9");
    await expect(message(page)).toContainText(/draw/i);
    await push(page, "About these hints");
    await expect(page.getByRole("dialog")).toContainText("Draws with best play");
  });

  test("the best moves are a tap away, and lead to their lines", async ({ page }) => {
    await page.goto(link("ultimate", "55 44 11", "&hints=on"));
    await push(page, "About these hints");
    const listed = bestMoves(page.getByRole("dialog"));
    await expect(listed).toHaveCount(3);
    await press(listed.first());
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(button(page, "Done")).toBeVisible();
  });
});

test("after Why? by keyboard, the arrows reach the board again", async ({ page }) => {
  await page.goto(link("classic", "11", "&hints=on"));
  await button(page, "Why?").press("Enter");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("[data-cell]:focus")).toHaveCount(1);
  await button(page, "Done").press("Enter");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("[data-cell]:focus")).toHaveCount(1);
});

test("the pointer redraws no cell, and a new hint only its own", async ({ page }) => {
  await page.goto(link("ultimate", "55"));
  await page.getByRole("grid").evaluate((grid) => {
    window.touched = new Set();
    const note = ({ target }) => {
      const element = target instanceof Element ? target : target.parentElement;
      touched.add(element?.closest("[data-cell]")?.dataset.cell);
    };
    const changes = { attributes: true, childList: true, characterData: true, subtree: true };
    new MutationObserver((records) => records.forEach(note)).observe(grid, changes);
  });
  const touched = () => page.evaluate(() => [...touched].sort().join(" "));
  for (const name of [44, 46, 11]) await cell(page, name).hover();
  expect(await touched()).toBe("");
  await flip(page, "Hints");
  await expect(page.getByText("From the book")).toBeVisible();
  expect(await touched()).toBe("44 45 46 54 56 64 65 66");
});
