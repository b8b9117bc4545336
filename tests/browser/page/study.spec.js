import { expect, test } from "../support/fixtures.js";
import {
  button,
  cell,
  choose,
  expectHints,
  expectScore,
  LOST_AT_ONCE,
  link,
  marks,
  message,
  openTab,
  PHONE,
  paste,
  play,
  spyOnWorker,
  status,
  toggle,
  vectors,
  winningLines,
  X_WINS,
} from "./game.js";

const AFTER_11_12 = "13:D7 21:W5 22:W5 23:D7 31:W5 32:D7 33:D7";

test("a why-line is stepped through to its end, and leaving it changes nothing", async ({
  page,
}) => {
  await page.goto(link("classic", "11 12", "&hints=on"));
  await expectHints(page, AFTER_11_12);
  await button(page, "Why?").click();
  await play(page, "22");
  await expect(message(page)).toHaveText("X wins in 5.");
  await button(page, "Forward in line").click();
  await expect(page.locator(".ghost")).toHaveCount(2);
  await button(page, "Last in line").click();
  expect((await page.locator(".ghost").allTextContents()).sort().join("")).toBe("12345");
  await expect(winningLines(page)).toHaveCount(0);
  await button(page, "Done").click();
  await expectHints(page, AFTER_11_12);
  await expect(marks(page)).toHaveCount(2);
});

test("a right click or W asks why, and an estimated line says it is one", async ({ page }) => {
  await page.goto(link("ultimate", "55", "&hints=on"));
  await expect(cell(page, 44)).toHaveText(/%/);
  await cell(page, 44).click({ button: "right" });
  await expect(message(page)).toHaveText(/^Not proven: .* sends X to the top-left grid\.$/);
  await page.keyboard.press("Escape");
  await cell(page, 66).press("w");
  await expect(message(page)).toHaveText(/^Not proven: .* the bottom-right grid\.$/);
  await page.keyboard.press("]");
  await expect(page.locator(".ghost")).toHaveCount(2);
});

test("other moves are tried without losing the game, and can be played on", async ({ page }) => {
  await page.goto("./");
  await play(page, X_WINS);
  for (const [step, count] of [
    ["First", 0],
    ["Forward", 1],
    ["Last", 5],
    ["Back", 4],
  ]) {
    await button(page, step).click();
    await expect(marks(page)).toHaveCount(count);
  }
  await play(page, "33");
  await toggle(page, "Hints").check();
  await expect(page.getByText("Proven win for O")).toBeVisible();
  await button(page, "Back to game").click();
  await expect(status(page)).toHaveText(/^X wins/);
  await expectScore(page, 1, 0, 0);

  await button(page, "Move 1, X 11").click();
  await button(page, "Play from here").click();
  await play(page, "22");
  await expect(marks(page)).toHaveCount(3);
  await openTab(page, "Games");
  await page.getByRole("button", { name: /Classic: won by X/ }).click();
  await expect(marks(page)).toHaveCount(5);
});

test("review names the losing move, graphs the game and offers a retry", async ({ page }) => {
  await page.goto(link("classic", LOST_AT_ONCE, "&hints=on"));
  await button(page, "Review").click();
  await expect(page.getByText("Move 2, O's 12, lost the game. Better was 22.")).toBeVisible();
  await expect(page.getByRole("button", { name: /threw away/ })).toHaveText(["212??"]);
  await expect(cell(page, 22)).toHaveAccessibleName(/the better move/);

  await page.locator(".graph .column").nth(5).click();
  await expect(marks(page)).toHaveCount(5);
  await page.getByRole("slider").press("ArrowLeft");
  await expect(marks(page)).toHaveCount(4);
  await button(page, "Show it").click();
  await button(page, "Retry this move").click();
  await expect(toggle(page, "Hints")).not.toBeChecked();
  await expect(page.getByLabel("X is played by")).toHaveValue("hard");
  await play(page, "22");
  await expect(marks(page)).toHaveCount(3);
});

test("a 9x9 review tells proven stretches from estimated ones", async ({ page }) => {
  const { variant, moves } = vectors("games").find((game) => game.variant === "ultimate");
  await page.goto(link(variant, moves));
  await button(page, "Review").click();
  await expect(page.locator(".graph .proven").nth(5)).toBeAttached();
  await expect(button(page, "Close review")).toBeVisible({ timeout: 100_000 });
  await expect(page.locator(".graph .estimated").nth(5)).toBeAttached();
});

test("a review shows its progress and can be cancelled", async ({ page }) => {
  const { variant, moves } = vectors("games")[0];
  await spyOnWorker(page);
  await page.goto(link(variant, moves));
  await button(page, "Review").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]/);
  await button(page, "Cancel").click();
  await expect(page.getByRole("slider")).toHaveCount(0);
  expect(await page.evaluate(() => window.asked.at(-1))).toBe("Stop");
});

test("the link, the moves and the position are copied", async ({ page, context, host }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await play(page, "11 22");
  await openTab(page, "Share");
  for (const [name, text] of Object.entries({
    link: `${host.url}#variant=classic&first=x&moves=11-22`,
    moves: "11 22",
    position: "x...o....",
  })) {
    await button(page, `Copy ${name}`).click();
    await expect(page.getByText(`Copied the ${name}.`)).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  }
});

test("without a clipboard the text is selected instead", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto(link("classic", "11 22"));
  await openTab(page, "Share");
  await button(page, "Copy moves").click();
  await expect(page.getByText(/selected for you to copy/)).toBeVisible();
  expect(await page.evaluate(() => String(getSelection()))).toBe("11 22");
});

test("pasted text opens, or its fault shows beside the box", async ({ page }) => {
  await page.goto("./");
  await paste(page, "11 22 11");
  const box = page.getByLabel("Game or position to open");
  await expect(box).toHaveAccessibleDescription(/move 3, 11: that cell is taken/);
  await expect(box).toHaveValue("11 22 11");
  await paste(page, "/init?actions=x40o38");
  await expect(status(page)).toHaveText("X's turn, in the top-right grid");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a link opens its game and puts the one in progress aside", async ({ page }) => {
  await page.goto("./");
  await play(page, "11 22 33");
  await page.goto("about:blank");
  await page.goto(link("ultimate", "55 46 19"));
  await expect(cell(page, 19)).toHaveAttribute("data-mark", "x");
  await play(page, "28");
  await button(page, "Resume it").click();
  await expect(cell(page, 33)).toHaveAttribute("data-mark", "x");
  await page.reload();
  await expect(page.locator("[data-cell]")).toHaveCount(9);
  await openTab(page, "Games");
  await page.getByRole("button", { name: /Ultimate: unfinished/ }).click();
  await expect(marks(page)).toHaveCount(4);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("one player gets hints, and a move takes two taps", async ({ page }) => {
    await page.goto(link("classic", "11", "&hints=on"));
    await openTab(page, "Settings");
    await choose(page, "X only");
    await toggle(page, "Tap twice to confirm a move").check();
    await expectHints(page, "");
    await cell(page, 33).tap();
    await cell(page, 12).tap();
    await expect(message(page)).toHaveText("Press again: O plays here.");
    await expect(marks(page)).toHaveCount(1);
    await cell(page, 12).tap();
    await expectHints(page, AFTER_11_12);
    await button(page, "Why?").tap();
    await cell(page, 13).tap();
    await expect(message(page)).toHaveText("X draws in 7.");
  });
});
