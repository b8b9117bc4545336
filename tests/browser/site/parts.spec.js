// A first visit plays from the first part of the page, while the rest is on its way.
import {
  alert,
  button,
  cell,
  challenge,
  choose,
  expectPlace,
  expectScore,
  flip,
  go,
  link,
  marks,
  openPlayers,
  play,
  playQuickly,
  playToTheEnd,
  push,
  shortest,
  status,
  X_WINS,
} from "../page/game.js";
import { expect, test } from "../support/fixtures.js";
import { IS_SPLIT } from "./steps.js";

test.skip(!IS_SPLIT, "only a release build with wasm-opt is in two parts");

const isRest = (path) => path.endsWith("/rest.wasm");

/** Holds back the rest of the page, and gives the function that lets it through. */
function delayRest(host) {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  host.override = (path) => isRest(path) && held;
  return () => release(false);
}

/** Runs in the page. Gives the names of the controls that it pressed. */
async function pressAtRandom(seed) {
  const allowed =
    /^(Classic|Nested|Ultimate|Hints|Undo|Redo|New game|Play again|(Play )?Computer|Close|Two people|Easy|Medium|Level [23])\b/;
  const pick = (items) => {
    seed = (seed * 48271) % (2 ** 31 - 1);
    return items[seed % items.length];
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const pressed = new Set();
  window.isWaiting = false;
  addEventListener("ninefold-waiting", () => Object.assign(window, { isWaiting: true }));
  for (let step = 0; step < 800; step++) {
    const isOpen = all("dialog[open]").length > 0;
    const controls = all(`${isOpen ? "dialog" : "main"} :is(button, label)`).filter((it) =>
      allowed.test(it.textContent),
    );
    const targets = isOpen
      ? controls
      : pick([controls, all(".cell"), all(".legal"), all(".legal")]);
    const target = pick(targets.length > 0 ? targets : controls);
    // While a sheet is closing there is none.
    pressed.add(target?.textContent);
    target?.click();
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  return [...pressed];
}

test.describe("without the rest", () => {
  test.beforeEach(async ({ page, host }) => {
    delayRest(host);
    await page.goto("./");
  });

  test("two people play every variant to its end", async ({ page }) => {
    await play(page, `11 ${X_WINS}`);
    await push(page, "Undo", "Redo", "Play again");
    await expectScore(page, 1, 0, 0);
    await choose(page, "Ultimate");
    await cell(page, 55).hover();
    await playQuickly(page, shortest("ultimate").moves);
    await expect(status(page)).toHaveText(/ wins /);
    await choose(page, "Nested");
    await play(page, "55");
    await push(page, "New game");
    await playQuickly(page, shortest("nested").moves);
    await expect(status(page)).toHaveText(/ wins /);
  });

  test("no run of the presses that it allows calls into the rest", async ({ page }) => {
    await expect(status(page)).toBeVisible();
    const pressed = await page.evaluate(pressAtRandom, 9981);
    expect(pressed).toEqual(expect.arrayContaining(["Undo", "Nested", "Hints", "Two people"]));
    await expect(page.locator("html[data-early]")).toBeAttached();
    expect(await page.evaluate(() => window.isWaiting)).toBe(false);
  });

  test("a person plays the computer, with hints and without", async ({ page }) => {
    await choose(page, "Ultimate");
    await challenge(page, "Easy");
    await playToTheEnd(page);
    await openPlayers(page);
    await push(page, "Two people");
    await flip(page, "Hints");
    await expect(cell(page, 55)).toHaveText(/%/);
    await choose(page, "Classic");
    await challenge(page, "Perfect");
    await expect(cell(page, 22)).toHaveText("D9");
    expect(await playToTheEnd(page)).toMatch(/^Perfect wins/);
  });
});

test("presses that need the rest wait for it, in their order", async ({ page, host }) => {
  const release = delayRest(host);
  await page.goto("./");
  await play(page, "11");
  await go(page, "Analyse");
  await play(page, "22");
  await expectPlace(page, "Play");
  await expect(marks(page)).toHaveCount(1);
  release();
  await expectPlace(page, "Analyse");
  await expect(marks(page)).toHaveCount(2);
  await go(page, "Play");
  await expect(marks(page)).toHaveCount(1);
});

test("a failed download of the rest stops no game, and is tried again", async ({ page, host }) => {
  host.override = (path, response) =>
    isRest(path) && host.requests.filter(isRest).length === 1 && response.writeHead(503).end();
  await page.goto("./");
  await play(page, X_WINS);
  await push(page, "Review");
  await expect(button(page, "Show better")).toBeVisible();
});

test("if the rest cannot be had, the page says so once it is needed", async ({ page, host }) => {
  host.override = (path, response) => isRest(path) && response.writeHead(404).end();
  await page.goto("./");
  await play(page, "11");
  await go(page, "Games");
  await expect(alert(page)).toContainText("could not be downloaded");
  await page.goto("about:blank");
  await page.goto(link("classic", "22"));
  await expect(alert(page)).toContainText("could not be downloaded");
  host.override = () => false;
  await push(page, "Reload");
  await expect(cell(page, 22)).toHaveAttribute("data-mark", "x");
});

test.describe("a trap before the rest has arrived", () => {
  test.use({ expectedFault: /missing/ });

  test("reloads the page whole, with its game", async ({ page, host }) => {
    const release = delayRest(host);
    await page.goto("./");
    await play(page, "11");
    await Promise.all([
      page.waitForEvent("framenavigated"),
      page.evaluate(() => void Promise.reject(new WebAssembly.RuntimeError("missing"))),
    ]);
    release();
    await go(page, "Analyse");
    await expectPlace(page, "Analyse");
    await expect(marks(page)).toHaveCount(1);
  });
});
