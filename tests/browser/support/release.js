import { test } from "./fixtures.js";

/**
 * Puts a real build of release 0ddaed5, which scripts/browser.sh provides, in place of the site
 * under test. `host.publish(SITE)` then upgrades it at the same address.
 * @param {import("./host.js").Host} host
 * @param {string} [path] serves it there instead, beside the site
 */
export function publishRelease(host, path) {
  const folder = process.env.RELEASE_SITE ?? "";
  test.skip(!folder, "release 0ddaed5 is not in this copy's Git history");
  host.publish(folder, path);
}
