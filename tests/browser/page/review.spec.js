import {
  button,
  cell,
  expectHints,
  expectPlace,
  flip,
  go,
  LOST_AT_ONCE,
  link,
  marks,
  message,
  play,
  push,
  shortest,
  status,
  toggle,
  vectors,
} from "../steps/game.js";
import { inputMethods } from "../steps/input-methods.js";
import { settle, spyOnWorker } from "../steps/worker.js";
import { expect, expectAccessible, test } from "../support/fixtures.js";

const markedMoves = (page) => page.getByRole("button", { name: /a proven error|seems weak/ });

async function reviewLostGame(page) {
  await page.goto(link("classic", LOST_AT_ONCE));
  await flip(page, "Hints");
  await push(page, "Review");
  await expect(status(page)).toHaveText("This gave away O's draw");
}

test("review names the losing move, and graphs the game", async ({ page }) => {
  await reviewLostGame(page);
  await expect(markedMoves(page)).toHaveText([/^Move 2, O 12\?\?/]);
  await expect(page.locator(".verdict")).toHaveText("O lost the game at move 2.");
  await page.locator(".graph .column").nth(2).click();
  await expect(marks(page)).toHaveCount(5);
  await page.getByRole("slider").press("ArrowLeft");
  await expect(marks(page)).toHaveCount(4);
});

test("the better move is shown, hinted and tried as the mistaken side's", async ({ page }) => {
  await reviewLostGame(page);
  await push(page, "Show better");
  await expect(cell(page, 22)).toHaveAccessibleName(/the better move/);
  await play(page, "33");
  await expect(status(page)).toHaveText("Not that one. Try another");
  await expectHints(page, "");
  await play(page, "22");
  await expect(status(page)).toHaveText("Yes, that is better");
  await expect(cell(page, 22)).toHaveAccessibleName(/of the line, O/);
  await push(page, "Done");
  await expect(cell(page, 22)).toHaveText("D8");
});

test("a retry plays on without hints, and leaves the person's own setting alone", async ({
  page,
}) => {
  await reviewLostGame(page);
  await push(page, "Try again", "Play on");
  await expectPlace(page, "Play");
  await expect(page.locator(".sides .name")).toHaveText(["Hard", "You"]);
  await expect(toggle(page, "Hints")).not.toBeChecked();
  await expectHints(page, "");
  await play(page, "22");
  await expect(marks(page)).toHaveCount(3);
  await push(page, "New game");
  await expect(toggle(page, "Hints")).toBeChecked();
});

test("a 9x9 review tells proofs from estimates, and its verdict names a marked move", async ({
  page,
}) => {
  const { variant, moves } = vectors("games").find(
    (game) => game.variant === "ultimate" && game.result === "o",
  );
  await page.goto(link(variant, moves));
  await push(page, "Review");
  await expect(page.locator(".graph .proven").nth(5)).toBeAttached();
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 150_000 });
  await expect(page.locator(".graph .estimated").nth(5)).toBeAttached();
  const [, number] = (await page.locator(".verdict").textContent()).match(/move (\d+)/);
  await expect(markedMoves(page).filter({ hasText: `Move ${number},` })).toHaveCount(1);
});

test("a review shows its progress, stops when it is left, and needs no guide", async ({ page }) => {
  const { variant, moves } = shortest("ultimate");
  await spyOnWorker(page);
  await page.goto(link(variant, moves));
  await push(page, "Review");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]/);
  // A search that has just ended needs no stopping, so one is held back.
  await page.evaluate("window.hold = []");
  await page.waitForFunction(() => window.hold.length > 0 && window.asked.at(-1) !== "Stop");
  await go(page, "Games");
  await settle(page);
  expect(await page.evaluate(() => window.asked.at(-1))).toBe("Stop");
  await page.evaluate(() => {
    for (const post of window.hold) post();
    window.hold = null;
  });
  await go(page, "Analyse");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await push(page, "Done");
  await expect(button(page, "Why?")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 150_000 });
  await expect(page.locator(".verdict")).not.toBeEmpty();
});

test("Play on takes the better move along, and Back finds the review", async ({ page }) => {
  await reviewLostGame(page);
  await push(page, "Try again");
  await play(page, "22");
  await push(page, "Play on");
  await expect(marks(page)).toHaveCount(3);
  await expect(cell(page, 22)).toHaveAttribute("data-mark", "o");
  await page.goBack();
  await expect(status(page)).toHaveText("Yes, that is better");
});

for (const { name, options, use, mark } of inputMethods) {
  test.describe(name, () => {
    test.use(options);

    test("the guided review goes from mistake to mistake, and ends in a verdict", async ({
      page,
    }) => {
      // With the clock stopped the guide waits for every move, so the order is the same at any speed.
      await page.addInitScript((now) => void Object.assign(Date, { now: () => now }), Date.now());
      await page.goto(link("classic", "11 12 22 33 13 21 31"));
      await use(button(page, "Review"));
      await expect(page.getByRole("heading", { name: "Mistake 1 of 3" })).toBeVisible();
      await expect(status(page)).toHaveText("This gave away O's draw");
      await expect(message(page)).toHaveText(
        "This move lets X win the game at the bottom-left cell.",
      );
      await expectAccessible(page);
      await use(button(page, "Try again"));
      await mark(page, "31");
      await expect(status(page)).toHaveText("Yes, that is better");
      await use(button(page, "Why?"));
      await expect(status(page)).toHaveText(/this move draws/);
      await use(button(page, "Done"));
      await use(button(page, "Next"));
      await expect(status(page)).toHaveText("This gave away X's win");
      await use(button(page, "Show better"));
      await expect(status(page)).toHaveText("This wins");
      await use(button(page, "Next"));
      await use(button(page, "Next"));
      await expect(message(page)).toHaveText("O lost the game at move 6.");
    });
  });
}
