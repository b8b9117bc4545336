// A press does what it seemed that it would, and nothing else.

import {
  AFTER_11_12,
  board,
  button,
  cell,
  challenge,
  choose,
  expectHints,
  expectMarks,
  expectPlace,
  flip,
  gameRows,
  gauge,
  go,
  inSettings,
  link,
  marks,
  message,
  newTab,
  PHONE,
  play,
  push,
  SMALL_PHONE,
  status,
  toggle,
  watchComputers,
  X_WINS,
} from "../steps/game.js";
import { doubleTap, press } from "../steps/gestures.js";
import { delayEngine } from "../steps/worker.js";
import { expect, test } from "../support/fixtures.js";

const TAP_TWICE = "Tap twice to confirm a move";

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("a double tap on Done only leaves the line", async ({ page }) => {
    await page.goto(link("classic", "", "&hints=on"));
    await play(page, "11 12");
    await push(page, "Why?");
    await play(page, "22");
    await doubleTap(button(page, "Done"));
    await expect(button(page, "Why?")).toBeVisible();
    await expectMarks(page, "11:x 12:o");
  });

  test("a double tap on Play on only plays on", async ({ page }) => {
    await page.goto("./#analyse");
    await play(page, "11 12");
    await doubleTap(button(page, "Play on"));
    await expectPlace(page, "Play");
    await expectMarks(page, "11:x 12:o");
  });

  test("a double tap on a row of Games opens that game, in view", async ({ page }) => {
    await page.setViewportSize(SMALL_PHONE);
    await page.goto("./");
    for (const name of ["11", "12", "13", "21", "23", "31", "32", "33"]) {
      await play(page, name);
      await push(page, "New game");
    }
    for (const [row, opened] of [
      [2, "31:x"],
      [7, "11:x"],
    ]) {
      await go(page, "Games");
      await gameRows(page).nth(row).scrollIntoViewIfNeeded();
      await doubleTap(gameRows(page).nth(row));
      await expectMarks(page, opened);
      await expect(board(page)).toBeInViewport({ ratio: 1 });
    }
  });

  test("a tap while the computer thinks leaves no outline behind", async ({ page, host }) => {
    const release = delayEngine(host);
    await page.goto(link("ultimate"), { waitUntil: "commit" });
    await challenge(page, "Easy");
    await press(cell(page, 55), "tap");
    // One in each grid, so that wherever the reply sends X, a tapped cell is playable.
    for (const name of [11, 14, 17, 41, 44, 47, 71, 74, 77]) await cell(page, name).tap();
    await expect(message(page)).toHaveText("The computer is playing O.");
    release();
    await expect(marks(page)).toHaveCount(2);
    await expect(page.locator(".destination")).toHaveCount(0);
    await page.locator(".cell.legal").first().tap();
    await expect(marks(page)).toHaveCount(4);
    await expect(page.locator(".destination")).toHaveCount(0);
  });

  test("one player gets hints, and a move takes two taps", async ({ page }) => {
    await page.goto(link("classic", "11"));
    await inSettings(page, async () => {
      await choose(page, "X only");
      await flip(page, TAP_TWICE);
    });
    await expect(toggle(page, "Hints")).toBeChecked();
    await expect(gauge(page)).toHaveText("Hints are for X only.");
    await expectHints(page, "");
    await press(cell(page, 33), "tap");
    await cell(page, 12).tap();
    await expect(message(page)).toHaveText("Press again to play here.");
    await expect(marks(page)).toHaveCount(1);
    await cell(page, 12).tap();
    await expectHints(page, AFTER_11_12);
    await button(page, "Why?").tap();
    await cell(page, 13).tap();
    await expect(status(page)).toHaveText("D7: this move draws in 7");
  });
});

test("a greyed step button does nothing while a cell is picked for Why?", async ({ page }) => {
  await page.goto(link("classic", "11 12", "&hints=on"));
  await push(page, "Why?");
  for (const name of ["Step back", "Step forward"]) {
    await expect(button(page, name)).toBeDisabled();
    await button(page, name).click({ force: true });
  }
  await play(page, "22");
  await expect(status(page)).toHaveText("W5: this move wins in 5");
  await expectMarks(page, "11:x 12:o");
});

test("H with a menu of levels focused switches hints, and not the level", async ({ page }) => {
  await page.goto("./");
  await watchComputers(page, "Easy", "Easy");
  await page.getByLabel("X's level").press("h");
  await expect(page.getByLabel("X's level").locator(":checked")).toHaveText("Easy");
  await push(page, "Close");
  await expect(toggle(page, "Hints")).toBeChecked();
});

test("a held Enter only previews in tap-twice mode", async ({ page }) => {
  await page.goto("./");
  await inSettings(page, () => flip(page, TAP_TWICE));
  await cell(page, 22).focus();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(message(page)).toHaveText("Press again to play here.");
  await expectMarks(page, "");
  await page.keyboard.press("Enter");
  await expectMarks(page, "22:x");
});

test("the left arrow after a reload leaves the game in play, and being saved", async ({ page }) => {
  await page.goto("./");
  await play(page, "11 21 12 22");
  await page.reload();
  await expect(marks(page)).toHaveCount(4);
  await page.keyboard.press("ArrowLeft");
  await expectPlace(page, "Play");
  await play(page, X_WINS.slice(-2));
  await expect(status(await newTab(page))).toHaveText(/^X wins/);
});

test("Ctrl+Home and Ctrl+End reach the first and the last cell", async ({ page }) => {
  await page.goto(link("ultimate"));
  await cell(page, 55).press("Control+Home");
  await expect(cell(page, 11)).toBeFocused();
  await page.keyboard.press("Control+End");
  await expect(cell(page, 99)).toBeFocused();
});

test("Ctrl+Z undoes on a Russian layout", async ({ page }) => {
  await page.goto(link("classic", "11 22"));
  await cell(page, 22).dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await expectMarks(page, "11:x");
});
