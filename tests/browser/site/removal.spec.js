import { expectCentre, expectHintsAfterCentre, playCentre } from "../steps/basics.js";
import { alert, gameRows, go, push } from "../steps/game.js";
import { cacheNames, cutNetwork, openAndStore, registrations } from "../steps/site.js";
import { restoreBackup, saveBackup } from "../steps/storage.js";
import { expect, test } from "../support/fixtures.js";
import { Host, SITE } from "../support/host.js";

test.use({ serviceWorkers: "allow" });

const HTML = { "content-type": "text/html; charset=utf-8" };
const anotherSite = (response) => response.writeHead(200, HTML).end("<h1>Another site</h1>");

test.beforeEach(async ({ page }) => {
  await openAndStore(page);
  await playCentre(page);
});

for (const [answer, missing] of Object.entries({
  404: (response) => response.writeHead(404).end(),
  410: (response) => response.writeHead(410).end(),
  "its own page": anotherSite,
  "a redirect": (response) => response.writeHead(302, { location: "/" }).end(),
})) {
  test(`another site that answers ${answer} for our script takes over`, async ({ page, host }) => {
    await page.evaluate(() => caches.open("another app"));
    await page.goto("about:blank");
    host.override = (path, response) => (path.endsWith("/") ? anotherSite : missing)(response);
    await page.goto("./#variant=classic&moves=22", { waitUntil: "commit" });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Another site");
    expect(await registrations(page)).toBe(0);
    expect(await cacheNames(page)).toEqual(["another app"]);
  });
}

test("a redirect to another path is followed at once, since the games go along", async ({
  page,
  host,
}) => {
  host.publish(SITE, "/new/");
  host.override = (path, response) =>
    !path.startsWith("/new/") && response.writeHead(301, { location: "/new/" }).end();
  await page.reload({ waitUntil: "commit" });
  await expect(page).toHaveURL(/\/new\//);
  await expectCentre(page);
});

test.describe("after a move to another origin", () => {
  test.use({ expectedFault: /other origin/ });
  let newHost;

  test.beforeEach(async ({ host }) => {
    newHost = await Host.start();
    host.override = (path, response) =>
      response.writeHead(301, { location: newHost.origin + path }).end();
  });

  test.afterEach(() => newHost.stop());

  test("the page stays until the visitor has carried a backup over", async ({ page, host }) => {
    for (let visit = 0; visit < 2; visit++) {
      await page.reload();
      await expect(alert(page)).toContainText("has moved");
      await expectCentre(page);
      expect(page.url()).toContain(host.origin);
    }
    const backup = await saveBackup(page);
    await push(page, "Go to the new address");
    await expect(page).toHaveURL(RegExp(`^${newHost.origin}`));

    await go(page, "Games");
    await restoreBackup(page, backup);
    await expect(gameRows(page)).toHaveCount(1);
    await page.goto(host.url);
    expect(page.url()).toContain(newHost.origin);
  });

  test("a visitor who has nothing stored follows at once", async ({ page, host }) => {
    await page.goto("./icon.svg");
    await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
    await page.goto(host.url, { waitUntil: "commit" });
    await expect(page).toHaveURL(RegExp(`^${newHost.origin}`));
  });
});

test("a visit to any page of the other site ends ours too", async ({ page, host }) => {
  await page.goto("about:blank");
  host.override = (_, response) => anotherSite(response);
  await page.goto("./about.html");
  await expect.poll(() => registrations(page)).toBe(0);
});

test("when the site comes back, so do the game and offline use", async ({ page, host }) => {
  host.override = (_, response) => anotherSite(response);
  await page.reload({ waitUntil: "commit" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Another site");
  host.override = () => false;
  await openAndStore(page);
  cutNetwork(host);
  await page.reload();
  await expectCentre(page);
});

for (const [trouble, answer] of Object.entries({
  "cannot be reached": (response) => response.destroy(),
  "never answers": () => true,
  "is down for repairs": (response) => response.writeHead(503, HTML).end("<h1>Back soon</h1>"),
  "turns away too many requests": (response) => response.writeHead(429, HTML).end("<h1>Wait</h1>"),
})) {
  test(`the game stays while the host ${trouble}`, async ({ page, host }) => {
    host.override = (_, response) => answer(response);
    for (let visit = 0; visit < 2; visit++) {
      host.requests.length = 0;
      await page.reload();
      await expectCentre(page);
      await expectHintsAfterCentre(page);
      if (visit === 0) await expect.poll(() => host.requests.join()).toContain("service-worker.js");
    }
    expect(await registrations(page)).toBe(1);
    expect(await cacheNames(page)).toHaveLength(1);
  });
}
