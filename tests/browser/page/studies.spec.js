// A study is a record, with a name and an address.
import {
  button,
  expectMarks,
  expectPlace,
  gameRows,
  go,
  link,
  message,
  newTab,
  PHONE,
  paste,
  play,
  push,
  toast,
} from "../steps/game.js";
import { expect, expectAccessible, test } from "../support/fixtures.js";

const STUDY_ADDRESS = /#analyse=[0-9a-f]+$/;

test("the first move keeps a study, which is named, listed and followed by another tab", async ({
  page,
}) => {
  const name = "<b>Corners</b> & more";
  await page.goto("./");
  await go(page, "Analyse");
  await play(page, "11");
  await expect(page).toHaveURL(STUDY_ADDRESS);
  await push(page, "Classic study");
  await page.getByLabel("Name").pressSequentially(name);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(button(page, name)).toBeVisible();

  const other = await newTab(page, page.url());
  await expectMarks(other, "11:x");
  await play(other, "22");
  await expect(page.locator(".tree .move")).toHaveCount(2);
  await other.close();

  // Keeping it was no step, so one Back leaves Analyse.
  await page.goBack();
  await expectPlace(page, "Play");
  await go(page, "Games");
  await expect(gameRows(page)).toHaveCount(1);
  await gameRows(page).getByText(name).click();
  // Each tab keeps its own place in the study.
  await expectMarks(page, "11:x");
  await push(page, "Last move");
  await expectMarks(page, "11:x 22:o");
});

test("opening something else leaves it whole, one Back away", async ({ page }) => {
  await page.goto("./#analyse");
  await play(page, "11 22");
  await paste(page, "33 31");
  await expectMarks(page, "31:o 33:x");
  await expect(button(page, "Keep as a study")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(STUDY_ADDRESS);
  await expectMarks(page, "11:x 22:o");
});

test("Ctrl+Z brings back a deleted variation", async ({ page }) => {
  await page.goto("./");
  await paste(page, "11 22 (12 13) 33");
  await push(page, /^Move 2, O 12/, "Edit this move", "Delete from this move on");
  await expect(toast(page)).toContainText("Deleted");
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("group", { name: "Variation" })).toHaveText(/12.*13/);
  await expectMarks(page, "11:x 12:o");
});

test("on a phone, a game begun after a study can be analysed and shared", async ({
  page,
  host,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto("./#analyse");
  await play(page, "11");
  await go(page, "Play");
  await play(page, "22 13");
  await go(page, "Analyse");
  await push(page, "Share");
  const address = new URL(link("classic", "22 13"), host.url).href;
  await expect(page.getByLabel("The link", { exact: true })).toHaveValue(address);
});

test("on a phone, the opening comment is listed, and a long one is read whole", async ({
  page,
}) => {
  const comment = "A corner leaves the most ways to go wrong. ".repeat(12).trim();
  await page.setViewportSize(PHONE);
  await page.goto("./");
  await paste(page, `{${comment}} 11 22`);
  await push(page, comment);
  await expect(message(page)).toHaveText(/^A corner .*…$/);
  await push(page, "Read on");
  const box = page.getByLabel("Comment");
  await expect(box).toHaveValue(comment);
  expect(await box.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
});
