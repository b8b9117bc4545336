// Storage that is blocked, full or damaged costs as little as it can, and the page says so.

import {
  alert,
  choose,
  expectGames,
  expectScore,
  flip,
  go,
  play,
  push,
  status,
  toggle,
  X_WINS,
} from "../steps/game.js";
import {
  fillToQuota,
  openAfter,
  report,
  restoreBackup,
  saveBackup,
  stored,
} from "../steps/storage.js";
import { expect, test } from "../support/fixtures.js";

async function win(page) {
  await play(page, X_WINS);
  await expect(status(page)).toHaveText(/^X wins/);
}

test("with storage blocked, the game plays on and says it is not saved", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await page.goto("./");
  await win(page);
  await expect(alert(page)).toContainText("not being saved");
  await expectScore(page, 1, 0, 0);
});

test("with storage full, the same, until there is room again", async ({ page }) => {
  await openAfter(page, fillToQuota);
  await win(page);
  await expect(alert(page)).toContainText("not being saved");
  await page.evaluate(() => localStorage.clear());
  await push(page, "Play again");
  await play(page, "22");
  await expect(alert(page)).toHaveCount(0);
  await page.reload();
  await expectScore(page, 1, 0, 0);
});

test("when storage fills, the backup file is offered and holds what had no room", async ({
  page,
  browser,
  host,
}) => {
  await page.goto("./");
  await win(page);
  await push(page, "Play again");
  await play(page, "11 21 12 22 33");
  await page.evaluate(fillToQuota);
  await play(page, "23");
  await expect(alert(page)).toContainText("storage is full");
  const backup = await saveBackup(page.locator(".notice"));

  const elsewhere = await browser.newPage();
  await elsewhere.goto(`${host.url}#games`);
  await restoreBackup(elsewhere, backup);
  await expect(report(elsewhere)).toHaveText(["Restored 2 games."]);
  await restoreBackup(elsewhere, backup);
  await expect(report(elsewhere)).toContainText("here already");
  await expectGames(elsewhere, ["O won", "X won"]);
  await elsewhere.close();
});

test("a file that is no whole backup is refused by name, and changes nothing", async ({ page }) => {
  await page.goto("./");
  await win(page);
  await go(page, "Games");
  const [backup, before] = [await saveBackup(page), await stored(page)];
  for (const [bytes, words] of [
    [backup.subarray(0, -10), "cut off"],
    [Buffer.from("11 22"), "not a Ninefold backup"],
  ]) {
    await restoreBackup(page, bytes);
    await expect(report(page)).toContainText(words);
  }
  expect(await stored(page)).toEqual(before);
});

test("an illegal move in one game, or an unknown theme, costs only that item", async ({ page }) => {
  await page.goto("./");
  await flip(page, "Hints");
  await win(page);
  await push(page, "Play again");
  await play(page, "33 22");
  await choose(page, "Ultimate");
  const [key, text] = Object.entries(await stored(page)).find(
    ([key, text]) => key.includes(".game.") && text.includes("moves=3322"),
  );
  const damage = { [key]: text.replace("3322", "3333"), "ninefold.2.pref.theme": '"sepia"' };
  await openAfter(page, (items) => void Object.assign(localStorage, items), damage);
  await choose(page, "Classic");
  await expectScore(page, 1, 0, 0);
  await expect(toggle(page, "Hints")).toBeChecked();
  await expectGames(page, ["X won"]);
  await expect(page.getByText("1 stored game could not be read")).toBeVisible();
  expect(await stored(page)).toMatchObject(damage);
});

for (const [kind, text] of [
  ["cut off", '{"version":1,"game":'],
  ["of an unknown version", '{"version":99}'],
]) {
  test(`an older save that is ${kind} is left as it was, and announced until dismissed`, async ({
    page,
  }) => {
    const items = { ninefold: text, "ninefold.set-aside.1": "older" };
    await openAfter(page, (items) => void Object.assign(localStorage, items), items);
    await win(page);
    await page.reload();
    await expect(alert(page)).toContainText("could not be read");
    await push(page, "Dismiss");
    await page.reload();
    await expectScore(page, 1, 0, 0);
    await expect(alert(page)).toHaveCount(0);
    expect(await stored(page)).toMatchObject(items);
  });
}

test("a damaged older save is left in place when storage is full too", async ({ page }) => {
  const items = { ninefold: "?".repeat(5000) };
  await openAfter(page, fillToQuota, items);
  await win(page);
  await expect(alert(page).filter({ hasText: "not being saved" })).toBeVisible();
  expect(await page.evaluate(() => localStorage.ninefold)).toBe(items.ninefold);
});
