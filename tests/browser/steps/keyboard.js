// Moving the focus as a person at a keyboard does.

import { expect } from "../support/fixtures.js";

/** Moves the focus from one cell to another by the arrow keys. */
export async function arrowTo(page, target) {
  const from = await page.locator(":focus").getAttribute("data-cell");
  for (const [axis, keys] of [
    ["ArrowUp", "ArrowDown"],
    ["ArrowLeft", "ArrowRight"],
  ].entries()) {
    const distance = target[axis] - from[axis];
    for (let step = 0; step < Math.abs(distance); step++) {
      await page.keyboard.press(keys[Number(distance > 0)]);
    }
  }
}

/** Presses Tab until the focus is on `target`, or within it. */
export async function tabTo(page, target) {
  await expect(target).toBeVisible();
  const isFocused = () => target.evaluate((it) => it.matches(":focus-within"));
  for (let stop = 0; stop < 40 && !(await isFocused()); stop++) await page.keyboard.press("Tab");
  expect(await isFocused()).toBe(true);
}
