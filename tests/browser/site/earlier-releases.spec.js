import { expectCentre, expectHintsAfterCentre } from "../steps/basics.js";
import { cutNetwork, openAndStore, update } from "../steps/site.js";
import { expect, test } from "../support/fixtures.js";
import { SITE } from "../support/host.js";
import { publishRelease, RELEASES } from "../support/release.js";

test.use({ serviceWorkers: "allow" });

const releaseOf = (page) => page.locator("meta[name=ninefold-release]").getAttribute("content");

for (const release of RELEASES) {
  test(`a visitor of release ${release} gets this one, and the open tab plays on`, async ({
    page: old,
    host,
    context,
  }) => {
    publishRelease(host, release);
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
}
