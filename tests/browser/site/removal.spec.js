import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { ROOT } from "../support/host.js";
import { expectCentre, expectHintsAfterCentre, playCentre } from "./controls.js";
import { cacheNames, cutNetwork, openAndStore } from "./steps.js";

test.use({ serviceWorkers: "allow" });

const HTML = { "content-type": "text/html; charset=utf-8" };
const anotherSite = (response) => response.writeHead(200, HTML).end("<h1>Another site</h1>");

const registrations = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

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

test("a plain `trunk serve` takes the README's port, not the one that other projects use", () => {
  const read = (file) => readFileSync(join(ROOT, file), "utf8");
  const [, port] = read("Trunk.toml").match(/^\[serve\].*^port = (\d+)$/ms);
  expect(port).not.toBe("8080");
  expect(read("README.md")).toContain(`127.0.0.1:${port}`);
});
