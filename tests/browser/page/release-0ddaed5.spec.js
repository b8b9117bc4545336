// What people made with a real build of release 0ddaed5 opens whole.

import {
  alert,
  button,
  cell,
  choose,
  expectGames,
  expectMarks,
  expectScore,
  gameRows,
  go,
  link,
  marks,
  markTexts,
  newTab,
  play,
  push,
  radio,
  shortest,
  status,
  toggle,
  X_WINS,
} from "../steps/game.js";
import { press } from "../steps/gestures.js";
import { expect, test } from "../support/fixtures.js";
import { SITE } from "../support/host.js";
import { publishRelease } from "../support/release.js";

const GAMES = ["Unfinished", "Unfinished", "You lost to Perfect", "X won"];

/** Uses the release's own controls. It leaves Ultimate on the board, with one move undone. */
async function makeSave(old) {
  const seatO = (level) => old.getByLabel("O is played by").selectOption(level);
  await old.goto("./");
  await play(old, X_WINS);
  await push(old, "New game");
  await seatO("best");
  for (const name of ["11", "12", "21"]) {
    await expect(status(old)).toHaveText("X's turn");
    await play(old, name);
  }
  await expect(status(old)).toHaveText(/^O wins/);
  await seatO("person");
  await choose(old, "Nested");
  await play(old, "99");
  await choose(old, "Ultimate");
  await play(old, "55 46 19");
  await push(old, "Undo");
  await old.getByRole("tab", { name: "Settings" }).click();
  await choose(old, "Dark");
  await choose(old, "O only");
  await toggle(old, "The winner plays first").uncheck();
}

test("its save opens with every game, undone move, score and setting", async ({ page, host }) => {
  publishRelease(host, "0ddaed5");
  await makeSave(page);
  const before = await markTexts(page);
  host.publish(SITE);
  await page.reload();

  await expectGames(page, GAMES);
  await go(page, "Play");
  await expectMarks(page, before);
  await push(page, "Redo");
  await expect(marks(page)).toHaveCount(3);
  await choose(page, "Classic");
  await expectScore(page, 1, 0, 0);
  await push(page, /Computer/, "Perfect");
  await expectScore(page, 0, 1, 0);
  await push(page, "Settings and help");
  for (const name of ["Dark", "O only"]) await expect(radio(page, name)).toBeChecked();
  await expect(toggle(page, "The winner plays first")).not.toBeChecked();
  await expect(alert(page)).toHaveCount(0);
});

test("a tab of it that stays open plays on, and its games arrive once", async ({
  page: old,
  host,
}) => {
  publishRelease(host, "0ddaed5");
  await makeSave(old);
  host.publish(SITE);
  const page = await newTab(old);
  await expectMarks(page, await markTexts(old));
  await push(page, "Settings and help");
  await choose(page, "Light");
  await push(page, "Close");
  await choose(page, "Classic");
  await play(page, X_WINS);
  await expectScore(page, 2, 0, 0);

  await choose(old, "Classic");
  await play(old, "11 21 12 22 33 23");
  await expect(status(old)).toHaveText(/ wins /);
  const isForX = (await status(old).textContent()).startsWith("X");
  const score = isForX ? [3, 0, 0] : [2, 1, 0];
  await expectScore(page, ...score);
  await old.reload();
  await expectScore(old, ...score);
  await expect(old.locator("html")).toHaveCSS("color-scheme", /light/);
  await expectGames(page, [isForX ? "X won" : "O won", "X won", ...GAMES]);
});

test("one illegal move or an unknown theme in its save costs only that item", async ({
  page,
  host,
}) => {
  publishRelease(host, "0ddaed5");
  await makeSave(page);
  host.publish(SITE);
  await page.goto("./icon.svg");
  await page.evaluate(() => {
    sessionStorage.clear();
    localStorage.ninefold = localStorage.ninefold
      .replace("moves=99", "moves=99-99")
      .replace("dark", "sepia");
  });
  await page.goto("./");
  await expect(alert(page)).toContainText("the rest is here");
  await expectGames(page, GAMES.slice(1));
  await press(gameRows(page).first());
  await choose(page, "Classic");
  await expectScore(page, 1, 0, 0);
  await push(page, "Settings and help");
  await expect(radio(page, "O only")).toBeChecked();
});

test("its links open as they did", async ({ page, browser, host }) => {
  publishRelease(host, "0ddaed5", "/old/");
  const old = await browser.newPage();
  const seen = async (tab) => ({
    marks: await markTexts(tab),
    status: await status(tab).textContent(),
    hints: await toggle(tab, "Hints").isChecked(),
  });
  for (const fragment of [
    "#variant=classic&first=o&moves=22-11&hints=on",
    "#variant=classic&position=x...o....&moves=13&hints=off",
    "#variant=nested&moves=55-11&hints=off",
    "#variant=ultimate-count&amp;moves=55-46&amp;hints=off",
    "#variant=ultimate&hints=off&position=O;....@....;........./........./........./........./....X..../........./........./........./.........",
    link("ultimate", shortest("ultimate").moves, "&hints=off").slice(2),
    "#variant=ultimate&moves=55-46&hints=off",
  ]) {
    for (const [tab, address] of [
      [old, `${host.origin}/old/`],
      [page, host.url],
    ]) {
      await tab.goto("about:blank");
      await tab.goto(address + fragment);
      await expect(marks(tab).first()).toBeAttached();
      await expect(tab.getByText("could not be opened")).toHaveCount(0);
    }
    expect(await seen(page), fragment).toEqual(await seen(old));
  }
  await play(page, "19");
  await expect(cell(page, 19)).toHaveAttribute("data-mark", "x");
  await expect(button(page, "New game")).toBeVisible();
  await old.close();
});
