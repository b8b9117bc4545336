// Back and Forward, with and without a sheet open.

import { expectPlace, go, marks, play, push } from "../steps/game.js";
import { expect, test } from "../support/fixtures.js";

const sheet = (page) => page.getByRole("dialog");

test("Back closes a sheet, and leaves neither the place nor the site", async ({ page, host }) => {
  await page.goto("./");
  await play(page, "22");
  await push(page, "Settings and help");
  await expect(sheet(page)).toBeVisible();
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  await expect(marks(page)).toHaveCount(1);
  expect(page.url()).toContain(host.url);

  await go(page, "Games");
  await push(page, "Settings and help");
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  await expectPlace(page, "Games");
  await page.goBack();
  await expectPlace(page, "Play");
});

test("a sheet closed by its button costs Back no press", async ({ page }) => {
  await page.goto("./");
  await go(page, "Games");
  await push(page, "Settings and help", "Close");
  await page.goBack();
  await expectPlace(page, "Play");
});

test("a place entered after a sheet is one press of Back away", async ({ page }) => {
  await page.goto("./");
  await push(page, "Settings and help", "Close");
  await go(page, "Learn");
  await page.goBack();
  await expectPlace(page, "Play");
  await page.goForward();
  await expectPlace(page, "Learn");
  await expect(sheet(page)).toBeHidden();
});
