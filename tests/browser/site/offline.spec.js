import {
  expectBoard,
  expectCentre,
  expectHintsAfterCentre,
  playCentre,
  playTheComputer,
} from "../steps/basics.js";
import { buildRelease, cacheNames, cutNetwork, openAndStore } from "../steps/site.js";
import { expect, test } from "../support/fixtures.js";

test.use({ serviceWorkers: "allow" });

test("after one visit, a reload with no network keeps the game and has the engine", async ({
  page,
  host,
  context,
}) => {
  await openAndStore(page);
  await playCentre(page);
  cutNetwork(host);
  await context.setOffline(true);
  await page.reload();
  await expectCentre(page);
  await expectHintsAfterCentre(page);
  await playTheComputer(page);
});

for (const address of ["index.html", "./?from=a-friend", "./#variant=ultimate&moves=55-46"]) {
  test(`${address} opens with no network`, async ({ page, host, context }) => {
    await openAndStore(page);
    await page.close();
    cutNetwork(host);
    const later = await context.newPage();
    await later.goto(address);
    await expectBoard(later);
  });
}

test("a host that redirects index.html to its folder works offline", async ({ page, host }) => {
  host.override = (path, response) =>
    path.endsWith("/index.html") && response.writeHead(308, { location: host.url }).end();
  await openAndStore(page);
  cutNetwork(host);
  await page.reload();
  await expectBoard(page);
});

test("a host that compresses its answers works offline", async ({ page, host }) => {
  host.compresses = true;
  await openAndStore(page);
  cutNetwork(host);
  await page.reload();
  await playTheComputer(page);
});

test("an emptied cache fills again on the next visit", async ({ page, host }) => {
  await openAndStore(page);
  await page.reload();
  await expectBoard(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect
    .poll(() => page.evaluate(async () => Boolean(await caches.match("index.html"))))
    .toBe(true);
  cutNetwork(host);
  await page.reload();
  await playTheComputer(page);
});

for (const [where, otherPath] of [
  ["beside", "/games/ninefold-beta/"],
  ["inside", "/games/ninefold/beta/"],
]) {
  test(`a second copy ${where} the first keeps its own cache`, async ({ page, host }) => {
    host.publish(buildRelease("other"), otherPath);
    await openAndStore(page);
    await page.evaluate(() => caches.open("another app"));
    await openAndStore(page, otherPath);
    await openAndStore(page);
    cutNetwork(host);
    for (const [path, tag] of [
      [otherPath, "other"],
      ["./", undefined],
      [otherPath, "other"],
    ]) {
      await openAndStore(page, path);
      expect(await page.evaluate(() => globalThis.tag)).toBe(tag);
    }
    expect(await cacheNames(page)).toHaveLength(3);
  });
}

test("the game plays where service workers are missing", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto("./");
  await playTheComputer(page);
});
