// Fixtures for live games: a site that names a real relay, and devices that share nothing else.

import { claimCores } from "./chromium.js";
import { test as base, expect, watchForFaults } from "./fixtures.js";
import { useFont } from "./fonts.js";
import { Network } from "./network.js";
import { rebuildSite } from "./rebuild.js";
import { Relay } from "./relay.js";

export { expect };

/**
 * A page in a browser profile of its own.
 * @typedef {import("@playwright/test").Page & Connection} Device
 * @typedef {{ dropConnection(): void, reconnect(): void, isConnected(): boolean }} Connection to the relay
 * @typedef {{ relay: Relay, device: (options?: import("@playwright/test").BrowserContextOptions) => Promise<Device> }} LiveFixtures
 */

export const test = base.extend(
  /** @type {import("@playwright/test").Fixtures<LiveFixtures, {}, import("./fixtures.js").Fixtures, import("@playwright/test").PlaywrightWorkerArgs>} */ ({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    relay: async ({}, use) => {
      const relay = await Relay.start();
      await use(relay);
      await relay.stop();
    },
    device: async ({ browser, host, relay, faults, cores, font }, use, testInfo) => {
      const network = await Network.start(relay.port);
      host.publish(rebuildSite(testInfo.outputPath("site"), { relay: network.url }));
      /** @type {import("@playwright/test").BrowserContext[]} */
      const contexts = [];
      await use(async (options) => {
        const userAgent = `Device ${contexts.length}`;
        const context = await browser.newContext({
          reducedMotion: "reduce",
          ...options,
          userAgent,
        });
        contexts.push(context);
        watchForFaults(
          context,
          [new URL(options?.baseURL ?? host.url).origin, network.url],
          faults,
        );
        await context.addInitScript(claimCores, cores);
        await useFont(context, font);
        return Object.assign(await context.newPage(), {
          dropConnection: () => network.cut(userAgent),
          reconnect: () => network.mend(userAgent),
          isConnected: () => network.isConnected(userAgent),
        });
      });
      for (const context of contexts) await context.close();
      network.stop();
    },
  }),
);
