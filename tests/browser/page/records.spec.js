// The score and the list of games stay true to what was played.

import {
  alert,
  challenge,
  choose,
  expectGames,
  expectMarks,
  expectPlace,
  expectScore,
  gameRows,
  go,
  marks,
  openPlayers,
  play,
  playQuickly,
  playToTheEnd,
  push,
  status,
  toast,
  X_WINS,
} from "../steps/game.js";
import { press } from "../steps/gestures.js";
import { removeEngine } from "../steps/worker.js";
import { expect, test } from "../support/fixtures.js";

async function undoAndRedo(page) {
  await page.keyboard.press("u");
  await expect(marks(page)).toHaveCount(4);
  await page.keyboard.press("r");
  await expect(marks(page)).toHaveCount(5);
}

test("a win counts once, however often it is undone, redone and reopened", async ({ page }) => {
  await page.goto("./");
  await play(page, X_WINS);
  await push(page, "Undo");
  await expectScore(page, 1, 0, 0);
  await push(page, "Redo", "Play again");
  await go(page, "Games");
  await press(gameRows(page));
  await expectPlace(page, "Analyse");
  await undoAndRedo(page);
  await expectGames(page, ["X won"]);
  await go(page, "Play");
  await expectScore(page, 1, 0, 0);
});

test("a win by two people stays theirs when the computer takes a seat", async ({ page }) => {
  await page.goto("./");
  await play(page, X_WINS);
  await push(page, "Undo");
  await challenge(page, "Perfect");
  await expect(status(page)).toHaveText("Your turn");
  await expectScore(page, 0, 0, 0);
  await expectGames(page, ["X won"]);
});

test("a game played for both sides while the engine is down is one of two people", async ({
  page,
  host,
}) => {
  removeEngine(host);
  await page.goto("./");
  await expect(alert(page)).toContainText("The engine is not working");
  await challenge(page, "Perfect");
  await play(page, X_WINS);
  await expect(status(page)).toHaveText(/^X wins/);
  await push(page, "Play again");
  await expectScore(page, 0, 0, 0);
  await expectGames(page, ["X won"]);
});

test("a loss to Perfect stays one after the level is changed", async ({ page }) => {
  await page.goto("./");
  await challenge(page, "Perfect");
  expect(await playToTheEnd(page)).toMatch(/^Perfect wins/);
  await challenge(page, "Easy");
  await expect(status(page)).toHaveText("Your turn");
  await expectScore(page, 0, 0, 0);
  await expectGames(page, ["You lost to Perfect"]);
  await press(gameRows(page).last());
  await push(page, "Review");
  await expect(page.locator(".accuracy.o")).toContainText("Perfect");
});

test("a finished game undone to the empty board is kept by New game", async ({ page }) => {
  await page.goto("./");
  await play(page, X_WINS);
  for (let move = 0; move < 5; move++) await page.keyboard.press("u");
  await expect(marks(page)).toHaveCount(0);
  await push(page, "New game");
  await expectScore(page, 1, 0, 0);
  await expectGames(page, ["X won"]);
});

test("twenty abandoned games push out no other", async ({ page }) => {
  await page.goto("./");
  await choose(page, "Ultimate");
  await play(page, "55 46");
  for (let game = 0; game <= 20; game++) {
    await page.getByRole("button", { name: "New game" }).dispatchEvent("click");
    await playQuickly(page, "11");
  }
  await page.reload();
  await go(page, "Games");
  await expect(gameRows(page)).toHaveCount(22);
  await press(gameRows(page).last());
  await expectMarks(page, "46:o 55:x");
});

test("resetting the score can be undone", async ({ page }) => {
  await page.goto("./");
  await play(page, X_WINS);
  await openPlayers(page);
  await push(page, "Reset the score");
  await expectScore(page, 0, 0, 0);
  await push(toast(page), "Undo");
  await expectScore(page, 1, 0, 0);
});
