import {
  board,
  button,
  cell,
  message,
  PHONE,
  playToTheEnd,
  status,
  toggle,
} from "../steps/game.js";
import { press } from "../steps/gestures.js";
import { expect, test } from "../support/fixtures.js";

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

test("a newcomer plays the computer with hints and reviews it, with the board in view", async ({
  page,
}) => {
  /** No scrolling brings the target into view, and the board is whole afterwards. */
  async function tap(target) {
    await expect(target).toBeInViewport({ ratio: 1 });
    await press(target, "tap");
    for (const part of [board(page), status(page)]) await expect(part).toBeInViewport({ ratio: 1 });
  }

  await page.goto("./");
  await tap(page.getByRole("button", { name: /Computer/ }));
  await tap(button(page, "Perfect"));
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(status(page)).toHaveText("Your turn");

  await tap(toggle(page, "Hints"));
  await expect(cell(page, 22)).toHaveText("D9");
  // The first legal cells are 11, 12 and 21, of which the last loses.
  expect(await playToTheEnd(page, tap)).toMatch(/^Perfect wins/);

  await tap(button(page, "Review"));
  await expect(status(page)).toHaveText("This gave away your draw");
  await expect(message(page)).toBeInViewport({ ratio: 1 });
  await tap(button(page, "Show better"));
  await expect(cell(page, 31)).toHaveAccessibleName(/the better move/);
  await tap(button(page, "Next"));
  await expect(message(page)).toHaveText("You lost the game at move 5.");
  await tap(button(page, "Done"));
  for (const step of ["First move", "Step forward", "Last move"]) await tap(button(page, step));
  await expect(status(page)).toHaveText(/^O wins/);
});
