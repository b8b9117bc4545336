// Setting up a position, and writing on a study.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  alert,
  board,
  button,
  cell,
  choose,
  expectMarks,
  expectPlace,
  flip,
  go,
  marks,
  message,
  newTab,
  PHONE,
  paste,
  play,
  push,
  radio,
  SMALL_PHONE,
  status,
} from "../steps/game.js";
import { expect, expectAccessible, test } from "../support/fixtures.js";
import { ROOT } from "../support/host.js";

const MARKS = "18:o 33:o 39:x 43:o 46:x 74:x 87:x 88:o 96:o 98:x";
const sample = (name) => readFileSync(join(ROOT, "tests/vectors/cases", `${name}.txt`), "utf8");
const grid = (page) => page.getByLabel("Grid to play in");

test("a position is entered on a phone with no scrolling, and played on", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("./#edit");
  await page.getByLabel("Variant").selectOption({ label: "Ultimate" });
  await expect(cell(page, 99)).toBeVisible();
  const before = await board(page).boundingBox();
  await play(page, "74 98 87 39 46");
  await expect(message(page)).toContainText("X has 5 marks and O has 0");
  await expect(page.locator(".cell.faulty")).toHaveCount(5);
  await expect(button(page, "Analyse")).toBeDisabled();
  expect(await board(page).boundingBox()).toEqual(before);
  await expectAccessible(page);
  await choose(page, "O");
  await play(page, "33 96 43 88 18");
  await grid(page).selectOption({ label: "in top" });
  for (const part of [board(page), grid(page), button(page, "Clear"), button(page, "Analyse")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await page.reload();
  await expect(status(page)).toHaveText("X's turn, in the top grid");
  await push(page, "Play on");
  await expectPlace(page, "Play");
  await expectMarks(page, MARKS);
  await page.goBack();
  await expect(radio(page, "X to move")).toBeChecked();
});

test("a picture opens in the editor, whose menus follow Undo", async ({ page }) => {
  await page.goto("./");
  await paste(page, sample("picture-9x9-own"));
  await expect(page).toHaveURL(/#edit$/);
  await expectMarks(page, MARKS);
  await expectAccessible(page);
  for (const label of ["in top", "in top-right", "in top", "in top-right"]) {
    await grid(page).selectOption({ label });
  }
  await push(page, "Undo");
  await expect(grid(page)).toHaveValue("in top");
  await push(page, "Share");
  const other = await newTab(page, await page.getByLabel("The board link").inputValue());
  await expect(status(other)).toHaveText("X's turn, in the top grid");
  await other.close();
  await push(page, "Close", "Analyse");
  await expect(page).toHaveURL(/#analyse=/);
  await expectMarks(page, MARKS);
});

test("moves counted from 0 are pointed out, and open on request", async ({ page }) => {
  await page.goto("./");
  await paste(page, sample("codingame-moves"));
  await expect(alert(page)).toContainText("count from 0");
  await flip(page, "Moves count from 0, as on CodinGame");
  await push(page.getByRole("dialog"), "Open");
  await expectMarks(page, MARKS);
  await paste(page, "55 46");
  await expectMarks(page, "46:o 55:x");
});

test("CodinGame's moves get CodinGame's rule, unless another is chosen", async ({ page }) => {
  await page.goto("./#variant=ultimate");
  for (const [label, result] of [
    [undefined, /^X wins/],
    ["Ultimate", /^Draw/],
  ]) {
    await go(page, "Analyse");
    await push(page, "Open");
    if (label) await page.getByLabel("Variant").selectOption({ label });
    await flip(page, "Moves count from 0, as on CodinGame");
    await paste(page, sample("codingame-count"));
    await expect(status(page)).toHaveText(result);
  }
});

test("a comment stays text through typing, a reload and a link", async ({ page }) => {
  const comment = "<u>a</u> {b} 9%";
  await page.goto("./#analyse");
  await play(page, "22");
  await push(page, "Edit this move");
  await page.getByLabel("Comment").pressSequentially(comment);
  await choose(page, "!?");
  await expectAccessible(page);
  await page.reload();
  await push(page, "Share");
  const other = await newTab(page, await page.getByLabel("The link", { exact: true }).inputValue());
  for (const tab of [page, other]) {
    await expect(marks(tab)).toHaveCount(1);
    await expect(message(tab)).toHaveText(comment);
    await expect(tab.locator(".tree .move")).toContainText("22!?");
    await expect(tab.locator("u")).toHaveCount(0);
  }
});

test("grids whose cells a picture hides are marked as won or drawn", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await page.goto("./#edit");
  await page.getByLabel("Variant").selectOption({ label: "Ultimate, most grids" });
  await play(page, "58");
  await choose(page, "Grids");
  await play(page, "11 15");
  await choose(page, "Drawn");
  await play(page, "55");
  await expectMarks(page, "58:x");
  await expect(cell(page, 12)).toHaveAccessibleName(/won by X/);
  await expect(button(page, "Close the editor")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await choose(page, "X to move");
  await push(page, "Close the editor", "Edit");
  await expectMarks(page, "58:x");
  await push(page, "Analyse");
  await expect(page.locator(".cell.legal")).toHaveCount(53);
});
