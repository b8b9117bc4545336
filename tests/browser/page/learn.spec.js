// Lessons and progress.

import {
  board,
  button,
  cell,
  challenge,
  choose,
  expectPlace,
  go,
  link,
  message,
  newTab,
  PHONE,
  playToTheEnd,
  push,
  radio,
  SMALL_PHONE,
  shortest,
  status,
} from "../steps/game.js";
import { press } from "../steps/gestures.js";
import { arrowTo, tabTo } from "../steps/keyboard.js";
import { openAfter } from "../steps/storage.js";
import { expect, expectAccessible, expectFits, inEachFont, test } from "../support/fixtures.js";

/** Each step's task, a wrong try with its reply, and a right move. */
const FIRST_LESSON = [
  ["Play the dashed cell", "55", /may start anywhere/, "46"],
  ["Play where O sent you", "11", /must play in the bottom-left grid/, "82"],
  ["Send O to the bottom-right grid", "12", /sends O to the top grid/, "33"],
  ["Win the centre grid", "66", /makes no row/, "64"],
  ["Free move: win the top grid", "99", /one mark wins the top grid/, "16"],
  ["Win the game", "96", /leaves the bottom grid open/, "86"],
];
const lesson = (page, title) => page.getByRole("button", { name: title });

async function walk(page, move, next) {
  for (const [task, wrong, reply, right] of FIRST_LESSON) {
    await expect(status(page)).toHaveText(task);
    await move(wrong);
    await expect(message(page)).toHaveText(reply);
    await expect(cell(page, wrong)).not.toHaveAttribute("data-mark");
    await move(right);
    await expect(cell(page, right)).toHaveAttribute("data-mark", "x");
    if (right !== "86") await next();
  }
  await expect(status(page)).toHaveText("You win");
}

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("the first 9x9 game offers the first lesson, which is walked by touch", async ({ page }) => {
    const tap = (target) => press(target, "tap");
    const offer = button(page, "New to Ultimate? Learn it in a minute");
    await page.goto("./");
    await tap(radio(page, "Ultimate"));
    await expect(offer).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    const size = await board(page).boundingBox();
    await tap(offer);
    await walk(
      page,
      (name) => tap(cell(page, name)),
      () => tap(button(page, "Next")),
    );
    await expectAccessible(page);
    await tap(button(page, "Play a game"));
    await expect(status(page)).toHaveText("Your turn, in any open grid");
    await expect(page.locator(".side").last()).toContainText("Novice");
    await expect(offer).toBeHidden();
    expect(await board(page).boundingBox()).toEqual(size);
  });
});

test("the first lesson is walked by keyboard", async ({ page }) => {
  async function move(name) {
    await tabTo(page, board(page));
    await arrowTo(page, name);
    await page.keyboard.press("Enter");
  }
  async function use(target) {
    await tabTo(page, target);
    await page.keyboard.press("Enter");
  }
  await page.goto("./#learn");
  await use(lesson(page, "Ultimate in a minute"));
  await expect(page.locator("[data-cell]:focus")).toHaveCount(1);
  await expectAccessible(page);
  await walk(page, move, () => use(button(page, "Next")));
  await use(button(page, "Next lesson"));
  await expect(status(page)).toHaveText("Win the game");
  await expect(page).toHaveURL(/#learn=nested$/);
});

test("a child goes from the first lesson to Classic puzzles", async ({ page }) => {
  await page.goto("./#learn");
  await expectAccessible(page);
  await press(lesson(page, "Three in a row"));
  for (const move of ["22", "13", "32"]) {
    await press(cell(page, move));
    await push(page, "Next");
  }
  await press(cell(page, "13"));
  await push(page, "Try puzzles");
  await expect(status(page)).toHaveText(/^[XO] to win in 1 mark$/);
  await expect(page.locator("[data-cell]")).toHaveCount(9);
});

test("a lesson obeys Back and a reload, and another tab sees it finished", async ({ page }) => {
  await page.goto("./");
  const other = await newTab(page, "./#learn");
  await go(page, "Learn");
  await press(lesson(page, "Most grids"));
  await press(cell(page, "79"));
  await push(page, "Next");
  await page.reload();
  await expect(status(page)).toHaveText("Keep your lead");
  await push(page, "Show me");
  await press(page.getByRole("button", { name: /the better move/ }));
  await expect(lesson(other, "Most grids")).toContainText("Done");
  await expectAccessible(other);
  await page.goBack();
  await expect(lesson(page, "Most grids")).toContainText("Done");
  await page.goBack();
  await expectPlace(page, "Play");
});

inEachFont(() => {
  test("the list of lessons and Progress fit a small phone", async ({ page }) => {
    await page.setViewportSize(SMALL_PHONE);
    await page.goto("./#learn");
    await expect(lesson(page, "Ultimate in a minute")).toBeVisible();
    await expectFits(page);
    await choose(page, "Progress");
    await choose(page, "Most grids");
    await expectFits(page);
  });

  test("no step of any lesson moves the board or hides a button on a small phone", async ({
    page,
  }) => {
    await page.setViewportSize(SMALL_PHONE);
    await page.goto("./#learn=classic");
    await expect(board(page)).toBeVisible();
    // By script, as there are over a hundred screens.
    const layouts = await page.evaluate(async () => {
      const seen = [];
      const named = (name) =>
        [...document.querySelectorAll("button")].find((it) => it.textContent === name);
      const said = () => document.querySelector(".words").textContent;
      const shown = () => document.querySelector(".cell.better");
      async function until(holds) {
        while (!holds()) await new Promise((resolve) => setTimeout(resolve));
      }
      async function click(target) {
        const before = said();
        target.click();
        await until(() => said() !== before);
        const [stage, controls] = [".stage", ".controls"].map((it) =>
          document.querySelector(it).getBoundingClientRect(),
        );
        const { scrollHeight, clientHeight } = document.querySelector(".words");
        const hidden = scrollHeight > clientHeight ? said() : "";
        seen.push(`${stage.top} ${stage.height} ${controls.bottom} ${hidden}`);
      }
      for (;;) {
        await click(named("Show me"));
        await until(shown);
        await click(shown());
        await until(() => !shown());
        const next = named("Next") ?? named("Next lesson");
        if (!next) return seen;
        await click(next);
      }
    });
    expect(layouts.length).toBeGreaterThan(150);
    expect([...new Set(layouts)]).toHaveLength(1);
    await expect(button(page, "Try puzzles")).toBeInViewport({ ratio: 1 });
  });
});

test("the suggested game is rated, and its rating is charted", async ({ page }) => {
  const moves = shortest("ultimate", "x").moves.replaceAll(" ", "");
  await openAfter(
    page,
    (text) => localStorage.setItem("ninefold.2.game.1.1", text),
    `variant=ultimate&first=x&players=person 1&moves=${moves}&time=1`,
  );
  await go(page, "Learn");
  await choose(page, "Progress");
  await expect(page.getByText("Ninefold's own scale")).toBeVisible();
  const first = Number.parseInt(await page.locator(".figure b").textContent(), 10);
  await push(page, /^Play /);
  await expect(page.locator(".side").first()).toContainText(`${first}?`);
  await playToTheEnd(page);
  const said = /Rating (\d+), (up|down) (\d+)\./;
  await expect(message(page)).toHaveText(said);
  const [, second, , change] = said.exec(await message(page).textContent());
  expect(Math.abs(second - first)).toBe(Number(change));
  await page.goto("./#progress");
  await page.reload();
  const name = `Rating over 2 games: from ${first} to ${second}`;
  await expect(page.getByRole("img", { name })).toBeVisible();
  await expectAccessible(page);
});

test("a reviewed mistake is listed, and leads to its lesson and its puzzles", async ({ page }) => {
  await page.goto(link("classic"));
  await challenge(page, "Perfect");
  // Taking the first empty cell each time loses to every line of perfect play.
  expect(await playToTheEnd(page)).toMatch(/^Perfect wins/);
  await push(page, "Review");
  await expect(status(page)).toHaveText("This gave away your draw");
  await expect(page.getByLabel("Moves reviewed")).toHaveCount(0);
  await go(page, "Learn");
  await choose(page, "Progress");
  const habit = page.locator(".habits li");
  await expect(habit).toContainText("overlooked once");
  await expectAccessible(page);
  await press(habit.getByRole("button", { name: /^Lesson/ }));
  await expect(page.locator("[data-cell]")).toHaveCount(9);
  await expect(page).toHaveURL(/#learn=/);
  await page.goBack();
  await press(habit.getByRole("button", { name: /^Puzzles/ }));
  await expectPlace(page, "Puzzles");
  await expect(status(page)).toHaveText(/^[XO] to /);
});
