import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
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
  play,
  playToTheEnd,
  push,
  SMALL_PHONE,
  status,
  winningLines,
} from "../steps/game.js";
import { press } from "../steps/gestures.js";
import { inputMethods } from "../steps/input-methods.js";
import { cutNetwork, openAndStore } from "../steps/site.js";
import { removeEngine } from "../steps/worker.js";
import { expect, expectAccessible, expectFits, inEachFont, test } from "../support/fixtures.js";
import { ROOT } from "../support/host.js";

const PUZZLES = readFileSync(join(ROOT, "assets/puzzles.tsv"), "utf8")
  .trimEnd()
  .split("\n")
  .map((row) => row.split("\t"))
  .map(([id, , moves, goal, solution]) => {
    const own = solution.split(" ").filter((_, ply) => ply % 2 === 0);
    return { id, moves: moves.split(" "), goal, own };
  });
const WIN = PUZZLES.find(({ goal }) => goal === "W5");
const SAVE = PUZZLES.find(({ goal }) => goal === "D");

const rating = (page) => page.locator(".rating");
const streak = (page) => page.locator(".streak");

/** The puzzle on the board, known by its marks. */
async function shown(page) {
  await expect(status(page)).toHaveText(/^[XO] to /);
  const marked = await page
    .locator("[data-mark]")
    .evaluateAll((cells) => cells.map((it) => it.dataset.cell).join());
  return PUZZLES.find(({ moves }) => moves.toSorted().join() === marked);
}

async function solve(page) {
  await play(page, (await shown(page)).own.join(" "));
  await expect(status(page)).toHaveText("Solved");
}

for (const { name, options, use, mark } of inputMethods) {
  test.describe(name, () => {
    test.use(options);

    test("a puzzle is solved, and the next one comes", async ({ page }) => {
      await page.goto(`./#puzzle=${WIN.id}`);
      for (const [turn, move] of WIN.own.entries()) {
        await expect(status(page)).toHaveText(new RegExp(`to win in ${5 - 2 * turn} mark`));
        await mark(page, move);
      }
      await expect(status(page)).toHaveText("Solved");
      await expect(winningLines(page).first()).toBeAttached();
      await expect(rating(page)).toHaveText(/^Rating \d+\? \+\d+$/);
      await expectAccessible(page);
      await use(button(page, "Next"));
      expect(await shown(page)).not.toBe(WIN);
      await expect(page).toHaveURL(/#puzzles$/);
    });

    test("a wrong try is refuted, and the puzzle is finished with help", async ({ page }) => {
      await page.goto(`./#puzzle=${SAVE.id}`);
      await expect(status(page)).toHaveText(/to save the draw$/);
      const others = page.locator(`.cell.legal:not([data-cell="${SAVE.own[0]}"])`);
      await mark(page, await others.first().getAttribute("data-cell"));
      await expect(status(page)).toHaveText("That loses");
      await expect(message(page)).not.toBeEmpty();
      await expect(page.getByRole("button", { name: /step 2 of the line/ })).toBeVisible();
      await expect(rating(page)).toHaveText(/−\d+$/);
      await expectAccessible(page);
      await use(button(page, "Try again"));
      await expect(page.locator(".ghost")).toHaveCount(0);
      await use(button(page, "Reveal"));
      await expect(cell(page, SAVE.own[0])).toHaveAccessibleName(/the better move/);
      for (const move of SAVE.own) await mark(page, move);
      await expect(status(page)).toHaveText("Solved");
      await expect(rating(page)).toHaveText(/−\d+$/);
      await use(button(page, "Analyse"));
      await expectPlace(page, "Analyse");
    });
  });
}

test("themes are chosen in a sheet, and Back retraces the addresses", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("./");
  await go(page, "Puzzles");
  const first = await shown(page);
  await push(page, "Daily puzzle");
  await expect(page).toHaveURL(/#puzzle=daily$/);
  await page.goBack();
  await expect(page.getByRole("link", { name: `Puzzle ${first.id}` })).toBeVisible();
  await push(page, /^Choose puzzles/);
  await choose(page, "Nested");
  await expectAccessible(page);
  await push(page, /^Safe moves/);
  await expect(page).toHaveURL(/#puzzles=safe-moves$/);
  await solve(page);
  await expect(page.getByRole("link", { name: "Safe moves" })).toBeVisible();
});

test("a failed download can be tried again, and right moves need no engine", async ({
  page,
  host,
}) => {
  host.override = (path, response) => path.endsWith("puzzles.tsv") && response.writeHead(503).end();
  await page.goto("./#puzzles");
  await expect(status(page)).toHaveText("The puzzles did not load");
  removeEngine(host);
  await press(button(page.locator(".controls"), "Try again"));
  await solve(page);
});

test("a download that hangs can be asked for again", async ({ page, host }) => {
  const asked = new Promise((resolve) => {
    host.override = (path) => path.endsWith("puzzles.tsv") && (resolve(path) ?? true);
  });
  await page.goto("./#puzzles");
  await asked;
  await expect(status(page)).toHaveText("Loading puzzles");
  host.override = () => false;
  await push(page, "Try again");
  await solve(page);
});

test("a double tap on a right move is one move", async ({ page }) => {
  await page.goto(`./#puzzle=${WIN.id}`);
  await shown(page);
  await cell(page, WIN.own[0]).dblclick({ delay: 200 });
  await expect(message(page)).toHaveText(/^Correct/);
});

test("a shared position is proven, and checks its answers", async ({ page }) => {
  await page.goto("./#puzzle=custom&variant=classic&first=x&moves=11-12");
  await expect(status(page)).toHaveText("X to win in 5 marks");
  await play(page, "33");
  await expect(status(page)).toHaveText("That only draws");
  await play(page, "31");
  await expect(status(page)).toHaveText("X to win in 3 marks");
});

test("a worksheet prints six to a page and the answers apart, on A4 and on Letter", async ({
  page,
}) => {
  await page.goto("./#puzzles&difficulty=medium");
  await shown(page);
  await push(page, /^Choose puzzles/, "Make a worksheet to print");
  await expect(page.getByRole("figure")).toHaveCount(6);
  await expectAccessible(page);
  for (const count of [12, 18, 24]) {
    await push(page, "Add a page");
    await expect(page.getByRole("figure")).toHaveCount(count);
  }
  await page.reload();
  const ids = new URL(page.url()).hash.replace("#worksheet=", "").split("-");
  const firsts = ids.map((id) => new RegExp(`\\.${PUZZLES.find((it) => it.id === id).own[0]}\\b`));
  await expect(page.getByRole("listitem")).toHaveText(firsts);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(5);
  }
  await push(page, "Close");
  await shown(page);
});

inEachFont(() => {
  test("the longest names fit a small phone, as do the sheet and a worksheet", async ({ page }) => {
    await page.setViewportSize(SMALL_PHONE);
    await page.goto("./#puzzle=daily");
    await solve(page);
    await expectFits(page);
    await page.goto("./#puzzles&variant=ultimate-count&difficulty=medium");
    await expect(button(page, "Choose puzzles: Ultimate, most grids, medium")).toBeVisible();
    await expect(button(page, "Next")).toBeInViewport({ ratio: 1 });
    await expectFits(page);
    await push(page, /^Choose puzzles/);
    await expectFits(page);
    await push(page, "Make a worksheet to print");
    await expect(page.getByRole("figure")).toHaveCount(6);
    await expectFits(page);
  });
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("puzzles work without having been opened before", async ({ page, host }) => {
    await openAndStore(page);
    cutNetwork(host);
    const tab = await newTab(page, `./#puzzle=${SAVE.id}`);
    await press(tab.locator(`.cell.legal:not([data-cell="${SAVE.own[0]}"])`).first());
    await expect(status(tab)).toHaveText("That loses");
  });
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily puzzle turns at local midnight, and its streak is kept", async ({ page }) => {
    await page.clock.setFixedTime("2027-01-10T23:59:00+13:00");
    await page.goto("./#puzzle=daily");
    const first = await shown(page);
    await solve(page);
    await expect(streak(page)).toHaveText("Streak 1 day");
    await expect(page.locator(".date")).toHaveText(/^(Jan 10|10 Jan)$/);
    await page.clock.setFixedTime("2027-01-11T00:01:00+13:00");
    await push(page, /^Daily puzzle.*solved/);
    expect(await shown(page)).not.toBe(first);
    const other = await newTab(page, "./#puzzle=daily");
    await solve(other);
    await expect(streak(page)).toHaveText("Streak 2 days");
    await page.clock.setFixedTime("2027-01-13T00:01:00+13:00");
    await page.reload();
    await expect(streak(page)).toHaveText("Streak 0 days");
  });
});

test("an error found by a review comes back as a puzzle", async ({ page }) => {
  await page.goto(link("classic"));
  await challenge(page, "Perfect");
  // Taking the first empty cell each time loses to every line of perfect play.
  expect(await playToTheEnd(page)).toMatch(/^Perfect wins/);
  await push(page, "Review");
  await expect(status(page)).toHaveText("This gave away your draw");
  await push(page, "Show better");
  const better = await page.locator(".cell.better").getAttribute("data-cell");
  await go(page, "Puzzles");
  await push(page, /^Choose puzzles/, "Your mistakes 1");
  await expect(status(page)).toHaveText("X to save the draw");
  await play(page, better);
  await expect(message(page)).toHaveText("You put that mistake right.");
});
