// Games and positions going out as text, and coming in.

import {
  alert,
  button,
  expectMarks,
  go,
  LOST_AT_ONCE,
  link,
  marks,
  markTexts,
  message,
  paste,
  play,
  push,
  SMALL_PHONE,
  status,
  toast,
} from "../steps/game.js";
import { stored } from "../steps/storage.js";
import { expect, test } from "../support/fixtures.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copy(page, name) {
  await push(page, "Share", `Copy ${name}`);
  await expect(toast(page)).toContainText(`Copied the ${name}.`);
  await push(page, "Close");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("the link, the moves and the position are copied", async ({ page, host }) => {
  await page.goto("./");
  await play(page, "11 22");
  await go(page, "Analyse");
  expect(await copy(page, "link")).toBe(`${host.url}#variant=classic&first=x&moves=11-22`);
  expect(await copy(page, "moves")).toContain("11 22");
  expect(await copy(page, "position")).toContain("x...o....");
});

test("after a review, the link is still the whole game's", async ({ page, host }) => {
  await page.goto(link("classic", LOST_AT_ONCE));
  await push(page, "Review");
  await expect(button(page, "Show better")).toBeVisible();
  await push(page, "Done");
  await expect(marks(page)).toHaveCount(1);
  expect(await copy(page, "link")).toBe(new URL(link("classic", LOST_AT_ONCE), host.url).href);
});

for (const [variant, moves] of [
  ["classic", "11-22"],
  ["ultimate", "55-46"],
]) {
  test(`a game of ${variant} that O started pastes back as it was copied`, async ({ page }) => {
    await page.goto(`./#variant=${variant}&first=o&moves=${moves}`);
    await go(page, "Analyse");
    await expect(status(page)).toHaveText(/^O's turn/);
    const [before, texts] = [await markTexts(page), []];
    for (const name of ["link", "moves", "position"]) texts.push(await copy(page, name));
    for (const text of texts) {
      await paste(page, "#variant=nested&first=x");
      await expectMarks(page, "");
      await paste(page, text);
      await expectMarks(page, before);
      await expect(status(page)).toHaveText(/^O's turn/);
    }
  });
}

test("without a clipboard the text is selected instead", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto(link("classic", "11 22"));
  await go(page, "Analyse");
  await push(page, "Share", "Copy moves");
  await expect(toast(page)).toContainText("selected for you to copy");
  expect(await page.evaluate(() => String(getSelection()))).toContain("11 22");
});

test("pasted text opens, or its fault shows beside the box, on a small phone too", async ({
  page,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await page.goto("./");
  await paste(page, "11 22 11");
  const box = page.getByLabel("Game or position to open");
  await expect(box).toHaveAccessibleDescription(/move 3, 11: that cell is taken/);
  await expect(alert(page)).toBeInViewport({ ratio: 1 });
  await expect(box).toHaveValue("11 22 11");
  await paste(page, "/init?actions=x40o38");
  await expect(status(page)).toHaveText("X's turn, in the top-right grid");
  await expect(alert(page)).toHaveCount(0);
});

test("a pasted position has no last move", async ({ page }) => {
  await page.goto("./");
  await paste(page, "xxxoo....");
  await expect(status(page)).toHaveText(/^X wins/);
  await expect(page.locator(".cell.last")).toHaveCount(0);
  await expect(message(page)).not.toContainText("played");
  await expect(button(page, "Step back")).toBeDisabled();
});

test("a bad link names its fault and leaves the saved game alone", async ({ page }) => {
  await page.goto("./");
  await play(page, "11 22");
  const before = await stored(page);
  for (const [address, fault] of [
    [link("ultimate", "55 46 55"), "move 3, 55: that cell is taken"],
    ["./#variant=ultimate&moves=55-46-1", "move 3"],
  ]) {
    await page.goto("about:blank");
    await page.goto(address);
    await expect(alert(page)).toContainText(fault);
    await expect(marks(page)).toHaveCount(2);
  }
  expect(await stored(page)).toEqual(before);
});

test("a link opens with a full stop after it", async ({ page }) => {
  await page.goto(`${link("ultimate", "55 46")}.`);
  await expectMarks(page, "46:o 55:x");
  await expect(alert(page)).toHaveCount(0);
});

test("markup in a link or pasted shows as text", async ({ page }) => {
  await page.goto(`./#variant=${encodeURIComponent("<u>nine</u>")}`);
  await expect(alert(page)).toContainText(/nine.\/u/);
  await paste(page, "&lt;b&gt; <u>fold</u>");
  await expect(alert(page.getByRole("dialog"))).toContainText('"&lt');
  await expect(page.locator("u")).toHaveCount(0);
});
