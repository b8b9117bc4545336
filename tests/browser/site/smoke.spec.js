import { expect, test } from "../support/fixtures.js";

test("the page has a title", async ({ page }) => {
  await page.goto("./");
  await expect(page).toHaveTitle(/^Ninefold/);
});
