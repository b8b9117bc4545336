import {
  board,
  button,
  cell,
  challenge,
  expectHints,
  flip,
  go,
  inSettings,
  LOST_AT_ONCE,
  link,
  marks,
  message,
  openPlayers,
  PHONE,
  paste,
  play,
  push,
  shortest,
  status,
  toggle,
  vectors,
} from "../steps/game.js";
import { arrowTo, tabTo } from "../steps/keyboard.js";
import { removeEngine } from "../steps/worker.js";
import { expect, expectAccessible, expectFits, inEachFont, test } from "../support/fixtures.js";

const MIXED = vectors("endgames").find(
  ({ variant, values, open_cells }) =>
    variant === "ultimate" && open_cells <= 22 && [..."WDL"].every((it) => values.includes(it)),
);
const focused = (page) => page.locator(":focus");

test("a whole game of Ultimate is chosen, played and reviewed by keyboard", async ({ page }) => {
  await page.goto("./");
  await tabTo(page, page.getByRole("radiogroup", { name: "Game" }));
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await tabTo(page, board(page));
  for (const [index, move] of shortest("ultimate", "o").moves.split(" ").entries()) {
    await arrowTo(page, move);
    await page.keyboard.press(index % 2 ? "Enter" : "Space");
    await expect(focused(page)).toHaveAttribute("data-mark", index % 2 ? "o" : "x");
  }
  await expect(status(page)).toHaveText(/^O wins/);
  await page.keyboard.press("Tab");
  await expect(button(page, "Undo")).toBeFocused();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("slider")).toBeVisible();
});

test("arrows reach a walled-in cell, and the focus survives the computer's move", async ({
  page,
}) => {
  await page.goto(link("classic", "12 21 23 32"));
  await challenge(page, "Perfect");
  await tabTo(page, board(page));
  await arrowTo(page, "11");
  await arrowTo(page, "22");
  await page.keyboard.press("Enter");
  await expect(message(page)).toHaveText(/^O played the /);
  await expect(cell(page, 22)).toBeFocused();
  await expect(page.locator("[data-cell]:not([tabindex='-1'])")).toHaveCount(1);
});

test("live regions speak a move, where to play next, an undo, and each refusal", async ({
  page,
}) => {
  await page.goto(link("ultimate"));
  await play(page, "46");
  await expect(message(page)).toHaveAttribute("aria-live", "polite");
  await expect(message(page)).toHaveText("X played the top-right cell of the centre grid.");
  await expect(status(page)).toHaveText("O's turn, in the top-right grid");

  // A screen reader speaks a region when something in it changes.
  await message(page).evaluate((region) => {
    window.spoken = [];
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => spoken.push(region.textContent)).observe(region, changes);
  });
  await play(page, "11 11");
  await push(page, "Undo");
  await expect
    .poll(() => page.evaluate("spoken"))
    .toEqual([
      "You must play in the top-right grid.",
      "You must play in the top-right grid.",
      "Took back X's move at the top-right cell of the centre grid.",
    ]);
});

test("shortcuts are listed and work, but not while typing or when turned off", async ({ page }) => {
  await page.goto(link("classic", "11 22"));
  await inSettings(page, () =>
    expect(page.locator(".keys")).toContainText("HHints on or offU, Ctrl+ZUndo"),
  );
  for (const key of ["h", "u", "Control+z", "r"]) await page.keyboard.press(key);
  await expect(toggle(page, "Hints")).toBeChecked();
  await go(page, "Analyse");
  await push(page, "Open");
  await page.getByLabel("Game or position to open").pressSequentially("uh");
  await push(page, "Close");
  await inSettings(page, () => flip(page, "Single-key shortcuts"));
  await page.keyboard.press("u");
  await expect(marks(page)).toHaveCount(1);
  await expect(toggle(page, "Hints")).toBeChecked();
});

test("a button that goes away hands the focus to the board", async ({ page }) => {
  await page.goto("./#analyse");
  await button(page, "Play on").press("Enter");
  await expect(cell(page, 22)).toBeFocused();
});

/** Between them, these reach every view. Each calls `check` at each one. */
const TOURS = {
  async Play(page, check) {
    await page.goto("./");
    await play(page, "11 11");
    await check();
    await inSettings(page, check);
    await challenge(page, "Perfect");
    await expect(marks(page)).toHaveCount(0);
    await play(page, "11");
    await expect(marks(page)).toHaveCount(2);
    await openPlayers(page);
    await check();
    await push(page, "Watch two computers");
    await check();
    await page.goto(link(MIXED.variant, MIXED.moves, "&hints=on"));
    await expectHints(page, MIXED.values);
    await check();
    await cell(page, MIXED.values.slice(0, 2)).press("w");
    await push(page, "Step forward");
    await check();
    await page.goto(link("ultimate", shortest("ultimate").moves));
    await expect(button(page, "Review")).toBeVisible();
    await check();
  },
  async Analyse(page, check) {
    await page.goto("./");
    await paste(page, "nonsense");
    await check();
    await paste(page, "#variant=ultimate&moves=55&hints=on");
    await expect(page.getByText("From the book")).toBeVisible();
    await check();
    await paste(page, link("classic", LOST_AT_ONCE));
    await push(page, "Review", "Show better");
    await check();
    await push(page, "Done");
    await play(page, "33");
    await check();
    for (const sheet of ["Edit this move", "Share"]) {
      await push(page, sheet);
      await check();
      await push(page, "Close");
    }
  },
  async "Games and notices"(page, check, host) {
    removeEngine(host);
    await page.goto("./#games");
    await expect(button(page, "Try again")).toBeVisible();
    await check();
    await go(page, "Play");
    await play(page, "11");
    await push(page, "New game");
    await play(page, "22");
    await push(page, "New game");
    await check();
    await go(page, "Games");
    await button(page, "Delete").first().click();
    await check();
  },
};

for (const [name, tour] of Object.entries(TOURS)) {
  for (const [colorScheme, viewport] of [
    ["light", { width: 1280, height: 800 }],
    ["dark", PHONE],
  ]) {
    test(`axe finds nothing in ${name}, ${colorScheme} at ${viewport.width}`, async ({
      page,
      host,
    }) => {
      test.slow();
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await tour(page, () => expectAccessible(page), host);
    });
  }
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
  const background = await style("body", "backgroundColor");
  for (const drawn of [".cell .x", ".cell .o", ".playable .tile", ".hash"]) {
    expect([background, "rgba(0, 0, 0, 0)", "none"]).not.toContain(await style(drawn, "stroke"));
  }
  expect(await style(".cell .win", "borderTopWidth")).toBe("2px");
  // Beside a win, a loss recedes, but keeps the outline that gives it its shape.
  expect(await style(".cell .loss", "borderTopWidth")).toBe("1px");
  expect(await style(".cell .loss", "borderRadius")).not.toBe(
    await style(".cell .win", "borderRadius"),
  );
});

inEachFont(() => {
  for (const [name, width, height] of [
    ["200% zoom on a desktop", 640, 400],
    ["a landscape phone", 640, 360],
    ["a narrow phone", 320, 568],
    ["a tablet", 768, 1024],
  ]) {
    test(`${name} shows the whole board and needs no sideways scrolling`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await page.goto(link(MIXED.variant, MIXED.moves, "&hints=on"));
      await play(page, MIXED.values.slice(0, 2));
      await inSettings(page, () => expectFits(page));
      for (const [name, sheets] of [
        ["Play", [/Computer/]],
        ["Analyse", ["Open", "Share"]],
      ]) {
        await go(page, name);
        await expect(board(page)).toBeInViewport({ ratio: 1 });
        await expect(status(page)).toBeInViewport({ ratio: 1 });
        for (const sheet of sheets) {
          await push(page, sheet);
          await expectFits(page);
          await push(page, "Close");
        }
      }
      await go(page, "Games");
      await expectFits(page);
    });
  }
});
