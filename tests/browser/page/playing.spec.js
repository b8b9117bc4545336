import {
  board,
  button,
  cell,
  challenge,
  choose,
  expectHints,
  expectScore,
  flip,
  gauge,
  link,
  marks,
  message,
  openPlayers,
  PHONE,
  play,
  playToTheEnd,
  push,
  SMALL_PHONE,
  shortest,
  status,
  toggle,
  vectors,
  watchComputers,
  winningLines,
  X_WINS,
} from "../steps/game.js";
import { delayEngine, heard, spyOnWorker } from "../steps/worker.js";
import { expect, test } from "../support/fixtures.js";

const RESULT = { x: /^X wins /, o: /^O wins /, draw: /^Draw: / };
const GAMES = vectors("games");

for (const viewport of [PHONE, { width: 1280, height: 800 }]) {
  test(`all that play needs is on the first screen at ${viewport.width}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto("./");
    await expect(page.locator("button[data-cell]")).toHaveCount(9);
    await expect(status(page)).toHaveText("X's turn");
    await expect(page.getByRole("dialog")).toBeHidden();
    for (const name of ["Classic", "Ultimate"]) {
      await choose(page, name);
      for (const needed of [
        board(page),
        page.getByRole("navigation"),
        page.getByRole("radiogroup", { name: "Game" }),
        page.getByRole("button", { name: /Computer/ }),
        toggle(page, "Hints"),
        button(page, "New game"),
      ]) {
        await expect(needed).toBeInViewport({ ratio: 1 });
      }
    }
  });
}

test("every first move of Nested is a proven win, and the legend explains its badge", async ({
  page,
}) => {
  await page.goto(link("nested", "", "&hints=on"));
  await expect(page.locator("[data-cell]")).toHaveText(Array(81).fill("W"));
  await push(page, "About these hints");
  await expect(page.locator(".legend")).toContainText("WWins with best play");
  await expect(page.locator(".legend")).not.toContainText("Draws");
});

test("every button lies on its drawn cell", async ({ page }) => {
  await page.goto(link("nested"));
  for (const [index, first, last] of [
    [0, 11, 33],
    [4, 44, 66],
    [5, 47, 69],
    [7, 74, 96],
  ]) {
    const grid = await page
      .locator(".grid .tile")
      .nth(index)
      .evaluate((it) => it.getBoundingClientRect().toJSON());
    const [a, b] = [await cell(page, first).boundingBox(), await cell(page, last).boundingBox()];
    const gaps = [
      a.x - grid.left,
      a.y - grid.top,
      b.x + b.width - grid.right,
      b.y + b.height - grid.bottom,
    ];
    expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(1);
  }
});

for (const variant of ["classic", "nested", "ultimate", "ultimate-count"]) {
  test(`two people play a whole game of ${variant}`, async ({ page }) => {
    const game = variant === "classic" ? { moves: X_WINS, result: "x" } : shortest(variant);
    await page.goto(link(variant));
    await play(page, game.moves);
    await expect(status(page)).toHaveText(RESULT[game.result]);
    await expect(winningLines(page).first()).toBeVisible();
    await expectScore(page, Number(game.result === "x"), Number(game.result === "o"), 0);
  });

  test(`a person plays a whole game of ${variant} against the computer`, async ({ page }) => {
    await page.goto(link(variant));
    await challenge(page, variant === "classic" ? "Perfect" : "Easy");
    const result = await playToTheEnd(page);
    const results = [/^You win/, /^(Perfect|Easy) wins/, /^Draw/];
    await expectScore(page, ...results.map((it) => Number(it.test(result))));
    expect(await page.locator("[data-mark=o]").count()).toBeGreaterThan(2);
  });
}

test("two computers wait for Start, and can be stopped", async ({ page, host }) => {
  const release = delayEngine(host);
  await page.goto("./", { waitUntil: "commit" });
  await watchComputers(page, "Perfect", "Perfect");
  await push(page, "Close");
  await expect(gauge(page)).toContainText("wait for Start");
  await push(page, "Start", "Pause");
  release();
  await expect(marks(page)).toHaveCount(0);
  await push(page, "Start");
  await expect(status(page)).toHaveText(RESULT.draw);
});

test("hints give the exact values of late positions in every 9x9 variant", async ({ page }) => {
  for (const variant of ["nested", "ultimate", "ultimate-count"]) {
    const { moves, values } = vectors("endgames").find(
      (row) => row.variant === variant && row.open_cells >= 18 && row.open_cells <= 22,
    );
    await page.goto(link(variant, moves, "&hints=off"));
    await expect(marks(page)).toHaveCount(moves.split(" ").length);
    await expectHints(page, "");
    await flip(page, "Hints");
    await expectHints(page, values);
    await expect(gauge(page)).toContainText("All hints exact");
  }
});

test("early hints are estimates, and analysis rests, then thinks longer", async ({ page }) => {
  await page.goto(link("ultimate", "55", "&hints=on"));
  await expect(cell(page, 44)).toHaveText(/^\d\d?%$/);
  await expect(cell(page, 44)).toHaveAccessibleName(
    /^Row 4, column 4, centre grid, empty, scores an estimated \d+%.*sends X to the top-left grid$/,
  );
  await expect(gauge(page)).toContainText("From the book");
  await page.goto(link("ultimate", "11 12 15 36 99 88 56", "&hints=on"));
  await push(page, "Think longer");
  await expect(gauge(page)).toContainText("Analysing");
});

test("hints are right after 40 quick undos and redos", async ({ page }) => {
  const { moves, values } = vectors("endgames").find(
    (row) => row.variant === "ultimate" && row.open_cells >= 20,
  );
  await page.goto(link("ultimate", moves, "&hints=on"));
  await expect(marks(page)).toHaveCount(moves.split(" ").length);
  for (const key of ["u", "r", "u", "r"]) {
    for (let count = 0; count < 20; count++) await page.keyboard.press(key);
  }
  await expectHints(page, values);
});

test("pointing at or focusing a cell shows where it sends the opponent", async ({ page }) => {
  const outline = (index) =>
    page
      .locator(".grid .tile")
      .nth(index)
      .evaluate((it) => `${it.getBBox().x} ${it.getBBox().y}`);
  const destination = () =>
    page.locator(".destination").evaluate((it) => `${it.getBBox().x} ${it.getBBox().y}`);
  await page.goto(link("ultimate"));
  await cell(page, 46).hover();
  await expect.poll(destination).toBe(await outline(2));
  await cell(page, 64).focus();
  await expect.poll(destination).toBe(await outline(6));
});

test("a forbidden click says why and keeps the turn", async ({ page }) => {
  await page.goto(link("ultimate", "55"));
  await play(page, "11");
  await expect(message(page)).toHaveText("You must play in the centre grid.");
  await play(page, "55");
  await expect(message(page)).toHaveText("That cell is taken.");
  await play(page, "46");
  await expect(cell(page, 46)).toHaveAttribute("data-mark", "o");
  await expect(marks(page)).toHaveCount(2);
});

test("being sent to the grid just won gives a free move", async ({ page }) => {
  await page.goto(link("ultimate", "44 22 66 88"));
  await play(page, "55");
  await expect(status(page)).toHaveText("O's turn, in any open grid");
  await expect(page.locator(".playable")).toHaveCount(8);
  await expect(page.locator(".grid .won")).toHaveCount(1);
  await play(page, "19");
  await expect(marks(page)).toHaveCount(6);
});

test("a won grid is one solid mark, which lifts when pointed at", async ({ page }) => {
  const solid = page.locator(".cover:has(.solid.x)").last();
  await page.goto(link("ultimate", "44 22 66 88 55"));
  await expect(solid).toHaveCSS("opacity", "1");
  await cell(page, 45).hover();
  await expect(solid).toHaveCSS("opacity", "0");
});

test("the game ends, with the right winner, when every grid is closed", async ({ page }) => {
  const drawn = GAMES.find((game) => game.variant === "ultimate" && game.result === "draw");
  const lastMoverLoses = GAMES.find(
    ({ moves, result }) => result === (moves.split(" ").length % 2 ? "o" : "x"),
  );
  for (const [game, why] of [
    [drawn, /no three grids/],
    [lastMoverLoses, /more grids, \d to \d/],
    [GAMES.find((it) => it.variant === "nested" && it.moves.split(" ").length === 81), /./],
  ]) {
    await page.goto(link(game.variant, game.moves.slice(0, -3)));
    await expect(status(page)).toHaveText(/turn/);
    await play(page, game.moves.slice(-2));
    await expect(status(page)).toHaveText(RESULT[game.result]);
    await expect(status(page)).toHaveText(why);
  }
});

test("the last cell making two lines is a win that shows both", async ({ page }) => {
  await page.goto("./#variant=classic&position=.xxxooxoo");
  await play(page, "11");
  await expect(status(page)).toHaveText(RESULT.x);
  await expect(winningLines(page)).toHaveCount(2);
});

for (const [name, interrupt] of Object.entries({
  started: (page) => push(page, "New game"),
  undone: (page) => push(page, "Undo"),
  switched: (page) => choose(page, "Ultimate"),
})) {
  test(`the computer's reply does not land in a game ${name} meanwhile`, async ({ page }) => {
    await spyOnWorker(page);
    await page.clock.install();
    await page.goto("./");
    await expect.poll(() => heard(page)).toContain("Ready");
    await challenge(page, "Perfect");
    await page.evaluate("window.hold = []");
    await play(page, "11");
    await page.waitForFunction(() => window.hold.length > 0);
    await interrupt(page);
    await page.evaluate(() => window.hold[0]());
    await expect.poll(() => heard(page)).toContain("Move");
    await page.clock.runFor(1000);
    await expect(status(page)).toHaveText(/^(Your|X's) turn/);
    await expect(marks(page)).toHaveCount(0);
  });
}

test("changes made before the page can redraw all count, and are saved at once", async ({
  page,
}) => {
  await page.goto("./");
  await openPlayers(page);
  await push(page, "Watch two computers");
  const saved = await page.evaluate(() => {
    document.querySelector(".top [role=switch]").click();
    for (const select of document.querySelectorAll("select")) {
      select.selectedIndex = select.length - 1;
      select.dispatchEvent(new Event("change", { bubbles: true }));
    }
    return { ...localStorage };
  });
  expect(saved).toMatchObject({
    "ninefold.2.pref.hints": "true",
    "ninefold.2.pref.seats.classic": '"best best"',
  });
});

test("choosing a level in mid-game starts a new game, and the old one can be resumed", async ({
  page,
}) => {
  await page.goto("./");
  await play(page, "11 22");
  await openPlayers(page);
  await expect(page.getByRole("dialog")).toContainText("starts a new game");
  await push(page, "Easy");
  await expect(marks(page)).toHaveCount(0);
  await push(page, "Resume it");
  await expect(marks(page)).toHaveCount(2);
  await expect(status(page)).toHaveText("X's turn");
});

test("after Why? by keyboard, the arrows reach the board again", async ({ page }) => {
  await page.goto(link("classic", "11", "&hints=on"));
  await button(page, "Why?").press("Enter");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("[data-cell]:focus")).toHaveCount(1);
  await cell(page, 22).press("Enter");
  await expect(page.locator(".counter")).toContainText("1 of");
  await button(page, "Done").press("Enter");
  await expect(button(page, "Why?")).toBeVisible();
  await expect(page.locator("[data-cell]:focus")).toHaveCount(1);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("[data-cell]:focus")).toHaveCount(1);
});

test("after a game, the widest button is the next game", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("./");
  await expect(page.locator(".controls button")).toHaveText(["Undo", "New game"]);
  await play(page, X_WINS);
  const width = async (name) => (await button(page, name).boundingBox()).width;
  expect(await width("Play again")).toBeGreaterThan(1.5 * (await width("Review")));
});

test("a phone says which Ultimate this is, and that the game is rated", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await page.goto(link("ultimate-count"));
  await challenge(page, "Medium");
  await expect(button(page, /^New to Ultimate/)).toBeInViewport({ ratio: 1 });
  await flip(page, "Hints");
  await expect(message(page)).toHaveText("With hints on, this game will not be rated.");
  await expect(page.getByText("If no one gets a line, most grids wins")).toBeInViewport({
    ratio: 1,
  });
  await flip(page, "Hints");
  await play(page, "55");
  for (const text of [
    "If no one gets a line, most grids wins",
    "Rated, unless you use hints or undo.",
  ]) {
    await expect(page.getByText(text, { exact: true })).toBeInViewport({ ratio: 1 });
  }
  const name = page.locator(".side .name", { hasText: "Medium" });
  expect(await name.evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
});
