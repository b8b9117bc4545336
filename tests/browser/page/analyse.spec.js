import {
  AFTER_11_12,
  button,
  cell,
  expectGames,
  expectHints,
  expectMarks,
  expectPlace,
  expectScore,
  flip,
  gauge,
  go,
  link,
  marks,
  message,
  play,
  push,
  status,
  toast,
  winningLines,
  X_WINS,
} from "../steps/game.js";
import { expect, expectAccessible, test } from "../support/fixtures.js";

const ghosts = (page) => page.locator(".ghost");
const variations = (page) => page.getByRole("group", { name: "Variation" });

test("a why-line is stepped through to its end, and leaving it changes nothing", async ({
  page,
}) => {
  await page.goto(link("classic", "11 12", "&hints=on"));
  await go(page, "Analyse");
  await expectHints(page, AFTER_11_12);
  await push(page, "Why?");
  await play(page, "22");
  await expect(status(page)).toHaveText("W5: this move wins in 5");
  await push(page, "Step forward");
  await expect(ghosts(page)).toHaveCount(2);
  await expect(message(page)).toHaveText(/^Step 2 of 5: O plays /);
  await push(page, "Last move");
  await expect(ghosts(page)).toHaveCount(5);
  expect((await ghosts(page).allTextContents()).sort().join("")).toBe("12345");
  await expect(winningLines(page)).toHaveCount(0);
  await push(page, "Done");
  await expectHints(page, AFTER_11_12);
  await expect(marks(page)).toHaveCount(2);
});

test("a right click or W asks why, and an estimated line says it is one", async ({ page }) => {
  await page.goto(link("ultimate", "55", "&hints=on"));
  await expect(cell(page, 44)).toHaveText(/%/);
  await cell(page, 44).click({ button: "right" });
  await expect(status(page)).toHaveText(/^Not proven: about \d+%$/);
  await expect(cell(page, 44)).toHaveAccessibleName(/step 1 of the line, O/);
  await page.keyboard.press("Escape");
  await cell(page, 66).press("w");
  await expect(status(page)).toHaveText(/^Not proven/);
  await expect(cell(page, 66)).toHaveAccessibleName(/step 1 of the line, O/);
  // The verdict comes at once, and its line follows.
  await expect(button(page, "Step forward")).toBeEnabled();
  await page.keyboard.press("]");
  await expect(ghosts(page)).toHaveCount(2);
});

test("W answers with hints off too", async ({ page }) => {
  await page.goto(link("classic", "11 12"));
  await cell(page, 22).press("w");
  await expect(status(page)).toHaveText("W5: this move wins in 5");
});

test("other moves are tried without losing the game, and can be played on", async ({ page }) => {
  await page.goto("./");
  await play(page, X_WINS);
  await go(page, "Analyse");
  for (const [step, count] of [
    ["First move", 0],
    ["Step forward", 1],
    ["Last move", 5],
    ["Step back", 4],
  ]) {
    await push(page, step);
    await expect(marks(page)).toHaveCount(count);
  }
  await play(page, "33");
  await flip(page, "Hints");
  await expect(gauge(page)).toContainText("Proven win for O");
  await go(page, "Play");
  await expect(status(page)).toHaveText(/^X wins/);
  await expectScore(page, 1, 0, 0);

  await push(page, /^Move 1\b/);
  await expectPlace(page, "Analyse");
  await push(page, "Play on");
  await play(page, "22");
  await expect(marks(page)).toHaveCount(3);
  await expectGames(page, ["Unfinished: You against Hard", "Classic study", "X won"]);
});

test("variations and the review outlive an earlier move's click and a reload", async ({ page }) => {
  await page.goto(link("classic", X_WINS));
  await push(page, "Review");
  await expect(button(page, "Show better")).toBeVisible();
  await push(page, "Done");
  for (const [move, tried] of [
    [4, "33"],
    [2, "31"],
  ]) {
    await push(page, new RegExp(`^Move ${move}\\b`));
    await play(page, tried);
  }
  await push(page, /^Move 1\b/);
  await page.reload();
  await expectMarks(page, "11:x");
  await expect(variations(page)).toHaveText([/31/, /33/]);
  await expect(page.getByRole("slider")).toBeVisible();
});

test("a variation is promoted or deleted, and deleting can be undone", async ({ page }) => {
  await page.goto("./#analyse");
  await play(page, "11 22");
  await push(page, "Step back");
  await play(page, "33");
  await push(page, "Edit this move", "Make this the main line");
  await expect(variations(page)).toHaveText([/22/]);
  await push(page, "Edit this move", "Delete from this move on");
  await expect(variations(page)).toHaveCount(0);
  await push(toast(page), "Undo");
  await expect(variations(page)).toHaveText([/22/]);
});

test("the board says which Ultimate it is", async ({ page }) => {
  for (const [variant, rule] of [
    ["ultimate", "If no one gets a line, it is a draw"],
    ["ultimate-count", "If no one gets a line, most grids wins"],
  ]) {
    await page.goto(link(variant, "55 46"));
    await go(page, "Analyse");
    await expect(page.locator(".analyse .rule")).toHaveText(rule);
  }
});

test("Openings lists the book's moves with their chances, and plays one", async ({ page }) => {
  await page.goto(link("ultimate"));
  await go(page, "Analyse");
  await push(page, "Openings");
  const explorer = page.getByRole("region", { name: "Openings" });
  await expect(explorer.getByRole("img")).toHaveCount(15);
  await expectHints(page, "");
  await expectAccessible(page);
  await push(explorer, "Play 55");
  await expectMarks(page, "55:x");
  await expect(explorer.getByRole("button")).toHaveCount(2);
});
