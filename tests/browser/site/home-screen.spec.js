// On Safari's Home Screen the page has a storage of its own, which starts empty.
import { expectBoard, playCentre } from "../steps/basics.js";
import { alert, gameRows, go, push } from "../steps/game.js";
import { restoreBackup, saveBackup } from "../steps/storage.js";
import { expect, test } from "../support/fixtures.js";

test("the first start there says how to bring one's games, until they have come", async ({
  page,
}) => {
  await page.goto("./");
  await playCentre(page);
  await expect(alert(page)).toHaveCount(0);
  await go(page, "Games");
  const backup = await saveBackup(page);

  await page.goto("./icon.svg");
  await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await page.goto("./");
  const advice = page.getByText("save a backup there and restore it here");
  await expect(advice).toBeVisible();
  await push(page, "Go to Games");
  await restoreBackup(page, backup);
  await expect(gameRows(page)).toHaveCount(1);
  await expect(advice).toBeHidden();

  await page.goto("./");
  await expectBoard(page);
  await expect(advice).toBeHidden();
});
