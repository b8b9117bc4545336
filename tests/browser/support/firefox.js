// Playwright drives only its own build of Firefox. Puppeteer drives the system's.

import puppeteer from "puppeteer-core";

const ON_LOOPBACK = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "app.normandy.enabled": false,
};

/**
 * Hands `use` a tab of a new Firefox, which scripts/browser.sh finds.
 * @param {(page: import("puppeteer-core").Page) => Promise<void>} use
 */
export async function inFirefox(use) {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    extraPrefsFirefox: ON_LOOPBACK,
    defaultViewport: { width: 1280, height: 800 },
    timeout: 120_000,
  });
  try {
    await use(await firefox.newPage());
  } finally {
    await firefox.close();
  }
}
