import { expect, expectAccessible, test } from "../support/fixtures.js";
import {
  button,
  cell,
  expectHints,
  LOST_AT_ONCE,
  link,
  marks,
  message,
  openTab,
  PHONE,
  paste,
  play,
  seat,
  status,
  toggle,
  vectors,
} from "./game.js";

const MIXED = vectors("endgames").find(
  ({ variant, values, open_cells }) =>
    variant === "ultimate" && open_cells <= 22 && [..."WDL"].every((it) => values.includes(it)),
);
const focused = (page) => page.locator(":focus");

async function arrowTo(page, target) {
  const from = await focused(page).getAttribute("data-cell");
  for (const [axis, keys] of [
    ["ArrowUp", "ArrowDown"],
    ["ArrowLeft", "ArrowRight"],
  ].entries()) {
    const distance = target[axis] - from[axis];
    for (let step = 0; step < Math.abs(distance); step++) {
      await page.keyboard.press(keys[Number(distance > 0)]);
    }
  }
}

async function tabToBoard(page) {
  await expect(status(page)).toBeVisible();
  for (let stop = 0; stop < 8 && !(await page.locator(".cell:focus").count()); stop++) {
    await page.keyboard.press("Tab");
  }
}

test("a whole game of Ultimate is chosen, played and reviewed by keyboard", async ({ page }) => {
  const game = vectors("games").find((it) => it.variant === "ultimate" && it.result === "o");
  await page.goto("./");
  await expect(status(page)).toBeVisible();
  for (const key of ["Tab", "Tab", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await tabToBoard(page);
  for (const [index, move] of game.moves.split(" ").entries()) {
    await arrowTo(page, move);
    await page.keyboard.press(index % 2 ? "Enter" : "Space");
    await expect(focused(page)).toHaveAttribute("data-mark", index % 2 ? "o" : "x");
  }
  await expect(status(page)).toHaveText(/^O wins/);
  await page.keyboard.press("Tab");
  await expect(button(page, "Undo")).toBeFocused();
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("slider")).toBeVisible();
});

test("arrows reach a walled-in cell, and the focus survives the computer's move", async ({
  page,
}) => {
  await page.goto(link("classic", "12 21 23 32"));
  await seat(page, "O", "best");
  await tabToBoard(page);
  await arrowTo(page, "11");
  await arrowTo(page, "22");
  await page.keyboard.press("Enter");
  await expect(message(page)).toHaveText(/^O plays row \d, column \d\.$/);
  await expect(cell(page, 22)).toBeFocused();
  await expect(page.locator("[data-cell]:not([tabindex='-1'])")).toHaveCount(1);
});

test("live regions speak the move and where to play next", async ({ page }) => {
  await page.goto(link("ultimate"));
  await play(page, "46");
  await expect(message(page)).toHaveAttribute("aria-live", "polite");
  await expect(message(page)).toHaveText("X plays row 4, column 6.");
  await expect(status(page)).toHaveText("O's turn, in the top-right grid");
});

test("shortcuts are listed and work, but not while typing or when turned off", async ({ page }) => {
  await page.goto(link("classic", "11 22"));
  await openTab(page, "Rules");
  await expect(page.locator(".keys")).toContainText("HHints on or offU, Ctrl+ZUndo");
  for (const key of ["h", "u", "Control+z", "r"]) await page.keyboard.press(key);
  await expect(toggle(page, "Hints")).toBeChecked();
  await openTab(page, "Share");
  await page.getByLabel("Game or position to open").pressSequentially("uh");
  await openTab(page, "Settings");
  await toggle(page, "Single-key shortcuts").uncheck();
  await page.keyboard.press("u");
  await expect(marks(page)).toHaveCount(1);
});

test("a button that goes away hands the focus to the board", async ({ page }) => {
  await page.goto(link("classic", "11", "&hints=on"));
  await button(page, "Why?").press("Enter");
  await expect(cell(page, 22)).toBeFocused();
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any view of the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.goto("./");
    await play(page, "11 11");
    await expectAccessible(page);

    await page.goto(link(MIXED.variant, MIXED.moves, "&hints=on"));
    await expectHints(page, MIXED.values);
    for (const name of ["Rules", "Games", "Settings", "Moves"]) {
      await openTab(page, name);
      await expectAccessible(page);
    }
    await cell(page, MIXED.values.slice(0, 2)).press("w");
    await button(page, "Last in line").click();
    await expectAccessible(page);

    await paste(page, "nonsense");
    await expectAccessible(page);
    await paste(page, "#variant=nested");
    await expect(button(page, "Think longer")).toBeVisible();
    await expectAccessible(page);

    await page.setViewportSize(PHONE);
    await page.goto(link("classic", LOST_AT_ONCE));
    await button(page, "Review").click();
    await expect(button(page, "Retry this move")).toBeVisible();
    await expectAccessible(page);
    await play(page, "33");
    await expectAccessible(page);
  });
}

test("reduced motion stops every animation", async ({ page }) => {
  const animations = (name) =>
    cell(page, name).evaluate(async (it) => {
      // A short animation can be over before a busy machine's next frame, so count as the mark appears.
      await new Promise((resolve) => {
        const watch = new MutationObserver(() => it.hasAttribute("data-mark") && resolve());
        watch.observe(it, { attributes: true });
        it.click();
      });
      return document.getAnimations().length;
    });
  await page.goto("./");
  expect(await animations(11)).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animations(22)).toBe(0);
});

test("forced colours keep marks, badges and the playable grid apart", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await page.goto(link(MIXED.variant, MIXED.moves, "&hints=on"));
  await expectHints(page, MIXED.values);
  const style = (selector, property) =>
    page
      .locator(selector)
      .first()
      .evaluate((it, name) => getComputedStyle(it)[name], property);
  const background = await style(".board", "backgroundColor");
  for (const drawn of [".cell .x", ".cell .o", ".playable .outline", ".heavy"]) {
    expect([background, "rgba(0, 0, 0, 0)", "none"]).not.toContain(await style(drawn, "stroke"));
  }
  expect(await style(".cell .loss", "borderTopWidth")).toBe("2px");
  expect(await style(".cell .loss", "borderRadius")).not.toBe(
    await style(".cell .win", "borderRadius"),
  );
});

for (const [name, width, height] of [
  ["200% zoom on a desktop", 640, 400],
  ["a landscape phone", 640, 360],
  ["a narrow phone", 320, 568],
  ["a tablet", 768, 1024],
]) {
  test(`${name} shows the whole board and needs no sideways scrolling`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto(link(MIXED.variant, MIXED.moves, "&hints=on"));
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    await expect(status(page)).toBeInViewport({ ratio: 1 });
    for (const tab of ["Moves", "Rules", "Share", "Games", "Settings"]) {
      await openTab(page, tab);
      const overflows = await page
        .locator("html, #panel")
        .evaluateAll((boxes) => boxes.map((it) => it.scrollWidth - it.clientWidth));
      expect(overflows).toEqual([0, 0]);
    }
  });
}
