import { expect, test } from "../support/fixtures.js";
import {
  button,
  cell,
  choose,
  expectHints,
  expectScore,
  heard,
  link,
  marks,
  message,
  openTab,
  PHONE,
  play,
  seat,
  spyOnWorker,
  status,
  toggle,
  vectors,
  winningLines,
  X_WINS,
} from "./game.js";

const RESULT = { x: /^X wins /, o: /^O wins /, draw: /^Draw: / };
const ENDED = /^(X wins|O wins|Draw)/;
const GAMES = vectors("games");

/** The shortest recorded game of a 9x9 variant, which ends in a line. */
const shortest = (variant) =>
  GAMES.filter((game) => game.variant === variant).sort(
    (a, b) => a.moves.length - b.moves.length,
  )[0];

for (const viewport of [PHONE, { width: 1280, height: 800 }]) {
  test(`all that play needs is on the first screen at ${viewport.width}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto("./");
    await expect(page.locator("button[data-cell]")).toHaveCount(9);
    await expect(status(page)).toHaveText("X's turn");
    for (const name of ["Classic", "Ultimate"]) {
      await choose(page, name);
      for (const needed of [
        page.getByRole("grid"),
        page.getByRole("radiogroup", { name: "Game" }),
        page.getByLabel("O is played by"),
        toggle(page, "Hints"),
        button(page, "New game"),
      ]) {
        await expect(needed).toBeInViewport({ ratio: 1 });
      }
    }
  });
}

test("every button lies on its drawn cell", async ({ page }) => {
  await page.goto(link("nested"));
  for (const [index, first, last] of [
    [0, 11, 33],
    [4, 44, 66],
    [5, 47, 69],
    [7, 74, 96],
  ]) {
    const grid = await page.locator(".tint").nth(index).boundingBox();
    const [a, b] = [await cell(page, first).boundingBox(), await cell(page, last).boundingBox()];
    const gaps = [
      a.x - grid.x,
      a.y - grid.y,
      b.x + b.width - grid.x - grid.width,
      b.y + b.height - grid.y - grid.height,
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
    await seat(page, "O", variant === "classic" ? "best" : "easy");
    for (;;) {
      await expect(status(page)).toHaveText(/^(X's turn|X wins|O wins|Draw)/);
      if (ENDED.test(await status(page).textContent())) break;
      const before = await marks(page).count();
      await page.locator(".cell.legal").first().click();
      await expect(marks(page)).not.toHaveCount(before);
    }
    const announced = await status(page).textContent();
    await expectScore(page, ...Object.values(RESULT).map((it) => Number(it.test(announced))));
    expect(await page.locator("[data-mark=o]").count()).toBeGreaterThan(2);
  });
}

test("two computers play each other, and can be paused", async ({ page }) => {
  await spyOnWorker(page);
  await page.goto("./");
  await page.evaluate("window.hold = []");
  await seat(page, "O", "best");
  await seat(page, "X", "best");
  await button(page, "Pause").click();
  await page.evaluate("window.hold = undefined");
  await expect(message(page)).toContainText("Paused");
  await button(page, "Resume").click();
  await expect(status(page)).toHaveText(RESULT.draw);
});

test("hints give the exact values of late positions in every 9x9 variant", async ({ page }) => {
  for (const variant of ["nested", "ultimate", "ultimate-count"]) {
    const { moves, values } = vectors("endgames").find(
      (row) => row.variant === variant && row.open_cells >= 18 && row.open_cells <= 22,
    );
    await page.goto(link(variant, moves, "&hints=off"));
    await expectHints(page, "");
    await toggle(page, "Hints").check();
    await expectHints(page, values);
    await expect(page.getByText("All hints exact")).toBeVisible();
  }
});

test("early hints are estimates, and analysis rests, then thinks longer", async ({ page }) => {
  await page.goto(link("ultimate", "55", "&hints=on"));
  await expect(cell(page, 44)).toHaveText(/^\d\d?%$/);
  await expect(cell(page, 44)).toHaveAccessibleName(
    /^Row 4, column 4, centre grid, empty, scores an estimated \d+%.*sends X to the top-left grid$/,
  );
  await button(page, "Think longer").click();
  await expect(page.getByText("Analysing")).toBeVisible();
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
  await page.goto(link("ultimate"));
  await cell(page, 46).hover();
  await expect(page.locator(".grid").nth(2)).toHaveClass(/destination/);
  await cell(page, 64).focus();
  await expect(page.locator(".grid").nth(6)).toHaveClass(/destination/);
  await expect(page.locator(".destination")).toHaveCount(1);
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
  started: (page) => button(page, "New game").click(),
  undone: (page) => button(page, "Undo").click(),
  switched: (page) => choose(page, "Ultimate"),
})) {
  test(`the computer's reply does not land in a game ${name} meanwhile`, async ({ page }) => {
    await spyOnWorker(page);
    await page.clock.install();
    await page.goto("./");
    await expect.poll(() => heard(page)).toContain("Ready");
    await seat(page, "O", "best");
    await page.evaluate("window.hold = []");
    await play(page, "11");
    await interrupt(page);
    await page.evaluate(() => window.hold[0]());
    await expect.poll(() => heard(page)).toContain("Move");
    await page.clock.runFor(1000);
    await expect(status(page)).toHaveText(/^X's turn/);
    await expect(marks(page)).toHaveCount(0);
  });
}

test("the game, its redo, the score and the settings survive a reload", async ({ page }) => {
  await page.goto("./");
  await openTab(page, "Settings");
  await toggle(page, "The winner plays first").uncheck();
  await choose(page, "Dark");
  await play(page, X_WINS);
  await button(page, "New game").click();
  await play(page, "22 11");
  await button(page, "Undo").click();
  await page.reload();
  await expectScore(page, 1, 0, 0);
  await expect(cell(page, 22)).toHaveAttribute("data-mark", "o");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(21, 23, 28)");
  await button(page, "Redo").click();
  await expect(marks(page)).toHaveCount(2);
});

test("changes made before the page can redraw all count, and are saved at once", async ({
  page,
}) => {
  await page.goto("./");
  await expect(status(page)).toBeVisible();
  const saved = await page.evaluate(() => {
    document.querySelector(".masthead input").click();
    for (const select of document.querySelectorAll("select")) {
      select.value = "best";
      select.dispatchEvent(new Event("change", { bubbles: true }));
    }
    return JSON.parse(localStorage.ninefold).settings;
  });
  expect(saved).toMatchObject({ hints: true, seats: "best best" });
  await expect(status(page)).toHaveText(RESULT.draw);
});
