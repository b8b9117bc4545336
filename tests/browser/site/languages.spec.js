// The chosen language, and no other, is kept for offline use.

import { expectBoard } from "../steps/basics.js";
import { buildRelease, cutNetwork, openAndStore, update } from "../steps/site.js";
import { expect, test } from "../support/fixtures.js";

test.use({ serviceWorkers: "allow", locale: "de-DE" });

/** The languages that the latest release has stored. */
const stored = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).at(-1));
    return (await cache.keys()).flatMap(({ url }) => url.match(/[\w-]+\.ftl$/) ?? []);
  });

async function expectOffline(page, host, tag) {
  cutNetwork(host);
  await page.reload();
  await expectBoard(page);
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
}

test("the browser's language works offline after one visit", async ({ page, host }) => {
  await openAndStore(page);
  await expect.poll(() => stored(page)).toEqual(["de.ftl"]);
  await expectOffline(page, host, "de");
});

test("so does one chosen later", async ({ page, host }) => {
  await openAndStore(page);
  await page.locator(".masthead button").click();
  await page.getByRole("combobox").selectOption({ label: "Español" });
  await expect.poll(() => stored(page)).toContain("es.ftl");
  await expectOffline(page, host, "es");
});

test("an update brings the language along", async ({ page, host }) => {
  host.publish(buildRelease("old"));
  await openAndStore(page);
  await expect.poll(() => stored(page)).toEqual(["de.ftl"]);
  host.publish(buildRelease("new"));
  expect(await update(page)).toBe("activated");
  await expectOffline(page, host, "de");
  expect(await page.evaluate("tag")).toBe("new");
});
