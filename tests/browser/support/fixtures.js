import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { claimCores } from "./chromium.js";
import { Host } from "./host.js";

export { expect };

/**
 * Collects uncaught errors, policy violations and requests to other origins, from every tab.
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} origin
 */
function watchForFaults(context, origin) {
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (fault) => faults.push(`uncaught: ${fault.error()}`));
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== origin) faults.push(`other origin: ${request.url()}`);
  });
  return faults;
}

/**
 * @typedef {object} Fixtures
 * @property {Host} host serves the site for this test alone; `page.goto("./")` opens it
 * @property {number} cores what the page is told, so that it starts as many workers on any machine
 * @property {RegExp | undefined} expectedFault matches the faults that a test causes on purpose
 * @property {string[]} faults any left at the end fail the test
 */

export const test = base.extend(
  /** @type {import("@playwright/test").Fixtures<Fixtures, {}, import("@playwright/test").PlaywrightTestArgs & import("@playwright/test").PlaywrightTestOptions>} */ ({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    host: async ({}, use) => {
      const host = await Host.start();
      await use(host);
      host.stop();
    },
    baseURL: ({ host }, use) => use(host.url),
    cores: [2, { option: true }],
    context: async ({ context, cores }, use) => {
      await context.addInitScript(claimCores, cores);
      await use(context);
    },
    expectedFault: [undefined, { option: true }],
    faults: [
      async ({ context, host, expectedFault }, use) => {
        const faults = watchForFaults(context, host.origin);
        await use(faults);
        expect(faults.filter((fault) => !expectedFault?.test(fault))).toEqual([]);
      },
      { auto: true },
    ],
  }),
);

/**
 * Fails if axe-core finds any violation in the page as it stands.
 * @param {import("@playwright/test").Page} page
 */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run()"));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}
