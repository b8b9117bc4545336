// The page on screens that are small, short or oddly shaped, and with large text.

import {
  board,
  button,
  cell,
  challenge,
  choose,
  flip,
  go,
  link,
  play,
  SMALL_PHONE,
  status,
  vectors,
  X_WINS,
} from "../steps/game.js";
import { expect, expectFits, inEachFont, test } from "../support/fixtures.js";

const ENDGAME = vectors("endgames").find(
  ({ variant, values }) => variant === "ultimate" && /[WL]\d\d/.test(values),
);

/** The sizes of the text in these elements, in pixels. */
const fontSizes = (locator) =>
  locator.evaluateAll((all) => all.map((it) => Number.parseFloat(getComputedStyle(it).fontSize)));

inEachFont(() => {
  test("at 320 px every hint can be read, and stays in its cell", async ({ page }) => {
    await page.setViewportSize(SMALL_PHONE);
    const hints = page.locator(".cell .hint");
    for (const [variant, moves] of [
      ["ultimate", "55"],
      ["ultimate", ENDGAME.moves],
      ["nested", "11 55 82 61"],
    ]) {
      await page.goto(link(variant, moves, "&hints=on"));
      await expect(hints.first()).toBeVisible();
      expect(Math.min(...(await fontSizes(hints)))).toBeGreaterThanOrEqual(9.5);
      const spilling = await hints.evaluateAll((all) =>
        all
          .filter((it) => it.offsetWidth > it.parentElement.offsetWidth)
          .map((it) => it.textContent),
      );
      expect(spilling).toEqual([]);
    }
  });

  test("at 320 px no player's name is cut short", async ({ page }) => {
    await page.setViewportSize(SMALL_PHONE);
    await page.goto(link("ultimate"));
    await challenge(page, "Medium");
    const name = page.locator(".strip").getByText("Medium");
    await expect(name).toBeVisible();
    expect(await name.evaluate((it) => it.scrollWidth - it.clientWidth)).toBeLessThanOrEqual(0);
    await expectFits(page);
  });

  for (const [width, height] of [
    [375, 553],
    [360, 640],
  ]) {
    test(`at ${width}x${height} the board keeps its size as hints come`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await page.goto(link("ultimate", "55"));
      const before = await board(page).boundingBox();
      await flip(page, "Hints");
      await expect(cell(page, 44)).toHaveText(/%$/);
      expect(await board(page).boundingBox()).toEqual(before);
    });
  }

  for (const [name, width, height, fontSize] of [
    ["1000x760", 1000, 760, "100%"],
    ["large text on a desktop", 1280, 800, "150%"],
    ["large text on a phone", 390, 844, "130%"],
  ]) {
    test(`at ${name} every button holds its words`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await page.goto(link("classic", "", "&hints=on"));
      await page.evaluate(
        (size) => document.documentElement.style.setProperty("font-size", size),
        fontSize,
      );
      await expect(button(page, "Why?")).toBeVisible();
      await expectFits(page);
      await play(page, X_WINS);
      await expect(status(page)).toHaveText(/^X wins/);
      await expectFits(page);
      await choose(page, "Ultimate");
      await expectFits(page);
      for (const place of ["Learn", "Puzzles", "Analyse", "Games"]) {
        await go(page, place);
        await expectFits(page);
      }
    });
  }
});

test("with hints off, Classic shows only what can be used", async ({ page }) => {
  await page.goto("./");
  await expect(board(page)).toBeVisible();
  for (const hidden of [page.locator(".columns"), button(page, "Why?"), button(page, "Redo")]) {
    await expect(hidden).toBeHidden();
  }
  await flip(page, "Hints");
  await expect(page.locator(".columns")).toBeVisible();
  await expect(button(page, "Why?")).toBeVisible();
});
