// What a person has chosen or begun is still there later.

import {
  button,
  cell,
  challenge,
  choose,
  expectGames,
  expectMarks,
  expectPlace,
  expectScore,
  flip,
  gameRows,
  gauge,
  go,
  inSettings,
  link,
  marks,
  markTexts,
  newTab,
  openPlayers,
  play,
  playQuickly,
  push,
  shortest,
  status,
  toast,
  toggle,
  watchComputers,
  X_WINS,
} from "../steps/game.js";
import { press } from "../steps/gestures.js";
import { heard, searches, settle, spyOnWorker } from "../steps/worker.js";
import { expect, test } from "../support/fixtures.js";

const COUNT_RULE = "With no line, most grids wins";

test("the game, its redo, the score and the settings survive a reload", async ({ page }) => {
  await page.goto("./");
  await inSettings(page, async () => {
    await flip(page, "The winner plays first");
    await choose(page, "Dark");
  });
  await play(page, X_WINS);
  await push(page, "Play again");
  await play(page, "22 11");
  await push(page, "Undo");
  await page.reload();
  await expectScore(page, 1, 0, 0);
  await expectMarks(page, "22:o");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(21, 23, 28)");
  await push(page, "Redo");
  await expectMarks(page, "11:x 22:o");
});

test("two computers stay paused through a reload and reopening", async ({ page }) => {
  async function expectPaused(paused) {
    await expect.poll(() => heard(page)).toContain("Ready");
    await expect(gauge(page)).toContainText("Paused");
    await settle(page);
    expect(await searches(page)).toEqual([]);
    await expectMarks(page, paused);
  }
  await spyOnWorker(page);
  await page.goto(link("ultimate", "55"));
  await watchComputers(page, "Easy", "Easy");
  await push(page.getByRole("dialog"), "Start");
  await expect(marks(page)).not.toHaveCount(1);
  await page.keyboard.press("u");
  await expect(gauge(page)).toContainText("Paused");
  const paused = await markTexts(page);
  await page.reload();
  await expectPaused(paused);
  await page.goto(link("ultimate", "11"));
  await go(page, "Games");
  await press(gameRows(page));
  await expectPaused(paused);
});

test("a link's hints hold for that game only", async ({ page }) => {
  await page.goto(link("classic", "11", "&hints=on"));
  await play(page, "22");
  await page.reload();
  await expect(toggle(page, "Hints")).toBeChecked();
  await push(page, "New game");
  await expect(toggle(page, "Hints")).not.toBeChecked();
  await expect(toggle(await newTab(page), "Hints")).not.toBeChecked();
});

test("each variant keeps its game", async ({ page }) => {
  await page.goto("./");
  await choose(page, "Ultimate");
  await play(page, "55 46");
  await choose(page, "Nested");
  await expectMarks(page, "");
  await choose(page, "Ultimate");
  await expectMarks(page, "46:o 55:x");
});

test("the most-grids switch loses no result and no move", async ({ page }) => {
  async function flipRule() {
    await openPlayers(page);
    await flip(page, COUNT_RULE);
    await push(page, "Close");
  }
  const { moves } = shortest("ultimate", "o");
  await page.goto(link("ultimate"));
  await playQuickly(page, moves);
  await flipRule();
  await expect(status(page)).toHaveText(/^O's turn/);
  await expect(page.locator(".rule")).toContainText("most grids wins");

  await play(page, "55 46");
  await flipRule();
  await expect(page.locator(".rule")).toContainText("it is a draw");
  await expectGames(page, ["Unfinished", "O won"]);
  await press(gameRows(page).first());
  await expectMarks(page, "46:x 55:o");
  await expect(page.locator(".rule")).toContainText("most grids wins");
});

test("after two links in turn, Resume it gives one's own game", async ({ page }) => {
  await page.goto("./");
  await play(page, "11 22 33");
  await page.goto(link("classic", "12"));
  await expectMarks(page, "12:x");
  await page.goto(link("classic", "13"));
  await expectMarks(page, "13:x");
  await push(toast(page), "Resume it");
  await expectMarks(page, "11:x 22:o 33:x");
});

test("a link opens its game, and both that and the one in progress are kept", async ({ page }) => {
  await page.goto("./");
  await choose(page, "Ultimate");
  await play(page, "11 22");
  await page.goto("about:blank");
  await page.goto(link("ultimate", "55 46 19"));
  await expect(toast(page)).toContainText("kept under Games");
  await play(page, "38");
  await page.reload();
  await expect(marks(page)).toHaveCount(4);
  await expectGames(page, ["Unfinished", "Unfinished"]);
  await press(gameRows(page).last());
  await expectMarks(page, "11:x 22:o");
});

test("sides swap in one step", async ({ page }) => {
  await page.goto("./");
  await challenge(page, "Medium");
  await openPlayers(page);
  await choose(page, "O");
  await push(page, "Close");
  await expect(marks(page)).toHaveCount(1);
  await expect(status(page)).toHaveText("Your turn");
  await expect(page.locator(".sides .name")).toHaveText(["Medium", "You"]);
});

test("each place has an address, keeps its state, and obeys Back", async ({ page, host }) => {
  await page.goto("./");
  await play(page, "11 22");
  await go(page, "Analyse");
  await play(page, "33");
  await go(page, "Games");
  await expect(page).toHaveURL(`${host.url}#games`);
  await page.reload();
  await expectPlace(page, "Games");
  await page.goBack();
  await expect(page).toHaveURL(/#analyse=\w+$/);
  await expect(cell(page, 33)).toHaveAttribute("data-mark", "x");
  await page.goBack();
  await expect(button(page, "New game")).toBeVisible();
  await expectMarks(page, "11:x 22:o");
});
