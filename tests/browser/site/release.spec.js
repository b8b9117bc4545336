import { expect, test } from "../support/fixtures.js";
import { SITE } from "../support/host.js";
import { publishRelease } from "../support/release.js";
import { expectCentre, expectHintsAfterCentre } from "./controls.js";
import { cutNetwork, openAndStore, update } from "./steps.js";

test.use({ serviceWorkers: "allow" });

const releaseOf = (page) => page.locator("meta[name=ninefold-release]").getAttribute("content");

test("a visitor of release 0ddaed5 gets this one, and the open tab plays on", async ({
  page: old,
  host,
  context,
}) => {
  publishRelease(host);
  await openAndStore(old);
  await old.locator('[data-cell="22"]').click();
  await expectCentre(old);

  host.publish(SITE);
  expect(await update(old)).toBe("activated");
  cutNetwork(host);
  const page = await context.newPage();
  await page.goto("./");
  expect(await releaseOf(page)).not.toBe(await releaseOf(old));
  await expectCentre(page);
  await expectHintsAfterCentre(page);

  await old.bringToFront();
  await expectHintsAfterCentre(old);
});
