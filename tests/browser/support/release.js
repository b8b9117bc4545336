import { test } from "./fixtures.js";

/** The releases whose stored data and service workers a visitor may still have, oldest first. */
export const RELEASES = ["0ddaed5", "ba023c3"];

/**
 * Puts a real build of an earlier release, which scripts/browser.sh provides, in place of the site
 * under test. `host.publish(SITE)` then upgrades it at the same address.
 * @param {import("./host.js").Host} host
 * @param {string} release
 * @param {string} [path] serves it there instead, beside the site
 */
export function publishRelease(host, release, path) {
  const folder = process.env[`SITE_${release}`] ?? "";
  test.skip(!folder, `release ${release} is not in this copy's Git history`);
  host.publish(folder, path);
}
