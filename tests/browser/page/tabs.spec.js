// Several tabs share one store, and none undoes another's work.

import {
  choose,
  expectGames,
  expectMarks,
  expectScore,
  flip,
  gameRows,
  go,
  inSettings,
  marks,
  newTab,
  play,
  playQuickly,
  push,
  radio,
  status,
  toggle,
  watchComputers,
  X_WINS,
} from "../steps/game.js";
import { delayEngine, removeEngine } from "../steps/worker.js";
import { expect, test } from "../support/fixtures.js";

test("two tabs keep their own games and share one score", async ({ page }) => {
  await page.goto("./");
  const other = await newTab(page);
  await play(page, X_WINS);
  await expectScore(other, 1, 0, 0);
  await play(other, "11 21 12 22 33 23");
  await expectScore(page, 1, 1, 0);
  await push(page, "Play again");
  await play(page, "22");
  await choose(other, "Nested");
  await play(other, "99 88");
  for (const [tab, count] of [
    [page, 1],
    [other, 2],
  ]) {
    await tab.reload();
    await expect(marks(tab)).toHaveCount(count);
  }
  await expectScore(page, 1, 1, 0);
  await expectGames(page, ["Unfinished", "Unfinished", "O won", "X won"]);
});

test("playing on from another tab's win keeps both games", async ({ page }) => {
  await page.goto("./");
  await play(page, X_WINS);
  const other = await newTab(page);
  await push(other, "Undo");
  await play(other, "33 23");
  await expect(status(other)).toHaveText(/^O wins/);
  await expectGames(page, ["O won", "X won"]);
  await go(page, "Play");
  await expect(status(page)).toHaveText(/^X wins/);
  await expectScore(page, 1, 0, 0);
});

for (const [what, move, games] of [
  ["the same winning move is one game", "13", ["X won"]],
  ["a win and another move are two games", "33", [/Unfinished|X won/, /Unfinished|X won/]],
]) {
  test(`made in two tabs at the same instant, ${what}`, async ({ page }) => {
    await page.goto("./");
    await play(page, "11 21 12 22");
    // The other tab has not heard of the win when it moves.
    const other = await page.context().newPage();
    await other.addInitScript(() => {
      addEventListener("storage", (event) => event.stopImmediatePropagation());
    });
    await other.goto("./");
    await expect(marks(other)).toHaveCount(4);
    await play(page, "13");
    await expect(status(page)).toHaveText(/^X wins/);
    await expect(marks(other)).toHaveCount(4);
    await play(other, move);
    await expect(other.locator(`[data-cell="${move}"]`)).toHaveAttribute("data-mark", "x");
    await other.reload();
    await expectScore(other, 1, 0, 0);
    await expectGames(page, games);
  });
}

test("a second tab on two computers does not play their game again", async ({ page, host }) => {
  const release = delayEngine(host);
  await page.goto("./", { waitUntil: "commit" });
  await watchComputers(page, "Perfect", "Perfect");
  await push(page.getByRole("dialog"), "Start");
  const other = await newTab(page);
  release();
  await expect(status(page)).toHaveText(/^Draw/);
  await expectScore(other, 0, 0, 1);
  await expectGames(other, ["Perfect drew with Perfect"]);
});

test("five tabs that each win four games at once score twenty", async ({ page, host }) => {
  removeEngine(host);
  await page.goto("./");
  const tabs = [page];
  while (tabs.length < 5) tabs.push(await newTab(page));
  const winFourGames = async (moves) => {
    const click = async (selector) => {
      do await new Promise((resolve) => setTimeout(resolve, 50));
      while (!document.querySelector(selector));
      document.querySelector(selector).click();
    };
    for (let game = 0; game < 4; game++) {
      for (const name of moves) await click(`.legal[data-cell="${name}"]`);
      await click(".controls .primary");
    }
  };
  await Promise.all(tabs.map((tab) => tab.evaluate(winFourGames, X_WINS.split(" "))));
  for (const tab of tabs) await expectScore(tab, 20, 0, 0);
  await go(page, "Games");
  await expect(gameRows(page)).toHaveCount(20);
});

test("settings chosen in one tab reach an older one, and outlive its saves", async ({ page }) => {
  await page.goto("./");
  await play(page, "22");
  const other = await newTab(page);
  await inSettings(other, async () => {
    await choose(other, "O only");
    await flip(other, "Tap twice to confirm a move");
    await choose(other, "Dark");
  });
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await playQuickly(page, "11 11");
  await page.reload();
  await expectMarks(page, "11:o 22:x");
  const restarted = await newTab(page);
  await push(restarted, "Settings and help");
  await expect(radio(restarted, "O only")).toBeChecked();
  await expect(toggle(restarted, "Tap twice to confirm a move")).toBeChecked();
  await expect(radio(restarted, "Dark")).toBeChecked();
});
