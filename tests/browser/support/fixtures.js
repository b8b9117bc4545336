import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { claimCores } from "./chromium.js";
import { useFont } from "./fonts.js";
import { Host } from "./host.js";

export { expect };

/**
 * Collects uncaught errors, policy violations and requests to other origins, from every tab.
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string[]} origins those that it may contact
 * @param {string[]} faults
 */
export function watchForFaults(context, origins, faults) {
  const check = (/** @type {{ url(): string }} */ request) => {
    const url = request.url();
    if (!origins.includes(new URL(url).origin)) faults.push(`other origin: ${url}`);
  };
  context.on("weberror", (fault) => faults.push(`uncaught: ${fault.error()}`));
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  context.on("request", check);
  context.on("page", (page) => page.on("websocket", check));
}

/**
 * @typedef {object} Fixtures
 * @property {Host} host serves the site for this test alone; `page.goto("./")` opens it
 * @property {number} cores what the page is told, so that it starts as many workers on any machine
 * @property {import("./fonts.js").Font} font replaces the machine's, so that no test depends on it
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
    font: ["wide", { option: true }],
    context: async ({ context, cores, font, locale }, use) => {
      await context.addInitScript(claimCores, cores);
      await useFont(context, font, locale);
      await use(context);
    },
    expectedFault: [undefined, { option: true }],
    faults: [
      async ({ context, baseURL, expectedFault }, use) => {
        /** @type {string[]} */
        const faults = [];
        const { origin } = new URL(String(baseURL));
        // `trunk serve` tells of changes through a WebSocket.
        watchForFaults(context, [origin, origin.replace("http", "ws")], faults);
        await use(faults);
        expect(faults.filter((fault) => !expectedFault?.test(fault))).toEqual([]);
      },
      { auto: true },
    ],
  }),
);

/**
 * Declares the tests in `declare` once for each font. Every other test has the wide one.
 * @param {() => void} declare
 */
export function inEachFont(declare) {
  for (const font of /** @type {const} */ (["narrow", "wide"])) {
    test.describe(`in a ${font} font`, () => {
      test.use({ font });
      declare();
    });
  }
}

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

/**
 * Fails if anything but the list of moves scrolls sideways, or if a control's text spills out of it
 * or off the screen.
 * @param {import("@playwright/test").Page} page
 */
export async function expectFits(page) {
  const misfits = await page.evaluate(() =>
    [...document.querySelectorAll("html, body *")]
      .filter((it) => it.checkVisibility() && !it.closest("[data-cell], .moves"))
      .filter((it) => {
        const scrolls = it.matches("html") || getComputedStyle(it).overflowX === "auto";
        const isControl = it.matches("button, label, a");
        const isOffScreen = isControl && it.getBoundingClientRect().right > innerWidth + 0.5;
        return isOffScreen || ((scrolls || isControl) && it.scrollWidth > it.clientWidth);
      })
      .map((it) => `${it.localName}.${it.className}: ${it.textContent?.slice(0, 40)}`),
  );
  expect(misfits).toEqual([]);
}
