// The list of games and studies, deleting from it, and the backup file.
import {
  alert,
  button,
  choose,
  expectGames,
  expectMarks,
  expectPlace,
  expectScore,
  gameRows,
  go,
  newTab,
  PHONE,
  play,
  push,
  SMALL_PHONE,
  shortest,
  toast,
  X_WINS,
} from "../steps/game.js";
import { press } from "../steps/gestures.js";
import {
  backupOf,
  fillToQuota,
  openAfter,
  openWith,
  report,
  restoreBackup,
  saveBackup,
  stored,
} from "../steps/storage.js";
import { expect, expectAccessible, expectFits, inEachFont, test } from "../support/fixtures.js";

/** The items of `count` games that X won, oldest first. */
function wins(count, { variant = "classic", players = "person person" } = {}) {
  const moves = variant === "classic" ? X_WINS : shortest(variant, "x").moves;
  const game = `variant=${variant}&first=x&players=${players}&moves=${moves.replaceAll(" ", "")}`;
  return Array.from({ length: count }, (_, index) => [
    `game.${(index + 1).toString(16)}.1`,
    `${game}&time=${1_700_000_000_000 + index}`,
  ]);
}

const dialog = (page) => page.getByRole("dialog");

test("games are filtered and deleted, and deleting can be undone", async ({ page }) => {
  await page.goto("./");
  await play(page, X_WINS);
  await choose(page, "Ultimate");
  await play(page, "55");
  await expectGames(page, ["Unfinished", "X won"]);
  await page.getByLabel("Variant").selectOption({ label: "Classic" });
  await expect(gameRows(page)).toHaveText([/^X won/]);
  await push(page, "Delete");
  await expect(gameRows(page)).toHaveText([/Deleted/]);
  await push(page, "Undo");
  await page.getByLabel("Variant").selectOption({ label: "All variants" });
  await page.getByLabel("Result").selectOption({ label: "Unfinished" });
  await push(page, "Delete the games listed", "Delete 1 game");
  await expect(toast(page)).toContainText("Deleted 1 game.");
  await page.reload();
  await expectGames(page, ["X won"]);
});

test("deleting the games listed asks first, and names the rating and the score", async ({
  page,
}) => {
  await openWith(page, wins(40, { variant: "ultimate", players: "person hard" }), "#games");
  const before = await stored(page);
  for (const decline of [
    () => push(page, "Cancel"),
    () => page.keyboard.press("Escape"),
    () => page.goBack(),
  ]) {
    await push(page, "Delete the games listed");
    await expect(dialog(page)).toHaveAccessibleName("Delete 40 games?");
    await expect(dialog(page)).toContainText(/Your rating of \d+ in Ultimate would be gone/);
    await expect(dialog(page)).toContainText("against Hard in Ultimate would lose 40 results");
    await decline();
    await expect(dialog(page)).toBeHidden();
    expect(await stored(page)).toEqual(before);
  }
  await push(page, "Delete the games listed");
  await expectAccessible(page);
  await push(page, "Delete 40 games");
  await expect(page.getByText("0 games", { exact: true })).toBeVisible();
  await push(toast(page), "Undo");
  await expect(page.getByText("40 games", { exact: true })).toBeVisible();
});

test("a study is listed in every tab, opens, and travels in the backup", async ({
  page,
  browser,
  host,
}) => {
  await page.goto("./#games");
  const other = await newTab(page, "./#analyse");
  await play(other, "11 22");
  await push(other, "Step back");
  await play(other, "33");
  await expect(gameRows(page)).toHaveText([/^Classic study.*3 moves/]);
  await other.close();

  const elsewhere = await browser.newPage();
  await elsewhere.goto(`${host.url}#games`);
  await restoreBackup(elsewhere, await saveBackup(page));
  await expect(report(elsewhere)).toHaveText(["Restored 1 study."]);
  await press(gameRows(elsewhere));
  await expectPlace(elsewhere, "Analyse");
  await expectMarks(elsewhere, "11:x 22:o");
  await expect(elsewhere.getByRole("group", { name: "Variation" })).toHaveText([/33/]);
  await elsewhere.close();
});

test("the backup file is JSON by its name and its type", async ({ page }) => {
  await page.addInitScript(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      window.savedType = blob.type;
      return createObjectURL(blob);
    };
  });
  await page.goto("./#games");
  const saving = page.waitForEvent("download");
  await push(page, "Save a backup file");
  expect((await saving).suggestedFilename()).toBe("ninefold-backup.json");
  expect(await page.evaluate(() => window.savedType)).toBe("application/json");
});

test("damage stays announced beside the score until a backup repairs it", async ({ page }) => {
  const games = wins(3);
  await openWith(page, [games[0], [games[1][0], "variant=cl"], [games[2][0], ""]]);
  await page.reload();
  await expectScore(page, 1, 0, 0);
  await expect(page.getByText("This score may lack results")).toBeVisible();
  await push(page, "See what is damaged");
  await expect(page.getByText("2 stored games could not be read.")).toBeVisible();
  await expectAccessible(page);
  await restoreBackup(page, backupOf(games));
  await expect(report(page)).toHaveText(["Repaired 2 games.", "1 item was here already."]);
  await expect(alert(page)).toHaveCount(0);
  await go(page, "Play");
  await expectScore(page, 3, 0, 0);
  await expect(page.getByText("This score may lack results")).toHaveCount(0);
});

test("damage that no backup repairs can be discarded, on being asked", async ({ page }) => {
  await openWith(page, [...wins(1), ["puzzle.a", "?"]], "#games");
  await push(page, "Discard what is damaged");
  await expect(dialog(page)).toHaveAccessibleName("Discard 1 damaged item?");
  await push(page, "Discard");
  await page.reload();
  await expectGames(page, ["X won"]);
  await expect(alert(page)).toHaveCount(0);
});

test("a restore goes on while the page is played, and says what it took", async ({ page }) => {
  await page.clock.install();
  await page.goto("./#games");
  await expect(button(page, "Save a backup file")).toBeVisible();
  // The slices are on timers, so the restore stands still until the clock runs again.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await restoreBackup(page, backupOf(wins(600)));
  await expect(page.getByRole("progressbar", { name: "Restoring…" })).toBeVisible();
  await page.evaluate(() => {
    location.hash = "";
  });
  await page.locator('[data-cell="22"]').dispatchEvent("click");
  await expectMarks(page, "22:x");
  await page.clock.resume();
  await expect(toast(page)).toContainText("The restore has ended.");
  await expectScore(page, 600, 0, 0);
  await go(page, "Games");
  await expect(report(page)).toHaveText(["Restored 600 games."]);
});

test("where not all fit, it keeps the newest and says how many", async ({ page }) => {
  await openAfter(page, fillToQuota, { room: "r".repeat(80_000) });
  await page.evaluate(() => localStorage.removeItem("room"));
  await go(page, "Games");
  const games = wins(600);
  await restoreBackup(page, backupOf(games));
  await expect(report(page)).toHaveCount(3);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  const kept = games.filter(([key]) => keys.includes(`ninefold.2.${key}`));
  expect(kept).toEqual(games.slice(-kept.length));
  await expect(report(page)).toHaveText([
    `Restored ${kept.length} games.`,
    `There was no room for the ${600 - kept.length} oldest games.`,
    /Keep the file/,
  ]);
});

inEachFont(() => {
  for (const viewport of [SMALL_PHONE, PHONE]) {
    test(`at ${viewport.width} px all fits, and saving and restoring need no scrolling`, async ({
      page,
    }) => {
      await page.setViewportSize(viewport);
      const games = wins(31, { variant: "ultimate-count", players: "medium best" });
      await openWith(page, [...games, ["daily.1", "?"]], "#games");
      await expect(button(page, "Save a backup file")).toBeInViewport({ ratio: 1 });
      await expect(page.getByLabel("Restore a backup")).toBeInViewport({ ratio: 1 });
      await restoreBackup(page, backupOf(games));
      await expect(report(page)).toHaveCount(1);
      await push(page, "Show more");
      await expect(gameRows(page)).toHaveCount(31);
      await expectFits(page);
      await push(page, "Delete the games listed");
      await expectFits(page);
    });
  }
});
