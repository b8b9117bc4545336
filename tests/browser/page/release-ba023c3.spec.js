// What people made with a real build of release ba023c3 opens whole.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  alert,
  choose,
  expectGames,
  expectMarks,
  expectPlace,
  expectScore,
  flip,
  gameRows,
  go,
  inSettings,
  marks,
  newTab,
  openPlayers,
  play,
  playToTheEnd,
  push,
  status,
  X_WINS,
} from "../steps/game.js";
import { press } from "../steps/gestures.js";
import { report, restoreBackup, saveBackup, stored } from "../steps/storage.js";
import { expect, test } from "../support/fixtures.js";
import { ROOT, SITE } from "../support/host.js";
import { publishRelease } from "../support/release.js";

test.beforeEach(({ host }) => publishRelease(host, "ba023c3"));

const variations = (page) => page.getByRole("group", { name: "Variation" });
const sendLink = (page) => page.locator("[data-send-link]").getAttribute("data-send-link");

/** Each row of Games, without the punctuation in which the releases differ. */
async function listed(page) {
  await go(page, "Games");
  await expect(gameRows(page).first()).toBeVisible();
  const rows = await gameRows(page).allTextContents();
  return rows.map((row) => row.replace(/[,\s]/g, ""));
}

const items = async (page) =>
  Object.fromEntries(
    Object.entries(await stored(page)).filter(([key]) => key.startsWith("ninefold.2.")),
  );

/** In the release, the level takes over the game on the board. */
async function seatComputer(old, level) {
  await openPlayers(old);
  await push(old, new RegExp(`^${level}\\b`));
}

/** A win, a game whose players changed, and on the board one whose rule changed. */
async function playGames(old) {
  await old.goto("./");
  await choose(old, "Ultimate");
  await play(old, "55 46");
  await inSettings(old, () => flip(old, "With no line, most grids wins"));
  await play(old, "19");
  await push(old, "Undo");
  await choose(old, "Classic");
  await play(old, X_WINS);
  await push(old, "Play again");
  await play(old, "22 11");
  await seatComputer(old, "Perfect");
  await playToTheEnd(old);
  await choose(old, "Ultimate");
  await inSettings(old, () => choose(old, "Dark"));
}

async function makeStudy(old) {
  await old.goto("./#analyse");
  await play(old, "11 22");
  await push(old, "Step back");
  await play(old, "33");
  await expect(variations(old)).toHaveText([/33/]);
}

test("its games open unchanged, those whose players or rule changed midway too", async ({
  page,
  host,
}) => {
  await playGames(page);
  const [rows, before] = [await listed(page), await items(page)];
  expect(rows.join()).toMatch(/playerschanged.*Xwon.*mostgrids.*rulechanged/);
  host.publish(SITE);
  await page.reload();

  expect(await listed(page)).toEqual(rows);
  expect(await items(page)).toEqual(before);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await go(page, "Play");
  await expectMarks(page, "46:o 55:x");
  await expect(page.getByText(/most grids/i).first()).toBeVisible();
  await push(page, "Redo");
  await expect(marks(page)).toHaveCount(3);
  await choose(page, "Classic");
  await openPlayers(page);
  await push(page, /^Two people/);
  await expectScore(page, 1, 0, 0);
  await expect(alert(page)).toHaveCount(0);
});

test("its backup file restores", async ({ page, browser, host }) => {
  await playGames(page);
  const rows = await listed(page);
  const backup = await saveBackup(page);
  host.publish(SITE);
  const elsewhere = await browser.newPage();
  await elsewhere.goto(`${host.url}#games`);
  await restoreBackup(elsewhere, backup);
  await expect(report(elsewhere)).toHaveText(["Restored 3 games.", "Restored 3 settings."]);
  expect(await listed(elsewhere)).toEqual(rows);
  await elsewhere.close();
});

test("the study that it held becomes the first, and stays deleted once it is", async ({
  page,
  host,
}) => {
  await makeStudy(page);
  host.publish(SITE);
  await page.reload();
  await expect(variations(page)).toHaveText([/33/]);
  await page.reload();
  await expectGames(page, ["Classic study"]);
  await push(page, "Delete");
  await page.reload();
  await expectPlace(page, "Games");
  await expect(gameRows(page)).toHaveCount(0);
});

test("its ratings, its review and its streak are the same", async ({ page, host }) => {
  test.slow();
  const figures = async () => {
    await page.goto("./#progress");
    await choose(page, "Nested");
    const rating = await page
      .getByText(/^\d{3,4}\??$/)
      .first()
      .textContent();
    await page.goto("./#puzzle=daily");
    await expect(page.locator(".streak")).toContainText("1");
    const puzzles = await page.locator(".rating").textContent();
    return [rating, puzzles].map((text) => text.match(/\d+/)[0]);
  };
  await page.goto("./");
  await play(page, X_WINS);
  await push(page, "Review");
  await expect.poll(async () => Object.values(await items(page)).join()).toContain("marks=");
  await go(page, "Play");
  await choose(page, "Nested");
  await seatComputer(page, "Easy");
  await playToTheEnd(page);
  await solveDaily(page);
  const [before, kept] = [await figures(), await items(page)];
  host.publish(SITE);
  await page.goto("about:blank");
  expect(await figures()).toEqual(before);
  expect(await items(page)).toEqual(kept);
  await expect(alert(page)).toHaveCount(0);
});

/** Knows the puzzle by its marks. */
async function solveDaily(old) {
  await old.goto("./#puzzle=daily");
  await expect(status(old)).toHaveText(/^[XO] to /);
  const marked = await marks(old).evaluateAll((cells) => cells.map((it) => it.dataset.cell).join());
  const solution = readFileSync(join(ROOT, "assets/puzzles.tsv"), "utf8")
    .split("\n")
    .map((row) => row.split("\t"))
    .find(([, , moves]) => moves?.split(" ").toSorted().join() === marked)[4];
  for (const [ply, name] of solution.split(" ").entries()) {
    if (ply % 2 === 0) await play(old, name);
    await expect(old.locator(`[data-cell="${name}"]`)).toHaveAttribute("data-mark");
  }
}

test("its game by link is still on the board, and a friend who has it can play on", async ({
  page,
  browser,
  host,
}) => {
  await page.goto("./#friend=new&variant=classic");
  await play(page, "22");
  await expectMarks(page, "22:x");
  const friend = await browser.newPage();
  await friend.goto(await sendLink(page));
  await play(friend, "11");
  await expectMarks(friend, "11:o 22:x");
  host.publish(SITE);
  await page.reload();
  await expectMarks(page, "22:x");
  await page.goto(await sendLink(friend));
  await play(page, "33");
  await expectMarks(page, "11:o 22:x 33:x");
  await friend.goto(await sendLink(page));
  await expectMarks(friend, "11:o 22:x 33:x");
  await friend.close();
});

test("a tab of it that stays open shares games and scores both ways", async ({
  page: old,
  host,
}) => {
  await old.goto("./");
  await play(old, "11 21");
  host.publish(SITE);
  const page = await newTab(old);
  await play(page, "12");
  await expect(marks(old)).toHaveCount(3);
  await play(old, "22");
  await expect(marks(page)).toHaveCount(4);
  await play(page, "13");
  await expectScore(old, 1, 0, 0);
  await push(old, "Play again");
  await play(old, "11 21 12 22 33 23");
  await expectScore(page, 1, 1, 0);
  await expectGames(page, ["O won", "X won"]);
  await expectGames(old, ["O won", "X won"]);
  await expect(alert(page)).toHaveCount(0);
});

test("a study that goes on in a tab of it arrives as one, and touches no other", async ({
  page: old,
  host,
}) => {
  await makeStudy(old);
  host.publish(SITE);
  const page = await newTab(old, "./#games");
  await expect(gameRows(page)).toHaveText([/study.*3 moves/]);
  await play(old, "12 13");
  await expect(gameRows(page)).toHaveText([/study.*5 moves/]);

  await press(gameRows(page));
  await play(page, "31");
  await play(old, "21");
  await go(page, "Games");
  await expect(gameRows(page)).toHaveText([/study.*6 moves/, /study.*6 moves/]);
  await old.reload();
  await expectGames(old, ["Classic study", "Classic study"]);
});
