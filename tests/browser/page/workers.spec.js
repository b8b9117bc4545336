// On a device with cores to spare, several workers share Ultimate's hints.

import { alert, cellTexts, flip, link, play, vectors } from "../steps/game.js";
import { heard, searches, spyOnWorker } from "../steps/worker.js";
import { expect, test } from "../support/fixtures.js";

test.use({ cores: 4 });

const ENDGAME = vectors("endgames").find(({ variant }) => variant === "ultimate");

const analyses = async (page) => (await searches(page)).filter((task) => task !== "Line");

/** Shows hints on the empty board, which starts the second worker. */
async function startTeam(page) {
  await spyOnWorker(page);
  await page.goto(link("ultimate"));
  await expect.poll(() => heard(page)).toContain("Ready");
  expect(page.workers()).toHaveLength(1);
  await flip(page, "Hints");
  await expect.poll(async () => (await heard(page)).match(/Ready/g).length).toBe(2);
}

async function expectExactHints(page) {
  await page.evaluate(() => window.asked.splice(0));
  await page.goto(link("ultimate", ENDGAME.moves));
  await expect.poll(() => cellTexts(page)).toBe(ENDGAME.values);
}

test("two workers give a board its exact hints between them", async ({ page }) => {
  await startTeam(page);
  await expectExactHints(page);
  expect(await analyses(page)).toEqual(["AnalyzeShare", "AnalyzeShare"]);
});

test("when the second worker dies, one carries on alone", async ({ page }) => {
  await startTeam(page);
  await page.workers()[1].evaluate(() => {
    self.onmessage = () => postMessage("{");
  });
  await play(page, "55");
  await expect.poll(async () => (await heard(page)).match(/Ready/g).length).toBe(3);
  await expectExactHints(page);
  expect(await analyses(page)).toEqual(["Analyze"]);
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(alert(page)).toHaveCount(0);
});
